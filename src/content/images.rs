//! Decoding images, within limits.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};

use super::{Fault, Files, limits};

impl Files {
    /// An image's width and height, read from its header alone.
    pub fn image_size(&self, path: &str) -> Result<[u32; 2], Fault> {
        Ok(self.decoder(path)?.dimensions().into())
    }

    /// An image's pixels, with straight alpha.
    pub fn image(&self, path: &str) -> Result<RgbaImage, Fault> {
        let image = DynamicImage::from_decoder(self.decoder(path)?);
        Ok((image.map_err(|error| self.bad_image(path, error))?).into_rgba8())
    }

    fn decoder(&self, path: &str) -> Result<impl ImageDecoder + use<>, Fault> {
        let mut reader = ImageReader::new(Cursor::new(self.bytes(path)?));
        // The contents decide. The name matters only for TGA, which has no signature.
        if let Ok(format) = ImageFormat::from_path(path) {
            reader.set_format(format);
        }
        let reader = (reader.with_guessed_format()).map_err(|error| self.fault(path, error))?;
        let decoder = (reader.into_decoder()).map_err(|error| self.bad_image(path, error))?;
        let (width, height) = decoder.dimensions();
        let (side, pixels) = (limits::IMAGE_SIDE, limits::IMAGE_PIXELS);
        if width.max(height) > side
            || decoder.total_bytes() > pixels * 4
            || u64::from(width) * u64::from(height) > pixels
        {
            let cause = format!(
                "the image is {width}x{height}, past the limit of {side} a side and {pixels} pixels"
            );
            return Err(self.fault(path, cause));
        }
        Ok(decoder)
    }

    fn bad_image(&self, path: &str, error: image::ImageError) -> Fault {
        match error {
            image::ImageError::Unsupported(_) => {
                self.fault(path, "is not a PNG, JPEG, GIF, BMP, WebP or TGA image")
            }
            _ => self.fault(path, format!("the image is damaged: {error}")),
        }
    }
}
