//! The words for each verb.

use super::amounts::scaled;
use super::{Describer, Person, number};
use crate::content::data::{
    Amount, Dispel, Errand, FactionId, MapId, Measure, Operator, Reading, ResourceId, Spread, Stat,
    Store, Verb, Who, Whom,
};

impl Describer<'_> {
    /// What a verb does. What only keeps the story's books, or is only seen or heard, has no words.
    pub(super) fn verb(&self, verb: &Verb, whom: &str) -> String {
        let data = self.data();
        let say = |key: &str, amount: &str, name: &str| {
            self.say(
                &format!("effect_{key}"),
                &[("whom", &whom), ("amount", &amount), ("name", &name)],
            )
        };
        let bare = |key| say(key, "", "");
        let counted = |key: &str, amount: &Amount| match (self.whole(amount), format!("{key}_one"))
        {
            (one, key) if one == "1" && self.phrases.has(&format!("effect_{key}")) => {
                say(&key, "", "")
            }
            (amount, _) => say(key, &amount, ""),
        };
        let named = |key, name: String| say(key, "", &name);
        // One phrase is for an amount above zero, and another for one below.
        let either = |[more, less]: [&str; 2], amount: &Amount, name: &str| {
            let (key, amount) = self
                .loss(amount)
                .map_or((more, amount.clone()), |loss| (less, loss));
            say(key, &self.whole(&amount), name)
        };
        let faction = |id: &FactionId| self.or_id(data.factions.get(id).map(|it| &it.name), id);
        let all = |clauses: Vec<String>| self.list(true, clauses);
        match verb {
            Verb::Damage(damage) => say("damage", &self.damage(damage), ""),
            Verb::Heal(amount) => {
                let amount = scaled(amount, self.healing());
                match self.share(&amount) {
                    Some(share) => say("heal_share", &share, ""),
                    None => counted("heal", &amount),
                }
            }
            Verb::HealParty => bare("heal_party"),
            Verb::Gain(resources) => all((resources.iter())
                .filter(|(id, _)| resources.len() == 1 || self.may_have(**id))
                .map(|(id, amount)| either(["gain", "lose"], amount, &self.resource_name(*id)))
                .collect()),
            Verb::Apply(apply) => self.apply(apply, whom),
            Verb::Dispel(Dispel { tag, .. }) | Verb::Spread(Spread { tag, .. })
                if self.is_secret(tag) =>
            {
                String::new()
            }
            Verb::Dispel(it) => match &it.stacks {
                Some(stacks) => say("dispel_stacks", &self.whole(stacks), &self.tag_name(it.tag)),
                None => named("dispel", self.tag_name(it.tag)),
            },
            Verb::Push(cells) => bare(if self.loss(cells).is_some() {
                "pull"
            } else {
                "push"
            }),
            Verb::Teleport => bare("teleport"),
            Verb::Swap => bare("swap"),
            Verb::Summon(summon) => self.summon(summon),
            Verb::Spread(it) => {
                let onto = self.whom_or_target(&it.onto);
                self.lasting(
                    say("spread", &onto, &self.tag_name(it.tag)),
                    it.seconds.as_ref(),
                    None,
                )
            }
            Verb::Erase(it) => {
                let name = it
                    .tag
                    .map_or_else(|| bare("anything_cast"), |tag| self.tag_name(tag));
                let key = if it.own { "erase_own" } else { "erase" };
                let words = say(key, &number(it.radius.get().into()), &name);
                match all(self.effects_on(whom, &it.effects)) {
                    each if each.is_empty() => words,
                    each => say("at_each", &words, &each),
                }
            }
            Verb::Cast(cast) => self.aimed(self.cast(cast), &cast.aim),
            Verb::Recast(it) => self.aimed(counted("recast", &it.power), &it.aim),
            Verb::Revive(it) if it.serves => {
                self.lasting(counted("raise", &it.health), it.seconds.as_ref(), None)
            }
            Verb::Revive(it) => counted("revive", &it.health),
            Verb::Kill => bare("kill"),
            Verb::Remove => bare("remove"),
            Verb::Recharge(it) => {
                let name = it
                    .tag
                    .map_or_else(|| self.say("every_skill", &[]), |tag| self.tag_name(tag));
                match &it.seconds {
                    Some(seconds) => say("recharge_by", &self.amount(seconds), &name),
                    None => named("recharge", name),
                }
            }
            Verb::Join(id) => named("join", faction(id)),
            Verb::Order(Errand::Follow) => bare("follow"),
            Verb::Order(Errand::Stay) => bare("stay"),
            Verb::Order(Errand::Go(place)) => named("go", self.or_id(None, place)),
            Verb::Do(effects) => all(self.effects_on(whom, effects)),
            Verb::Pick(effects) => match self.effects_on(whom, effects) {
                choices if choices.is_empty() => String::new(),
                mut choices => {
                    choices.extend((choices.len() < effects.len()).then(|| bare("nothing")));
                    named("pick", self.list(false, choices))
                }
            },
            Verb::Timer(it) if !it.label.is_empty() => say(
                "timer",
                &self.amount(&it.seconds),
                &self.text(&self.game.fill_in(&it.label)),
            ),
            Verb::Fail(id) => named(
                "fail",
                self.or_id(data.quests.get(id).map(|it| &it.name), id),
            ),
            Verb::Win(_) => bare("win"),
            Verb::Lose(_) => bare("lose_game"),
            Verb::Give(items) => named("give", self.item_list(items)),
            Verb::Take(items) => named("take", self.item_list(items)),
            Verb::Gold(amount) => either(["earn", "pay"], amount, ""),
            Verb::Experience(amount) => either(["experience", "forget"], amount, ""),
            Verb::Points(amount) => counted("points", amount),
            Verb::TalentPoints(amount) => counted("talent_points", amount),
            Verb::EachItem(each) => match all(self.effects_on(whom, &each.effects)) {
                words if words.is_empty() => words,
                words => {
                    let key = match each.within {
                        Store::Bag => "each_in_bag",
                        Store::Stash => "each_in_stash",
                        Store::Worn => "each_worn",
                        Store::Ground(_) => "each_on_ground",
                    };
                    let kinds = each.kinds.iter().map(|it| self.item_name(*it));
                    let suits = [self.list(false, kinds), self.suiting(&each.worn, &each.of)];
                    let items = match each.most {
                        Some(1) => self.say("items_one", &[]),
                        Some(most) => self.say("items_most", &[("most", &most)]),
                        None => self.say("items_all", &[]),
                    };
                    let items = match self.join("list_dots", suits) {
                        suits if suits.is_empty() => items,
                        suits => format!("{items} ({suits})"),
                    };
                    self.provided("effect_if", say(key, &items, &words), &each.when)
                }
            },
            Verb::Alter(work) => self.provided("effect_if", all(self.alteration(work)), &work.when),
            Verb::Consume => bare("consume"),
            Verb::Speech(_) => bare("speech"),
            Verb::Exchange(pairs) => all((pairs.iter())
                .map(|(one, other)| say("exchange", &self.slot_name(*one), &self.slot_name(*other)))
                .collect()),
            Verb::Lend => bare("lend"),
            Verb::Put(place) => self.word("effect_put", place),
            Verb::Loot => bare("loot"),
            Verb::Respec => bare("respec"),
            Verb::Drop(_) => bare("drop"),
            Verb::Shop => bare("shop"),
            Verb::Stash => bare("stash"),
            Verb::Craft(_) => bare("craft"),
            Verb::Waypoints => bare("waypoints"),
            Verb::Spawn(it) => named(
                "spawn",
                self.counted(&self.count(&it.count), self.kind_name(it.kind)),
            ),
            Verb::Open(_) => bare("open"),
            Verb::Close(_) => bare("close"),
            Verb::Travel(place) => named("travel", self.map_title(place.map)),
            Verb::Town => bare("town"),
            Verb::War(pair) => named("war", all(pair.iter().map(faction).collect())),
            Verb::Peace(pair) => named("peace", all(pair.iter().map(faction).collect())),
            Verb::Difficulty(id) => named(
                "difficulty",
                self.or_id(data.difficulties.get(id).map(|it| &it.name), id),
            ),
            Verb::Restock(map) => named("restock", self.map_title(*map)),
            Verb::Custom(custom) => self.or_id(None, &custom.name),
            Verb::Set(_)
            | Verb::Add(_)
            | Verb::Assign(_)
            | Verb::Clear(_)
            | Verb::Timer(_)
            | Verb::Stop(_)
            | Verb::Note(_)
            | Verb::Say(_)
            | Verb::Show(_) => String::new(),
        }
    }

    /// Whether the target has a resource, for all that is known.
    fn may_have(&self, id: ResourceId) -> bool {
        self.setting.target != Person::You
            || self.known(&Amount::Reading(Reading {
                who: Who::Target,
                measure: Measure::Full,
                of: (&*id).into(),
            })) != Some([0.0; 2])
    }

    fn aimed(&self, words: String, aim: &Option<Whom>) -> String {
        aim.iter().fold(words, |words, whom| {
            self.say(
                "effect_aimed",
                &[("words", &words), ("whom", &self.whom_or_target(whom))],
            )
        })
    }

    /// What the target's healing is multiplied by, if that is known.
    fn healing(&self) -> f64 {
        match self.setting.target {
            Person::You => {
                self.game.adjusted(
                    self.who,
                    Stat::Healing,
                    self.base(Stat::Healing),
                    self.setting.about,
                ) / 100.0
            }
            _ => 1.0,
        }
    }

    fn map_title(&self, map: MapId) -> String {
        self.text(self.game.title_of(map).unwrap_or(&map))
    }

    /// How far below zero an amount is, if it surely is.
    fn loss(&self, amount: &Amount) -> Option<Amount> {
        match amount {
            Amount::Operation(Operator::Subtract, sides) if sides[0].constant() == Some(0) => {
                Some(sides[1].clone())
            }
            _ => self
                .known(amount)
                .filter(|[_, most]| *most < 0.0)
                .map(|_| scaled(amount, -1.0)),
        }
    }

    fn count(&self, count: &Option<Amount>) -> String {
        self.whole(count.as_ref().unwrap_or(&1.into()))
    }
}
