//! Decoding a layer's tiles from each of Tiled's encodings.

use std::io::{self, Read};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::bufread::GzDecoder;

use super::format::Data;
use super::{Gid, csv};
use crate::content::tokens;

/// Exactly `count` tiles. Inflating stops there, however much the data holds.
pub fn decode(
    data: Data,
    encoding: &str,
    compression: &str,
    count: usize,
) -> Result<Vec<Gid>, String> {
    let tiles = match (data, encoding) {
        (Data::Listed(tiles), _) => tiles,
        (Data::Text(text), "" | "csv") => csv::numbers(&text, count).or_else(|cause| {
            // A script may have written `1.0` for 1.
            tokens::strict(&text).map_or(Err(cause), |text| csv::numbers(&text, count))
        })?,
        (Data::Text(text), "base64") => unpack(&from_base64(&text)?, compression, count)?,
        (_, other) => return Err(format!("unknown encoding \"{other}\"")),
    };
    match tiles.len() {
        found if found == count => Ok(bytemuck::cast_vec(tiles)),
        found if found < count => Err(format!(
            "the data holds {found} tiles, but {count} are needed"
        )),
        _ => Err(format!(
            "the data holds more than the {count} tiles that are needed"
        )),
    }
}

pub fn from_base64(text: &str) -> Result<Vec<u8>, String> {
    let text = text.trim();
    let decoded = match memchr::memchr2(b'\n', b' ', text.as_bytes()) {
        None => STANDARD.decode(text),
        Some(_) => STANDARD.decode(text.split_whitespace().collect::<String>()),
    };
    decoded.map_err(|error| format!("the data is not base64: {error}"))
}

/// Up to one tile more than `count`, so that too much data can be told from just enough.
fn unpack(packed: &[u8], compression: &str, count: usize) -> Result<Vec<u32>, String> {
    let mut tiles = vec![0_u32; count + 1];
    let bytes = bytemuck::cast_slice_mut(&mut tiles);
    let filled = match compression {
        "" => fill(bytes, packed),
        // Tiled takes either of these two for the other.
        "zlib" | "gzip" if packed.starts_with(&[0x1f, 0x8b]) => fill(bytes, GzDecoder::new(packed)),
        "zlib" | "gzip" => inflate(bytes, packed),
        "zstd" => zstd::bulk::decompress_to_buffer(packed, bytes),
        other => return Err(format!("unknown compression \"{other}\"")),
    };
    let length = filled.map_err(|error| {
        format!("the {compression} data does not unpack to {count} tiles: {error}")
    })?;
    if length % 4 != 0 {
        return Err(format!(
            "the data holds {length} bytes, but {count} tiles need 4 each"
        ));
    }
    tiles.truncate(length / 4);
    tiles
        .iter_mut()
        .for_each(|tile| *tile = u32::from_le(*tile));
    Ok(tiles)
}

/// As [`fill`], for zlib. Inflating straight into the whole buffer spares a copy.
fn inflate(buffer: &mut [u8], packed: &[u8]) -> io::Result<usize> {
    let read = fdeflate::Decompressor::new().read(packed, buffer, 0, true);
    let (_, length) = read.map_err(|_| io::Error::other("it is damaged"))?;
    Ok(length)
}

/// Reads until the input ends or the buffer is full.
fn fill(buffer: &mut [u8], mut input: impl Read) -> io::Result<usize> {
    let mut length = 0;
    while length < buffer.len() {
        match input.read(&mut buffer[length..])? {
            0 => break,
            more => length += more,
        }
    }
    Ok(length)
}
