//! Games whose rules are made at random from the whole language, played by random commands.
//!
//! `FLAGSTONE_RULES=2000` tries that many games.

use flagstone::game::{Aim, Command, Game, Loaded};
use serde_json::{Map, Value, json};

use crate::dice::Dice;
use crate::monkey::Monkey;
use crate::sketch::{SECOND, Sketch};
use crate::soak::assert_nobody_overlaps;

/// How many there are of each sort of thing.
const EACH: usize = 4;

/// Writes rules.
struct Maker(Dice);

impl Maker {
    fn id(&mut self, stem: &str) -> String {
        format!("{stem}{}", self.0.below(EACH))
    }

    fn one(&mut self, choices: Value) -> Value {
        self.0.pick(choices.as_array().unwrap())
    }

    fn some(&mut self, most: usize, make: impl Fn(&mut Self) -> Value) -> Value {
        (0..self.0.below(most + 1)).map(|_| make(self)).collect()
    }

    fn table(&mut self, stem: &str, make: impl Fn(&mut Self) -> Value) -> Value {
        (0..EACH)
            .map(|nth| (format!("{stem}{nth}"), make(self)))
            .collect::<Map<_, _>>()
            .into()
    }

    /// An object with about half of some keys, and all of some more.
    fn mix(&mut self, optional: Value, required: Value) -> Value {
        let kept = optional
            .as_object()
            .unwrap()
            .clone()
            .into_iter()
            .filter(|_| self.0.below(3) == 0);
        kept.chain(required.as_object().unwrap().clone())
            .collect::<Map<_, _>>()
            .into()
    }

    fn amount(&mut self) -> Value {
        let stacks = format!("target.stacks({}) * 3", self.id("status"));
        self.one(json!([
            0,
            1,
            2,
            3,
            0.5,
            12,
            40,
            -2,
            [1, 6],
            1_000_000,
            stacks,
            "blow",
            "amount / 2",
            "level + rank + stacks",
            "stat(armour) - target.stat(might)",
            "resource(rage) / 10",
            "enemies + summons + behind",
            "charge / 20",
            "counter(tally) % 5",
            "distance",
            "index + age + held",
            "cost(rage) + statuses(harmful) + amount(status0) + seconds(status1)",
            "master.health_percent",
            "alive(kind0) + depth",
            "hero.full(health) * 999999",
        ]))
    }

    fn condition(&mut self) -> Value {
        let (status, kind) = (self.id("status"), self.id("kind"));
        self.one(json!([
            {}, {}, { "chance": 50 }, { "status": status }, { "not": { "status": status } }, { "health_below": 60 },
            { "target": { "tag": kind } }, { "any": [{ "flags": ["lit"] }, "moving"] }, "time % 4 < 2", { "has": { "gem": 1 } },
        ]))
    }

