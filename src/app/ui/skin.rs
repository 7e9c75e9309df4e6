//! The interface's images and fonts.

use std::collections::{HashMap, HashSet};

use image::imageops::{FilterType, resize};
use image::{Rgba, RgbaImage};

use super::font::Font;
use super::likeness::likeness;
use crate::content::{Fault, Files, Fonts, language};
use crate::scene::{PictureId, Pictures};
use crate::space::PixelRect;

/// A frame that stretches to any size while its corners keep theirs.
#[derive(Clone, Copy, Debug)]
pub enum Border {
    Panel,
    Button,
    LitButton,
    Slot,
    Bar,
    Tooltip,
}

impl Border {
    pub(super) fn image(self) -> &'static str {
        match self {
            Self::Panel => "assets/ui/panel.png",
            Self::Button => "assets/ui/button.png",
            Self::LitButton => "assets/ui/button_hover.png",
            Self::Slot => "assets/ui/slot.png",
            Self::Bar => "assets/ui/bar.png",
            Self::Tooltip => "assets/ui/tooltip.png",
        }
    }
}

/// Everything that the overlay is drawn from.
pub struct Skin {
    pub pictures: Pictures,
    pub(super) white: PictureId,
    /// The regular face, then the bold.
    pub(super) fonts: [Font; 2],
    /// The pictures that are [pixel art](is_blocky).
    pub(super) blocky: HashSet<PictureId>,
    files: Files,
    images: HashMap<String, Option<PictureId>>,
    /// Why images could not be loaded, until someone takes these to show them.
    pub faults: Vec<Fault>,
}

impl Skin {
    /// A skin for text in the language `tag`. Images are read when first drawn.
    pub fn new(files: &Files, fonts: &Fonts, tag: &str) -> Self {
        let fonts =
            [false, true].map(|is_bold| Font::new(fonts, is_bold, language::is_right_to_left(tag)));
        let mut pictures = Pictures::default();
        let white = add_white(&mut pictures);
        Self {
            pictures,
            white,
            fonts,
            blocky: HashSet::new(),
            files: files.clone(),
            images: HashMap::new(),
            faults: Vec::new(),
        }
    }

    /// Lets go of every picture. Those still in use are made again as they are drawn, so the last
    /// screen's backdrop and maps take no room.
    pub fn forget(&mut self) {
        self.pictures = Pictures::default();
        self.white = add_white(&mut self.pictures);
        self.images.clear();
        self.blocky.clear();
        self.fonts.iter_mut().for_each(Font::forget);
    }

    /// Has the pictures whose names pass a test made again when they are next drawn.
    pub fn forget_where(&mut self, is_meant: &dyn Fn(&str) -> bool) {
        self.images.retain(|name, _| !is_meant(name));
    }

    /// Reads an image. A game that has none at that path gets the demo's.
    pub fn read(&self, path: &str) -> Result<RgbaImage, Fault> {
        self.files.or_demo(path).image(path)
    }

    pub(super) fn image(&mut self, name: &str) -> Option<PictureId> {
        if let Some(&known) = self.images.get(name) {
            return known;
        }
        let image = self
            .read(name)
            .map_err(|fault| self.faults.push(fault))
            .ok();
        self.keep(name, image)
    }

    /// The figure of the sprite sheet at a path, as a portrait.
    pub fn likeness(&mut self, sheet: &str) -> Option<PictureId> {
        let known = self.images.get(sheet).copied();
        known.unwrap_or_else(|| self.keep(sheet, likeness(&self.files, sheet)))
    }

    fn keep(&mut self, name: &str, image: Option<RgbaImage>) -> Option<PictureId> {
        let is_blocky = image.as_ref().is_some_and(is_blocky);
        let picture = image.map(|image| add(&mut self.pictures, image));
        self.blocky.extend(picture.filter(|_| is_blocky));
        self.images.insert(name.to_owned(), picture);
        picture
    }

    /// A picture that the program draws itself, made once for each name.
    pub fn made<E>(
        &mut self,
        name: &str,
        make: impl FnOnce() -> Result<RgbaImage, E>,
    ) -> Result<PictureId, E> {
        if let Some(&Some(known)) = self.images.get(name) {
            return Ok(known);
        }
        let picture = add(&mut self.pictures, make()?);
        self.images.insert(name.to_owned(), Some(picture));
        Ok(picture)
    }
}

/// Whether an icon or a portrait is so small that it must be pixel art, which is not to be blurred.
pub fn is_blocky(image: &RgbaImage) -> bool {
    image.width().max(image.height()) <= 32
}

fn add_white(pictures: &mut Pictures) -> PictureId {
    add(pictures, RgbaImage::from_pixel(1, 1, Rgba([255; 4])))
}

/// Adds a whole image, shrunk if it is too large for one picture.
fn add(pictures: &mut Pictures, mut image: RgbaImage) -> PictureId {
    let longest = image.width().max(image.height());
    if longest > Pictures::MAX_SIDE {
        let [width, height] = [image.width(), image.height()]
            .map(|side| (side * Pictures::MAX_SIDE).div_ceil(longest));
        image = resize(&image, width, height, FilterType::Triangle);
    }
    let rect = PixelRect::new(0, 0, image.width(), image.height());
    pictures.add(&image, rect)
}
