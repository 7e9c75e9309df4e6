//! The objects of a room that the generator fills in.

use super::layout::Role;
use super::piece::Piece;
use crate::content::Map;
use crate::content::map::Object;

/// What an object of a room stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placeholder {
    Pack,
    Key,
    Stairs {
        is_down: bool,
    },
    Start,
    /// A chest with no loot of its own.
    Chest,
    Door,
    Itself,
}

impl Placeholder {
    pub fn of(map: &Map, object: &Object) -> Self {
        let class = map.class_of(object).to_lowercase();
        if class.is_empty() {
            return Self::Itself;
        }
        let properties = map.properties_of(object);
        let text = |name| properties.text(name).map(|it| it.trim().to_lowercase());
        match (&*class, text("kind"), text("stairs").as_deref()) {
            ("monster", None, _) => Self::Pack,
            ("item", None, _) => Self::Key,
            ("exit", _, Some(way @ ("up" | "down"))) => Self::Stairs {
                is_down: way == "down",
            },
            ("start", ..) => Self::Start,
            ("chest", ..) if text("loot").is_none() => Self::Chest,
            ("door", ..) => Self::Door,
            _ => Self::Itself,
        }
    }
}

/// The flag that a boss room says its boss sets.
pub fn boss_word(piece: &Piece) -> Option<String> {
    let mut objects = piece.map.objects().take_while(|_| piece.role == Role::Boss);
    let (_, spot) = objects.find(|(_, it)| Placeholder::of(&piece.map, it) == Placeholder::Pack)?;
    Some(spot.properties().text("sets")?.trim().to_lowercase())
}
