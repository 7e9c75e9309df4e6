//! A player makes a hero of their own, in the game of the folder `classes`.

use flagstone::game::Button;

use crate::desktop::Desktop;

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn a_class_is_picked_and_a_talent_is_learned_bound_and_held() {
    let mut desktop = Desktop::new();
    desktop.link("classes");
    desktop.play("classes --difficulty grim");
    // A click that comes before its screen is not heard. These are on New game, the second class and Begin.
    desktop.until("a game begins", || {
        desktop.xdotool("mousemove 640 330 click 1 sleep 1");
        desktop.xdotool("mousemove 704 260 click --delay 0 1 mousemove 750 545 click 1 sleep 2");
        desktop.path("game.replay").exists().then_some(())
    });
    desktop.settle();
    desktop.expect("the hero is the second class", |game| {
        **game.character(game.hero().id).unwrap().kind_id == *"witch"
            && game.difficulty().as_deref() == Some("grim")
    });

    desktop.xdotool("key n");
    desktop.settle();
    desktop.xdotool("mousemove 640 310 click 1");
    desktop.expect("the talent teaches its skill", |game| {
        game.skills().count() == 1
    });

    desktop.xdotool("key k");
    desktop.settle();
    desktop.xdotool("mousemove 400 491 click 3");
    desktop.expect("it is on the right button", |game| {
        game.bar().contains(&(Button::Right, 0))
    });

    desktop.xdotool("key Escape");
    desktop.settle();
    desktop.xdotool("mousemove 500 200 mousedown 3");
    desktop.expect("it is paid for again and again", |game| {
        game.hero().mana < 480
    });
    desktop.xdotool("mouseup 3");
    desktop.expect("it ends with the press", |game| {
        game.character(game.hero().id).unwrap().action.is_none()
    });
}
