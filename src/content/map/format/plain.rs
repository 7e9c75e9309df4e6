//! A quick reading of the objects that fill a large TMX map: a tile, a place and a size.

use super::Object;

/// An empty `object` element with only those attributes, spaced as Tiled writes them. Any other is
/// left to the general reader, which gives the same for these.
#[inline]
pub fn object(element: &str) -> Option<Object> {
    let mut rest = element.as_bytes().strip_prefix(b"<object")?;
    let mut take = |key: &[u8]| {
        let (value, after) = number(rest.strip_prefix(key)?)?;
        rest = after;
        Some(value)
    };
    let whole = |it: f64| Some(it as u32).filter(|whole| f64::from(*whole) == it);
    let id = whole(take(b" id=\"")?)?;
    let gid = whole(take(b" gid=\"").unwrap_or(0.0))?;
    let (x, y) = (take(b" x=\"")? as f32, take(b" y=\"")? as f32);
    let width = take(b" width=\"").unwrap_or(0.0) as f32;
    let height = take(b" height=\"").unwrap_or(0.0) as f32;
    (rest == b"/>").then(|| Object {
        id,
        gid,
        x,
        y,
        width,
        height,
        ..Object::default()
    })
}

/// A decimal and what follows its closing quote. Up to 15 digits, one division rounds as parsing does.
#[inline(always)]
fn number(text: &[u8]) -> Option<(f64, &[u8])> {
    let (sign, text) = text.strip_prefix(b"-").map_or((1, text), |it| (-1, it));
    let (mut digits, mut scale, mut has_point) = (0_i64, 1_i64, false);
    for (index, byte) in text.iter().enumerate().take(16) {
        match byte {
            b'0'..=b'9' => {
                digits = digits * 10 + i64::from(byte - b'0');
                scale *= if has_point { 10 } else { 1 };
            }
            b'.' if index > 0 && !has_point => has_point = true,
            b'"' if index > 0 => {
                return Some(((sign * digits) as f64 / scale as f64, &text[index + 1..]));
            }
            _ => break,
        }
    }
    None
}
