//! The rules that come from a game's manifest, characters, speeches, quests and triggers.

use super::fact::{Fact, Origin};
use super::graph::Runs;
use super::model::Model;
use crate::content::data::{Character, Deed, KindId, Name, Quest, QuestId, Referent};

impl<'a> Model<'a> {
    pub fn add_data(&mut self) {
        let campaign = self.campaign;
        let start = self.rule(Runs::Once, []);
        self.graph.give(start, Fact::Begun, 1);
        self.graph.give(start, Fact::Level, self.top_level());
        for (item, count) in &campaign.manifest.items.0 {
            self.graph.give(start, Fact::Held(*item), *count);
        }
        if self.bounds.has_turmoil {
            self.graph.give(start, Fact::Armed, 1);
        }
        // What any class can do is allowed.
        for class in campaign.manifest.hero.iter() {
            let chosen = self.rule_anywhere(Runs::Once, [Fact::Begun]);
            self.graph.give(chosen, Fact::Played(*class), 1);
            self.graph.give(chosen, Fact::Friend(*class), 1);
        }
        self.arrive(start, &campaign.manifest.start);
        self.arrive(start, &campaign.opening);
        let flight = self.rule(Runs::Once, [Fact::Town]);
        self.arrive(flight, campaign.town());

        for (id, kind) in &campaign.data.characters {
            self.add_fighter(id, kind);
            self.add_talker(id, kind);
        }
        for map in 0..self.sites.len() {
            let cleared = Fact::Did(Deed::Clear(*self.sites[map].0));
            self.link(Runs::Endlessly, Fact::In(map), cleared);
        }
        self.add_speeches();
        (campaign.data.quests.iter()).for_each(|(id, quest)| self.add_quest(id, quest));
        self.add_triggers();
    }

    pub fn width_of(&self, kind: &KindId) -> u32 {
        (self.campaign.data.characters.get(kind)).map_or(1, |it| it.size)
    }

    fn add_fighter(&mut self, id: &'a KindId, kind: &'a Character) {
        let origin = Origin::entry(Referent::Character, "characters", id);
        // A monster that goes home begins its phases again.
        let fight = self.rule(Runs::Endlessly, [Fact::Fought(*id)]);
        for (nth, phase) in kind.phases.iter().enumerate() {
            self.act(
                fight,
                &phase.actions,
                &origin.at(format_args!(".phases[{nth}].do")),
            );
        }
        // Each of a kind that joins brings its own items.
        let runs = if self.bounds.has_turmoil {
            Runs::Endlessly
        } else {
            Runs::Once
        };
        let party = self.rule_anywhere(runs, [Fact::Friend(*id)]);
        self.graph.give(party, Fact::Fought(*id), 1);
        if kind.playable {
            self.graph.give(party, Fact::Played(*id), 1);
        }
        if let Some(attack) = kind.attack {
            self.graph.give(fight, Fact::Cast(attack), 1);
            self.graph.give(party, Fact::Wields(attack), 1);
        }
        (kind.talents.iter()).for_each(|it| self.graph.give(party, Fact::Learned(*it), 1));
        (kind.items.0.iter())
            .for_each(|(it, count)| self.graph.give(party, Fact::Held(*it), *count));
        let sent = self.rule_anywhere(Runs::Endlessly, [Fact::Sent, Fact::Fought(*id)]);
        self.graph
            .give(sent, Fact::Did(Deed::Arrive(Name::from(&**id))), 1);
        if let Some(table) = &kind.loot {
            let (slain, rolled) = (Fact::Slain(*id), Fact::Rolled(*table));
            self.link(Runs::EachTime, slain, rolled.clone());
            let looted = self.rule_anywhere(Runs::Endlessly, [Fact::Looting]);
            self.graph.give(looted, rolled, 1);
        }
        let killed = Fact::Did(Deed::Kill(Name::from(&**id)));
        self.link(Runs::EachTime, Fact::Slain(*id), killed);
    }

