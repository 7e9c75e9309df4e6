//! What a key can do.

use serde::Serialize;

use crate::content::data::Quest;
use crate::game::{Command, Game, Order};

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// What the left button usually does in the world, what the right does, and the middle.
    Primary,
    Secondary,
    Grab,
    /// Attacks or uses what the hero faces, with no pointer.
    Interact,
    Up,
    Left,
    Down,
    Right,
    Skill(usize),
    Belt(usize),
    NextUnit,
    Regroup,
    TakeControl,
    Order(Verb),
    /// One of the [`Action::GROUPS`] numbered groups, counted from 1.
    Group(u8),
    SelectHero,
    SelectArmy,
    /// Moves the camera, to the east and the south.
    Look(i8, i8),
    LookAtHero,
    LookAtAlert,
    Pause,
    Bag,
    Character,
    Page(Page),
    Map,
    /// Lays the map over the view.
    Overlay,
    /// Shows every loot label while it is held.
    Labels,
    LootFilter,
    QuickSave,
    QuickLoad,
    FullScreen,
    Debug,
}

impl Action {
    pub const GROUPS: u8 = 9;

    /// Whether it is of use to the party as it is now.
    pub fn is_offered(self, game: &Game) -> bool {
        match self {
            Self::TakeControl => {
                (game.members()).any(|id| game.check(&Command::Control(id)).is_ok())
            }
            Self::Page(Page::Skills) => game.is_bar_free(),
            Self::Page(Page::Talents) => game.members().any(|id| game.talents(id).next().is_some()),
            Self::Page(Page::Journal) => {
                game.campaign()
                    .data
                    .quests
                    .values()
                    .any(Quest::needs_journal)
                    || !game.notes().is_empty()
                    || game.quests().iter().any(|it| it.failed)
            }
            _ => true,
        }
    }

    /// Whether it is of use only to a player who has others to command.
    pub fn needs_units(self) -> bool {
        matches!(
            self,
            Self::Order(_) | Self::Grab | Self::Look(..) | Self::LookAtHero | Self::Pause
        )
    }
}

/// A panel in the middle of the window. One is open at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Skills,
    Talents,
    Journal,
}

/// An order, before the player has said where or at whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verb {
    Move,
    Stop,
    Hold,
    Patrol,
    AttackMove,
    Focus,
    Follow,
}

impl Verb {
    pub const ALL: [Self; 7] = [
        Self::Move,
        Self::Stop,
        Self::Hold,
        Self::Patrol,
        Self::AttackMove,
        Self::Focus,
        Self::Follow,
    ];

    pub fn of(order: Order) -> Self {
        match order {
            Order::Move(_) | Order::Line { attack: false, .. } => Self::Move,
            Order::AttackMove(_) | Order::Line { attack: true, .. } => Self::AttackMove,
            Order::Patrol(_) => Self::Patrol,
            Order::Attack(_) => Self::Focus,
            Order::Follow | Order::Escort(_) => Self::Follow,
            Order::Hold => Self::Hold,
            Order::Stop => Self::Stop,
        }
    }
}
