//! What the view puts in the queue, for a small game with no map art.

mod own_art;

use serde_json::{Value, json};

use super::*;
use crate::game::{Aim, Campaign, Command, Source};
use crate::scene::{Role, Sprite};
use crate::space::GroundPoint;

struct Stage {
    game: Game,
    view: WorldView,
    _folder: tempfile::TempDir,
}

impl Stage {
    /// A hero with one skill, and a monster three cells to the east.
    fn new(hero: Value, monster: Value, skill: Value) -> Self {
        let with = |mut base: Value, more: Value| {
            base.as_object_mut()
                .unwrap()
                .extend(more.as_object().unwrap().clone());
            base
        };
        let look = json!({ "sheet": "hero" });
        let data = json!({
            "characters": {
                "hero": with(json!({ "health": 50, "damage": [9, 9], "attack": "act", "skills": ["act"] }), hero),
                "foe": with(json!({ "look": look, "health": 5, "speed": 0, "tactics": { "sight": 0 } }), monster),
            },
            "skills": { "act": with(json!({ "wind_up": 0, "range": 8 }), skill) },
            "damage_types": { "fire": { "color": "#ff8000", "corpse": "#402010" } },
        });
        let objects = json!([
            { "id": 1, "type": "start", "x": 176, "y": 168 },
            { "id": 2, "type": "monster", "x": 272, "y": 168, "properties": [{ "name": "kind", "value": "foe" }] },
        ]);
        let map = json!({
            "orientation": "orthogonal", "width": 20, "height": 20, "tilewidth": 32, "tileheight": 16,
            "tilesets": [], "layers": [{ "type": "objectgroup", "name": "things", "objects": objects }],
        });
        let manifest =
            json!({ "id": "test", "title": "Test", "hero": "hero", "start": { "map": "a.tmj" } });
        let folder = tempfile::tempdir().unwrap();
        for (path, value) in [
            ("assets/data/a.json", data),
            ("assets/game.json", manifest),
            ("maps/a.tmj", map),
        ] {
            let path = folder.path().join(path);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, value.to_string()).unwrap();
        }
        let game = Game::new(Campaign::load(Source::at(folder.path())).unwrap(), 1, None).unwrap();
        let view = WorldView::new(&game).unwrap();
        let mut stage = Self {
            game,
            view,
            _folder: folder,
        };
        stage.play(&[], 1);
        stage
    }

    fn play(&mut self, mut commands: &[Command], ticks: u32) {
        for _ in 0..ticks {
            let events = self.game.tick(std::mem::take(&mut commands));
            self.view.tick(&self.game, &events);
        }
        self.view.arrange(
            &self.game,
            Emphasis::default(),
            &CameraRig::default(),
            [1280, 720],
            0.0,
        );
        self.view.build(&self.game, false);
    }

    fn cast(&mut self, ticks: u32) {
        let aim = Aim::Point(self.game.characters().last().unwrap().position);
        self.play(&[Command::Cast { slot: 0, aim }], ticks);
    }

    fn foe(&self) -> EntityId {
        self.game.characters().last().unwrap().id
    }

    fn sprite(&self, part: Part) -> Option<Sprite> {
        self.view.scenery.scene.get(self.view.retained.key(part)?)
    }

    /// What is picked at the monster's foot, without corpses and with them.
    fn picks(&self) -> [Option<EntityId>; 2] {
        let (at, foe) = (
            self.view.camera.to_screen(WorldPoint::new(272.0, 160.0)),
            self.foe(),
        );
        [
            self.view.pick(at, 30.0, |id| id == foe),
            self.view.pick_any(at, 30.0, |id| id == foe),
        ]
    }

    fn shows(&self, colour: Colour) -> bool {
        self.view
            .queue
            .quads()
            .iter()
            .any(|it| it.tint.with_alpha(255) == colour)
    }
}

const FIRE: Colour = Colour::rgb(255, 128, 0);

