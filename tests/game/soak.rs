//! Random commands, valid and not, between spells of sensible play, with saves and loads.
//!
//! `FLAGSTONE_SOAK=20x60` runs twenty seeds for sixty minutes of game time each.

use std::collections::{BTreeMap, BTreeSet};

use flagstone::bot::{Bot, Style};
use flagstone::content::data::{ItemId, MapId};
use flagstone::game::{Command, EntityId, Event, Game, Loaded, Slot};
use flagstone::space::GroundPoint;

use crate::campaign::{MINUTE, demo};
use crate::monkey::Monkey;

/// Bytes that two games may gain, however long they run. Most of it is the grids of a larger map,
/// for those who walk and again for those who fly.
const GROWTH_ALLOWED: i64 = 12 << 20;

/// The state itself is held more tightly: no save may be larger than this.
const SAVE_BYTES_ALLOWED: usize = 400_000;

/// What lies on the ground: the kind of item or none, and the gold.
type Ground = BTreeMap<EntityId, (Option<ItemId>, u32)>;

/// The hero's things as the events say that they should be, and each map's ground as last seen.
struct Ledger {
    gold: i64,
    items: BTreeMap<ItemId, i64>,
    grounds: BTreeMap<MapId, Ground>,
}

fn belongings(game: &Game) -> BTreeMap<ItemId, i64> {
    let worn = game.members().flat_map(|id| {
        let slots = game.slots(id).into_iter();
        slots.map(move |it| Slot::WornBy(id, it))
    });
    let slots = (0..game.bag_slots()).map(Slot::Bag).chain(worn);
    let pieces = slots
        .filter_map(|slot| game.item(slot))
        .map(|it| (it.item, it.count));
    let belt = game.belt().map(|it| (it.item, it.count));
    let held: Vec<_> = pieces.chain(belt).chain(game.quest_items()).collect();
    let counts = game.campaign().data.items.iter().map(|(id, item)| {
        let of_kind = held.iter().filter(|(other, _)| std::ptr::eq(item, *other));
        (*id, of_kind.map(|(_, count)| i64::from(*count)).sum())
    });
    counts.filter(|(_, count)| *count != 0).collect()
}

fn ground(game: &Game) -> Ground {
    game.loot()
        .map(|it| (it.id, (it.item.map(|item| *item.id), it.gold)))
        .collect()
}

impl Ledger {
    fn of(game: &Game) -> Self {
        Self {
            gold: game.hero().gold.into(),
            items: belongings(game),
            grounds: [(*game.map(), ground(game))].into(),
        }
    }

    fn audit(&mut self, game: &Game, commands: &[Command], events: &[Event]) {
        let (mut gained, mut earned) = (Vec::new(), 0);
        for event in events {
            match event {
                Event::Gold(change) => {
                    self.gold += change;
                    earned += change.max(&0);
                }
                Event::Gained { item, .. } => {
                    *self.items.entry(*item).or_default() += 1;
                    gained.push(item);
                }
                Event::Lost(item) => *self.items.entry(*item).or_default() -= 1,
                _ => {}
            }
        }
        self.items.retain(|_, count| *count != 0);
        assert_eq!(
            (self.gold, &self.items),
            (game.hero().gold.into(), &belongings(game))
        );

        let now = ground(game);
        let is_same_map = !events.iter().any(|it| matches!(it, Event::Entered(_)));
        if !is_same_map {
            // The last tick in the old map may have changed its ground unseen.
            let is_busy = events.iter().any(|it| {
                matches!(
                    it,
                    Event::Dropped(_) | Event::Gained { .. } | Event::Gold(_)
                )
            });
            self.grounds.retain(|_, _| !is_busy);
        }
        let Some(before) = self.grounds.insert(*game.map(), now.clone()) else {
            return;
        };
        for id in now.keys().filter(|id| !before.contains_key(id)) {
            assert!(
                events.contains(&Event::Dropped(*id)),
                "loot came from nowhere"
            );
        }
        for (item, gold) in before
            .iter()
            .filter(|(id, _)| !now.contains_key(id))
            .map(|(_, it)| it)
        {
            earned -= i64::from(*gold);
            if let Some(item) = item {
                gained.remove(
                    gained
                        .iter()
                        .position(|it| *it == item)
                        .expect("loot vanished"),
                );
            }
        }
        let is_dealing = commands
            .iter()
            .any(|it| matches!(it, Command::Buy(_) | Command::Sell(_) | Command::Choose(_)));
        let is_fresh = events
            .iter()
            .any(|it| matches!(it, Event::Dropped(id) if !now.contains_key(id)));
        let is_story = events
            .iter()
            .any(|it| matches!(it, Event::QuestDone(_) | Event::Message(_)));
        assert!(earned >= 0, "gold vanished");
        assert!(
            is_dealing || is_fresh || is_story || (earned == 0 && gained.is_empty()),
            "{events:?}"
        );
    }
}

