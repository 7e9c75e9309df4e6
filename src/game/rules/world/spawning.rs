//! Bringing characters and items into an area, and clearing the dead out of it.

use std::sync::Arc;

use crate::content::data::{Cue, FactionId, KindId, MapId, Moment, Name};
use crate::game::campaign::{Pack, Placement, Role};
use crate::game::rules::items::{bag, piece};
use crate::game::rules::party::{members, places};
use crate::game::sim::Sim;
use crate::game::state::{Actor, Find, Mind, Side};
use crate::game::units::{CELL, SECOND};
use crate::space::{Facing, GroundPoint};

/// With this many alive in an area, summoners call nobody and the story's characters wait. No more
/// than this wait.
const MOST_ALIVE: usize = 50_000;
/// Summoned creatures and ambushers appear within this of their point.
pub const ARRIVAL_RADIUS: i32 = 6 * CELL;
/// How long the corpse of a summoned creature lies.
const REMAINS_TICKS: u64 = 8 * SECOND;
/// Of those that the story brought in, an area keeps this many corpses. Those that the map placed
/// lie for good.
const MOST_CORPSES: usize = 200;

/// Corpses are cleared away once in this many ticks, since all who are left must be found again.
const SWEEP_TICKS: u64 = 2 * SECOND;

/// Those whom the story brings in.
pub struct Band {
    pub kind: KindId,
    pub count: u32,
    pub name: Option<Name>,
    pub level: Option<u32>,
    pub elite: bool,
    pub faction: Option<FactionId>,
    /// If they are enemies, they are scattered round their point, where the hero may well stand.
    pub is_ambush: bool,
}

/// Places whatever the map has that is due and has not appeared yet.
pub fn populate(sim: &mut Sim) {
    let site = Arc::clone(&sim.site);
    for placement in &site.placements {
        let is_due = placement
            .when
            .is_none_or(|flag| sim.world.story.flags.contains(&flag))
            && !sim.world.area.placed.contains_key(&placement.object);
        let Some(placed) = is_due.then(|| placement.as_placed()).flatten() else {
            continue;
        };
        sim.world.area.placed.insert(placement.object, placed);
        match &placement.role {
            Role::Npc { kind, .. } => place_npc(sim, placement, *kind, placement.at),
            Role::Pack(pack) => place_pack(sim, placement, pack),
            Role::Item(kind) => {
                let find = Find::Item(piece::plain(sim.data(), *kind));
                bag::lay(sim, find, placement.at, placement.at).object = Some(placement.object);
            }
            _ => {}
        }
    }
}

/// Brings along the companions who wait where the manifest starts the game.
pub fn gather_companions(sim: &mut Sim) {
    let campaign = Arc::clone(&sim.campaign);
    for placement in &sim.site_of(campaign.manifest.start.map).placements {
        if let (Role::Npc { kind, .. }, None) = (&placement.role, &placement.when)
            && campaign.data.characters[kind].companion
        {
            place_npc(sim, placement, *kind, places::place_beside_hero(sim));
        }
    }
}

fn place_npc(sim: &mut Sim, placement: &Placement, kind: KindId, at: GroundPoint) {
    let faction = faction_of(sim, kind, placement.faction, FactionId::Villagers);
    let mut actor = Actor::new(sim.world.new_id(), kind, Side::Villager, faction, at);
    (actor.name, actor.object) = (placement.name, Some(placement.object));
    if sim.data().characters[&kind].companion {
        let mut everyone = sim
            .world
            .areas()
            .flat_map(|(_, area)| area.actors.iter().chain(&area.waiting));
        if everyone.any(|it| it.member.is_some() && it.kind == kind) {
            return;
        }
        actor.faction = FactionId::Party;
    } else if faction != FactionId::Villagers {
        actor.level = sim.site.level;
    }
    admit_or_keep(sim, actor, false);
}

fn faction_of(sim: &Sim, kind: KindId, given: Option<FactionId>, usual: FactionId) -> FactionId {
    let kind = &sim.data().characters[&kind];
    (given.or(kind.faction))
        .or(kind.soldier.then_some(FactionId::Party))
        .unwrap_or(usual)
}

/// How far from the first of so many the rest stand.
fn spread_of(count: u32) -> i32 {
    CELL + (count as i32 * 4).isqrt() * CELL * 3 / 4
}

