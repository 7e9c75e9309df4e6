//! What stands, flies and lies in the current area.

use std::borrow::Cow;

use crate::content::data::{Character, KindId, Look, Shape};
use crate::game::campaign::Role;
use crate::game::state::{Actor, Doing, Find};
use crate::game::{EntityId, Game, ItemView, Side, Site};
use crate::space::{Cell, Colour, Facing, GroundPoint};

/// The hero, a companion, a villager or a monster, living or dead.
#[derive(Clone, Debug)]
pub struct CharacterView<'a> {
    /// It keeps this for as long as it exists.
    pub id: EntityId,
    /// The id of its kind.
    pub kind_id: &'a KindId,
    /// Its kind: look, portrait, blood, size, and whether it is a boss.
    pub kind: &'a Character,
    /// The name to show.
    pub name: Cow<'a, str>,
    /// Whose side it is on.
    pub side: Side,
    /// Its level.
    pub level: u32,
    /// Whether it leads its pack.
    pub elite: bool,
    /// Its kind's tint, or that of its trait or phase.
    pub tint: Colour,
    /// The middle of its body.
    pub position: GroundPoint,
    /// Which way it looks.
    pub facing: Facing,
    /// Whether it is walking.
    pub moving: bool,
    /// Its health now.
    pub health: u32,
    /// Its health when whole.
    pub full_health: u32,
    /// The swing, spell or flinch that it is in.
    pub action: Option<ActionView<'a>>,
    /// Whether a skill has slowed it.
    pub slowed: bool,
    /// Whether it is after an enemy.
    pub fighting: bool,
    /// If it is dead, for how many ticks.
    pub dead_for: Option<u32>,
    /// Whether it has something important to say.
    pub has_news: bool,
}

/// An animation that plays once, timed in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ActionView<'a> {
    /// The animation's name. A flinch is `hit`.
    pub animation: &'a str,
    /// The time since it began.
    pub elapsed: u32,
    /// When the blow lands. For a flinch, 0.
    pub wind_up: u32,
    /// When it ends.
    pub total: u32,
}

/// An arrow or a spell in flight.
#[derive(Clone, Copy, Debug)]
pub struct MissileView<'a> {
    /// It keeps this for as long as it flies.
    pub id: EntityId,
    /// How it is drawn.
    pub look: &'a Look,
    /// The ground under it.
    pub position: GroundPoint,
    /// Its movement in one tick.
    pub velocity: GroundPoint,
}

/// Ground that is about to be struck: a circle, or a fan of one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Telegraph {
    /// The circle's middle.
    pub centre: GroundPoint,
    /// Its radius, in the steps of a [`GroundPoint`].
    pub radius: i32,
    /// Where the fan points.
    pub direction: GroundPoint,
    /// The fan's width: 360 for the whole circle.
    pub degrees: u32,
    /// From 0 to 1, when it strikes.
    pub progress: f32,
    /// Whether it will hurt the party.
    pub hostile: bool,
}

/// Gold or an item on the ground.
#[derive(Clone, Debug)]
pub struct LootView<'a> {
    /// It keeps this for as long as it lies there.
    pub id: EntityId,
    /// Where it lies.
    pub position: GroundPoint,
    /// Where it was thrown from.
    pub origin: GroundPoint,
    /// The ticks since it was thrown.
    pub age: u32,
    /// The item. With none, it is gold.
    pub item: Option<ItemView<'a>>,
    /// The gold.
    pub gold: u32,
}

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

/// A map object that can be clicked.
#[derive(Clone, Copy, Debug)]
pub struct FixtureView<'a> {
    /// For commands. Another map may use the same one.
    pub id: EntityId,
    /// Its id in Tiled.
    pub object: u32,
    /// What it is.
    pub kind: FixtureKind,
    /// Its `label` property, which may be empty.
    pub label: &'a str,
    /// Its foot.
    pub position: GroundPoint,
    /// Whether it is open or broken.
    pub used: bool,
    /// Whether the hero would be refused.
    pub locked: bool,
}

/// A way out of the area.
#[derive(Clone, Copy, Debug)]
pub struct ExitView<'a> {
    /// Its id in Tiled.
    pub object: u32,
    /// Its `label` property, or else the title of the map that it leads to.
    pub label: &'a str,
    /// An open point inside it.
    pub position: GroundPoint,
}

impl Game {
    /// The map that the party is in.
    pub fn site(&self) -> &Site {
        &self.site
    }