pub fn assert_nobody_overlaps(game: &Game) {
    let mut taken = BTreeSet::new();
    let living = game.characters().filter(|it| it.dead_for.is_none());
    // Where there is water, fliers have a crowd of their own.
    let has_air = game.site().terrain.tall.is_some();
    for character in living.filter(|it| !has_air || it.kind.look.lift == 0.0) {
        assert!((1..=character.full_health).contains(&character.health));
        let size = character.kind.size as i32;
        let corner = character.position - GroundPoint::new(1, 1) * ((size - 1) * 2048);
        for nth in 0..size * size {
            let cell = corner.cell() + [nth % size, nth / size].into();
            let is_free = taken.insert(cell) && !game.crowd().walls().is_solid(cell);
            assert!(is_free, "{} is in an occupied cell", character.name);
        }
    }
    let bodies = game
        .crowd()
        .units()
        .iter()
        .map(|it| it.body().width.pow(2) as usize);
    assert_eq!(taken.len(), bodies.sum::<usize>(), "a body has no owner");
}

/// Plays one game straight through, beside a twin that is saved and loaded every so often.
fn soak(seed: u64, ticks: u64) {
    let starts = [None, Some("camp"), Some("crypt.tmj"), None, Some("throne")];
    let begin = || Game::new(demo(), seed, starts[seed as usize % starts.len()]).unwrap();
    let (mut game, mut twin) = (begin(), begin());
    let (mut monkey, mut bot) = (Monkey::new(seed), Bot::new(&game, Style::Careful, seed));
    game.tick(&[]);
    twin.tick(&[]);
    let (mut ledger, mut events) = (Ledger::of(&game), Vec::new());
    let memory = allocation_counter::measure(|| {
        while game.ticks() < ticks {
            let commands = match game.ticks() / (MINUTE / 6) % 3 {
                0 => monkey.commands(&game),
                _ => bot.think(&game, &events),
            };
            events = game.tick(&commands);
            assert_eq!(
                saved_events(&twin.tick(&commands)),
                saved_events(&events),
                "seed {seed}, tick {}",
                game.ticks()
            );
            assert_nobody_overlaps(&game);
            if !events.is_empty() || !commands.is_empty() {
                ledger.audit(&game, &commands, &events);
            }
            if monkey.0.below(400) == 0 {
                let loaded =
                    Loaded::from_bytes(&demo(), twin.snapshot().to_text().as_bytes()).unwrap();
                twin = loaded.game;
                assert_eq!(loaded.notes, [""; 0]);
                assert_eq!(
                    twin.state_hash(),
                    game.state_hash(),
                    "seed {seed}, tick {}",
                    game.ticks()
                );
            }
        }
    });
    let hero = game.hero();
    println!(
        "seed {seed}: level {}, {} deaths, won {}, grew {} bytes",
        hero.level,
        hero.deaths,
        game.is_won(),
        memory.bytes_current
    );
    assert!(memory.bytes_current < GROWTH_ALLOWED);
    assert!(game.snapshot().to_text().len() < SAVE_BYTES_ALLOWED);
}

/// A save leaves out the flourishes that wait for their time, since no rule reads them.
fn saved_events(events: &[Event]) -> Vec<&Event> {
    let is_late =
        |it: &&Event| matches!(it, Event::Flourish { flourish, .. } if flourish.delay.ticks() > 0);
    events.iter().filter(|it| !is_late(it)).collect()
}

#[test]
fn random_play_breaks_no_rule_and_loading_changes_nothing() {
    let size = std::env::var("FLAGSTONE_SOAK").unwrap_or("5x2".to_owned());
    let (seeds, minutes) = size
        .split_once('x')
        .expect("FLAGSTONE_SOAK is SEEDSxMINUTES");
    for seed in 0..seeds.parse().unwrap() {
        soak(seed, minutes.parse::<u64>().unwrap() * MINUTE);
    }
}
