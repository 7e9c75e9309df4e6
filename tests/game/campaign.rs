//! The demo, played from start to finish.
//!
//! With `FLAGSTONE_KEEP=DIR`, the first careful run leaves its recording there, and a folder of
//! saves for each milestone, to open with `flagstone play --data-dir`. With `FLAGSTONE_GAME=.`
//! the data is read from disk, so that a change of balance can be tried without a build.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use flagstone::game::{Campaign, Command, Event, Game, Recorder, SaveSlot, Saves, Side, Source};

use crate::bot::{Bot, Style};

pub const MINUTE: u64 = 60 * 60;
const TIME_ALLOWED: u64 = 25 * MINUTE;

pub fn demo() -> Arc<Campaign> {
    static DEMO: LazyLock<Arc<Campaign>> = LazyLock::new(|| {
        let source = std::env::var_os("FLAGSTONE_GAME").map_or(Source::Demo, Source::at);
        Campaign::load(source).unwrap_or_else(|faults| panic!("{faults}"))
    });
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

fn is_finished(game: &Game) -> bool {
    game.is_won() && game.quests().iter().all(|quest| quest.step.is_none())
}

/// Plays until every quest is done or time is up. Run with `--nocapture` to see how it went.
fn play_through(style: Style, seed: u64, keep: Option<PathBuf>) -> Game {
    let mut game = Game::new(demo(), seed, None).unwrap();
    let mut bot = Bot::new(style, seed);
    let mut recorder = keep
        .as_ref()
        .map(|it| Recorder::create(it.join("bot.rec"), &game).unwrap());
    let (mut passed, mut potions, mut lowest) = (BTreeSet::new(), 0, 100);
    while !is_finished(&game) && game.ticks() < TIME_ALLOWED {
        let commands = bot.think(&game);
        let events = game.tick(&commands);
        if let Some(recorder) = &mut recorder {
            recorder.record(&commands, &game).unwrap();
        }
        let hero = game.hero();
        let potion = game.belt().next().map(|it| Event::Lost(it.id.clone()));
        potions += events
            .iter()
            .filter(|it| Some(*it) == potion.as_ref())
            .count();
        lowest = lowest.min(hero.health * 100 / hero.full_health);
        if !(game.ticks().is_multiple_of(30) || game.is_won()) {
            continue;
        }
        let name = milestone(&game);
        if passed.insert(name.clone()) {
            println!(
                "{style:?} {seed} {:4} s {name:16} level {} health {:3} (was down to {lowest:3}%) damage {:2} \
                 kills {:3} deaths {} potions {potions:2} (holds {:2}) gold {}",
                game.ticks() / 60,
                hero.level,
                hero.full_health,
                hero.damage.most,
                hero.kills,
                hero.deaths,
                game.belt().next().map_or(0, |it| it.count),
                hero.gold,
            );
            lowest = 100;
            if let Some(folder) = &keep {
                Saves::new(folder.join(name))
                    .write(SaveSlot::Quick, &game.snapshot())
                    .unwrap();
            }
        }
    }
    game
}

#[test]
fn a_careful_player_finishes_on_several_seeds() {
    for seed in 1..=4 {
        let keep = std::env::var_os("FLAGSTONE_KEEP").filter(|_| seed == 1);
        let game = play_through(Style::Careful, seed, keep.map(PathBuf::from));
        let hero = game.hero();

        assert!(
            is_finished(&game) && game.quests().len() == demo().data.quests.len(),
            "seed {seed}: stuck in {} at {:?}",
            game.map(),
            hero.position.cell()
        );
        assert!(
            (6..=8).contains(&hero.level) && hero.deaths <= 1,
            "seed {seed}: {hero:?}"
        );
    }
}

#[test]
fn a_player_who_never_dodges_dies_for_it_but_can_still_finish() {
    let games = [5, 6, 7, 8].map(|seed| play_through(Style::Stubborn, seed, None));

    assert_eq!(games.each_ref().map(Game::is_won), [true; 4]);
    assert!(games.iter().any(|game| game.hero().deaths > 0));
}

#[test]
fn a_player_who_never_fights_back_heals_or_equips_does_not_finish() {
    let game = play_through(Style::Passive, 1, None);

    assert!(
        !game.is_won() && game.hero().deaths >= 3,
        "{:?}",
        game.hero()
    );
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
    for start in ["bridge", "camp"] {
        let mut game = Game::new(demo(), 7, Some(start)).unwrap();
        let mut bot = Bot::new(Style::Careful, 7);
        while !is_finished(&game) {
            assert!(
                game.ticks() < TIME_ALLOWED,
                "from {start}: {:?}",
                game.hero()
            );
            game.tick(&bot.think(&game));
        }
    }
}

#[test]
fn the_demo_has_no_faults() {
    let faults = Campaign::check(Source::Demo);

    assert!(faults.is_empty(), "{faults}");
}