    fn add_talker(&mut self, id: &KindId, kind: &Character) {
        let (data, met) = (&self.campaign.data, Fact::Met(*id));
        // Nobody talks to the hero's own class, unless another of it is about.
        let is_alone =
            self.campaign.manifest.hero.contains(id) && !kind.companion && !self.bounds.has_turmoil;
        if !is_alone {
            self.link(Runs::Once, Fact::Friend(*id), met.clone());
        }
        for recipe in &kind.recipes {
            self.link(Runs::Once, met.clone(), Fact::Offered(*recipe));
        }
        let talked = Fact::Did(Deed::Talk(Name::from(&**id)));
        self.link(Runs::Endlessly, met.clone(), talked);
        let mut always_speaks = false;
        for (id, speech) in (kind.talk.iter()).filter_map(|id| data.speeches.get_key_value(id)) {
            let opening = self.rule(Runs::Once, [met.clone()]);
            let origin = Origin::entry(Referent::Speech, "speeches", id).at(".when");
            self.require(opening, &speech.when, &origin);
            self.graph.give(opening, Fact::Heard(*id), 1);
            always_speaks |= speech.when.is_sure();
        }
        let needs = [met].into_iter().chain(always_speaks.then_some(Fact::Shop));
        let shop = self.rule(Runs::Endlessly, needs);
        let stock = kind.stock.map(Fact::Rolled);
        for ware in kind.sells.iter().map(Fact::pick_up).chain(stock) {
            self.graph.give(shop, ware, 1);
        }
        if kind.stock.is_some() || !kind.sells.is_empty() {
            self.graph.give(shop, Fact::Trading, 1);
        }
        for item in &kind.sells {
            self.graph.give(shop, Fact::Did(Deed::Buy(*item)), 1);
        }
        if kind.stock.is_some() {
            self.graph.give(shop, Fact::Stocked, 1);
        }
    }

    fn add_speeches(&mut self) {
        for (id, speech) in &self.campaign.data.speeches {
            let origin = Origin::entry(Referent::Speech, "speeches", id);
            let spoken = self.rule(Runs::Endlessly, [Fact::Heard(*id)]);
            self.act(spoken, &speech.actions, &origin.at(".do"));
            for (nth, choice) in speech.choices.iter().enumerate() {
                let origin = origin.at(format_args!(".choices[{nth}]"));
                let chosen = self.rule(Runs::Endlessly, [Fact::Heard(*id)]);
                self.require(chosen, &choice.when, &origin.at(".when"));
                self.act(chosen, &choice.actions, &origin.at(".do"));
                if let Some(next) = &choice.next {
                    self.graph.give(chosen, Fact::Heard(*next), 1);
                }
            }
        }
    }

    fn add_quest(&mut self, id: &'a QuestId, quest: &'a Quest) {
        let origin = Origin::entry(Referent::Quest, "quests", id);
        let begun = match quest.when.is_sure() {
            true => self.rule(Runs::Once, [Fact::Begun]),
            false => self.rule_anywhere(Runs::Once, [Fact::Begun]),
        };
        self.require(begun, &quest.when, &origin.at(".when"));
        self.graph.give(begun, Fact::Steps(*id, 0), 1);
        for (nth, step) in quest.steps.iter().enumerate() {
            let origin = origin.at(format_args!(".steps[{nth}]"));
            let (before, after) = (Fact::Steps(*id, nth), Fact::Steps(*id, nth + 1));
            if !step.only.is_sure() {
                self.link(Runs::Once, before.clone(), after.clone());
            }
            for (way, (goal, count, actions)) in step.ways().enumerate() {
                let own = way
                    .checked_sub(1)
                    .map_or(origin.clone(), |it| origin.at(format_args!(".or[{it}]")));
                let finished = self.rule(Runs::Once, []);
                self.gate(
                    finished,
                    Fact::Did(*goal),
                    self.campaign.times_needed(goal, count),
                    own.at(".goal"),
                );
                let turn = self.need(before.clone());
                let rule = &mut self.graph.rules[finished];
                rule.needs.push(turn);
                // Any deed but a talk may have been done before the step began.
                rule.prompts = Some(if matches!(goal, Deed::Talk(_)) { 1 } else { 2 });
                self.require(finished, &step.only, &origin.at(".only"));
                self.graph.give(finished, after.clone(), 1);
                let reward = match step.or.is_empty() && step.only.is_sure() {
                    true => self.rule(Runs::Once, [after.clone()]),
                    false => finished,
                };
                self.act(reward, actions, &own.at(".do"));
            }
        }
        for deed in &quest.fails_on {
            let failed = self.rule(Runs::Once, [Fact::Did(*deed), Fact::Steps(*id, 0)]);
            self.graph.give(failed, Fact::Failed(*id), 1);
        }
        let failure = self.rule(Runs::Once, [Fact::Failed(*id)]);
        self.act(failure, &quest.on_fail, &origin.at(".on_fail"));
        self.link(
            Runs::Once,
            Fact::Steps(*id, quest.steps.len()),
            Fact::Ended(*id),
        );
        let end = self.need(Fact::Ended(*id));
        self.goals.push(end);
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
            self.act(fired, &trigger.actions, &origin.at(".do"));
        }
    }
}
