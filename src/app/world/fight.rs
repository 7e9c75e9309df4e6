//! Keeping a fight readable: those in a press are drawn a little apart, and the hero, the target and
//! the danger stand out.

use super::{Emphasis, Figure, Part, WorldView};
use crate::game::{CharacterView, EntityId, Game, Side};
use crate::scene::{Role, Sprite, Style};
use crate::space::{Colour, GroundPoint, WorldPoint};

const CELL: f32 = GroundPoint::PER_CELL as f32;
/// The cells that figures are wider than their bodies, and the most that one is moved.
const ELBOW_ROOM: f32 = 1.1;
const MOST_ASIDE: f32 = 1.0;
/// The hero does not give way, and is given more room than others.
const HERO_SHARE: f32 = 3.0;
/// More than this many are a battle, which is left as it is.
const MOST_SPREAD: usize = 80;
/// A wind-up of this many ticks is long enough to step away from.
const HEAVY_WIND_UP: u32 = 42;
pub const HERO_RIM: Colour = Colour::rgb(70, 200, 255);
const DANGER_RIM: Colour = Colour::rgb(255, 160, 20);
/// Among this many enemies the hero is always drawn on top.
const PRESS: usize = 4;
/// A figure this many times the size of another is a giant beside it.
const GIANT: f32 = 1.25;
/// An overlap of two figures is sampled at every fourth column and row.
const STEP: usize = 4;
/// How much of the target shows through those in front.
const SHOW_THROUGH: f32 = 0.6;

/// The enemies near the view who are after someone, while the party is in a fight.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fight {
    pub foes: usize,
    pub has_elite: bool,
    pub has_boss: bool,
    /// An army's fights are told by health bars and orders.
    pub(super) is_army: bool,
}

impl Fight {
    /// Whether a hero's fight is on.
    pub fn is_on(self) -> bool {
        self.foes > 0 && !self.is_army
    }

    pub(super) fn count(&mut self, it: &CharacterView) {
        if it.side == Side::Monster && it.fighting && it.health > 0 && !it.kind.scenery {
            self.foes += 1;
            self.has_elite |= it.elite;
            self.has_boss |= it.kind.boss;
        }
    }
}

/// Whether a heavy blow of its is coming.
pub fn is_winding_up(character: &CharacterView) -> bool {
    (character.action).is_some_and(|it| it.wind_up >= HEAVY_WIND_UP && it.elapsed < it.wind_up)
}

pub(super) fn side_colour(side: Side) -> Colour {
    match side {
        Side::Hero => Colour::rgb(150, 200, 255),
        Side::Companion | Side::Soldier => Colour::rgb(120, 255, 120),
        Side::Villager => Colour::rgb(255, 230, 140),
        Side::Monster => Colour::rgb(255, 70, 50),
    }
}

/// One of the living who stands on the ground, and the width of its body in cells.
pub(super) struct Stander {
    pub id: EntityId,
    pub at: GroundPoint,
    pub width: f32,
}

impl Stander {
    /// How far it would step from another for each to be seen whole, in cells. One who stands behind
    /// another is best seen from beside, so the step is mostly sideways.
    fn step_from(&self, other: &Self) -> [f32; 2] {
        let apart = self.at - other.at;
        let (x, y) = (apart.x as f32 / CELL, apart.y as f32 / CELL);
        let room = (self.width + other.width) / 2.0 + ELBOW_ROOM;
        let overlap = room - x.hypot(y * 0.7);
        let side = if (apart.x, self.id) > (0, other.id) {
            1.0
        } else {
            -1.0
        };
        let (x, y) = (x + 0.4 * side, y * 0.5);
        [x, y].map(|it| it / x.hypot(y) * overlap.max(0.0) / 2.0)
    }
}

