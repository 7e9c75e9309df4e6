//! Aiming with no pointer: the hero means whatever is near and ahead.

use super::Situation;
use super::actions::steering;
use super::pointing::Under;
use crate::app::input::Guide;
use crate::content::data::Skill;
use crate::game::{EntityId, FixtureView, Glimpse, LootView, Side};
use crate::space::GroundPoint;

const CELL: i32 = GroundPoint::PER_CELL;
/// The furthest that an enemy is aimed at, and that a thing is reached for.
const SIGHT: i32 = 18 * CELL;
const REACH: i32 = 6 * CELL;
/// How far the ground is aimed at with no tilt of the right stick, at the least, and at the most.
const THROW: [f32; 3] = [6.0, 2.0, 12.0];
/// The cosines of the angles within which the right stick finds an enemy, and one is ahead.
const AIMED: f32 = 0.9;
const AHEAD: f32 = 0.5;
/// A stick has this many steps to each side, so that a trembling hand sends the same command.
const STEPS: f32 = 6.0;

impl Situation<'_> {
    pub(super) fn is_aimed(&self) -> bool {
        self.held.guide == Guide::Aim
    }

    /// The way over the ground that looks, on the screen, as a stick is tilted.
    pub(super) fn tilt(&self, stick: usize) -> Option<GroundPoint> {
        let ([x, y], frame) = (self.held.sticks[stick], self.view.frame);
        let (x, y) = (x / frame.width, y / frame.height);
        let step = |part: f32| (part / x.hypot(y) * STEPS).round() as i32 * CELL;
        ((x, y) != (0.0, 0.0)).then(|| GroundPoint::new(step(x), step(y)))
    }

    pub(super) fn aim(&self) -> Option<GroundPoint> {
        self.tilt(1).filter(|_| self.is_aimed())
    }

    /// Where the hero aims, or else walks, or else looks.
    fn heading(&self) -> GroundPoint {
        self.aim().or_else(|| steering(*self)).unwrap_or_else(|| {
            let hero = self.game.character(self.game.hero().id);
            let step = hero.map(|it| it.facing.step()).unwrap_or_default();
            GroundPoint::new(step.x, step.y) * CELL
        })
    }

    pub(super) fn ground_ahead(&self) -> GroundPoint {
        let ([x, y], [usual, least, most]) = (self.held.sticks[1], THROW);
        let cells = (self.aim()).map_or(usual, |_| least + (most - least) * x.hypot(y));
        self.game.hero().position + self.heading().with_length((cells * CELL as f32) as i32)
    }

    /// The cosine of the angle between the heading and the way to a place.
    fn bearing(&self, at: GroundPoint) -> f32 {
        let [a, b] =
            [self.heading(), at - self.game.hero().position].map(|it| it.with_length(CELL));
        (a.x * b.x + a.y * b.y) as f32 / (CELL * CELL) as f32
    }

    pub(super) fn is_ahead(&self, id: EntityId) -> bool {
        (self.game.glimpse(id)).is_some_and(|it| self.bearing(it.position) > AHEAD)
    }

    /// How far a place is, where one behind the hero counts three times.
    fn remoteness(&self, at: GroundPoint) -> i32 {
        (at.distance(self.game.hero().position) as f32 * (2.0 - self.bearing(at))) as i32
    }

    /// The right stick picks an enemy that it nearly points at. Without it, any that is ahead or in
    /// the fight will do, and the hero keeps to the last one unless another is much nearer.
    fn foe_ahead(&self) -> Option<&Glimpse> {
        let (game, hero) = (self.game, self.game.hero());
        let is_meant = |it: &&Glimpse| match (self.aim(), self.bearing(it.position)) {
            (Some(_), bearing) => bearing > AIMED,
            (None, bearing) => {
                bearing > AHEAD || game.character(it.id).is_some_and(|it| it.fighting)
            }
        };
        let near = (self.view.in_view.iter())
            .filter(|it| it.position.is_within(hero.position, SIGHT) && self.is_foe(it.id));
        near.filter(is_meant)
            .filter(|it| game.in_sight(hero.position, it.position))
            .min_by_key(|it| match self.aim() {
                Some(_) => {
                    let miss = 1.0 - self.bearing(it.position);
                    (self.remoteness(it.position) as f32 * (1.0 + 40.0 * miss)) as i32
                }
                None => self.remoteness(it.position) / (1 + i32::from(hero.target == Some(it.id))),
            })
    }

    /// What the hero could talk to, pick up, open or leave by. In a fight, only a fixture ahead.
    pub(super) fn thing_ahead(&self) -> Option<(EntityId, GroundPoint)> {
        let (game, here) = (self.game, self.game.hero().position);
        let (is_near, is_calm) = (
            |at: GroundPoint| at.is_within(here, REACH),
            !game.in_combat(),
        );
        let is_wanted = |it: &LootView| {
            let passes = |item| {
                self.settings
                    .loot_filter
                    .passes(&game.campaign().data, item)
            };
            it.item.as_ref().is_none_or(passes)
        };
        let is_of_use = |it: &FixtureView| {
            it.usable && is_near(it.position) && (is_calm || self.bearing(it.position) > AHEAD)
        };
        let villagers = self
            .view
            .in_view
            .iter()
            .filter(|it| it.side == Side::Villager);
        let others = (villagers.map(|it| (it.id, it.position)))
            .chain((game.loot_where(is_near).filter(is_wanted)).map(|it| (it.id, it.position)))
            .chain(game.exits().map(|it| (it.id, it.position)))
            .chain(game.portal())
            .filter(|it| is_calm && is_near(it.1));
        let fixtures = game
            .fixtures()
            .filter(is_of_use)
            .map(|it| (it.id, it.position));
        fixtures
            .chain(others)
            .min_by_key(|it| self.remoteness(it.1))
    }

    /// What stands in for all that would be under a pointer.
    pub(super) fn ahead(&self) -> Under {
        let (foe, thing) = (self.foe_ahead(), self.thing_ahead());
        let is_nearer =
            |at| foe.is_none_or(|it| self.remoteness(at) < self.remoteness(it.position));
        let thing = thing.filter(|it| is_nearer(it.1) && self.aim().is_none());
        Under {
            ground: self.ground_ahead(),
            foe: foe.map(|it| it.id),
            thing: thing.map(|it| self.deed_on(it.0)),
            ..Under::default()
        }
    }

    /// Of the friends or the corpses that a skill is for, the worst hurt and then the nearest.
    pub(super) fn neediest(&self, skill: &Skill) -> Option<EntityId> {
        let here = self.game.hero().position;
        let near = (self.game.glimpses()).filter(|it| it.position.is_within(here, SIGHT));
        let share = |it: &Glimpse| u64::from(it.health) * 10 / u64::from(it.full_health.max(1));
        let wanted = near.filter(|it| self.game.is_for(skill, it.id));
        Some(
            wanted
                .min_by_key(|it| (share(it), self.remoteness(it.position)))?
                .id,
        )
    }
}
