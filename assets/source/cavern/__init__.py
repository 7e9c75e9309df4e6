"""The art of the caves: their ground, rock, growths and what the miners left."""
