//! What effects give, wherever they are written.

use super::fact::{Fact, Origin};
use super::graph::{ENDLESS, Runs};
use super::model::Model;
use crate::content::data::{
    Amount, Deed, Effect, Effects, Errand, KindId, Name, Spawn, Verb, Whom,
};
use crate::game::units::natural;

/// The most that an amount can come to. One that is left out is 1.
fn most(amount: Option<&Amount>) -> u32 {
    amount.map_or(1, |it| it.constant().map_or(ENDLESS, natural))
}

impl<'a> Model<'a> {
    /// Makes a rule give what the effects at `origin` give.
    pub fn act(&mut self, rule: usize, effects: &'a Effects, origin: &Origin<'a>) {
        for (nth, effect) in effects.iter().enumerate() {
            let (origin, manner) = (origin.at(format_args!("[{nth}]")), &effect.manner);
            if manner.is_plain() {
                self.perform(rule, effect, &origin);
                continue;
            }
            let times = match manner.to {
                _ if manner.actor.is_some() => ENDLESS,
                Whom::Party | Whom::Summons | Whom::Named(_) | Whom::Around { .. } => ENDLESS,
                _ => most(manner.times.as_ref()),
            };
            let turn = self.repeat(rule, times.max(1));
            if manner.after.ticks() > 0 {
                self.graph.rules[turn].prompts = None;
            }
            self.act(turn, &manner.otherwise, &origin.at(".else"));
            let met = self.repeat(turn, times.min(1));
            self.demand(met, &manner.when.demands(), &origin.at(".when"), false);
            self.perform(met, effect, &origin);
        }
    }

    /// Starts a rule that runs so many times for each run of another.
    fn repeat(&mut self, rule: usize, times: u32) -> usize {
        let joint = self.joint();
        self.graph.give(rule, joint.clone(), times);
        self.rule(Runs::EachTime, [joint])
    }

    fn perform(&mut self, rule: usize, effect: &'a Effect, origin: &Origin<'a>) {
        let graph = &mut self.graph;
        match &effect.verb {
            Verb::Do(effects) => self.act(rule, effects, &origin.at(".do")),
            Verb::Pick(effects) => self.act(rule, effects, &origin.at(".pick")),
            Verb::EachItem(each) => {
                let rule = self.repeat(rule, each.most.unwrap_or(ENDLESS));
                self.act(rule, &each.effects, &origin.at(".each_item.do"));
            }
            Verb::Erase(erase) => {
                let rule = self.repeat(rule, ENDLESS);
                self.act(rule, &erase.effects, &origin.at(".erase.do"));
            }
            Verb::Alter(work) => self.alter(rule, work),
            Verb::Speech(id) => graph.give(rule, Fact::Heard(*id), 1),
            Verb::Loot => graph.give(rule, Fact::Looting, 1),
            Verb::Set(flag) => graph.give(rule, Fact::flag(flag), 1),
            Verb::Clear(flag) => _ = self.cleared.insert(*flag),
            Verb::Add(counters) | Verb::Assign(counters) => {
                for (id, amount) in counters {
                    graph.give(rule, Fact::Did(Deed::Counter(*id)), most(Some(amount)));
                }
            }
            Verb::Timer(timer) => graph.give(rule, Fact::Did(Deed::Timer(timer.name)), 1),
            Verb::Fail(quest) => {
                let turn = self.repeat(rule, 1);
                let begun = self.need(Fact::Steps(*quest, 0));
                self.graph.rules[turn].needs.push(begun);
                self.graph.give(turn, Fact::Failed(*quest), 1);
                self.graph.give(turn, Fact::Ended(*quest), 1);
            }
            Verb::Give(items) => {
                (items.0.iter())
                    .for_each(|(item, count)| graph.give(rule, Fact::pick_up(item), *count));
            }
            Verb::Drop(table) => graph.give(rule, Fact::Rolled(*table), 1),
            Verb::Craft(ids) => ids
                .iter()
                .for_each(|id| graph.give(rule, Fact::Offered(*id), 1)),
            Verb::Damage(_) | Verb::Gain(_) | Verb::Kill | Verb::Revive(_) => {
                graph.give(rule, Fact::Armed, 1);
                graph.give(rule, Fact::Town, 1);
            }
            Verb::Apply(apply) => graph.give(rule, Fact::Under(apply.status), 1),
            Verb::Cast(cast) => {
                graph.give(rule, Fact::Wields(cast.skill), 1);
                graph.give(rule, Fact::Town, 1);
            }
            Verb::Summon(summon) => {
                graph.give(rule, Fact::Friend(summon.kind), 1);
                let each = self.repeat(rule, ENDLESS);
                self.act(each, &summon.effects, &origin.at(".summon.do"));
            }
            Verb::Spawn(spawn) => self.spawn(rule, spawn, &origin.at(".spawn")),
            Verb::Order(Errand::Go(_)) => graph.give(rule, Fact::Sent, 1),
            Verb::Open(name) => graph.give(rule, Fact::Opened(*name), 1),
            Verb::Shop => graph.give(rule, Fact::Shop, 1),
            Verb::Town => graph.give(rule, Fact::Town, 1),
            Verb::Travel(place) => self.arrive(rule, place),
            Verb::Custom(_) => graph.give(rule, Fact::Custom, 1),
            Verb::Win(_) => {
                graph.give(rule, Fact::Won, 1);
                if self.victory.is_none() {
                    self.victory = Some(self.new_gate(Fact::Won, 1, origin.clone()));
                }
            }
            _ => {}
        }
    }

