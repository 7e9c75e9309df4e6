//! A maker's own pixel art: its size, its sharpness, and saving it while the game runs.

use std::fs;
use std::path::Path;

use image::{Rgba, RgbaImage};

use super::*;
use crate::app::workshop::workshop;
use crate::content::data::Look;
use crate::scene::Style;
use crate::space::GroundPoint;

/// A figure of `width` by 16 pixels, in a frame with room to spare.
fn draw_hero(folder: &Path, width: u32) {
    let is_drawn = |x: u32, y| (8..8 + width).contains(&x) && y >= 16;
    let image = RgbaImage::from_fn(32, 32, |x, y| Rgba([255 * u8::from(is_drawn(x, y)); 4]));
    let grid = json!({ "width": 32, "height": 32 });
    let sheet = json!({ "image": "art.png", "grid": grid, "animations": { "idle": {} } });
    let sprites = folder.join("assets/sprites");
    fs::create_dir_all(&sprites).unwrap();
    image.save(sprites.join("art.png")).unwrap();
    fs::write(sprites.join("hero.json"), sheet.to_string()).unwrap();
}

/// The workshop on a map of 16-pixel tiles, with more keys in its manifest.
fn pixel_stage(manifest: Value) -> Stage {
    let (game, folder) = workshop(|files| {
        for (key, value) in [("tilewidth", 16), ("width", 90), ("height", 90)] {
            files["map"][key] = json!(value);
        }
        let start = &mut files["map"]["layers"][0]["objects"][0];
        (start["x"], start["y"]) = (json!(700), json!(700));
        files["data"]["characters"]["squire"]["look"] = json!({ "sheet": "wolf" });
        for (key, value) in manifest.as_object().unwrap() {
            files["manifest"][key] = value.clone();
        }
    });
    draw_hero(folder.path(), 10);
    game.campaign().files.forget_names();
    let mut stage = Stage {
        view: WorldView::new(&game).unwrap(),
        game,
        _folder: folder,
    };
    stage.play(&[], 1);
    stage.play(&[], 1);
    stage
}

fn hero_box(stage: &Stage) -> WorldRect {
    stage.view.body_of(stage.game.hero().id).unwrap()
}

#[test]
fn a_makers_sheet_has_the_maps_pixels_and_the_demos_is_fitted_to_them() {
    let mut stage = pixel_stage(json!({}));
    let hero = stage.game.hero().id;
    let body = stage.sprite(Part::Body(hero)).unwrap();
    let shadow = stage.sprite(Part::Contact(hero)).unwrap();
    let wolf = Look {
        sheet: "wolf".into(),
        ..Look::default()
    };

    for sprite in [body, shadow] {
        assert_eq!((sprite.place.across.x, sprite.style), (1.0, Style::empty()));
    }
    assert_eq!(body.foot.y - hero_box(&stage).min.y, 16.0);
    assert!(stage.view.factor_of(&wolf) < 0.3);
}

#[test]
fn one_key_fits_every_sheet_to_the_map_and_none_is_blurred_by_it() {
    let stage = pixel_stage(json!({ "fit_sheets": true }));
    let body = stage.sprite(Part::Body(stage.game.hero().id)).unwrap();

    assert_eq!((body.place.across.x, body.style), (0.275, Style::empty()));
}

#[test]
fn pixel_art_is_only_ever_at_a_whole_zoom_and_a_notch_is_a_step() {
    let sizing = pixel_stage(json!({ "view_height": 240 })).view.sizing;
    let mut rig = CameraRig::default();
    assert_eq!(
        [720, 1080, 1440].map(|it| rig.zoom(it, sizing)),
        [3.0, 5.0, 6.0]
    );
    for (notches, zoom) in [(1.0, 4.0), (-2.0, 2.0), (0.4, 2.0), (9.0, 7.0)] {
        rig.zoom_by(notches);
        for height in (480..2200).step_by(17) {
            rig.advance(0.01);
            assert_eq!(rig.zoom(height, sizing).fract(), 0.0);
        }
        assert_eq!(rig.zoom(720, sizing), zoom);
    }
}

