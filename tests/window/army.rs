//! Commanding the army of the game in the folder `army`.

use flagstone::game::{Game, Order};

use crate::desktop::Desktop;

fn orders(game: &Game) -> Vec<Order> {
    let first = game.selection().into_iter().take(1);
    first
        .flat_map(|id| game.orders_of(id))
        .map(|it| it.order)
        .collect()
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn what_is_selected_grouped_and_ordered_in_a_pause_is_replayed_and_saved() {
    let mut desktop = Desktop::new();
    desktop.link("army");
    desktop.play("army --start field.tmj");
    desktop.settle();

    desktop.set_paused(true);
    desktop.xdotool("mousemove 250 150 mousedown 1 mousemove 560 520 mouseup 1 key ctrl+3");
    desktop.xdotool("mousemove 500 200 mousedown 3 mousemove 800 200 mouseup 3");
    desktop.xdotool("key p keydown shift mousemove 200 620 click 1 keyup shift");
    desktop.set_paused(false);

    let is_done = |game: &Game| {
        let patrols = matches!(orders(game)[..], [.., Order::Patrol(_), Order::Patrol(_)]);
        game.selection().len() == 20 && game.group(3) == game.selection() && patrols
    };
    desktop.expect("they patrol", is_done);
    let mut first = None;
    desktop.review(|game| first = first.or(orders(game).first().copied()));
    assert!(matches!(first, Some(Order::Line { .. })), "{first:?}");

    desktop.signal("TERM");
    assert!(desktop.wait_for_exit().success());
    std::fs::remove_file(desktop.path("game.replay")).unwrap();
    desktop.play("army");
    desktop.leave_title();
    desktop.set_paused(false);
    desktop.expect("they still do", is_done);
    desktop.xdotool("key h");
    desktop.expect("they hold", |game| orders(game) == [Order::Hold]);
}
