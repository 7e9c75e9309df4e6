//! What one map object means to the game.

use serde::{Deserialize, Serialize};

use crate::content::Fault;
use crate::content::data::{
    Deed, Effect, Effects, FactionId, Flag, ItemId, KindId, LootId, Name, Place, Tag, Verb,
};
use crate::nav::Target;
use crate::space::{Cell, GroundPoint};

/// What a fixture is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixtureKind {
    /// Blocks the way until it is opened.
    Door,
    /// Opens once, and stays in the way.
    Chest,
    /// Blocks the way until it is broken.
    Barrel,
    /// Can be used again and again.
    Prop,
}

/// An object as it was when it was placed, by which a maker's edits are noticed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::game) struct Placed {
    /// Such as `3 wolf`.
    pub what: String,
    pub at: GroundPoint,
}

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
    /// Whether opening it uses the key up.
    pub takes_key: bool,
    /// What happens when it is first entered, killed, talked to, used or picked up.
    pub actions: Effects,
    /// Those of them that happen every later time too.
    pub repeated: Effects,
    /// The side of those that it places, if that is not their kind's.
    pub faction: Option<FactionId>,
    /// Who sets a zone off, if not the hero alone, and how far its cells reach from its point.
    pub by: Option<Tag>,
    pub reach: i32,
    /// Of a door.
    pub starts_open: bool,
    pub can_be_shut: bool,
    pub is_secret: bool,
    /// Of a prop.
    pub is_waypoint: bool,
    /// A fault of this object with no cause yet.
    pub(super) source: Fault,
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
    /// The ticks after the last of it has died at which it comes back.
    pub returns: Option<u32>,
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
        self.name.into_iter().chain(kind)
    }

    pub fn is_called(&self, name: &Name) -> bool {
        self.names().any(|own| own == *name)
    }

    /// Whether the story can open and shut it.
    pub fn has_lock(&self) -> bool {
        matches!(self.role, Role::Door | Role::Chest(_))
    }

    /// Whether a deed can be done here.
    pub fn serves(&self, deed: &Deed) -> bool {
        let by_action = |action: &Effect| match (&action.verb, deed) {
            (Verb::Set(own), Deed::Flag(flag)) => own == flag,
            (Verb::Give(items), Deed::PickUp(item)) => items.0.contains_key(item),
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
        self.source.because(cause)
    }
}
