//! Everything in the interface that can be pointed at.

use super::keys::Action;
use super::menus::Choice;
use super::settings::Slider;
use crate::game::{EntityId, Slot};

/// The canvas that the game draws on.
pub type Canvas = super::ui::Canvas<Widget>;

/// Something that takes a click in place of the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Widget {
    /// The body of a panel: it only keeps the click from the world.
    Panel,
    Menu(Choice),
    Slider(Slider),
    /// A button that does what a key does.
    Button(Action),
    Pause,
    Experience,
    /// A companion's frame.
    Party(EntityId),
    /// The name of something on the ground.
    Label(EntityId),
    Slot(Slot),
    QuestItem(usize),
    /// The body of the shop, where items are dropped to sell them.
    Shop,
    Ware(usize),
    Answer(usize),
    EndTalk,
    Spend(usize),
}
