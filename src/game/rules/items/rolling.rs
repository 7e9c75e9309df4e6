//! Rolls loot tables and random gear.

use super::gear::slots_of;
use super::piece::{MOST_SOCKETS, plain, rarity_of};
use crate::content::data::{Affix, AffixId, Data, Drop, Gear, Item, ItemId, Rarity, Rules, Stat};
use crate::dice::Dice;
use crate::game::sim::{Scope, Sim};
use crate::game::state::{Find, Piece};
use crate::game::units::{grown, percent};

/// Tables that name tables are followed to this depth, and give this many things at most.
const MOST_NESTED: u32 = 8;
const MOST_FINDS: usize = 1000;

/// All that a roll depends on.
pub struct Roller<'a> {
    data: &'a Data,
    rules: &'a Rules,
    /// The hero, whose level the gear suits and whose luck counts.
    hero: Scope<'a>,
    /// The members who can wear gear.
    wearers: Vec<Scope<'a>>,
    level: u32,
    /// The percentage of its usual rolls that a line of items with a chance gets.
    pub plenty: u32,
    dice: Dice,
}

/// Rolls something with the game's dice.
pub fn roll<T>(sim: &mut Sim, make: impl FnOnce(&mut Roller) -> T) -> T {
    let seed = sim.world.dice.seed();
    let mut roller = Roller::new(sim, seed);
    let made = make(&mut roller);
    sim.world.dice = roller.dice;
    made
}

impl<'a> Roller<'a> {
    /// One with a copy of the game's dice.
    pub fn new(sim: &'a Sim, seed: u64) -> Self {
        Self {
            data: sim.data(),
            rules: sim.rules(),
            hero: Scope::hero(sim).seeded(seed),
            wearers: (sim.those(|it| it.is_member()).into_iter())
                .filter(|who| !slots_of(sim, *who).is_empty())
                .map(|who| Scope::new(sim, who))
                .collect(),
            level: sim.hero().level,
            plenty: 100,
            dice: sim.world.dice.clone(),
        }
    }

    /// Rolls every line. Gold grows with `level`.
    pub fn lines(&mut self, lines: &[Drop], level: u32) -> Vec<Find> {
        let mut finds = Vec::new();
        for line in lines {
            // What is sure to drop, such as a key, does so once.
            let is_random = line.gear.is_some()
                || line.one_of.is_some()
                || line.item.is_some() && line.chance < 100.0;
            let hundredths = line.rolls * if is_random { self.plenty } else { 100 };
            let is_rounded_up = hundredths % 100 > 0 && self.dice.chance(hundredths % 100);
            for _ in 0..hundredths / 100 + u32::from(is_rounded_up) {
                if self.dice.below(100_000) < thousandths(line) && self.hero.holds(&line.when) {
                    self.line(line, level, 0, &mut finds);
                }
            }
        }
        finds
    }

    fn line(&mut self, line: &Drop, level: u32, depth: u32, finds: &mut Vec<Find>) {
        let gold = line
            .gold
            .map(|span| grown(self.dice.roll(span), self.rules.reward_growth, level));
        let gold = gold.map(|gold| percent(gold, self.hero.whole(Stat::GoldFind)));
        finds.extend(gold.filter(|gold| *gold > 0).map(Find::Gold));
        if let Some(kind) = line.item {
            let stack = self.data.items[&kind].stack;
            let mut left = line.count.map_or(1, |span| self.dice.roll(span));
            while left > 0 && finds.len() < MOST_FINDS {
                let count = left.min(stack);
                left -= count;
                finds.push(Find::Item(Piece {
                    count,
                    ..plain(self.data, kind)
                }));
            }
        }
        self.hero.amount = level;
        let (usual, own) = (self.level, self.hero.count(&line.level, self.level));
        self.level = own.max(1);
        finds.extend(
            line.gear
                .and_then(|rarity| self.gear(rarity, &line.worn, line.of))
                .map(Find::Item),
        );
        self.level = usual;
        if let Some(table) = line.one_of.filter(|_| depth < MOST_NESTED) {
            let open: Vec<_> = self.data.loot[&table]
                .iter()
                .filter(|it| self.hero.holds(&it.when))
                .collect();
            let drawn = self
                .dice
                .weighted(open.iter().map(|it| (*it, thousandths(it))));
            drawn
                .into_iter()
                .for_each(|line| self.line(line, level, depth + 1, finds));
        }
    }