    fn effect(&mut self, depth: u32) -> Value {
        let (amount, other) = (self.amount(), self.amount());
        let [status, kind, skill] = ["status", "kind", "skill"].map(|stem| self.id(stem));
        let inner = if depth < 2 {
            self.some(2, |it| it.effect(depth + 1))
        } else {
            json!([])
        };
        let faction = self.one(json!(["party", "monsters", "villagers", "rivals"]));
        let verb = self.one(json!([
            { "damage": amount }, { "damage": { "amount": amount, "type": "fire" } }, { "heal": amount },
            { "apply": status }, { "apply": status }, { "apply": { "status": status, "seconds": amount, "stacks": other } },
            { "gain": { "rage": amount, "health": other } }, { "dispel": status }, { "dispel": { "tag": "harmful", "stacks": 1 } },
            { "push": amount }, { "do": ["teleport"] }, { "do": ["swap"] }, { "do": ["kill"] }, { "do": ["remove"] }, { "cast": skill },
            { "cast": { "skill": skill, "from_here": true } }, { "summon": { "kind": kind, "seconds": 3, "do": inner } },
            { "summon": { "kind": kind, "most": 3 } }, { "revive": 50 }, { "revive": { "health": amount, "serves": true, "seconds": other } },
            { "recharge": {} }, { "join": faction }, { "order": "follow" }, { "order": { "go": "plate" } }, { "do": inner },
            { "pick": inner }, { "add": { "tally": amount } }, { "timer": { "name": "fuse", "seconds": amount } },
            { "set": "lit" }, { "clear": "lit" }, { "give": { "gem": 1 } }, { "take": { "item0": 1 } }, { "experience": 30 },
            { "open": "gate" }, { "close": "gate" }, { "war": ["rivals", faction] }, { "peace": ["party", faction] },
            { "spawn": { "kind": kind, "faction": faction }, "when": "alive(kind0) + alive(kind1) + alive(kind2) + alive(kind3) < 20" },
            { "difficulty": "hard" }, { "drop": "hoard" }, { "do": ["respec", "stash"] }, { "fail": "errand" },
        ]));
        let on_item = self.one(json!([
            { "each_item": { "in": "worn", "do": [{ "alter": { "tally": { "uses": "price" }, "add_affix": 3 } }] } },
            { "each_item": { "in": "bag", "most": 1, "when": "tally(uses) < 9", "do": ["consume"] } },
            { "each_item": { "in": { "ground": 5 }, "do": [{ "pick": ["consume", { "alter": { "destroy": true } }] }] } },
            { "alter": { "tally": { "uses": 1 }, "rarity": "rare", "unsocket": true } }, { "alter": { "destroy": true } }, { "recast": 50 },
            { "each_item": { "in": "worn", "do": [{ "pick": ["lend", { "put": "ground" }, { "put": "stash" }, { "alter": { "duplicate": true, "remove_affix": true, "kind": "item1" } }] }] } },
            { "each_item": { "in": { "ground": 5 }, "do": [{ "put": "bag" }] } }, { "do": ["loot"] }, { "exchange": { "weapon": "shield" } }, { "erase": { "radius": 5, "do": inner } },
            { "spread": { "tag": "harmful", "onto": { "around": { "radius": 4, "by": amount, "only": other } } } },
            { "cast": { "skill": skill, "from_here": true, "power": amount, "aim": { "around": { "radius": 4, "most": 2 } } } },
        ]));
        let verb = if self.0.below(5) == 0 { on_item } else { verb };
        let around = json!({ "around": { "radius": 4, "affects": self.affects(), "most": 3 } });
        let manner = json!({
            "to": self.one(json!(["self", "hero", "party", "master", "summons", around, around, { "named": kind }])),
            "when": self.condition(),
            "after": self.one(json!([0, 0, 0.3])),
            "times": self.one(json!([1, 1, 2])),
        });
        let rare = json!({
            "as": self.one(json!(["target", "master", "summons", { "applier": status }])),
            "at": self.mix(json!({ "from": "target", "towards": "hero", "facing": true, "turn": amount, "aside": other }), json!({ "ahead": amount })),
        });
        let verb = if self.0.below(2) == 0 {
            self.mix(rare, verb)
        } else {
            verb
        };
        self.mix(manner, verb)
    }

    fn effects(&mut self) -> Value {
        self.some(2, |it| it.effect(0))
    }

    fn affects(&mut self) -> Value {
        self.one(json!([
            "enemies", "enemies", "enemies", "friends", "all", "summons", "corpses"
        ]))
    }

    fn modifier(&mut self) -> Value {
        let stat = self.one(json!([
            "health",
            "rage",
            "rage_regen",
            "move_speed",
            "armour",
            "might",
            "dodge",
            "block",
            "fire_resist",
            "critical",
            "count",
            "radius",
            "range",
            "pierce",
            "chain",
            "seek",
            "duration",
            "cooldown",
            "cost",
            "charges",
            "attack_speed",
            "damage_taken",
            "life_steal",
            "health_regen",
            "rank",
            "missile_speed",
            "status_time",
            "damage",
        ]));
        // A full amount that depends on itself has no one right value.
        let is_pool = stat == "health" || stat == "rage";
        let amount = if is_pool {
            self.one(json!([5, -3, "level * 2", "stat(armour)"]))
        } else {
            self.amount()
        };
        let when = if is_pool {
            json!({ "status": self.id("status") })
        } else {
            self.condition()
        };
        let key = self.one(json!(["add", "percent", "multiply"]));
        let tag = self.one(json!(["fire", "missile", "attack"]));
        self.mix(
            json!({ "when": when, "tag": tag }),
            json!({ "stat": stat, key.as_str().unwrap(): amount }),
        )
    }

