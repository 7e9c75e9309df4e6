//! The sheet of any member of the party. One who is not in the area has an empty sheet.

use crate::content::data::{
    Amount, Condition, DamageTypeId, Gear, Grants, ONE, Resource, ResourceId, SetId, SkillId, Span,
    Stat, StatusId, Talent, TalentId, whole,
};
use crate::game::rules::combat::casting;
use crate::game::rules::items::gear::slots_of;
use crate::game::rules::party::talents;
use crate::game::sim::{each_grant, set_pieces};
use crate::game::{EntityId, Game, Refusal, Scope};

/// A resource other than health.
#[derive(Clone, Copy, Debug)]
pub struct ResourceView<'a> {
    /// Its id.
    pub id: ResourceId,
    /// Its name and colour.
    pub resource: &'a Resource,
    /// How much there is.
    pub amount: u32,
    /// How much there can be.
    pub full: u32,
}

/// One of a member's talents.
#[derive(Clone, Copy, Debug)]
pub struct TalentView<'a> {
    /// Its id.
    pub id: TalentId,
    /// What it gives and needs.
    pub talent: &'a Talent,
    /// The ranks learned.
    pub rank: u32,
    /// Whether the next can be learned now and, if not, why.
    pub next: Result<(), Refusal>,
}

/// What a number is worked out for, which decides the modifiers that count.
#[derive(Clone, Copy, Debug)]
pub struct About {
    /// A skill.
    pub skill: Option<SkillId>,
    /// A status.
    pub status: Option<StatusId>,
    /// A type of damage.
    pub damage_type: Option<DamageTypeId>,
}

impl About {
    /// Nothing in particular.
    pub const NOTHING: Self = Self {
        skill: None,
        status: None,
        damage_type: None,
    };
}

impl Game {
    /// The hero and the companions, but no summoned creature, in the order in which they joined.
    pub fn members(&self) -> impl Iterator<Item = EntityId> {
        self.sim
            .actors()
            .iter()
            .filter(|it| it.is_member())
            .map(|it| it.id)
    }

    fn scope_of(&self, id: EntityId) -> Option<Scope<'_>> {
        Some(Scope::new(&self.sim, self.sim.find(id)?).seeded(0))
    }

    /// How far a character's grants raise a stat, for no skill and no target in particular.
    pub fn stat_of(&self, id: EntityId, stat: Stat) -> i32 {
        let base = self.sim.data().stats.get(&stat).map_or(0, |it| it.base);
        self.scope_of(id)
            .map_or(0, |it| whole(it.stat(stat)) as i32 - base)
    }

    /// A number as a character's modifiers of a stat change it, with no target.
    pub fn adjusted(&self, id: EntityId, stat: Stat, base: f64, about: About) -> f64 {
        let (data, Some(mut scope)) = (self.sim.data(), self.scope_of(id)) else {
            return base;
        };
        scope.skill = about.skill.and_then(|id| Some(&**data.skills.get(&id)?));
        scope.status = about
            .status
            .and_then(|id| Some((id, &**data.statuses.get(&id)?)));
        scope.damage_type = about.damage_type;
        scope.adjust(stat, (base * ONE as f64).round() as i64) as f64 / ONE as f64
    }

    /// The damage of a character's ordinary blow.
    pub fn damage_of(&self, id: EntityId) -> Span {
        let span = |scope: Scope| Some(scope.span(self.sim[scope.source?].stats.weapon).into());
        self.scope_of(id).and_then(span).unwrap_or_default()
    }

    /// A character's resources other than health.
    pub fn resources(&self, id: EntityId) -> impl Iterator<Item = ResourceView<'_>> {
        self.sim.find(id).into_iter().flat_map(|who| {
            let actor = &self.sim[who];
            actor.stats.pools.iter().map(|pool| ResourceView {
                id: pool.id,
                resource: &self.sim.data().resources[&pool.id],
                amount: actor.pool(pool.id).0,
                full: pool.full,
            })
        })
    }

    /// All the grants that a character holds.
    pub fn grants_of(&self, id: EntityId) -> Vec<&Grants> {
        let mut all = Vec::new();
        if let Some(who) = self.sim.find(id) {
            each_grant(&self.sim, &self.sim[who], |grants, _| all.push(grants));
        }
        all
    }

    /// Where a member can wear gear, in order.
    pub fn slots(&self, id: EntityId) -> Vec<Gear> {
        self.sim
            .find(id)
            .map_or(Vec::new(), |who| slots_of(&self.sim, who))
    }

    /// How many different pieces of a set a member wears.
    pub fn pieces_worn(&self, id: EntityId, set: SetId) -> usize {
        let member = self
            .sim
            .find(id)
            .and_then(|who| self.sim[who].member.as_ref());
        member
            .and_then(|it| set_pieces(self.sim.data(), it).remove(&set))
            .map_or(0, |it| it.len())
    }

    /// A member's talents, in the order of its kind's list.
    pub fn talents(&self, id: EntityId) -> impl Iterator<Item = TalentView<'_>> {
        let member = self.sim.find(id).filter(|who| self.sim[*who].is_member());
        member.into_iter().flat_map(move |who| {
            self.sim[who]
                .stats
                .kind
                .talents
                .iter()
                .map(move |&id| TalentView {
                    id,
                    talent: &self.sim.data().talents[&id],
                    rank: talents::rank_in(&self.sim[who], id),
                    next: talents::check_learn(&self.sim, who, id),
                })
        })
    }

    /// The talent points that a member has yet to spend.
    pub fn talent_points(&self, id: EntityId) -> u32 {
        self.sim
            .find(id)
            .map_or(0, |who| talents::points_left(&self.sim, who))
    }

    /// Whether a condition holds of a character, with no target.
    pub fn holds(&self, id: EntityId, condition: &Condition) -> bool {
        self.scope_of(id).is_some_and(|it| it.holds(condition))
    }

    /// What a formula comes to for a character now: with no target, perhaps for a skill, and for a
    /// grant that is held so many times.
    pub fn work_out(
        &self,
        id: EntityId,
        amount: &Amount,
        skill: Option<SkillId>,
        stacks: u32,
    ) -> f64 {
        let known = skill.and_then(|skill| casting::known(&self.sim, self.sim.find(id), skill));
        let value = self.scope_of(id).map_or(0, |mut scope| {
            scope.stacks = stacks;
            match &known {
                Some(known) => scope.with_skill(&known.skill, known.rank).value(amount),
                None => scope.value(amount),
            }
        });
        value as f64 / ONE as f64
    }
}
