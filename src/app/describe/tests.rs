//! The words for each part of the rules. A phrase that is missing fails the test that needs it.

use std::collections::BTreeSet;

use schemars::schema_for;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json};

use super::*;
use crate::app::workshop::{in_bag, workshop};
use crate::content::data::{
    Amount, Condition, Effects, Gear, Grants, Measure, Moment, Reading, Stat, State, Verb, Who,
};
use crate::game::{Command, Slot, StatusView};

struct Reader {
    game: Game,
    phrases: Phrases,
}

impl Reader {
    fn new(edit: impl FnOnce(&mut Value)) -> Self {
        let (game, _folder) = workshop(edit);
        let phrases = Phrases::load(&game.campaign().files).unwrap();
        Self { game, phrases }
    }

    fn words(&self) -> Describer<'_> {
        Describer::new(&self.game, &self.phrases, self.game.hero().id)
    }

    fn item(&self, slot: Slot) -> Vec<Line> {
        self.words().item(&self.game.item(slot).unwrap())
    }

    fn skill(&self, index: usize) -> Vec<String> {
        texts(self.words().skill(&self.game.skills().nth(index).unwrap()))
    }

    /// Holds the words for each case, which is written as `JSON => words`.
    fn expect<T: DeserializeOwned>(&self, cases: &str, words: impl Fn(Describer, T) -> String) {
        let said = each_case(cases).map(|(written, expected)| {
            (
                plain(words(self.words(), from_value(written).unwrap())),
                expected,
            )
        });
        let wrong: Vec<_> = said.filter(|(said, expected)| said != expected).collect();
        assert!(wrong.is_empty(), "{wrong:#?}");
    }
}

fn each_case(cases: &str) -> impl Iterator<Item = (Value, &str)> {
    let cases = cases.lines().filter_map(|line| line.split_once("=>"));
    cases.map(|(written, words)| (serde_json::from_str(written).unwrap(), words.trim()))
}

fn texts(lines: Vec<Line>) -> Vec<String> {
    lines.into_iter().map(|(text, _)| plain(text)).collect()
}

/// A number is kept with its unit by a space that does not break.
fn plain(text: String) -> String {
    text.replace('\u{a0}', " ")
}

fn in_colour(lines: Vec<Line>, colour: crate::space::Colour) -> Vec<String> {
    texts(
        lines
            .into_iter()
            .filter(|(_, pen)| pen.is(colour))
            .collect(),
    )
}

#[test]
fn every_verb_has_its_words() {
    let cases = include_str!("cases/effects.txt");
    Reader::new(|_| {}).expect(cases, |words, effect: Value| {
        words
            .effects(&from_value::<Effects>(json!([effect])).unwrap())
            .concat()
    });

    let keys = |effect: Value| match effect {
        Value::Object(keys) => keys.into_iter().map(|(key, _)| key).collect(),
        word => vec![word.as_str().unwrap().to_owned()],
    };
    let tried: BTreeSet<_> = each_case(cases)
        .flat_map(|(effect, _)| keys(effect))
        .collect();
    assert_eq!(Verb::words().difference(&tried).next(), None);
}

#[test]
fn every_test_has_its_words_and_so_has_its_denial() {
    Reader::new(|_| {}).expect(
        include_str!("cases/conditions.txt"),
        |words, written: Value| {
            let both = [written.clone(), json!({ "not": [{ "all": [written] }] })];
            both.map(|it| words.condition(&from_value::<Condition>(it).unwrap()))
                .join(" / ")
        },
    );
}

#[test]
fn a_formula_is_a_number_where_that_is_known_and_else_words() {
    Reader::new(|_| {}).expect(
        include_str!("cases/amounts.txt"),
        |words, amount: Amount| words.remarked(|it| it.amount(&amount)),
    );
}

#[test]
fn grants_count_once_for_each_time_that_they_are_held() {
    Reader::new(|_| {}).expect(include_str!("cases/grants.txt"), |words, grants: Grants| {
        words.grants(&grants, 2).join(" / ")
    });
}

#[test]
fn every_moment_state_stat_and_reading_has_words_of_its_own() {
    let reader = Reader::new(|_| {});
    let words = reader.words();
    let variants = |schema: schemars::Schema| {
        let forms = schema.to_value()["oneOf"].as_array().unwrap().clone();
        forms.into_iter().map(|it| it["const"].clone())
    };
    let procs =
        variants(schema_for!(Moment)).map(|on| json!({ "procs": [{ "on": on, "do": ["kill"] }] }));
    let states = variants(schema_for!(State)).map(|state| json!({ "states": [state] }));
    let mut said: Vec<_> = procs
        .chain(states)
        .map(|it| words.summary(&from_value(it).unwrap()))
        .collect();
    said.extend(Stat::ALL.map(|stat| words.bonus(stat, 5.0)));
    said.extend(Measure::ALL.iter().map(|(measure, word, _)| {
        words.reading(Reading {
            who: Who::Target,
            measure: *measure,
            of: format!("some_{word}").into(),
        })
    }));

    assert_eq!(
        said.iter()
            .find(|it| it.is_empty() || it.contains(['{', '_'])),
        None
    );
    assert_eq!(said.iter().collect::<BTreeSet<_>>().len(), said.len());
}

