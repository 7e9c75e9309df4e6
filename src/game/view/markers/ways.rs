//! The way to a spot, and what opens the locks on it.

use super::paths::Ends;
use super::{Impasse, MOST_LOCKS, Search, Spot, Way};
use crate::content::data::{Deed, Place, Verb};
use crate::game::campaign::Role;

impl<'a> Search<'a, '_> {
    /// The way to the nearest of some spots, or to what unlocks it. With no spot, there is none.
    pub(super) fn reach(&mut self, mut spots: Vec<Spot<'a>>) -> Option<Way<'a>> {
        let (game, hero) = (self.game, self.game.hero().position);
        spots.retain(self.allows);
        let distance = |it: &&Spot| (it.map != game.map(), it.position.distance(hero));
        let nearest = *spots.iter().min_by_key(distance)?;
        let start = game.node_at(game.map(), hero);
        let mut impasse = None;
        let mut ends = Ends::of(&spots);
        while self.barred.len() < MOST_LOCKS {
            (self.barred.iter()).for_each(|(map, id)| ends.remove(map, *id));
            let Some(path) = game.path(start, &ends, &|it| self.is_barred(it)) else {
                break;
            };
            let waypoint = game.waypoint(&path);
            let Some(lock) = path.iter().find(|it| game.is_shut_out(it)) else {
                return Some(Ok(waypoint));
            };
            self.barred.insert((lock.map, lock.id));
            match self.unlock(lock) {
                Ok(way) => return Some(Ok(way)),
                Err(locked) => {
                    // What has yet to appear cannot be pointed at.
                    let is_there = lock.character.is_none() && lock.item.is_none();
                    let position = is_there.then_some(waypoint.next.position);
                    impasse.get_or_insert(Impasse { position, ..locked });
                }
            }
        }
        let ends = Ends::of(&spots);
        let behind = game.path(start, &ends, &|_| false).and_then(|path| {
            let (lock, end) = (path.iter().find(|it| self.is_barred(it))?, path.last()?);
            Some(match lock.id == end.id {
                true => format!("{end} waits on itself"),
                false => format!("{end} lies behind {lock}"),
            })
        });
        let leads_there = |place: &Place| {
            let is_beyond = |there| {
                game.path(there, &ends, &|it| game.is_shut_out(it))
                    .is_some()
            };
            game.arrival(place)
                .is_some_and(|there| there != start && is_beyond(there))
        };
        let travels = |it: &Verb| matches!(it, Verb::Travel(place) if leads_there(place));
        let journey = self.causes(&format!("travels to {nearest}"), &travels);
        let impasse = impasse.or(behind.map(Impasse::new)).map(Err);
        self.best(impasse.into_iter().chain(journey)).or_else(|| {
            Some(Err(Impasse {
                cause: match nearest.map == game.map() {
                    true => format!("there is no way to {nearest}"),
                    false => format!("there is no way to {nearest} from {}", game.map()),
                },
                position: (nearest.map == game.map()).then_some(nearest.position),
            }))
        })
    }

    fn is_barred(&self, spot: &Spot<'a>) -> bool {
        self.barred.contains(&(spot.map, spot.id))
    }

    fn unlock(&mut self, lock: &Spot<'a>) -> Way<'a> {
        let game = self.game;
        let placement = game.placement_of(lock).expect("only an object is locked");
        let flag = placement.when.as_ref().filter(|it| !game.is_set(it));
        let own = match (flag, &placement.key) {
            _ if game.is_story_shut(lock) => {
                Err(Impasse::new(format!("the story has shut {lock}")))
            }
            (None, Some(key)) => self.item(key, false).map_err(|impasse| {
                impasse.after(format!("{lock} is locked, and needs the key \"{key}\""))
            }),
            _ => {
                let flag = flag.cloned().unwrap_or_default();
                let need = format!("{lock} waits for the flag \"{flag}\"");
                self.deed(&Deed::Flag(flag)).map_err(|it| it.after(need))
            }
        };
        let name = lock.name.filter(|_| placement.role == Role::Door);
        let lever = name.and_then(|name| self.opener(name));
        (self.best([own].into_iter().chain(lever))).expect("the lock's own way is among them")
    }
}
