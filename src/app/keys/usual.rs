//! The usual key and button for each action.

use ggez::winit::keyboard::KeyCode::{self, *};

use super::key::Key::{self, Chord};
use super::key::{Button, Pad};
use super::{Action, Page, Verb};

const fn key(key: KeyCode) -> Option<Key> {
    Some(Key::Board(key))
}

/// Every action, with its name in the settings file and its usual keys: in a game about a hero, and
/// in one with an army.
#[rustfmt::skip]
pub(super) const ACTIONS: [(Action, &str, [Option<Key>; 2]); 59] = [
    (Action::Primary, "primary", [Some(Key::Mouse(Button::Left)); 2]),
    (Action::Secondary, "secondary", [Some(Key::Mouse(Button::Right)); 2]),
    (Action::Grab, "grab", [Some(Key::Mouse(Button::Middle)); 2]),
    (Action::Interact, "interact", [key(Enter), None]),
    (Action::Up, "up", [key(KeyW), None]),
    (Action::Left, "left", [key(KeyA), None]),
    (Action::Down, "down", [key(KeyS), None]),
    (Action::Right, "right", [key(KeyD), None]),
    (Action::Skill(0), "skill_1", [key(Digit1), key(KeyQ)]),
    (Action::Skill(1), "skill_2", [key(Digit2), key(KeyW)]),
    (Action::Skill(2), "skill_3", [key(Digit3), key(KeyE)]),
    (Action::Skill(3), "skill_4", [key(Digit4), key(KeyR)]),
    (Action::Skill(4), "skill_5", [key(Digit5), key(KeyT)]),
    (Action::Skill(5), "skill_6", [key(Digit6), key(KeyY)]),
    (Action::Belt(0), "belt_1", [key(KeyQ), key(KeyZ)]),
    (Action::Belt(1), "belt_2", [key(KeyE), key(KeyX)]),
    (Action::Belt(2), "belt_3", [key(KeyT), key(KeyV)]),
    (Action::Belt(3), "belt_4", [key(KeyR), key(KeyB)]),
    (Action::NextUnit, "next_unit", [key(Tab), None]),
    (Action::Regroup, "regroup", [key(KeyF), None]),
    (Action::TakeControl, "take_control", [key(KeyG); 2]),
    (Action::Order(Verb::Move), "move", [key(KeyV), key(KeyM)]),
    (Action::Order(Verb::Stop), "stop", [key(KeyZ), key(KeyS)]),
    (Action::Order(Verb::Hold), "hold", [key(KeyH); 2]),
    (Action::Order(Verb::Patrol), "patrol", [key(KeyP); 2]),
    (Action::Order(Verb::AttackMove), "attack_move", [key(KeyX), key(KeyA)]),
    (Action::Order(Verb::Focus), "focus", [key(KeyB), key(KeyD)]),
    (Action::Order(Verb::Follow), "follow", [key(KeyL), key(KeyF)]),
    (Action::Group(1), "group_1", [None, key(Digit1)]),
    (Action::Group(2), "group_2", [None, key(Digit2)]),
    (Action::Group(3), "group_3", [None, key(Digit3)]),
    (Action::Group(4), "group_4", [None, key(Digit4)]),
    (Action::Group(5), "group_5", [None, key(Digit5)]),
    (Action::Group(6), "group_6", [None, key(Digit6)]),
    (Action::Group(7), "group_7", [None, key(Digit7)]),
    (Action::Group(8), "group_8", [None, key(Digit8)]),
    (Action::Group(9), "group_9", [None, key(Digit9)]),
    (Action::SelectHero, "select_hero", [None, key(F1)]),
    (Action::SelectArmy, "select_army", [None, key(F2)]),
    (Action::Look(0, -1), "look_up", [key(ArrowUp); 2]),
    (Action::Look(-1, 0), "look_left", [key(ArrowLeft); 2]),
    (Action::Look(0, 1), "look_down", [key(ArrowDown); 2]),
    (Action::Look(1, 0), "look_right", [key(ArrowRight); 2]),
    (Action::LookAtHero, "look_at_hero", [key(Home); 2]),
    (Action::LookAtAlert, "look_at_alert", [None, key(Backspace)]),
    (Action::Pause, "pause", [key(Space); 2]),
    (Action::Bag, "bag", [key(KeyI); 2]),
    (Action::Character, "character", [key(KeyC); 2]),
    (Action::Page(Page::Skills), "skill_book", [key(KeyK); 2]),
    (Action::Page(Page::Talents), "talents", [key(KeyN); 2]),
    (Action::Page(Page::Journal), "journal", [key(KeyJ); 2]),
    (Action::Map, "map", [key(KeyM), key(Tab)]),
    (Action::Overlay, "overlay", [key(KeyO), None]),
    (Action::Labels, "labels", [key(AltLeft); 2]),
    (Action::LootFilter, "loot_filter", [key(KeyU); 2]),
    (Action::QuickSave, "quick_save", [key(F5); 2]),
    (Action::QuickLoad, "quick_load", [key(F9); 2]),
    (Action::FullScreen, "full_screen", [key(F11); 2]),
    (Action::Debug, "debug", [key(F3); 2]),
];