    fn grants(&mut self, rest: Value) -> Value {
        let proc = |it: &mut Self| {
            let on = it.one(json!([
                "hit",
                "critical",
                "hurt",
                "dodge",
                "block",
                "kill",
                "lethal",
                "death",
                "low_health",
                "healed",
                "cast",
                "use_item",
                "status_start",
                "status_end",
                "arrive",
                "time",
                "miss",
                "damaged",
                "inflict",
                "summon",
                "pick_up",
                "level_up",
                "cleared",
            ]));
            let (optional, effects) = (
                json!({ "chance": 50, "cooldown": 1, "when": it.condition() }),
                it.effects(),
            );
            it.mix(optional, json!({ "on": on, "do": effects }))
        };
        let state = self.one(json!([
            "stunned", "silenced", "disarmed", "afraid", "charmed", "taunted", "hidden", "flying",
            "steady"
        ]));
        let optional = json!({
            "modifiers": self.some(3, Self::modifier),
            "procs": self.some(2, proc),
            "skills": [self.id("skill")],
            "replace": { self.id("skill"): self.id("skill") },
            "auras": [{ "status": self.id("status"), "radius": 5, "affects": self.affects() }],
            "states": if rest.get("stacking").is_some() { json!([state]) } else { json!([]) },
            "converts": [{ "to": "fire", "percent": 60, "taken": self.0.below(2) == 0 }],
            "bonus": { "rage_absorbs": 20, "rage": 50, "dodge": 10, "reflect": 30, "block": 10, "critical": 20 },
        });
        self.mix(optional, rest)
    }

    fn skill(&mut self) -> Value {
        let (kind, curve) = (self.id("kind"), self.amount());
        let shape = self.one(json!([
            "strike", "self", { "arc": { "radius": 3, "degrees": 120 } }, { "nova": { "radius": 4 } },
            { "blast": { "radius": 2, "delay": 0.3, "count": 2 } }, { "missile": { "speed": 20, "pierce": 1, "chain": 2 } },
            { "missile": { "speed": 12, "seek": 6, "count": 3, "returns": true, "burst": 1 } }, { "beam": { "width": 1 } },
            { "ground": { "radius": "3 - 2 * age", "seconds": 2, "follows": true } }, { "ground": { "radius": 2, "seconds": 4, "trap": true } },
            { "teleport": { "radius": 2 } }, { "dash": { "speed": 20 } }, { "summon": { "kind": kind, "count": curve, "most": 2, "seconds": 4 } },
            { "heal": { "radius": 4 } }, { "dash": { "speed": 20, "through": true, "full": true } }, { "missile": { "speed": 9, "lobbed": true, "burst": 2 } },
            { "missile": { "speed": 15, "bounce": 3, "width": 2, "follows": true, "curve": curve } },
        ]));
        let optional = json!({
            "do": self.effects(), "on_release": self.effects(), "on_impact": self.effects(), "on_flight": self.some(1, |it| it.effect(2)), "affects": self.affects(),
            "type": "fire", "cooldown": 1, "charges": 2, "cost": { "rage": 2 }, "stun": 0.2, "knock_back": 2, "telegraph": true,
            "slow": { "percent": 30, "seconds": 1 }, "power": self.amount(), "when": self.condition(),
        });
        let status = self.id("status");
        let mode = self
            .one(json!([{}, {}, {}, { "held": 0.2 }, { "charged": 0.5 }, { "toggle": status }]));
        let mut skill = self.mix(optional, mode);
        (skill["shape"], skill["range"], skill["wind_up"]) =
            (shape, json!(8), self.one(json!([0, 0.1])));
        skill
    }

