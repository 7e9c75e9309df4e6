//! What a player can ask for.

use serde::{Deserialize, Serialize};

use super::entity::EntityId;
use crate::content::data::{Gear, RecipeId, SkillId, TalentId};
use crate::space::GroundPoint;

/// One thing that the player asks for. Any command may be sent at any time: one that cannot be
/// obeyed changes nothing and gives [`Event::Refused`](super::Event::Refused).
///
/// An order to the hero during a swing is kept until the swing ends. While a button or a key is
/// held, send its command every tick.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Walks to a point, or as near to it as there is a way.
    Walk(GroundPoint),
    /// Moves in a direction for this tick, sliding along walls. Its length does not matter.
    Steer(GroundPoint),
    /// Walks up to something and attacks, talks to, picks up, opens or enters it. The hero goes
    /// on attacking a monster for as long as it stays in reach.
    Interact(EntityId),
    /// Stands and attacks towards a point.
    AttackAt(GroundPoint),
    /// Uses a skill. One that is held or charged goes on for as long as this is sent every tick.
    Cast {
        /// Its place in [`Game::skills`](super::Game::skills).
        slot: usize,
        /// Where or at whom.
        aim: Aim,
    },
    /// Uses one of the items of [`Game::belt`](super::Game::belt).
    UseBelt(usize),
    /// Uses one of the items of [`Game::quest_items`](super::Game::quest_items), by its place there.
    UseQuestItem(usize),
    /// Replaces the orders of those who [take them](super::Game::takes_orders). Any other of the
    /// units is passed over.
    Order {
        /// Who.
        units: Vec<EntityId>,
        /// What.
        order: Order,
    },
    /// The same, but they first finish the orders that they have.
    Queue {
        /// Who.
        units: Vec<EntityId>,
        /// What.
        order: Order,
    },
    /// Replaces [`Game::selection`](super::Game::selection).
    Select(Vec<EntityId>),
    /// Replaces one of the numbered groups of [`Game::group`](super::Game::group).
    Group {
        /// From 0 to 9.
        number: u8,
        /// Who.
        units: Vec<EntityId>,
    },
    /// Gives one of the answers of [`Game::talk`](super::Game::talk).
    Choose(usize),
    /// Closes the conversation, the shop, the stash or whatever else is on offer. So does any order that moves the hero.
    EndTalk,
    /// Buys one of the wares of [`Game::shop`](super::Game::shop).
    Buy(usize),
    /// Sells an item. It can be bought back for the same price.
    Sell(Slot),
    /// Moves an item, swapping it with what is there.
    MoveItem {
        /// Where it is.
        from: Slot,
        /// Where it goes.
        to: Slot,
    },
    /// Puts on, takes off or uses up an item.
    UseItem(Slot),
    /// Lays an item on the ground.
    DropItem(Slot),
    /// Spends a point on one of the manifest's attributes.
    Spend(usize),
    /// Gives a member of the party a piece of gear, in the slot that suits it best.
    Equip {
        /// Where it is.
        item: Slot,
        /// Who puts it on.
        member: EntityId,
    },
    /// Sets a gem in the first empty socket of a piece of gear.
    Socket {
        /// Where the gem is.
        gem: Slot,
        /// Where the gear is.
        into: Slot,
    },
    /// Makes one of the recipes of [`Game::recipes`](super::Game::recipes).
    Craft {
        /// Which.
        recipe: RecipeId,
        /// The gear to work on, if the recipe alters any.
        on: Option<Slot>,
        /// The items of the bag to use up, if the recipe has the player pick any.
        with: Vec<Slot>,
    },
    /// Learns the next rank of a talent.
    Learn {
        /// Who.
        member: EntityId,
        /// What.
        talent: TalentId,
    },
    /// Pays to have a member's points for talents and attributes back.
    Respec(EntityId),
    /// Puts a skill of the hero's on a button, or clears the button.
    Bind {
        /// Where.
        button: Button,
        /// What.
        skill: Option<SkillId>,
    },
    /// Plays another member of the party, who is the hero from then on.
    Control(EntityId),
    /// Goes to one of [`Game::destinations`](super::Game::destinations).
    Travel(usize),
    /// Wakes the dead hero in town.
    Respawn,
    /// Remembers that the interface has shown a hint.
    NoteHint(String),
    /// Joins the like stacks of the bag, and puts gear first: by its slot, and then the rarest first.
    SortBag,
}

/// What a skill is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// A point on the ground. The hero stays put.
    Point(GroundPoint),
    /// A character. The hero walks up to it first if the skill is a strike or an arc.
    Target(EntityId),
}

/// An order to companions and soldiers. Those who are sent somewhere together take up a formation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// Go there, heeding nothing on the way, and guard the place.
    Move(GroundPoint),
    /// Attack this monster, and no other.
    Attack(EntityId),
    /// Follow the hero.
    Follow,
    /// Go there, fighting whatever comes in sight, and guard the place.
    AttackMove(GroundPoint),
    /// The same, and then back, and so on.
    Patrol(GroundPoint),
    /// Stand in ranks behind a line. They face to its left, so a line drawn to the east faces north.
    Line {
        /// One end of the front rank.
        from: GroundPoint,
        /// The other.
        to: GroundPoint,
        /// Whether they fight on the way.
        attack: bool,
    },
    /// Follow this character, and fight those who come near it.
    Escort(EntityId),
    /// Strike whatever is in reach, but move for nobody.
    Hold,
    /// Guard the place where they stand.
    Stop,
}

impl Order {
    /// Whether it goes on until another replaces it.
    pub fn is_endless(self) -> bool {
        matches!(
            self,
            Self::Follow | Self::Patrol(_) | Self::Escort(_) | Self::Hold
        )
    }

    /// Whether they fight on their way to a place.
    pub fn is_attack_move(self) -> bool {
        matches!(
            self,
            Self::AttackMove(_) | Self::Patrol(_) | Self::Line { attack: true, .. }
        )
    }
}

/// A place that holds one item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    /// In the bag, counted from 0.
    Bag(usize),
    /// On the hero.
    Worn(Gear),
    /// On any member of the party.
    WornBy(EntityId, Gear),
    /// In the stash, counted from 0. It can be reached only while the stash is open.
    Stash(usize),
}

/// A place in the skill bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Button {
    /// The left mouse button on a monster. With no skill, it is the ordinary attack.
    Left,
    /// One of the [`Button::KEYS`] keys, counted from 0.
    Key(usize),
    /// The right mouse button. With no skill, it repeats the last one.
    Right,
}

impl Button {
    /// How many keys the bar has.
    pub const KEYS: usize = 6;
}
