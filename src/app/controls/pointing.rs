//! What a click would do. The cursor, the highlight and the click itself all use this one answer.

use super::Situation;
use crate::app::cursor::Shape;
use crate::app::keys::Verb;
use crate::app::widget::Widget;
use crate::game::{EntityId, Order, Side};
use crate::space::GroundPoint;

/// A click this many pixels from a sprite, in a window of 720 lines, still picks it.
pub(super) const SLOP: f32 = 7.0;
/// In a fight, a click on something else this near to an enemy was meant for the enemy.
const MELEE_MARGIN: f32 = 30.0;
/// A click on a companion this near to loot was meant for the loot.
const LOOT_MARGIN: i32 = 6 * GroundPoint::PER_CELL;

/// All that the pointer may be meant for.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Under {
    pub ground: GroundPoint,
    /// The front-most enemy with a pixel there, whoever and whatever hides it.
    pub foe: Option<EntityId>,
    /// One that was narrowly missed, or was there a moment ago.
    pub near_foe: Option<EntityId>,
    /// One that stands close by.
    pub foe_beside: Option<EntityId>,
    /// What the hero could talk to, pick up, open or leave by. A label comes before what it covers.
    pub thing: Option<Deed>,
    /// One of the player's own, and whether that is the hero, a companion or a soldier.
    pub friend: Option<(EntityId, Side)>,
    /// That one stands among loot.
    pub is_by_loot: bool,
}

/// What else decides the meaning of a click.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mood<'a> {
    pub is_army: bool,
    pub is_fighting: bool,
    /// The player has only just clicked an enemy or a thing, and may be clicking on.
    pub is_busy: bool,
    /// There is no pointer.
    pub is_aimed: bool,
    pub shift: bool,
    pub control: bool,
    /// The order that waits for its place or its target.
    pub armed: Option<Verb>,
    pub selection: &'a [EntityId],
    /// Nobody is selected but, perhaps, the hero.
    pub is_hero_alone: bool,
}

/// What one button would do.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Deed {
    #[default]
    Nothing,
    Walk,
    Attack(EntityId),
    /// Attacks towards the pointer, without moving.
    Strike,
    /// Uses the right button's skill, on an enemy if there is one.
    Cast(Option<EntityId>),
    Talk(EntityId),
    Use(EntityId),
    /// Selects a companion, with a click that may have been meant for the ground.
    Choose(EntityId),
    /// Selects one if there is one, or begins a box.
    Select(Option<EntityId>),
    Order(Order),
    /// Puts the armed order away.
    Cancel,
}

impl Deed {
    pub fn subject(self) -> Option<EntityId> {
        match self {
            Self::Attack(id) | Self::Talk(id) | Self::Use(id) | Self::Choose(id) => Some(id),
            Self::Order(Order::Attack(id) | Order::Escort(id)) => Some(id),
            Self::Cast(id) | Self::Select(id) => id,
            _ => None,
        }
    }
}

/// What each button would do.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pointing {
    pub left: Deed,
    pub right: Deed,
}

impl Pointing {
    pub(super) fn shape(self, mood: Mood) -> Shape {
        match (self.left, self.right, mood.armed) {
            (Deed::Order(order), ..) => Shape::Order(Verb::of(order)),
            (.., Some(verb)) => Shape::Order(verb),
            (Deed::Attack(_) | Deed::Strike, ..) | (_, Deed::Order(Order::Attack(_)), _) => {
                Shape::Attack
            }
            (Deed::Talk(_), ..) | (_, Deed::Talk(_), _) => Shape::Talk,
            (Deed::Use(_), ..) | (_, Deed::Use(_), _) => Shape::Use,
            // To send an army is what the right button always does, and needs no sign.
            (_, Deed::Order(Order::Move(_)), _) if mood.is_army => Shape::Arrow,
            (_, Deed::Order(order), _) => Shape::Order(Verb::of(order)),
            _ => Shape::Arrow,
        }
    }
}

/// Ranks what is under the pointer by what the player is likely to mean.
pub(super) fn rank(under: Under, mood: Mood) -> Pointing {
    let foe = under.foe(mood);
    let left = match (mood.armed, under.friend) {
        (Some(verb), _) => armed(verb, under).map_or(Deed::Nothing, Deed::Order),
        (_, friend) if mood.is_army => Deed::Select(friend.map(|it| it.0)),
        (_, friend) if mood.control => {
            Deed::Select(friend.filter(|it| it.1 != Side::Hero).map(|it| it.0))
        }
        (_, friend) => {
            // In a fight or among loot a friend is in the way, never the aim.
            let is_in_the_way = mood.is_fighting || mood.is_busy || under.is_by_loot;
            let friend = friend.filter(|it| it.1 != Side::Hero && !is_in_the_way);
            match (foe, under.thing, friend) {
                (None, None, Some((id, _))) => Deed::Choose(id),
                (_, Some(thing), _) if mood.is_aimed => thing,
                _ if mood.shift => Deed::Strike,
                (Some(id), ..) => Deed::Attack(id),
                (None, None, _) if mood.is_aimed => Deed::Strike,
                (None, thing, _) => thing.unwrap_or(Deed::Walk),
            }
        }
    };
    let leader = (under.friend).filter(|(id, side)| {
        side.is_party() && mood.selection.binary_search(id).is_err() && !mood.is_fighting
    });
    let right = match (foe, under.thing) {
        _ if mood.armed.is_some() => Deed::Cancel,
        (None, Some(thing)) if mood.is_army && mood.is_hero_alone => thing,
        _ if mood.selection.is_empty() && mood.is_army => Deed::Nothing,
        _ if mood.selection.is_empty() => Deed::Cast(foe),
        _ if mood.control => Deed::Order(Order::AttackMove(under.ground)),
        (Some(id), _) => Deed::Order(Order::Attack(id)),
        (None, _) => Deed::Order(leader.map_or(Order::Move(under.ground), following)),
    };
    Pointing { left, right }
}

