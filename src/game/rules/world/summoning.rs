//! Creatures that serve another: summoned, or raised from the dead.

use super::spawning::{ARRIVAL_RADIUS, admit, newcomer};
use crate::content::data::{FactionId, KindId, Moment};
use crate::game::rules::party::members;
use crate::game::sim::{Job, Occasion, Sim};
use crate::game::state::Side;
use crate::game::units::percent;
use crate::space::GroundPoint;

/// A creature that was itself summoned calls no more once an area has this many summoned, and
/// nobody has more servants of one kind.
pub const MOST_SUMMONED: u32 = 200;

/// A call for creatures.
pub struct Call {
    pub kind: KindId,
    pub count: u32,
    /// How many of the kind may serve at once, and for how many ticks.
    pub most: u32,
    pub life: Option<u32>,
    pub at: GroundPoint,
}

/// Gives those who appear. Where the call is for all that may serve, it only fills their ranks.
pub fn summon(sim: &mut Sim, master: usize, call: &Call) -> Vec<usize> {
    let serving: Vec<_> = sim
        .servants(master)
        .filter(|who| sim[*who].kind == call.kind)
        .collect();
    let most = call.most.min(MOST_SUMMONED) as usize;
    let mut count = match call.count as usize >= most && call.life.is_none() {
        true => most.saturating_sub(serving.len()),
        false => most.min(call.count as usize),
    };
    if sim[master].summoner.is_some() {
        let summoned = sim
            .actors()
            .iter()
            .filter(|it| it.is_alive() && it.summoner.is_some())
            .count();
        count = count.min((MOST_SUMMONED as usize).saturating_sub(summoned));
    }
    for who in serving
        .iter()
        .take((serving.len() + count).saturating_sub(most))
    {
        dismiss(sim, *who);
    }
    let (faction, mut appeared) = (sim[master].faction, Vec::new());
    let spread = if call.at == sim[master].position {
        ARRIVAL_RADIUS
    } else {
        ARRIVAL_RADIUS * (count as i32 - 1).min(3) / 6
    };
    for _ in 0..count {
        let at = sim.open_point_near(call.at, spread);
        let mut actor = newcomer(sim, call.kind, faction, at);
        (actor.level, actor.summoner) = (sim[master].level, Some(sim[master].id));
        let Ok(servant) = admit(sim, actor) else {
            break;
        };
        serve(sim, servant, master, call.life);
        announce(sim, master, servant);
        appeared.push(servant);
    }
    appeared
}

fn announce(sim: &mut Sim, master: usize, servant: usize) {
    let cause = sim.cause_of(servant);
    sim.set_off(
        master,
        Moment::Summon,
        Some(Occasion::of(&cause, Some(servant))),
    );
}

fn serve(sim: &mut Sim, who: usize, master: usize, life: Option<u32>) {
    let id = sim[who].id;
    sim[master].servants.push(id);
    sim[who].expires = life.map(|ticks| sim.now() + u64::from(ticks));
    if let Some(enemy) = sim.enemy_of(master) {
        sim.engage(who, enemy, false);
    }
}

/// A servant's time is up, and it dies.
pub fn dismiss(sim: &mut Sim, who: usize) {
    sim[who].health = 0;
    sim.queue.push_back(Job::Fall(sim.cause_of(who), None));
}

/// Brings a corpse back with a percentage of its health, perhaps to serve a master for a time.
pub fn revive(sim: &mut Sim, who: usize, health: u32, master: Option<(usize, Option<u32>)>) {
    if sim[who].is_alive() || sim[who].is_gone {
        return;
    }
    let master = master.filter(|(master, _)| !sim[who].is_member() && sim[*master].is_alive());
    if let Some((master, _)) = master {
        let (id, faction) = (sim[master].id, sim[master].faction);
        let actor = &mut sim[who];
        (actor.summoner, actor.faction, actor.object, actor.name) = (Some(id), faction, None, None);
        (actor.home, actor.side) = (actor.position, Side::Monster);
        if faction == FactionId::Party {
            let side = members::side_in_party(sim, &sim[who]);
            members::enlist(&mut sim[who], side);
        }
    }
    let actor = &mut sim[who];
    (actor.died, actor.on_guard, actor.is_risen, actor.expires) = (None, false, true, None);
    actor.statuses.clear();
    sim.refresh(who);
    sim[who].health = percent(sim[who].full_health, health.min(100)).max(1);
    sim.embody(who);
    if let Some((master, life)) = master {
        // Servants are listed in the order of the area, as they will be when a save is loaded.
        sim.reindex();
        sim[who].expires = life.map(|ticks| sim.now() + u64::from(ticks));
        announce(sim, master, who);
    }
    sim.set_off(who, Moment::Arrive, None);
}
