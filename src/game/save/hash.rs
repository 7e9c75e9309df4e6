//! The hash of a value's postcard encoding, which is never held whole.

use postcard::ser_flavors::Flavor;
use serde::Serialize;
use xxhash_rust::xxh3::Xxh3Default;

const BLOCK: usize = 4096;

struct Hashing {
    block: [u8; BLOCK],
    used: usize,
    hasher: Xxh3Default,
}

impl Hashing {
    #[cold]
    fn flush(&mut self) {
        self.hasher.update(&self.block[..self.used]);
        self.used = 0;
    }
}

impl Flavor for Hashing {
    type Output = u64;

    #[inline(always)]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        if self.used >= BLOCK {
            self.flush();
        }
        self.block[self.used] = byte;
        self.used += 1;
        Ok(())
    }

    /// Nearly every value is a few bytes, for which a call to copy them costs more than a loop.
    #[inline(always)]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        bytes.iter().try_for_each(|byte| self.try_push(*byte))
    }

    fn finalize(mut self) -> postcard::Result<u64> {
        self.flush();
        Ok(self.hasher.digest())
    }
}

pub(super) fn hash(value: &impl Serialize) -> u64 {
    let hashing = Hashing {
        block: [0; BLOCK],
        used: 0,
        hasher: Xxh3Default::new(),
    };
    let hash = postcard::serialize_with_flavor(value, hashing);
    hash.expect("every collection of the state knows its length")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_the_hash_of_the_whole_encoding() {
        for count in [0, 1, 900, 2046, 2047, 2048, 50_000] {
            let value = (
                "word",
                Vec::from_iter((0..count).map(|it: u32| 128 + it * 7)),
            );
            let bytes = postcard::to_allocvec(&value).unwrap();

            assert_eq!(hash(&value), xxhash_rust::xxh3::xxh3_64(&bytes), "{count}");
        }
    }
}
