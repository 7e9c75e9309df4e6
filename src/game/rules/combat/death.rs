//! Dying, and what a death brings.

use crate::content::data::{DamageTypeId, Deed, Moment, Stat};
use crate::game::campaign::{NOBODY, PARTY, Role};
use crate::game::event::Event;
use crate::game::rules::items::ground::drop_table;
use crate::game::rules::party::{growth, members};
use crate::game::rules::world::spawning;
use crate::game::rules::world::summoning::dismiss;
use crate::game::sim::{Job, Occasion, Scope, Sim};
use crate::game::state::{Actor, Cause};
use crate::game::units::{CELL, grown, percent};
use crate::space::GroundPoint;

/// How near the hero must be to have a part in what enemies do to each other.
const WITNESS: i32 = 30 * CELL;

pub fn kill(sim: &mut Sim, who: usize, cause: &Cause, damage_type: Option<DamageTypeId>) {
    if !sim[who].is_alive() {
        return;
    }
    let killer = cause
        .source
        .and_then(|id| sim.find(id))
        .filter(|it| *it != who);
    let cause = Cause {
        at: sim[who].position,
        ..*cause
    };
    let is_enemy = sim.is_hostile(&sim[who]);
    let is_prize = is_enemy && is_partys_doing(sim, who, &cause, damage_type.is_some());
    sim.disembody(who);
    let now = sim.now();
    let actor = &mut sim[who];
    actor.calm();
    (actor.health, actor.died) = (0, Some(now));
    let (id, is_own_self) = (
        actor.id,
        actor.summoner.is_none() && !actor.is_risen && !actor.is_member(),
    );
    sim.voice(who, sim[who].stats.kind.sounds.death);
    let flourish = damage_type.and_then(|id| Some(sim.data().damage_types.get(&id)?.death.clone()));
    sim.show(&flourish.unwrap_or_default(), cause.at, sim[who].facing);
    sim.events.push(Event::Died(id));
    // What ends the hero with no blow must not be blamed on the last one.
    if who == sim.hero && damage_type.is_none() {
        sim.world.party.record.wounds.clear();
    }
    let seen_with = |other| {
        Some(Occasion {
            cause: &cause,
            other,
            damage_type,
        })
    };
    sim.set_off(who, Moment::Death, seen_with(killer));
    if let Some(killer) = killer.filter(|it| sim[*it].is_alive()) {
        sim.set_off(killer, Moment::Kill, seen_with(Some(who)));
    }
    for servant in sim.servants(who).collect::<Vec<_>>() {
        dismiss(sim, servant);
    }
    if who == sim.hero {
        match (0..sim.actors().len()).find(|it| members::is_playable(sim, *it)) {
            Some(next) => members::control(sim, next),
            None => {
                let party = &mut sim.world.party;
                (party.intent, party.cast, sim.world.talk) = (None, None, None);
                party.deaths += 1;
            }
        }
    } else if !sim[who].is_member() {
        if is_prize && is_own_self {
            reward(sim, who);
        }
        tell_story(sim, who, is_own_self);
        if is_enemy && !sim[who].stats.kind.scenery && !is_fight_on(sim) {
            let cause = sim.story_cause(sim.hero().id, cause.at);
            sim.queue.push_back(Job::Lull(cause));
        }
    }
}

/// Whether the party or a trap has killed an enemy, or it has been struck down while it fought the
/// party, or by its own side with the hero at hand.
fn is_partys_doing(sim: &Sim, who: usize, cause: &Cause, is_blow: bool) -> bool {
    let actor = &sim[who];
    let foe = actor.mind.target().and_then(|id| sim.find(id));
    let is_witnessed = actor.position.is_within(sim.hero().position, WITNESS);
    [PARTY, NOBODY].contains(&cause.team)
        || is_blow && foe.is_some_and(|it| sim[it].stats.team == PARTY)
        || is_blow && cause.team == actor.stats.team && is_witnessed
}

/// Takes one who is not a member of the party out of the world, with all that it has summoned.
pub fn vanish(sim: &mut Sim, who: usize) {
    let mut leaving = vec![who];
    while let Some(who) = leaving.pop() {
        let actor = &sim[who];
        if actor.is_member() || actor.is_gone {
            continue;
        }
        let (id, object) = (actor.id, actor.object.filter(|_| actor.is_alive()));
        leaving.extend(sim.servants(who));
        spawning::remove(sim, who);
        sim.world.talk.take_if(|talk| talk.with == id);
        end_pack(sim, object);
    }
}

