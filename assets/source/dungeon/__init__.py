"""The crypt: its floors, walls and furnishings, and its map."""
