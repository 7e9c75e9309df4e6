//! Turns the pointer and the keys into the game's commands.
//!
//! This is the only place where a click becomes an entity or a point on the ground.

mod actions;
mod assist;
mod clicks;
mod handling;
mod holding;
mod items;
mod looking;
mod muster;
mod orders;
mod pages;
mod party;
mod pointing;
mod presses;
mod selecting;
mod showing;
mod situation;
mod skills;
#[cfg(test)]
mod tests;

use super::input::{Button, Input, Mode};
use super::keys::{Keys, Page, Verb};
use super::widget::Widget;
use super::world::{CameraRig, WorldView};
use crate::content::data::SkillId;
use crate::game::{Command, EntityId, FormationView, Game, Order, Slot};
use crate::space::{GroundPoint, ScreenPoint};
pub use handling::Handling;
use holding::{Hold, Sights};
pub use items::{Beside, Shortcut, moves_across, sheets};
pub use muster::{Muster, Route, Squad};
pub use orders::Signal;
pub use pages::Reading;
use pointing::{Deed, Pointing};
use presses::Presses;
use situation::is_trading;
pub use situation::{Situation, is_engaged};

/// The camera goes no further in a frame that took longer than this many seconds.
const LONGEST_FRAME: f32 = 0.15;
const CURTAIN_SECONDS: f32 = 0.25;

/// The panels that are open.
#[derive(Debug, Default)]
pub struct Open {
    pub bag: bool,
    pub character: bool,
    pub map: bool,
    /// The map over the view. It is no panel, so Escape leaves it.
    pub overlay: bool,
    pub debug: bool,
    pub page: Option<Page>,
}

impl Open {
    /// Whether something lies over the middle of the window.
    pub fn covers_middle(&self) -> bool {
        self.map || self.page.is_some()
    }
}

/// The state of the player's hands.
#[derive(Debug, Default)]
pub struct Controls {
    pub open: Open,
    pub handling: Handling,
    pub camera: CameraRig,
    /// Time stands still, but the player can look round and give orders.
    pub is_paused: bool,
    /// How black a new area still is, from 1 to 0. It clears in a pause too.
    pub curtain: f32,
    /// What the left button would act on, and what the right would.
    pub pointed: [Option<EntityId>; 2],
    /// The villager who was clicked.
    pub focus: Option<EntityId>,
    /// The game's selection, in the order of ids.
    pub selection: Vec<EntityId>,
    pub muster: Muster,
    /// The order that waits for a click.
    pub armed: Option<Verb>,
    /// The last orders given, the latest first.
    pub signals: Vec<Signal>,
    pub reading: Reading,
    /// The key that shows every loot label is down.
    pub shows_all_labels: bool,
    /// Where the ground was clicked, until the view has marked it.
    pub clicked: Option<GroundPoint>,
    /// With no pointer: where the thing is that a press would use, and where the stick aims.
    pub prompt: Option<GroundPoint>,
    pub aim: Option<GroundPoint>,
    /// What the last frame showed that a click would do, until any input comes.
    shown: Option<Pointing>,
    hold: Option<(Button, Hold)>,
    /// What the other button was doing before this one went down.
    suspended: Option<(Button, Hold)>,
    /// The hold has outlasted its button, and ends with the next press.
    is_latched: bool,
    held_for: u32,
    sights: Sights,
    presses: Presses,
    /// When the hero was last sent to attack or to take something.
    last_deed: Option<f64>,
    last_skill: Option<SkillId>,
    /// The place in the bar whose key is down.
    held_key: Option<(usize, Sights)>,
    /// Where the middle button holds the ground.
    grip: Option<ScreenPoint>,
    /// The selection is a companion who was clicked in passing.
    is_casual: bool,
    /// The armed order has been given with Shift, and lasts as long as that is down.
    is_queueing: bool,
    preview: Option<(Order, FormationView)>,
    /// Seconds on screen, pauses too.
    clock: f64,
    /// What was last clicked or pressed, and when.
    last_click: Option<(Widget, f64)>,
    next_muster: f64,
    commands: Vec<Command>,
}

impl Controls {
    pub fn new(game: &Game) -> Self {
        Self {
            camera: CameraRig::new(game.campaign().manifest.rules.army),
            ..Self::default()
        }
    }

    /// Starts in an area. An army's camera looks at the hero, but does not follow.
    pub fn arrive(&mut self, game: &Game, view: &WorldView) {
        let hero = view.frame.to_world(game.hero().position);
        self.camera.free = game.campaign().manifest.rules.army.then_some(hero);
        self.curtain = 1.0;
        self.signals.clear();
        self.let_go();
    }

