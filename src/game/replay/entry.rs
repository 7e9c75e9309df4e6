//! The entries of a recording. A tick takes one byte, unless its commands differ from the last's.

use std::io::{self, Read};

use serde::{Deserialize, Serialize};

use crate::content::limits;
use crate::game::{Command, Game};

/// A byte below this is a tick. The bytes from it on begin any other entry, and give its length.
const SHORT: u8 = 0x80;
/// The length is in the next four bytes.
const LONG: u8 = 0xff;

#[derive(Serialize, Deserialize)]
pub enum Entry {
    /// These commands go to every tick from now on.
    Commands(Vec<Command>),
    /// The game goes on from this save, compressed.
    Save(Vec<u8>),
    /// A tick is played, and leaves this [`Digest`].
    #[serde(skip)]
    Tick(u8),
}

/// All the checksums since the last save. Once one has differed, every later digest does, so the
/// seven bits that miss a difference once in 128 ticks do not miss it for long.
#[derive(Debug, Default)]
pub struct Digest(u64);

impl Digest {
    pub fn after_tick(&mut self, game: &Game) -> u8 {
        self.0 = xxhash_rust::xxh3::xxh3_64_with_seed(&game.checksum().to_le_bytes(), self.0);
        self.0 as u8 % SHORT
    }
}

impl Entry {
    pub fn save(game: &Game) -> io::Result<Self> {
        zstd::encode_all(game.snapshot().to_text().as_bytes(), 1).map(Self::Save)
    }

    pub fn write(&self, bytes: &mut Vec<u8>) -> io::Result<()> {
        if let Self::Tick(digest) = self {
            bytes.push(*digest);
            return Ok(());
        }
        let body = postcard::to_allocvec(self).map_err(io::Error::other)?;
        let length = u32::try_from(body.len()).map_err(io::Error::other)?;
        match length < u32::from(LONG - SHORT) {
            true => bytes.push(SHORT + length as u8),
            false => bytes.extend([LONG].into_iter().chain(length.to_le_bytes())),
        }
        bytes.extend(body);
        Ok(())
    }

    /// The next whole entry, if there is one.
    pub fn read(input: &mut impl Read) -> io::Result<Option<Self>> {
        let mut take = |length: u32| {
            let mut bytes = Vec::new();
            let read = input.take(length.into()).read_to_end(&mut bytes)?;
            io::Result::Ok((read == length as usize).then_some(bytes))
        };
        let length = match take(1)?.as_deref() {
            Some(&[digest @ ..SHORT]) => return Ok(Some(Self::Tick(digest))),
            Some([LONG]) => take(4)?
                .and_then(|it| it.try_into().ok())
                .map(u32::from_le_bytes),
            Some([short]) => Some((short - SHORT).into()),
            _ => None,
        };
        let body = match length {
            Some(length) if u64::from(length) > limits::FILE_BYTES => return Err(damaged()),
            Some(length) => take(length)?,
            None => None,
        };
        (body.map(|it| postcard::from_bytes(&it).map_err(|_| damaged()))).transpose()
    }
}

fn damaged() -> io::Error {
    io::Error::other("the recording is damaged")
}

/// The text of an [`Entry::Save`].
pub fn unpack(save: &[u8]) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    let read = zstd::Decoder::new(save)?
        .take(limits::FILE_BYTES)
        .read_to_end(&mut text);
    read.map(|_| text).map_err(|_| damaged())
}
