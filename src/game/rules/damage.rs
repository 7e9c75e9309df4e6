//! Being hit, and dying.

use std::sync::Arc;

use crate::content::data::{Deed, Flourish, Skill, SoundId, Stat};
use crate::game::state::{Action, Actor, Blow, Doing, HERO, Slowed};
use crate::game::stats::{grown, percent};
use crate::game::{Event, Game, SECOND, Side};
use crate::nav::Order;
use crate::space::GroundPoint;

const FLINCH_TICKS: u32 = 14;
const KNOCK_BACK_TICKS: u32 = 8;
/// A blow that takes this percentage of full health breaks off a wind-up.
const STAGGER_PERCENT: u32 = 25;
/// How long the corpse of a summoned creature lies.
const REMAINS_TICKS: u32 = 8 * SECOND as u32;
/// Of the monsters that the story brought in, an area keeps this many corpses. Those that the map
/// placed lie for good.
const MOST_CORPSES: usize = 200;

impl Game {
    /// Lands a blow that comes from the direction of `from`.
    pub(super) fn hit(&mut self, blow: &Blow, who: usize, from: GroundPoint) {
        if !self.actor(who).is_alive() {
            return;
        }
        let skill = Arc::clone(&self.data().skills[&blow.skill]);
        let dealer = self.find(blow.by).filter(|it| self.actor(*it).is_alive());
        let critical = self.world.dice.chance(blow.critical);
        let rolled = u64::from(self.world.dice.roll(blow.damage)) << u32::from(critical);
        let target = self.actor_mut(who);
        let divisor = 100 + u64::from(target.stats.amount(Stat::Armour));
        let amount = ((rolled * 100 + divisor / 2) / divisor).max((skill.power > 0).into()) as u32;
        let taken = amount.min(target.health);
        target.health -= taken;
        let (target, by) = (target.id, blow.by);
        self.events.push(Event::Hit {
            target,
            by,
            amount,
            critical,
        });
        if let Some(dealer) = dealer {
            let dealer = self.actor_mut(dealer);
            let stolen = percent(taken, dealer.stats.amount(Stat::LifeSteal));
            dealer.health = (dealer.health.saturating_add(stolen)).min(dealer.full_health);
        }
        if let Some(dealer) = dealer {
            self.provoke(who, dealer);
        }
        let kind = Arc::clone(&self.actor(who).stats.kind);
        self.voice(who, &kind.sounds.hurt);
        if self.actor(who).health == 0 {
            self.voice(who, &kind.sounds.death);
            self.kill(who);
        } else {
            self.reel(who, &skill, amount, from);
            self.change_phase(who);
        }
    }

    pub(super) fn voice(&mut self, who: usize, sound: &Option<SoundId>) {
        let flourish = Flourish {
            sound: sound.clone(),
            ..Flourish::default()
        };
        self.show(&flourish, self.actor(who).position, self.actor(who).facing);
    }

    /// Everything but damage that a blow does to one who survives it.
    fn reel(&mut self, who: usize, skill: &Skill, amount: u32, from: GroundPoint) {
        let now = self.world.tick;
        let hero_is_idle = self.world.hero.intent.is_none();
        let actor = self.actor_mut(who);
        if let Some(slow) = skill.slow {
            let until = now + u64::from(slow.seconds.ticks());
            let percent = slow.percent / if actor.stats.kind.boss { 2 } else { 1 };
            actor.slow = Some(Slowed { percent, until });
        }
        let doing = actor.action.as_ref().map(|action| &action.doing);
        if actor.stats.kind.steady || matches!(doing, Some(Doing::Dash(_))) {
            return;
        }
        let is_heavy = amount >= percent(actor.full_health, STAGGER_PERCENT);
        let upset = match (actor.side, doing) {
            (_, Some(Doing::Stun)) => None,
            _ if skill.stun.ticks() > 0 => Some((Doing::Stun, skill.stun.ticks())),
            (Side::Hero, None) if hero_is_idle => Some((Doing::Flinch, FLINCH_TICKS)),
            (Side::Hero, _) => None,
            _ => is_heavy.then_some((Doing::Flinch, FLINCH_TICKS)),
        };
        let offset = (actor.position - from).with_length(skill.knock_back.steps());
        if let Some((doing, total)) = upset {
            actor.action = Some(Action {
                doing,
                elapsed: 0,
                wind_up: 0,
                total,
            });
            self.direct(who, Order::Hold);
        }
        if offset != GroundPoint::default() {
            self.shove(who, offset, KNOCK_BACK_TICKS);
        }
    }