impl WorldView {
    /// Eases each one towards where it is drawn. The hero stays put, and nobody is drawn into a wall.
    pub(super) fn spread(&mut self, game: &Game, standers: &[Stander]) {
        let (hero, walls) = (game.hero().id, game.crowd().walls());
        let is_on = self.fight.is_on() && standers.len() <= MOST_SPREAD;
        for one in standers {
            let mut step = [0.0_f32; 2];
            if is_on && one.id != hero {
                for other in standers.iter().filter(|it| it.id != one.id) {
                    let (by, share) = (
                        one.step_from(other),
                        if other.id == hero { HERO_SHARE } else { 1.0 },
                    );
                    step = [0, 1].map(|axis| step[axis] + by[axis] * share);
                }
            }
            let fit = (MOST_ASIDE / step[0].hypot(step[1])).min(1.0) * CELL;
            let mut wanted = GroundPoint::new((step[0] * fit) as i32, (step[1] * fit) as i32);
            if wanted != GroundPoint::default() {
                wanted = walls
                    .sweep(one.at, one.at + wanted, GroundPoint::PER_CELL / 3)
                    .end
                    - one.at;
            }
            if let Some(motion) = self.motions.get_mut(&one.id) {
                motion.ease_aside(wanted);
            }
        }
    }

    /// The colour of a character's outline, if it has one.
    pub(super) fn rim_of(
        &self,
        character: &CharacterView,
        emphasis: Emphasis,
        target: Option<EntityId>,
    ) -> Option<Colour> {
        let is_pointed = emphasis.pointed.contains(&Some(character.id));
        let is_fighting = self.fight.is_on() && character.health > 0 && !character.hidden;
        match character.side {
            Side::Monster if is_fighting && is_winding_up(character) => Some(DANGER_RIM),
            Side::Monster if is_fighting && target == Some(character.id) => {
                Some(side_colour(Side::Monster))
            }
            Side::Hero if is_fighting => Some(HERO_RIM),
            side => is_pointed.then(|| side_colour(side)),
        }
    }

    /// An outlined picture cannot also be tinted, so the rim is a sprite just behind the body.
    pub(super) fn put_rim(&mut self, id: EntityId, body: Sprite, tint: Colour) {
        let step = WorldPoint::new(0.0, 1.0);
        self.put(
            Part::Rim(id),
            Sprite {
                foot: body.foot - step,
                place: body.place.moved(step),
                style: Style::OUTLINE | (body.style & Style::SMOOTH),
                tint,
                role: Role::Plain,
                selectable: None,
                ..body
            },
        );
    }

    /// Whether one in front hides a figure: in a fight anyone whose trunk does, and at any time a
    /// giant, with any limb.
    fn is_hidden(&self, own: &Figure) -> bool {
        let pictures = &self.scenery.scene.pictures;
        let bounds = own.quad.bounds(pictures);
        let figures = self.glances[0].figures.iter();
        figures.filter(|it| it.depth > own.depth).any(|it| {
            let shared = || bounds.intersection(it.quad.bounds(pictures)).pixels(STEP);
            let covers = |at| it.quad.shows_at(pictures, at) && own.quad.shows_at(pictures, at);
            (self.fight.is_on() && it.body.overlaps(own.body))
                || (it.reach > GIANT * own.reach && shared().any(covers))
        })
    }

    /// Draws the hero again over those in front and over their blows, and the target faintly so.
    pub(super) fn show_through(&mut self, id: EntityId) -> Option<()> {
        let is_hero = id == self.followed.0;
        let own = self.glances[0].figures.iter().find(|it| it.id == id)?;
        let is_in_a_press = is_hero && self.fight.is_on() && self.fight.foes >= PRESS;
        if !is_in_a_press && !self.is_hidden(own) {
            return None;
        }
        let parts = [Part::Rim(id), Part::Body(id), Part::Flash(id)];
        let shown = if is_hero { &parts[..] } else { &parts[1..2] };
        for (index, part) in shown.iter().enumerate() {
            let Some(sprite) = self.retained.named(&self.scenery.scene, *part) else {
                continue;
            };
            // It is nearer than any flier that could hide it, and the hero is nearest.
            let step = WorldPoint::new(0.0, if is_hero { 400.0 } else { 200.0 });
            self.put(
                Part::Ghost(id, index),
                Sprite {
                    foot: sprite.foot + step,
                    place: sprite.place.moved(step * -1.0),
                    layer: self.scenery.slots.air,
                    tint: sprite.tint.faded(if is_hero { 1.0 } else { SHOW_THROUGH }),
                    role: Role::Plain,
                    selectable: None,
                    ..sprite
                },
            );
        }
        Some(())
    }
}