#[test]
fn a_layer_adds_no_quad_and_the_shadow_has_it_too() {
    let [bare, clad] =
        [json!({}), json!({ "layer": "skeleton" })].map(|it| Stage::new(it, json!({}), json!({})));
    assert_eq!(clad.view.queue.quads().len(), bare.view.queue.quads().len());
    let picture = |stage: &Stage, part: fn(EntityId) -> Part| {
        stage.sprite(part(stage.game.hero().id)).unwrap().picture
    };
    let size = |it: &Stage| it.view.scenery.scene.pictures.size(picture(it, Part::Body));
    assert_ne!(size(&clad), size(&bare));
    assert_eq!(picture(&clad, Part::Body), picture(&clad, Part::Shadow));
}

#[test]
fn the_hidden_party_is_faint_and_a_hidden_enemy_is_not_there() {
    let hidden = json!({ "states": ["hidden"] });
    let stage = Stage::new(hidden.clone(), hidden, json!({}));
    let hero = stage.sprite(Part::Body(stage.game.hero().id)).unwrap();
    assert!((60..200).contains(&hero.tint.a) && matches!(hero.role, Role::Marked(_)));
    assert_eq!(
        [Part::Body, Part::Shadow, Part::Contact].map(|part| stage.sprite(part(stage.foe()))),
        [None; 3]
    );
    assert_eq!(
        (stage.picks(), stage.view.top_of(stage.foe())),
        ([None; 2], None)
    );
}

#[test]
fn a_beam_and_its_number_have_the_colour_of_its_damage_and_only_skills_pick_the_corpse() {
    let beam = json!({ "type": "fire", "shape": { "beam": { "width": 1 } } });
    let mut stage = Stage::new(json!({}), json!({}), beam);
    let foe = Some(stage.foe());
    assert_eq!(stage.picks(), [foe, foe]);
    stage.cast(4);
    assert!(stage.shows(FIRE));
    assert_eq!(
        Vec::from_iter(stage.view.numbers().map(|(it, _)| it.colour)),
        [FIRE]
    );
    stage.play(&[], 90);
    assert!(!stage.shows(FIRE));
    assert_eq!(stage.picks(), [None, foe]);
}

#[test]
fn ground_shows_for_as_long_as_it_lasts() {
    let ground = json!({ "type": "fire", "shape": { "ground": { "radius": 2, "seconds": 1 } } });
    let mut stage = Stage::new(json!({}), json!({}), ground);
    stage.cast(30);
    assert!(stage.shows(FIRE));
    stage.play(&[], 40);
    assert!(!stage.shows(FIRE));
}

#[test]
fn a_slow_has_no_tint() {
    let chill = json!({ "power": 0, "shape": { "nova": { "radius": 6 } }, "slow": { "percent": 50, "seconds": 3 } });
    let mut stage = Stage::new(json!({}), json!({}), chill);
    stage.cast(10);
    assert!(stage.game.character(stage.foe()).unwrap().slowed);
    assert_eq!(
        stage.sprite(Part::Body(stage.foe())).unwrap().tint,
        Colour::WHITE
    );
}

#[test]
fn a_blow_that_does_nothing_is_a_word_and_never_a_zero() {
    for (bonus, word) in [
        (json!({ "block": 100 }), "Block"),
        (json!({ "damage_taken": -100 }), "Immune"),
    ] {
        let mut stage = Stage::new(json!({}), json!({ "bonus": bonus }), json!({}));
        let aim = Aim::Target(stage.foe());
        stage.play(&[Command::Cast { slot: 0, aim }], 5);

        let shown: Vec<_> = stage.view.numbers().map(|(it, _)| &it.text).collect();
        assert_eq!(shown, [word]);
    }
}

#[test]
fn a_plan_shows_a_wall_that_is_thinner_than_its_pixels() {
    let (game, _folder) = crate::app::workshop::workshop(|files| {
        let wall = json!({ "id": 9, "x": 416, "y": 0, "width": 32, "height": 160 });
        let layer = json!({ "type": "objectgroup", "name": "collision", "objects": [wall] });
        files["map"]["layers"].as_array_mut().unwrap().push(layer);
    });
    let plan = WorldView::new(&game).unwrap().plan(&game, [5, 5]);

    let [ground, wall, _] = overview::PLAN;
    assert_eq!(
        [plan[(1, 1)], plan[(3, 1)], plan[(3, 3)]],
        [ground, wall, ground]
    );
}

