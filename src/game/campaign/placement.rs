//! What one map object means to the game, read from its class and its properties.

use std::ops::RangeInclusive;

use super::site::map_id;
use crate::content::data::{
    Action, Deed, Flag, Index, ItemCounts, ItemId, KindId, LootId, Name, Place, Referent,
};
use crate::content::{Fault, Faults, Files};
use crate::game::state::Placed;
use crate::game::{CELL, FixtureKind};
use crate::nav::{Occupancy, Target};
use crate::space::{Cell, GroundPoint};
use crate::stage::Marker;

pub(super) const LEVELS: RangeInclusive<u32> = 1..=200;
const PACK_SIZES: RangeInclusive<u32> = 1..=1000;

/// The classes that mean something to the rules.
pub(super) const CLASSES: [&str; 9] = [
    "npc", "monster", "item", "door", "chest", "barrel", "prop", "exit", "zone",
];
/// The properties that the rules read.
pub(super) const PROPERTIES: [&str; 16] = [
    "kind", "wander", "count", "elite", "level", "when", "key", "loot", "label", "map", "start",
    "sets", "gives", "opens", "spawns", "says",
];

#[derive(Clone, Debug)]
pub(in crate::game) struct Placement {
    pub object: u32,
    pub name: Option<Name>,
    pub label: String,
    pub role: Role,
    pub at: GroundPoint,
    /// In order, the cells of a zone or an exit, or those that a fixture blocks.
    pub cells: Vec<Cell>,
    /// It does not appear, open or work until this flag is set, and the hero has this key.
    pub when: Option<Flag>,
    pub key: Option<ItemId>,
    /// What happens when it is first entered, killed, talked to, used or picked up.
    pub actions: Vec<Action>,
    /// A fault of this object with no cause yet.
    source: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::game) enum Role {
    Npc { kind: KindId, wander: i32 },
    Pack(Pack),
    Item(ItemId),
    Door,
    Chest(Option<LootId>),
    Barrel(Option<LootId>),
    Prop,
    Exit(Place),
    Zone,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::game) struct Pack {
    pub kind: KindId,
    pub count: u32,
    pub elite: bool,
    pub level: u32,
}

impl Placement {
    pub fn fixture(&self) -> Option<FixtureKind> {
        match self.role {
            Role::Door => Some(FixtureKind::Door),
            Role::Chest(_) => Some(FixtureKind::Chest),
            Role::Barrel(_) => Some(FixtureKind::Barrel),
            Role::Prop => Some(FixtureKind::Prop),
            _ => None,
        }
    }

    /// The cells that it blocks, until it [gives way](Self::gives_way).
    pub fn blocks(&self) -> &[Cell] {
        self.fixture().map_or(&[], |_| &self.cells)
    }

    /// Whether its cells are free once it has been used.
    pub fn gives_way(&self) -> bool {
        matches!(self.role, Role::Door | Role::Barrel(_))
    }

    pub fn is_area(&self) -> bool {
        matches!(self.role, Role::Exit(_) | Role::Zone)
    }

    pub fn covers(&self, cell: Cell) -> bool {
        cell == self.at.cell() || self.cells.binary_search(&cell).is_ok()
    }

    /// It, as something to walk up to.
    pub fn target(&self) -> Target {
        let first = self.cells.first().copied().unwrap_or(self.at.cell());
        let corner = |pick: fn(i32, i32) -> i32| {
            let cells = self.cells.iter();
            cells.fold(first, |a, b| Cell::new(pick(a.x, b.x), pick(a.y, b.y)))
        };
        Target::Cells {
            min: corner(i32::min),
            max: corner(i32::max),
        }
    }

    /// What is remembered of it once it has appeared, if it is something that appears.
    pub fn as_placed(&self) -> Option<Placed> {
        let what = match &self.role {
            Role::Npc { kind, .. } => format!("npc {kind}"),
            Role::Item(kind) => format!("item {kind}"),
            Role::Pack(pack) => {
                let leader = if pack.elite { " with an elite" } else { "" };
                format!("{} {}{leader}", pack.count, pack.kind)
            }
            _ => return None,
        };
        Some(Placed { what, at: self.at })
    }

    /// What the story can call it: its name, and its kind if it places characters.
    pub fn names(&self) -> impl Iterator<Item = Name> {
        let kind = match &self.role {
            Role::Npc { kind, .. } | Role::Pack(Pack { kind, .. }) => Some(Name::from(&**kind)),
            _ => None,
        };
        self.name.clone().into_iter().chain(kind)
    }

    pub fn is_called(&self, name: &Name) -> bool {
        self.names().any(|own| own == *name)
    }

    /// Whether a deed can be done here.
    pub fn serves(&self, deed: &Deed) -> bool {
        let by_action = |action: &Action| match (action, deed) {
            (Action::Set(own), Deed::Flag(flag)) => own == flag,
            (Action::Give(items), Deed::PickUp(item)) => items.0.contains_key(item),
            _ => false,
        };
        match (deed, &self.role) {
            (Deed::Kill(name), Role::Pack(_))
            | (Deed::Talk(name), Role::Npc { .. })
            | (Deed::Enter(name), Role::Zone | Role::Exit(_)) => self.is_called(name),
            (Deed::Use(name), _) => self.fixture().is_some() && self.is_called(name),
            (Deed::PickUp(item), Role::Item(own)) if item == own => true,
            _ => self.actions.iter().any(by_action),
        }
    }

