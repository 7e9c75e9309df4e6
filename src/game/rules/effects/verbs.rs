//! Hands each verb to the subject whose rule it is.
//!
//! A delayed effect may have been saved before an edit, so none here takes an id to exist.

use std::sync::Arc;

use super::{Context, EffectHandler};
use crate::content::data::{
    Amount, Apply, Cast, Cue, Effects, Errand, ONE, ResourceId, Spawn, Stat, Summon, Verb, Whom,
    times, whole,
};
use crate::game::event::Event;
use crate::game::rules::combat::statuses::{self, Dose};
use crate::game::rules::combat::{casting, damage, death, delivery};
use crate::game::rules::items::{bag, ground, shop};
use crate::game::rules::party::{growth, members, talents};
use crate::game::rules::story::{memory, quests};
use crate::game::rules::world::spawning::{self, Band};
use crate::game::rules::world::summoning::{self, Call};
use crate::game::rules::world::{fixtures, travel};
use crate::game::state::Mind;
use crate::game::state::{Cause, Talk, Topic};
use crate::game::units::{CELL, natural, percent, seconds, steps, ticks};
use crate::nav::Order;
use crate::space::Facing;

/// The most that one effect spawns, and the highest level.
const MOST_SPAWNED: u32 = 1000;
const TOP_LEVEL: u32 = 200;

