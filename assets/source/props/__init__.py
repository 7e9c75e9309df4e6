"""Scenery: one file for each family of models, and the code that turns them into tilesets."""
