//! The verbs that bring characters in.

use super::Context;
use crate::content::data::{Effects, ONE, Spawn, Stat, Summon, Whom};
use crate::game::rules::world::spawning::{self, Band};
use crate::game::rules::world::summoning::{self, Call};
use crate::game::state::Cause;
use crate::game::units::natural;

/// The most that one effect spawns, and the highest level.
const MOST_SPAWNED: u32 = 1000;
const TOP_LEVEL: u32 = 200;

impl Context<'_> {
    pub(super) fn summon(&mut self, summon: &Summon) {
        let (life, at, scope) = (self.lifetime(&summon.seconds), self.cause.at, self.scope());
        let master = scope.subject.filter(|who| scope.sim[*who].is_alive());
        let Some(master) =
            master.filter(|_| scope.sim.data().characters.contains_key(&summon.kind))
        else {
            return;
        };
        // A modifier of `count` raises how many may serve, and how many come if all come at once.
        let (count, more) = (scope.count(&summon.count, 1), |base: u32| {
            natural(scope.adjust(Stat::Count, i64::from(base) * ONE))
        });
        let most = scope.count(&summon.most, count);
        let (count, most) = (if count >= most { more(most) } else { count }, more(most));
        let call = Call {
            kind: summon.kind,
            count,
            most,
            life,
            at,
        };
        let appeared = summoning::summon(self.sim, master, &call);
        self.greet(appeared, &summon.effects);
    }

    pub(super) fn spawn(&mut self, spawn: &Spawn) {
        let (
            Cause {
                at,
                source,
                is_placed,
                ..
            },
            scope,
        ) = (self.cause, self.scope());
        let sim = scope.sim;
        let is_at_corpse = spawn.at.is_none() && scope.target.is_some_and(|it| !sim[it].is_alive());
        let band = Band {
            kind: spawn.kind,
            count: scope.count(&spawn.count, 1).min(MOST_SPAWNED),
            name: spawn.name,
            level: spawn
                .level
                .as_ref()
                .map(|it| natural(scope.value(it)).clamp(1, TOP_LEVEL)),
            elite: spawn.elite,
            faction: spawn.faction,
            is_ambush: source.is_none() && !is_at_corpse && !is_placed,
        };
        let sim = &mut *self.sim;
        let (map, at) = match spawn.map.filter(|it| sim.campaign.has_map(it)) {
            Some(map) => {
                let site = sim.site_of(map);
                (
                    map,
                    (spawn.at.and_then(|name| site.point_named(&name))).unwrap_or(site.start),
                )
            }
            None => spawn
                .at
                .and_then(|name| spawning::find_object(sim, name))
                .unwrap_or((sim.world.map, at)),
        };
        if sim.data().characters.contains_key(&spawn.kind) {
            let appeared = spawning::spawn(self.sim, &band, map, at);
            self.greet(appeared, &spawn.effects);
        }
    }

    /// As with `to`, the place moves to each newcomer for all but what would move it there.
    fn greet(&mut self, newcomers: Vec<usize>, effects: &Effects) {
        let outer = self.cause;
        for who in newcomers {
            (self.cause.target, self.cause.is_placed) = (Some(self.sim[who].id), false);
            for effect in effects.iter() {
                self.cause.at = match effect.verb.needs_place() && effect.manner.to == Whom::Target
                {
                    true => outer.at,
                    false => self.sim[who].position,
                };
                self.run(std::slice::from_ref(effect));
            }
            self.cause = outer;
        }
    }
}
