//! Fits one saved area to its map, which may have been edited.

use std::collections::BTreeSet;

use super::mend::Mender;
use crate::game::Site;
use crate::game::campaign::{Placement, Role};
use crate::game::state::{Actor, Area, Find, Loot};
use crate::nav::Router;

impl Mender<'_> {
    pub fn mend_area(&mut self, area: &mut Area, site: &Site) {
        let data = self.data;
        area.actors.retain_mut(|actor| self.mend_actor(actor));
        (area.missiles).retain(|missile| data.skills.contains_key(&missile.blow.skill));
        (area.blasts).retain(|blast| data.skills.contains_key(&blast.blow.skill));
        area.loot.retain_mut(|loot| match &mut loot.find {
            Find::Gold(_) => true,
            Find::Item(piece) => self.mend_piece(piece),
        });
        let can_open = |it: &Placement| it.fixture().is_some() && it.role != Role::Prop;
        (area.opened).retain(|object| site.placement(*object).is_some_and(can_open));
        self.follow_objects(area, site);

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

    /// Says whether an actor's kind still exists, and strips it of what does not.
    fn mend_actor(&mut self, actor: &mut Actor) -> bool {
        let data = self.data;
        (actor.elite).take_if(|id| !self.exists(data.elites.contains_key(id), "elite", id));
        (actor.ready).retain(|id, _| self.exists(data.skills.contains_key(id), "skill", id));
        (actor.action).take_if(|it| {
            it.doing
                .skill()
                .is_some_and(|id| !data.skills.contains_key(id))
        });
        self.exists(
            data.characters.contains_key(&actor.kind),
            "character",
            &actor.kind,
        )
    }

    /// What an object placed goes if the object is gone, is placed afresh if it now places
    /// something else, and moves with it.
    fn follow_objects(&mut self, area: &mut Area, site: &Site) {
        let (mut stale, mut moved) = (BTreeSet::new(), BTreeSet::new());
        area.placed.retain(|object, placed| {
            let now = site.placement(*object).and_then(Placement::as_placed);
            let noun = format!("object {object} of");
            self.exists(
                now.is_some(),
                &noun,
                &format!("{}: {}", site.title, placed.what),
            );
            match now.filter(|now| now.what == placed.what) {
                Some(now) if now.at == placed.at => true,
                Some(now) => {
                    *placed = now;
                    moved.insert(*object)
                }
                None => !stale.insert(*object),
            }
        });
        let is_kept = |object: Option<u32>| object.is_none_or(|it| !stale.contains(&it));
        area.actors.retain(|actor| is_kept(actor.object));
        area.loot.retain(|loot| is_kept(loot.object));

        for actor in area.actors.iter_mut().filter(|actor| actor.is_alive()) {
            let Some(placement) = actor.object.and_then(|object| site.placement(object)) else {
                continue;
            };
            actor.name.clone_from(&placement.name);
            if let Role::Pack(pack) = &placement.role {
                actor.level = pack.level;
            }
            if moved.contains(&placement.object) {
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
}
