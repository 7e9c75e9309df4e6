//! What TMX, TSX and TX files keep in child elements.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::xml::{Element, Reader};
use super::{
    Chunk, Data, Flag, Layer, Map, Object, Picture, Point, Properties, Template, Tile, Tileset,
    WangColour, WangSet, WangTile,
};
use crate::content::map::layer::too_deep;
use crate::content::map::properties::Property;
use crate::content::{Fault, limits};

/// Something that an XML element describes.
pub trait FromXml<'a>: Sized {
    const TAG: &'static str;

    fn read(xml: &mut Reader<'a>, element: Element<'a>) -> Result<Self, Fault>;
}

/// The attributes of the small elements.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Details {
    name: String,
    #[serde(rename = "type")]
    kind: String,
    value: Option<String>,
    source: String,
    trans: String,
    encoding: String,
    compression: String,
    points: String,
    gid: u32,
    tileid: u32,
    wangid: String,
}

impl<'a> FromXml<'a> for Map<'a> {
    const TAG: &'static str = "map";

    fn read(xml: &mut Reader<'a>, element: Element<'a>) -> Result<Self, Fault> {
        let mut map: Self = xml.attributes(element)?;
        xml.children(element, |xml, child| {
            match child.tag {
                "properties" => map.properties = properties(xml, child)?,
                "tileset" => map.tilesets.push(xml.skip(child)?),
                _ => map.layers.extend(layer(xml, child)?),
            }
            Ok(())
        })?;
        Ok(map)
    }
}

/// The element as a layer, if it is one.
fn layer<'a>(xml: &mut Reader<'a>, element: Element<'a>) -> Result<Option<Layer<'a>>, Fault> {
    if !matches!(
        element.tag,
        "layer" | "objectgroup" | "imagelayer" | "group"
    ) {
        return Ok(None);
    }
    // The map and the innermost layer are open too.
    if xml.depth() > limits::GROUP_DEPTH + 2 {
        return Err(xml.fault(element, too_deep()));
    }
    let layer = layer_contents(xml, element).map_err(|fault| match xml.attributes(element) {
        Ok(Details { name, .. }) if fault.place.is_empty() => fault.at(format!("layer \"{name}\"")),
        _ => fault,
    });
    layer.map(Some)
}

fn layer_contents<'a>(xml: &mut Reader<'a>, element: Element<'a>) -> Result<Layer<'a>, Fault> {
    let mut read: Layer = xml.attributes(element)?;
    read.kind = element.tag;
    if element.tag == "imagelayer" && read.offsetx.is_none() {
        // Before Tiled 0.15 these were the offset.
        (read.offsetx, read.offsety) = (Some(read.x), Some(read.y));
    }
    xml.children(element, |xml, child| {
        match child.tag {
            "object" => read.objects.push(xml.skip(child)?),
            "properties" => read.properties = properties(xml, child)?,
            "image" => (read.image, read.transparentcolor) = image(xml, child)?,
            "data" => {
                let details: Details = xml.attributes(child)?;
                (read.encoding, read.compression) = (details.encoding, details.compression);
                read.data = data(xml, child, &mut read.chunks)?;
            }
            _ => read.layers.extend(layer(xml, child)?),
        }
        Ok(())
    })?;
    Ok(read)
}

