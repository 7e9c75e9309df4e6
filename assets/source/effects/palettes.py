"""Colour ramps of light, from none to the brightest, and of matter."""

FIRE = ("000000", "5c0e04", "c8380a", "fa8a1c", "ffd460", "fffce8")
ICE = ("000000", "0c2458", "2260b8", "62b4f0", "c0ecff", "ffffff")
SHADOW = ("000000", "2a0c50", "6420b0", "a850f0", "e0a8ff", "fff4ff")
HOLY = ("000000", "4c3008", "a8741c", "f0bc48", "ffe8a0", "ffffff")
LIFE = ("000000", "0c3814", "28842c", "70d060", "ccf8a8", "ffffff")
GRAVE = ("000000", "06302c", "107864", "38c8a0", "a8f8d8", "ffffff")
STEEL = ("000000", "28282c", "6c6860", "c0b49c", "f4ecd8", "ffffff")
EMBER = ("000000", "40200c", "94481c", "d88c44", "f8d090", "fff8e8")
STORM = ("000000", "242440", "7c7c48", "e4dc50", "fffca8", "ffffff")
VENOM = ("000000", "142c04", "3c7008", "84bc18", "ccf050", "f8ffc0")
WRATH = ("000000", "400404", "9c1410", "e8402c", "ffa078", "fff0e0")

# Colours of matter, from its shadow to its shine.
BLOOD = ("380406", "981012", "dc2820", "ff8870")
SLIME = ("1c3404", "4c8410", "94cc28", "f0ffb0")
BONE = ("5c5444", "b8ac90", "ece4cc")
STONE = ("38322c", "887c6c", "ccc0a8")
