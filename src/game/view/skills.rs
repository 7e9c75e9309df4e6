//! Skills, and the bar.

use crate::content::data::{ResourceId, Skill, SkillId, Span};
use crate::game::rules::combat::casting;
use crate::game::rules::combat::delivery::Numbers;
use crate::game::rules::party::bar::bar;
use crate::game::state::Known;
use crate::game::{Button, EntityId, Game, Refusal};

/// A skill as a character has it now, with all that its modifiers change.
#[derive(Clone, Debug)]
pub struct SkillView<'a> {
    /// As it is written.
    pub skill: &'a Skill,
    /// Whether the character's level allows it.
    pub learned: bool,
    /// Whether it could be used, were it ready, and if not, why.
    pub usable: Result<(), Refusal>,
    /// Whether it is a toggle that is on.
    pub is_on: bool,
    /// What formulas read as `rank`.
    pub rank: u32,
    /// Ticks until it is ready.
    pub wait: u32,
    /// The ticks that one use takes to come back.
    pub cooldown: u32,
    /// The uses in store, and how many can be.
    pub charges: (u32, u32),
    /// What it costs.
    pub costs: Vec<(ResourceId, u32)>,
    /// Its damage or its healing.
    pub damage: Span,
    /// The same when it is fully charged.
    pub charged_damage: Span,
    /// Its range, in the steps of a [`GroundPoint`](crate::space::GroundPoint).
    pub range: i32,
    /// The radius of what it reaches, in the same steps.
    pub radius: i32,
    /// How many missiles or circles it sends.
    pub count: u32,
    /// How many a missile passes through.
    pub pierce: u32,
    /// How often a missile leaps on.
    pub chain: u32,
}

impl Game {
    /// All the hero's skills: those of its kind, and then those that it has been granted.
    pub fn skills(&self) -> impl Iterator<Item = SkillView<'_>> {
        self.skills_of(self.sim.hero().id)
    }

    /// The same for any character of this area.
    pub fn skills_of(&self, id: EntityId) -> impl Iterator<Item = SkillView<'_>> {
        let skills = move |who: usize| {
            self.sim[who]
                .stats
                .skills
                .iter()
                .map(move |it| self.skill_view(who, it))
        };
        self.sim.find(id).into_iter().flat_map(skills)
    }

    /// Any skill, as a character would have it with so many more ranks in it.
    pub fn preview_skill(&self, id: EntityId, skill: SkillId, more: u32) -> Option<SkillView<'_>> {
        let (who, skill) = (self.sim.find(id)?, self.sim.data().skills.get(&skill)?);
        let own = self.sim[who]
            .stats
            .moves()
            .find(|it| it.skill.id == skill.id);
        let known = Known {
            skill: skill.clone(),
            rank: (own.map_or(0, |it| it.rank) + more).max(1),
        };
        Some(self.view_as(who, skill, &known))
    }

    /// A character's ordinary attack.
    pub fn attack_of(&self, id: EntityId) -> Option<SkillView<'_>> {
        let who = self.sim.find(id)?;
        Some(self.skill_view(who, self.sim[who].stats.attack.as_ref()?))
    }

    /// Each button that has a skill, in order, with that skill's place in [`Self::skills`].
    pub fn bar(&self) -> Vec<(Button, usize)> {
        bar(self.sim.hero())
    }

    /// Whether the game lets the player arrange the bar.
    pub fn is_bar_free(&self) -> bool {
        let stats = &self.sim.hero().stats;
        self.sim.rules().free_bar
            || stats.skills.len() > Button::KEYS
            || !stats.kind.talents.is_empty()
    }

    /// Whether a character is one of those that a skill of the hero's is for.
    pub fn is_for(&self, skill: &Skill, id: EntityId) -> bool {
        let (sim, cause) = (&self.sim, self.sim.cause_of(self.sim.hero));
        sim.find(id)
            .is_some_and(|who| sim.is_affected(&cause, skill.affects, &sim[who]))
    }

    fn skill_view<'a>(&'a self, who: usize, known: &'a Known) -> SkillView<'a> {
        self.view_as(who, &known.skill, known)
    }

    fn view_as<'a>(&self, who: usize, skill: &'a Skill, known: &Known) -> SkillView<'a> {
        let sim = &self.sim;
        let scope = casting::scope_of(sim, who, known).seeded(0);
        let mut charged = scope.clone();
        charged.charge = 100 * u8::from(skill.charged.is_some());
        let (numbers, (cooldown, most)) = (
            Numbers::of(&scope, skill),
            casting::cooldown(sim, who, known),
        );
        let spent = sim
            .ticks_until(sim[who].ready.get(&skill.id))
            .div_ceil(cooldown.max(1));
        SkillView {
            skill,
            learned: !sim[who].is_heroic() || sim[who].level >= skill.level,
            usable: casting::check(sim, who, known, None),
            is_on: casting::is_on(sim, who, skill),
            rank: scope.rank,
            wait: casting::wait_for(sim, who, known),
            cooldown,
            charges: (most.saturating_sub(spent), most),
            costs: casting::costs(sim, who, known),
            damage: scope.span(sim[who].stats.weapon).into(),
            charged_damage: charged.span(sim[who].stats.weapon).into(),
            range: numbers.range,
            radius: numbers.radius,
            count: numbers.count,
            pierce: numbers.pierce,
            chain: numbers.chain,
        }
    }
}