    /// At a named object or in another map, they wait for the party to come.
    fn spawn(&mut self, rule: usize, spawn: &'a Spawn, origin: &Origin<'a>) {
        let spawned = self.joint();
        self.graph
            .give(rule, spawned.clone(), most(spawn.count.as_ref()));
        let each = self.rule(Runs::EachTime, [spawned.clone()]);
        self.act(each, &spawn.effects, &origin.at(".do"));
        self.ambushes
            .extend(spawn.at.map(|_| (rule, spawn, origin.at(".at"))));

        let at = spawn.at.filter(|name| self.homes.contains_key(name));
        let map = spawn.map.and_then(|map| self.map_index(&map));
        let place = map.map(Fact::In).or(at.map(Fact::Visited));
        let needs = [spawned].into_iter().chain(place.clone());
        let (met, slain) = (
            self.rule(Runs::Once, needs.clone()),
            self.rule(Runs::EachTime, needs),
        );
        if place.is_some() {
            [met, slain]
                .into_iter()
                .for_each(|it| self.graph.rules[it].prompts = None);
        }
        self.confine(slain, spawn);
        self.fight(met, slain, spawn.kind, spawn.name, 1, spawn.elite);
        self.gate(slain, Fact::Armed, 1, Origin::Hero);
    }

    /// Makes a rule wait until the party can get at the place where some characters are spawned.
    fn confine(&mut self, rule: usize, spawn: &Spawn) {
        // A wide body may be put past a wall for want of room, and effects may move or kill any.
        let may_stray = self.width_of(&spawn.kind) > 1 || !spawn.effects.is_empty();
        let maps: Vec<_> = match (spawn.map, spawn.at) {
            _ if may_stray || self.bounds.has_turmoil => return,
            (Some(map), _) => self.map_index(&map).into_iter().collect(),
            (None, Some(name)) => (self.homes.get(&name).into_iter().flatten().copied()).collect(),
            (None, None) => return,
        };
        let lair = |map: usize| {
            let site = self.sites[map].1;
            let at = (spawn.at).map_or(Some(site.start), |name| site.point_named(&name))?;
            Some((map, at))
        };
        let lairs: Option<Vec<_>> = maps.into_iter().map(lair).collect();
        let Some(lairs) = lairs.filter(|it| !it.is_empty()) else {
            return;
        };
        let any = self.joint();
        for (map, at) in lairs {
            let (lair, drift) = (Fact::Lair(map, spawn.at), self.grounds[map].drift(at, 1, 1));
            for spot in self.sky(map).around(at, drift) {
                self.link(Runs::Once, Fact::Sees(map, spot), lair.clone());
            }
            self.link(Runs::Once, lair, any.clone());
        }
        let need = self.need(any);
        self.graph.rules[rule].needs.push(need);
    }

    /// Makes one rule give what meeting some characters does, and another what killing them does.
    pub fn fight(
        &mut self,
        met: usize,
        slain: usize,
        kind: KindId,
        name: Option<Name>,
        count: u32,
        has_elite: bool,
    ) {
        let name = name.filter(|name| *name != Name::from(&*kind));
        self.graph.give(met, Fact::Fought(kind), 1);
        self.graph.give(met, Fact::Town, 1);
        self.graph.give(slain, Fact::Slain(kind), count);
        if let Some(name) = name {
            self.graph.give(slain, Fact::Did(Deed::Kill(name)), count);
        }
        if has_elite {
            self.graph.give(met, Fact::Elite, 1);
            for table in self.campaign.data.elites.values().filter_map(|it| it.loot) {
                self.graph.give(slain, Fact::Rolled(table), 1);
            }
        }
        if !self.bounds.has_turmoil {
            return;
        }
        // Any of them may come over to the party, follow it about, or be sent somewhere.
        let known = self.joint();
        self.graph.give(met, known.clone(), 1);
        let joined = self.rule_anywhere(Runs::Endlessly, [known.clone()]);
        self.graph.give(joined, Fact::Friend(kind), 1);
        let sent = self.rule_anywhere(Runs::Endlessly, [known, Fact::Sent]);
        if let Some(name) = name {
            self.graph.give(joined, Fact::Did(Deed::Talk(name)), 1);
            self.graph.give(sent, Fact::Did(Deed::Arrive(name)), 1);
        }
    }
}
