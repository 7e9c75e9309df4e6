//! The rules that come from a game's manifest and data.

use super::fact::{Fact, Origin};
use super::graph::Runs;
use super::model::Model;
use crate::content::data::{
    Character, Condition, Deed, KindId, Name, Rarity, Referent, Shape, Skill, SkillId,
};

impl<'a> Model<'a> {
    pub fn add_data(&mut self) {
        let campaign = self.campaign;
        let start = self.rule(Runs::Once, []);
        self.graph.give(start, Fact::Begun, 1);
        self.graph.give(start, Fact::Level, self.top_level());
        for (item, count) in &campaign.manifest.items.0 {
            self.graph.give(start, Fact::Held(*item), *count);
        }
        self.arrive(start, &campaign.manifest.start);
        self.arrive(start, &campaign.opening);
        let flight = self.rule(Runs::Once, [Fact::Town]);
        self.arrive(flight, campaign.town());

        for (id, kind) in &campaign.data.characters {
            self.add_fighter(id, kind);
            self.add_talker(id, kind);
        }
        self.add_items();
        self.add_speeches();
        self.add_quests();
        self.add_triggers();
    }

    pub fn width_of(&self, kind: &KindId) -> u32 {
        (self.campaign.data.characters.get(kind)).map_or(1, |it| it.size)
    }

