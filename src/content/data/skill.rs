//! Attacks and spells.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    Affects, Amount, Apply, Cells, Condition, Damage, DamageTypeId, Effect, Effects, Flourish,
    IconId, ItemCounts, Measure, Operator, Reading, ResourceId, Seconds, Shape, SkillId, StatusId,
    Summon, Tag, Verb, Who, Whom, keyed,
};

/// An attack or a spell: a wind-up, then its effect, then a recovery.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Skill {
    /// The name shown to the player. By default, the id.
    pub name: String,
    /// Its tooltip.
    pub description: String,
    /// Its picture in the skill bar.
    pub icon: Option<IconId>,
    /// The level at which the hero learns it.
    pub level: u32,
    /// What it costs the hero.
    pub mana: u32,
    /// The wait before it can be used again.
    pub cooldown: Seconds,
    /// The user's animation.
    pub animation: String,
    /// The time before it takes effect.
    pub wind_up: Seconds,
    /// The time after that before the user can act again.
    pub recovery: Seconds,
    /// How far away its target can be, from the edge of one body to the other.
    pub range: Cells,
    /// Monsters and companions do not use it on anything nearer than this.
    pub min_range: Cells,
    /// Whom it reaches.
    pub shape: Shape,
    /// Its damage or healing, as a percentage of the user's blow.
    pub power: Amount,
    /// The type of its damage.
    #[serde(rename = "type")]
    pub damage_type: DamageTypeId,
    /// It grows with spell power, not with damage bonuses, and ignores attack speed.
    pub spell: bool,
    /// The ground that an arc, a nova, a dash or a beam will strike is marked during the wind-up.
    pub telegraph: bool,
    /// How far it throws those hit.
    pub knock_back: Cells,
    /// How long those hit cannot act.
    pub stun: Seconds,
    /// How it slows those hit.
    pub slow: Option<Slow>,
    /// Shown and heard at the user as it takes effect.
    pub release: Flourish,
    /// Shown and heard where a missile, a blast or a summoned creature arrives.
    pub impact: Flourish,
    /// Words by which modifiers and procs know it. It also has its id, its shape's word, and
    /// `spell` or `attack`.
    pub tags: Vec<Tag>,
    /// The resources that it costs, beside `mana`.
    #[schemars(schema_with = "keyed::<ResourceId, Amount>")]
    pub cost: BTreeMap<ResourceId, Amount>,
    /// The items that it uses up, such as arrows.
    pub takes: ItemCounts,
    /// It can be used only if this holds.
    pub when: Condition,
    /// How many uses can be stored up. Each comes back after the cooldown.
    #[schemars(range(min = 1, max = 100))]
    pub charges: u32,
    /// While its key is held, it takes effect and is paid for again this often.
    pub held: Option<Seconds>,
    /// While its key is held it is charged, for up to this long. Formulas read that as `charge`.
    pub charged: Option<Seconds>,
    /// Using it puts this status on the user or, for nothing, takes it off.
    pub toggle: Option<StatusId>,
    /// Who can be reached. Its `power` is damage only with `enemies` or `all`.
    pub affects: Affects,
    /// What happens to each who is reached, after its damage.
    #[serde(rename = "do")]
    pub actions: Effects,
    /// What happens to the user as it takes effect, at the place aimed at.
    pub on_release: Effects,
    /// What happens at each place where it lands, whether or not anyone is there.
    pub on_impact: Effects,
    /// What happens again and again at each of its missiles, as it flies.
    pub on_flight: Effects,
    /// All that happens to each who is reached, the short keys included.
    #[serde(skip)]
    pub effects: Effects,
    /// Its `power` reads what differs from hit to hit, and so is worked out for each.
    #[serde(skip)]
    pub power_varies: bool,
    /// Its key in `skills`.
    #[serde(skip)]
    pub id: SkillId,
}

impl Default for Skill {
    fn default() -> Self {
        Self {
            name: String::new(),
            description: String::new(),
            icon: None,
            level: 1,
            mana: 0,
            cooldown: Seconds::default(),
            animation: "attack".to_owned(),
            wind_up: 0.35.into(),
            recovery: 0.35.into(),
            range: 1.5.into(),
            min_range: Cells::default(),
            shape: Shape::Strike,
            power: 100.into(),
            damage_type: DamageTypeId::Physical,
            spell: false,
            telegraph: false,
            knock_back: Cells::default(),
            stun: Seconds::default(),
            slow: None,
            release: Flourish::default(),
            impact: Flourish::default(),
            tags: Vec::new(),
            cost: BTreeMap::new(),
            takes: ItemCounts::default(),
            when: Condition::default(),
            charges: 1,
            held: None,
            charged: None,
            toggle: None,
            affects: Affects::Enemies,
            actions: Effects::default(),
            on_release: Effects::default(),
            on_impact: Effects::default(),
            on_flight: Effects::default(),
            effects: Effects::default(),
            power_varies: false,
            id: SkillId::default(),
        }
    }
}

