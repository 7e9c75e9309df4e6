"""Sound effects, ambience and music, all synthesised."""
