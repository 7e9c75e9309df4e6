//! The demo's siege, in which orders decide the battle.

mod captain;

use flagstone::game::{Game, Source};

use crate::sketch::SECOND;
use captain::{Captain, begin};

const MINUTE: u64 = 60 * SECOND as u64;

fn is_over(game: &Game) -> bool {
    game.is_won() || game.is_lost() || game.ticks() > 11 * MINUTE
}

fn win(seed: u64) {
    let (mut game, mut captain, mut most) = (begin(Source::Demo, seed), Captain::default(), 0);
    while !is_over(&game) {
        captain.tick(&mut game);
        if game.ticks().is_multiple_of(SECOND.into()) {
            most = most.max(game.characters().filter(|it| it.health > 0).count());
        }
    }
    assert!(game.is_won(), "not won at tick {}", game.ticks());
    assert!(game.ticks() > 8 * MINUTE, "over at tick {}", game.ticks());
    assert!(most >= 2_000, "only {most} were on the field at once");
}

#[test]
fn lines_across_the_threatened_gates_win() {
    win(1);
}

#[test]
fn they_win_with_other_luck_too() {
    win(2);
}

#[test]
fn with_no_orders_the_bell_falls_long_before_dawn() {
    for seed in [1, 2] {
        let mut game = begin(Source::Demo, seed);
        while !is_over(&game) {
            game.tick(&[]);
        }
        assert!(game.is_lost(), "seed {seed}");
        assert!(game.ticks() < 7 * MINUTE, "seed {seed}: {}", game.ticks());
    }
}
