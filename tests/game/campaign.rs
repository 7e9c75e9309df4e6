//! The demo, played from start to finish.
//!
//! With `FLAGSTONE_KEEP=DIR`, one run leaves a folder of saves there for each milestone, to open
//! with `flagstone play --data-dir`.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use flagstone::bot::{Bot, Playtest, Report, Style};
use flagstone::content::data::KindId;
use flagstone::game::{Campaign, Command, Game, NewGame, SaveSlot, Saves, Side, Source};

pub const MINUTE: u64 = 60 * 60;
const TIME_ALLOWED: u64 = 90 * MINUTE;

pub fn demo() -> Arc<Campaign> {
    static DEMO: LazyLock<Arc<Campaign>> =
        LazyLock::new(|| Campaign::load(Source::Demo).unwrap_or_else(|faults| panic!("{faults}")));
    Arc::clone(&DEMO)
}

/// What the game has come to, if it is worth a save.
fn milestone(game: &Game) -> String {
    match game.characters().find(|it| it.kind.boss && it.fighting) {
        _ if game.is_won() => "won".to_owned(),
        Some(boss) if boss.health * 5 < boss.full_health * 2 => format!("{}-late", boss.kind_id),
        Some(boss) => boss.kind_id.to_string(),
        None => game.map().replace(".tmj", ""),
    }
}

fn play_through(style: Style, choices: NewGame) -> Report {
    let mut game = Game::begin(demo(), choices).unwrap();
    let (seed, ticks) = (choices.seed, TIME_ALLOWED);
    let playtest = Playtest { style, seed, ticks };
    playtest.run(&mut game, None).unwrap()
}

/// One run of each class, each with a seed of its own.
fn play_each_class(style: Style) -> Vec<Report> {
    let classes = demo().manifest.hero.to_vec();
    let play = |(class, seed): (&KindId, u64)| {
        let class = Some(&**class);
        play_through(
            style,
            NewGame {
                seed,
                class,
                ..NewGame::default()
            },
        )
    };
    classes.iter().zip(2..).map(play).collect()
}

#[test]
fn a_careful_player_wins_with_each_class() {
    for report in play_each_class(Style::Careful) {
        assert!(report.won && report.kills >= 600, "{report}");
        assert!((16..=20).contains(&report.level), "{report}");
    }
}

#[test]
fn the_story_and_its_side_quests_can_be_finished() {
    let mut game = Game::new(demo(), 1, None).unwrap();
    let mut bot = Bot::new(&game, Style::Careful, 1);
    let keep = std::env::var_os("FLAGSTONE_KEEP").map(PathBuf::from);
    let (mut events, mut passed) = (Vec::new(), BTreeSet::new());
    let finished = |game: &Game| game.quests().iter().filter(|it| it.step.is_none()).count();
    while !game.is_won() {
        assert_eq!(bot.stuck(&game), None);
        assert!(game.ticks() < TIME_ALLOWED);
        events = game.tick(&bot.think(&game, &events));
        if let Some(folder) = &keep
            && passed.insert(milestone(&game))
        {
            let saves = Saves::new(folder.join(milestone(&game)));
            saves.write(SaveSlot::Quick, &game.snapshot()).unwrap();
        }
    }

    let main = demo().data.quests.values().filter(|it| !it.side).count();
    assert!(finished(&game) >= main + 2, "{}", finished(&game));
}

#[test]
fn a_player_who_never_dodges_dies_for_it_but_can_still_win() {
    for report in play_each_class(Style::Reckless) {
        assert!(report.won && report.deaths >= 3, "{report}");
    }
}

#[test]
fn a_player_who_never_fights_back_dies() {
    let mut game = Game::new(demo(), 1, Some("camp")).unwrap();
    while game.hero().deaths == 0 {
        assert!(game.ticks() < 10 * MINUTE);
        let monsters = (game.characters()).filter(|it| it.side == Side::Monster && it.health > 0);
        let nearest = monsters
            .map(|it| it.position)
            .min_by_key(|it| it.distance(game.hero().position));
        game.tick(&Vec::from_iter(nearest.map(Command::Walk)));
        (0..15).for_each(|_| drop(game.tick(&[])));
    }
}

#[test]
fn a_goal_shows_at_once_and_the_first_fight_comes_within_half_a_minute() {
    let mut game = Game::new(demo(), 1, None).unwrap();
    let goal = game.goal_of(game.quests()[0].step.unwrap()).unwrap();
    assert_eq!(
        game.characters()
            .filter(|it| it.side == Side::Companion)
            .count(),
        2
    );

    game.tick(&[Command::Walk(goal)]);
    while !game.in_combat() {
        assert!(game.ticks() < MINUTE / 2);
        game.tick(&[]);
    }
}

#[test]
fn a_player_who_runs_ahead_of_the_story_can_still_finish_it() {
    let (seed, start) = (7, Some("camp"));

    let report = play_through(
        Style::Careful,
        NewGame {
            seed,
            start,
            ..NewGame::default()
        },
    );

    assert!(report.won, "{report}");
}

#[test]
fn the_demo_has_no_faults() {
    let faults = Campaign::check(Source::Demo);

    assert!(faults.is_empty(), "{faults}");
}
