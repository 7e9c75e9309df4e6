//! What flies, lies and stands in the current area, characters aside.

use crate::content::data::{Cells, Look, Shape, Skill, Stat};
use crate::game::campaign::{PARTY, Role};
use crate::game::rules::combat::casting::scope_of;
use crate::game::rules::combat::delivery::lane;
use crate::game::rules::world::fixtures::is_locked;
use crate::game::state::{Cause, Doing, Find};
use crate::game::{EntityId, FixtureKind, Game, ItemView, Site};
use crate::space::{Cell, GroundPoint};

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

/// Ground that is about to be struck: a circle, a fan of one, or a lane from its middle to its edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Telegraph {
    /// The circle's middle.
    pub centre: GroundPoint,
    /// Its radius, in the steps of a [`GroundPoint`].
    pub radius: i32,
    /// Where the fan points.
    pub direction: GroundPoint,
    /// The fan's width: 360 for the whole circle, and 0 for a lane.
    pub degrees: u32,
    /// How far a lane reaches to each side of its line and past its ends. Anything else has 0.
    pub half_width: i32,
    /// From 0 to 1, when it strikes.
    pub progress: f32,
    /// The ticks until then.
    pub left: u32,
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
    /// Whether it is open or broken or, of a prop, has done what it does only once.
    pub used: bool,
    /// Whether it can be clicked: it is not used, or it is a door that can be shut again.
    pub usable: bool,
    /// Whether the hero would be refused.
    pub locked: bool,
}

/// A way out of the area.
#[derive(Clone, Copy, Debug)]
pub struct ExitView<'a> {
    /// What [`Command::Interact`](crate::game::Command::Interact) takes it by.
    pub id: EntityId,
    /// Its id in Tiled.
    pub object: u32,
    /// Its `label` property, or else the title of the map that it leads to.
    pub label: &'a str,
    /// An open point inside it.
    pub position: GroundPoint,
    /// All the cells that it covers, solid ones too.
    pub cells: &'a [Cell],
}

/// A lasting area, or a trap.
#[derive(Clone, Copy, Debug)]
pub struct PatchView<'a> {
    /// It keeps this for as long as it lies.
    pub id: EntityId,
    /// Whose shape says how it looks.
    pub skill: &'a Skill,
    /// The circle's middle.
    pub centre: GroundPoint,
    /// Its radius, in the steps of a [`GroundPoint`].
    pub radius: i32,
    /// The ticks that it has lain.
    pub age: u32,
    /// The ticks that it has left.
    pub left: u32,
    /// Whether an enemy of the party laid it.
    pub hostile: bool,
}

impl Game {
    /// The map that the party is in.
    pub fn site(&self) -> &Site {
        &self.sim.site
    }

    fn skill_of(&self, cause: &Cause) -> Option<&Skill> {
        Some(self.sim.data().skills.get(&cause.skill?.0)?)
    }

    fn hurts_party(&self, cause: &Cause) -> bool {
        self.sim.enemies_of(cause.team) >> PARTY & 1 != 0
    }

    /// Whether no wall lies between two points. Water and chasms hide nothing.
    pub fn in_sight(&self, from: GroundPoint, to: GroundPoint) -> bool {
        self.sim.in_sight(from, to)
    }

