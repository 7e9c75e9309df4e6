"""The characters: their rig, motion and models, and the sheets and portraits made from them."""