    pub fn fault(&self, cause: impl std::fmt::Display) -> Fault {
        let cause = cause.to_string();
        Fault {
            cause,
            ..self.source.clone()
        }
    }
}

/// Reads one marker, and goes on past its faults.
pub(super) struct Reader<'a> {
    pub marker: &'a Marker,
    pub index: &'a Index,
    pub faults: &'a mut Faults,
}

impl Reader<'_> {
    /// `path` and `level` are those of the marker's map.
    pub fn read(mut self, path: &str, level: u32, walls: &Occupancy) -> Option<Placement> {
        let marker = self.marker;
        let role = self.role(path, level)?;
        // A zone may hang over the edge, or have its middle in a pond, but must be walked into.
        let open = marker.cells.iter().filter(|cell| !walls.is_solid(**cell));
        let at = match (&role, open.min_by_key(|it| it.centre().distance(marker.at))) {
            (Role::Exit(_) | Role::Zone, Some(cell)) => cell.centre(),
            _ => marker.at,
        };
        if !walls.contains(at.cell()) && marker.cells.is_empty() || marker.id >= 1 << 31 {
            self.faults.push(marker.fault("lies outside the map"));
        }
        let name = Some(marker.name.trim()).filter(|name| !name.is_empty());
        Some(Placement {
            object: marker.id,
            name: name.map(Name::from),
            label: self.text("label").unwrap_or_default().to_owned(),
            role,
            at,
            cells: marker.cells.clone(),
            when: self.text("when").map(Flag::from),
            key: self.id("key", Referent::Item),
            actions: self.actions(),
            source: marker.fault(""),
        })
    }

    fn role(&mut self, path: &str, level: u32) -> Option<Role> {
        Some(match self.marker.class.as_str() {
            "npc" => Role::Npc {
                wander: self.whole("wander", 0..=200).unwrap_or(0) as i32 * CELL,
                kind: self.kind(Referent::Character),
            },
            "monster" => Role::Pack(Pack {
                count: self.whole("count", PACK_SIZES).unwrap_or(1),
                level: self.whole("level", LEVELS).unwrap_or(level),
                elite: self.marker.properties.flag("elite"),
                kind: self.kind(Referent::Character),
            }),
            "item" => Role::Item(self.kind(Referent::Item)),
            "door" => Role::Door,
            "chest" => Role::Chest(self.loot()),
            "barrel" => Role::Barrel(self.loot()),
            "prop" => Role::Prop,
            "zone" => Role::Zone,
            "exit" => {
                self.require("map");
                Role::Exit(Place {
                    map: map_id(&Files::resolve(path, self.text("map")?)),
                    start: self.text("start").map(Into::into),
                })
            }
            _ => return None,
        })
    }

    fn actions(&mut self) -> Vec<Action> {
        let count = self
            .whole("count", PACK_SIZES)
            .filter(|_| self.marker.class != "monster");
        let count = count.unwrap_or(1);
        let give = |item| Action::Give(ItemCounts([(item, 1)].into()));
        let spawn = |kind| Action::Spawn {
            kind,
            count,
            at: None,
        };
        let actions = [
            self.text("says").map(|text| Action::Say(text.to_owned())),
            self.text("sets").map(|flag| Action::Set(flag.into())),
            self.id("gives", Referent::Item).map(give),
            self.text("opens").map(|door| Action::Open(door.into())),
            self.id("spawns", Referent::Character).map(spawn),
        ];
        actions.into_iter().flatten().collect()
    }

    fn text(&self, property: &str) -> Option<&str> {
        let text = self.marker.properties.text(property).map(str::trim);
        text.filter(|text| !text.is_empty())
    }

    fn require(&mut self, property: &str) {
        if self.text(property).is_none() {
            let cause = format!("it needs the property \"{property}\"");
            self.faults.push(self.marker.fault(cause));
        }
    }

    fn whole(&mut self, property: &str, range: RangeInclusive<u32>) -> Option<u32> {
        let number = self.marker.properties.whole(property, range);
        (self
            .faults
            .keep(number.map_err(|cause| self.marker.fault(cause))))
        .flatten()
    }

    fn id<T: for<'a> From<&'a str>>(&mut self, property: &str, referent: Referent) -> Option<T> {
        let id = self.text(property)?.to_owned();
        let objection = self.index.objection(referent, &id);
        let fault = |cause| self.marker.fault(format!("property {property}: {cause}"));
        self.faults.extend(objection.map(fault));
        Some(T::from(&id))
    }

    fn kind<T: Default + for<'a> From<&'a str>>(&mut self, referent: Referent) -> T {
        self.require("kind");
        self.id("kind", referent).unwrap_or_default()
    }

    /// With no `loot` property, the table named after the class, if there is one.
    fn loot(&mut self) -> Option<LootId> {
        let class = self.marker.class.as_str();
        let usual = self
            .index
            .file_of(Referent::Loot, class)
            .map(|_| class.into());
        self.id("loot", Referent::Loot).or(usual)
    }
}