#[test]
fn a_skill_shows_its_numbers_after_modifiers() {
    let mut reader = Reader::new(|_| {});
    reader
        .game
        .tick(&[Command::UseItem(in_bag(&reader.game, "ring"))]);

    assert_eq!(
        reader.skill(0),
        [
            "Bolt",
            "15–30 fire damage",
            "Inflicts Burning on the target for 4 s",
            "Range of 20 paces, 3 missiles, pierces one enemy",
            "5 rage",
            "Cooldown: 4 s",
            "Charges: 2 of 2",
            "Burning — 3 fire damage each second. Stacks up to 5 times.",
        ]
    );
    assert_eq!(
        reader.skill(1)[1..],
        [
            "10–20 damage",
            "20–40 damage when fully charged",
            "Slows the target by 40% for 3 s",
            "Hold to charge, for up to 2 s",
        ]
    );
}

#[test]
fn every_shape_has_its_words() {
    let cases = include_str!("cases/shapes.txt");
    let reader = Reader::new(|files| {
        for (shape, _) in each_case(cases) {
            files["data"]["skills"][shape.to_string()] = json!({ "shape": shape, "range": 9 });
        }
    });
    reader.expect(cases, |words, shape: Value| {
        words.skill_in_brief(shape.to_string().into()).join(" / ")
    });
}

#[test]
fn a_status_says_what_it_does_to_its_bearer() {
    let mut reader = Reader::new(|files| {
        files["data"]["items"]["potion"]["use"] =
            json!({ "do": [{ "apply": { "status": "burn", "stacks": 3 } }] })
    });
    reader
        .game
        .tick(&[Command::UseItem(in_bag(&reader.game, "potion"))]);
    let burn = reader.game.statuses(reader.game.hero().id).next().unwrap();

    assert_eq!(
        texts(reader.words().status(&burn)),
        [
            "Burning",
            "6 fire damage each second",
            "Stacks: 3 of 5",
            "3 s left"
        ]
    );
}

#[test]
fn what_only_runs_the_game_is_not_spoken_of() {
    let reader = Reader::new(|files| {
        let data = &mut files["data"];
        data["statuses"]["fire"] = json!({ "secret": true, "bonus": { "armour": 3 } });
        data["statuses"]["burn"]["on_end"] = json!([{ "cast": "bolt" }]);
        data["characters"]["dog"]["companion"] = json!(false);
    });
    let cases = r#"
        {"procs": [{"on": "hit", "do": [{"apply": "fire"}, {"dispel": "fire"}, {"add": {"hits": 1}}]}]} =>
        {"modifiers": [{"stat": "might", "add": 5, "when": {"status": "fire", "health_below": 9}}]} => +5% might while you are below 9% health
        {"modifiers": [{"stat": "damage_dealt", "percent": 5, "tag": "fire"}], "immune": ["fire"]} => 5% increased fire damage, immune to fire
        {"auras": [{"status": "fire", "radius": 2}]} => aura for allies within 2 paces: +3 armour"#;
    reader.expect(cases, |words, grants: Grants| words.summary(&grants));

    let (game, id) = (&reader.game, "burn".into());
    let status = &game.campaign().data.statuses[&id];
    let view = StatusView {
        id,
        status,
        source: None,
        stacks: 1,
        amount: 0,
        time: None,
    };
    let dog = game.characters().find(|it| it.name == "Dog").unwrap().id;
    let tells_of_bolt = |who| {
        texts(Describer::new(game, &reader.phrases, who).status(&view))
            .concat()
            .contains("Bolt")
    };
    assert_eq!([game.hero().id, dog].map(tells_of_bolt), [true, false]);
}

#[test]
fn a_talent_shows_this_rank_and_the_next_and_what_that_needs() {
    let mut reader = Reader::new(|files| {
        files["data"]["triggers"]["gifts"]["do"] = json!([{ "talent_points": 1 }])
    });
    let member = reader.game.hero().id;
    reader.game.tick(&[Command::Learn {
        member,
        talent: "brawn".into(),
    }]);
    let talent = |index| {
        reader
            .words()
            .talent(&reader.game.talents(member).nth(index).unwrap())
    };

    assert_eq!(
        texts(talent(0)),
        [
            "Brawn",
            "Rank 1 of 3",
            "+5% might",
            "10% more health",
            "Next rank:",
            "+10% might",
            "21% more health"
        ]
    );
    assert_eq!(texts(talent(1))[2..4], ["Grants Bolt", "21–42 fire damage"]);
    assert_eq!(
        in_colour(talent(1), palette::BAD),
        ["Requires level 3", "Requires Brawn, rank 2"]
    );
}

