//! Real frames, captured by playing the demo and its siege with no window.
//!
//! Each sprite keeps its layer, its box and its moves, and shows an oval. Those that appear after the
//! first frame are left out, and a wide one has a single depth, since no peer can cut it into strips.

#[path = "../siege/height.rs"]
mod height;

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use flagstone::app::Onlooker;
use flagstone::bot::{Bot, Style};
use flagstone::game::{Campaign, Event, Game, Side, Source};
use flagstone::scene::{Quad, RenderQueue, Scene, SpriteKey, View};
use flagstone::space::{Affine, WorldPoint, WorldRect};

use super::{Body, Capture, Field, Footage, Move, art, quarters, there_and_back};
use height::{at_its_height, onlooker_at_the_gate};

pub static CAPTURES: [Capture; 3] = [
    ("real-village", LazyLock::new(village)),
    ("real-fight", LazyLock::new(fight)),
    ("real-siege", LazyLock::new(siege)),
];

const FRAMES: usize = 200;
const WINDOW: [u32; 2] = [1920, 1080];

/// The start of the game.
fn village() -> Footage {
    demo(|_| true)
}

/// The first time that ten monsters are within a window of the hero.
fn fight() -> Footage {
    demo(|game| {
        let hero = game.hero().position.cell();
        let monsters = (game.characters()).filter(|it| it.side == Side::Monster && it.health > 0);
        let offsets = monsters.map(|it| it.position.cell() - hero);
        offsets.filter(|it| it.x.abs().max(it.y.abs()) < 16).count() >= 10
    })
}

fn demo(is_time: impl Fn(&Game) -> bool) -> Footage {
    let mut game = Game::new(Campaign::load(Source::Demo).unwrap(), 1, None).unwrap();
    let mut bot = Bot::new(&game, Style::Careful, 1);
    let mut events = Vec::new();
    let mut play = |game: &mut Game| {
        events = game.tick(&bot.think(game, &events));
        events.clone()
    };
    while !is_time(&game) {
        assert!(!game.is_won(), "the moment never came");
        play(&mut game);
    }
    let onlooker = Onlooker::new(&game, None, WINDOW, 0.0).unwrap();
    capture(game, onlooker, play)
}

/// The south gate, once 2,000 are on the field.
fn siege() -> Footage {
    let (game, mut captain) = at_its_height();
    let onlooker = onlooker_at_the_gate(&game);
    capture(game, onlooker, |game| captain.tick(game))
}

fn capture(
    mut game: Game,
    mut onlooker: Onlooker,
    mut play: impl FnMut(&mut Game) -> Vec<Event>,
) -> Footage {
    onlooker.arrange(&game, &[]);
    let (keys, field) = field_of(onlooker.scene());
    let mut feet = Vec::from_iter(field.bodies.iter().map(|body| body.foot));
    let mut frame = |_| {
        let events = play(&mut game);
        onlooker.arrange(&game, &events);
        let (view, scene) = (onlooker.view(), onlooker.scene());
        let moves = (0..).zip(&keys).filter_map(|(id, key)| {
            let to = quarters(scene.get(*key)?.foot);
            let from = std::mem::replace(&mut feet[id as usize], to);
            let extent = field.bodies[id as usize].extent;
            (from != to).then_some(Move {
                id,
                extent,
                from,
                to,
            })
        });
        let WorldPoint { x, y } = view.min.round();
        (
            moves.collect(),
            WorldRect::new(x, y, view.width().round(), view.height().round()),
        )
    };
    let (script, views): (_, Vec<_>) = (0..FRAMES).map(&mut frame).unzip();
    Footage {
        field,
        script: there_and_back(script),
        views: views.iter().chain(views.iter().rev()).copied().collect(),
    }
}

/// Every sprite of a scene, in the order of their keys.
fn field_of(scene: &Scene) -> (Vec<SpriteKey>, Field) {
    let mut queue = RenderQueue::default();
    queue.arrange(scene, &View::new(scene.bounds().grown(1e4)));
    let ((pictures, ovals), mut layers) = (art(), HashMap::new());
    let body = |key| {
        let sprite = scene.get(key).expect("it is in the queue");
        let (rank, oval) = (layers.len() as u8, ovals[0].picture);
        let real = sprite.quad().bounds(&scene.pictures);
        let (corner, size) = (
            (real.min - sprite.foot).round(),
            (real.max - real.min).round(),
        );
        let [across, down] = pictures.size(oval).map(|side| side as f32);
        let scale = Affine::scale(size.x.max(1.0) / across, size.y.max(1.0) / down);
        let quad = Quad::new(oval, scale.moved(corner));
        let body = Body {
            foot: quarters(sprite.foot),
            quad,
            extent: quad.bounds(&pictures),
            layer: *layers.entry(sprite.layer).or_insert(rank),
            selectable: sprite.selectable.is_some(),
        };
        (key, body)
    };
    let bodies: BTreeMap<_, _> = queue.sprites(scene).map(body).collect();
    let (keys, bodies) = bodies.into_iter().unzip();
    let bounds = scene.bounds();
    (keys, Field { bounds, bodies })
}
