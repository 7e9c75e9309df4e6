//! What a click is taken to mean in a fight, among companions and loot.

use std::path::Path;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use serde_json::json;

use super::*;
use crate::game::{Aim, NewGame};
use crate::space::WorldPoint;

const RIGHT: [Input; 2] = [Input::Press(Button::Right), Input::Release(Button::Right)];

impl Table {
    pub(super) fn brawl(seed: u64, class: &str, map: &str) -> Self {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/brawl");
        let campaign = Campaign::load(Source::at(Path::new(folder))).unwrap();
        let choices = NewGame {
            seed,
            start: Some(map),
            class: Some(class),
            ..NewGame::default()
        };
        Self::with(Game::begin(campaign, choices).unwrap())
    }

    /// A room with a stair under a hollow arch, which is one picture of 200×240 pixels.
    fn by_stairs(folder: &Path, start: &str) -> Self {
        let arch = image::RgbaImage::from_fn(200, 240, |x, y| {
            let is_arch = x >= 140 && (y < 30 || !(150..190).contains(&x));
            image::Rgba([90, 90, 90, if is_arch || y >= 160 { 255 } else { 0 }])
        });
        let tiles =
            json!([{ "id": 0, "image": "arch.png", "imagewidth": 200, "imageheight": 240 }]);
        let objects = json!([
            { "id": 1, "type": "start", "name": "start", "x": 320, "y": 480 },
            { "id": 2, "type": "start", "name": "stairs", "x": 320, "y": 320 },
            { "id": 3, "gid": 1, "x": 220, "y": 352, "width": 200, "height": 240 },
            { "id": 4, "type": "exit", "x": 288, "y": 304, "width": 64, "height": 48,
              "properties": [{ "name": "map", "value": "below.tmj" }] },
        ]);
        let map = |objects| {
            json!({
                "orientation": "orthogonal", "width": 20, "height": 40, "tilewidth": 32, "tileheight": 16,
                "tilesets": [{ "firstgid": 1, "name": "stairs", "tilewidth": 200, "tileheight": 240, "tiles": tiles }],
                "layers": [{ "type": "objectgroup", "name": "objects", "objects": objects }],
            })
        };
        let manifest =
            json!({ "id": "test", "title": "Test", "hero": "hero", "start": { "map": "a.tmj" } });
        let data = json!({ "characters": { "hero": { "health": 50 } } });
        for (path, value) in [
            ("assets/data/a.json", data),
            ("assets/game.json", manifest),
            ("maps/below.tmj", map(json!([objects[0]]))),
            ("maps/a.tmj", map(objects)),
        ] {
            std::fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
            std::fs::write(folder.join(path), value.to_string()).unwrap();
        }
        arch.save(folder.join("maps/arch.png")).unwrap();
        let campaign = Campaign::load(Source::at(folder)).unwrap();
        Self::with(Game::new(campaign, 1, Some(start)).unwrap())
    }

    /// Whoever is drawn in front at a place, as a player sees it.
    fn seen_at(&self, at: ScreenPoint) -> Option<EntityId> {
        self.view.pick(at, 0.0, |_| true)
    }

    fn is_foe(&self, id: EntityId) -> bool {
        self.game
            .glimpse(id)
            .is_some_and(|it| it.side == Side::Monster)
    }

    /// Any enemy, and any place at which it can be seen.
    fn aim(&self, dice: &mut Pcg32) -> Option<(ScreenPoint, EntityId)> {
        let foes: Vec<_> = self
            .view
            .in_view
            .iter()
            .filter(|it| self.is_foe(it.id))
            .collect();
        let foe = foes.get(dice.next_u32() as usize % foes.len().max(1))?.id;
        let middle = self.view.camera.to_screen(self.view.body_of(foe)?.centre());
        let mut offset = || (dice.next_u32() % 160) as f32 - 80.0;
        let mut places = (0..400).map(|_| middle + ScreenPoint::new(offset(), offset()));
        let is_seen = |at: &ScreenPoint| {
            let widget = self.canvas.widget_at(*at);
            self.canvas.screen.contains([at.x, at.y])
                && widget.is_none_or(|it| matches!(it.1, Widget::Label(_)))
                && self.seen_at(*at) == Some(foe)
        };
        Some((places.find(is_seen)?, foe))
    }

    /// The enemy that a left click attacks, which must be the one that was lit under an attack cursor.
    fn attacked_at(&mut self, at: ScreenPoint) -> Option<EntityId> {
        self.input(&[Input::Move(at)]);
        let shape = self.with_hands(Controls::refresh);
        let lit = self.controls.pointed[0].filter(|id| self.is_foe(*id));
        self.input(&[PRESS, RELEASE]);
        let attacked = match self.tick()[..] {
            [Command::Interact(id)] => Some(id).filter(|id| self.is_foe(*id)),
            _ => None,
        };
        assert_eq!(
            (lit, shape == Shape::Attack),
            (attacked, attacked.is_some())
        );
        attacked
    }
}