    fn change_phase(&mut self, who: usize) {
        let kind = Arc::clone(&self.actor(who).stats.kind);
        while let Some(phase) = kind.phases.get(self.actor(who).phase) {
            let actor = self.actor_mut(who);
            if actor.health > percent(actor.full_health, phase.below) {
                break;
            }
            actor.phase += 1;
            self.refresh(who);
            self.act(&phase.actions, self.actor(who).position);
        }
    }

    fn kill(&mut self, who: usize) {
        self.disembody(who);
        let now = self.world.tick;
        let actor = self.actor_mut(who);
        actor.calm();
        (actor.health, actor.died) = (0, Some(now));
        let (id, is_prize) = (actor.id, actor.is_hostile() && actor.summoner.is_none());
        self.events.push(Event::Died(id));
        for servant in self.those(|it| it.is_alive() && it.summoner == Some(id)) {
            self.kill(servant);
        }
        if who == HERO {
            let hero = &mut self.world.hero;
            (hero.intent, hero.cast, self.world.talk) = (None, None, None);
            hero.deaths += 1;
        } else if is_prize {
            self.reward_kill(who);
        }
    }

    fn reward_kill(&mut self, who: usize) {
        let actor = self.actor(who).clone();
        let elite = self.elite_of(&actor).map(|elite| elite.loot.clone());
        let rules = self.rules();
        let experience = grown(
            actor.stats.kind.experience,
            rules.reward_growth,
            actor.level,
        );
        let share = elite.as_ref().map_or(100, |_| rules.elite_percent);
        self.world.hero.kills += 1;
        self.gain_experience(percent(experience, share));
        for table in actor.stats.kind.loot.iter().chain(&elite.flatten()) {
            self.drop_table(table, actor.level, actor.position);
        }
        for name in actor.names() {
            (self.deeds).push_back((Deed::Kill(name), actor.position));
        }
        let area = &self.world.area;
        let mut everyone = area.actors.iter().chain(&area.waiting);
        if actor.object.is_some() && !everyone.any(|it| it.is_alive() && it.object == actor.object)
        {
            self.fire_object(actor.object, actor.position);
        }
    }

    pub(super) fn heal(&mut self, who: usize, amount: u32) {
        let actor = self.actor_mut(who);
        let amount = amount.min(actor.full_health - actor.health);
        if amount > 0 && actor.is_alive() {
            actor.health += amount;
            let target = actor.id;
            self.events.push(Event::Healed { target, amount });
        }
    }

    pub(super) fn clear_remains(&mut self) {
        let now = self.world.tick;
        let actors = &mut self.world.area.actors;
        let is_litter = |it: &Actor| !it.is_alive() && it.is_hostile() && it.object.is_none();
        let mut excess =
            (actors.iter().filter(|it| is_litter(it)).count()).saturating_sub(MOST_CORPSES);
        actors.retain(|actor| {
            let has_crumbled = |died| now > died + u64::from(REMAINS_TICKS);
            if excess > 0 && is_litter(actor) && actor.died.is_some_and(|died| now > died + SECOND)
            {
                excess -= 1;
                return false;
            }
            actor.summoner.is_none() || !actor.died.is_some_and(has_crumbled)
        });
    }
}
