"""Where the pipeline writes."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
ASSETS = ROOT / "assets"
SPRITES = ASSETS / "sprites"
SOUNDS = ASSETS / "sounds"
UI = ASSETS / "ui"
TILES = ASSETS / "tiles"
PROPS = ASSETS / "props"
MAPS = ROOT / "maps"
TILESETS = MAPS / "tilesets"
CACHE = ROOT / ".art-cache"
