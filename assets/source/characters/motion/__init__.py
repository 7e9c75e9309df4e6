"""The skeleton of everything that walks on two legs, and its animations."""
