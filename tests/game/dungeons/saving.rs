//! A level comes back as it was, whatever has become of its rooms.

use flagstone::game::{Command, Loaded};
use serde_json::json;

use super::kit::{Kit, room};
use super::playing::{begin, leave_for, short};
use crate::sketch::Play;

fn enlarge_the_entrance(kit: &Kit) {
    kit.draw(
        "entrance",
        &room(
            "entrance",
            "####+#### #<.....w# #.......# +...@...+ #.......# ####+####",
        ),
    );
}

#[test]
fn a_saved_level_comes_back_exactly_after_its_rooms_are_edited() {
    let kit = Kit::new(json!({ "depth": 3, "size": 4, "bosses": null }));
    let mut play = begin(&kit, "pit:2");
    let second = (
        play.site().terrain.walls.clone(),
        Vec::from_iter(play.characters().skip(1).map(|it| it.position)),
    );
    leave_for(&mut play, "Pit 1");
    let (first, save) = (play.site().terrain.walls.clone(), play.snapshot().to_text());

    enlarge_the_entrance(&kit);
    kit.erase(&["hall", "gallery"]);
    let Loaded { game, notes } = Loaded::from_bytes(&kit.campaign(), save.as_bytes()).unwrap();

    assert_eq!((game.state_hash(), notes), (play.state_hash(), vec![]));
    assert_eq!(game.site().terrain.walls, first);
    let mut play = Play::from(game);
    leave_for(&mut play, "Pit 2");
    assert_eq!(
        (
            play.site().terrain.walls.clone(),
            Vec::from_iter(play.characters().skip(1).map(|it| it.position))
        ),
        second
    );
}

#[test]
fn saving_a_room_while_playing_shows_the_change_and_saving_anything_else_changes_nothing() {
    let kit = Kit::new(json!({}));
    let mut play = begin(&kit, "pit");
    play.send(Command::Walk(play.hero().position));
    let kit = kit.data(json!({ "characters": { "sage": { "name": "Renamed" } } }));
    assert_eq!(
        play.reload(kit.campaign()).game.state_hash(),
        play.state_hash()
    );

    enlarge_the_entrance(&kit);
    let game = play.reload(kit.campaign()).game;

    assert_eq!(game.site().terrain.walls, kit.levels(1, 2)[1].terrain.walls);
    assert_ne!(game.site().terrain.walls, play.site().terrain.walls);
    let router = flagstone::nav::Router::new(game.site().terrain.walls.clone());
    assert!(router.connected(
        game.hero().position.cell(),
        game.site().terrain.start(None).unwrap().cell()
    ));
}

#[test]
fn a_level_can_be_finished_after_its_boss_its_key_and_its_monsters_are_edited_away() {
    let kit = Kit::new(json!({ "depth": 3, "locks": 1 }));
    let mut play = begin(&kit, "pit:2");
    assert_eq!(play.fixtures().filter(|it| it.locked).count(), 2);
    leave_for(&mut play, "Pit 1");
    let save = play.snapshot().to_text();

    let kit = kit.data(json!({
        "characters": { "warden": null, "dummy": null }, "items": { "red_key": null, "blue_key": null },
        "dungeons": { "pit": { "bosses": null, "packs": null, "keys": null, "locks": null } },
    }));
    let mut play = Play::from(
        Loaded::from_bytes(&kit.campaign(), save.as_bytes())
            .unwrap()
            .game,
    );
    leave_for(&mut play, "Pit 2");

    assert_eq!(
        (
            play.fixtures().filter(|it| it.locked).count(),
            play.characters().count()
        ),
        (0, 1)
    );
}

#[test]
fn a_level_whose_dungeon_is_gone_waits_for_it_to_come_back() {
    let kit = Kit::new(json!({}));
    let play = begin(&kit, "pit");
    let (with_it, bare) = (kit.campaign(), crate::sketch::Sketch::new("@.").campaign());

    let Loaded { game, notes } = play.snapshot().restore(bare);
    assert!(
        &**game.map() == "home.tmj"
            && notes.contains(&"The map \"pit\" no longer exists.".to_owned())
    );
    let game = game.snapshot().restore(with_it).game;

    assert_eq!(
        (game.map(), game.hero().position),
        (play.map(), play.hero().position)
    );
    assert_eq!(game.characters().count(), play.characters().count());
}

#[test]
fn a_hundred_levels_down_a_save_is_small() {
    let kit = short(json!({ "endless": true }));
    let mut play = begin(&kit, "pit");
    for depth in 2..=100 {
        leave_for(&mut play, &format!("Pit {depth}"));
    }

    let save = play.snapshot().to_text();

    assert!(save.len() < 200_000, "{}", save.len());
    assert_eq!(
        Loaded::from_bytes(play.campaign(), save.as_bytes())
            .unwrap()
            .game
            .state_hash(),
        play.state_hash()
    );
}
