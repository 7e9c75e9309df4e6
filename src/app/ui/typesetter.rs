//! Shapes text and breaks it into rows, with `cosmic-text`, and remembers what it has set lately.

use std::ops::Range;
use std::rc::Rc;

use cosmic_text::fontdb::{Database, FaceInfo, ID, Language, Source};
use cosmic_text::{
    Align, Attrs, AttrsList, Family, FontSystem, Hinting, LayoutLine, ShapeLine, Shaping, Weight,
    Wrap,
};
use rustc_hash::FxHashMap;
use unicode_linebreak::linebreaks;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::content::FontFile;

/// Every face is given this family, so that they are tried in their order.
const FAMILY: &str = "game";
/// What makes a paragraph run from the left, and from the right.
const DIRECTION_MARKS: [&str; 2] = ["\u{200e}", "\u{200f}"];
/// What has not been asked for in so many frames is forgotten.
const KEPT_FRAMES: u32 = 240;

/// One row of text. Lengths are in ems.
pub struct Row {
    /// The part of the text that it holds.
    pub bytes: Range<usize>,
    pub width: f32,
    pub is_right_to_left: bool,
    pub glyphs: Vec<Glyph>,
}

#[derive(Clone, Copy)]
pub struct Glyph {
    /// Its font's place among the faces.
    pub face: u8,
    pub id: u16,
    /// From the row's left end, on the baseline.
    pub offset: [f32; 2],
}

pub struct Typesetter {
    system: FontSystem,
    faces: Vec<ID>,
    attributes: AttrsList,
    is_right_to_left: bool,
    /// The rows of each text at each width, and the frame that last asked for them.
    set: FxHashMap<u64, (Rc<[Row]>, u32)>,
    frame: u32,
}

impl Typesetter {
    /// What the first of the `files` lacks comes from the next.
    pub fn new(files: &[FontFile], weight: u16, is_right_to_left: bool) -> Self {
        let (mut database, weight) = (Database::new(), Weight(weight));
        let add = |file: &FontFile| {
            database.push_face_info(FaceInfo {
                id: ID::dummy(),
                source: Source::Binary(file.clone()),
                index: 0,
                families: vec![(FAMILY.to_owned(), Language::English_UnitedStates)],
                post_script_name: String::new(),
                style: Default::default(),
                weight,
                stretch: Default::default(),
                monospaced: false,
            })
        };
        let faces = files.iter().map(add).collect();
        Self {
            system: FontSystem::new_with_locale_and_db(String::new(), database),
            faces,
            attributes: AttrsList::new(&Attrs::new().family(Family::Name(FAMILY)).weight(weight)),
            is_right_to_left,
            set: FxHashMap::default(),
            frame: 0,
        }
    }

    pub fn next_frame(&mut self) {
        self.frame = self.frame.wrapping_add(1);
        if self.frame.is_multiple_of(KEPT_FRAMES) {
            (self.set).retain(|_, (_, asked)| self.frame.wrapping_sub(*asked) <= KEPT_FRAMES);
        }
    }

    /// A paragraph in at least one row, of which none is wider than `width` if there is one.
    pub fn rows(&mut self, text: &str, width: Option<f32>) -> Rc<[Row]> {
        let key = xxh3_64_with_seed(text.as_bytes(), width.unwrap_or(f32::NAN).to_bits().into());
        if let Some((rows, asked)) = self.set.get_mut(&key) {
            *asked = self.frame;
            return rows.clone();
        }
        let rows = self.set_afresh(text, width);
        self.set.insert(key, (rows.clone(), self.frame));
        rows
    }

    fn set_afresh(&mut self, text: &str, width: Option<f32>) -> Rc<[Row]> {
        // In a language that runs leftwards, so does a sentence that begins with a key's name.
        let is_forced = self.is_right_to_left && !text.is_ascii();
        let mark = if is_forced { DIRECTION_MARKS[1] } else { "" };
        let mut rows = self.lay_out(text, 0..text.len(), mark, width);
        let mark = DIRECTION_MARKS[usize::from(rows[0].is_right_to_left)];
        // The library also breaks wherever the direction changes, as between a number and its
        // bracket. Such a row is ended at its last lawful break instead.
        let mut next = 1;
        while let [row, after, ..] = &rows[next - 1..] {
            let (start, end) = (row.bytes.start, after.bytes.start);
            let end = text.len() - text[end..].trim_start().len();
            let breaks = linebreaks(&text[start..]).map(|(at, _)| start + at);
            if let Some(at) = breaks
                .take_while(|at| *at <= end)
                .last()
                .filter(|at| *at < end)
            {
                rows.truncate(next - 1);
                let end = start + text[start..at].trim_end().len();
                rows.extend(self.lay_out(text, start..end, mark, None));
                rows.extend(self.lay_out(text, at..text.len(), mark, width));
            }
            next += 1;
        }
        rows.into()
    }

    fn lay_out(
        &mut self,
        whole: &str,
        part: Range<usize>,
        mark: &str,
        width: Option<f32>,
    ) -> Vec<Row> {
        let text = &whole[part.clone()];
        let mut plain = mark.to_owned();
        for letter in text.chars() {
            match letter.is_control() || letter == '\u{2029}' {
                true => plain.extend(std::iter::repeat_n(' ', letter.len_utf8())),
                false => plain.push(letter),
            }
        }
        let shaped = ShapeLine::new(
            &mut self.system,
            &plain,
            &self.attributes,
            Shaping::Advanced,
            1,
        );
        let lines = shaped.layout(
            1.0,
            width,
            Wrap::WordOrGlyph,
            Some(Align::Left),
            None,
            Hinting::Disabled,
        );
        let row = |line: &LayoutLine| {
            let ends = line.glyphs.iter().flat_map(|it| [it.start, it.end]);
            let ends =
                ends.map(|it| part.start + text.floor_char_boundary(it.saturating_sub(mark.len())));
            let left = line
                .glyphs
                .iter()
                .map(|it| it.x)
                .reduce(f32::min)
                .unwrap_or(0.0);
            let glyphs = line.glyphs.iter().map(|it| Glyph {
                face: self
                    .faces
                    .iter()
                    .position(|id| *id == it.font_id)
                    .unwrap_or(0) as u8,
                id: it.glyph_id,
                offset: [it.x - left + it.x_offset, it.y - it.y_offset],
            });
            Row {
                bytes: ends.clone().min().unwrap_or(part.start)..ends.max().unwrap_or(part.start),
                width: line.w,
                is_right_to_left: shaped.rtl,
                glyphs: glyphs.collect(),
            }
        };
        lines.iter().map(row).collect()
    }
}