    /// Everyone in the area, the hero first.
    pub fn characters(&self) -> impl Iterator<Item = CharacterView<'_>> {
        self.world.area.actors.iter().map(|it| self.view_of(it))
    }

    /// One character, if it is in the area.
    pub fn character(&self, id: EntityId) -> Option<CharacterView<'_>> {
        Some(self.view_of(self.actor(self.find(id)?)))
    }

    fn view_of<'a>(&'a self, actor: &'a Actor) -> CharacterView<'a> {
        let kind = &*actor.stats.kind;
        let elite = self.elite_of(actor);
        let phase_tint = actor.phases().iter().rev().find_map(|phase| phase.tint);
        CharacterView {
            id: actor.id,
            kind_id: &actor.kind,
            kind,
            name: match elite {
                Some(elite) => elite.name.replace("{}", &kind.name).into(),
                None => kind.name.as_str().into(),
            },
            side: actor.side,
            level: actor.level,
            elite: elite.is_some(),
            tint: (phase_tint.or(elite.and_then(|it| it.tint))).unwrap_or(kind.look.tint),
            position: actor.position,
            facing: actor.facing,
            moving: actor.moving,
            health: actor.health,
            full_health: actor.full_health,
            action: actor.action.as_ref().map(|action| ActionView {
                animation: (action.doing.skill())
                    .map_or("hit", |skill| &self.data().skills[skill].animation),
                elapsed: action.elapsed,
                wind_up: action.wind_up,
                total: action.total,
            }),
            slowed: actor.slow.is_some(),
            fighting: actor.mind.target().is_some(),
            dead_for: actor.died.map(|tick| self.ticks_since(tick)),
            has_news: actor.side != Side::Monster
                && self.opening_speech(kind).is_some_and(|(_, it)| it.news),
        }
    }

    /// Everything in flight.
    pub fn missiles(&self) -> impl Iterator<Item = MissileView<'_>> {
        self.world.area.missiles.iter().filter_map(|missile| {
            let Shape::Missile { look, .. } = &self.data().skills[&missile.blow.skill].shape else {
                return None;
            };
            Some(MissileView {
                id: missile.id,
                look,
                position: missile.position,
                velocity: missile.velocity,
            })
        })
    }

    /// All the ground that is about to be struck.
    pub fn telegraphs(&self) -> impl Iterator<Item = Telegraph> {
        let wind_ups = self.world.area.actors.iter().filter_map(|actor| {
            let action = actor.action.as_ref().filter(|it| it.elapsed < it.wind_up)?;
            let Doing::Skill { skill, at, .. } = &action.doing else {
                return None;
            };
            let skill = &self.data().skills[skill];
            let (radius, degrees) = match skill.shape {
                Shape::Arc { radius, degrees } if skill.telegraph => (radius, degrees),
                Shape::Nova { radius } if skill.telegraph => (radius, 360),
                _ => return None,
            };
            Some(Telegraph {
                centre: actor.position,
                radius: radius.steps(),
                direction: *at - actor.position,
                degrees,
                progress: action.elapsed as f32 / action.wind_up as f32,
                hostile: actor.side == Side::Monster,
            })
        });
        wind_ups.chain(self.world.area.blasts.iter().map(|blast| Telegraph {
            centre: blast.centre,
            radius: blast.radius,
            direction: GroundPoint::default(),
            degrees: 360,
            progress: blast.elapsed as f32 / blast.delay.max(1) as f32,
            hostile: blast.blow.hostile,
        }))
    }

    /// Everything on the ground.
    pub fn loot(&self) -> impl Iterator<Item = LootView<'_>> {
        self.world.area.loot.iter().map(|loot| {
            let (item, gold) = match &loot.find {
                Find::Item(piece) => (Some(self.describe(piece)), 0),
                Find::Gold(gold) => (None, *gold),
            };
            LootView {
                id: loot.id,
                position: loot.position,
                origin: loot.origin,
                age: self.ticks_since(loot.dropped),
                item,
                gold,
            }
        })
    }

    /// The area's doors, chests, barrels and props.
    pub fn fixtures(&self) -> impl Iterator<Item = FixtureView<'_>> {
        self.site.placements.iter().filter_map(|placement| {
            Some(FixtureView {
                id: EntityId::of_object(placement.object),
                object: placement.object,
                kind: placement.fixture()?,
                label: &placement.label,
                position: placement.at,
                used: self.world.area.opened.contains(&placement.object),
                locked: self.is_locked(placement),
            })
        })
    }

    /// The area's open exits.
    pub fn exits(&self) -> impl Iterator<Item = ExitView<'_>> {
        self.site.placements.iter().filter_map(|placement| {
            let Role::Exit(place) = &placement.role else {
                return None;
            };
            let label = match placement.label.as_str() {
                "" => &self.campaign.sites[&place.map].title,
                label => label,
            };
            let (object, position) = (placement.object, placement.at);
            (!self.is_locked(placement)).then_some(ExitView {
                object,
                label,
                position,
            })
        })
    }

    /// The portal back to where a town scroll was read, if it stands in this area. The manifest
    /// says how it looks.
    pub fn portal(&self) -> Option<(EntityId, GroundPoint)> {
        let portal = self.world.portal.as_ref()?;
        let leads_somewhere = self.campaign.sites.contains_key(&portal.to_map);
        (self.world.map == self.campaign.town().map && leads_somewhere)
            .then_some((portal.id, portal.position))
    }

    /// Whether the hero has been near a cell of this area.
    pub fn is_explored(&self, cell: Cell) -> bool {
        self.world.area.explored.contains(cell)
    }
}
