"""The 16-pixel game that `flagstone new --pixel` writes: its art and its map."""
