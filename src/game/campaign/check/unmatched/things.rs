//! Sets, gems and loot with no gear to suit, and packs with no room.

use super::Audit;
use crate::content::data::{Character, Drop, Item, Rarity, Referent};
use crate::game::campaign::Role;
use crate::nav::Occupancy;
use crate::space::Cell;

impl Audit<'_> {
    pub(super) fn items(&mut self) {
        let data = &self.campaign.data;
        for (id, set) in &data.sets {
            let pieces = data.items.values().filter(|it| it.set == Some(*id)).count();
            for (nth, bonus) in set.bonuses.iter().enumerate() {
                if bonus.pieces as usize > pieces {
                    let cause = format!(
                        "this needs {} pieces, but the set has {pieces}",
                        bonus.pieces
                    );
                    self.report(
                        Referent::Set,
                        id,
                        format!("sets.{id}.bonuses[{nth}].pieces"),
                        cause,
                    );
                }
            }
        }
        let drills = data.recipes.values().flat_map(|it| &it.alters);
        let drills: Vec<_> = drills.filter(|it| it.add_socket > 0).collect();
        let can_hold = |it: &&Item| {
            it.sockets.most > 0
                || it.worn.is_some() && drills.iter().any(|work| it.is_among(&work.worn))
        };
        let socketed: Vec<_> = data.items.values().filter(can_hold).collect();
        for (id, gem) in data.items.iter().filter(|(_, it)| !it.gem.is_empty()) {
            if !socketed.iter().any(|gear| gem.inset_in(gear).is_some()) {
                self.report(
                    Referent::Item,
                    id,
                    format!("items.{id}.gem"),
                    "no gear that this gem suits can have a socket",
                );
            }
        }
    }

    pub(super) fn loot(&mut self) {
        let data = &self.campaign.data;
        let tables =
            (data.loot.iter()).map(|(id, it)| (Referent::Loot, &**id, format!("loot.{id}"), it));
        let recipes = (data.recipes.iter()).map(|(id, it)| {
            (
                Referent::Recipe,
                &**id,
                format!("recipes.{id}.gives"),
                &it.gives,
            )
        });
        let never = |line: &Drop| {
            let rarity = line.gear.filter(|_| line.of.is_none())?;
            let is_rolled = rarity == Rarity::Common || data.rarities[&rarity].affixes.is_some();
            let base = if is_rolled { Rarity::Common } else { rarity };
            let suits = |it: &Item| {
                it.rarity == base && it.weight > 0 && it.worn.is_some() && it.is_among(&line.worn)
            };
            let place = if line.worn.is_empty() { "" } else { " there" };
            (!data.items.values().any(suits)).then(|| {
                format!(
                    "{rarity} gear can never be rolled: no {base} item with a weight is worn{place}"
                )
            })
        };
        for (referent, id, keys, lines) in tables.chain(recipes) {
            for (nth, cause) in
                (lines.iter().enumerate()).filter_map(|(nth, it)| Some((nth, never(it)?)))
            {
                self.report(referent, id, format!("{keys}[{nth}].gear"), cause);
            }
        }
    }

    pub(super) fn packs(&mut self) {
        let characters = &self.campaign.data.characters;
        for site in self.campaign.sites.values() {
            let (terrain, mut widest) = (&site.terrain, None);
            for placement in &site.placements {
                let Role::Pack(pack) = &placement.role else {
                    continue;
                };
                let Character { size, .. } = *characters[&pack.kind];
                let walls = terrain.tall.as_ref().unwrap_or(&terrain.walls);
                if size > 1 && size > *widest.get_or_insert_with(|| widest_square(walls)) {
                    let cause = format!(
                        "\"{}\" is {size} cells wide, and no place in this map has room for it",
                        pack.kind
                    );
                    self.faults.push(placement.fault(cause));
                }
            }
        }
    }
}

/// The side of the largest square of open cells.
fn widest_square(walls: &Occupancy) -> u32 {
    // For each column, the largest square that ends in its cell of the row above.
    let (mut sides, mut widest) = (vec![0; walls.width() as usize], 0);
    for y in 0..walls.height() {
        let (mut left, mut corner) = (0, 0);
        for (x, side) in (0..).zip(&mut sides) {
            left = u32::from(!walls.is_solid(Cell::new(x, y))) * (1 + left.min(corner).min(*side));
            corner = std::mem::replace(side, left);
            widest = left.max(widest);
        }
    }
    widest
}
