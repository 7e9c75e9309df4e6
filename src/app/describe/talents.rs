//! Talents and attributes: what points are spent on.

use super::conditions::requirement;
use super::{ASIDE, BODY, Describer, TITLE, lines};
use crate::app::ui::{Line, palette};
use crate::content::data::{Attribute, Grants};
use crate::game::TalentView;

impl Describer<'_> {
    /// A talent: what its rank gives, what the next would, and what that needs.
    pub fn talent(&self, view: &TalentView) -> Vec<Line> {
        let (talent, rank) = (view.talent, view.rank);
        self.explained(|this| {
            let mut all = vec![
                (self.text(&talent.name), TITLE.colour(palette::GOLD)),
                this.line(
                    "talent_rank_of",
                    &[("rank", &rank), ("ranks", &talent.ranks)],
                    ASIDE,
                ),
                (self.text(&talent.description), BODY),
            ];
            let taught = talent
                .grants
                .skills
                .iter()
                .map(|id| &this.data().skills[id]);
            all.splice(2..2, taught.clone().map(|it| this.tags_of(it)));
            let taught = taught.filter(|it| it.description != talent.description);
            all.extend(taught.map(|it| (self.text(&it.description), BODY)));
            // A talent's skills grow with it, so each rank shows their numbers.
            let rest = Grants {
                skills: Vec::new(),
                ..talent.grants.clone()
            };
            let at = |more: u32| {
                let views = talent
                    .grants
                    .skills
                    .iter()
                    .filter_map(|id| this.game.preview_skill(this.who, *id, more));
                let skills = views.flat_map(|view| {
                    let name = this.skill_name(view.skill.id);
                    let heading = (view.skill.name != talent.name)
                        .then(|| this.say("grant_skill", &[("name", &name)]));
                    lines(heading, BODY).chain(this.skill_facts(&view))
                });
                Vec::from_iter(skills.chain(lines(this.grants(&rest, rank + more), BODY)))
            };
            if rank > 0 {
                all.extend(at(0));
            }
            if rank < talent.ranks {
                if rank > 0 {
                    all.push(this.line(
                        "talent_next_rank",
                        &[],
                        BODY.colour(palette::GOLD).apart(),
                    ));
                }
                all.extend(at(1));
                all.extend(this.talent_needs(view));
            }
            all
        })
    }

    fn talent_needs(&self, view: &TalentView) -> Vec<Line> {
        let (talent, mut needs) = (view.talent, Vec::new());
        if talent.level > 1 {
            let level = self.game.character(self.who).map_or(0, |it| it.level);
            needs.push(requirement(
                self.say("requires_level", &[("level", &talent.level)]),
                level >= talent.level,
            ));
        }
        for (id, rank) in &talent.requires {
            let name = self.or_id(self.data().talents.get(id).map(|it| &it.name), id);
            let is_met = self
                .game
                .talents(self.who)
                .any(|it| it.id == *id && it.rank >= *rank);
            needs.push(requirement(
                self.say(
                    if *rank > 1 {
                        "requires_talent"
                    } else {
                        "requires_talent_one"
                    },
                    &[("name", &name), ("rank", rank)],
                ),
                is_met,
            ));
        }
        needs.extend(self.requirements(&talent.when, None));
        if talent.cost > 1 {
            let is_met = self.game.talent_points(self.who) >= talent.cost;
            needs.push(requirement(
                self.say("requires_points", &[("points", &talent.cost)]),
                is_met,
            ));
        }
        needs
    }

    /// An attribute: what a point gives, and what those spent do.
    pub fn attribute(&self, attribute: &Attribute, spent: u32) -> Vec<Line> {
        self.explained(|this| {
            let mut all = vec![(self.text(&attribute.name), TITLE.colour(palette::GOLD))];
            let times = [("attribute_each", 1)]
                .into_iter()
                .chain((spent > 1).then_some(("attribute_all", spent)));
            for (key, times) in times {
                all.push(this.line(key, &[("points", &spent)], ASIDE));
                all.extend(lines(this.grants(&attribute.grants, times), BODY));
            }
            all
        })
    }
}
