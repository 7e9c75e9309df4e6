//! What brings an effect about.

use super::{Impasse, MOST_LEADS, Search, Spot, SpotKind, Way};
use crate::content::data::{
    Condition, Deed, Effect, Name, QuestState, Referent, SkillId, StatusId, Step, Verb,
};
use crate::game::campaign::Holder;

pub(super) type Test<'a> = &'a dyn Fn(&Verb) -> bool;

/// The conditions on the way to the first effect that passes a test, outermost first, if one does.
pub(super) fn guards<'a>(effects: &'a [Effect], test: Test) -> Option<Vec<&'a Condition>> {
    effects.iter().find_map(|effect| {
        let (when, otherwise) = (&effect.manner.when, &effect.manner.otherwise);
        let mut own = effect.inner().filter(|it| !std::ptr::eq(*it, otherwise));
        let within = test(&effect.verb)
            .then(Vec::new)
            .or_else(|| own.find_map(|it| guards(it, test)));
        (within.map(|rest| [vec![when], rest].concat())).or_else(|| guards(otherwise, test))
    })
}

impl<'a> Search<'a, '_> {
    /// The way to whatever opens the doors of a name from afar.
    pub(super) fn opener(&mut self, name: &Name) -> Option<Way<'a>> {
        let opens = |it: &Verb| matches!(it, Verb::Open(own) if own == name);
        self.causes(&format!("opens \"{name}\""), &opens)
    }

    /// As [`Self::causes`], where something must do it.
    pub(super) fn cause(&mut self, what: &str, test: Test) -> Way<'a> {
        let nothing = match self.followed.contains(what) {
            true => "that goes round in a circle, and nothing else",
            false => "nothing is left that",
        };
        let lack = || Err(Impasse::new(format!("{nothing} {what}")));
        self.causes(what, test).unwrap_or_else(lack)
    }

    /// The way to anything that would run an effect which passes a test. `what` says what it does.
    pub(super) fn causes(&mut self, what: &str, test: Test) -> Option<Way<'a>> {
        if self.followed.len() >= MOST_LEADS || !self.follow(what.to_owned()) {
            return None;
        }
        let (game, data, world) = (self.game, self.game.sim.data(), &self.game.sim.world);
        let (story, does) = (&world.story, |effects: &[Effect]| {
            guards(effects, test).is_some()
        });
        let would_do = |it: &Spot| {
            game.placement_of(it).is_some_and(|own| {
                let is_fired = || {
                    game.area_of(it.map)
                        .is_some_and(|area| area.fired.contains(&own.object))
                };
                does(&own.repeated) || does(&own.actions) && !is_fired()
            })
        };
        // A look through the data is far cheaper than a search of every map or every conversation.
        let sites = game.sim.sites.values();
        let is_placed =
            (sites.flat_map(|it| &it.placements)).any(|it| does(&it.repeated) || does(&it.actions));
        let is_spoken = (data.speeches.values())
            .any(|it| does(&it.actions) || it.choices.iter().any(|it| does(&it.actions)));
        let mut ways = Vec::from_iter(is_placed.then(|| self.any(&would_do)).flatten());
        if world
            .pending
            .iter()
            .any(|it| does(std::slice::from_ref(&it.effect)))
        {
            ways.push(Ok(self.here(None)));
        }
        let mut add = |way: Option<Way<'a>>, noun: &str, id: &str| {
            ways.extend(
                way.map(|way| way.map_err(|it| it.after(format!("the {noun} \"{id}\" {what}")))),
            );
        };
        for (id, trigger) in
            (data.triggers.iter()).filter(|(id, it)| it.repeat || !story.fired.contains(*id))
        {
            let fire = |it: &mut Self| {
                it.meet(&trigger.when)
                    .or_else(|| Some(it.deed(&trigger.on)))
            };
            add(self.through(&trigger.actions, test, fire), "trigger", id);
        }
        let has_it =
            |steps: &[Step]| (steps.iter().flat_map(Step::ways)).any(|(.., actions)| does(actions));
        for (id, quest) in (data.quests.iter())
            .filter(|(id, it)| has_it(&it.steps) && story.state_of(**id) != QuestState::Failed)
        {
            let reached = story.quests.get(id).map_or(0, |progress| progress.step);
            let rest = quest.steps.get(reached..).unwrap_or_default();
            if has_it(rest) {
                let is_waiting = !story.quests.contains_key(id);
                let way = is_waiting.then(|| self.meet(&quest.when)).flatten();
                // A way to finish the step in hand that has the effect is the only one that helps.
                let goal = (rest[0].ways().find(|(.., actions)| does(actions)))
                    .map_or(&rest[0].goal, |it| it.0);
                add(way.or_else(|| Some(self.deed(goal))), "quest", id);
            }
        }
        for (id, kind) in &data.characters {
            if kind.phases.iter().any(|phase| does(&phase.actions)) {
                add(Some(self.deed(&Deed::Kill((**id).into()))), "monster", id);
            }
            if is_spoken {
                add(self.conversation(id, test), "npc", id);
            }
        }
        if is_spoken {
            add(self.announcement(what, test), "effect", "speech");
        }
        for (id, item) in &data.items {
            let get = |it: &mut Self| match game.carried(id) {
                0 => Some(it.item(id, false)),
                _ => Some(Err(Impasse::new(
                    "the hero has it, but using it has not helped".to_owned(),
                ))),
            };
            add(
                item.on_use
                    .as_ref()
                    .and_then(|it| self.through(&it.actions, test, get)),
                "item",
                id,
            );
        }
        for (id, recipe) in &data.recipes {
            add(
                self.through(&recipe.effects, test, |it| Some(it.recipe(*id))),
                "recipe",
                id,
            );
        }
        for (id, skill) in &data.skills {
            for effects in [
                &skill.actions,
                &skill.on_release,
                &skill.on_impact,
                &skill.on_flight,
            ] {
                add(self.through(effects, test, |it| it.skill(*id)), "skill", id);
            }
        }
        for (id, status) in &data.statuses {
            for effects in [&status.effects, &status.on_apply, &status.on_end] {
                add(
                    self.through(effects, test, |it| it.status(*id)),
                    "status",
                    id,
                );
            }
        }
        if (data
            .grants(&game.sim.campaign.manifest)
            .flat_map(|it| &it.procs))
        .any(|it| does(&it.effects))
        {
            for holder in game.sim.campaign.holders() {
                for proc in &holder.grants.procs {
                    add(
                        self.through(&proc.effects, test, |it| it.holder(&holder)),
                        holder.referent.noun(),
                        holder.id,
                    );
                }
            }
        }
        let way = self.best(ways);
        // A quest is thrown away only for what nothing else brings.
        self.or(way, |search| {
            let mut quests = data.quests.iter().filter(|(_, it)| does(&it.on_fail));
            quests.find_map(|(id, _)| search.quest(*id, QuestState::Failed).ok().map(Ok))
        })
    }

    /// If some effects have one that passes a test: the way to meet its conditions, and then to run them.
    fn through(
        &mut self,
        effects: &[Effect],
        test: Test,
        run: impl FnOnce(&mut Self) -> Option<Way<'a>>,
    ) -> Option<Way<'a>> {
        let unmet = guards(effects, test)?
            .into_iter()
            .find_map(|it| self.meet(it));
        unmet.or_else(|| run(self))
    }

    /// The way to a fight in which something's grants come into play.
    fn holder(&mut self, holder: &Holder) -> Option<Way<'a>> {
        let (game, id) = (self.game, holder.id);
        let is_member = || {
            game.sim
                .actors()
                .iter()
                .any(|it| it.is_member() && *it.kind == *id)
        };
        match holder.referent {
            Referent::Character if !is_member() => Some(self.deed(&Deed::Kill(id.into()))),
            Referent::Item if game.carried(&id.into()) == 0 => Some(self.item(&id.into(), false)),
            Referent::Elite => self.any(&|it| it.elite.is_some_and(|own| **own == *id)),
            _ => self.any(&|it| it.kind == SpotKind::Monster),
        }
    }

    fn skill(&mut self, id: SkillId) -> Option<Way<'a>> {
        let game = self.game;
        let mut ways = Vec::new();
        for holder in game.sim.campaign.holders() {
            if holder.grants.skills.contains(&id)
                || holder.grants.replace.values().any(|it| *it == id)
            {
                ways.extend(self.holder(&holder));
            }
        }
        let is_attack = game.sim.hero().stats.kind.attack == Some(id);
        let has_it = |it: &Spot| {
            it.character
                .and_then(|kind| game.sim.data().characters.get(kind)?.attack)
                == Some(id)
        };
        ways.extend(self.any(&|it| it.kind == SpotKind::Monster && (is_attack || has_it(it))));
        ways.extend(self.causes(
            &format!("casts \"{id}\""),
            &|it| matches!(it, Verb::Cast(cast) if cast.skill == id),
        ));
        self.best(ways)
    }

    fn status(&mut self, id: StatusId) -> Option<Way<'a>> {
        let mut actors = self.game.sim.actors().iter();
        match actors.any(|it| it.under(id).any(|applied| applied.left.is_some())) {
            true => Some(Ok(self.here(None))),
            false => self.causes(
                &format!("applies \"{id}\""),
                &|it| matches!(it, Verb::Apply(own) if own.status == id),
            ),
        }
    }
}