#[test]
fn a_blow_flashes_and_holds_the_picture_for_a_moment_while_the_rules_go_on() {
    let blow = json!({ "type": "fire", "wind_up": 0.1, "recovery": 0.1 });
    let mut stage = Stage::new(json!({}), json!({ "health": 12 }), blow);
    let (hero, foe) = (stage.game.hero().id, stage.foe());
    stage.play(
        &[Command::Cast {
            slot: 0,
            aim: Aim::Target(foe),
        }],
        1,
    );
    while stage.game.character(foe).unwrap().health == 12 {
        assert_eq!(stage.sprite(Part::Flash(foe)), None);
        stage.play(&[], 1);
    }
    assert_eq!(
        stage.sprite(Part::Flash(foe)).unwrap().tint.with_alpha(255),
        FIRE
    );

    let pictures = [(); 8].map(|()| {
        let picture = stage.sprite(Part::Body(hero)).unwrap().picture;
        stage.play(&[], 1);
        picture
    });
    assert_eq!(pictures[..6], [pictures[0]; 6]);
    assert_ne!(pictures[6], pictures[0]);
    assert_eq!(stage.game.character(hero).unwrap().action, None);
    assert_eq!(stage.sprite(Part::Flash(foe)), None);
}

#[test]
fn the_dead_have_the_colour_of_what_killed_them_and_only_a_heavy_blow_throws_them() {
    for (health, kind, tint, thrown) in [
        (5, "fire", Colour::rgb(64, 32, 16), 40.0),
        (27, "physical", Colour::WHITE, 0.0),
    ] {
        let mut stage = Stage::new(
            json!({}),
            json!({ "health": health }),
            json!({ "type": kind }),
        );
        let foe = stage.foe();
        while stage.game.character(foe).unwrap().health > 0 {
            stage.play(
                &[Command::Cast {
                    slot: 0,
                    aim: Aim::Target(foe),
                }],
                1,
            );
        }
        stage.play(&[], 60);

        let body = stage.sprite(Part::Body(foe)).unwrap();
        assert_eq!((body.tint, body.foot.x), (tint, 272.0 + thrown));
    }
}

#[test]
fn in_a_fight_the_hero_is_outlined_and_drawn_over_one_who_stands_in_front() {
    let giant = json!({ "health": 900, "attack": "act", "damage": [0, 0], "tactics": { "sight": 9 },
        "look": { "sheet": "hero", "scale": 4 }, "size": 4 });
    let mut stage = Stage::new(json!({}), giant, json!({}));
    let hero = stage.game.hero();
    let behind = stage.game.character(stage.foe()).unwrap().position
        - GroundPoint::new(0, 4 * GroundPoint::PER_CELL);
    stage.play(&[Command::Walk(behind)], 90);

    let order: Vec<_> = stage
        .view
        .queue
        .sprites(&stage.view.scenery.scene)
        .collect();
    let turn = |part| {
        order
            .iter()
            .position(|it| Some(*it) == stage.view.retained.key(part))
            .unwrap()
    };
    let parts = [
        Part::Body(hero.id),
        Part::Body(stage.foe()),
        Part::Ghost(hero.id, 0),
        Part::Ghost(hero.id, 1),
    ];
    assert!(parts.map(turn).is_sorted());
    let [body, _, rim, copy] = parts.map(|it| stage.sprite(it).unwrap().quad());
    assert_eq!((copy, rim.tint), (body, HERO_RIM));
}

#[test]
fn quick_hits_add_up_to_one_number() {
    let flurry = json!({ "power": 0, "do": [{ "damage": 2, "times": 3 }] });
    let mut stage = Stage::new(json!({}), json!({ "health": 50 }), flurry);
    let aim = Aim::Target(stage.foe());
    stage.play(&[Command::Cast { slot: 0, aim }], 5);

    assert_eq!(
        Vec::from_iter(stage.view.numbers().map(|(it, _)| &it.text)),
        ["6"]
    );
}

