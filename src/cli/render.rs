//! `flagstone render`: draws a map into a PNG file.

use std::error::Error;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use image::{RgbaImage, imageops};

use super::Outcome;
use super::check::load_map;
use crate::content::{Fault, Files, Map, limits};
use crate::gfx::{Frame, Gpu, GraphicsError, Lighting, Renderer};
use crate::scene::{Quad, RenderQueue, View};
use crate::space::{Camera, WorldPoint, WorldRect};
use crate::stage::{Overlays, Scenery, Setting, Terrain};

/// The picture is drawn in blocks and written a row of blocks at a time, so memory stays small
/// however large it is.
const BLOCK: [u32; 2] = [2048, 1024];

/// Draws a map into a PNG file, by default as Tiled exports it.
#[derive(clap::Args)]
pub struct Arguments {
    /// A Tiled map.
    map: PathBuf,
    /// The PNG file to write.
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    /// The part to draw, in Tiled's pixels. The default is the whole map.
    #[arg(long, value_name = "X,Y,W,H", value_parser = region, allow_hyphen_values = true)]
    region: Option<WorldRect>,
    /// Draws it as a game does: with background, shadows and light, and no collision layers.
    #[arg(long)]
    light: bool,
    /// Marks the solid cells in red, and those that stop only feet in amber.
    #[arg(long)]
    collision: bool,
    /// Marks the quadtree's leaves, with the number of sprites in each.
    #[arg(long)]
    leaves: bool,
    /// Orders props and tiles as a game does, and numbers each thing at its foot.
    #[arg(long)]
    order: bool,
}

pub fn run(arguments: Arguments) -> Outcome {
    let (files, name) = Files::around(&arguments.map);
    let (map, home) = match arguments.light || arguments.order {
        true => load_map(&arguments.map, &[], &Default::default())?,
        false => (Map::load(&files, &name)?, Setting::Export),
    };
    let region = arguments.region.unwrap_or_else(|| exported_area(&map));
    let (width, height) = (region.width() as u64, region.height() as u64);
    let (side, pixels) = (limits::IMAGE_SIDE, limits::RENDERED_PIXELS);
    if width.max(height) > side.into() || width * height > pixels {
        return Err(map.fault(format!(
            "a {width}x{height} picture is past the limit of {side} a side and {pixels} pixels; \
             pick a part with --region"
        )).into());
    }
    let mut scenery = Scenery::new(&map, if arguments.light { Setting::Game } else { home })?;
    let terrain = arguments
        .collision
        .then(|| Terrain::new(&map, Setting::Loose))
        .transpose()?;
    let overlays = Overlays::new(&mut scenery.scene.pictures).for_tiles(map.tile_size[0]);
    drop(map);

    let mut renderer = Renderer::new(&Gpu::headless()?);
    renderer.upload(&mut scenery.scene.pictures)?;
    let mut studio = Studio {
        arguments: &arguments,
        scenery,
        terrain,
        overlays,
        order: Vec::new(),
        queue: RenderQueue::default(),
        renderer,
    };
    if arguments.order {
        studio.number_props(region);
    }
    write_png(&arguments.output, region, |block| studio.draw(block))
        .map_err(|error| Fault::new(arguments.output.display(), error).into())
}

struct Studio<'a> {
    arguments: &'a Arguments,
    scenery: Scenery,
    terrain: Option<Terrain>,
    overlays: Overlays,
    /// The overlay of the draw order, which is counted over the whole region.
    order: Vec<Quad>,
    queue: RenderQueue,
    renderer: Renderer,
}

impl Studio<'_> {
    fn look_at(&mut self, area: WorldRect) {
        let view = View {
            parallax: false,
            ..View::new(area)
        };
        self.queue.build(&self.scenery.scene, &view);
    }

    fn number_props(&mut self, region: WorldRect) {
        self.look_at(region);
        let Scenery { scene, slots, .. } = &self.scenery;
        let sprites = self.queue.standing(scene, slots.characters);
        self.overlays.order(sprites, &mut self.order);
    }

    fn draw(&mut self, area: WorldRect) -> Result<RgbaImage, GraphicsError> {
        self.look_at(area);
        let (scenery, camera) = (&self.scenery, Camera::showing(area));
        let lights: Vec<_> = scenery.lights(area).collect();
        let mut frame = Frame::new(camera, self.queue.quads());
        if self.arguments.light {
            frame.background = scenery.background;
            frame.lighting = Lighting {
                ambient: scenery.ambient,
                lights: &lights,
            };
        }
        let mut picture = self.renderer.picture(&frame)?;

        let mut marks = Vec::new();
        if let Some(terrain) = &self.terrain {
            self.overlays
                .walls(terrain, &terrain.walls, area, &mut marks);
        }
        if self.arguments.leaves {
            self.overlays.leaves(&scenery.scene, area, &mut marks);
        }
        marks.extend(&self.order);
        if !marks.is_empty() {
            // Drawn apart, so that the map's darkness does not dim them.
            imageops::overlay(
                &mut picture,
                &self.renderer.picture(&Frame::new(camera, &marks))?,
                0,
                0,
            );
        }
        Ok(picture)
    }
}

/// The map's box, grown as in Tiled by the offsets of its layers.
fn exported_area(map: &Map) -> WorldRect {
    let offsets = map.layers.iter().map(|layer| layer.offset);
    let WorldRect { min, max } = WorldRect::around(offsets.chain([WorldPoint::default()]));
    WorldRect {
        min: map.bounds().min + WorldPoint::new(min.x.floor(), min.y.floor()),
        max: map.bounds().max + WorldPoint::new(max.x.ceil(), max.y.ceil()),
    }
}

fn write_png(
    path: &Path,
    region: WorldRect,
    mut draw: impl FnMut(WorldRect) -> Result<RgbaImage, GraphicsError>,
) -> Result<(), Box<dyn Error>> {
    let (width, height) = (region.width() as u32, region.height() as u32);
    let mut encoder = png::Encoder::new(BufWriter::new(File::create(path)?), width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer()?;
    let cuts = |length: u32, step: u32| {
        (0..length)
            .step_by(step as usize)
            .map(move |start| (start as f32, step.min(length - start) as f32))
    };
    for (y, tall) in cuts(height, BLOCK[1]) {
        let block = |(x, wide)| draw(WorldRect::new(x, y, wide, tall).moved(region.min));
        let blocks: Vec<RgbaImage> = cuts(width, BLOCK[0]).map(block).collect::<Result<_, _>>()?;
        for row in 0..tall as usize {
            for block in &blocks {
                let length = block.width() as usize * 4;
                rows.write_all(&block.as_raw()[row * length..][..length])?;
            }
        }
    }
    rows.finish()?;
    Ok(writer.finish()?)
}

fn region(text: &str) -> Result<WorldRect, String> {
    let numbers: Result<Vec<i32>, _> = text.split(',').map(|part| part.trim().parse()).collect();
    let reach = limits::MAP_PIXELS;
    match numbers.as_deref() {
        Ok(all) if all.iter().any(|number| number.unsigned_abs() > reach) => {
            Err(format!("a number is past the limit of {reach}"))
        }
        Ok(&[x, y, width, height]) if width > 0 && height > 0 => Ok(WorldRect::new(
            x as f32,
            y as f32,
            width as f32,
            height as f32,
        )),
        _ => Err("write four whole numbers, with a width and a height of at least 1".to_owned()),
    }
}