    /// Everything in flight.
    pub fn missiles(&self) -> impl Iterator<Item = MissileView<'_>> {
        self.sim.world.area.missiles.iter().filter_map(|missile| {
            Some(MissileView {
                id: missile.id,
                look: self.skill_of(&missile.cause)?.shape.look()?,
                position: missile.position,
                velocity: missile.velocity,
            })
        })
    }

    /// All the ground that is about to be struck.
    pub fn telegraphs(&self) -> impl Iterator<Item = Telegraph> {
        let sim = &self.sim;
        let wind_ups = sim.actors().iter().enumerate().filter_map(|(who, actor)| {
            let action = actor.action.filter(|it| it.elapsed < it.wind_up)?;
            let Doing::Skill { skill, at, .. } = action.doing else {
                return None;
            };
            let known = actor
                .stats
                .moves()
                .find(|it| it.skill.id == skill && it.skill.telegraph)?;
            let reach = |it: Cells| scope_of(sim, who, known).length(Stat::Radius, it.steps());
            let (radius, degrees, half_width) = match known.skill.shape {
                Shape::Arc { radius, degrees } => (reach(radius), degrees, 0),
                Shape::Nova { radius } => (reach(radius), 360, 0),
                _ => {
                    let (end, half_width) = lane(sim, who, known, at)?;
                    (end.distance(actor.position), 0, half_width)
                }
            };
            Some(Telegraph {
                centre: actor.position,
                radius,
                direction: at - actor.position,
                degrees,
                half_width,
                progress: action.elapsed as f32 / action.wind_up as f32,
                left: action.wind_up - action.elapsed,
                hostile: sim.is_hostile(actor),
            })
        });
        let is_blast = |cause: &Cause| {
            self.skill_of(cause)
                .is_some_and(|it| matches!(it.shape, Shape::Blast { .. }))
        };
        let blasts = sim
            .world
            .area
            .patches
            .iter()
            .filter(move |it| is_blast(&it.cause));
        wind_ups.chain(blasts.map(|blast| Telegraph {
            centre: blast.cause.at,
            radius: blast.radius,
            direction: GroundPoint::default(),
            degrees: 360,
            half_width: 0,
            progress: blast.age as f32 / blast.life.saturating_sub(1).max(1) as f32,
            left: blast.life.saturating_sub(blast.age),
            hostile: self.hurts_party(&blast.cause),
        }))
    }

    /// The lasting areas and the traps.
    pub fn patches(&self) -> impl Iterator<Item = PatchView<'_>> {
        self.sim.world.area.patches.iter().filter_map(|patch| {
            Some(PatchView {
                id: patch.id,
                skill: self
                    .skill_of(&patch.cause)
                    .filter(|it| matches!(it.shape, Shape::Ground { .. }))?,
                centre: patch.cause.at,
                radius: patch.radius,
                age: patch.age,
                left: patch.life.saturating_sub(patch.age),
                hostile: self.hurts_party(&patch.cause),
            })
        })
    }

    /// Everything on the ground.
    pub fn loot(&self) -> impl Iterator<Item = LootView<'_>> {
        self.loot_where(|_| true)
    }

    /// What lies at the places that pass a test. The rest takes no working out.
    pub fn loot_where(
        &self,
        is_wanted: impl Fn(GroundPoint) -> bool,
    ) -> impl Iterator<Item = LootView<'_>> {
        let all = self.sim.world.area.loot.iter();
        all.filter(move |it| is_wanted(it.position)).map(|loot| {
            let (item, gold) = match &loot.find {
                Find::Item(piece) => (Some(self.describe(piece)), 0),
                Find::Gold(gold) => (None, *gold),
            };
            LootView {
                id: loot.id,
                position: loot.position,
                origin: loot.origin,
                age: self.sim.ticks_since(loot.dropped),
                item,
                gold,
            }
        })
    }

    /// The area's doors, chests, barrels and props.
    pub fn fixtures(&self) -> impl Iterator<Item = FixtureView<'_>> {
        self.sim.site.placements.iter().filter_map(|placement| {
            let is_spent = placement.role == Role::Prop
                && placement.actions.len() > placement.repeated.len()
                && self.sim.world.area.fired.contains(&placement.object);
            Some(FixtureView {
                id: EntityId::of_object(placement.object),
                object: placement.object,
                kind: placement.fixture()?,
                label: &placement.label,
                position: placement.at,
                used: is_spent || self.sim.world.area.is_open(placement),
                usable: placement.can_be_shut || !self.sim.world.area.is_open(placement),
                locked: is_locked(&self.sim, placement),
            })
        })
    }

    /// The area's open exits.
    pub fn exits(&self) -> impl Iterator<Item = ExitView<'_>> {
        self.sim.site.placements.iter().filter_map(|placement| {
            let Role::Exit(place) = &placement.role else {
                return None;
            };
            let label = match placement.label.as_str() {
                "" => self.title_of(place.map).unwrap_or_default(),
                label => label,
            };
            let (object, position) = (placement.object, placement.at);
            (!is_locked(&self.sim, placement)).then_some(ExitView {
                id: EntityId::of_object(object),
                object,
                label,
                position,
                cells: &placement.cells,
            })
        })
    }

    /// The portal back to where a town scroll was read, if it stands in this area. The manifest
    /// says how it looks.
    pub fn portal(&self) -> Option<(EntityId, GroundPoint)> {
        self.sim.portal()
    }
}