    fn status(&mut self) -> Value {
        let optional = json!({
            "do": self.effects(), "on_apply": self.effects(), "on_end": self.effects(), "every": 0.25, "most": 3,
            "absorbs": true, "harmful": true, "while": self.condition(),
        });
        let stacking = self.one(json!([
            "refresh",
            "extend",
            "separate",
            "strongest",
            "keep"
        ]));
        let own = self.mix(optional, json!({ "stacking": stacking, "seconds": 1.5 }));
        self.grants(own)
    }

    fn character(&mut self) -> Value {
        let own = json!({ "health": 60, "attack": "jab", "skills": [self.id("skill"), self.id("skill")], "loot": "hoard" });
        let phases = json!([{ "below": 50, "do": self.effects() }]);
        let own = self.mix(
            json!({ "phases": phases, "tactics": { "keep_away": 3 } }),
            own,
        );
        self.grants(own)
    }

    fn data(&mut self) -> Value {
        let all = |stem: &str| {
            (0..EACH)
                .map(|nth| format!("{stem}{nth}"))
                .collect::<Vec<_>>()
        };
        let mut data = json!({
            "characters": self.table("kind", Self::character),
            "skills": self.table("skill", Self::skill),
            "statuses": self.table("status", Self::status),
            "talents": self.table("talent", |it| it.grants(json!({ "ranks": 2, "cost": 0 }))),
            "affixes": self.table("affix", |it| it.grants(json!({ "name": "Odd {}", "amount": [1, 3] }))),
            "items": self.table("item", |it| {
                let worn = it.one(json!(["weapon", "shield", "ring"]));
                let own = it.mix(json!({ "covers": ["shield"], "set": "pair" }), json!({ "worn": worn, "sockets": [0, 2] }));
                it.grants(own)
            }),
            "triggers": self.table("trigger", |it| {
                let on = it.one(json!([{ "enter": "plate" }, { "leave": "plate" }, { "kill": "kind0" }, { "timer": "fuse" }, { "counter": "tally" }]));
                json!({ "on": on, "repeat": true, "do": it.effects() })
            }),
            "stats": { "fire_resist": { "most": 75 } },
            "damage_types": { "fire": { "resist": "fire_resist" } },
            "resources": { "rage": { "rest": -5, "absorbs": 20 } },
            "factions": { "rivals": { "enemies": ["monsters"] } },
            "slots": { "other_ring": { "takes": ["ring"] } },
            "difficulties": { "easy": {}, "hard": { "order": 1, "levels": 1, "monsters": self.grants(json!({})) } },
            "sets": { "pair": { "bonuses": [self.grants(json!({ "pieces": 2 }))] } },
            "loot": { "hoard": [{ "gear": "magic", "chance": 30 }, { "item": "gem", "count": [0, 4] }] },
            "recipes": {
                "rework": { "anywhere": true, "alters": { "reroll": true, "add_socket": 3, "unsocket": true } },
                "gamble": { "anywhere": true, "takes": { "gem": 2 }, "gives": [{ "gear": "rare" }] },
            },
            "quests": { "errand": { "name": "Errand", "steps": [
                { "text": "a", "goal": { "counter": "tally" }, "or": [{ "goal": { "arrive": "kind1" } }], "do": [{ "set": "lit" }] },
                { "text": "b", "goal": { "craft": "gamble" }, "only": { "flags": ["lit"] } },
            ] } },
        });
        data["items"]["gem"] =
            json!({ "stack": 3, "gem": [self.grants(json!({}))], "use": { "do": self.effects() } });
        let member = json!({ "health": 400, "bonus": { "rage": 40 }, "talents": all("talent"), "skills": all("skill"), "playable": true });
        data["characters"]["hero"] = self.grants(member.clone());
        data["characters"]["squire"] = self.grants(member);
        data
    }
}

