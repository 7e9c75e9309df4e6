//! Getting out of marked ground, and away from those who would close in.

use super::area::Area;
use super::fighting::{Monsters, NEARBY, SIEGE};
use super::kit::{Kit, RANGED, gap, is_spent, moves_user};
use super::skills::busy_for;
use super::walking::{self, Hazard};
use super::{Bot, CELL, SECOND, Style};
use crate::content::data::{Moment, Shape, Stat};
use crate::game::{About, Aim, CharacterView, Command, Game, SkillView};
use crate::space::{Facing, GroundPoint};

/// The furthest, in cells, that it walks to get out of a mark.
const FURTHEST: i32 = 12;
/// One who fights from afar gives way to an enemy who is this near to having it in reach, by
/// so much.
const TOO_NEAR: i32 = CELL * 5 / 2;
const RETREAT: i32 = 5 * CELL;
/// It walks away for so long at most, and begins to no more often than this.
const RETREAT_TICKS: u64 = SECOND * 5 / 4;
const STAND_TICKS: u64 = 2 * SECOND;
/// The percentage of a resource below which it uses a dash for what that sets off.
const WINDED: u64 = 25;

/// Sixteen ways.
fn ways() -> impl Iterator<Item = GroundPoint> + Clone {
    let ways = Facing::ALL.into_iter();
    let steps = ways.flat_map(|it| [it.step(), it.step() + it.turned(1).step()]);
    steps.map(|it| GroundPoint::new(it.x, it.y))
}

/// The cheapest of the points at some distances that the hero can get to in a straight line. A
/// point with no cost will not do.
fn best_point(
    game: &Game,
    lengths: impl Iterator<Item = i32>,
    passes_enemies: bool,
    cost: &dyn Fn(GroundPoint) -> Option<i32>,
) -> Option<GroundPoint> {
    let hero = game.hero().position;
    let points = lengths.flat_map(|length| ways().map(move |it| hero + it.with_length(length)));
    let mut points: Vec<_> = points.filter_map(|it| Some((cost(it)?, it))).collect();
    points.sort_by_key(|it| it.0);
    points.into_iter().map(|it| it.1).find(|point| {
        let crowd = game.hero_crowd();
        let shot = crowd.shoot(hero, *point, CELL / 4, |it| {
            !passes_enemies && it.body().team != 0
        });
        shot.hit.is_none() && !walking::passes_exit(game, *point)
    })
}

/// How far a character walks in a tick.
fn pace(game: &Game, it: &CharacterView) -> i32 {
    let share = game.adjusted(it.id, Stat::MoveSpeed, 100.0, About::NOTHING);
    (f64::from(it.kind.speed.steps_per_tick()) * share / 100.0) as i32
}

impl Bot {
    /// Whether it minds its step. Where nowhere is ever safe, it stands and fights.
    fn is_wary(&self, game: &Game) -> bool {
        self.style == Style::Careful && game.ticks() <= self.memory.progress_at + SIEGE
    }

    /// The marked and hostile ground nearby that it keeps out of.
    pub(super) fn hazards(&self, game: &Game) -> Vec<Hazard> {
        if !self.is_wary(game) {
            return Vec::new();
        }
        let marks = game.telegraphs().filter(|it| it.hostile).map(|it| {
            let area = Area::fan(it.centre, it.centre + it.direction, it.radius, it.degrees);
            (area.grown(it.half_width), Some(it.left))
        });
        let patches = game.patches().filter(|it| it.hostile);
        let patches = patches.map(|it| (Area::circle(it.centre, it.radius), None));
        let hero = game.hero().position;
        (marks.chain(patches))
            .filter(|(it, _)| it.centre.is_within(hero, it.radius + NEARBY))
            .map(|(it, strikes_in)| Hazard {
                area: it.grown(CELL),
                strikes_in,
            })
            .collect()
    }

    /// Walks out of a hazard or, if there is no time or no way, dashes out.
    pub(super) fn dodge(&mut self, game: &Game, monsters: &Monsters) -> Option<Command> {
        let (hero, hazards) = (game.hero().position, self.hazards(game));
        // A wall is shelter from a blow, but a thin one may not be from the next.
        let reaches = |it: &Hazard, point, spare| {
            it.area.grown(spare).covers(point)
                && (it.strikes_in.is_none() || game.in_sight(it.area.centre, point))
        };
        let over = hazards.iter().filter(|it| reaches(it, hero, 0));
        let time = over.map(|it| it.strikes_in.unwrap_or(u32::MAX)).min()?;
        let kit = Kit::of(game);
        let foe = monsters.roused().next().filter(|_| !kit.is_ranged());
        let cost = |point: GroundPoint| {
            let is_safe = !hazards.iter().any(|it| reaches(it, point, CELL / 2));
            let way_back = foe.map_or(0, |it| it.position.distance(point) / 3);
            is_safe.then(|| point.distance(hero) + way_back)
        };
        let refuge = best_point(game, (1..=FURTHEST).map(|it| it * CELL), false, &cost);
        let pace = pace(game, &game.character(game.hero().id)?).max(1);
        let is_late = refuge.is_none_or(|it| {
            busy_for(game) + ((it.distance(hero) - CELL).max(0) / pace) as u32 > time
        });
        let leap = is_late.then(|| self.leap(game, &kit, &|_| true, &cost));
        leap.flatten().or(refuge.map(Command::Walk))
    }

