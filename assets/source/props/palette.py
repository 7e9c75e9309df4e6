"""The colours that the outdoor props share."""

from studio.colour import rgb

TIMBER = rgb("54402e")
PLANK = rgb("7c5e3e")
WEATHERED = rgb("80705a")
CUT_WOOD = rgb("c09a64")
BARK = rgb("5c4c3a")
STONE_GREY = rgb("85837a")
MORTAR = rgb("35312b")
MOSS = rgb("4e5c2c")
WHITEWASH = rgb("cfc0a0")
DARK_IRON = rgb("38383a")
ROPE = rgb("a89468")
HAY = rgb("b09650")
OLD_BONE = rgb("c8bea0")
CANDLE = rgb("f0a040")
GLOOM = rgb("0c0c10")

# Codes for the engine's lights.
LAMPLIGHT = "ffb868"
FIRELIGHT = "ff9040"
WARD_LIGHT = "60d8e8"
