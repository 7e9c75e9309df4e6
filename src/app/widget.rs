//! Everything in the interface that can be pointed at.

use super::keys::Action;
use super::settings::Slider;
use crate::content::data::{DifficultyId, KindId, QuestId, StatusId, TalentId};
use crate::game::{Button, EntityId, Slot};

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
    /// The frame of all the party's followers of one kind.
    Followers(KindId),
    /// All of one kind in the selection, and one of the selection.
    Squad(KindId),
    Unit(EntityId),
    /// The picture in the minimap, and in the full map.
    Minimap,
    FullMap,
    /// A place in the skill bar.
    Bar(Button),
    /// One of the hero's skills, in the skill book.
    Known(usize),
    Status(EntityId, StatusId),
    Talent(EntityId, TalentId),
    /// The tab of a member's talents, and that of one of its trees.
    Learner(EntityId),
    Tree(usize),
    Respec(EntityId),
    /// A quest in the journal's list, or with none, the notes.
    Entry(Option<QuestId>),
    Destination(usize),
    /// An arrow that scrolls the first or the second pane of a page to a row.
    Scroll {
        pane: usize,
        to: usize,
        is_down: bool,
    },
    /// The name of loot, or of an exit.
    Label(EntityId),
    Slot(Slot),
    QuestItem(usize),
    /// The body of the shop, where items are dropped to sell them.
    Shop,
    Ware(usize),
    Answer(usize),
    EndTalk,
    Spend(usize),
    Item(ItemWidget),
}

impl Widget {
    /// Whether it is the body of a panel.
    pub fn is_backdrop(self) -> bool {
        use ItemWidget::{Sheet, Stash};
        matches!(
            self,
            Self::Panel | Self::Shop | Self::Item(Sheet(_) | Stash)
        )
    }

    pub fn takes_focus(self) -> bool {
        !self.is_backdrop() && !matches!(self, Self::Label(_) | Self::Minimap | Self::FullMap)
    }

    /// Whether it is what its panel is opened for. The focus starts on the first such.
    pub fn is_content(self) -> bool {
        match self {
            Self::Slot(slot) => matches!(slot, Slot::Bag(_) | Slot::Stash(_)),
            Self::Item(widget) => matches!(widget, ItemWidget::Recipe(_)),
            Self::Button(_) | Self::EndTalk | Self::Scroll { .. } => false,
            Self::Learner(_) | Self::Tree(_) | Self::Respec(_) => false,
            _ => true,
        }
    }

    /// Whether it sounds when it is pressed during play.
    pub fn clicks(self) -> bool {
        use ItemWidget::{Crafting, Make, Recipe, Sort, Tab, Turn};
        match self {
            Self::Item(it) => matches!(
                it,
                Tab(_) | Crafting | Recipe(_) | Make | Sort | Turn { .. }
            ),
            Self::Button(_) | Self::Answer(_) | Self::EndTalk | Self::Spend(_) => true,
            Self::Party(_) | Self::Followers(_) | Self::Squad(_) | Self::Unit(_) => true,
            Self::Bar(_) | Self::Known(_) | Self::Entry(_) | Self::Destination(_) => true,
            Self::Talent(..) | Self::Learner(_) | Self::Tree(_) | Self::Respec(_) => true,
            _ => false,
        }
    }

    /// Whether left and right are its menu's to answer, and do not move the focus off it.
    pub fn takes_sideways(self) -> bool {
        matches!(
            self,
            Self::Slider(_) | Self::Menu(Choice::Load(_) | Choice::Begin)
        )
    }
}

/// A part of a sheet, of the stash or of crafting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ItemWidget {
    /// The tab and the body of a member's sheet. Gear that is dropped on either is put on.
    Tab(EntityId),
    Sheet(EntityId),
    Attribute(usize),
    Skill(EntityId, usize),
    /// The body of the stash.
    Stash,
    /// Opens and shuts the recipes that need no place.
    Crafting,
    Recipe(crate::content::data::RecipeId),
    /// The place for the gear that a recipe alters.
    Subject,
    /// One of the places for the items that a recipe has the player pick.
    Picked(usize),
    Make,
    Sort,
    SellJunk,
    /// Turns a list to a page.
    Turn {
        list: List,
        to: usize,
        is_forward: bool,
    },
}

/// Something that has pages when it is too long for its panel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum List {
    Bag,
    Stash,
    Wares,
    Recipes,
    Stats,
}

impl List {
    pub const COUNT: usize = Self::Stats as usize + 1;
}

/// What a menu's button does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Back,
    Continue,
    /// Goes to the title screen of one of the manifest's scenarios, or back to the game's own.
    Scenario(Option<usize>),
    /// Asks for a class and a difficulty if there is a choice, and else begins.
    NewGame,
    Class(KindId),
    Difficulty(DifficultyId),
    Begin,
    ListLoads,
    ListSaves,
    Page(usize),
    Load(usize),
    /// Saves in a numbered slot, after asking if that holds a game.
    SaveIn(u32),
    Overwrite(u32),
    Settings,
    FullScreen,
    LootFilter,
    Backend,
    Toggles,
    Cues,
    Language,
    Keys,
    Bind(Action),
    UsualKeys,
    Respawn,
    /// Saves, then leaves the game.
    Leave(Exit),
    LeaveUnsaved(Exit),
}

/// Where leaving a game leads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    Title,
    Desktop,
    /// To a save that has been read.
    Load,
}
