"""The rooms and kits from which the engine generates the Deep."""
