//! The demo's siege, played to its last assault.

#[path = "../../tests/game/siege/captain.rs"]
mod captain;

use captain::{Captain, begin, place};
use flagstone::app::Onlooker;
use flagstone::game::{Game, Source};
use flagstone::space::GroundPoint;

pub const ON_THE_FIELD: usize = 2_000;
const WINDOW: [u32; 2] = [1920, 1080];
/// The wheel's notches from an army's usual zoom.
const ZOOM: f32 = -2.0;

pub fn living(game: &Game) -> impl Iterator<Item = GroundPoint> {
    (game.characters()).filter_map(|it| (it.health > 0).then_some(it.position))
}

pub fn at_its_height() -> (Game, Captain) {
    let (mut game, mut captain) = (begin(Source::Demo, 1), Captain::default());
    while !game.ticks().is_multiple_of(30) || living(&game).count() < ON_THE_FIELD {
        assert!(!game.is_won() && !game.is_lost(), "the field never filled");
        captain.tick(&mut game);
    }
    (game, captain)
}

pub fn onlooker_at_the_gate(game: &Game) -> Onlooker {
    Onlooker::new(game, Some(place(game, "south_gate")), WINDOW, ZOOM).unwrap()
}