fn place_pack(sim: &mut Sim, placement: &Placement, pack: &Pack) {
    let spread = spread_of(pack.count);
    let faction = faction_of(sim, pack.kind, placement.faction, FactionId::Monsters);
    let mut is_full = false;
    for nth in 0..pack.count {
        let at = sim.open_point_near(placement.at, if nth == 0 { 0 } else { spread });
        let mut actor = newcomer(sim, pack.kind, faction, at);
        (actor.level, actor.object, actor.name) =
            (pack.level, Some(placement.object), placement.name);
        if nth == 0 && pack.elite {
            make_elite(sim, &mut actor);
        }
        is_full = admit_or_keep(sim, actor, is_full).is_none();
    }
}

/// The first object of a name: in this map if it has one, or else in any.
pub fn find_object(sim: &Sim, name: Name) -> Option<(MapId, GroundPoint)> {
    let whole = sim.sites.iter().filter(|(_, it)| !it.is_outline);
    let mut sites = std::iter::once((&sim.world.map, &sim.site)).chain(whole);
    sites.find_map(|(map, site)| Some((*map, site.point_named(&name)?)))
}

/// Brings in characters, and gives those who have appeared at once. Enemies go straight for the
/// hero, unless they are in another map.
pub fn spawn(sim: &mut Sim, band: &Band, map: MapId, at: GroundPoint) -> Vec<usize> {
    let is_here = map == sim.world.map;
    let room = MOST_ALIVE.saturating_sub(sim.world.area_of(&map).waiting.len());
    let faction = faction_of(sim, band.kind, band.faction, FactionId::Monsters);
    let is_enemy = sim.enemies_of(sim.campaign.team_of(faction)) & 1 << sim.hero().stats.team != 0;
    // Those who already wait have found no room, and go first.
    let mut is_full = (sim.world.area.waiting.last())
        .is_some_and(|it| it.kind == band.kind && it.object.is_none());
    let mut appeared = Vec::new();
    for nth in 0..room.min(band.count as usize) {
        let at = match nth {
            _ if !is_here => at,
            _ if band.is_ambush && is_enemy => sim.open_point_near(at, ARRIVAL_RADIUS),
            0 => at,
            _ => sim.open_point_near(at, spread_of(band.count)),
        };
        let mut actor = newcomer(sim, band.kind, faction, at);
        (actor.level, actor.name) = (band.level.unwrap_or(sim.sites[&map].level), band.name);
        if nth == 0 && band.elite {
            make_elite(sim, &mut actor);
        }
        if !is_here {
            sim.world.area_of(&map).waiting.push(actor);
            continue;
        }
        if is_enemy {
            actor.mind = Mind::Fight {
                target: sim.hero().id,
                seen: sim.now(),
                ordered: false,
            };
        }
        let who = admit_or_keep(sim, actor, is_full);
        is_full = who.is_none();
        appeared.extend(who);
    }
    appeared
}

pub fn newcomer(sim: &mut Sim, kind: KindId, faction: FactionId, at: GroundPoint) -> Actor {
    let mut actor = Actor::new(sim.world.new_id(), kind, Side::Monster, faction, at);
    actor.facing = Facing::ALL[sim.world.dice.below(8) as usize];
    actor
}

/// Draws as many different traits as its level has, of those that suit it.
fn make_elite(sim: &mut Sim, actor: &mut Actor) {
    let (campaign, level) = (Arc::clone(&sim.campaign), actor.level + sim.extra_levels());
    let (data, steps) = (&campaign.data, &campaign.manifest.rules.elite_levels);
    let (id, kind) = (actor.kind, &data.characters[&actor.kind]);
    for _ in 0..=steps.iter().filter(|it| level >= **it).count() {
        let had: Vec<_> = actor.traits().collect();
        let open = data.elites.iter();
        let open = open.filter(|(own, it)| it.suits(id, kind, level) && !had.contains(own));
        let drawn = sim.world.dice.pick(open).map(|(id, _)| *id);
        match actor.elite {
            None => actor.elite = drawn,
            Some(_) => actor.more_traits.extend(drawn),
        }
    }
}

/// Lets in those who wait, as far as there is room, and the packs whose time to come back has come.
pub fn admit_waiting(sim: &mut Sim) {
    let mut refused = None;
    for mut actor in std::mem::take(&mut sim.world.area.waiting) {
        if actor.side == Side::Companion {
            actor.position = places::place_beside_hero(sim);
        }
        let group = Some((actor.object, actor.kind));
        let is_hopeless = group == refused || !sim.data().characters.contains_key(&actor.kind);
        if admit_or_keep(sim, actor, is_hopeless).is_none() {
            refused = group;
        }
    }
    let now = sim.now();
    let due: Vec<_> = sim
        .world
        .area
        .returning
        .extract_if(.., |_, tick| *tick <= now)
        .collect();
    for (object, _) in &due {
        withdraw(sim, sim.world.map, *object);
    }
    if !due.is_empty() {
        populate(sim);
    }
}