fn data<'a>(
    xml: &mut Reader<'a>,
    element: Element<'a>,
    chunks: &mut Vec<Chunk<'a>>,
) -> Result<Option<Data<'a>>, Fault> {
    let mut listed = Vec::new();
    let text = xml.children(element, |xml, child| {
        match child.tag {
            "tile" => listed.push(xml.attributes::<Details>(child)?.gid),
            "chunk" if element.tag == "data" => {
                let mut chunk: Chunk = xml.attributes(child)?;
                chunk.data = data(xml, child, chunks)?;
                chunks.push(chunk);
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(match (listed.is_empty(), text.is_empty()) {
        (false, _) => Some(Data::Listed(listed)),
        (true, false) => Some(Data::Text(text)),
        (true, true) => None,
    })
}

/// An image, and the colour that stands for clear in it.
fn image<'a>(xml: &mut Reader<'a>, element: Element<'a>) -> Result<(Picture, String), Fault> {
    let Details { source, trans, .. } = xml.attributes(element)?;
    let mut picture = Picture::from(source);
    xml.children(element, |xml, data| {
        picture.embedded = xml.children(data, |_, _| Ok(()))?.into_owned();
        Ok(())
    })?;
    Ok((picture, trans))
}

fn properties<'a>(xml: &mut Reader<'a>, element: Element<'a>) -> Result<Properties, Fault> {
    let mut entries = Vec::new();
    xml.children(element, |xml, property| {
        let Details {
            name, kind, value, ..
        } = xml.attributes(property)?;
        let lines = xml.children(property, |_, _| Ok(()))?;
        let value = value.unwrap_or_else(|| lines.replace("\r\n", "\n"));
        entries.push(Property::new(name, &kind, value));
        Ok(())
    })?;
    Ok(Properties::of(entries))
}

impl<'a> FromXml<'a> for Object {
    const TAG: &'static str = "object";

    fn read(xml: &mut Reader<'a>, element: Element<'a>) -> Result<Self, Fault> {
        let mut object: Self = xml.attributes(element)?;
        xml.children(element, |xml, child| {
            match child.tag {
                "properties" => object.properties = properties(xml, child)?,
                "point" => object.point = Flag(true),
                "ellipse" => object.ellipse = Flag(true),
                "capsule" => object.capsule = Flag(true),
                "polygon" => object.polygon = Some(points(xml, child)?),
                "polyline" => object.polyline = Some(points(xml, child)?),
                "text" => object.text = Some(IgnoredAny),
                _ => {}
            }
            Ok(())
        })?;
        Ok(object)
    }
}

fn points<'a>(xml: &Reader<'a>, element: Element<'a>) -> Result<Vec<Point>, Fault> {
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        let (x, y) = (x.parse().ok()?, y.parse().ok()?);
        Some(Point { x, y })
    };
    let Details { points, .. } = xml.attributes(element)?;
    let refuse = |pair| xml.fault(element, format!("points: \"{pair}\" is not a point"));
    (points.split_whitespace())
        .map(|pair| point(pair).ok_or_else(|| refuse(pair)))
        .collect()
}

impl<'a> FromXml<'a> for Template<'a> {
    const TAG: &'static str = "template";

    fn read(xml: &mut Reader<'a>, element: Element<'a>) -> Result<Self, Fault> {
        let mut template = Self::default();
        xml.children(element, |xml, child| {
            match child.tag {
                "tileset" => template.tileset = Some(Tileset::read(xml, child)?),
                "object" => template.object = Some(Object::read(xml, child)?),
                _ => {}
            }
            Ok(())
        })?;
        Ok(template)
    }
}

impl<'a> FromXml<'a> for Tileset<'a> {
    const TAG: &'static str = "tileset";

    fn read(xml: &mut Reader<'a>, element: Element<'a>) -> Result<Self, Fault> {
        let mut tileset: Self = xml.attributes(element)?;
        xml.children(element, |xml, child| {
            match child.tag {
                "image" => (tileset.image, tileset.transparentcolor) = image(xml, child)?,
                "grid" => tileset.grid = xml.attributes(child)?,
                "tileoffset" => tileset.tileoffset = xml.attributes(child)?,
                "tile" => tileset.tiles.push(tile(xml, child)?),
                "wangsets" => {
                    xml.children(child, |xml, set| {
                        tileset.wangsets.push(wang_set(xml, set)?);
                        Ok(())
                    })?;
                }
                _ => {}
            }
            Ok(())
        })?;
        Ok(tileset)
    }
}

fn tile<'a>(xml: &mut Reader<'a>, element: Element<'a>) -> Result<Tile<'a>, Fault> {
    let mut tile: Tile = xml.attributes(element)?;
    xml.children(element, |xml, child| {
        match child.tag {
            "properties" => tile.properties = properties(xml, child)?,
            "image" => (tile.image, _) = image(xml, child)?,
            "objectgroup" => tile.objectgroup = layer(xml, child)?.map(Box::new),
            "animation" => {
                xml.children(child, |xml, frame| {
                    tile.animation.push(xml.attributes(frame)?);
                    Ok(())
                })?;
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(tile)
}

fn wang_set<'a>(xml: &mut Reader<'a>, element: Element<'a>) -> Result<WangSet, Fault> {
    let mut set: WangSet = xml.attributes(element)?;
    xml.children(element, |xml, child| {
        let Details {
            name,
            tileid,
            wangid,
            ..
        } = xml.attributes(child)?;
        let wangid = wangid
            .split(',')
            .filter_map(|it| it.trim().parse().ok())
            .collect();
        match child.tag {
            "wangcolor" => set.colors.push(WangColour { name }),
            "wangtile" => set.wangtiles.push(WangTile { tileid, wangid }),
            _ => {}
        }
        Ok(())
    })?;
    Ok(set)
}
