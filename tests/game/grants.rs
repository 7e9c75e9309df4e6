//! Stats are a plain function of the grants that are held.

use flagstone::content::data::Stat;
use flagstone::game::{Command, Slot};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::sketch::{Play, Sketch};

const STATS: [&str; 5] = ["armour", "might", "health", "mana", "move_speed"];
const SLOTS: [&str; 4] = ["head", "body", "feet", "ring"];

/// A stat's place in [`STATS`], and what is added, the percentage, and the factor in quarters.
type Change = (usize, i32, i32, u32);

fn changes() -> impl Strategy<Value = Vec<Change>> {
    prop::collection::vec((0..STATS.len(), -30..60, -40..90, 2..8u32), 0..4)
}

fn modifiers(changes: &[Change]) -> Value {
    let modifier = |&(stat, add, percent, quarters): &Change| json!({ "stat": STATS[stat], "add": add, "percent": percent, "multiply": f64::from(quarters) / 4.0 });
    changes.iter().map(modifier).collect()
}

/// The hero's armour, might, full health, full mana and speed.
fn stats(play: &Play) -> [i64; 5] {
    let (hero, bonus) = (play.hero(), |stat| i64::from(play.stat(stat)));
    [
        bonus(Stat::Armour),
        100 + bonus(Stat::Might),
        hero.full_health.into(),
        hero.full_mana.into(),
        100 + bonus(Stat::MoveSpeed),
    ]
}

/// The same, in floating point and straight from the manual.
fn oracle(held: &[&Change]) -> [f64; 5] {
    let (bases, least) = ([0, 100, 100, 30, 100], [0, 10, i32::MIN, 0, 10]);
    std::array::from_fn(|stat| {
        let own = || held.iter().filter(|it| it.0 == stat);
        let sum = (bases[stat] + own().map(|it| it.1).sum::<i32>()).max(least[stat]);
        let percent = (100 + own().map(|it| it.2).sum::<i32>()).max(0);
        let value = f64::from(sum) * f64::from(percent) / 100.0
            * own().map(|it| f64::from(it.3) / 4.0).product::<f64>();
        value.max(f64::from(stat == 2))
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    /// Four items, a talent and a status come and go in any order.
    #[test]
    fn taking_a_grant_away_restores_the_stats_exactly_and_never_heals(
        grants in prop::array::uniform6(changes()),
        toggles in prop::collection::vec(0..6usize, 1..30),
    ) {
        let mut sketch = Sketch::new("@..").manifest(json!({ "rules": { "respec_price": 0 } })).data(json!({
            "characters": { "hero": { "talents": ["knack"], "skills": ["stance"] } },
            "talents": { "knack": { "cost": 0, "modifiers": modifiers(&grants[4]) } },
            "statuses": { "poise": { "modifiers": modifiers(&grants[5]) } },
            "skills": { "stance": { "toggle": "poise", "wind_up": 0, "recovery": 0 } },
        }));
        for (slot, changes) in SLOTS.iter().zip(&grants) {
            sketch = sketch
                .data(json!({ "items": { *slot: { "worn": slot, "modifiers": modifiers(changes) } } }))
                .manifest(json!({ "items": { *slot: 1 } }));
        }
        let mut play = sketch.play();
        let (member, mut held) = (play.hero().id, [true, true, true, true, false, false]);
        let mut seen = std::collections::BTreeMap::from([(held, stats(&play))]);
        for nth in toggles {
            let health = play.hero().health;
            let command = match (nth, held[nth]) {
                (..4, true) => Command::MoveItem { from: Slot::Worn(SLOTS[nth].into()), to: Slot::Bag(nth) },
                (..4, false) => Command::UseItem(Slot::Bag(nth)),
                (4, true) => Command::Respec(member),
                (4, false) => Command::Learn { member, talent: "knack".into() },
                _ => Command::Cast { slot: 0, aim: flagstone::game::Aim::Target(member) },
            };
            prop_assert_eq!(play.send(command), None);
            play.wait(3);
            held[nth] = !held[nth];

            let now = stats(&play);
            prop_assert_eq!(*seen.entry(held).or_insert(now), now);
            prop_assert!(play.hero().health <= health);
            let changes: Vec<_> = (0..6).filter(|it| held[*it]).flat_map(|it| &grants[it]).collect();
            for (ours, exact) in now.into_iter().zip(oracle(&changes)) {
                prop_assert!((ours as f64 - exact).abs() <= 0.51 + exact / 200.0, "{ours} is not {exact}");
            }
        }
    }
}
