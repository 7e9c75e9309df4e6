//! Tiled maps, sprite sheets and game data, read from disk or from the binary.
