//! Telling a sound that can be played from one that cannot.

use super::{Fault, Files};

impl Files {
    /// The bytes of an Ogg Vorbis, FLAC, WAV or MP3 file. The contents decide, not the name.
    pub fn sound(&self, path: &str) -> Result<Vec<u8>, Fault> {
        let bytes = self.bytes(path)?;
        let cause = match &bytes[..] {
            [b'O', b'g', b'g', b'S', ..] => match bytes.get(28..).unwrap_or_default() {
                [b'O', b'p', b'u', b's', ..] => "holds Opus, which cannot be played",
                _ => return Ok(bytes),
            },
            [b'f', b'L', b'a', b'C', ..]
            | [
                b'R',
                b'I',
                b'F',
                b'F',
                _,
                _,
                _,
                _,
                b'W',
                b'A',
                b'V',
                b'E',
                ..,
            ]
            | [b'I', b'D', b'3', ..]
            | [0xff, 0xe2 | 0xe3 | 0xf2 | 0xf3 | 0xfa | 0xfb, ..] => return Ok(bytes),
            _ => "is not a sound that can be played",
        };
        Err(self.fault(
            path,
            format!("{cause}; save it as Ogg Vorbis, FLAC, WAV or MP3"),
        ))
    }
}
