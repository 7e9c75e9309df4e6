//! What the view remembers of the characters near it, from tick to tick.

use super::WorldView;
use super::blows::{Blow, Hold, Jolt};
use super::fight::{Fight, Stander};
use crate::game::{CharacterView, EntityId, Game, Side};
use crate::space::{GroundPoint, WorldPoint, WorldRect};

/// A longer move in one tick is a jump, and is not smoothed.
const LONGEST_STEP: i32 = 2 * GroundPoint::PER_CELL;
/// The opacity of one who is hidden but no enemy, and how much opacity changes in a tick.
const FAINT: f32 = 0.45;
const FADE_STEP: f32 = 0.08;
/// Nobody whose foot is further than this from the view, in world pixels, can be seen in it.
const MARGIN: f32 = 600.0;

/// What the view remembers of one character.
#[derive(Clone, Copy)]
pub struct Motion {
    before: GroundPoint,
    now: GroundPoint,
    /// The cells walked since it last stood, which keep its feet from sliding.
    pub walked: f32,
    pub blow: Option<Blow>,
    pub jolt: Option<Jolt>,
    pub hold: Option<Hold>,
    /// How far from where it stands it is drawn, to be seen in a press.
    aside: GroundPoint,
    /// The box round its trunk and head, from its foot. It is empty until it has been drawn.
    pub body: WorldRect,
    /// How far from its foot it, its shadow and its light reach.
    pub reach: f32,
    seen_at: u32,
    /// Less than 1 while it is hidden.
    pub opacity: f32,
    /// It is dead, and no companion who will get up again.
    pub is_corpse: bool,
}

impl Motion {
    pub fn of(character: &CharacterView, tick: u32) -> Self {
        let at = character.position;
        Self {
            before: at,
            now: at,
            walked: 0.0,
            blow: None,
            jolt: None,
            hold: None,
            aside: GroundPoint::default(),
            body: WorldRect::default(),
            reach: MARGIN,
            seen_at: tick,
            opacity: opacity_of(character),
            is_corpse: is_corpse(character),
        }
    }

    fn follow(&mut self, character: &CharacterView, tick: u32) {
        let at = character.position;
        if self.now.distance(at) > LONGEST_STEP {
            self.now = at;
        }
        (self.before, self.now) = (self.now, at);
        self.opacity =
            opacity_of(character).clamp(self.opacity - FADE_STEP, self.opacity + FADE_STEP);
        self.is_corpse = is_corpse(character);
        self.walked = match character.moving {
            true => self.walked + self.last_step(),
            false => 0.0,
        };
        self.seen_at = tick;
    }

    pub fn aside(&self) -> GroundPoint {
        self.aside
    }

    pub fn ease_aside(&mut self, wanted: GroundPoint) {
        let GroundPoint { x, y } = self.aside - wanted;
        self.aside = wanted + GroundPoint::new(x * 9 / 10, y * 9 / 10);
    }

    pub fn last_step(&self) -> f32 {
        self.before.distance(self.now) as f32 / GroundPoint::PER_CELL as f32
    }
}

fn opacity_of(character: &CharacterView) -> f32 {
    match (character.hidden && character.health > 0, character.side) {
        (false, _) => 1.0,
        (true, Side::Monster) => 0.0,
        (true, _) => FAINT,
    }
}

fn is_corpse(character: &CharacterView) -> bool {
    character.dead_for.is_some() && character.side != Side::Companion
}

impl WorldView {
    /// Whether a place could have someone on it who shows in the view. For all others this test is
    /// the only work.
    pub(super) fn nearness(&self) -> impl Fn(GroundPoint) -> bool + use<> {
        let WorldRect { min, max } = self.camera.view().grown(MARGIN);
        let [min, max] = [min, max].map(|it| self.frame.to_ground(it));
        move |at| (min.x..=max.x).contains(&at.x) && (min.y..=max.y).contains(&at.y)
    }

    pub(super) fn follow_characters(&mut self, game: &Game) {
        let (is_near, tick, hero) = (self.nearness(), self.tick, game.hero().id);
        let near = (game.glimpses()).filter(|it| is_near(it.position) || it.id == hero);
        let (is_army, in_combat) = (game.campaign().manifest.rules.army, game.in_combat());
        let mut standers = Vec::new();
        self.fight = Fight {
            is_army,
            ..Fight::default()
        };
        for character in near.filter_map(|it| game.character(it.id)) {
            if in_combat {
                self.fight.count(&character);
            }
            if !is_army
                && character.health > 0
                && character.kind.look.lift == 0.0
                && !character.hidden
            {
                standers.push(Stander {
                    id: character.id,
                    at: character.position,
                    width: character.kind.size as f32,
                });
            }
            let motion = self.motions.entry(character.id);
            (motion.or_insert_with(|| Motion::of(&character, tick))).follow(&character, tick);
        }
        self.motions.retain(|_, motion| motion.seen_at == tick);
        self.spread(game, &standers);
    }

    /// Where a character's foot is drawn in this frame.
    pub(super) fn foot_of(&self, id: EntityId, position: GroundPoint) -> WorldPoint {
        let motion = self.motions.get(&id);
        motion.map_or_else(|| self.frame.to_world(position).round(), |it| self.foot(it))
    }

    pub(super) fn foot(&self, motion: &Motion) -> WorldPoint {
        let [before, now] =
            [motion.before, motion.now].map(|it| self.frame.to_world(it + motion.aside));
        match before == now {
            true => now.round(),
            false => self.snapped(before.lerp(now, self.between)),
        }
    }

    pub(super) fn is_corpse(&self, id: EntityId) -> bool {
        self.motions.get(&id).is_some_and(|it| it.is_corpse)
    }

    /// The box round a character's trunk and head, unless it cannot be seen.
    pub fn body_of(&self, id: EntityId) -> Option<WorldRect> {
        let motion = self.motions.get(&id).filter(|it| it.opacity > 0.0)?;
        Some(motion.body.moved(self.foot(motion)))
    }

    /// The point just above its head.
    pub fn top_of(&self, id: EntityId) -> Option<WorldPoint> {
        let body = self.body_of(id)?;
        Some(WorldPoint::new(
            body.centre().x,
            body.min.y - 4.0 * self.sizing.scale.min(1.0),
        ))
    }
}