/// Says whether an object placed a pack of which none is left and, if so, starts its time to return.
fn end_pack(sim: &mut Sim, object: Option<u32>) -> bool {
    let placement = object.and_then(|object| sim.site.placement(object));
    let Some((id, Role::Pack(pack))) = placement.map(|it| (it.object, &it.role)) else {
        return false;
    };
    let is_left = |it: &Actor| it.object == object && it.is_alive();
    if sim.pack(object).next().is_some() || sim.world.area.waiting.iter().any(is_left) {
        return false;
    }
    let due = pack.returns.map(|ticks| (id, sim.now() + u64::from(ticks)));
    sim.world.area.returning.extend(due);
    true
}

fn reward(sim: &mut Sim, who: usize) {
    let (actor, rules) = (&sim[who], sim.rules());
    let elite = actor.elite.and_then(|id| sim.data().elites.get(&id));
    let (level, at) = (actor.stats.level, actor.position);
    let experience = grown(actor.stats.kind.experience, rules.reward_growth, level);
    let experience = percent(experience, elite.map_or(100, |_| rules.elite_percent));
    let mut hero = Scope::hero(sim);
    hero.target = Some(who);
    let experience = percent(experience, hero.whole(Stat::Experience));
    let (is_elite, is_boss) = (elite.is_some(), actor.stats.kind.boss);
    let is_kill = !actor.stats.kind.scenery;
    let party = &mut sim.world.party;
    party.kills += u32::from(is_kill);
    party.record.elites = party.record.elites.saturating_add(is_elite.into());
    party.record.bosses = party.record.bosses.saturating_add(is_boss.into());
    growth::gain_experience(sim, experience);
    drop_loot(sim, who, at);
}

/// Rolls a character's own loot, and that of its being an elite.
pub fn drop_loot(sim: &mut Sim, who: usize, at: GroundPoint) {
    let actor = &sim[who];
    let traits = actor
        .traits()
        .filter_map(|id| sim.data().elites.get(&id)?.loot);
    let tables: Vec<_> = actor.stats.kind.loot.into_iter().chain(traits).collect();
    let level = actor.stats.level;
    (tables.into_iter()).for_each(|table| drop_table(sim, table, level, at));
}

/// A death is a deed whoever dealt it, or a quest could be left with nobody to kill.
fn tell_story(sim: &mut Sim, who: usize, is_deed: bool) {
    let actor = &sim[who];
    let (cause, object, names) = (
        sim.story_cause(actor.id, actor.position),
        actor.object,
        actor.names(),
    );
    if end_pack(sim, object) {
        sim.fire_object(object, cause);
    }
    sim.queue.extend(
        names
            .filter(|_| is_deed)
            .map(|name| Job::Deed(Deed::Kill(name), cause)),
    );
}

fn is_foe(sim: &Sim, actor: &Actor) -> bool {
    sim.is_hostile(actor) && !actor.stats.kind.scenery
}

fn is_fight_on(sim: &Sim) -> bool {
    let is_fighting = |it: &Actor| it.mind.target().is_some() && is_foe(sim, it);
    sim.actors().iter().any(is_fighting)
}

/// Tells of a fight that is won and of a map that is cleared, once all else has happened.
pub fn notice_lull(sim: &mut Sim, cause: Cause) {
    if !sim.queue.is_empty() {
        if !sim.queue.iter().any(|job| matches!(job, Job::Lull(_))) {
            sim.queue.push_back(Job::Lull(cause));
        }
        return;
    }
    if is_fight_on(sim) {
        return;
    }
    sim.depth = cause.depth;
    sim.set_off_party(Moment::Cleared);
    let (area, enemies) = (&sim.world.area, sim.enemies_of(PARTY));
    let is_due = |it: &Actor| {
        enemies >> sim.campaign.team_of(it.faction) & 1 != 0 && !sim.data().is_scenery(it.kind)
    };
    let is_left = |it: &Actor| it.is_alive() && is_foe(sim, it);
    if !area.actors.iter().any(is_left) && !area.waiting.iter().any(is_due) {
        sim.queue
            .push_back(Job::Deed(Deed::Clear(sim.world.map), cause));
    }
}