    /// Gear of at least a rarity: of one kind, or else worn in any of some slots.
    fn gear(&mut self, least: Rarity, worn: &[Gear], kind: Option<ItemId>) -> Option<Piece> {
        let (data, level) = (self.data, self.level);
        let is_of_use = |it: &Item| {
            it.requires.0.is_empty() || self.wearers.iter().any(|who| !who.can_never_use(it))
        };
        let all = data.items.iter().filter(|(_, it)| {
            it.weight > 0 && it.worn.is_some() && it.is_among(worn) && is_of_use(it)
        });
        let all: Vec<_> = all.collect();
        let is_outgrown = move |it: &Item| it.until.is_some_and(|until| level >= until);
        let of = |rarity: Rarity| {
            let items = all
                .iter()
                .copied()
                .filter(move |(_, it)| it.rarity == rarity);
            let has_fresh = items
                .clone()
                .any(|(_, it)| it.level <= level && !is_outgrown(it));
            items.filter(move |(_, it)| !(has_fresh && is_outgrown(it)))
        };
        let is_rolled =
            |rarity: Rarity| rarity == Rarity::Common || data.rarities[&rarity].affixes.is_some();
        let (mut rarity, ladder) = (least, data.rarities_in_order());
        for &better in ladder.iter().skip_while(|it| **it != least).skip(1) {
            if !is_rolled(better)
                && (kind.is_some() || !of(better).any(|(_, it)| it.level <= level))
            {
                continue;
            }
            let luck = data.rarities[&better].luck.unwrap_or(self.rules.luck);
            if luck == 0 || !self.dice.chance(percent(luck, self.hero.whole(Stat::Luck))) {
                break;
            }
            rarity = better;
        }
        // If no named item suits the hero yet, it is one of those that will first.
        let first_level = of(rarity).map(|(_, it)| it.level).min();
        if let Some(first) = first_level.filter(|_| !is_rolled(rarity) && kind.is_none()) {
            let items = of(rarity).filter(|(_, it)| it.level <= level.max(first));
            return Some(plain(
                data,
                *self.dice.weighted(items.map(|(id, it)| (id, it.weight)))?,
            ));
        }
        let kind = kind.or_else(|| {
            // Of two draws for the same place the later model is kept, so outgrown gear grows rare.
            let gear = of(Rarity::Common)
                .filter(|(_, it)| it.level <= level)
                .map(|it| (it, it.1.weight));
            let first = self.dice.weighted(gear.clone())?;
            let second = self
                .dice
                .weighted(gear.filter(|((_, it), _)| it.worn == first.1.worn))?;
            Some(*std::cmp::max_by_key(first, second, |(_, it)| it.level).0)
        })?;
        let mut piece = plain(data, kind);
        piece
            .sockets
            .truncate(self.dice.roll(data.items[&kind].sockets).min(MOST_SOCKETS) as usize);
        // A rarity with no items of its own gives the best that can be rolled below it.
        let below = ladder
            .iter()
            .rev()
            .skip_while(|it| **it != rarity)
            .find(|it| is_rolled(**it));
        self.reroll(&mut piece, below.copied().unwrap_or(Rarity::Common));
        Some(piece)
    }

    /// Gives gear a rarity, and new affixes to suit.
    pub fn reroll(&mut self, piece: &mut Piece, rarity: Rarity) {
        let item = &self.data.items[&piece.kind];
        // Gear with nothing to give by itself, such as a ring, is never plain.
        let is_blank = item.grants.is_empty() && item.damage.is_none() && piece.sockets.is_empty();
        let span = self.data.rarities[&rarity].affixes;
        piece.affixes.clear();
        piece.rarity = Some(rarity);
        for _ in 0..span
            .map_or(is_blank.into(), |span| self.dice.roll(span))
            .min(MOST_AFFIXES)
        {
            self.add_affix(piece);
        }
        piece.rarity = span.and(Some(rarity)).filter(|_| !piece.affixes.is_empty());
    }

    pub fn add_affix(&mut self, piece: &mut Piece) {
        let choices: Vec<_> = open_affixes(self.data, piece, self.level).collect();
        let weights = choices.iter().map(|(id, it)| (**id, it.weight));
        if let Some(id) = self.dice.weighted(weights) {
            self.give_affix(piece, id);
        }
    }

    pub fn remove_affix(&mut self, piece: &mut Piece) {
        if let Some(index) = self.dice.pick(0..piece.affixes.len()) {
            piece.affixes.remove(index);
        }
    }

    /// Rolls one affix for an item that lacks it, and has room.
    pub fn give_affix(&mut self, piece: &mut Piece, id: AffixId) {
        let is_new = piece.affixes.len() < MOST_AFFIXES as usize
            && piece.affixes.iter().all(|it| it.0 != id);
        if let Some(affix) = self.data.affixes.get(&id).filter(|_| is_new) {
            let roll = affix
                .amount
                .map(|span| grown(self.dice.roll(span), self.rules.affix_growth, self.level));
            piece.affixes.push((id, roll.unwrap_or(1)));
        }
    }
}

const MOST_AFFIXES: u32 = 12;

fn thousandths(line: &Drop) -> u32 {
    (line.chance * 1000.0).round() as u32
}

/// The affixes that an item could gain at a level.
pub fn open_affixes<'a>(
    data: &'a Data,
    piece: &Piece,
    level: u32,
) -> impl Iterator<Item = (&'a AffixId, &'a Affix)> {
    fn group<'a>(id: &'a AffixId, affix: &'a Affix) -> &'a str {
        affix
            .group
            .as_deref()
            .or(affix.stat.as_deref())
            .unwrap_or(id)
    }
    let item: &Item = &data.items[&piece.kind];
    let has = piece
        .affixes
        .iter()
        .filter_map(|(id, _)| data.affixes.get_key_value(id));
    let limits = data
        .rarities
        .get(&rarity_of(data, piece))
        .map(|it| &it.most);
    data.affixes.iter().filter(move |(id, affix)| {
        let most = affix.sort.as_ref().and_then(|sort| limits?.get(sort));
        let alike = || {
            has.clone()
                .filter(|(_, own)| own.sort == affix.sort)
                .count()
        };
        item.is_among(&affix.worn)
            && most.is_none_or(|most| alike() < *most as usize)
            && affix.weight > 0
            && affix.gems.is_empty()
            && (affix.level..affix.until.unwrap_or(u32::MAX)).contains(&level)
            && !has
                .clone()
                .any(|(other, own)| group(other, own) == group(id, affix))
    })
}
