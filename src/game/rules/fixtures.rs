//! Doors, chests, barrels and props, and the zones and exits that the hero walks into.

use std::sync::Arc;

use super::Journey;
use super::fan::Fan;
use crate::content::data::{Cue, Deed, Name};
use crate::game::campaign::{Placement, Role};
use crate::game::state::HERO;
use crate::game::{CELL, Event, Game, Refusal};
use crate::nav::Hit;
use crate::space::Cell;

impl Game {
    /// Whether an object still waits for its flag, or for the hero to have its key.
    pub(in crate::game) fn is_locked(&self, placement: &Placement) -> bool {
        let lacks_flag = placement
            .when
            .as_ref()
            .is_some_and(|flag| !self.is_set(flag));
        let lacks_key = placement
            .key
            .as_ref()
            .is_some_and(|key| self.held(key) == 0);
        (lacks_flag || lacks_key) && !self.world.area.opened.contains(&placement.object)
    }

    pub(super) fn use_fixture(&mut self, index: usize) {
        let site = Arc::clone(&self.site);
        let placement = &site.placements[index];
        if self.is_locked(placement) {
            self.cue(Cue::Locked, placement.at);
            self.refuse(Refusal::Locked);
        } else if !self.world.area.opened.contains(&placement.object) {
            self.operate(placement);
        }
    }

    fn operate(&mut self, placement: &Placement) {
        let opening = match &placement.role {
            Role::Door => Some((Cue::Door, &None)),
            Role::Chest(loot) => Some((Cue::Chest, loot)),
            Role::Barrel(loot) => Some((Cue::Barrel, loot)),
            _ => None,
        };
        if let Some((cue, loot)) = opening {
            self.world.area.opened.insert(placement.object);
            if placement.gives_way() {
                self.crowd.unblock(placement.blocks().iter().copied());
            }
            self.events.push(Event::Opened(placement.object));
            self.cue(cue, placement.at);
            if let Some(table) = loot {
                self.drop_table(table, self.site.level, placement.at);
            }
        }
        self.report(placement, Deed::Use);
    }

    fn report(&mut self, placement: &Placement, deed: fn(Name) -> Deed) {
        let deed = placement.name.clone().map(deed);
        self.deeds.extend(deed.map(|deed| (deed, placement.at)));
        self.fire_object(Some(placement.object), placement.at);
    }

    pub(super) fn break_barrels(&mut self, fan: Fan) {
        let site = Arc::clone(&self.site);
        for barrel in &site.placements {
            if matches!(barrel.role, Role::Barrel(_))
                && fan.touches(barrel.at, CELL / 2)
                && !self.world.area.opened.contains(&barrel.object)
                && !self.is_locked(barrel)
                && self.is_exposed(barrel, fan)
            {
                self.operate(barrel);
            }
        }
    }

    /// Breaks the barrel, if any, that blocks a cell.
    pub(super) fn break_barrel_on(&mut self, cell: Cell) {
        let mut barrels = self.site.placements.iter();
        let hit = barrels.position(|it| {
            matches!(it.role, Role::Barrel(_)) && it.blocks().contains(&cell) && !self.is_locked(it)
        });
        hit.into_iter().for_each(|index| self.use_fixture(index));
    }

    /// Whether the first thing in the way from a fan's middle is the object itself.
    fn is_exposed(&self, placement: &Placement, fan: Fan) -> bool {
        match self.crowd.shoot(fan.centre, placement.at, 0, |_| false).hit {
            Some(Hit::Wall(cell)) => placement.blocks().contains(&cell),
            _ => true,
        }
    }

    pub(super) fn open_doors(&mut self, name: &Name) {
        let campaign = Arc::clone(&self.campaign);
        for (map, site) in &campaign.sites {
            let is_the_door =
                |it: &&Placement| it.role == Role::Door && it.name.as_ref() == Some(name);
            for door in site.placements.iter().filter(is_the_door) {
                if self.world.area_of(map).opened.contains(&door.object) {
                    continue;
                }
                if *map == self.world.map {
                    self.operate(door);
                } else {
                    self.world.area_of(map).opened.insert(door.object);
                    let deed = (Deed::Use(name.clone()), self.actor(HERO).position);
                    self.deeds.push_back(deed);
                    self.fire(map, door, door.at);
                }
            }
        }
    }

    /// Notices the zones and exits that the hero has just stepped into.
    pub(super) fn cross_borders(&mut self) {
        let site = Arc::clone(&self.site);
        let hero = self.actor(HERO);
        let (cell, is_alive) = (hero.position.cell(), hero.is_alive());
        for placement in site.placements.iter().filter(|it| it.is_area() && is_alive) {
            if !placement.covers(cell) || self.is_locked(placement) {
                self.world.area.inside.remove(&placement.object);
            } else if self.world.area.inside.insert(placement.object) {
                self.report(placement, Deed::Enter);
                if let Role::Exit(place) = &placement.role {
                    self.journey = Some(Journey::to(&self.campaign, place));
                }
            }
        }
    }
}
