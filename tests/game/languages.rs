//! Translating a game: the command, what `check` says, and the words that come of it.

use std::fs;
use std::path::Path;

use flagstone::content::{Faults, Phrases, language};
use flagstone::game::Campaign;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;

use crate::sketch::Sketch;

const FILE: &str = "assets/lang/pl.ftl";

fn sketch() -> Sketch {
    Sketch::new("@.s.!")
        .object('!', json!({ "class": "zone", "says": "Mind the step." }))
        .data(json!({
            "items": { "axe": { "name": "Axe" }, "mace": { "name": "Mace" } },
            "affixes": {
                "keen": { "name": "Keen {}", "stat": "might" },
                "bear": { "name": "{} of the Bear", "stat": "health" },
            },
            "triggers": { "count": { "on": { "kill": "rat" }, "do": [{ "note": "{=gold} coins, {sighs}" }] } },
        }))
}

/// Runs a command on a game, and gives whether it succeeded and all that it printed.
fn run(command: &str, game: &Sketch, more: &[&str]) -> (bool, String) {
    game.source();
    let mut run = std::process::Command::new(env!("CARGO_BIN_EXE_flagstone"));
    let output = run
        .arg(command)
        .arg(game.folder.path())
        .args(more)
        .output()
        .unwrap();
    (
        output.status.success(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

fn read(folder: &Path) -> String {
    fs::read_to_string(folder.join(FILE)).unwrap()
}

/// Extracts a game's words, and replaces the value of each message whose id begins so.
fn translate(game: &Sketch, values: &[(&str, &str)]) {
    let (is_done, said) = run("translate", game, &["pl"]);
    assert!(is_done, "{said}");
    let mut text = read(game.folder.path());
    for (place, value) in values {
        let row = text
            .lines()
            .find(|it| it.starts_with(&format!("{place}-")))
            .unwrap();
        text = text.replace(
            row,
            &format!("{} = {value}", row.split_once(" =").unwrap().0),
        );
    }
    game.put(FILE, text);
}

fn in_polish(campaign: &Campaign) -> Phrases {
    in_language(campaign, "pl")
}

fn in_language(campaign: &Campaign, tag: &str) -> Phrases {
    let (files, mut faults) = (&campaign.files, Faults::default());
    let phrases = Phrases::load(files)
        .unwrap()
        .translated(files, &campaign.data, tag, &mut faults);
    faults.or_ok(phrases).unwrap()
}

#[test]
fn numbers_choose_plurals_in_phrases_and_in_what_the_rules_fill_in() {
    let game = sketch();
    let coins = |name| {
        format!("{{ ${name} }} {{ ${name} ->\n [one] moneta\n [few] monety\n *[many] monet\n }}")
    };
    translate(
        &game,
        &[
            ("gold", &coins("gold")),
            ("note", &coins("n1")),
            ("decimal_mark", ","),
            ("maps-home_tmj-says", "Uwaga, stopień."),
        ],
    );
    let phrases = in_polish(&game.campaign());

    assert_eq!(
        [1, 22, 25].map(|it| phrases.fill("gold", &[("gold", &it)])),
        ["1 moneta", "22 monety", "25 monet"]
    );
    assert_eq!(
        ["1", "-3", "2.5"].map(|it| phrases.text(&format!("{it} coins, {{sighs}}")).into_owned()),
        ["1 moneta", "-3 monety", "2,5 monet"]
    );
    assert_eq!(phrases.text("Mind the step."), "Uwaga, stopień.");
    assert_eq!(
        (phrases.get("menu_quit"), &*phrases.text("Unheard of")),
        ("Quit", "Unheard of")
    );
}

#[test]
fn an_affix_agrees_with_its_item_and_takes_its_own_place() {
    let game = sketch();
    translate(
        &game,
        &[
            ("items-axe-name", "Topór\n .gender = m"),
            ("items-mace-name", "Maczuga\n .gender = f"),
            (
                "affixes-keen-name",
                "{ $name } { $gender ->\n [f] ostra\n *[m] ostry\n }",
            ),
            ("affixes-bear-name", "{ $name } niedźwiedzia"),
        ],
    );
    let phrases = in_polish(&game.campaign());

    assert_eq!(
        ["Keen Axe", "Keen Mace of the Bear"].map(|it| phrases.text(it)),
        ["Topór ostry", "Maczuga ostra niedźwiedzia"]
    );
    assert!(!run("check", &game, &[]).1.contains("pl.ftl:1"));
}

#[test]
fn an_update_loses_nothing_and_a_stale_line_is_noted_but_not_shown() {
    let game = sketch();
    translate(
        &game,
        &[
            ("items-axe-name", "Topór"),
            ("items-mace-name", "{ -club }"),
        ],
    );
    let own = "\u{feff}### Ours\r\n\r\n# A term\r\n-club = Maczuga\r\n";
    game.put(
        FILE,
        own.to_owned() + &read(game.folder.path()).replace('\n', "\r\n"),
    );
    let game = game.data(json!({ "items": { "axe": { "name": "Hatchet" } } }));

    assert_eq!(in_polish(&game.campaign()).text("Hatchet"), "Hatchet");
    let said = run("check", &game, &[]).1;
    let stale = Vec::from_iter(said.lines().filter(|it| it.contains("is stale")));
    assert!(
        matches!(stale[..], [it] if it.starts_with("note: ") && it.contains("items-axe-name-")),
        "{said}"
    );

    assert!(run("translate", &game, &[]).1.contains("1 translated"));
    let text = read(game.folder.path());
    let rows = Vec::from_iter(text.lines().skip_while(|it| *it != "# Axe").take(6));
    assert!(text.starts_with("### Ours\n\n# A term\n-club = Maczuga\n"));
    assert!(
        rows[1].starts_with("# STALE")
            && rows[2].ends_with("= Topór")
            && rows[5].ends_with("= Hatchet"),
        "{rows:?}"
    );
    assert_eq!(in_polish(&game.campaign()).text("Mace"), "Maczuga");
    run("translate", &game, &["pl"]);
    assert_eq!(read(game.folder.path()), text);
}

#[test]
fn check_reports_what_a_translation_would_show_wrongly() {
    let game = sketch();
    translate(
        &game,
        &[
            ("gold", "{ $glod }"),
            ("items-axe-name", "斧"),
            ("items-mace-name", "{ -club }"),
        ],
    );
    let (is_sound, said) = run("check", &game, &[]);

    assert!(!is_sound);
    for cause in [
        "did you mean \"$gold\"",
        "no font has the letters \"斧\"",
        "there is no \"-club\"",
    ] {
        assert!(
            said.lines()
                .any(|it| it.contains("pl.ftl:") && it.contains(cause)),
            "{cause}: {said}"
        );
    }
}

#[test]
fn a_slip_that_would_choose_the_wrong_words_is_named() {
    let game = sketch();
    translate(
        &game,
        &[
            (
                "gold",
                "{ $gold ->\n [one] moneta\n [fwe] monety\n *[many] monet\n }",
            ),
            ("items-axe-name", "Topór\n .gendr = m"),
            ("items-mace-name", "Maczuga\n .gender = F"),
            (
                "affixes-keen-name",
                "{ $gender ->\n [f] Ostra\n *[m] Ostry\n }",
            ),
            ("affixes-bear-name", "{name} niedźwiedzia"),
        ],
    );
    let text = read(game.folder.path());
    let again = text
        .lines()
        .find(|it| it.starts_with("menu_quit-"))
        .unwrap();
    game.put(FILE, format!("{text}{again}\nmenu_back = Wróć\n"));
    let said = run("check", &game, &[]).1;

    for (place, cause, is_note) in [
        (
            "gold-",
            "unknown plural \"fwe\"; did you mean \"few\"?",
            false,
        ),
        ("affixes-bear", "write { $name }", false),
        ("menu_quit-", "translated twice", false),
        ("items-axe", "unknown attribute \"gendr\"", true),
        ("items-mace", "unknown gender \"F\"", true),
        ("affixes-keen", "leaves out { $name }", true),
        ("menu_back", "is never shown", true),
    ] {
        let row = said
            .lines()
            .find(|it| it.contains(place) && it.contains(cause));
        assert_eq!(
            row.map(|it| it.starts_with("note: ")),
            Some(is_note),
            "{cause}: {said}"
        );
    }
}

#[test]
fn a_translation_with_no_font_has_one_fault_that_says_where_to_put_it() {
    let game = sketch();
    translate(
        &game,
        &[("items-axe-name", "斧"), ("items-mace-name", "棍")],
    );
    let said = run("check", &game, &[]).1;

    assert_eq!(said.matches("no font").count(), 1, "{said}");
    assert!(said.contains("1 more of its lines: put one at assets/lang/pl.ttf"));
}

#[test]
fn a_line_that_was_never_begun_goes_with_its_source() {
    let game = sketch();
    translate(&game, &[]);
    let text = read(game.folder.path());
    assert!(text.starts_with("# English\n# TODO\nlanguage_name-"));
    game.put(FILE, text.replace("# Mace\n", "# Mace\n# Ask Ola\n"));
    let game =
        game.data(json!({ "items": { "axe": { "name": "Hatchet" }, "mace": { "name": "Club" } } }));

    assert!(run("translate", &game, &[]).1.contains("1 stale"));
    let text = read(game.folder.path());
    assert!(!text.contains("= Axe") && text.contains("= Hatchet") && text.contains("Ask Ola"));
}

#[test]
fn a_language_has_one_file_however_it_is_spelt_or_saved() {
    let game = sketch();
    translate(&game, &[("items-axe-name", "Topór")]);
    let text = read(game.folder.path()).replace("TODO\n", "TODO \n");
    fs::remove_file(game.folder.path().join(FILE)).unwrap();
    game.put("assets/lang/pl.ftl.txt", text);

    assert_eq!(in_polish(&game.campaign()).text("Axe"), "Topór");
    assert!(
        run("translate", &game, &["PL", "pt_br", "PT-BR"])
            .1
            .contains("pl.ftl.txt: 1 translated")
    );
    assert_eq!(game.campaign().languages(), ["en", "pl", "pt-BR"]);
    assert!(
        run("translate", &game, &["jp"])
            .1
            .contains("its language is \"ja\"")
    );
}

#[test]
fn bad_syntax_is_explained_in_a_translators_words() {
    for (text, cause) in [
        ("a = b\n\t.gender = f\n", "not with tabs"),
        ("a =\nb = c\n", "nothing follows the ="),
        ("a = {} b\n", "as in { $name }"),
        ("a = { $n ->\n [one] b\n }\n", "must have a *"),
        ("a = b\nc d\n", "indent a line that goes on"),
    ] {
        let game = sketch();
        game.put(FILE, text);
        let said = run("check", &game, &[]).1;
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_broken_manifest_is_not_blamed_for_its_language_too() {
    let game = sketch();
    let source = game.source();
    fs::write(game.folder.path().join("assets/game.json"), "{").unwrap();
    let said = Campaign::check(source).to_string();

    assert!(
        said.contains("ends too early") && !said.contains("language"),
        "{said}"
    );
}

#[test]
fn a_broken_file_is_reported_at_its_line_and_left_alone() {
    let game = sketch();
    game.put(FILE, "a = b\nc = { $d\n");

    for command in ["check", "translate"] {
        let (is_done, said) = run(command, &game, &[]);
        assert!(
            !is_done && said.contains("pl.ftl:2: this is not Fluent"),
            "{said}"
        );
    }
    assert_eq!(read(game.folder.path()), "a = b\nc = { $d\n");
    assert!(
        run("translate", &game, &["../pl"])
            .1
            .contains("is not a language tag")
    );
}

#[test]
fn letters_that_no_font_has_are_faults_until_a_font_has_them() {
    let game = sketch()
        .object('!', json!({ "class": "zone", "says": "שלום\u{200f}" }))
        .data(json!({ "items": { "axe": { "name": "فأس" } } }));
    let lacking = |game: &Sketch| {
        let faults = Campaign::check(game.source());
        Vec::from_iter(
            faults
                .iter()
                .filter(|it| it.cause.contains("no font"))
                .map(ToString::to_string),
        )
    };
    let said = lacking(&game);

    assert!(
        matches!(&said[..], [data, map] if data.contains("items.axe.name") && map.contains("home.tmj")),
        "{said:?}"
    );
    game.put("assets/sans.ttf", dejavu::sans::regular());
    assert_eq!(
        lacking(&game.manifest(json!({ "font": "sans.ttf" }))),
        [""; 0]
    );
}

#[test]
fn a_mod_translates_only_what_it_adds() {
    let (game, more) = (sketch(), Sketch::new("@"));
    translate(&game, &[("items-axe-name", "Topór")]);
    more.put(
        "assets/data/more.json",
        r#"{"items": {"bow": {"name": "Bow"}}}"#,
    );
    run(
        "translate",
        &game,
        &["pl", "--mod", more.folder.path().to_str().unwrap()],
    );
    let text = read(more.folder.path());
    more.put(FILE, text.replace("= Bow", "= Łuk"));
    let setup = flagstone::game::Setup::default().with_mod(more.folder.path());
    let phrases = in_polish(&Campaign::load_with(game.source(), setup).unwrap());

    assert_eq!(text.matches(" = ").count(), 1, "{text}");
    assert_eq!(["Axe", "Bow"].map(|it| phrases.text(it)), ["Topór", "Łuk"]);
}

#[test]
fn a_new_game_gets_the_interface_in_the_languages_of_the_demo() {
    let game = sketch();
    game.put("assets/ui/text.json", r#"{"menu_back": "Begone"}"#);
    run("translate", &game, &["de-AT"]);
    let phrases = in_language(&game.campaign(), "de-AT");

    assert_eq!(
        ["language_name", "menu_back"].map(|it| phrases.get(it)),
        ["Deutsch", "Begone"]
    );
}

#[test]
fn neither_a_translation_nor_the_systems_language_changes_a_hash() {
    let game = sketch();
    let hash = |language: &str| {
        let mut bot = std::process::Command::new(env!("CARGO_BIN_EXE_flagstone"));
        bot.arg("bot").arg(game.folder.path());
        bot.args(["--minutes", "0.2", "--json"]);
        let output = bot.env("LANGUAGE", language).output().unwrap();
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        report["hash"].clone()
    };
    game.source();
    let untranslated = hash("en");
    translate(&game, &[("items-axe", "Topór")]);

    assert!(!untranslated.is_null());
    assert_eq!(
        [hash("en"), hash("pl")],
        [untranslated.clone(), untranslated]
    );
}

#[test]
fn the_language_is_the_first_that_is_wanted_and_offered() {
    let offered = ["en", "de", "pt_BR"].map(str::to_owned);
    let choose =
        |wanted: &[&str]| language::choose(&offered, wanted.iter().map(|it| it.to_string()));

    assert_eq!(choose(&["fr-FR", "de-CH", "en"]), "de");
    assert_eq!(choose(&["en-GB", "de"]), "en");
    assert_eq!(choose(&["pt-PT"]), "pt_BR");
    assert_eq!([choose(&["C"]), choose(&["fr"]), choose(&[])], ["en"; 3]);
}

proptest! {
    #![proptest_config(Config { cases: 2, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 20, ..Config::default() })]

    #[test]
    fn any_text_comes_back_whole_from_a_file_that_is_not_yet_translated(texts in prop::collection::vec("[ab你 \n\t.*\\[{}\"\\\\#$019-]{1,12}", 300)) {
        let items = texts.iter().enumerate().map(|(at, it)| (format!("i{at}"), json!({ "description": it })));
        let game = sketch().data(json!({ "items": serde_json::Map::from_iter(items) }));
        translate(&game, &[]);
        let phrases = in_polish(&game.campaign());

        for text in &texts {
            prop_assert_eq!(&phrases.text(text), text);
        }
    }
}

#[test]
fn a_translation_reads_the_same_with_any_line_ends() {
    let game = sketch();
    translate(&game, &[("menu_back", "Wstecz")]);
    assert!(run("translate", &game, &["pl"]).0);
    let clean = read(game.folder.path());
    for end in ["\r", "\r\n"] {
        game.put(FILE, clean.replace('\n', end));
        assert_eq!(in_polish(&game.campaign()).get("menu_back"), "Wstecz");
        assert!(run("translate", &game, &["pl"]).0);
        assert!(read(game.folder.path()).lines().eq(clean.lines()));
    }
}
