//! The story's messages among the panels.

use super::items::workshop_table;
use super::*;
use crate::game::Event;
use crate::space::WorldPoint;

/// Where each quad begins, in units.
fn corners(table: &mut Table, scale: f32) -> Vec<[f32; 2]> {
    table.draw([1280, 720], scale);
    let quads = table.canvas.quads().iter();
    let corners = quads.map(|it| it.place.apply(WorldPoint::new(0.0, 0.0)));
    corners.map(|it| [it.x / scale, it.y / scale]).collect()
}

fn tell(table: &mut Table, text: &str) {
    let message = Event::Message(text.to_owned());
    table.notices.hear(&message, &table.game, &table.phrases);
}

#[test]
fn no_side_panel_covers_a_long_message_at_any_size() {
    for (scale, text_size) in [(1.0, 1.0), (1.0, 1.3), (1.25, 1.3)] {
        let (mut table, _folder) = workshop_table(|_| {});
        (table.controls.open.character, table.canvas.text_size) = (true, text_size);
        let before = corners(&mut table, scale);
        tell(&mut table, &"word ".repeat(30));
        let mut message = corners(&mut table, scale);
        message.retain(|it| !before.contains(it));

        assert!(message.len() >= 120);
        for (panel, _) in table.canvas.widgets().filter(|it| it.1.is_backdrop()) {
            assert!(message.iter().all(|it| !panel.contains(*it)), "{panel:?}");
        }
    }
}

#[test]
fn a_message_waits_while_it_is_covered() {
    let (mut table, _folder) = workshop_table(|_| {});
    let bare = corners(&mut table, 1.0).len();
    tell(&mut table, "Hark");
    let is_shown = [true, false].map(|is_covered| {
        (0..1000).for_each(|_| table.notices.tick(is_covered));
        corners(&mut table, 1.0).len() > bare
    });

    assert_eq!(is_shown, [true, false]);
}
