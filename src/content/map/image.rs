//! An image that a map refers to.

use std::io::Cursor;
use std::sync::Arc;

use image::RgbaImage;

use super::format::Picture;
use super::{optional_colour, tile_data};
use crate::content::document::Document;
use crate::content::{Fault, Files, images};
use crate::space::Colour;

/// An image whose size is known, and whose pixels have not been decoded.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Image {
    /// Its file or, if it is embedded, the file that holds it.
    pub path: String,
    /// Its width and height as they really are, whatever the map says.
    pub size: [u32; 2],
    pub(super) clear_colour: Option<Colour>,
    embedded: Option<Arc<[u8]>>,
}

impl Image {
    /// Measures an image file.
    pub fn open(files: &Files, path: String) -> Result<Self, Fault> {
        Ok(Self {
            size: files.image_size(&path)?,
            path,
            clear_colour: None,
            embedded: None,
        })
    }

    /// Its pixels, with its transparent colour made clear.
    pub fn decode(&self, files: &Files) -> Result<RgbaImage, Fault> {
        let mut pixels = match &self.embedded {
            Some(bytes) => images::decode(Cursor::new(bytes), "")
                .map_err(|cause| files.fault(&self.path, cause))?,
            None => files.image(&self.path)?,
        };
        if <[u32; 2]>::from(pixels.dimensions()) != self.size {
            return Err(files.fault(&self.path, "the image changed while the map was loading"));
        }
        if let Some(Colour { r, g, b, .. }) = self.clear_colour {
            let keyed = pixels
                .pixels_mut()
                .filter(|pixel| pixel.0 == [r, g, b, 255]);
            keyed.for_each(|pixel| pixel.0 = [0; 4]);
        }
        Ok(pixels)
    }

    /// Whether its path passes a test, and it no longer has its size.
    pub(super) fn is_resized(&self, files: &Files, is_saved: &dyn Fn(&str) -> bool) -> bool {
        is_saved(&self.path) && files.image_size(&self.path) != Ok(self.size)
    }

    pub(super) fn read(
        document: &Document,
        picture: &Picture,
        clear_colour: &str,
    ) -> Result<Option<Self>, String> {
        let image = if !picture.source.is_empty() {
            let path = document.resolve(&picture.source);
            Self::open(&document.files, path).map_err(|fault| fault.to_string())?
        } else if !picture.embedded.is_empty() {
            let bytes = tile_data::from_base64(&picture.embedded)?;
            Self {
                path: document.path.clone(),
                size: images::measure(Cursor::new(&bytes), "")?,
                clear_colour: None,
                embedded: Some(bytes.into()),
            }
        } else {
            return Ok(None);
        };
        let clear_colour = optional_colour(clear_colour)?;
        Ok(Some(Self {
            clear_colour,
            ..image
        }))
    }
}