#[test]
fn a_two_handed_weapon_shows_what_is_unmet_and_is_weighed_against_both_hands() {
    let reader = Reader::new(|_| {});
    let (game, maul) = (&reader.game, in_bag(&reader.game, "maul"));
    let worn = [Gear::Weapon, Gear::Shield].map(|gear| game.item(Slot::Worn(gear)).unwrap());
    let changes = || reader.words().changes(&game.item(maul).unwrap(), &worn);

    assert_eq!(
        texts(reader.item(maul))[2..],
        [
            "Two-handed",
            "20–30 damage",
            "On hit (20% chance, 2 s cooldown): stuns the target for 1 s",
            "Requires level 5",
            "Only if your wisdom is at least 10",
        ]
    );
    assert_eq!(
        in_colour(reader.item(maul), palette::BAD),
        ["Requires level 5"]
    );
    assert_eq!(in_colour(changes(), palette::GOOD), ["+10 damage"]);
    assert_eq!(in_colour(changes(), palette::BAD), ["-8 armour"]);
}

#[test]
fn gems_sockets_sets_and_potions_say_what_they_give() {
    let mut reader =
        Reader::new(|files| files["data"]["characters"]["hero"]["bonus"]["healing"] = json!(20));
    let [gem, cap, potion] = ["ruby", "cap", "potion"].map(|kind| in_bag(&reader.game, kind));
    let into = Slot::Worn(Gear::Weapon);
    reader.game.tick(&[Command::Socket { gem, into }]);

    assert_eq!(
        texts(reader.item(gem)),
        [
            "4 × Ruby",
            "In Weapon: +3 damage",
            "In other gear: +10% fire resistance"
        ]
    );
    assert_eq!(
        texts(reader.item(into))[3..],
        ["+3 damage", "Set with Ruby", "Empty sockets: 1"]
    );
    assert_eq!(
        in_colour(reader.item(cap), palette::GOOD),
        ["   Buckler", "(1) +5 health"]
    );
    assert_eq!(
        in_colour(reader.item(cap), palette::UNLIT),
        ["   Cap", "(2) Immune to Burning"]
    );
    assert_eq!(
        texts(reader.item(potion)),
        ["Potion", "Heals you for 63 health"]
    );
}

#[test]
fn a_requirement_that_reads_the_item_is_judged_by_that_item() {
    let mut reader = Reader::new(|files| {
        let on_use = json!({ "lasting": true, "do": [{ "alter": { "tally": { "sips": 1 } } }] });
        let potion = &mut files["data"]["items"]["potion"];
        (potion["use"], potion["requires"]) = (on_use, json!("tally(sips) < 1"));
    });
    let potion = in_bag(&reader.game, "potion");
    for unmet in [0, 1] {
        let (game, hero) = (&reader.game, reader.game.hero().id);
        assert_eq!(in_colour(reader.item(potion), palette::BAD).len(), unmet);
        assert_eq!(game.may_use(hero, &game.item(potion).unwrap()), unmet == 0);
        reader.game.tick(&[Command::UseItem(potion)]);
    }
}

#[test]
fn a_recipe_shows_what_is_had_and_what_is_lacking() {
    let reader = Reader::new(|_| {});
    let brew = || {
        reader
            .words()
            .recipe(&reader.game.recipes().next().unwrap())
    };

    assert_eq!(brew()[1].0, "Makes 2–3 × Potion");
    assert_eq!(
        in_colour(brew(), palette::GOOD),
        ["Needs Ruby (you have 7)"]
    );
    assert_eq!(
        in_colour(brew(), palette::BAD),
        ["Needs 500 gold (you have 100)"]
    );
}

#[test]
fn the_sheet_lists_the_games_own_stats_and_every_resistance() {
    assert_eq!(
        texts(Reader::new(|_| {}).words().stats()),
        ["+8 armour", "10 wisdom", "0% fire resistance"]
    );
}

#[test]
fn the_data_names_things_unless_the_game_has_reworded_their_phrases() {
    let renamed = |text: Value| {
        let reader = Reader::new(|files| {
            files["data"]["stats"]["armour"] = json!({ "name": "defence" });
            files["data"]["slots"]["shield"] = json!({ "name": "Off hand" });
            files["text"] = text;
        });
        texts(reader.item(Slot::Worn(Gear::Shield)))[1..3].join(" / ")
    };

    assert_eq!(
        renamed(json!({ "stat_armour": "{amount} armour" })),
        "Off hand  ·  Common / +8 defence"
    );
    assert_eq!(
        renamed(
            json!({ "stat_armour": "Armure {amount}", "gear_shield": "Écu", "rarity_common": "Banal" })
        ),
        "Écu  ·  Banal / Armure +8"
    );
}