#[test]
fn a_walking_hero_keeps_to_one_pixel_of_the_window_while_the_ground_glides() {
    for size in [[1280, 720], [1001, 613], [1919, 1079]] {
        let mut stage = pixel_stage(json!({}));
        let (hero, mut places, mut steps) = (stage.game.hero(), BTreeSet::new(), BTreeSet::new());
        let (id, goal) = (hero.id, hero.position + GroundPoint::new(60_000, 0));
        stage.play(&[Command::Walk(goal)], 10);
        for step in 0..30 {
            let (before, Stage { game, view, .. }) = (left_edge(&stage), &mut stage);
            let events = game.tick(&[]);
            view.tick(game, &events);
            for between in [0.0, 0.3] {
                view.arrange(
                    game,
                    Emphasis::default(),
                    &CameraRig::default(),
                    size,
                    between,
                );
            }
            let foot = stage.sprite(Part::Body(id)).unwrap().foot;
            let at = stage.view.camera.to_screen(foot);
            assert!((at.x - at.x.round()).abs() < 0.01, "{at:?}");
            places.insert([at.x, at.y].map(|it| it.round() as i32));
            steps.extend((step > 0).then(|| left_edge(&stage) - before));
        }
        assert_eq!(places.len(), 1, "{size:?}");
        assert!(
            steps.last().unwrap() - steps.first().unwrap() <= 1,
            "{steps:?}"
        );
    }
}

/// The left edge of the view, in the window's pixels.
fn left_edge(stage: &Stage) -> i32 {
    let camera = stage.view.camera;
    (camera.view().min.x * camera.zoom).round() as i32
}

#[test]
fn a_saved_sheet_is_shown_and_a_broken_one_changes_nothing() {
    let mut stage = pixel_stage(json!({}));
    let (folder, is_saved) = (stage._folder.path().to_owned(), |it: &str| {
        it.ends_with("art.png")
    });
    let narrow = hero_box(&stage).width();
    draw_hero(&folder, 20);
    stage.view.reload_sheets(&stage.game, &is_saved).unwrap();
    fs::write(folder.join("assets/sprites/art.png"), "").unwrap();
    let fault = stage
        .view
        .reload_sheets(&stage.game, &is_saved)
        .unwrap_err();
    stage.play(&[], 1);

    assert!(fault.to_string().contains("art.png"));
    assert!((hero_box(&stage).width() - 2.0 * narrow).abs() < 0.01);
}

#[test]
fn a_saved_map_gives_the_game_that_loading_afresh_gives_and_decodes_nothing_again() {
    let mut stage = pixel_stage(json!({}));
    let (path, earlier) = (
        stage._folder.path().join("maps/home.tmj"),
        stage.game.campaign().clone(),
    );
    let read_again = |map: &Value| {
        fs::write(&path, map.to_string()).unwrap();
        earlier.with_maps_read_again(&|it| it == "maps/home.tmj")
    };
    let mut map: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    map["layers"][0]["objects"][1]["x"] = json!(200);
    let quick = read_again(&map).unwrap();
    let afresh = Campaign::load(earlier.source.clone()).unwrap();
    let [old, quick, afresh] = [
        earlier.with_maps_read_again(&|_| false).unwrap(),
        quick,
        afresh,
    ]
    .map(|it| Game::new(it, 1, None).unwrap());
    assert!(quick.state_hash() == afresh.state_hash() && quick.state_hash() != old.state_hash());

    stage.view.scene().pictures.take_pixels();
    stage.view = stage.view.restaged(&quick, &|_| false).unwrap();
    stage.game = quick;
    stage.play(&[], 1);
    assert!(stage.sprite(Part::Body(stage.game.hero().id)).is_some());
    assert!(stage.view.scene().pictures.take_pixels().is_empty());

    map["layers"][0]["objects"][1]["properties"][0]["value"] = json!("nobody");
    assert!(read_again(&map).unwrap_err().to_string().contains("nobody"));
}
