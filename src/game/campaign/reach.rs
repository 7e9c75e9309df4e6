//! Finds exits, people and quest goals that no player could get to, and keys that none could get.

use std::collections::BTreeMap;

use super::{Campaign, Placement, Role, Site};
use crate::content::Faults;
use crate::content::data::{Deed, Index, ItemId, MapId, Mention, Referent};
use crate::game::CELL;
use crate::game::rules::STRETCH;
use crate::nav::Router;
use crate::space::{Cell, GroundPoint};

/// A map with every door open and every barrel broken, and the places where the hero can enter it.
struct Ground {
    router: Router,
    entries: Vec<Cell>,
}

impl Ground {
    fn of(site: &Site) -> Self {
        let mut walls = site.terrain.walls.clone();
        let lasting = site.placements.iter().filter(|it| !it.gives_way());
        lasting
            .flat_map(Placement::blocks)
            .for_each(|cell| walls.block(*cell));
        Self {
            router: Router::new(walls),
            entries: Vec::new(),
        }
    }

    fn has_way_to(&self, cell: Cell) -> bool {
        !self.router.walls().is_solid(cell)
            && self
                .entries
                .iter()
                .any(|entry| self.router.connected(*entry, cell))
    }

    /// Says whether that opens up new ground.
    fn enter(&mut self, at: GroundPoint) -> bool {
        let cell = self
            .router
            .nearest_open(at.cell())
            .filter(|it| !self.has_way_to(*it));
        self.entries.extend(cell);
        cell.is_some()
    }

    fn reaches(&self, placement: &Placement) -> bool {
        let middle = placement.at.cell();
        let around = |cell: Cell, cells: i32| {
            let span = move || -cells..=cells;
            let offsets = span().flat_map(move |x| span().map(move |y| Cell::new(x, y)));
            offsets
                .filter(move |it| it.x * it.x + it.y * it.y <= cells * cells)
                .map(move |it| cell + it)
        };
        let mut cells = placement.cells.iter().copied();
        match placement.role {
            Role::Exit(_) | Role::Zone => cells.chain([middle]).any(|it| self.has_way_to(it)),
            Role::Pack(_) => self
                .router
                .nearest_open(middle)
                .is_some_and(|it| self.has_way_to(it)),
            _ => {
                cells.any(|cell| around(cell, 1).any(|it| self.has_way_to(it)))
                    || around(middle, STRETCH / CELL - 1).any(|it| self.has_way_to(it))
            }
        }
    }
}

pub(super) fn check(campaign: &Campaign, index: &Index, faults: &mut Faults) {
    let grounds = explore(campaign, index);
    let steps = campaign
        .data
        .quests
        .values()
        .flat_map(|quest| (quest.steps.iter()).map(move |step| (&quest.name, &step.goal)));
    for (map, site) in &campaign.sites {
        // A map with no way in has been reported at the exit that should lead there.
        let ground = &grounds[map];
        for placement in site
            .placements
            .iter()
            .filter(|_| !ground.entries.is_empty())
        {
            let quest = steps.clone().find(|(_, goal)| placement.serves(goal));
            let what = match (&placement.role, quest) {
                (_, Some((quest, _))) => format!("this goal of the quest \"{quest}\""),
                (Role::Exit(_), _) => "this exit".to_owned(),
                (Role::Npc { .. }, _) => "this npc".to_owned(),
                _ => continue,
            };
            if !ground.reaches(placement) {
                faults.push(placement.fault(format!("the hero has no way to reach {what}")));
            }
        }
    }
    if !index.is_partial {
        check_items(campaign, index, faults);
    }
}

/// Spreads from the places that the data names, through every exit that can be reached.
fn explore<'a>(campaign: &'a Campaign, index: &Index) -> BTreeMap<&'a MapId, Ground> {
    let sites = campaign.sites.iter();
    let mut grounds: BTreeMap<_, _> = sites.map(|(map, site)| (map, Ground::of(site))).collect();
    let mut arrivals: Vec<_> = index.places().map(|(place, _)| place).collect();
    arrivals.push(campaign.opening.clone());
    while let Some(place) = arrivals.pop() {
        let Some(ground) = grounds.get_mut(&place.map) else {
            continue;
        };
        if ground.enter(campaign.point_of(&place)) {
            for exit in &campaign.sites[&place.map].placements {
                if let Role::Exit(to) = &exit.role
                    && ground.reaches(exit)
                {
                    arrivals.push(to.clone());
                }
            }
        }
    }
    grounds
}

/// Keys and quest goals must be placed, given, dropped or sold somewhere.
fn check_items(campaign: &Campaign, index: &Index, faults: &mut Faults) {
    let is_source = |mention: &Mention| {
        ![".has.", ".take.", ".pick_up"]
            .iter()
            .any(|key| mention.keys.contains(key))
            && !mention.keys.starts_with("belt")
    };
    let objection = |item: &ItemId| {
        let is_gear = campaign
            .data
            .items
            .get(item)
            .is_none_or(|it| it.worn.is_some());
        let can_be_had = is_gear
            || index
                .mentions(Referent::Item)
                .any(|it| it.name == **item && is_source(it))
            || campaign
                .placements()
                .any(|it| it.serves(&Deed::PickUp(item.clone())));
        (!can_be_had).then(|| format!("nothing places, gives, drops or sells \"{item}\""))
    };
    for goal in index
        .mentions(Referent::Item)
        .filter(|it| it.last_key() == "pick_up")
    {
        let cause = objection(&goal.name.as_str().into());
        faults.extend(cause.map(|cause| goal.fault(&campaign.files, cause)));
    }
    for placement in campaign.placements() {
        let cause = placement.key.as_ref().and_then(objection);
        faults.extend(cause.map(|cause| placement.fault(format!("property key: {cause}"))));
    }
}
