//! Writes `.aseprite` files, as Aseprite's `docs/ase-file-specs.md` lays them out.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

pub type Chunk = (u16, Vec<u8>);

fn words(words: &[i32]) -> Vec<u8> {
    let bytes = words.iter().flat_map(|it| (*it as u16).to_le_bytes());
    bytes.collect()
}

fn longs(longs: &[u32]) -> Vec<u8> {
    longs.iter().flat_map(|it| it.to_le_bytes()).collect()
}

fn text(text: &str) -> Vec<u8> {
    [words(&[text.len() as i32]), text.into()].concat()
}

fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

/// A canvas of 8×8. Frame `n` lasts `100 + n` milliseconds.
pub fn file(depth: i32, flags: u32, frames: &[Vec<Chunk>]) -> Vec<u8> {
    let header = words(&[0xA5E0, frames.len() as i32, 8, 8, depth]);
    let mut file = [longs(&[0]), header, longs(&[flags])].concat();
    file.resize(128, 0);
    for (chunks, number) in frames.iter().zip(0..) {
        let mut body = words(&[0xF1FA, chunks.len() as i32, 100 + number, 0, 0, 0]);
        for (kind, data) in chunks {
            body.extend([longs(&[data.len() as u32 + 6]), words(&[(*kind).into()])].concat());
            body.extend(data);
        }
        file.extend([longs(&[body.len() as u32 + 4]), body].concat());
    }
    file
}

#[derive(Clone, Copy)]
pub struct Layer {
    pub flags: i32,
    /// 1 for a group, and 2 for a tilemap.
    pub kind: i32,
    pub depth: i32,
    pub blend: i32,
    pub opacity: u8,
}

pub const LAYER: Layer = Layer {
    flags: 3,
    kind: 0,
    depth: 0,
    blend: 0,
    opacity: 255,
};

pub fn layer(it: Layer) -> Chunk {
    let head = words(&[it.flags, it.kind, it.depth, 0, 0, it.blend]);
    let rest = [vec![it.opacity, 0, 0, 0], text("Layer"), longs(&[0])];
    (0x2004, [head, rest.concat()].concat())
}

#[derive(Clone, Copy)]
pub struct Cel {
    pub layer: i32,
    pub at: [i32; 2],
    pub opacity: u8,
    pub z: i32,
}

pub fn on(layer: i32, at: [i32; 2]) -> Cel {
    Cel {
        layer,
        at,
        opacity: 255,
        z: 0,
    }
}

impl Cel {
    fn chunk(self, kind: i32, rest: &[Vec<u8>]) -> Chunk {
        let place = words(&[self.layer, self.at[0], self.at[1]]);
        let head = [
            place,
            vec![self.opacity],
            words(&[kind, self.z]),
            vec![0; 5],
        ];
        (0x2005, [head.concat(), rest.concat()].concat())
    }

    pub fn image(self, size: [i32; 2], bytes: &[u8]) -> Chunk {
        self.chunk(2, &[words(&size), packed(bytes)])
    }

    pub fn dot(self, colour: [u8; 4]) -> Chunk {
        self.image([1, 1], &colour)
    }

    pub fn link(self, frame: i32) -> Chunk {
        self.chunk(1, &[words(&[frame])])
    }

    /// One row of tiles.
    pub fn tiles(self, tiles: &[u32]) -> Chunk {
        let masks = longs(&[0x1fff_ffff, 1 << 31, 1 << 30, 1 << 29]);
        let size = words(&[tiles.len() as i32, 1, 32]);
        self.chunk(3, &[size, masks, vec![0; 10], packed(&longs(tiles))])
    }
}

/// Each has a name, its first and last frames, a direction and a number of repeats.
pub fn tags(tags: &[(&str, [i32; 2], u8, i32)]) -> Chunk {
    let mut data = [words(&[tags.len() as i32]), vec![0; 8]].concat();
    for (name, span, direction, repeat) in tags {
        data.extend([words(span), vec![*direction], words(&[*repeat])].concat());
        data.extend([vec![0; 10], text(name)].concat());
    }
    (0x2018, data)
}

pub fn user_data(words: &str) -> Chunk {
    (0x2020, [longs(&[1]), text(words)].concat())
}

pub fn pivot(corner: [u32; 2], pivot: [u32; 2]) -> Chunk {
    let key = longs(&[0, corner[0], corner[1], 4, 4, pivot[0], pivot[1]]);
    (0x2022, [longs(&[1, 2, 0]), text("foot"), key].concat())
}

pub fn palette(colours: &[[u8; 4]]) -> Chunk {
    let count = colours.len() as u32;
    let entries = colours.iter().flat_map(|it| [&[0, 0], &it[..]].concat());
    let head = longs(&[count, 0, count - 1, 0, 0]);
    (0x2019, [head, entries.collect()].concat())
}

/// Tiles of 2×2.
pub fn tileset(colours: &[[u8; 4]]) -> Chunk {
    let (head, pixels) = (
        longs(&[0, 6, colours.len() as u32 / 4]),
        packed(colours.as_flattened()),
    );
    let rest = [vec![0; 14], text(""), longs(&[pixels.len() as u32]), pixels];
    (0x2023, [head, words(&[2, 2, 1]), rest.concat()].concat())
}
