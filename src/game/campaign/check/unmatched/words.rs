//! Words of formulas, and tags of modifiers, that can have no value where they are written.

use std::collections::BTreeSet;

use super::Audit;
use crate::content::data::{Measure, Shape, Skill, SkillId, Stat, Usage, Verb};

/// The usual stats that are read of a character by itself, with no skill, damage or status.
const PLAIN: [Stat; 8] = [
    Stat::MoveSpeed,
    Stat::Sight,
    Stat::Luck,
    Stat::GoldFind,
    Stat::Drops,
    Stat::BuyPrice,
    Stat::SellPrice,
    Stat::Experience,
];
const GRANTS: [&str; 3] = ["modifiers", "procs", "converts"];
const EFFECTS: [&str; 7] = [
    "do",
    "on_release",
    "on_impact",
    "on_flight",
    "on_apply",
    "on_end",
    "on_fail",
];

impl Audit<'_> {
    pub(super) fn empty_words(&mut self) {
        let (campaign, plain) = (self.campaign, self.plain_stats());
        let (mut cast, mut recasts) = (BTreeSet::<SkillId>::new(), false);
        for effect in campaign.effects() {
            match &effect.verb {
                Verb::Cast(it) => _ = cast.insert(it.skill),
                Verb::Recast(_) => recasts = true,
                _ => {}
            }
        }
        let mut seen = BTreeSet::new();
        for usage in &self.index.usages {
            let skill =
                (campaign.data.skills.get(&*usage.id)).filter(|_| usage.section == "skills");
            let lack = match skill {
                _ if usage.reading.measure.is_of_item() => lack_of_item(usage),
                Some(skill) => lack_in_skill(usage, skill, recasts || cast.contains(&skill.id)),
                None => lack_elsewhere(usage, &plain),
            };
            if let Some(lack) = lack.filter(|it| seen.insert((&usage.keys, *it))) {
                let word = Measure::ALL[usage.reading.measure as usize].1;
                let cause = format!("\"{word}\" has no value here: {lack}");
                self.faults.push_with(|| usage.fault(&cause));
            }
        }
        for holder in campaign.holders() {
            for (nth, it) in holder.grants.modifiers.iter().enumerate() {
                if plain.contains(&it.stat) && (it.tag.is_some() || it.skill.is_some() || it.linked)
                {
                    let keys = format!("{}.modifiers[{nth}]", holder.keys);
                    let cause = format!(
                        "\"{}\" is never read for a skill, damage or a status, so this never counts; to test its holder, use a \"when\"",
                        it.stat
                    );
                    self.report(holder.referent, holder.id, keys, cause);
                }
            }
        }
    }

    /// A formula reads a stat in its own situation, so one that any formula reads is not plain.
    fn plain_stats(&self) -> BTreeSet<Stat> {
        let resources = self.campaign.data.resources.iter();
        let of_resources = resources.flat_map(|(id, it)| [id.stat(), it.regen]);
        let mut plain: BTreeSet<_> = of_resources.chain(PLAIN).collect();
        for reading in self.index.usages.iter().map(|it| it.reading) {
            if reading.measure == Measure::Stat {
                plain.remove(&*reading.of);
            }
        }
        plain
    }
}

fn lack_of_item(usage: &Usage) -> Option<&'static str> {
    let is_own = ["items", "affixes", "recipes"].contains(&&*usage.section);
    match usage.within.has_item {
        Some(false) => Some("an effect that waits for an \"after\" has no item in question"),
        None if !is_own => Some("there is no item in question; use \"each_item\""),
        _ => None,
    }
}

/// A skill that an effect casts has the numbers of that effect.
fn lack_in_skill(usage: &Usage, skill: &Skill, is_cast: bool) -> Option<&'static str> {
    use Measure::{Age, Amount, Charge, Held, Index, Stacks};
    let (within, shape) = (&usage.within, &skill.shape);
    let key = within.path.first()?.as_str();
    let flies = matches!(
        shape,
        Shape::Missile { .. } | Shape::Dash { through: true, .. }
    );
    let pulses = matches!(shape, Shape::Ground { trap: false, .. });
    let lies = matches!(shape, Shape::Ground { .. } | Shape::Blast { .. });
    let (is_out, is_held) = (key != "on_release", skill.held.is_some());
    let (has_value, lack) = match usage.reading.measure {
        Age | Amount | Charge | Held | Index | Stacks if matches!(key, "cost" | "when") => {
            (false, "this is worked out before the skill is used")
        }
        _ if key == "cost" => (!usage.reading.is_of_target(), "a cost has no target"),
        Age => (is_out && (flies || lies), "nothing has flown or lain"),
        _ if is_cast => return None,
        Index => (
            within.is_repeated || is_held || is_out && (flies || pulses),
            "there are no \"times\", missiles, pulses or \"held\" repeats to count",
        ),
        Charge => (skill.charged.is_some(), "the skill is not \"charged\""),
        Held => (
            is_held || skill.charged.is_some(),
            "the skill is neither \"held\" nor \"charged\"",
        ),
        Amount => (within.any(&EFFECTS), "no effect comes before this"),
        Stacks => (
            false,
            "a skill has a \"rank\"; for a status, write stacks(ID)",
        ),
        _ => return None,
    };
    (!has_value).then_some(lack)
}

fn lack_elsewhere(usage: &Usage, plain: &BTreeSet<Stat>) -> Option<&'static str> {
    use Measure::{Age, Amount, Charge, Cost, Held, Index, Rank, Stacks};
    let (within, section) = (&usage.within, usage.section.as_str());
    let (is_grant, is_effect) = (within.any(&GRANTS), within.any(&EFFECTS));
    let is_plain = within.stat.is_some_and(|it| plain.contains(&it));
    let has_skill = is_grant && !is_plain && !within.moment.is_some_and(|it| it.is_solitary());
    let (has_value, lack) = match usage.reading.measure {
        Index => (
            has_skill || within.is_repeated,
            "there are no \"times\" to count, and no skill is in question",
        ),
        Age | Charge | Cost | Held | Rank => (has_skill, "no skill is in question"),
        Stacks => (
            is_grant || section == "statuses",
            "no grant or status is in question; write stacks(ID)",
        ),
        Amount => (
            is_effect || is_grant && !is_plain || section == "loot",
            "no damage or healing is in question; for a status, write amount(ID)",
        ),
        _ if usage.reading.is_of_target() => {
            let is_alone = ["talents", "quests", "loot", "items", "recipes"].contains(&section);
            let has_target = match is_plain {
                true => within.stat == Some(Stat::Experience),
                false => is_grant || is_effect || !is_alone,
            };
            (has_target, "there is no target")
        }
        _ => return None,
    };
    (!has_value).then_some(lack)
}