    pub fn skills(
        &self,
        ids: impl Iterator<Item = &'a SkillId>,
    ) -> impl Iterator<Item = &'a Skill> {
        let skills = &self.campaign.data.skills;
        ids.filter_map(|id| skills.get(id).map(|skill| &**skill))
    }

    fn add_fighter(&mut self, id: &'a KindId, kind: &'a Character) {
        let origin = Origin::entry(Referent::Character, "characters", id);
        // A monster that goes home begins its phases again.
        let fight = self.rule(Runs::Endlessly, [Fact::Fought(*id)]);
        for (nth, phase) in kind.phases.iter().enumerate() {
            let origin = origin.at(format_args!(".phases[{nth}]"));
            self.act(fight, &phase.actions, &origin);
        }
        let party = match self.campaign.manifest.hero.contains(id) {
            true => self.rule(Runs::Once, [Fact::Begun]),
            false => self.rule(Runs::Once, [Fact::Friend(*id)]),
        };
        self.graph.rules[party].prompts = None;
        self.graph.give(party, Fact::Fought(*id), 1);
        let later = kind.phases.iter().flat_map(|phase| &phase.grants.skills);
        let ids = kind.attack.iter().chain(&kind.grants.skills).chain(later);
        for skill in self.skills(ids).collect::<Vec<_>>() {
            match &skill.shape {
                // What is summoned gives no reward, and its death is no deed.
                Shape::Summon { kind, .. } => {
                    self.graph.give(fight, Fact::Fought(*kind), 1);
                    self.graph.give(party, Fact::Friend(*kind), 1);
                }
                Shape::Heal { .. } => {}
                _ if skill.hurts() => self.graph.give(party, Fact::Armed, 1),
                _ => {}
            }
        }
        if let Some(table) = &kind.loot {
            let (slain, rolled) = (Fact::Slain(*id), Fact::Rolled(*table));
            self.link(Runs::EachTime, slain, rolled);
        }
        let killed = Fact::Did(Deed::Kill(Name::from(&**id)));
        self.link(Runs::EachTime, Fact::Slain(*id), killed);
    }

    /// Makes a rule send in monsters. At a named object they wait for the party to come.
    pub fn add_spawn(&mut self, rule: usize, kind: &KindId, count: u32, at: Option<Name>) {
        let spawned = Fact::Spawned(*kind, at);
        if self.graph.find(&spawned).is_none() {
            let needs = [spawned.clone()].into_iter();
            let needs = needs.chain(at.map(Fact::Visited));
            let met = self.rule(Runs::Once, needs.clone());
            self.graph.give(met, Fact::Fought(*kind), 1);
            self.graph.give(met, Fact::Town, 1);
            let slain = self.rule(Runs::EachTime, needs);
            self.gate(slain, Fact::Armed, 1, Origin::Hero);
            self.graph.give(slain, Fact::Slain(*kind), 1);
            if at.is_some() {
                (
                    self.graph.rules[met].prompts,
                    self.graph.rules[slain].prompts,
                ) = (None, None);
            }
        }
        self.graph.give(rule, spawned, count);
    }

    fn add_talker(&mut self, id: &KindId, kind: &Character) {
        let (data, met) = (&self.campaign.data, Fact::Met(*id));
        self.link(Runs::Once, Fact::Friend(*id), met.clone());
        let talked = Fact::Did(Deed::Talk(Name::from(&**id)));
        self.link(Runs::Endlessly, met.clone(), talked);
        let mut always_speaks = false;
        for (id, speech) in (kind.talk.iter()).filter_map(|id| data.speeches.get_key_value(id)) {
            let opening = self.rule(Runs::Once, [met.clone()]);
            let origin = Origin::entry(Referent::Speech, "speeches", id).at(".when");
            self.require(opening, &speech.when, &origin);
            self.graph.give(opening, Fact::Heard(*id), 1);
            always_speaks |= super::speeches::implies(&Condition::default(), &speech.when);
        }
        let needs = [met].into_iter().chain(always_speaks.then_some(Fact::Shop));
        let shop = self.rule(Runs::Endlessly, needs);
        let stock = kind.stock.map(Fact::Rolled);
        for ware in kind.sells.iter().map(Fact::pick_up).chain(stock) {
            self.graph.give(shop, ware, 1);
        }
    }

    fn add_items(&mut self) {
        let data = &self.campaign.data;
        for (id, item) in &data.items {
            self.link(Runs::EachTime, Fact::pick_up(id), Fact::Held(*id));
            let unique = item.rarity == Rarity::Unique;
            if unique || item.rarity == Rarity::Common && item.worn.is_some() {
                self.link(Runs::EachTime, Fact::Gear { unique }, Fact::pick_up(id));
            }
            if let Some(effect) = &item.on_use {
                let used = self.rule(Runs::EachTime, [Fact::Held(*id)]);
                self.graph.rules[used].prompts = None;
                let origin = Origin::entry(Referent::Item, "items", id).at(".use");
                self.act(used, &effect.actions, &origin);
                if effect.town {
                    self.graph.give(used, Fact::Town, 1);
                }
            }
        }
        for (id, table) in &data.loot {
            let rolled = self.rule(Runs::EachTime, [Fact::Rolled(*id)]);
            for line in table.iter().filter(|it| it.chance > 0.0 && it.rolls > 0) {
                let finds = [
                    line.item.as_ref().map(Fact::pick_up),
                    line.gear.map(|_| Fact::Gear { unique: false }),
                    (line.gear == Some(Rarity::Unique)).then_some(Fact::Gear { unique: true }),
                ];
                for find in finds.into_iter().flatten() {
                    self.graph.give(rolled, find, line.rolls);
                }
            }
        }
    }

    fn add_speeches(&mut self) {
        for (id, speech) in &self.campaign.data.speeches {
            let origin = Origin::entry(Referent::Speech, "speeches", id);
            let spoken = self.rule(Runs::Endlessly, [Fact::Heard(*id)]);
            self.act(spoken, &speech.actions, &origin);
            for (nth, choice) in speech.choices.iter().enumerate() {
                let origin = origin.at(format_args!(".choices[{nth}]"));
                let chosen = self.rule(Runs::Endlessly, [Fact::Heard(*id)]);
                self.require(chosen, &choice.when, &origin.at(".when"));
                self.act(chosen, &choice.actions, &origin);
                if let Some(next) = &choice.next {
                    self.graph.give(chosen, Fact::Heard(*next), 1);
                }
            }
        }
    }

    fn add_quests(&mut self) {
        let campaign = self.campaign;
        for (id, quest) in &campaign.data.quests {
            let origin = Origin::entry(Referent::Quest, "quests", id);
            let begun = self.rule(Runs::Once, [Fact::Begun]);
            self.require(begun, &quest.when, &origin.at(".when"));
            self.graph.give(begun, Fact::Steps(*id, 0), 1);
            if !super::speeches::implies(&Condition::default(), &quest.when) {
                self.graph.rules[begun].prompts = None;
            }
            for (nth, step) in quest.steps.iter().enumerate() {
                let origin = origin.at(format_args!(".steps[{nth}]"));
                let finished = self.rule(Runs::Once, []);
                let count = campaign.times_needed(&step.goal, step.count);
                self.gate(finished, Fact::Did(step.goal), count, origin.at(".goal"));
                let before = self.need(Fact::Steps(*id, nth));
                let rule = &mut self.graph.rules[finished];
                rule.needs.push(before);
                // Any deed but a talk may have been done before the step began.
                rule.prompts = Some(if matches!(step.goal, Deed::Talk(_)) {
                    1
                } else {
                    2
                });
                self.graph.give(finished, Fact::Steps(*id, nth + 1), 1);
                let reward = self.rule(Runs::Once, [Fact::Steps(*id, nth + 1)]);
                self.act(reward, &step.actions, &origin);
            }
            let end = self.need(Fact::Steps(*id, quest.steps.len()));
            self.goals.push(end);
        }
    }

    fn add_triggers(&mut self) {
        let campaign = self.campaign;
        for (id, trigger) in &campaign.data.triggers {
            let origin = Origin::entry(Referent::Trigger, "triggers", id);
            let fired = match trigger.repeat {
                true => self.rule(Runs::EachTime, []),
                false => self.rule(Runs::Once, []),
            };
            let count = campaign.times_needed(&trigger.on, trigger.count);
            self.gate(fired, Fact::Did(trigger.on), count, origin.at(".on"));
            self.require(fired, &trigger.when, &origin.at(".when"));
            self.act(fired, &trigger.actions, &origin);
        }
    }
}
