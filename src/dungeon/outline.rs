//! What a level may hold, without making it: all of its objects, on one square of ground. That is
//! enough to check a story that leads through it, and to point the way there.

use std::collections::BTreeSet;

use super::Dungeon;
use super::layout::Role;
use super::palette::Palette;
use super::placeholder::Placeholder;
use super::populating::{BELOW, point};
use crate::content::data::Span;
use crate::content::map::{Content, Object, Properties, TileArea};
use crate::content::{Fault, Map};
use crate::space::WorldPoint;
use crate::stage::{Setting, Terrain};

/// The ids of an outline's objects start here, above those of any level.
const FIRST_ID: u32 = 1 << 30;
const SIDE: u32 = 2048;

impl Dungeon {
    /// The outline of a depth. It has the ways in and out, and the objects whose name or kind passes
    /// `is_left`. Their faults name the room or the data that they come from.
    pub fn outline(&self, depth: u32, is_left: &dyn Fn(&str) -> bool) -> (Map, Terrain) {
        let (mut objects, mut sources) = (Vec::new(), Vec::new());
        let (mut seen, at) = (
            BTreeSet::new(),
            WorldPoint::new(SIDE as f32, SIDE as f32) * 0.5,
        );
        let mut add = |class: &str, name: &str, own: Properties, source: &dyn Fn() -> Fault| {
            let is_way = matches!(class, "start" | "exit") || own.flag("waypoint");
            let is_wanted = is_way || is_left(name) || own.text("kind").is_some_and(is_left);
            let told = own.iter().filter(|(name, _)| {
                !matches!(*name, "origin_x" | "origin_y") && !name.starts_with("shadow")
            });
            if is_wanted && seen.insert(format!("{class} {name} {:?}", Vec::from_iter(told))) {
                let mut object: Object = point(class, name, at, own);
                object.id = FIRST_ID + objects.len() as u32;
                objects.push(object);
                sources.push(source());
            }
        };
        let (data, none) = (&self.data, Properties::default);
        let whole = || self.blame.clone();
        ["start", BELOW]
            .into_iter()
            .for_each(|name| add("start", name, none(), &whole));
        let bosses = data.bosses.iter().filter(|it| it.depths.contains(depth));
        let has_boss = bosses.clone().next().is_some();
        let kinds = data
            .packs
            .iter()
            .filter(|it| it.depths.contains(depth))
            .flat_map(|it| &it.monsters);
        let monsters = kinds.map(|(kind, count)| {
            let own = none()
                .with("kind", kind)
                .with("count", Span::from(*count).most.max(1));
            own.with("elite", true)
        });
        for look in self.looks_at(depth) {
            for piece in look
                .pieces
                .iter()
                .filter(|it| it.weight_at(depth) > 0 && (has_boss || it.role != Role::Boss))
            {
                let map = &piece.map;
                for (source, object) in piece.notable.iter().map(|it| (*it, piece.object(*it))) {
                    let (class, name, own) = (
                        map.class_of(object).to_lowercase(),
                        object.name(),
                        map.properties_of(object),
                    );
                    let source = || piece.fault(source, "");
                    match Placeholder::of(map, object) {
                        Placeholder::Stairs { is_down } => self
                            .stairs(depth, is_down, &own)
                            .into_iter()
                            .for_each(|it| add("exit", name, it, &source)),
                        Placeholder::Pack if piece.role == Role::Boss => {
                            for boss in bosses.clone() {
                                add(
                                    "monster",
                                    boss.name.as_deref().unwrap_or(name),
                                    own.with("kind", boss.kind),
                                    &source,
                                );
                            }
                        }
                        Placeholder::Pack if !(name.is_empty() && own.is_empty()) => {
                            monsters
                                .clone()
                                .take(1)
                                .for_each(|it| add("monster", name, it.over(&own), &source));
                        }
                        Placeholder::Pack | Placeholder::Key | Placeholder::Start => {}
                        _ if name.is_empty() && matches!(&*class, "light" | "doorway") => {}
                        _ => add(&class, name, own, &source),
                    }
                }
            }
            for (kit, (object, _)) in look.kit.iter().flat_map(|kit| {
                look.rules
                    .iter()
                    .flat_map(|it| &it.things)
                    .map(move |it| (kit, it))
            }) {
                let class = kit.class_of(object).to_lowercase();
                if !matches!(&*class, "" | "light") {
                    add(&class, object.name(), kit.properties_of(object), &|| {
                        kit.fault("")
                            .on_line(object.line)
                            .at(format!("object {}", object.id))
                    });
                }
            }
        }
        monsters.for_each(|it| add("monster", "", it, &whole));
        bosses.for_each(|it| {
            add(
                "monster",
                &it.name.unwrap_or_default(),
                none().with("kind", it.kind),
                &whole,
            )
        });
        data.keys
            .iter()
            .for_each(|it| add("item", "", none().with("kind", it), &whole));
        (data.treasure.iter().filter(|it| it.depths.contains(depth)))
            .for_each(|it| add("chest", "", none().with("loot", it.loot), &whole));

        let mut layer = Palette::object_layer("markers", "sky");
        layer.content = Content::Objects(objects, Default::default());
        let cell = none()
            .with("cell_width", SIDE / 32)
            .with("cell_height", SIDE / 32);
        let map = Map {
            path: self.level(depth).map().path(),
            tile_size: [SIDE; 2],
            area: TileArea {
                x: 0,
                y: 0,
                width: 1,
                height: 1,
            },
            properties: self.properties(depth, &cell),
            tilesets: Vec::new(),
            layers: vec![layer],
            ..self.looks[0].palette.blank.without_layers()
        };
        let mut terrain = Terrain::new(&map, Setting::Game).expect("an outline is small");
        for marker in &mut terrain.markers {
            marker.blame(sources[(marker.id - FIRST_ID) as usize].clone());
        }
        (map, terrain)
    }
}
