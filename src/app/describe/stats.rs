//! A character's stats, as its sheet lists them.

use super::Describer;
use crate::app::ui::{Line, Pen, palette};
use crate::content::data::Stat;

const STAT: Pen = Pen::new(12.0);
/// These change a skill's own numbers, and so have no value by themselves.
#[rustfmt::skip]
const OF_SKILLS: [Stat; 12] = [
    Stat::Rank, Stat::Count, Stat::Radius, Stat::Range, Stat::Pierce, Stat::Chain, Stat::Seek,
    Stat::MissileSpeed, Stat::Duration, Stat::Cooldown, Stat::Cost, Stat::Charges,
];

impl Describer<'_> {
    /// How far each of the usual stats is raised, the value of each of the game's own, and then
    /// every resistance in its type's colour.
    pub fn stats(&self) -> Vec<Line> {
        let (data, mut all, mut resistances) = (self.data(), Vec::new(), Vec::new());
        for stat in data.stats_in_order() {
            let raised = self.game.stat_of(self.who, stat);
            let total = raised + data.stats[&stat].base;
            let value = || self.added(stat, &total.to_string());
            match data
                .damage_types
                .values()
                .find(|it| it.resist == Some(stat))
            {
                Some(kind) => resistances.push((
                    value(),
                    STAT.colour(kind.color.map_or(palette::TEXT, palette::legible)),
                )),
                None if OF_SKILLS.contains(&stat)
                    || stat == Stat::Sight
                    || data.resources.contains_key(&*stat) => {}
                None if total != raised && !Stat::ALL.contains(&stat) => all.push((value(), STAT)),
                None => all.extend((raised != 0).then(|| (self.bonus(stat, raised.into()), STAT))),
            }
        }
        [all, resistances].concat()
    }
}