/// An action's usual buttons on a gamepad, in the same two kinds of game. There is none for what the
/// sticks do.
pub(super) fn buttons(action: Action) -> Option<[Option<Key>; 2]> {
    let (plain, chord) = (|it| Some(Key::Pad(it)), |it| Some(Chord(it)));
    Some(match action {
        Action::Up | Action::Left | Action::Down | Action::Right | Action::Look(..) => return None,
        Action::Grab | Action::Interact => return None,
        Action::Primary => [plain(Pad::South); 2],
        Action::Secondary => [plain(Pad::West); 2],
        Action::Skill(0) => [plain(Pad::North), chord(Pad::South)],
        Action::Skill(1) => [plain(Pad::East), chord(Pad::West)],
        Action::Skill(2) => [plain(Pad::RightBumper), chord(Pad::North)],
        Action::Skill(3) => [plain(Pad::RightTrigger), chord(Pad::East)],
        Action::Skill(4) => [chord(Pad::North), chord(Pad::RightBumper)],
        Action::Skill(5) => [chord(Pad::East), chord(Pad::RightTrigger)],
        Action::Belt(0) => [plain(Pad::LeftBumper), chord(Pad::LeftBumper)],
        Action::Belt(1) => [chord(Pad::LeftBumper), None],
        Action::Belt(2) => [plain(Pad::Left), None],
        Action::Belt(3) => [chord(Pad::RightTrigger), None],
        Action::Order(Verb::AttackMove) => [plain(Pad::Up), plain(Pad::North)],
        Action::Order(Verb::Hold) => [plain(Pad::Right), None],
        Action::Regroup => [plain(Pad::Down), None],
        Action::NextUnit => [plain(Pad::RightStick), None],
        Action::TakeControl => [chord(Pad::RightStick); 2],
        Action::Group(1) => [None, plain(Pad::Up)],
        Action::Group(2) => [None, plain(Pad::Right)],
        Action::Group(3) => [None, plain(Pad::Down)],
        Action::LookAtAlert => [None, plain(Pad::Left)],
        Action::SelectHero => [None, plain(Pad::LeftBumper)],
        Action::SelectArmy => [None, plain(Pad::RightBumper)],
        Action::LookAtHero => [None, plain(Pad::LeftStick)],
        Action::Pause => [chord(Pad::RightBumper), plain(Pad::RightStick)],
        Action::Bag => [plain(Pad::Select); 2],
        Action::Character => [chord(Pad::Right); 2],
        Action::Page(Page::Skills) => [chord(Pad::Left); 2],
        Action::Page(Page::Talents) => [chord(Pad::Up); 2],
        Action::Page(Page::Journal) => [chord(Pad::Down); 2],
        Action::Map => [chord(Pad::Select); 2],
        Action::Overlay => [plain(Pad::LeftStick), None],
        Action::Labels => [chord(Pad::LeftStick); 2],
        _ => [None; 2],
    })
}