/// Takes away what an object placed, so that it is placed afresh.
pub fn withdraw(sim: &mut Sim, map: MapId, object: u32) {
    let is_its = |actor: &Actor| actor.object == Some(object);
    if map == sim.world.map {
        sim.those(is_its)
            .into_iter()
            .for_each(|who| remove(sim, who));
    } else {
        sim.world.area_of(&map).actors.retain(|it| !is_its(it));
    }
    let area = sim.world.area_of(&map);
    area.waiting.retain(|it| !is_its(it));
    area.placed.remove(&object);
    area.returning.remove(&object);
}

/// Takes an actor out of the world, with no death.
pub fn remove(sim: &mut Sim, who: usize) {
    sim.disembody(who);
    let now = sim.now();
    let actor = &mut sim[who];
    actor.calm();
    (actor.is_gone, actor.object) = (true, None);
    actor.died.get_or_insert(now);
    sim.chores.gone = true;
}

/// Adds an actor to the area and gives its index, or else has it wait. Looking for room is slow
/// where there is none, so a caller who knows that says `is_full`.
fn admit_or_keep(sim: &mut Sim, actor: Actor, is_full: bool) -> Option<usize> {
    let outcome = match is_full {
        true => Err(Some(Box::new(actor))),
        false => admit(sim, actor),
    };
    let who = outcome
        .map_err(|actor| sim.world.area.waiting.extend(actor.map(|it| *it)))
        .ok()?;
    if sim[who].mind.target().is_some() {
        sim.cue(Cue::Spawn, sim[who].position);
        sim.break_peace(who);
    }
    Some(who)
}

/// Adds an actor to the area and gives its index or, if there is no room, gives it back.
pub fn admit(sim: &mut Sim, mut actor: Actor) -> Result<usize, Option<Box<Actor>>> {
    if actor.object.is_none() && sim.bodies.ground.units().len() >= MOST_ALIVE {
        return Err(Some(Box::new(actor)));
    }
    if actor.faction == FactionId::Party {
        let side = members::side_in_party(sim, &actor);
        members::enlist(&mut actor, side);
        if actor.is_member() {
            (actor.level, actor.object) = (sim.hero().level, None);
        }
    }
    let wanted = actor.position;
    let who = sim.push(actor);
    sim.refit(who);
    if !sim[who].is_alive() {
        return Ok(who);
    }
    sim.embody(who);
    // One that spilt through a wall might be out of reach for good.
    let (actor, router) = (&sim[who], sim.bodies.of(&sim[who]).router());
    let is_astray = actor.stats.kind.size == 1
        && router
            .nearest_open(wanted.cell())
            .is_some_and(|cell| !router.connected(cell, actor.position.cell()));
    if actor.body.is_none() || is_astray {
        sim.disembody(who);
        sim[who].position = wanted;
        return Err(sim.pop().map(Box::new));
    }
    sim[who].home = sim[who].position;
    if sim[who].is_member() {
        members::enrol(sim, who);
    }
    sim.set_off(who, Moment::Arrive, None);
    Ok(who)
}

/// Removes those who are gone, and the corpses that have lain for long enough. It reorders actors.
pub fn clear_remains(sim: &mut Sim) {
    let is_due = sim.chores.litter && sim.now().is_multiple_of(SWEEP_TICKS);
    if !std::mem::take(&mut sim.chores.gone) && !is_due {
        return;
    }
    let has_lain = |who: usize, ticks| sim[who].died.is_some_and(|it| sim.now() > it + ticks);
    let is_litter = |it: &Actor| !it.is_alive() && !it.is_member() && it.object.is_none();
    let is_summoned = |who: usize| sim[who].summoner.is_some();
    let (mut gone, mut lying): (Vec<_>, Vec<_>) = (sim
        .those(|it| it.is_gone || is_litter(it))
        .into_iter())
    .partition(|who| sim[*who].is_gone || is_summoned(*who) && has_lain(*who, REMAINS_TICKS));
    let too_many = lying.len().saturating_sub(MOST_CORPSES);
    gone.extend(
        lying
            .extract_if(.., |who| has_lain(*who, SECOND))
            .take(too_many),
    );
    let is_more_to_come = lying.len() > MOST_CORPSES || lying.into_iter().any(is_summoned);
    if !gone.is_empty() {
        gone.into_iter().for_each(|who| sim[who].is_gone = true);
        sim.world.area.actors.retain(|actor| !actor.is_gone);
        sim.reindex();
    }
    sim.chores.litter = is_more_to_come;
}
