//! Works a character's stats out from its grants.

use std::mem::take;
use std::sync::Arc;

use super::{Scope, Sim, each_grant, standing};
use crate::content::data::{
    Affects, Amount, Bonuses, Grants, Measure, Modifier, ONE, ResourceId, Shape, SkillId, Stat,
    State, Who, times, whole,
};
use crate::game::state::{Actor, Held, Known, Pool, Stats, Sum};
use crate::game::units::{CELL, grown, natural, percent};

impl Sum {
    /// Counts a modifier that is held as many times as the scope has stacks.
    pub fn include(&mut self, modifier: &Modifier, scope: &Scope) {
        let held = |amount: &Amount| {
            let is_own = amount.reads(&mut |reading| reading.measure == Measure::Stacks);
            (amount.value(scope), if is_own { 1 } else { scope.stacks })
        };
        for (sum, amount) in [
            (&mut self.add, &modifier.add),
            (&mut self.percent, &modifier.percent),
        ] {
            if let Some((value, count)) = amount.as_ref().map(held) {
                *sum += times(value, i64::from(count) * ONE);
            }
        }
        if let Some((value, count)) = modifier.multiply.as_ref().map(held) {
            self.factor =
                (0..count.min(1000)).fold(self.factor, |factor, _| times(factor, value.max(0)));
        }
    }
}

fn sum_of(sums: &mut Vec<(Stat, Sum)>, stat: Stat) -> &mut Sum {
    let index = sums
        .iter()
        .position(|(id, _)| *id == stat)
        .unwrap_or_else(|| {
            sums.push((stat, Sum::default()));
            sums.len() - 1
        });
    &mut sums[index].1
}

fn add_bonuses(stats: &mut Stats, bonuses: &Bonuses, count: u32) {
    for (stat, amount) in bonuses {
        sum_of(&mut stats.sums, *stat).add +=
            times(i64::from(*amount) * ONE, i64::from(count) * ONE);
    }
}

/// Whether a modifier always counts, and for as much.
fn is_constant(modifier: &Modifier) -> bool {
    let mut amounts = [&modifier.add, &modifier.percent, &modifier.multiply]
        .into_iter()
        .flatten();
    let changes = |amount: &Amount| {
        amount.is_random()
            || amount.reads(&mut |it| (it.who, it.measure) != (Who::Source, Measure::Stacks))
    };
    modifier.tag.is_none()
        && modifier.skill.is_none()
        && !modifier.linked
        && modifier.when.0.is_empty()
        && !amounts.any(changes)
}

impl Sim {
    /// Works an actor's stats out afresh, after a grant has come or gone. It gains no health by it.
    pub fn refresh(&mut self, who: usize) {
        let stats = self.work_out(who);
        let old = std::mem::replace(&mut self[who].stats, stats);
        self[who].pursues = None;
        self.settle(who);
        let new = &self[who].stats;
        let is_changed = old.auras != new.auras || old.team != new.team;
        if old.auras != new.auras {
            self.auras.take();
        }
        if self[who].body.is_some() && !self.has_fitting_body(who) {
            self.embody(who);
        } else if is_changed {
            self.note_change(who, self.grid.pin(who).is_some());
        }
        if old.team != self[who].stats.team {
            // The dead too, since a loaded game works theirs out afresh.
            let servants = self[who].servants.iter().filter_map(|id| self.find(*id));
            for servant in servants.collect::<Vec<_>>() {
                self.refresh(servant);
            }
        }
    }

    /// The same, but one that was unhurt stays so.
    pub fn refit(&mut self, who: usize) {
        let was_whole = self[who].is_alive() && self[who].health >= self[who].full_health;
        self.refresh(who);
        if was_whole {
            self[who].health = self[who].full_health;
        }
    }

    /// [Refits](Self::refit) everyone. A formula of one may read another, so all have their grants
    /// before any has its numbers.
    pub fn refit_all(&mut self) {
        for who in 0..self.actors().len() {
            self[who].stats = self.work_out(who);
        }
        self.note_everyone();
        (0..self.actors().len()).for_each(|who| self.refit(who));
        self.settle_changeable();
    }

    /// Works out again the numbers that depend on the situation.
    pub fn settle_changeable(&mut self) {
        let mut next = take(&mut self.chores.changeable).then_some(0);
        while let Some(who) = next.and_then(|it| self.world.area.actors.next_awake(it)) {
            if self[who].stats.is_changeable {
                self.settle(who);
            }
            next = Some(who + 1);
        }
    }

