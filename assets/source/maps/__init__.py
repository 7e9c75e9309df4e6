"""The maps, and the library that writes and checks them."""
