//! The words with which a formula reads the game.

use crate::content::data::{Referent, Tag};

/// One thing that a formula reads, such as `target.stacks(poison)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    /// Of whom.
    pub who: Who,
    /// What.
    pub measure: Measure,
    /// What is written in its brackets.
    pub of: Tag,
}

/// Whom a reading is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    /// The one who acts. It is written with nothing before it, or `self.`.
    Source,
    /// `target.`
    Target,
    /// `hero.`: whoever is being played.
    Hero,
    /// `master.`: whoever summoned the one who acts.
    Master,
}

macro_rules! measures {
    ($($measure:ident $word:literal $(($referent:ident))? $doc:literal)*) => {
        /// What a reading is of.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Measure {
            $(#[doc = $doc] $measure,)*
        }

        impl Measure {
            /// Each, with its word and what the id in its brackets names, if it has brackets.
            pub const ALL: &[(Self, &str, Option<Referent>)] =
                &[$((Self::$measure, $word, measures!(@ $($referent)?)),)*];
        }
    };
    (@ $referent:ident) => { Some(Referent::$referent) };
    (@) => { None };
}

measures! {
    Level "level" "Its level."
    Health "health" "Its health."
    HealthPercent "health_percent" "Its health, as a percentage of the full amount."
    Resource "resource" (Resource) "How much of a resource it has."
    Full "full" (Resource) "The full amount of a resource."
    Stat "stat" (Stat) "The value of a stat."
    StacksOf "stacks" (Status) "The stacks of a status on it."
    AmountOf "amount" (Status) "The amount of a status on it, in all its applications."
    SecondsOf "seconds" (Status) "The time that a status on it has left."
    Statuses "statuses" (Tag) "How many different statuses with an id or a tag it is under."
    Cooldown "cooldown" (Skill) "The seconds until a skill of its own is fully ready."
    RankOf "rank" (Talent) "Its rank in a talent."
    Points "points" (Attribute) "The points that it has spent on an attribute."
    Is "is" (Tag) "1 if it has a tag, or is of that kind or faction."
    Summons "summons" "Its living summoned creatures."
    Enemies "enemies" "Its enemies within 8 cells."
    Friends "friends" "Its friends within 8 cells."
    Moving "moving" "1 if it is walking."
    Behind "behind" "1 if the target has its back to the one who acts."
    Distance "distance" "The cells between the one who acts and the target."
    Amount "amount" "The damage or healing in question."
    Blow "blow" "One roll of the skill's damage or, with no skill, of an ordinary blow."
    Weapon "weapon" (Slot) "One roll of the damage of what it wears in a slot."
    Stacks "stacks" "How often the grant in question is held: stacks, ranks, points or an affix's roll."
    Rank "rank" "The rank of the skill in question."
    Charge "charge" "The percentage to which the skill was charged."
    Held "held" "The seconds for which the skill's key was held."
    Age "age" "The seconds for which the missile has flown, or the ground has lain."
    Index "index" "How many repeats, hits or pulses came before this one."
    Cost "cost" (Resource) "What the skill in question costs in a resource."
    Tally "tally" (Tally) "A number that the item in question remembers."
    Price "price" "What a merchant asks for the item in question."
    Affixes "affixes" "How many affixes the item in question has."
    Sockets "sockets" "How many sockets it has."
    Counter "counter" (Counter) "A counter's value."
    Timer "timer" (Timer) "The seconds left on a timer."
    Flag "flag" (Flag) "1 if a flag is set."
    Items "items" (Item) "How many of an item the party has."
    Alive "alive" (Name) "The living characters of a name or a kind in this map."
    Gold "gold" "The party's gold."
    Experience "experience" "The party's experience since its last level."
    InCombat "in_combat" "1 if the party is in a fight."
    Time "time" "The seconds played."
    Depth "depth" "The depth of the dungeon level that the party is in, or else 0."
}

impl Measure {
    /// Whether it reads the item in question.
    pub fn is_of_item(self) -> bool {
        matches!(
            self,
            Self::Tally | Self::Price | Self::Affixes | Self::Sockets
        )
    }
}

impl Reading {
    /// Whether it needs a target.
    pub fn is_of_target(self) -> bool {
        self.who == Who::Target || matches!(self.measure, Measure::Distance | Measure::Behind)
    }

    /// What the id in its brackets names.
    pub fn referent(self) -> Option<Referent> {
        Measure::ALL[self.measure as usize].2
    }
}