    pub fn input(&mut self, input: Input, now: Situation) {
        match input {
            Input::Press(Button::Middle) => {
                self.grip = now.held.pointer.filter(|_| now.has_units())
            }
            Input::Release(Button::Middle) => self.grip = None,
            Input::Press(button) => self.press(button, now),
            Input::Release(button) => self.release(button, now),
            Input::Move(to) => {
                self.drag_camera(to, now);
                self.stretch_box(now);
            }
            Input::KeyDown(key) => match (now.game.talk(), Keys::digit(key)) {
                (Some(talk), Some(_)) if talk.choices.is_empty() => self.send(Command::EndTalk),
                (Some(_), Some(digit)) => self.send(Command::Choose(digit - 1)),
                _ => {}
            },
            Input::KeyUp(_) => _ = (self.armed).take_if(|_| self.is_queueing && !now.held.shift()),
            Input::Begin(action) => self.act(action, now),
            Input::End(action) => self.end(action, now),
            Input::Discard => self.discard(now),
            Input::Unfocus => self.let_go(),
            Input::Wheel(notches) if now.takes_wheel() => self.scroll(notches, now),
            Input::Wheel(notches) => self.camera.zoom_by(notches),
            _ => {}
        }
        self.shown = None;
    }

    /// What the game on screen asks of the player's hands.
    pub fn mode(&self, game: &Game) -> Mode {
        let is_army = game.campaign().manifest.rules.army;
        match &self.open {
            _ if game.talk().is_some() => Mode::Talk,
            open if is_trading(game) || open.bag || open.character || open.page.is_some() => {
                Mode::Panel
            }
            open if is_army || open.map || self.is_paused || self.armed.is_some() => {
                Mode::Commanding
            }
            _ => Mode::Playing,
        }
    }

    /// Moves on by the time of a frame, whether or not the game does.
    pub fn advance(&mut self, seconds: f32, now: Situation) {
        self.clock += f64::from(seconds);
        self.scroll_camera(seconds.min(LONGEST_FRAME), now);
        self.camera.advance(seconds);
        self.curtain = (self.curtain - seconds.min(LONGEST_FRAME) / CURTAIN_SECONDS).max(0.0);
        self.signals.retain_mut(|signal| {
            signal.age += seconds.min(LONGEST_FRAME) / Signal::SECONDS;
            signal.age < 1.0
        });
    }

    pub fn send(&mut self, command: Command) {
        self.commands.push(command);
    }

    pub fn has_commands(&self) -> bool {
        !self.commands.is_empty()
    }

    /// The commands that do not wait for a tick: those to units, and in a pause, all.
    pub fn take_urgent(&mut self) -> Vec<Command> {
        use Command::{Group, Order, Queue, Select};
        let is_urgent = |it: &mut Command| {
            self.is_paused || matches!(it, Order { .. } | Queue { .. } | Select(_) | Group { .. })
        };
        let urgent: Vec<_> = self.commands.extract_if(.., is_urgent).collect();
        if !urgent.is_empty() {
            self.next_muster = self.clock;
        }
        urgent
    }

    /// Forgets the button that is down, as when a menu opens over the game.
    pub fn let_go(&mut self) {
        (self.hold, self.suspended, self.held_key, self.grip) = (None, None, None, None);
        self.presses = Presses::default();
    }

    /// Undoes the nearest thing that Escape can, and says if there was any.
    pub fn back_out(&mut self, game: &Game) -> bool {
        let Open {
            bag,
            character,
            map,
            page,
            ..
        } = &mut self.open;
        let is_dragging = matches!(
            self.hold,
            Some((
                _,
                Hold::Order(_) | Hold::Box(..) | Hold::Item(_) | Hold::Skill(..)
            ))
        );
        if is_dragging || self.armed.is_some() {
            self.armed = None;
        } else if is_engaged(game) {
            self.commands.push(Command::EndTalk);
        } else if page.is_some() {
            *page = None;
        } else if *bag || *character || *map {
            (*bag, *character, *map) = (false, false, false);
        } else if (self.selection.is_empty() && self.focus.is_none())
            || game.campaign().manifest.rules.army
        {
            // An army stays selected while the menu is open.
            return false;
        } else {
            self.select(Vec::new());
        }
        (self.focus, self.hold, self.shown) = (None, None, None);
        true
    }

    pub fn dragged(&self) -> Option<Slot> {
        match self.hold {
            Some((_, Hold::Item(slot))) => Some(slot),
            _ => None,
        }
    }
}
