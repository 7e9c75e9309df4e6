"""Ground tiles: seamless surfaces, and the transitions between them."""
