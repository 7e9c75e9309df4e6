//! Fits one saved area to its map, which may have been edited.

use std::collections::BTreeSet;
use std::mem::take;
use std::sync::Arc;

use super::Reconciler;
use crate::game::Site;
use crate::game::campaign::{Placement, Role};
use crate::game::state::{Actor, Area, Find, Loot, Withdrawn};
use crate::nav::Router;

impl Reconciler<'_> {
    /// A level that the party is not in needs no `site`, since its map is never edited.
    pub fn fit_area(&mut self, area: &mut Area, site: Option<&Arc<Site>>) {
        if let Some(site) = site {
            self.withdraw_objects(area, site);
            follow_objects(area, site);
        }
        let gone = area.actors.extract_if(.., |actor| !self.fit_actor(actor));
        area.waiting.extend(gone);
        for actor in &mut area.waiting {
            self.fit_actor(actor);
            actor.body = None;
        }
        area.loot.append(&mut area.limbo.loot);
        let gone = area.loot.extract_if(.., |loot| match &loot.find {
            Find::Gold(_) => false,
            Find::Item(piece) => !self.knows(piece),
        });
        area.limbo.loot = gone.collect();
        let Some(site) = site else {
            return;
        };
        let can_open = |it: &Placement| it.fixture().is_some() && it.role != Role::Prop;
        area.opened.append(&mut area.limbo.opened);
        (area.opened, area.limbo.opened) = (take(&mut area.opened).into_iter())
            .partition(|object| site.placement(*object).is_some_and(can_open));

        let walls = &site.terrain.walls;
        let mut router = None;
        let walled_in =
            |loot: &&mut Loot| loot.object.is_none() && walls.is_solid(loot.position.cell());
        for loot in area.loot.iter_mut().filter(walled_in) {
            let router = router.get_or_insert_with(|| Router::new(walls.clone()));
            let open = router.nearest_open(loot.position.cell());
            loot.position = open.map_or(loot.position, |cell| cell.centre());
        }
    }

    /// Says whether an actor's kind still exists. A trait or a status that does not stays, and does nothing.
    fn fit_actor(&mut self, actor: &mut Actor) -> bool {
        let data = self.data;
        for id in actor.elite.iter().chain(&actor.more_traits) {
            self.exists(data.elites.contains_key(id), "elite", id);
        }
        for id in actor.ready.keys() {
            self.exists(data.skills.contains_key(id), "skill", id);
        }
        for applied in &actor.statuses {
            self.exists(
                data.statuses.contains_key(&applied.id),
                "status",
                &applied.id,
            );
        }
        let is_gone = |id| !data.skills.contains_key(&id);
        if (actor.action.as_ref()).is_some_and(|it| it.doing.skill().is_some_and(is_gone)) {
            actor.action = None;
        }
        let exists = data.characters.contains_key(&actor.kind);
        self.exists(exists, "character", &actor.kind)
    }

    /// What an object placed goes to limbo if the object is gone or now places something else, and
    /// comes back when it is as it was.
    fn withdraw_objects(&mut self, area: &mut Area, site: &Site) {
        let now = |object: u32| Some(site.placement(object)?.as_placed()?.what);
        let changed = (area.placed).extract_if(.., |id, it| now(*id).as_ref() != Some(&it.what));
        for (object, placed) in changed {
            let is_its = |actor: &mut Actor| actor.object == Some(object);
            let actors = area.actors.extract_if(.., is_its);
            let loot = area.loot.extract_if(.., |loot| loot.object == Some(object));
            area.limbo.objects.push(Withdrawn {
                object,
                placed,
                actors: actors.chain(area.waiting.extract_if(.., is_its)).collect(),
                loot: loot.collect(),
            });
        }
        let back = area.limbo.objects.extract_if(.., |it| {
            let noun = format!("object {} of", it.object);
            let name = format!("{}: {}", site.title, it.placed.what);
            self.exists(now(it.object).is_some(), &noun, &name);
            now(it.object).as_ref() == Some(&it.placed.what)
        });
        for withdrawn in back {
            area.placed.insert(withdrawn.object, withdrawn.placed);
            area.loot.extend(withdrawn.loot);
            for mut actor in withdrawn.actors {
                actor.calm();
                actor.body = None;
                area.actors.push(actor);
            }
        }
    }
}

/// What an object placed takes its name and its level, and moves with it.
fn follow_objects(area: &mut Area, site: &Site) {
    let mut moved = BTreeSet::new();
    for (object, placed) in &mut area.placed {
        if let Some(placement) = site.placement(*object).filter(|it| it.at != placed.at) {
            placed.at = placement.at;
            moved.insert(*object);
        }
    }
    for actor in area.actors.iter_mut().chain(&mut area.waiting) {
        let Some(placement) = actor.object.and_then(|object| site.placement(object)) else {
            continue;
        };
        actor.name.clone_from(&placement.name);
        if let (Role::Pack(pack), true) = (&placement.role, actor.is_alive()) {
            actor.level = pack.level;
        }
        if moved.contains(&placement.object) && actor.is_alive() {
            actor.calm();
            (actor.body, actor.position, actor.home) = (None, placement.at, placement.at);
        }
    }
    for loot in &mut area.loot {
        if let Some(placement) = loot.object.and_then(|object| site.placement(object)) {
            (loot.position, loot.origin) = (placement.at, placement.at);
        }
    }
}
