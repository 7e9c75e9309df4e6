//! Who fights whom.

use super::{Sim, standing};
use crate::content::data::{Affects, FactionId, State};
use crate::game::campaign::{NOBODY, PARTY, VILLAGERS};
use crate::game::state::{Actor, Cause, Known, Mind, Side};
use crate::game::units::SECOND;

/// A fight is over when nobody has been after the party for this long.
const PEACE_TICKS: u64 = 3 * SECOND;
/// A charm passes down through this many masters.
const MOST_MASTERS: usize = 8;

impl Sim {
    /// Works out each team's enemies from the data and from what the story has changed.
    pub fn declare_wars(&mut self) {
        let campaign = &self.campaign;
        let written = campaign.data.factions.iter().flat_map(|(id, faction)| {
            faction
                .enemies
                .iter()
                .map(move |other| ([*id, *other], true))
        });
        let is_known = |id: &FactionId| campaign.data.factions.contains_key(id);
        let changed = self
            .world
            .story
            .wars
            .iter()
            .filter(|(pair, _)| pair.iter().all(is_known));
        self.enemies = [0; 64];
        for (pair, at_war) in written.chain(changed.copied()) {
            let [one, other] = pair.map(|id| usize::from(campaign.team_of(id)));
            for (team, enemy) in [(one, other), (other, one)] {
                self.enemies[team] =
                    self.enemies[team] & !(1 << enemy) | u64::from(at_war) << enemy;
            }
        }
        self.enemies[usize::from(NOBODY)] = !(1 << VILLAGERS);
        self.wake_all();
    }

    /// The team that an actor fights for: its faction's, unless it or its master is charmed.
    pub(super) fn team_for(&self, actor: &Actor) -> u8 {
        let master_of = |it: &&Actor| {
            let master = &self[self.find(it.summoner?)?];
            (master.faction == it.faction).then_some(master)
        };
        let charm_on = |it: &Actor| {
            let charms = standing(self.data(), it).filter(|(status, applied, _)| {
                status.grants.states.contains(&State::Charmed)
                    && usize::from(applied.team) < self.campaign.factions.len()
            });
            charms.last().map(|(_, applied, _)| applied.team)
        };
        let mut line = std::iter::successors(Some(actor), master_of).take(1 + MOST_MASTERS);
        (line.find_map(charm_on)).unwrap_or_else(|| self.campaign.team_of(actor.faction))
    }

    /// A bit for each team that a team fights.
    pub fn enemies_of(&self, team: u8) -> u64 {
        self.enemies[usize::from(team % 64)]
    }

    pub fn fights(&self, team: u8, other: &Actor) -> bool {
        self.enemies_of(team) >> other.stats.team & 1 != 0
    }

    /// Whether an actor fights the party.
    pub fn is_hostile(&self, actor: &Actor) -> bool {
        self.fights(PARTY, actor)
    }

    /// How an actor stands to the party now.
    pub fn side_of(&self, actor: &Actor) -> Side {
        match actor.side {
            Side::Hero => Side::Hero,
            _ if self.is_hostile(actor) => Side::Monster,
            Side::Companion | Side::Soldier => actor.side,
            _ => Side::Villager,
        }
    }

    /// Whether the player can give an actor orders. A fallen companion can still be selected.
    pub fn takes_orders(&self, actor: &Actor) -> bool {
        match self.side_of(actor) {
            Side::Hero => self.rules().army,
            Side::Companion => true,
            Side::Soldier => actor.is_alive(),
            Side::Villager | Side::Monster => false,
        }
    }

    /// Whether `who` would go after `other`, if it could see it.
    pub fn is_quarry(&self, who: usize, other: usize) -> bool {
        let quarry = &self[other];
        who != other
            && quarry.is_alive()
            && self.fights(self[who].stats.team, quarry)
            && !quarry.stats.is(State::Hidden)
    }

    /// A bit for each team among which one team may find those that it affects.
    pub fn teams_for(&self, team: u8, affects: Affects) -> u64 {
        let own = 1 << if team == NOBODY { PARTY } else { team % 64 };
        match affects {
            Affects::Enemies => self.enemies_of(team),
            Affects::Friends | Affects::Summons => own,
            Affects::All | Affects::Corpses => self.enemies_of(team) | own,
        }
    }

    pub fn is_affected(&self, cause: &Cause, affects: Affects, actor: &Actor) -> bool {
        let is_of_teams =
            || actor.is_alive() && self.teams_for(cause.team, affects) >> actor.stats.team & 1 != 0;
        match affects {
            Affects::Enemies => is_of_teams() && Some(actor.id) != cause.source,
            Affects::Friends | Affects::All => is_of_teams(),
            Affects::Summons => {
                is_of_teams() && actor.summoner.is_some() && actor.summoner == cause.source
            }
            Affects::Corpses => !actor.is_alive() && !actor.is_gone,
        }
    }

    /// The skills and the attack that an actor uses of its own accord. The hero's skills are the
    /// player's to spend.
    pub fn unbidden_moves(&self, who: usize) -> impl Iterator<Item = &Known> {
        let stats = &self[who].stats;
        let is_played = who == self.hero && stats.team == PARTY;
        (stats.moves()).skip(if is_played { stats.skills.len() } else { 0 })
    }

    /// Sets an actor on an enemy.
    pub fn engage(&mut self, who: usize, enemy: usize, ordered: bool) {
        self[who].mind = Mind::Fight {
            target: self[enemy].id,
            seen: self.now(),
            ordered,
        };
        self.break_peace(who);
    }

    /// An actor's enemy, if it has one that is still fair game.
    pub fn enemy_of(&self, who: usize) -> Option<usize> {
        self.find(self[who].mind.target()?)
            .filter(|enemy| self.is_quarry(who, *enemy))
    }

    /// Whether anyone has been after the party in the last few seconds.
    pub fn in_combat(&self) -> bool {
        self.now() < self.world.peace_at
    }

    /// Keeps the fight going, if an actor is after the party.
    pub fn break_peace(&mut self, who: usize) {
        let (actor, peace_at) = (&self[who], self.now() + PEACE_TICKS);
        let is_of_party = |id| self.find(id).is_some_and(|it| self[it].stats.team == PARTY);
        if self.world.peace_at != peace_at
            && self.is_hostile(actor)
            && actor.mind.target().is_some_and(is_of_party)
        {
            self.world.peace_at = peace_at;
        }
    }
}
