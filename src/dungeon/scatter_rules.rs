//! The rules of scatter on a kit's layers.

use super::brush::Brush;
use super::palette::Palette;
use crate::content::map::{Layer, Object};
use crate::content::{Map, unknown};
use crate::stage::Footing;

const WORDS: [&str; 6] = ["density", "on", "edge", "apart", "backdrop", "clumps"];
/// How far into a wall anything is seen, in steps from side to side.
const WALL_DEPTH: u32 = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum On {
    Floor,
    Wall,
    Terrain(u8),
}

#[derive(Debug)]
pub struct Rule {
    pub slot: usize,
    /// The alternatives, each with its footing.
    pub things: Vec<(Object, Footing)>,
    /// Tries for each thousand cells.
    pub density: f32,
    pub on: On,
    pub edge: Option<u32>,
    pub apart: i32,
    pub is_backdrop: bool,
    pub clumps: bool,
}

impl Rule {
    /// The rule on a layer of a kit that the palette has adopted, if it has one.
    pub fn read(
        kit: &Map,
        layer: &Layer,
        palette: &mut Palette,
        brush: Option<&Brush>,
    ) -> Result<Option<Self>, String> {
        let properties = &layer.properties;
        let Some(density) = properties.number("density", 0.0..=10_000.0)? else {
            return Ok(None);
        };
        let word = properties.text("on").unwrap_or("floor").trim();
        let on = match (
            &*word.to_lowercase(),
            brush.and_then(|it| it.set.terrain(word)),
        ) {
            ("floor", _) => On::Floor,
            ("wall", _) => On::Wall,
            (_, Some(terrain)) if brush.is_some_and(|it| it.wall == terrain) => On::Wall,
            (_, Some(terrain)) => On::Terrain(terrain),
            _ => {
                let terrains = brush
                    .into_iter()
                    .flat_map(|it| &it.set.terrains)
                    .map(String::as_str);
                let known = ["floor", "wall"].into_iter().chain(terrains);
                return Err(format!("property on: {}", unknown("terrain", word, known)));
            }
        };
        if layer.objects().is_empty() {
            return Err("it has a \"density\", but no objects to scatter".into());
        }
        let band = properties
            .text("layer")
            .unwrap_or("object")
            .trim()
            .to_lowercase();
        let target = Layer {
            visible: true,
            properties: properties.without(&WORDS).with("layer", band),
            ..layer.clone()
        };
        Ok(Some(Self {
            slot: palette.slot_on_top(&target),
            things: (layer.objects().iter())
                .map(|it| (it.clone(), Footing::on(kit, layer, it)))
                .collect(),
            density,
            on,
            edge: properties
                .whole("edge", 0..=WALL_DEPTH)?
                .filter(|it| *it > 0),
            apart: properties.whole("apart", 0..=64)?.unwrap_or(0) as i32,
            is_backdrop: properties.flag("backdrop"),
            clumps: properties.flag("clumps"),
        }))
    }
}

/// How far from where floor meets wall some rules look, on the wall's side or on the floor's.
pub fn reach(rules: &[Rule], on_wall: bool) -> u32 {
    let own = rules.iter().filter(|it| (it.on == On::Wall) == on_wall);
    let usual = if on_wall { WALL_DEPTH } else { 0 };
    own.map(|it| it.edge.unwrap_or(usual)).fold(1, u32::max)
}
