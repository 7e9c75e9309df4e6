//! Effects, as clauses such as "deals 5 fire damage to the target".

use super::amounts::scaled;
use super::names::or_id;
use super::{Describer, Mention, Person, Setting, number};
use crate::content::data::{
    Affects, Amount, Apply, Damage, DamageTypeId, Effect, Errand, FactionId, ItemCounts, MapId,
    Measure, Operator, Stat, StatusId, Summon, Test, Verb, Who, Whom,
};
use crate::game::About;

impl Describer<'_> {
    /// A clause for each effect that the player would notice.
    pub(super) fn effects(&self, effects: &[Effect]) -> Vec<String> {
        self.effects_on(&self.word("person", self.setting.target), effects)
    }

    fn effects_on(&self, target: &str, effects: &[Effect]) -> Vec<String> {
        // After any of these, `amount` is what it came to.
        let sets_amount =
            |it: &Effect| matches!(it.verb, Verb::Damage(_) | Verb::Heal(_) | Verb::Dispel(_));
        let (mut words, mut clauses) = (self.clone(), Vec::new());
        for effect in effects {
            clauses.push(words.effect(target, effect));
            words.setting.amount.take_if(|_| sets_amount(effect));
        }
        clauses.retain(|it| !it.is_empty());
        clauses
    }

    fn effect(&self, target: &str, effect: &Effect) -> String {
        let manner = &effect.manner;
        let (whom, person) = self
            .whom(&manner.to)
            .unwrap_or((target.to_owned(), self.setting.target));
        let inner = self.with(|it| it.target = person);
        let otherwise = self.join("list_and", inner.effects_on(&whom, &manner.otherwise));
        let mut words = inner.verb(&effect.verb, &whom);
        if words.is_empty() && otherwise.is_empty() {
            return words;
        }
        words = match words.is_empty() {
            true => self.say("effect_nothing", &[]),
            false => words,
        };
        let (times, seconds) = (
            manner.times.as_ref().map(|it| self.whole(it)),
            number(manner.after.get().into()),
        );
        let key = match (&times, manner.after.ticks() > 0) {
            (Some(_), true) => Some("effect_repeated"),
            (Some(_), false) => Some("effect_times"),
            (None, true) => Some("effect_after"),
            (None, false) => None,
        };
        if let Some(key) = key {
            words = self.say(
                key,
                &[
                    ("words", &words),
                    ("times", &times.unwrap_or_default()),
                    ("seconds", &seconds),
                ],
            );
        }
        words = match &manner.when.0[..] {
            [Test::Chance(chance)] => self.by_chance(words, &inner.amount(chance)),
            _ => inner.provided("effect_if", words, &manner.when),
        };
        self.join("effect_else", [words, otherwise])
    }

    pub(super) fn by_chance(&self, words: String, chance: &str) -> String {
        self.say("effect_chance", &[("words", &words), ("chance", &chance)])
    }

    /// Whom an effect is for, unless that is the target.
    fn whom(&self, whom: &Whom) -> Option<(String, Person)> {
        let one = |person| (self.word("person", person), person);
        let others = |key| (self.say(key, &[]), Person::Target);
        Some(match whom {
            Whom::Target => return None,
            Whom::Source => one(self.setting.source),
            Whom::Hero => one(self.person(Who::Hero)),
            Whom::Master => one(Person::Master),
            Whom::Speaker => others("whom_speaker"),
            Whom::Party => others("whom_party"),
            Whom::Summons => others("whom_summons"),
            Whom::Named(name) => (self.tag_name((&**name).into()), Person::Target),
            Whom::Around {
                radius,
                affects,
                most,
                others,
            } => {
                let mut whom = self.affected(*affects);
                if *others {
                    whom = self.say("whom_others", &[("whom", &whom)]);
                }
                if let Some(most) = most {
                    whom = self.say("whom_most", &[("whom", &whom), ("most", most)]);
                }
                let radius = number(radius.get().into());
                (
                    self.say("whom_around", &[("whom", &whom), ("radius", &radius)]),
                    Person::Target,
                )
            }
        })
    }

    pub(super) fn affected(&self, affects: Affects) -> String {
        let key = match affects {
            Affects::Enemies => "affects_enemies",
            Affects::Friends => "affects_friends",
            Affects::All => "affects_all",
            Affects::Summons => "affects_summons",
            Affects::Corpses => "affects_corpses",
        };
        self.say(key, &[])
    }

    /// What a verb does. What only keeps the story's books, or is only seen or heard, has no words.
    fn verb(&self, verb: &Verb, whom: &str) -> String {
        let data = self.data();
        let say = |key: &str, amount: &str, name: &str| {
            self.say(
                &format!("effect_{key}"),
                &[("whom", &whom), ("amount", &amount), ("name", &name)],
            )
        };
        let bare = |key| say(key, "", "");
        let counted = |key, amount| say(key, &self.whole(amount), "");
        let named = |key, name: String| say(key, "", &name);
        // One phrase is for an amount above zero, and another for one below.
        let either = |[more, less]: [&str; 2], amount: &Amount, name: &str| match self.loss(amount)
        {
            Some(loss) => say(less, &self.amount(&loss), name),
            None => say(more, &self.amount(amount), name),
        };
        let faction = |id: &FactionId| or_id(data.factions.get(id).map(|it| &it.name), id);
        let all = |clauses: Vec<String>| self.join("list_and", clauses);
        match verb {
            Verb::Damage(damage) => say("damage", &self.damage(damage), ""),
            Verb::Heal(amount) => counted("heal", amount),
            Verb::HealParty => bare("heal_party"),
            Verb::Gain(resources) => all((resources.iter())
                .map(|(id, amount)| either(["gain", "lose"], amount, &self.resource_name(*id)))
                .collect()),
            Verb::Apply(apply) => self.apply(apply, whom),
            Verb::Dispel(it) => match &it.stacks {
                Some(stacks) => say("dispel_stacks", &self.whole(stacks), &self.tag_name(it.tag)),
                None => named("dispel", self.tag_name(it.tag)),
            },
            Verb::Push(cells) => either(["push", "pull"], cells, ""),
            Verb::Teleport => bare("teleport"),
            Verb::Swap => bare("swap"),
            Verb::Summon(summon) => self.summon(summon),
            Verb::Cast(cast) => {
                self.mention(Mention::Skill(cast.skill));
                named("cast", self.skill_name(cast.skill))
            }
            Verb::Revive(it) if it.serves => {
                self.lasting(counted("raise", &it.health), it.seconds.as_ref(), None)
            }
            Verb::Revive(it) => counted("revive", &it.health),
            Verb::Kill => bare("kill"),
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
            Verb::Order(Errand::Go(place)) => named("go", or_id(None, place)),
            Verb::Do(effects) => all(self.effects_on(whom, effects)),
            Verb::Pick(effects) => match self.join("list_or", self.effects_on(whom, effects)) {
                choices if choices.is_empty() => choices,
                choices => named("pick", choices),
            },
            Verb::Add(counters) => all((counters.iter())
                .map(|(id, amount)| either(["add", "subtract"], amount, &or_id(None, id)))
                .collect()),
            Verb::Assign(counters) => all((counters.iter())
                .map(|(id, amount)| say("assign", &self.whole(amount), &or_id(None, id)))
                .collect()),
            Verb::Timer(it) if !it.label.is_empty() => {
                say("timer", &self.amount(&it.seconds), &it.label)
            }
            Verb::Fail(id) => named("fail", or_id(data.quests.get(id).map(|it| &it.name), id)),
            Verb::Win(_) => bare("win"),
            Verb::Give(items) => named("give", self.item_list(items)),
            Verb::Take(items) => named("take", self.item_list(items)),
            Verb::Gold(amount) => either(["earn", "pay"], amount, ""),
            Verb::Experience(amount) => counted("experience", amount),
            Verb::Points(amount) => counted("points", amount),
            Verb::TalentPoints(amount) => counted("talent_points", amount),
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
                or_id(data.difficulties.get(id).map(|it| &it.name), id),
            ),
            Verb::Restock(map) => named("restock", self.map_title(*map)),
            Verb::Custom(custom) => or_id(None, &custom.name),
            Verb::Set(_)
            | Verb::Clear(_)
            | Verb::Timer(_)
            | Verb::Stop(_)
            | Verb::Note(_)
            | Verb::Say(_)
            | Verb::Show(_) => String::new(),
        }
    }

    fn map_title(&self, map: MapId) -> String {
        self.game.title_of(map).unwrap_or(&map).to_owned()
    }

    pub(super) fn item_list(&self, items: &ItemCounts) -> String {
        let each = (items.0.iter())
            .map(|(id, count)| self.counted(&count.to_string(), self.item_name(*id)));
        self.join("list_comma", each)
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

    /// A number as the modifiers of the one who acts change it, if those are known.
    pub(super) fn adjusted(&self, stat: Stat, base: f64, about: About) -> f64 {
        match self.setting.source {
            Person::You => self.game.adjusted(self.who, stat, base, about),
            _ => base,
        }
    }

    /// What the stat `damage_dealt` multiplies damage of a type by, and that type's name.
    pub(super) fn damage_type(&self, kind: Option<DamageTypeId>) -> (f64, String) {
        let (data, mut about) = (self.data(), self.setting.about);
        let of_skill = about
            .skill
            .and_then(|id| data.skills.get(&id))
            .map(|it| it.damage_type);
        let kind = *about
            .damage_type
            .insert(kind.or(of_skill).unwrap_or(DamageTypeId::Physical));
        let base = data.stats.get(&Stat::DamageDealt).map_or(100, |it| it.base);
        let name = or_id(data.damage_types.get(&kind).map(|it| &it.name), &kind);
        (
            self.adjusted(Stat::DamageDealt, base.into(), about) / 100.0,
            name,
        )
    }

    fn damage(&self, damage: &Damage) -> String {
        let (factor, kind) = self.damage_type(damage.kind);
        let key = if kind.is_empty() {
            "damage_plain"
        } else {
            "damage_typed"
        };
        self.say(
            key,
            &[
                ("amount", &self.whole(&scaled(&damage.amount, factor))),
                ("type", &kind),
            ],
        )
    }

    fn lasting(&self, words: String, seconds: Option<&Amount>, status: Option<StatusId>) -> String {
        let Some(seconds) = seconds else {
            return words;
        };
        let about = About {
            status,
            ..self.setting.about
        };
        let seconds = self.amount_as(seconds, |base| self.adjusted(Stat::Duration, base, about));
        self.say(
            "effect_lasting",
            &[("words", &words), ("seconds", &seconds)],
        )
    }

    fn apply(&self, apply: &Apply, whom: &str) -> String {
        let Some(status) = self
            .data()
            .statuses
            .get(&apply.status)
            .filter(|it| !it.secret)
        else {
            return String::new();
        };
        let mut stacks = apply.stacks.clone().unwrap_or(1.into());
        // The short key `slow` halves itself for a boss, which is too much to say.
        if let Amount::Operation(Operator::Divide, sides) = &stacks
            && apply.status == StatusId::Slow
            && sides[1].reads(&mut |it| it.measure == Measure::Is && *it.of == *"boss")
        {
            stacks = sides[0].clone();
        }
        let (count, name) = (self.whole(&stacks), self.status_name(apply.status));
        let key = match apply.status {
            StatusId::Stun => "effect_stun",
            StatusId::Slow => "effect_slow",
            _ => {
                let amount = apply
                    .amount
                    .as_ref()
                    .map_or(self.setting.amount, |it| self.known(it));
                let Setting { source, target, .. } = self.setting;
                let bearer = if target == Person::You {
                    target
                } else {
                    Person::Bearer
                };
                let setting = Setting {
                    source,
                    target: bearer,
                    amount,
                    ..Setting::PLAIN
                };
                self.with(|it| *it = setting)
                    .mention(Mention::Status(apply.status));
                "effect_apply"
            }
        };
        let words = self.say(
            key,
            &[
                ("whom", &whom),
                ("amount", &count),
                ("name", &self.counted(&count, name)),
            ],
        );
        let own = (status.seconds.ticks() > 0).then(|| f64::from(status.seconds.get()).into());
        self.lasting(
            words,
            apply.seconds.as_ref().or(own.as_ref()),
            Some(apply.status),
        )
    }

    fn summon(&self, summon: &Summon) -> String {
        let one = Amount::from(1);
        let count = summon.count.as_ref().unwrap_or(&one);
        let most = summon.most.as_ref().unwrap_or(count);
        let all_come = self.known(count) >= self.known(most);
        let most = self.amount_as(most, |base| {
            self.adjusted(Stat::Count, base, self.setting.about).round()
        });
        let count = if all_come && self.known(count).is_some() {
            most.clone()
        } else {
            self.whole(count)
        };
        let words = self.say(
            "effect_summon",
            &[("name", &self.counted(&count, self.kind_name(summon.kind)))],
        );
        let mut words = self.lasting(words, summon.seconds.as_ref(), None);
        if most != count {
            words = self.say("effect_summon_most", &[("words", &words), ("most", &most)]);
        }
        let greeting = self
            .with(|it| it.target = Person::Target)
            .effects_on(&self.say("whom_each", &[]), &summon.effects);
        self.join("list_and", [words].into_iter().chain(greeting))
    }
}
