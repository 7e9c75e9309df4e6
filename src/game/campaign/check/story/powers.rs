//! The rules that come from grants, skills and statuses.

use super::fact::{Fact, Origin};
use super::graph::Runs;
use super::model::Model;
use crate::content::data::{Affects, Referent, Shape, Skill, SkillId, StatusId};
use crate::game::campaign::Holder;

impl<'a> Model<'a> {
    pub fn add_powers(&mut self) {
        let data = &self.campaign.data;
        self.campaign
            .holders()
            .into_iter()
            .for_each(|it| self.add_holder(it));
        data.skills
            .iter()
            .for_each(|(id, skill)| self.add_skill(id, skill));
        for (id, status) in &data.statuses {
            let origin = Origin::entry(Referent::Status, "statuses", id);
            let borne = self.rule_anywhere(Runs::Endlessly, [Fact::Under(*id)]);
            self.act(borne, &status.effects, &origin.at(".do"));
            self.act(borne, &status.on_apply, &origin.at(".on_apply"));
            self.act(borne, &status.on_end, &origin.at(".on_end"));
        }
    }

    /// Whatever may be held may be used, and may set off its procs without end.
    fn add_holder(
        &mut self,
        Holder {
            referent,
            id,
            keys,
            grants,
        }: Holder<'a>,
    ) {
        let (held, of_party) = match referent {
            Referent::Character => (Fact::Fought(id.into()), Some(Fact::Friend(id.into()))),
            Referent::Elite => (Fact::Elite, None),
            _ => {
                let held = match referent {
                    Referent::Item => Fact::Held(id.into()),
                    Referent::Set => Fact::Collected(id.into()),
                    Referent::Status => Fact::Under(id.into()),
                    Referent::Talent => Fact::Learned(id.into()),
                    _ => Fact::Begun,
                };
                (held.clone(), Some(held))
            }
        };
        let rule = match referent {
            Referent::Character | Referent::Elite => self.rule(Runs::Endlessly, [held]),
            _ => self.rule_anywhere(Runs::Endlessly, [held]),
        };
        let party = of_party.map(|fact| self.rule_anywhere(Runs::Once, [fact]));
        for skill in grants.skills.iter().chain(grants.replace.values()) {
            self.graph.give(rule, Fact::Cast(*skill), 1);
            party
                .iter()
                .for_each(|it| self.graph.give(*it, Fact::Wields(*skill), 1));
        }
        for aura in &grants.auras {
            self.graph.give(rule, Fact::Under(aura.status), 1);
        }
        for (nth, proc) in grants.procs.iter().enumerate() {
            let origin = Origin::Data(referent, id, format!("{keys}.procs[{nth}].do"));
            self.act(rule, &proc.effects, &origin);
        }
    }

    fn add_skill(&mut self, id: &'a SkillId, skill: &'a Skill) {
        let origin = Origin::entry(Referent::Skill, "skills", id);
        let (cast, wielded) = (
            self.rule(Runs::Endlessly, [Fact::Cast(*id)]),
            self.rule(Runs::Once, [Fact::Wields(*id)]),
        );
        self.graph.give(wielded, Fact::Cast(*id), 1);
        if skill.hurts() {
            let rule = if skill.affects == Affects::All {
                cast
            } else {
                wielded
            };
            self.graph.give(rule, Fact::Armed, 1);
        }
        // What is summoned gives no reward, and its death is no deed.
        if let Shape::Summon { kind, .. } = skill.shape {
            self.graph.give(cast, Fact::Fought(kind), 1);
            self.graph.give(wielded, Fact::Friend(kind), 1);
        }
        let short = [
            skill.slow.map(|_| StatusId::Slow),
            (skill.stun.ticks() > 0).then_some(StatusId::Stun),
        ];
        for status in short.into_iter().flatten() {
            self.graph.give(cast, Fact::Under(status), 1);
        }
        self.act(cast, &skill.actions, &origin.at(".do"));
        self.act(cast, &skill.on_release, &origin.at(".on_release"));
        self.act(cast, &skill.on_impact, &origin.at(".on_impact"));
        self.act(cast, &skill.on_flight, &origin.at(".on_flight"));
    }
}
