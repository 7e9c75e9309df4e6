"""The characters, one module for each family, and the bodies and gear that they share."""
