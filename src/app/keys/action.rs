//! What a key can do, and the usual key for each.

use ggez::winit::keyboard::KeyCode::{self, *};
use serde::Serialize;

use crate::content::data::Quest;
use crate::game::{Command, Game, Order};

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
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
            Self::Order(_) | Self::Look(..) | Self::LookAtHero | Self::Pause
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

const fn both(key: KeyCode) -> [Option<KeyCode>; 2] {
    [Some(key); 2]
}

/// Every action, with its name in the settings file and its usual keys: in a game about a hero, and
/// in one with an army.
#[rustfmt::skip]
pub(super) const ACTIONS: [(Action, &str, [Option<KeyCode>; 2]); 55] = [
    (Action::Up, "up", [Some(KeyW), None]),
    (Action::Left, "left", [Some(KeyA), None]),
    (Action::Down, "down", [Some(KeyS), None]),
    (Action::Right, "right", [Some(KeyD), None]),
    (Action::Skill(0), "skill_1", [Some(Digit1), Some(KeyQ)]),
    (Action::Skill(1), "skill_2", [Some(Digit2), Some(KeyW)]),
    (Action::Skill(2), "skill_3", [Some(Digit3), Some(KeyE)]),
    (Action::Skill(3), "skill_4", [Some(Digit4), Some(KeyR)]),
    (Action::Skill(4), "skill_5", [Some(Digit5), Some(KeyT)]),
    (Action::Skill(5), "skill_6", [Some(Digit6), Some(KeyY)]),
    (Action::Belt(0), "belt_1", [Some(KeyQ), Some(KeyZ)]),
    (Action::Belt(1), "belt_2", [Some(KeyE), Some(KeyX)]),
    (Action::Belt(2), "belt_3", [Some(KeyT), Some(KeyV)]),
    (Action::Belt(3), "belt_4", [Some(KeyR), Some(KeyB)]),
    (Action::NextUnit, "next_unit", [Some(Tab), None]),
    (Action::Regroup, "regroup", [Some(KeyF), None]),
    (Action::TakeControl, "take_control", both(KeyG)),
    (Action::Order(Verb::Move), "move", [Some(KeyV), Some(KeyM)]),
    (Action::Order(Verb::Stop), "stop", [Some(KeyZ), Some(KeyS)]),
    (Action::Order(Verb::Hold), "hold", both(KeyH)),
    (Action::Order(Verb::Patrol), "patrol", both(KeyP)),
    (Action::Order(Verb::AttackMove), "attack_move", [Some(KeyX), Some(KeyA)]),
    (Action::Order(Verb::Focus), "focus", [Some(KeyB), Some(KeyD)]),
    (Action::Order(Verb::Follow), "follow", [Some(KeyL), Some(KeyF)]),
    (Action::Group(1), "group_1", [None, Some(Digit1)]),
    (Action::Group(2), "group_2", [None, Some(Digit2)]),
    (Action::Group(3), "group_3", [None, Some(Digit3)]),
    (Action::Group(4), "group_4", [None, Some(Digit4)]),
    (Action::Group(5), "group_5", [None, Some(Digit5)]),
    (Action::Group(6), "group_6", [None, Some(Digit6)]),
    (Action::Group(7), "group_7", [None, Some(Digit7)]),
    (Action::Group(8), "group_8", [None, Some(Digit8)]),
    (Action::Group(9), "group_9", [None, Some(Digit9)]),
    (Action::SelectHero, "select_hero", [None, Some(F1)]),
    (Action::SelectArmy, "select_army", [None, Some(F2)]),
    (Action::Look(0, -1), "look_up", both(ArrowUp)),
    (Action::Look(-1, 0), "look_left", both(ArrowLeft)),
    (Action::Look(0, 1), "look_down", both(ArrowDown)),
    (Action::Look(1, 0), "look_right", both(ArrowRight)),
    (Action::LookAtHero, "look_at_hero", both(Home)),
    (Action::LookAtAlert, "look_at_alert", [None, Some(Backspace)]),
    (Action::Pause, "pause", both(Space)),
    (Action::Bag, "bag", both(KeyI)),
    (Action::Character, "character", both(KeyC)),
    (Action::Page(Page::Skills), "skill_book", both(KeyK)),
    (Action::Page(Page::Talents), "talents", both(KeyN)),
    (Action::Page(Page::Journal), "journal", both(KeyJ)),
    (Action::Map, "map", [Some(KeyM), Some(Tab)]),
    (Action::Overlay, "overlay", [Some(KeyO), None]),
    (Action::Labels, "labels", both(AltLeft)),
    (Action::LootFilter, "loot_filter", both(KeyU)),
    (Action::QuickSave, "quick_save", both(F5)),
    (Action::QuickLoad, "quick_load", both(F9)),
    (Action::FullScreen, "full_screen", both(F11)),
    (Action::Debug, "debug", both(F3)),
];