impl Context<'_> {
    pub(super) fn perform(&mut self, verb: &Verb) {
        let cause = self.cause;
        match verb {
            Verb::Damage(damage) => {
                let raw = self.value(&damage.amount);
                self.hurt(raw, damage.kind);
            }
            Verb::Summon(summon) => self.summon(summon),
            Verb::Spawn(spawn) => self.spawn(spawn),
            Verb::Cast(cast) => self.cast(cast, 100),
            Verb::Recast(power) => {
                let power = self.whole(power);
                if let Some(skill) = cause.skill.map(|(id, _)| id).or(cause.occasion) {
                    self.cast(
                        &Cast {
                            skill,
                            from_here: false,
                            from: None,
                        },
                        power,
                    );
                }
            }
            Verb::EachItem(each) => self.each_item(each),
            Verb::Alter(work) => self.alter(work),
            Verb::Do(effects) => self.run(effects),
            Verb::Pick(effects) => {
                let scope = self.scope();
                let open: Vec<_> = effects
                    .iter()
                    .filter(|it| scope.holds(&it.manner.when))
                    .collect();
                if let Some(picked) = self.sim.world.dice.pick(open.into_iter()) {
                    self.run(&[picked.unconditional()]);
                }
            }
            Verb::Custom(custom) => {
                let campaign = Arc::clone(&self.sim.campaign);
                let word = campaign.setup.words.effects.get(&*custom.name);
                let handler = word.and_then(|it| it.handler.downcast_ref::<EffectHandler>());
                handler
                    .into_iter()
                    .for_each(|handler| handler(custom, self));
            }
            Verb::Add(counters) | Verb::Assign(counters) => {
                for (id, amount) in counters {
                    let before =
                        i64::from(matches!(verb, Verb::Add(_))) * memory::counter(self.sim, *id);
                    let value = before + whole(self.value(amount));
                    memory::set_counter(self.sim, *id, value, &cause);
                }
            }
            Verb::Timer(timer) => {
                let time = ticks(self.value(&timer.seconds));
                memory::start_timer(self.sim, timer.name, time, &timer.label);
            }
            Verb::Gold(amount) => {
                let change = whole(self.value(amount));
                bag::add_gold(self.sim, change);
            }
            Verb::Experience(amount) => {
                let amount = self.whole(amount);
                growth::gain_experience(self.sim, amount);
            }
            _ if self.change_world(verb) => {}
            _ => self
                .victim()
                .into_iter()
                .for_each(|who| self.change_target(verb, who)),
        }
    }

    /// The verbs that need no target and no formula. Says whether this was one.
    fn change_world(&mut self, verb: &Verb) -> bool {
        let (sim, cause) = (&mut *self.sim, &self.cause);
        let mut offer = |topic| {
            let with = sim
                .world
                .talk
                .as_ref()
                .map_or(sim.hero().id, |talk| talk.with);
            sim.world.talk = Some(Talk { with, topic });
        };
        match verb {
            Verb::Stash => offer(Topic::Stash),
            Verb::Waypoints => offer(Topic::Waypoints),
            Verb::Craft(recipes) => offer(Topic::Craft(recipes.clone())),
            Verb::Shop if sim.world.talk.is_some() => shop::open(sim),
            Verb::HealParty => {
                sim.restore_party();
                sim.cue_at_hero(Cue::Heal);
            }
            Verb::Set(flag) => memory::set_flag(sim, *flag, cause),
            Verb::Clear(flag) => _ = sim.world.story.flags.remove(flag),
            Verb::Stop(timer) => _ = sim.world.story.timers.remove(timer),
            Verb::Fail(quest) => quests::fail(sim, *quest),
            Verb::Note(line) => memory::note(sim, line),
            Verb::Say(text) => sim.events.push(Event::Message(text.clone())),
            Verb::Show(flourish) => sim.show(flourish, cause.at, Facing::default()),
            Verb::Win(_) | Verb::Lose(_) if sim.world.story.lost => {}
            Verb::Lose(_) if sim.world.story.won => {}
            Verb::Lose(words) => {
                sim.world.story.lost = true;
                sim.events.push(Event::Defeated(words.clone()));
                sim.cue_at_hero(Cue::Defeat);
            }
            Verb::Win(words) => {
                sim.world.story.won = true;
                sim.events.push(Event::Won(words.clone()));
                sim.cue_at_hero(Cue::Victory);
            }
            Verb::Give(items) => bag::give_all(sim, items),
            Verb::Take(items) => items.each().for_each(|kind| bag::take(sim, kind)),
            Verb::Drop(table) => {
                ground::drop_table(sim, *table, sim.site.level + sim.extra_levels(), cause.at)
            }
            Verb::Open(name) => fixtures::work_doors(sim, *name, true),
            Verb::Close(name) => fixtures::work_doors(sim, *name, false),
            Verb::Restock(map) => fixtures::restock(sim, *map),
            Verb::Travel(place) if sim.campaign.sites.contains_key(&place.map) => {
                sim.journey = Some(travel::journey_to(&sim.campaign, place));
            }
            Verb::Town => travel::flee_to_town(sim, sim.hero().position),
            Verb::War(pair) | Verb::Peace(pair) => {
                let wars = &mut sim.world.story.wars;
                wars.retain(|(old, _)| old != pair && *old != [pair[1], pair[0]]);
                wars.push((*pair, matches!(verb, Verb::War(_))));
                sim.declare_wars();
                (0..sim.actors().len()).for_each(|who| sim.refresh(who));
            }
            Verb::Difficulty(id) => {
                sim.world.difficulty = Some(*id);
                sim.refit_all();
            }
            _ => return false,
        }
        true
    }

    fn change_target(&mut self, verb: &Verb, who: usize) {
        let cause = self.cause;
        let source = cause
            .source
            .map_or(Some(self.sim.hero), |id| self.sim.find_living(id));
        let is_alive = self.sim[who].is_alive();
        match verb {
            Verb::Heal(amount) => {
                let raw = self.value(amount);
                self.cause.amount = damage::heal(self.sim, &cause, who, raw);
            }
            Verb::Gain(resources) => {
                for (id, amount) in resources {
                    let change = whole(self.value(amount));
                    self.sim.gain(who, *id, change);
                    if *id == ResourceId::Health {
                        damage::change_phase(self.sim, who);
                    }
                }
            }
            Verb::Apply(apply) => self.apply(apply, who),
            Verb::Dispel(dispel) => {
                let most = dispel.stacks.as_ref().map_or(u32::MAX, |it| self.whole(it));
                self.cause.amount = statuses::dispel(self.sim, who, dispel.tag, most);
            }
            Verb::Push(cells) => {
                let length = steps(self.value(cells));
                let stopped = damage::push(self.sim, &cause, who, length);
                self.cause.amount = (stopped as u32).div_ceil(CELL as u32);
            }
            Verb::Teleport if is_alive => {
                let place = delivery::landing_place(self.sim, who, cause.at);
                self.sim.teleport(who, place);
            }
            Verb::Swap if let Some(other) = source.filter(|it| is_alive && *it != who) => {
                let (here, there) = (self.sim[other].position, self.sim[who].position);
                let place = delivery::landing_place(self.sim, other, there);
                if place == there {
                    self.sim.disembody(who);
                    self.sim.teleport(other, there);
                    self.sim.teleport(who, here);
                }
            }
            Verb::Revive(revive) => {
                let (health, life) = (self.whole(&revive.health), self.lifetime(&revive.seconds));
                summoning::revive(
                    self.sim,
                    who,
                    health,
                    source.filter(|_| revive.serves).map(|it| (it, life)),
                );
            }
            Verb::Kill if is_alive => {
                self.sim[who].health = 0;
                damage::change_phase(self.sim, who);
                death::kill(self.sim, who, &cause, None);
            }
            Verb::Kill if !self.sim[who].is_member() => spawning::remove(self.sim, who),
            Verb::Recharge(recharge) => {
                let by = recharge
                    .seconds
                    .as_ref()
                    .map_or(u64::MAX, |it| ticks(self.value(it)).into());
                let (skills, actor) = (
                    &self.sim.campaign.data.skills,
                    &mut self.sim.world.area.actors[who],
                );
                for (id, full) in &mut actor.ready {
                    if recharge
                        .tag
                        .is_none_or(|tag| skills.get(id).is_some_and(|it| it.tags.contains(&tag)))
                    {
                        *full = full.saturating_sub(by);
                    }
                }
            }
            Verb::Join(faction) if is_alive => members::join(self.sim, who, *faction),
            Verb::Order(errand) if !self.sim[who].side.is_party() => {
                let actor = &mut self.sim[who];
                (actor.errand, actor.home) = (
                    Some(*errand).filter(|it| *it != Errand::Stay),
                    actor.position,
                );
                (actor.mind, actor.duties) = (Mind::Idle, Vec::new());
                self.sim.direct(who, Order::Stand);
            }
            Verb::Points(amount) => {
                let points = self.whole(amount);
                growth::add_points(self.sim, who, points);
            }
            Verb::TalentPoints(amount) => {
                let points = self.whole(amount);
                if let Some(member) = &mut self.sim[who].member {
                    member.extra_talents = member.extra_talents.saturating_add(points);
                }
            }
            Verb::Consume if is_alive => self.consume(who),
            Verb::Respec => talents::respec(self.sim, who),
            _ => {}
        }
    }

    /// A time in ticks that may be left out, as the source's modifiers lengthen it.
    fn lifetime(&mut self, time: &Option<Amount>) -> Option<u32> {
        let scope = self.scope();
        time.as_ref()
            .map(|time| ticks(scope.adjust(Stat::Duration, scope.value(time))))
    }

    fn apply(&mut self, apply: &Apply, who: usize) {
        let (cause, mut scope) = (self.cause, self.scope());
        let Some(status) = scope.sim.data().statuses.get(&apply.status) else {
            return;
        };
        let (stacks, amount) = (
            scope.count(&apply.stacks, 1),
            scope.count(&apply.amount, cause.amount),
        );
        let own = (status.seconds.ticks() > 0).then(|| seconds(status.seconds.ticks().into()));
        let time = apply.seconds.as_ref().map(|it| scope.value(it)).or(own);
        scope.status = Some((apply.status, status));
        let time = time.map(|time| {
            times(
                scope.adjust(Stat::Duration, time),
                scope.turned().stat(Stat::StatusTime) / 100,
            )
        });
        let dose = Dose {
            id: apply.status,
            stacks,
            ticks: time.map(ticks),
            amount,
        };
        statuses::apply(self.sim, &cause, who, dose);
    }

    fn summon(&mut self, summon: &Summon) {
        let (life, at, scope) = (self.lifetime(&summon.seconds), self.cause.at, self.scope());
        let master = scope.subject.filter(|who| scope.sim[*who].is_alive());
        let Some(master) =
            master.filter(|_| scope.sim.data().characters.contains_key(&summon.kind))
        else {
            return;
        };
        // A modifier of `count` raises how many may serve, and how many come if all come at once.
        let (count, more) = (scope.count(&summon.count, 1), |base: u32| {
            natural(scope.adjust(Stat::Count, i64::from(base) * ONE))
        });
        let most = scope.count(&summon.most, count);
        let (count, most) = (if count >= most { more(most) } else { count }, more(most));
        let call = Call {
            kind: summon.kind,
            count,
            most,
            life,
            at,
        };
        let appeared = summoning::summon(self.sim, master, &call);
        self.greet(appeared, &summon.effects);
    }

    fn spawn(&mut self, spawn: &Spawn) {
        let (Cause { at, source, .. }, scope) = (self.cause, self.scope());
        let sim = scope.sim;
        let is_at_corpse = spawn.at.is_none() && scope.target.is_some_and(|it| !sim[it].is_alive());
        let band = Band {
            kind: spawn.kind,
            count: scope.count(&spawn.count, 1).min(MOST_SPAWNED),
            name: spawn.name,
            level: spawn
                .level
                .as_ref()
                .map(|it| natural(scope.value(it)).clamp(1, TOP_LEVEL)),
            elite: spawn.elite,
            faction: spawn.faction,
            is_ambush: source.is_none() && !is_at_corpse,
        };
        let (map, at) = match spawn
            .map
            .and_then(|map| sim.campaign.sites.get_key_value(&map))
        {
            Some((map, site)) => (
                *map,
                spawn
                    .at
                    .and_then(|name| site.point_named(&name))
                    .unwrap_or(site.start),
            ),
            None => spawn
                .at
                .and_then(|name| spawning::find_object(sim, name))
                .unwrap_or((sim.world.map, at)),
        };
        if sim.data().characters.contains_key(&spawn.kind) {
            let appeared = spawning::spawn(self.sim, &band, map, at);
            self.greet(appeared, &spawn.effects);
        }
    }

    /// As with `to`, the place moves to each newcomer for all but what would move it there.
    fn greet(&mut self, newcomers: Vec<usize>, effects: &Effects) {
        let outer = self.cause;
        for who in newcomers {
            self.cause.target = Some(self.sim[who].id);
            for effect in effects.iter() {
                self.cause.at = match effect.verb.needs_place() && effect.manner.to == Whom::Target
                {
                    true => outer.at,
                    false => self.sim[who].position,
                };
                self.run(std::slice::from_ref(effect));
            }
            self.cause = outer;
        }
    }

    /// `power` is a percentage of the skill's damage.
    fn cast(&mut self, cast: &Cast, power: u32) {
        let (sim, cause) = (&mut *self.sim, self.cause);
        let user = cause.source.and_then(|id| sim.find(id));
        let named = cast.from.and_then(|name| sim.site.point_named(&name));
        let from = named
            .or(user
                .filter(|_| !cast.from_here)
                .map(|who| sim[who].position))
            .unwrap_or(cause.at);
        let target = cause.target.filter(|id| Some(*id) != cause.source);
        let victim = target.and_then(|id| sim.find(id));
        let at = victim
            .filter(|_| !cast.from_here)
            .map_or(cause.at, |who| sim[who].position);
        // A skill whose own effects cast it is a loop, as procs that set each other off are.
        if let Some(known) = casting::known(sim, user, cast.skill)
            && let Some(depth) = sim.deepen(cause.depth, &cast.skill)
        {
            let mut cause = delivery::arm(
                sim,
                &known,
                Cause {
                    at,
                    from,
                    target,
                    depth,
                    ..cause
                },
            );
            cause.skill = (cause.skill).map(|(id, blow)| (id, blow.map(|end| percent(end, power))));
            delivery::deliver(sim, &known.skill, cause);
        }
    }
}
