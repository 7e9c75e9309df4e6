//! The way to make a condition hold.

use super::{Impasse, Search, SpotKind, Way};
use crate::content::data::{Condition, Deed, Demand, QuestId, QuestState, Verb};

impl<'a> Search<'a, '_> {
    /// The way to the first part of a condition that does not hold.
    pub(super) fn meet(&mut self, condition: &Condition) -> Option<Way<'a>> {
        self.satisfy(&condition.demands())
    }

    pub(super) fn satisfy(&mut self, demands: &[Demand]) -> Option<Way<'a>> {
        // What has been ruled out is told before what is still to do.
        let (bans, wants): (Vec<_>, Vec<_>) =
            (demands.iter()).partition(|it| matches!(it, Demand::NoFlag(_) | Demand::Class(_)));
        bans.into_iter().chain(wants).find_map(|it| self.supply(it))
    }

    /// The way to meet a demand, unless it is met or there is no telling.
    fn supply(&mut self, demand: &Demand) -> Option<Way<'a>> {
        let (game, sim) = (self.game, &self.game.sim);
        let (hero, gold) = (sim.hero(), sim.world.party.gold);
        let lack = |cause| Err(Impasse::new(cause));
        Some(match demand {
            Demand::NoFlag(flag) if game.is_set(flag) => {
                let clears = |it: &Verb| matches!(it, Verb::Clear(own) if own == flag);
                self.cause(&format!("clears the flag \"{flag}\""), &clears)
            }
            Demand::Flag(flag) if !game.is_set(flag) => self.deed(&Deed::Flag(*flag)),
            Demand::Has(item, count) if game.carried(item) < *count => self.item(item, false),
            Demand::Counter(id, count) if game.counter(id) < i64::from(*count) => {
                self.deed(&Deed::Counter(*id))
            }
            Demand::NoneAlive(name) => {
                return self.any(&|it| {
                    it.kind == SpotKind::Monster
                        && it.is_out
                        && it.map == game.map()
                        && it.is_called(name)
                });
            }
            Demand::Gold(asked) if gold < *asked => {
                lack(format!("it takes {asked} gold, and the hero has {gold}"))
            }
            Demand::Level(asked) if hero.level < *asked => lack(format!(
                "it takes level {asked}, and the hero is of level {}",
                hero.level
            )),
            Demand::Class(kind) if hero.kind != *kind => lack(format!(
                "it takes the class \"{kind}\", and the hero is a \"{}\"",
                hero.kind
            )),
            Demand::Quest(id, state) if sim.world.story.state_of(*id) != *state => {
                self.quest(*id, *state)
            }
            Demand::Any(lists) => {
                let ways: Option<Vec<_>> = lists.iter().map(|it| self.satisfy(it)).collect();
                return self.best(ways?);
            }
            _ => return None,
        })
    }

    /// The way to move a quest on towards a state.
    pub(super) fn quest(&mut self, id: QuestId, wanted: QuestState) -> Way<'a> {
        let (story, quests) = (&self.game.sim.world.story, &self.game.sim.data().quests);
        let is_new = self.follow(format!("moves \"{id}\" to {wanted:?}"));
        let way = match (story.state_of(id), wanted, quests.get(&id)) {
            _ if !is_new => None,
            (QuestState::Waiting, _, Some(quest)) => self.meet(&quest.when),
            (QuestState::Active, QuestState::Done, Some(quest)) => {
                let ways: Vec<_> = (quest.steps[story.quests[&id].step].ways())
                    .map(|(goal, ..)| self.deed(goal))
                    .collect();
                self.best(ways)
            }
            (QuestState::Active, QuestState::Failed, Some(quest)) => {
                let mut ways: Vec<_> = quest.fails_on.iter().map(|it| self.deed(it)).collect();
                ways.extend(self.causes(
                    &format!("fails \"{id}\""),
                    &|it| matches!(it, Verb::Fail(own) if *own == id),
                ));
                self.best(ways)
            }
            _ => None,
        };
        way.unwrap_or_else(|| {
            Err(Impasse::new(format!(
                "the quest \"{id}\" cannot come to stand as is asked"
            )))
        })
    }
}