impl Under {
    /// The enemy that is meant, if any. It comes before everything else, and a near miss counts.
    pub fn foe(self, mood: Mood) -> Option<EntityId> {
        let is_in_the_way = self.thing.is_some() || self.friend.is_some();
        let beside =
            (self.foe_beside).filter(|_| mood.is_fighting && is_in_the_way && !mood.is_army);
        self.foe.or(self.near_foe).or(beside)
    }
}

pub(super) fn armed(verb: Verb, under: Under) -> Option<Order> {
    Some(match verb {
        Verb::Move => Order::Move(under.ground),
        Verb::AttackMove => (under.foe).map_or(Order::AttackMove(under.ground), Order::Attack),
        Verb::Patrol => Order::Patrol(under.ground),
        Verb::Focus => Order::Attack(under.foe.or(under.near_foe).or(under.foe_beside)?),
        Verb::Follow => under.friend.map_or(Order::Follow, following),
        Verb::Hold => Order::Hold,
        Verb::Stop => Order::Stop,
    })
}

fn following((id, side): (EntityId, Side)) -> Order {
    match side {
        Side::Hero => Order::Follow,
        _ => Order::Escort(id),
    }
}

impl Situation<'_> {
    /// What the pointer is on, unless that is a part of the interface other than a map.
    pub(super) fn under(&self) -> Option<Under> {
        if self.is_aimed() {
            return Some(self.ahead());
        }
        let (at, view, ground) = (self.held.pointer?, self.view, self.goal());
        let mut label = match self.widget() {
            None => None,
            Some(Widget::Label(loot)) => Some(loot),
            Some(Widget::Minimap | Widget::FullMap) => {
                return Some(Under {
                    ground,
                    ..Under::default()
                });
            }
            Some(_) => return None,
        };
        let is_foe = |id| self.is_foe(id);
        let is_thing = |id| self.side_of(id).is_none_or(|it| it == Side::Villager);
        let is_friend = |id| {
            let Some(it) = self.game.character(id).filter(|it| it.side.is_ours()) else {
                return false;
            };
            // A hero's summoned friends may be dozens, and would take every click on the ground.
            self.is_army() || self.held.control() || !it.summoned
        };
        let mut friend = view.pick(at, 0.0, is_friend);
        let slop = if friend.is_some() { 0.0 } else { SLOP };
        // An exit comes last, by its name or its picture, since a door may stand before it.
        let exit = label.take_if(|id| self.game.exits().any(|it| it.id == *id));
        let exit = || exit.or_else(|| view.pick_exit(self.game, at));
        let thing = (label.or_else(|| view.pick(at, slop, is_thing))).or_else(exit);
        if self.is_army() || self.held.control() {
            friend = friend.or_else(|| view.pick_near(at, 0.0, is_friend));
        }
        let foe = view.pick(at, 0.0, is_foe);
        let near = |margin| foe.or_else(|| view.pick_near(at, margin, is_foe));
        let is_by_loot = friend
            .and_then(|id| self.game.glimpse(id))
            .is_some_and(|it| {
                let mut loot = self
                    .game
                    .loot_where(|at| at.is_within(it.position, LOOT_MARGIN));
                loot.next().is_some()
            });
        Some(Under {
            ground,
            is_by_loot,
            foe,
            near_foe: near(0.0).or_else(|| view.pick(at, SLOP, is_foe)),
            foe_beside: near(MELEE_MARGIN),
            thing: thing.map(|id| self.deed_on(id)),
            friend: friend.and_then(|id| Some((id, self.side_of(id)?))),
        })
    }

    /// What the hero does with a villager or a thing.
    pub(super) fn deed_on(&self, id: EntityId) -> Deed {
        self.side_of(id).map_or(Deed::Use(id), |_| Deed::Talk(id))
    }

    /// The mood of a player who has nobody selected.
    pub(super) fn mood(&self) -> Mood<'static> {
        Mood {
            is_army: self.is_army(),
            is_fighting: self.game.in_combat(),
            is_aimed: self.is_aimed(),
            shift: self.held.shift(),
            control: self.held.control(),
            ..Mood::default()
        }
    }

    /// The enemy that the pointer is meant for.
    pub(super) fn foe(&self) -> Option<EntityId> {
        self.under()?.foe(self.mood())
    }
}
