//! Rolling loot, scattering it, and picking it up.

use std::sync::Arc;

use crate::content::data::{Cue, Deed, LootId, Rarity};
use crate::game::state::{Find, HERO, Loot, Piece};
use crate::game::stats::grown;
use crate::game::{CELL, Event, Game, Refusal, SECOND};
use crate::space::GroundPoint;

/// Gold, potions and quest items this near to the hero are picked up unasked.
const UNDERFOOT: i32 = CELL * 5 / 2;
/// They first lie for long enough to be seen.
const SETTLE_TICKS: u32 = SECOND as u32 * 2 / 3;
/// Things fall at least this far apart where there is room.
const SPACING: i32 = CELL * 3 / 2;
/// The most cells that anything is thrown to find that room.
const FARTHEST_THROW: i32 = 7;
/// Only this many of the things that fell last are kept clear of.
const MOST_AVOIDED: usize = 128;

impl Game {
    /// Rolls a table. Gold grows with `level`; gear suits the hero's.
    pub(super) fn roll_table(&mut self, table: &LootId, level: u32) -> Vec<Find> {
        let campaign = Arc::clone(&self.campaign);
        let mut finds = Vec::new();
        for line in &campaign.data.loot[table] {
            for _ in 0..line.rolls {
                if !self.world.dice.chance(line.chance) {
                    continue;
                }
                let gold = line.gold.map(|span| self.world.dice.roll(span));
                let gold = gold.map(|gold| grown(gold, self.rules().reward_growth, level));
                finds.extend(gold.filter(|gold| *gold > 0).map(Find::Gold));
                finds.extend(line.item.as_ref().map(Piece::plain).map(Find::Item));
                finds.extend(line.gear.and_then(|it| self.roll_gear(it)).map(Find::Item));
            }
        }
        finds
    }

    fn roll_gear(&mut self, mut rarity: Rarity) -> Option<Piece> {
        let level = self.actor(HERO).level;
        let (data, rules) = (&self.campaign.data, &self.campaign.manifest.rules);
        let dice = &mut self.world.dice;
        let uniques =
            (data.items.iter()).filter(|(_, it)| it.worn.is_some() && it.rarity == rarity);
        // If none suits the hero yet, it is one of those that will first.
        if let (Rarity::Unique, Some(least)) =
            (rarity, uniques.clone().map(|(_, it)| it.level).min())
        {
            let (kind, _) = dice.pick(uniques.filter(|(_, it)| it.level <= level.max(least)))?;
            return Some(Piece::plain(kind));
        }
        let gear = data.items.iter().filter(|(_, item)| {
            item.worn.is_some() && item.rarity == Rarity::Common && item.level <= level
        });
        // Of two draws for the same place the later model is kept, so outgrown gear grows rare.
        let first = dice.pick(gear.clone())?;
        let second = dice.pick(gear.filter(|(_, item)| item.worn == first.1.worn))?;
        let (kind, item) = std::cmp::max_by_key(first, second, |(_, item)| item.level);
        for better in [Rarity::Magic, Rarity::Rare] {
            if rarity < better && !dice.chance(rules.luck) {
                break;
            }
            rarity = rarity.max(better);
        }
        // Gear with nothing to give by itself, such as a ring, is never plain.
        let is_blank = item.bonus.is_empty() && item.damage.is_none();
        let affixes = match rarity {
            Rarity::Common => u32::from(is_blank),
            Rarity::Magic => dice.roll([1, 2]),
            _ => 3,
        };
        let mut piece = Piece::plain(kind);
        for _ in 0..affixes {
            let choices = data.affixes.iter().filter(|(_, affix)| {
                let mut has = piece.affixes.iter().map(|(id, _)| data.affixes[id].stat);
                let fits =
                    affix.worn.is_empty() || affix.worn.iter().any(|it| item.worn == Some(*it));
                fits && !has.any(|stat| stat == affix.stat)
            });
            if let Some((id, affix)) = dice.pick(choices) {
                let amount = grown(dice.roll(affix.amount), rules.affix_growth, level);
                piece.affixes.push((id.clone(), amount));
            }
        }
        Some(piece)
    }

    pub(super) fn drop_table(&mut self, table: &LootId, level: u32, from: GroundPoint) {
        let finds = self.roll_table(table, level);
        if finds.iter().any(|find| matches!(find, Find::Item(_))) {
            self.cue(Cue::Drop, from);
        }
        for find in finds {
            self.throw(find, from);
        }
    }

    /// Lays something on clear ground near `from`.
    pub(in crate::game) fn throw(&mut self, find: Find, from: GroundPoint) -> &mut Loot {
        // What comes out of a chest must land on the side where the hero is.
        let centre = match self.crowd.walls().is_solid(from.cell()) {
            true => self.actor(HERO).position,
            false => from,
        };
        let taken: Vec<_> = (self.world.area.loot.iter().rev().take(MOST_AVOIDED))
            .map(|it| it.position)
            .collect();
        let radii = (2..=FARTHEST_THROW).map(|cells| cells * CELL);
        let position = self.spaced_point_near(centre, radii, &taken, SPACING);
        self.lay(find, from, position)
    }

    pub(super) fn lay(
        &mut self,
        find: Find,
        origin: GroundPoint,
        position: GroundPoint,
    ) -> &mut Loot {
        let id = self.world.new_id();
        self.events.push(Event::Dropped(id));
        self.world.area.loot.push_mut(Loot {
            id,
            find,
            position,
            origin,
            dropped: self.world.tick,
            object: None,
            discarded: false,
        })
    }

    pub(super) fn pick_up(&mut self, index: usize) {
        if let Find::Item(piece) = &self.world.area.loot[index].find
            && !self.has_room_for(piece)
        {
            return self.refuse(Refusal::BagFull);
        }
        let loot = self.world.area.loot.remove(index);
        match loot.find {
            Find::Gold(gold) => self.add_gold(gold.into()),
            Find::Item(piece) => {
                if !loot.discarded {
                    let deed = Deed::PickUp(piece.kind.clone());
                    self.deeds.push_back((deed, loot.position));
                }
                self.stow(piece);
                self.cue(Cue::PickUp, loot.position);
            }
        }
        self.fire_object(loot.object, loot.position);
    }

    pub(super) fn gather_underfoot(&mut self) {
        let hero = self.actor(HERO);
        let is_underfoot = |loot: &Loot| {
            loot.position.distance(hero.position) <= UNDERFOOT
                && self.ticks_since(loot.dropped) >= SETTLE_TICKS
                && self.in_sight(hero.position, loot.position)
                && match &loot.find {
                    Find::Gold(_) => true,
                    Find::Item(piece) => self.is_counted(&piece.kind),
                }
        };
        if hero.is_alive()
            && let Some(index) = self.world.area.loot.iter().position(is_underfoot)
        {
            self.pick_up(index);
        }
    }
}