    fn work_out(&self, who: usize) -> Stats {
        let (actor, rules) = (&self[who], self.rules());
        let kind = &self.data().characters[&actor.kind];
        let is_heroic = actor.is_member()
            && (kind.playable || actor.member.as_ref().is_some_and(|it| it.is_leader));
        let mut stats = Stats {
            kind: Arc::clone(kind),
            level: actor.level
                + if actor.side.is_ours() {
                    0
                } else {
                    self.extra_levels()
                },
            team: self.team_for(actor),
            weapon: kind.damage,
            base_health: kind.health,
            states: u16::from(kind.steady) << State::Steady as u16
                | u16::from(kind.look.lift > 0.0) << State::Flying as u16,
            ..Stats::default()
        };
        if is_heroic {
            add_bonuses(
                &mut stats,
                &rules.level_bonus,
                actor.level.saturating_sub(1),
            );
        } else {
            let grow = |end| grown(end, rules.damage_growth, stats.level);
            stats.weapon = [kind.damage.least, kind.damage.most].map(grow).into();
            stats.base_health = grown(kind.health, rules.health_growth, stats.level);
        }
        for (stat, curve) in [
            (Stat::Health, &rules.health_curve),
            (Stat::DamageDealt, &rules.damage_curve),
        ] {
            let factor = curve.factor(stats.level);
            if factor != ONE && !actor.side.is_ours() {
                sum_of(&mut stats.sums, stat).factor = factor;
            }
        }
        if actor
            .elite
            .is_some_and(|id| self.data().elites.contains_key(&id))
        {
            stats.base_health = percent(stats.base_health, rules.elite_percent);
        }
        let weapons = actor
            .member
            .iter()
            .flat_map(|it| it.wielded(self.data()))
            .filter_map(|(slot, piece)| {
                Some((
                    self.data().slots.get(slot)?.order,
                    self.data().items[&piece.kind].damage?,
                ))
            });
        let consumed =
            || (actor.consumed.iter().rev()).find_map(|it| self.data().items.get(&it.kind)?.damage);
        let weapon = weapons.min_by_key(|(order, _)| *order).map(|it| it.1);
        stats.weapon = weapon.or_else(consumed).unwrap_or(stats.weapon);

        let (mut skills, mut replaced) = (Vec::new(), Vec::new());
        let mut scope = Scope::new(self, who);
        each_grant(self, actor, |grants, held| {
            scope.stacks = held.count;
            include(&mut stats, grants, held, &scope);
            skills.extend(grants.skills.iter().map(|id| (*id, held.count)));
            replaced.extend(&grants.replace);
        });
        for (status, ..) in standing(self.data(), actor) {
            stats.is_conditional |= !status.lasts_while.0.is_empty();
            stats.has_shield |= status.absorbs;
        }
        let known = |id: SkillId, rank| {
            let id = replaced
                .iter()
                .rfind(|(old, _)| **old == id)
                .map_or(id, |(_, new)| **new);
            Known {
                skill: Arc::clone(&self.data().skills[&id]),
                rank,
            }
        };
        stats.attack = kind.attack.map(|id| known(id, 1));
        for (id, rank) in self.order_skills(actor, skills) {
            let new = known(id, rank);
            stats
                .replaced
                .extend((new.skill.id != id).then_some((id, new.skill.id)));
            match stats
                .skills
                .iter_mut()
                .find(|it| it.skill.id == new.skill.id)
            {
                Some(old) => old.rank += rank,
                None => stats.skills.push(new),
            }
        }
        let range = |it: &Known| {
            let needs_enemy = matches!(it.skill.affects, Affects::Enemies | Affects::All)
                && !matches!(it.skill.shape, Shape::Heal { .. } | Shape::User);
            needs_enemy.then(|| it.skill.range.steps())
        };
        let longest = (stats.moves()).try_fold(CELL, |most, it| Some(most.max(range(it)?)));
        stats.longest_range = longest.filter(|_| !stats.changes(Stat::Range));
        stats
    }

    /// A phase's skills replace the kind's and earlier phases'. Outside the party, whatever else is
    /// granted comes before those, since the first that is ready is used.
    fn order_skills(&self, actor: &Actor, mut skills: Vec<(SkillId, u32)>) -> Vec<(SkillId, u32)> {
        let kind = &self.data().characters[&actor.kind];
        let phases = kind
            .phases
            .iter()
            .take(actor.phase)
            .map(|it| &it.grants.skills);
        let mut own = &kind.grants.skills;
        for list in [own].into_iter().chain(phases) {
            for id in list {
                skills
                    .iter()
                    .position(|it| it.0 == *id)
                    .map(|index| skills.remove(index));
            }
            own = if list.is_empty() { own } else { list };
        }
        let place = if actor.side.is_party() {
            0
        } else {
            skills.len()
        };
        skills.splice(place..place, own.iter().map(|id| (*id, 1)));
        skills
    }

