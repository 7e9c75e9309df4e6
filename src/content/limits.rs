//! The largest input that is loaded. Anything past these is refused before it is allocated.

/// Bytes in one file.
pub const FILE_BYTES: u64 = 512 << 20;
/// Pixels along one side of an image.
pub const IMAGE_SIDE: u32 = 65_536;
/// Pixels in one image.
pub const IMAGE_PIXELS: u64 = 1 << 27;