    /// One who fights from afar dashes away from those who close in, and now and then gives
    /// ground to those whom it can outrun.
    pub(super) fn keep_away(
        &mut self,
        game: &Game,
        kit: &Kit,
        monsters: &Monsters,
    ) -> Option<Command> {
        if !self.is_wary(game) || !kit.is_ranged() {
            return None;
        }
        let (hero, hazards) = (game.character(game.hero().id)?, self.hazards(game));
        if let Some((began, point)) = self.retreat
            && game.ticks() < began + RETREAT_TICKS
            && !point.is_within(hero.position, CELL)
            && !walking::covers(&hazards, point)
        {
            return Some(Command::Walk(point));
        }
        let is_closing = |it: &&CharacterView| {
            let way = Facing::along(hero.position - it.position);
            gap(game, it) < RANGED + TOO_NEAR
                && (-1..=1).any(|turn| way == Some(it.facing.turned(turn)))
                && it.health > game.hero().damage.most
                && pace(game, it) > 0
                && (game.attack_of(it.id))
                    .is_some_and(|own| own.range < RANGED && gap(game, it) < own.range + TOO_NEAR)
        };
        let threats: Vec<_> = monsters.roused().filter(is_closing).collect();
        let began_at = self.fight.map_or(hero.position, |it| it.1);
        let reach = kit.attack_reach().unwrap_or(RANGED);
        // It keeps to where the fight began, or it would wake others and draw these past their leash.
        let cost = |point: GroundPoint| {
            let room = monsters
                .0
                .iter()
                .map(|it| it.position.distance(point))
                .min()?;
            (room > RETREAT && !walking::covers(&hazards, point))
                .then(|| point.distance(began_at) / 3 - room.min(reach * 2 / 3))
        };
        if threats.is_empty() {
            let procs = || game.grants_of(hero.id).into_iter().flat_map(|it| &it.procs);
            let sets_off = |view: &SkillView| {
                procs().any(|it| it.on == Moment::Cast && it.skill == Some(view.skill.id))
            };
            return is_spent(game, WINDED).then(|| self.leap(game, kit, &sets_off, &cost))?;
        }
        self.leap(game, kit, &|_| true, &cost).or_else(|| {
            let own = pace(game, &hero);
            let is_faster = threats.iter().all(|it| pace(game, it) * 5 < own * 4);
            let is_due = (self.retreat).is_none_or(|it| game.ticks() >= it.0 + STAND_TICKS);
            let point = (is_faster && is_due)
                .then(|| best_point(game, [RETREAT].into_iter(), false, &cost));
            self.retreat = Some((game.ticks(), point??));
            point?.map(Command::Walk)
        })
    }

    /// A dash or a teleport that is ready and passes a test, to the cheapest point that it reaches.
    fn leap(
        &mut self,
        game: &Game,
        kit: &Kit,
        test: &dyn Fn(&SkillView) -> bool,
        cost: &dyn Fn(GroundPoint) -> Option<i32>,
    ) -> Option<Command> {
        let is_rested = self.leapt_at.is_none_or(|it| game.ticks() > it + SECOND);
        let mut ready = kit.moves.iter().filter(|it| {
            is_rested && moves_user(it.view.skill) && it.view.wait == 0 && test(&it.view)
        });
        let command = ready.find_map(|it| {
            it.view.usable.ok()?;
            let is_stopped = matches!(it.view.skill.shape, Shape::Dash { through: false, .. });
            let lengths = (2..=4).map(|quarters| match it.view.skill.shape {
                Shape::Dash { full: true, .. } => it.view.range,
                _ => it.view.range * quarters / 4,
            });
            let aim = Aim::Point(best_point(game, lengths, !is_stopped, cost)?);
            Some(Command::Cast { slot: it.slot, aim }).filter(|it| game.check(it).is_ok())
        })?;
        self.leapt_at = Some(game.ticks());
        Some(command)
    }
}
