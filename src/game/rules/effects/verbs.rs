//! Hands each verb to the subject whose rule it is.
//!
//! A delayed effect may have been saved before an edit, so none here takes an id to exist.

use std::sync::Arc;

use super::{Context, EffectHandler};
use crate::content::data::{Cue, SpeechId, Verb, fill_in, whole};
use crate::game::event::Event;
use crate::game::rules::items::{bag, ground, shop};
use crate::game::rules::party::growth;
use crate::game::rules::story::{memory, quests};
use crate::game::rules::world::{fixtures, travel};
use crate::game::state::{Cause, Talk, Topic};
use crate::game::units::ticks;
use crate::space::Facing;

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
            Verb::Cast(cast) => self.cast(cast),
            Verb::Recast(recast) => self.recast(recast),
            Verb::Erase(erase) => self.erase(erase),
            Verb::Speech(id) => self.speak(*id),
            Verb::Put(place) => self.put(*place),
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
                let label = fill_in(&timer.label, |it| self.value(it));
                memory::start_timer(self.sim, timer.name, time, &label);
            }
            Verb::Say(text) | Verb::Note(text) | Verb::Win(text) | Verb::Lose(text) => {
                let words = fill_in(text, |it| self.value(it));
                self.tell(verb, words.into_owned());
            }
            Verb::Gold(amount) => {
                let change = whole(self.value(amount));
                bag::add_gold(self.sim, change);
            }
            Verb::Experience(amount) => {
                let change = whole(self.value(amount));
                growth::change_experience(self.sim, change);
            }
            _ if self.change_world(verb) => {}
            _ => self
                .victim()
                .into_iter()
                .for_each(|who| self.change_target(verb, who)),
        }
    }

    /// The verbs that show a text, given with its formulas filled in.
    fn tell(&mut self, verb: &Verb, words: String) {
        let sim = &mut *self.sim;
        match verb {
            Verb::Note(_) => memory::note(sim, &words),
            Verb::Win(_) | Verb::Lose(_) if sim.world.story.lost => {}
            Verb::Lose(_) if sim.world.story.won => {}
            Verb::Lose(_) => {
                sim.world.story.lost = true;
                sim.events.push(Event::Defeated(words));
                sim.cue_at_hero(Cue::Defeat);
            }
            Verb::Win(_) => {
                sim.world.story.won = true;
                sim.events.push(Event::Won(words));
                sim.cue_at_hero(Cue::Victory);
            }
            _ => self.say(words),
        }
    }

    /// With no other speaker, it is whoever is being talked to, or else the hero.
    fn speak(&mut self, id: SpeechId) {
        let other = self
            .cause
            .target
            .filter(|it| *it != self.sim.hero().id && self.sim.find_living(*it).is_some());
        let (hero, sim) = (self.sim.hero().id, &mut *self.sim);
        let actions = sim.data().speeches.get(&id).map(|it| it.actions.clone());
        if let Some(actions) = actions.filter(|_| sim.hero().is_alive())
            && let Some(depth) = sim.deepen(self.cause.depth, &id)
        {
            sim.world.story.speeches = sim.world.story.speeches.wrapping_add(1);
            let with = other
                .or(sim.world.talk.as_ref().map(|it| it.with))
                .unwrap_or(hero);
            sim.world.talk = Some(Talk {
                with,
                topic: Topic::Speech(id),
            });
            sim.enqueue(
                &actions,
                Cause {
                    depth,
                    ..sim.hero_cause()
                },
            );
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
            Verb::Show(flourish) => sim.show(flourish, cause.at, Facing::default()),
            Verb::Give(items) => bag::give_all(sim, items),
            Verb::Take(items) => items.each().for_each(|kind| bag::take(sim, kind)),
            Verb::Drop(table) => {
                ground::drop_table(sim, *table, sim.site.level + sim.extra_levels(), cause.at)
            }
            Verb::Open(name) => fixtures::work(sim, *name, true),
            Verb::Close(name) => fixtures::work(sim, *name, false),
            Verb::Restock(map) => fixtures::restock(sim, *map),
            Verb::Travel(place) if sim.campaign.has_map(&place.map) => {
                sim.journey = Some(travel::journey_to(sim, place));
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
}
