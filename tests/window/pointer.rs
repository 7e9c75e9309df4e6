//! The pointer meets the ground where it is drawn.

use std::fs;

use flagstone::space::GroundPoint;
use serde_json::json;

use crate::desktop::{Desktop, beside_hero};

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn a_click_on_the_ground_is_exact_at_any_zoom_size_and_display_scale() {
    let mut desktop = Desktop::new();
    (desktop.display_scale, desktop.size, desktop.zoom) = (1.5, [1920.0, 1080.0], 1.0);
    let field = json!({ "orientation": "orthogonal", "width": 30, "height": 30, "tilewidth": 256, "tileheight": 128, "tilesets": [], "layers": [] });
    fs::write(desktop.path("field.tmj"), field.to_string()).unwrap();
    desktop.play("field.tmj --window 1920x1080");
    let walk = |desktop: &Desktop, east, south| {
        desktop.settle();
        let goal = beside_hero(desktop, east, south);
        desktop.point_at(goal, 0.0);
        desktop.xdotool("click 1");
        desktop.expect("the hero arrives", |game| {
            game.hero().position.distance(goal) < GroundPoint::PER_CELL / 4
        });
    };

    walk(&desktop, 6, 1);

    desktop.xdotool("search --class flagstone windowsize 1024 600");
    desktop.xdotool("mousemove 500 200 click --repeat 8 4");
    (desktop.size, desktop.zoom) = ([1024.0, 600.0], 2.0);
    walk(&desktop, -2, 3);

    desktop.xdotool("click --repeat 8 5");
    desktop.zoom = 0.5;
    walk(&desktop, -7, -1);
}