fn play(seed: u64) {
    let mut maker = Maker(Dice::new(seed));
    let pack = |kind: &str| json!({ "class": "monster", "kind": kind, "count": 2, "returns": 3 });
    let sketch = Sketch::new("....#....0... .q..#........ ..@.g..z..1.. .w..#........ >...#.2....3.")
        .map("cave.tmj", "<@.w..... .....0.1. .........")
        .object('0', pack("kind0"))
        .object('1', pack("kind1"))
        .object('2', json!({ "class": "monster", "kind": "kind2", "faction": "rivals" }))
        .object('3', json!({ "class": "npc", "kind": "kind3" }))
        .object('g', json!({ "class": "door", "name": "gate", "ajar": true, "shuts": true }))
        .object('z', json!({ "class": "zone", "name": "plate", "by": "anyone", "casts": "skill0" }))
        .object('w', json!({ "class": "prop", "waypoint": true }))
        .manifest(json!({ "items": { "item0": 1, "item1": 1, "item2": 2, "gem": 4 }, "rules": { "respec_price": 0, "bag_slots": 8 } }))
        .data(maker.data());
    let (campaign, monkey) = (sketch.campaign(), &mut Monkey(maker.0));
    let begin = || Game::new(campaign.clone(), seed, None).unwrap();
    let (mut game, mut twin, mut held) = (begin(), begin(), None);
    let mut has_been_full = false;
    game.tick(&[]);
    twin.tick(&[]);
    for _ in 0..12 * SECOND {
        if monkey.0.below(20) == 0 {
            let aim = Aim::Target(
                monkey
                    .0
                    .pick(&game.characters().map(|it| it.id).collect::<Vec<_>>()),
            );
            held = (monkey.0.below(3) > 0).then(|| Command::Cast {
                slot: monkey.0.below(EACH),
                aim,
            });
        }
        let random = (monkey.0.below(3) == 0).then(|| monkey.command(&game));
        let commands: Vec<_> = random.into_iter().chain(held.clone()).collect();
        game.tick(&commands);
        twin.tick(&commands);
        if monkey.0.below(30) == 0 {
            let text = twin.snapshot().to_text();
            twin = Loaded::from_bytes(&campaign, text.as_bytes()).unwrap().game;
        }
        if twin.state_hash() != game.state_hash() {
            let state = |game: &Game| game.snapshot().to_text().lines().last().unwrap().to_owned();
            let (one, other) = (state(&game), state(&twin));
            let same = one
                .bytes()
                .zip(other.bytes())
                .take_while(|(a, b)| a == b)
                .count();
            let near =
                |text: &str| text[same.saturating_sub(250)..(same + 60).min(text.len())].to_owned();
            panic!(
                "seed {seed}, tick {}:\n{}\n{}",
                game.ticks(),
                near(&one),
                near(&other)
            );
        }
        // In a map that has been full, some may still be waiting for a cell.
        has_been_full |= game.characters().filter(|it| it.health > 0).count() > 24;
        if !has_been_full {
            assert_nobody_overlaps(&game);
        }
        // Every view must answer, whatever the state.
        for id in game.members() {
            assert!(game.appearance(id).is_some() && game.skills_of(id).count() <= EACH);
            assert!(
                game.resources(id).all(|it| it.amount <= it.full)
                    && game.talents(id).count() <= EACH
            );
        }
        assert!(
            game.patches().count() + game.telegraphs().count() <= 20_000
                && !game.sheets().is_empty()
        );
    }
}

#[test]
fn any_rules_run_without_a_fault_and_loading_changes_nothing() {
    let count = std::env::var("FLAGSTONE_RULES").map_or(40, |it| it.parse().unwrap());
    let failed: Vec<_> = (0..count)
        .filter(|seed| std::panic::catch_unwind(|| play(*seed)).is_err())
        .collect();

    assert!(failed.is_empty(), "seeds {failed:?}");
}
