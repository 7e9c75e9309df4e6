"""The kits and pieces of the generated open country: Tanglewood and Gallows Moor."""