    /// The levels that the difficulty adds to monsters and treasure.
    pub fn extra_levels(&self) -> u32 {
        let difficulty = self
            .world
            .difficulty
            .and_then(|id| self.data().difficulties.get(&id));
        difficulty.map_or(0, |it| it.levels)
    }

    /// Works out what is read on every tick: an actor's speed, and its resources' sizes and gains.
    pub fn settle(&mut self, who: usize) {
        let (actor, scope) = (&self[who], Scope::new(self, who));
        let (stats, is_heroic) = (&actor.stats, actor.is_heroic());
        let is_used = |stat: Stat| stats.situational.iter().any(|(it, _)| it.stat == stat);
        let mut is_changeable = [
            Stat::MoveSpeed,
            Stat::Health,
            Stat::HealthRegen,
            Stat::Sight,
        ]
        .into_iter()
        .any(is_used);
        let (mut pools, mut starts, mut absorbs) = (Vec::new(), Vec::new(), false);
        for (id, resource) in &self.data().resources {
            if *id == ResourceId::Health || resource.heroes_only && !is_heroic {
                continue;
            }
            is_changeable |= is_used(id.stat()) || is_used(resource.regen);
            let full = natural(match *id {
                ResourceId::Mana => scope.adjust(Stat::Mana, i64::from(stats.kind.mana) * ONE),
                _ => scope.stat(id.stat()),
            });
            if full > 0 {
                let rest = resource.rest.unwrap_or(self.rules().rest_percent as i32);
                pools.push(Pool {
                    id: *id,
                    full,
                    regen: whole(scope.stat(resource.regen)),
                    rest,
                });
                absorbs |= resource.absorbs > 0 || stats.changes(resource.soak);
                starts.push(percent(full, resource.start));
            }
        }
        let full_health =
            natural(scope.adjust(Stat::Health, i64::from(stats.base_health) * ONE)).max(1);
        let speed = percent(
            stats.kind.speed.steps_per_tick() as u32,
            scope.whole(Stat::MoveSpeed),
        );
        let health_regen = scope.whole(Stat::HealthRegen);
        let sight = scope.length(Stat::Sight, stats.kind.tactics.sight.steps());

        let actor = &mut self[who];
        (actor.health, actor.full_health) = (actor.health.min(full_health), full_health);
        let mut amounts = take(&mut actor.pools);
        // What was spent of a resource stays spent while it is taken away and given back.
        amounts
            .iter_mut()
            .filter(|(id, _)| !pools.iter().any(|it| it.id == **id))
            .for_each(|(_, it)| *it = 0);
        for (pool, start) in pools.iter().zip(starts) {
            let amount = amounts.entry(pool.id).or_insert(start);
            *amount = pool.full.min(*amount);
        }
        actor.pools = amounts;
        let stats = &mut actor.stats;
        (stats.pools, stats.speed, stats.health_regen) = (pools, speed as i32, health_regen);
        stats.sight = sight;
        (stats.is_changeable, stats.has_shield) = (is_changeable, stats.has_shield || absorbs);
        self.chores.changeable |= is_changeable;
    }
}

/// Adds all of some grants but their skills, held as many times as the scope has stacks.
fn include(stats: &mut Stats, grants: &Grants, held: Held, scope: &Scope) {
    let count = held.count;
    add_bonuses(stats, &grants.bonus, count);
    for modifier in &grants.modifiers {
        match is_constant(modifier) {
            true => sum_of(&mut stats.sums, modifier.stat).include(modifier, scope),
            false => stats.situational.push((Arc::clone(modifier), held)),
        }
    }
    for proc in &grants.procs {
        stats.moments |= 1 << proc.on as u16;
        stats.procs.push((Arc::clone(proc), held));
    }
    stats
        .auras
        .extend(grants.auras.iter().map(|aura| (*aura, count)));
    stats.tint = grants.tint.or(stats.tint);
    stats
        .pays
        .extend(grants.pays.iter().map(|(owed, paid)| (*owed, *paid)));
    stats
        .converts
        .extend(grants.converts.iter().map(|it| (Arc::clone(it), held)));
    stats.tags.extend(&grants.tags);
    stats.immune.extend(&grants.immune);
    grants
        .states
        .iter()
        .for_each(|state| stats.states |= 1 << *state as u16);
}
