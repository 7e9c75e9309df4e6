//! What a game's rules allow at all. Each of these widens what the story takes on trust.

use std::collections::BTreeSet;

use crate::content::data::{
    Affects, Cast, Effect, FactionId, Grants, MapId, Moment, Name, Referent, State, Verb, Whom,
};
use crate::game::campaign::Campaign;

pub(super) struct Bounds {
    /// Characters may change sides, be moved about, or be killed from afar.
    pub has_turmoil: bool,
    /// Someone who can be played may cross water.
    pub may_fly: bool,
    pub widest_hero: u32,
    /// The maps that are restocked, and the doors that the story shuts.
    pub restocked: BTreeSet<MapId>,
    pub shut: BTreeSet<Name>,
}

impl Bounds {
    pub fn of(campaign: &Campaign) -> Self {
        let (data, holders) = (&campaign.data, campaign.holders());
        let is_hero = |id: &str| {
            let is_class = campaign.manifest.hero.iter().any(|it| **it == *id);
            is_class || data.characters.get(id).is_some_and(|it| it.playable)
        };
        let heroes = || {
            (data.characters.iter())
                .filter(|(id, _)| is_hero(id))
                .map(|(_, it)| it)
        };
        let gives_wings = holders.iter().any(|it| {
            it.grants.states.contains(&State::Flying)
                && (it.referent != Referent::Character || is_hero(it.id))
        });
        let has_wars = data
            .factions
            .iter()
            .any(|(id, it)| match *id == FactionId::Monsters {
                true => it.enemies != [FactionId::Party],
                false => !it.enemies.is_empty(),
            });
        // An outline has only one of each thing that its level may have many of.
        let outlines = campaign.sites.iter().filter(|(_, it)| it.is_outline);
        let (mut restocked, mut shut) = (
            BTreeSet::from_iter(outlines.map(|it| *it.0)),
            BTreeSet::new(),
        );
        for effect in campaign.effects() {
            match effect.verb {
                Verb::Restock(map) => _ = restocked.insert(map),
                Verb::Close(door) => _ = shut.insert(door),
                _ => {}
            }
        }
        Self {
            has_turmoil: has_wars
                || data.characters.values().any(|it| it.faction.is_some())
                || campaign
                    .placements()
                    .any(|it| it.faction.is_some() || it.by.is_some())
                || holders.iter().any(|it| acts_unseen(it.grants))
                || campaign.effects().any(stirs),
            may_fly: gives_wings || heroes().any(|it| it.look.lift > 0.0),
            widest_hero: heroes().map(|it| it.size).max().unwrap_or(1),
            restocked,
            shut,
        }
    }
}

/// Whether some grants can turn or hurt a character that the party cannot get at.
fn acts_unseen(grants: &Grants) -> bool {
    grants.states.contains(&State::Charmed)
        || grants.auras.iter().any(|it| it.affects != Affects::Friends)
        || (grants.procs.iter()).any(|it| matches!(it.on, Moment::Time | Moment::Arrive))
}

fn stirs(effect: &Effect) -> bool {
    match &effect.verb {
        Verb::War(_)
        | Verb::Peace(_)
        | Verb::Join(_)
        | Verb::Order(_)
        | Verb::Kill
        | Verb::Remove => true,
        Verb::Spawn(spawn) if spawn.faction.is_some() => true,
        Verb::Cast(cast) if cast.from.is_some() => true,
        _ if effect.manner.actor.is_some() || effect.manner.at.is_some() => true,
        Verb::Cast(Cast { aim: Some(_), .. }) | Verb::Spread(_) | Verb::Put(_) => true,
        _ => matches!(effect.manner.to, Whom::Named(_) | Whom::Speaker),
    }
}
