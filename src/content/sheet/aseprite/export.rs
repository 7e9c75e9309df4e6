//! The JSON that Aseprite exports beside a sheet, as a hash or as an array.

use std::fmt;

use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor, value::SeqAccessDeserializer};
use serde::{Deserialize, Deserializer};

use super::numbering::{Item, Listing};
use super::{Block, Cel, Slice, Tag, Timeline, check_tags};
use crate::content::document::Document;
use crate::content::names::json_stem;
use crate::content::sheet::{Flaw, Source, fits};
use crate::content::{Fault, Files, Sheet};
use crate::space::PixelRect;

#[derive(Deserialize)]
struct Export {
    #[serde(deserialize_with = "in_file_order")]
    frames: Vec<Entry>,
    meta: Meta,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    #[serde(default)]
    filename: String,
    frame: Block,
    #[serde(default)]
    rotated: bool,
    /// Where the trimmed frame lay on the canvas.
    sprite_source_size: Block,
    source_size: Block,
    duration: u32,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Meta {
    version: String,
    image: Option<String>,
    size: serde_json::Value,
    frame_tags: Vec<TagEntry>,
    layers: Vec<LayerEntry>,
    slices: Vec<Slice>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct TagEntry {
    name: String,
    from: usize,
    to: usize,
    direction: String,
    repeat: Option<IgnoredAny>,
    data: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct LayerEntry {
    name: String,
}

/// The keys of a hash may repeat, since they are only what Item Filename makes of each frame.
pub fn load(document: &Document) -> Result<Sheet, Fault> {
    let (files, path) = (&document.files, &document.path);
    let export: Export = document.json(&document.text)?;
    let image = find_image(files, path, export.meta.image.as_deref())?;
    let size = files.image_size(&image);
    let size = size.map_err(|fault| files.fault_at(path, "meta.image", fault))?;
    let resized = export.meta.misfit(&image, size);
    let resized = resized.map(|cause| files.fault_at(path, "meta.size", cause));
    let fault = |(keys, cause): Flaw| files.fault_at(path, &keys, cause);
    let timeline = export.timeline().map_err(fault)?;
    let mut cels = timeline.cels.iter().flatten();
    let is_cut_off = cels.any(|it| !fits(it.rect, size));
    match (timeline.into_sheet(Source { path: image, size }), resized) {
        (Err(_), Some(cause)) if is_cut_off => Err(cause),
        (sheet, flaw) => sheet.map(|it| Sheet { flaw, ..it }).map_err(fault),
    }
}

impl Meta {
    /// Why an image is not the one that was exported, if its size shows that.
    fn misfit(&self, image: &str, [width, height]: [u32; 2]) -> Option<String> {
        let (w, h) = (self.size["w"].as_u64()?, self.size["h"].as_u64()?);
        let named = self.image.as_deref().unwrap_or("an image");
        ([w, h] != [width, height].map(u64::from)).then(|| {
            format!(
                "it was exported with {named} at {w}x{h}, but {image} is {width}x{height}; \
                 export both files again"
            )
        })
    }
}

/// Old versions write the image's whole path on the artist's disk, and files get renamed.
fn find_image(files: &Files, path: &str, named: Option<&str>) -> Result<String, Fault> {
    let namesake = format!("{}.png", json_stem(path).unwrap_or(path));
    let beside = named.and_then(|it| it.rsplit(['/', '\\']).next());
    let [named, beside] = [named, beside].map(|it| Some(Files::resolve(path, it?)));
    let mut candidates = named.into_iter().chain(beside.clone());
    let found = candidates.find(|it| files.exists(it));
    (found.or(files.claims(&namesake).then(|| namesake.clone())))
        .or(beside)
        .ok_or_else(|| {
            let cause = format!("it names no image, and there is no {namesake}; tick Output File");
            files.fault_at(path, "meta", cause)
        })
}

impl Export {
    fn timeline(self) -> Result<Timeline, Flaw> {
        let Self { frames, meta } = self;
        let flaw = |cause: &str| Err(("frames".to_owned(), cause.to_owned()));
        if frames.is_empty() {
            return flaw("the export has no frame");
        } else if frames.iter().any(|it| it.rotated) {
            return flaw("they are packed rotated; export them without rotation");
        }
        let tags = meta.frame_tags.into_iter().enumerate();
        let tags = tags.map(|(index, tag)| Tag {
            index,
            name: tag.name,
            from: tag.from,
            to: tag.to,
            start: tag.from,
            reverses: tag.direction.ends_with("reverse"),
            bounces: tag.direction.starts_with("pingpong"),
            repeats_forever: tag.repeat.is_none(),
            data: tag.data,
        });
        let tags: Vec<_> = tags.collect();
        check_tags(&tags)?;
        let items = frames.iter().map(|it| Item::new(&it.filename, it.cel()));
        let listing = Listing {
            items: items.collect(),
            layers: meta.layers.iter().map(|it| it.name.as_str()).collect(),
            may_renumber_tags: may_renumber_tags(&meta.version),
        };
        Ok(Timeline {
            slices: meta.slices,
            ..listing.timeline(tags)?
        })
    }
}

impl Entry {
    fn cel(&self) -> Cel {
        let (frame, trim) = (self.frame, self.sprite_source_size);
        // Inner Padding is counted in the frame's size, but not in that of its pixels.
        let spare = frame.w.saturating_sub(trim.w);
        let is_padded = trim.w > 0 && spare % 2 == 0 && frame.h.saturating_sub(trim.h) == spare;
        let spare = if is_padded { spare } else { 0 };
        let [x, y] = [frame.x, frame.y].map(|it| (it as u32).saturating_add(spare / 2));
        Cel {
            rect: PixelRect::new(x, y, frame.w - spare, frame.h - spare),
            corner: trim.corner(),
            canvas: [self.source_size.w, self.source_size.h],
            milliseconds: self.duration,
        }
    }
}

/// Until 2022, Aseprite moved the tags to make up for the frames that Ignore Empty left out.
fn may_renumber_tags(version: &str) -> bool {
    [("1.2.", 35), ("1.3-beta", 15)]
        .into_iter()
        .any(|(series, mended)| {
            let rest = version.strip_prefix(series).unwrap_or_default();
            let number = rest.split(|it: char| !it.is_ascii_digit()).next();
            number.is_some_and(|it| it.parse().is_ok_and(|it: u32| it < mended))
        })
}

/// The items of an array, or the values of an object as they are written.
fn in_file_order<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Entry>, D::Error> {
    struct Entries;

    impl<'de> Visitor<'de> for Entries {
        type Value = Vec<Entry>;

        fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
            out.write_str("Aseprite's frames")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
            Vec::deserialize(SeqAccessDeserializer::new(list))
        }

        fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Self::Value, A::Error> {
            let entries = std::iter::from_fn(|| members.next_entry().transpose());
            entries
                .map(|entry| entry.map(|(filename, rest)| Entry { filename, ..rest }))
                .collect()
        }
    }

    input.deserialize_any(Entries)
}