/// The player picks any pixel of an enemy, and the click comes up to a fifth of a second later.
#[test]
fn of_clicks_on_a_visible_enemy_99_in_100_attack_it() {
    let (mut clicks, mut hits, mut others, mut in_the_way) = (0, 0, 0, 0);
    for seed in 0..8 {
        let mut dice = Pcg32::seed_from_u64(seed);
        let (class, map) = [("knight", "melee.tmj"), ("archer", "range.tmj")][seed as usize % 2];
        let mut table = Table::brawl(seed, class, map);
        table.input(&[Input::KeyDown(KeyCode::AltLeft)]);
        for _ in 0..250 {
            table.run(1 + dice.next_u32() % 8);
            let Some((at, meant)) = table.aim(&mut dice) else {
                continue;
            };
            table.run(dice.next_u32() % 13);
            let there = table.view.pick(at, 0.0, |id| table.is_foe(id));
            let is_covered = table.canvas.widget_at(at).is_some()
                || table.seen_at(at).is_some_and(|id| !table.is_foe(id));
            // If another enemy is drawn there by now, the click is on that one, for all anyone can tell.
            let attacked = table.attacked_at(at);
            clicks += 1;
            hits += usize::from(attacked == there.or(Some(meant)));
            others += usize::from(attacked.is_some());
            in_the_way += usize::from(is_covered);
            assert_eq!(table.controls.selection, []);
        }
    }
    println!(
        "{hits} of {clicks} attack it, {others} any enemy; {in_the_way} had something in the way"
    );
    assert!(clicks > 1900 && in_the_way > clicks / 10);
    assert!(hits * 100 >= clicks * 99, "{hits} of {clicks}");
}

#[test]
fn a_companion_in_a_fight_is_selected_only_with_ctrl_and_the_right_button_still_casts() {
    let mut table = Table::brawl(1, "knight", "melee.tmj");
    table.run(120);
    let guard = table.kind("guard");

    table.input(&[Input::Move(table.on(guard)), PRESS, RELEASE]);
    table.input(&RIGHT);
    assert!(matches!(table.run(1)[..], [_, Command::Cast { .. }]));

    table.input(&[Input::KeyDown(KeyCode::ControlLeft)]);
    table.input(&[Input::Move(table.in_front(guard)), PRESS, RELEASE]);
    assert_eq!(table.run(30), [Command::Select(vec![guard])]);
    assert_eq!(table.controls.selection, [guard]);
}

#[test]
fn a_companion_clicked_in_passing_is_let_go_but_one_that_was_sent_is_kept() {
    let mut table = Table::brawl(1, "knight", "camp.tmj");
    let (squire, ground) = (table.kind("guard"), ScreenPoint::new(500.0, 500.0));
    let choose = |table: &mut Table| {
        table.run(90);
        table.input(&[Input::Move(table.in_front(squire)), PRESS, RELEASE]);
        table.input(&[Input::Move(ground)]);
        assert_eq!(
            table.with_hands(Controls::refresh),
            Shape::Order(Verb::Move)
        );
    };

    choose(&mut table);
    table.input(&[PRESS, RELEASE]);
    assert_eq!(table.controls.selection, []);

    choose(&mut table);
    table.input(&RIGHT);
    table.input(&[PRESS, RELEASE]);
    assert_eq!(table.controls.selection, [squire]);
}

#[test]
fn a_held_cast_keeps_to_its_enemy_and_a_held_attack_goes_on_after_a_right_click() {
    let mut table = Table::brawl(1, "knight", "range.tmj");
    let (post, away) = (
        table.kind("post"),
        Input::Move(ScreenPoint::new(600.0, 560.0)),
    );

    table.input(&[Input::Move(table.in_front(post)), RIGHT[0], away]);
    let aim = Aim::Target(post);
    assert_eq!(table.run(40).last(), Some(&Command::Cast { slot: 0, aim }));
    assert_eq!(table.controls.pointed[0], Some(post));

    table.input(&[RIGHT[1], Input::Move(table.in_front(post)), PRESS, away]);
    table.input(&RIGHT);
    assert_eq!(table.run(40).last(), Some(&Command::Interact(post)));
}

#[test]
fn a_held_walk_changes_its_command_at_most_ten_times_a_second() {
    let mut table = Table::warrior();
    table.input(&[Input::Move(ScreenPoint::new(200.0, 200.0)), PRESS]);
    table.run(HOLD_TICKS);

    let mut walks = Vec::new();
    for step in 0..120 {
        table.input(&[Input::Move(ScreenPoint::new(
            200.0 + 7.0 * step as f32,
            200.0,
        ))]);
        walks.extend(table.run(1));
    }

    assert_eq!(walks.len(), 120);
    walks.dedup();
    assert!((10..=21).contains(&walks.len()), "{}", walks.len());
    assert!(matches!(walks.last(), Some(Command::Walk(it)) if *it == it.cell().centre()));
}

#[test]
fn a_click_on_or_through_the_arch_of_an_exit_takes_it_even_from_the_stairs() {
    // From the start of the stairs: the top of the arch, its hollow, a step, and the floor beside.
    let clicks = [(70, -190), (70, -130), (0, -30), (-150, -120)];
    for (start, (x, y)) in ["start", "stairs"]
        .into_iter()
        .flat_map(|start| clicks.map(|click| (start, click)))
    {
        let folder = tempfile::tempdir().unwrap();
        let mut table = Table::by_stairs(folder.path(), start);
        let at = WorldPoint::new((320 + x) as f32, (320 + y) as f32);

        table.input(&[Input::Move(table.view.camera.to_screen(at))]);
        let shape = table.with_hands(Controls::refresh);
        table.input(&[PRESS, RELEASE]);
        let commands = table.with_hands(Controls::commands);
        table.game.tick(&commands);
        (0..240).for_each(|_| drop(table.game.tick(&[])));

        let is_taken = **table.game.map() == *"below.tmj";
        assert_eq!((is_taken, shape == Shape::Use), (x >= 0, x >= 0), "{x} {y}");
    }
}