#[test]
fn a_rare_drop_has_a_beam_and_a_common_one_has_none() {
    let (mut game, _folder) = crate::app::workshop::workshop(|files| {
        files["data"]["items"]["ring"]["rarity"] = json!("unique");
    });
    let mut view = WorldView::new(&game).unwrap();
    let drops =
        ["ring", "cap"].map(|it| Command::DropItem(crate::app::workshop::in_bag(&game, it)));
    game.tick(&drops);
    (0..40).for_each(|_| drop(game.tick(&[])));
    view.arrange(
        &game,
        Emphasis::default(),
        &CameraRig::default(),
        [1280, 720],
        0.0,
    );

    let beams = game
        .loot()
        .map(|it| view.retained.key(Part::Loop(it.id, 0)).is_some());
    assert_eq!(beams.collect::<Vec<_>>(), [true, false]);
}

#[test]
fn the_usual_zoom_never_stretches_the_art() {
    let usual = Stage::new(json!({}), json!({}), json!({})).view.sizing;
    let zooms = |is_army| {
        [600, 720, 900, 1080, 1200, 1440, 2160].map(|it| CameraRig::new(is_army).zoom(it, usual))
    };

    assert_eq!(zooms(false), [1.0, 1.0, 1.0, 1.0, 1.0, 2.0, 3.0]);
    assert_eq!(zooms(true)[3..], [1.0, 1.0, 1.0, 2.0]);
    assert!(zooms(true)[1] < 0.75);
}

#[test]
fn a_survey_draws_a_room_as_few_lines_and_nothing_of_the_one_behind_its_wall() {
    let (game, _folder) = crate::app::workshop::workshop(|files| {
        let wall = json!({ "id": 9, "x": 384, "y": 0, "width": 64, "height": 320 });
        let barrel = json!({ "id": 10, "x": 160, "y": 160, "width": 32, "height": 16 });
        let layer =
            json!({ "type": "objectgroup", "name": "collision", "objects": [wall, barrel] });
        files["map"]["layers"].as_array_mut().unwrap().push(layer);
    });
    let view = WorldView::new(&game).unwrap();
    let (all, room) = (view.bounds(), WorldRect::new(0.0, 0.0, 384.0, 320.0));

    let walls: Vec<_> = view.survey.walls(all).collect();
    assert_eq!(WorldRect::around(walls.concat()), room);
    // Four sides and four cut corners, with the upright sides in two squares each.
    assert_eq!(walls.len(), 10);
    for step in [1, 4] {
        let strips = view.survey.strips(all, Ground::Floor, step);
        let area: f32 = strips.iter().map(|it| it.width() * it.height()).sum();
        assert_eq!((area, strips.len() as i32), (384.0 * 320.0, 20 / step));
    }
}

#[test]
fn a_giant_never_hides_the_hero_even_out_of_a_fight() {
    let giant = json!({ "look": { "sheet": "brood_mother", "scale": 2 }, "size": 1 });
    let mut stage = Stage::new(json!({}), giant, json!({}));
    let (hero, foot) = (stage.game.hero().id, stage.foe());
    let foot = stage.game.character(foot).unwrap().position;

    let mut hidden = 0;
    for (east, north) in (-5..=5).flat_map(|east| [(east, 2), (east, 6)]) {
        let place = foot + GroundPoint::new(east, -north) * GroundPoint::PER_CELL;
        stage.play(&[Command::Walk(place)], 90);
        let pictures = &stage.view.scenery.scene.pictures;
        let [own, other] =
            [hero, stage.foe()].map(|id| stage.sprite(Part::Body(id)).unwrap().quad());
        let covered = (own.bounds(pictures).pixels(1))
            .filter(|at| own.shows_at(pictures, *at) && other.shows_at(pictures, *at));
        if covered.count() > 100 {
            hidden += 1;
            assert!(stage.sprite(Part::Ghost(hero, 1)).is_some(), "{place:?}");
        }
    }
    assert!(hidden > 10 && !stage.view.fight.is_on());
}

#[test]
fn with_flashes_turned_off_a_blow_lights_nobody() {
    let mut stage = Stage::new(json!({}), json!({ "health": 50 }), json!({}));
    let (foe, aim) = (stage.foe(), Aim::Target(stage.foe()));
    stage.view.flash = 0.0;

    stage.play(&[Command::Cast { slot: 0, aim }], 2);

    let [flash, body] = [Part::Flash(foe), Part::Body(foe)].map(|it| stage.sprite(it).unwrap());
    assert!(flash.tint.a == 0 && !body.style.contains(scene::Style::FLASH));
}
