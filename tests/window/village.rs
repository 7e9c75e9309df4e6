//! Clicking, selecting and ordering in the demo's first area.

use flagstone::game::{EntityId, Game, Side};
use flagstone::space::GroundPoint;

use crate::desktop::{Desktop, beside_hero};

const CHEST: f32 = 48.0;

fn position(game: &Game, id: EntityId) -> GroundPoint {
    game.character(id).unwrap().position
}

fn new_game(desktop: &mut Desktop) {
    desktop.play("");
    desktop.leave_title();
    desktop.settle();
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn a_companion_is_selected_and_sent_and_an_npc_is_clicked_and_talks() {
    let mut desktop = Desktop::new();
    new_game(&mut desktop);
    let (hero, companion, from) = desktop.see("there is a companion", |game| {
        let companion = game
            .characters()
            .filter(|it| it.side == Side::Companion)
            .max_by_key(|it| it.position.x)?;
        Some((game.hero().position, companion.id, companion.position))
    });

    desktop.point_at(from, CHEST);
    desktop.xdotool("click 1");
    let goal = beside_hero(&desktop, 5, 7);
    desktop.point_at(goal, 0.0);
    desktop.xdotool("click 3");

    desktop.expect("the companion arrives", |game| {
        position(game, companion).distance(goal) < 2 * GroundPoint::PER_CELL
    });
    assert_eq!(
        desktop.see("the game runs", |game| Some(game.hero().position)),
        hero
    );

    let (npc, at) = desktop.see("someone has much to say", |game| {
        let talkers = game
            .characters()
            .filter(|it| it.side == Side::Villager && !it.kind.talk.is_empty() && !it.moving);
        talkers
            .min_by_key(|it| it.position.distance(hero))
            .map(|it| (it.id, it.position))
    });

    // A passer-by may take the first click, and the camera follows the hero to them.
    desktop.until("they talk", || {
        desktop.point_at(at, CHEST);
        desktop.xdotool("click 1");
        desktop.settle();
        desktop
            .see("the game runs", |game| {
                Some(game.talk().map(|talk| talk.speaker))
            })
            .filter(|speaker| *speaker == npc)
    });
    desktop.xdotool("key Escape");
    desktop.expect("the talk ends", |game| game.talk().is_none());
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn a_box_selects_both_companions_and_escape_lets_them_go() {
    let mut desktop = Desktop::new();
    new_game(&mut desktop);
    let goal = beside_hero(&desktop, 0, 9);

    desktop.xdotool(
        "mousemove 440 220 keydown ctrl mousedown 1 mousemove 840 520 mouseup 1 keyup ctrl",
    );
    desktop.point_at(goal, 0.0);
    desktop.xdotool("click 3");

    let is_there = |at: GroundPoint| at.distance(goal) < 5 * GroundPoint::PER_CELL;
    desktop.expect("both arrive", |game| {
        game.characters()
            .filter(|it| it.side == Side::Companion && is_there(it.position))
            .count()
            == 2
    });

    desktop.xdotool("key Escape");
    desktop.expect("they are let go", |game| game.selection().is_empty());
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn a_click_on_a_panel_never_reaches_the_world() {
    let mut desktop = Desktop::new();
    new_game(&mut desktop);
    let start = desktop.see("the game runs", |game| Some(game.hero()));

    desktop.xdotool("key i");
    desktop.settle();
    desktop.xdotool("mousemove 945 300 click 1 click 3 mousemove 400 645 click 1");
    desktop.settle();

    assert_eq!(
        desktop.see("the game runs", |game| Some(game.hero())),
        start
    );
    desktop.xdotool("key i");
    desktop.settle();
    desktop.xdotool("mousemove 945 300 click 1");
    desktop.expect("the same click now moves the hero", |game| {
        game.hero().position != start.position
    });
}
