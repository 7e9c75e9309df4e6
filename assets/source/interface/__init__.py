"""Frames, cursors, icons and the title picture."""
