"""Spell and combat effects, painted frame by frame without Blender."""
