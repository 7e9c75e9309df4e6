//! The skills that a member's class and talents give it, and how much it leans on each.

use std::collections::BTreeSet;

use crate::content::data::{Data, Effects, Grants, Measure, Skill, SkillId, Stat, Tag, Verb};
use crate::game::state::Actor;

/// A rank that was chosen counts as much as this many skills that came with the class.
const CHOSEN: f64 = 2.0;

/// A skill with its weight, and the ids and tags of all that it casts and applies.
struct Move<'a> {
    skill: &'a Skill,
    weight: f64,
    words: BTreeSet<Tag>,
    is_harmful: bool,
}

pub(super) struct Repertoire<'a> {
    moves: Vec<Move<'a>>,
    /// The share of its harm that is done by spells.
    pub spells: f64,
    /// The stats that its own modifiers read, and those of what it summons.
    read: BTreeSet<Stat>,
}

impl<'a> Repertoire<'a> {
    pub fn of(data: &'a Data, actor: &Actor) -> Self {
        let kind = &data.characters[&actor.kind];
        let ranks = actor.member.iter().flat_map(|it| &it.talents);
        let talents = ranks.filter_map(|(id, rank)| {
            Some((&data.talents.get(id)?.grants, CHOSEN * f64::from(*rank)))
        });
        let held: Vec<_> = [(&kind.grants, 1.0)].into_iter().chain(talents).collect();
        let skills = (held.iter())
            .flat_map(|(grants, weight)| grants.skills.iter().map(|id| (*id, *weight)));
        let mut all = Self {
            moves: Vec::new(),
            spells: 0.0,
            read: BTreeSet::new(),
        };
        held.iter().for_each(|(grants, _)| all.note_reads(grants));
        for (id, weight) in skills.chain(kind.attack.map(|id| (id, CHOSEN))) {
            let instead = held.iter().rev().find_map(|it| it.0.replace.get(&id));
            let skill = &*data.skills[instead.unwrap_or(&id)];
            let mut new = Move {
                skill,
                weight,
                words: BTreeSet::new(),
                is_harmful: false,
            };
            all.follow(data, skill, &mut new);
            all.moves.push(new);
        }
        all.spells = all.share(|it| it.is_harmful && it.skill.spell)
            / all.share(|it| it.is_harmful).max(f64::EPSILON);
        all
    }

    fn follow(&mut self, data: &Data, skill: &Skill, root: &mut Move) {
        root.words.extend(&skill.tags);
        root.words
            .extend(skill.hurts().then(|| Tag::from(&*skill.damage_type)));
        root.is_harmful |= skill.hurts();
        for effect in skill.lists().into_iter().flat_map(Effects::all) {
            match &effect.verb {
                Verb::Cast(cast) if !root.words.contains(&*cast.skill) => {
                    self.follow(data, &data.skills[&cast.skill], root);
                }
                Verb::Apply(apply) => {
                    root.words.insert(Tag::from(&*apply.status));
                    root.words.extend(&data.statuses[&apply.status].grants.tags);
                }
                Verb::Summon(summon) => self.note_reads(&data.characters[&summon.kind].grants),
                _ => {}
            }
        }
    }

    fn note_reads(&mut self, grants: &Grants) {
        let amounts = (grants.modifiers.iter()).flat_map(|it| [&it.add, &it.percent, &it.multiply]);
        for amount in amounts.flatten() {
            amount.reads(&mut |it| {
                self.read
                    .extend((it.measure == Measure::Stat).then(|| it.of.cast::<Stat>()));
                false
            });
        }
    }

    pub fn reads(&self, stat: Stat) -> bool {
        self.read.contains(&stat)
    }

    fn share(&self, test: impl Fn(&Move) -> bool) -> f64 {
        let sum = |all: &mut dyn Iterator<Item = &Move>| all.map(|it| it.weight).sum::<f64>();
        sum(&mut self.moves.iter().filter(|it| test(it))) / sum(&mut self.moves.iter()).max(1.0)
    }

    /// From 0 to 1, how much comes of what counts only for a tag or a skill. A player leans on a
    /// skill that gear favours, so any skill in use counts for more than its share.
    pub fn reliance(&self, tag: Option<Tag>, skill: Option<SkillId>) -> f64 {
        let words = [tag.as_deref(), skill.as_deref()];
        match self.share(|it| words.iter().flatten().all(|word| it.words.contains(*word))) {
            _ if words == [None; 2] => 1.0,
            0.0 => 0.0,
            share => 0.3 + 0.7 * share,
        }
    }
}