impl Skill {
    /// Whether its `power` is damage.
    pub fn hurts(&self) -> bool {
        let is_aimed = matches!(self.affects, Affects::Enemies | Affects::All);
        is_aimed && !self.is_for_user() && self.power.constant() != Some(0)
    }

    /// Its lists of effects: on each whom it reaches, on release, on impact and in flight.
    pub fn lists(&self) -> [&Effects; 4] {
        [
            &self.effects,
            &self.on_release,
            &self.on_impact,
            &self.on_flight,
        ]
    }

    /// Whether it is used on others of its user's side.
    pub fn is_for_friends(&self) -> bool {
        matches!(self.shape, Shape::Heal { .. })
            || matches!(self.affects, Affects::Friends | Affects::Summons) && !self.is_for_user()
    }

    /// Whether it reaches its user and nobody else, whatever it `affects`.
    pub fn is_for_user(&self) -> bool {
        matches!(self.shape, Shape::User | Shape::Summon { .. })
    }

    /// Reads the short keys into costs, tags and effects, which are all that the rules look at.
    pub(super) fn expand(&mut self, id: SkillId) {
        let reading = |who, measure, of: &str| {
            Amount::Reading(Reading {
                who,
                measure,
                of: of.into(),
            })
        };
        let blow = || reading(Who::Source, Measure::Blow, "");
        let seconds = |time: Seconds| Some(f64::from(time.get()).into());
        let apply = |status, seconds, stacks| {
            Verb::Apply(Apply {
                status,
                seconds,
                stacks,
                amount: None,
            })
        };
        let mut effects: Vec<Effect> = Vec::new();
        match &self.shape {
            Shape::Strike if self.toggle.is_some() => self.shape = Shape::User,
            Shape::Heal { .. } => {
                self.affects = Affects::Friends;
                effects.extend(
                    [Verb::Heal(blow()), Verb::Show(self.impact.clone())].map(Effect::from),
                );
            }
            Shape::Summon {
                kind,
                count,
                most,
                seconds: life,
            } => {
                let summon = Summon {
                    kind: *kind,
                    count: count.clone(),
                    most: most.clone(),
                    seconds: life.and_then(seconds),
                    effects: [Verb::Show(self.impact.clone())].into_iter().collect(),
                };
                effects.push(Verb::Summon(summon).into());
            }
            _ => {}
        }
        let mut short = vec![self.hurts().then(|| {
            Verb::Damage(Damage {
                amount: blow(),
                kind: None,
            })
        })];
        short.push(self.slow.map(|slow| {
            // A boss is slowed half as much.
            let resistance = Amount::of(
                Operator::Add,
                1.into(),
                reading(Who::Target, Measure::Is, "boss"),
            );
            let stacks = Amount::of(Operator::Divide, slow.percent.into(), resistance);
            apply(StatusId::Slow, seconds(slow.seconds), Some(stacks))
        }));
        short
            .push((self.stun.ticks() > 0).then(|| apply(StatusId::Stun, seconds(self.stun), None)));
        short.push(
            (self.knock_back.steps() > 0)
                .then(|| Verb::Push(f64::from(self.knock_back.get()).into())),
        );
        effects.extend(short.into_iter().flatten().map(Effect::from));
        self.effects = effects
            .into_iter()
            .chain(self.actions.iter().cloned())
            .collect();
        if let Some(status) = self.toggle {
            let switch = Effect::from(apply(status, None, None)).to(Whom::Source);
            self.on_release = [switch]
                .into_iter()
                .chain(self.on_release.iter().cloned())
                .collect();
        }
        self.cost
            .extend((self.mana > 0).then(|| (ResourceId::Mana, self.mana.into())));
        let school = if self.spell { "spell" } else { "attack" };
        self.tags
            .extend([&*id, school, self.shape.word()].map(Tag::from));
        self.power_varies = (self.power).reads(&mut |it| {
            it.is_of_target() || matches!(it.measure, Measure::Index | Measure::Age)
        });
        self.id = id;
    }
}

/// A slowing of movement and attacks.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Slow {
    /// How much slower.
    #[schemars(range(min = 1, max = 90))]
    pub percent: u32,
    /// For how long.
    pub seconds: Seconds,
}
