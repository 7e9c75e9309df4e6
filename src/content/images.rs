//! Decoding images, within limits.

use std::io::{BufRead, Seek};

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use super::aseprite::Drawing;
use super::names::is_aseprite;
use super::{Fault, Files, limits};

impl Files {
    /// An image's width and height, read from its header alone.
    pub fn image_size(&self, path: &str) -> Result<[u32; 2], Fault> {
        if is_aseprite(&self.spelling(path)) {
            return self.drawing(path, |drawing| Ok(drawing.size()));
        }
        measure(self.open(path)?, path).map_err(|cause| self.fault(path, cause))
    }

    /// An image's pixels, with straight alpha. Of an Aseprite file, they are the first frame's.
    pub fn image(&self, path: &str) -> Result<RgbaImage, Fault> {
        if is_aseprite(&self.spelling(path)) {
            return self.drawing(path, |drawing| drawing.stack()?.still());
        }
        decode(self.open(path)?, path).map_err(|cause| self.fault(path, cause))
    }

    /// Takes something from one of Aseprite's own files.
    pub(super) fn drawing<T>(
        &self,
        path: &str,
        take: impl FnOnce(&Drawing) -> Result<T, String>,
    ) -> Result<T, Fault> {
        let bytes = self.bytes(path)?;
        let taken = Drawing::parse(&bytes).and_then(|drawing| take(&drawing));
        taken.map_err(|cause| self.fault(path, cause))
    }
}

pub(super) fn measure(input: impl BufRead + Seek, name: &str) -> Result<[u32; 2], String> {
    Ok(decoder(input, name)?.dimensions().into())
}

pub(super) fn decode(input: impl BufRead + Seek, name: &str) -> Result<RgbaImage, String> {
    let image = DynamicImage::from_decoder(decoder(input, name)?);
    Ok(image.map_err(explain)?.into_rgba8())
}

fn decoder<'a, R: BufRead + Seek + 'a>(
    input: R,
    name: &str,
) -> Result<impl ImageDecoder + use<'a, R>, String> {
    let mut reader = ImageReader::new(input);
    // The contents decide. The name matters only for TGA, which has no signature.
    if let Ok(format) = ImageFormat::from_path(name) {
        reader.set_format(format);
    }
    let reader = (reader.with_guessed_format()).map_err(|error| error.to_string())?;
    let decoder = reader.into_decoder().map_err(explain)?;
    let (width, height) = decoder.dimensions();
    let (side, pixels) = (limits::IMAGE_SIDE, limits::IMAGE_PIXELS);
    if width.max(height) > side || u64::from(width) * u64::from(height) > pixels {
        return Err(format!(
            "the image is {width}x{height}, past the limit of {side} a side and {pixels} pixels"
        ));
    }
    Ok(decoder)
}

fn explain(error: ImageError) -> String {
    match error {
        ImageError::Unsupported(_) => "is not a PNG, JPEG, GIF, BMP, WebP or TGA image".to_owned(),
        _ => format!("the image is damaged: {error}"),
    }
}
