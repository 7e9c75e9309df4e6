//! A Tiled map and one walking unit, in a ggez loop of your own. Click to walk.
//!
//! `cargo run --release --example walker [MAP]`

use std::error::Error;

use flagstone::content::{Files, Map, Sheet};
use flagstone::gfx::{Frame, Gpu, Renderer};
use flagstone::nav::{Body, Crowd, Order, UnitId};
use flagstone::scene::{RenderQueue, Sprite, SpriteKey, View};
use flagstone::space::{Camera, CellFrame, Clock, Facing, ScreenPoint};
use flagstone::stage::{Poses, Scenery, Setting, Terrain};
use ggez::event::EventHandler;
use ggez::graphics::{Canvas, Text};
use ggez::winit::event::MouseButton;
use ggez::{Context, ContextBuilder, GameResult};

struct Walker {
    scenery: Scenery,
    cells: CellFrame,
    crowd: Crowd,
    unit: UnitId,
    sprite: SpriteKey,
    poses: Poses,
    clock: Clock,
    camera: Camera,
    queue: RenderQueue,
    renderer: Renderer,
}

impl EventHandler for Walker {
    fn mouse_button_down_event(
        &mut self,
        _: &mut Context,
        _: MouseButton,
        x: f32,
        y: f32,
    ) -> GameResult {
        let goal = self
            .cells
            .to_ground(self.camera.to_world(ScreenPoint::new(x, y)));
        self.crowd.order(self.unit, Order::Walk(goal));
        Ok(())
    }

    fn update(&mut self, ggez: &mut Context) -> GameResult {
        for _ in 0..self.clock.ticks(ggez.time.delta()) {
            let was_walking = !self.crowd.is_settled();
            self.crowd.tick();
            if was_walking && self.crowd.is_settled() {
                println!("arrived at {:?}", self.crowd.units()[0].cell());
            }
        }
        Ok(())
    }

    fn draw(&mut self, ggez: &mut Context) -> GameResult {
        let (unit, scene) = (&self.crowd.units()[0], &mut self.scenery.scene);
        let foot = self.cells.to_world(unit.position()).round();
        let name = if unit.is_moving() { "walk" } else { "idle" };
        let seconds = ggez.time.time_since_start().as_secs_f32();
        let frame = self
            .poses
            .animation(name)
            .map_or(0, |it| it.frame_at(seconds));
        if let Some(pose) = self.poses.pose(name, unit.facing(), frame) {
            scene.update(self.sprite, |sprite| {
                (sprite.foot, sprite.picture, sprite.place) = (foot, pose.picture, pose.place)
            });
        }

        let (width, height) = (ggez.gfx.frame().width(), ggez.gfx.frame().height());
        self.camera = Camera {
            centre: foot,
            zoom: 1.0,
            width,
            height,
        };
        self.queue.build(scene, &View::new(self.camera.view()));
        self.renderer
            .draw_in_window(&mut ggez.gfx, &Frame::new(self.camera, self.queue.quads()));

        // Anything that ggez can draw goes on top.
        let mut canvas = Canvas::from_frame(ggez, None);
        canvas.draw(&Text::new("Click to walk"), [12.0, 12.0]);
        canvas.finish(ggez)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let demo = Files::demo();
    let (files, path) = match std::env::args_os().nth(1) {
        Some(map) => Files::around(map),
        None => (demo.clone(), "maps/village.tmj".to_owned()),
    };
    let map = Map::load(&files, &path)?;
    let (terrain, mut scenery) = (
        Terrain::new(&map, Setting::Loose)?,
        Scenery::new(&map, Setting::Loose)?,
    );
    let (cells, start) = (terrain.frame, terrain.start(None)?);
    let mut crowd = Crowd::new(terrain.walls);
    let unit = crowd
        .add(Body::default(), start)
        .ok_or("the map has no room")?;

    let scene = &mut scenery.scene;
    let poses = Poses::new(
        &demo,
        &Sheet::load(&demo, "assets/sprites/hero.json")?,
        &mut scene.pictures,
    )?;
    let idle = poses
        .pose("idle", Facing::South, 0)
        .ok_or("the sheet has no idle animation")?;
    let sprite = scene.insert(Sprite::new(
        scenery.slots.characters,
        idle.picture,
        cells.to_world(start),
    ));

    let (ggez, events) = ContextBuilder::new("flagstone-walker", "you")
        .with_conf_file(false)
        .build()?;
    let mut renderer = Renderer::new(&Gpu::of_window(&ggez.gfx));
    renderer.upload(&mut scene.pictures)?;
    let (camera, clock, queue) = (
        Camera::showing(scene.bounds()),
        Clock::default(),
        RenderQueue::default(),
    );
    let walker = Walker {
        scenery,
        cells,
        crowd,
        unit,
        sprite,
        poses,
        clock,
        camera,
        queue,
        renderer,
    };
    Ok(ggez::event::run(ggez, events, walker)?)
}
