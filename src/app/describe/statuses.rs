//! Statuses.

use super::{ASIDE, BODY, Describer, Mention, Person, TITLE, capital, lines, number};
use crate::app::ui::{Line, palette};
use crate::content::data::{Effect, Stacking, Status, StatusId, Verb, Whom};
use crate::game::StatusView;
use crate::space::TICKS_PER_SECOND;

impl Describer<'_> {
    /// A status that the character is under: what its stacks do, and how long it has left.
    pub fn status(&self, view: &StatusView) -> Vec<Line> {
        let status = view.status;
        let is_yours = self.game.members().any(|id| id == self.who);
        let borne = self.with(|it| {
            it.target = if is_yours {
                Person::You
            } else {
                Person::Bearer
            };
            let is_own = view.source == Some(self.who);
            it.source = if is_own { it.target } else { Person::Giver };
            (it.stacks, it.hides_script) = (view.stacks, !is_yours);
            (it.about.status, it.amount) = (Some(view.id), Some([view.amount.into(); 2]));
        });
        borne.explained(|this| {
            this.mention(Mention::Status(view.id));
            let colour = if status.harmful {
                palette::BAD
            } else {
                palette::GOOD
            };
            let mut all = vec![
                (self.text(&status.name), TITLE.colour(colour)),
                (self.text(&status.description), BODY),
            ];
            all.extend(lines(this.status_facts(view.id, status), BODY));
            if let Some(most) = status
                .most
                .filter(|it| *it > 1 && status.stacking != Stacking::Strongest)
            {
                all.push(this.line(
                    "status_stacks_of",
                    &[("stacks", &view.stacks), ("most", &most)],
                    ASIDE,
                ));
            }
            let left = view.time.map(|(left, _)| left.div_ceil(TICKS_PER_SECOND));
            all.extend(
                left.map(|left| this.line("status_time_left", &[("seconds", &left)], ASIDE)),
            );
            all
        })
    }

    /// What one stack of a status does, for one who reads of it elsewhere.
    pub(super) fn status_in_brief(&self, id: StatusId) -> Vec<String> {
        let Some(status) = self.data().statuses.get(&id) else {
            return Vec::new();
        };
        let mut facts = self.status_facts(id, status);
        if let Some(most) = status
            .most
            .filter(|it| *it > 1 && status.stacking != Stacking::Strongest)
        {
            facts.push(self.say("status_stacks_to", &[("most", &most)]));
        }
        facts.iter().map(|it| capital(it)).collect()
    }

    fn status_facts(&self, id: StatusId, status: &Status) -> Vec<String> {
        // Its effects are the giver's doing, and its grants are the bearer's own.
        let giver = self.with(|it| it.about.status = Some(id));
        let bearer = giver.with(|it| (it.source, it.target) = (it.target, Person::Target));
        let mut facts = bearer.grants(&status.grants, self.setting.stacks);
        if status.absorbs {
            facts.push(match self.setting.amount {
                Some(amount) => self.say(
                    "status_absorbs",
                    &[("amount", &self.range(amount.map(f64::round)))],
                ),
                None => self.say("status_absorbs_some", &[]),
            });
        }
        let seconds = number(status.every.map_or(1.0, |it| it.get().into()));
        for (key, effects) in [
            ("status_on_apply", &status.on_apply),
            ("status_every", &status.effects),
            ("status_on_end", &status.on_end),
        ] {
            let (key, words) = match &effects[..] {
                [
                    Effect {
                        verb: Verb::Damage(damage),
                        manner,
                        ..
                    },
                ] if key == "status_every"
                    && manner.to == Whom::Target
                    && manner.when.0.is_empty()
                    && manner.times.is_none() =>
                {
                    let key = if seconds == "1" {
                        "status_hurts_one"
                    } else {
                        "status_hurts"
                    };
                    (key, giver.remarked(|this| this.damage(damage)))
                }
                _ if self.setting.hides_script => continue,
                _ => (key, self.list(true, giver.effects(effects))),
            };
            facts.extend(
                (!words.is_empty())
                    .then(|| self.say(key, &[("words", &words), ("seconds", &seconds)])),
            );
        }
        if !self.setting.hides_script {
            let alone = bearer.with(|it| it.target = it.source);
            facts.push(alone.provided("status_while", String::new(), &status.lasts_while));
        }
        facts.retain(|it| !it.is_empty());
        facts
    }
}
