//! A different game on the same engine: turn-based squad tactics, with neither `game` nor `app`.

mod rules;

use std::error::Error;

use flagstone::content::{Files, Map, Sheet};
use flagstone::gfx::{Frame, Gpu, Renderer};
use flagstone::nav::{Crowd, UnitId};
use flagstone::scene::{RenderQueue, Sprite, SpriteKey, Style, View};
use flagstone::space::{Camera, CellFrame, Clock, ScreenPoint};
use flagstone::stage::{Poses, Scenery, Setting, Terrain};
use ggez::event::EventHandler;
use ggez::graphics::{Canvas, Text};
use ggez::winit::event::MouseButton;
use ggez::{Context, ContextBuilder, GameResult};
use rules::{Battle, SQUAD};

struct Table {
    battle: Battle,
    chosen: Option<UnitId>,
    scenery: Scenery,
    cells: CellFrame,
    /// The sheet of each team, and the sprites of the last frame.
    poses: [Poses; 2],
    sprites: Vec<SpriteKey>,
    clock: Clock,
    camera: Camera,
    queue: RenderQueue,
    renderer: Renderer,
}

impl EventHandler for Table {
    fn mouse_button_down_event(
        &mut self,
        _: &mut Context,
        _: MouseButton,
        x: f32,
        y: f32,
    ) -> GameResult {
        let (at, squad) = (
            self.camera.to_world(ScreenPoint::new(x, y)),
            self.battle.team(SQUAD),
        );
        let clicked = self
            .scenery
            .scene
            .pick(at, 6.0)
            .map(|hit| self.battle.fighters[hit.tag as usize].0);
        match (
            self.chosen
                .filter(|it| squad.contains(it) && self.battle.takes_orders()),
            clicked,
        ) {
            (_, Some(archer)) if squad.contains(&archer) => self.chosen = Some(archer),
            (Some(archer), Some(foe)) => self.battle.shoot(archer, foe),
            (Some(archer), None) => self.battle.advance(archer, self.cells.to_ground(at).cell()),
            (None, _) => {}
        }
        Ok(())
    }

    fn update(&mut self, ggez: &mut Context) -> GameResult {
        (0..self.clock.ticks(ggez.time.delta())).for_each(|_| self.battle.tick());
        Ok(())
    }

    fn draw(&mut self, ggez: &mut Context) -> GameResult {
        let (scene, seconds) = (
            &mut self.scenery.scene,
            ggez.time.time_since_start().as_secs_f32(),
        );
        for key in self.sprites.drain(..).rev() {
            scene.remove(key);
        }
        let figure = |(tag, (id, _)): (u32, &(UnitId, u32))| {
            let unit = self.battle.crowd.unit(*id)?;
            let (poses, name) = (
                &self.poses[usize::from(unit.body().team)],
                if unit.is_moving() { "walk" } else { "idle" },
            );
            let pose = poses.pose(
                name,
                unit.facing(),
                poses.animation(name)?.frame_at(seconds),
            )?;
            let style = if self.chosen == Some(*id) {
                Style::OUTLINE
            } else {
                Style::empty()
            };
            let sprite = Sprite::new(
                self.scenery.slots.characters,
                pose.picture,
                self.cells.to_world(unit.position()),
            );
            Some(scene.insert(Sprite {
                place: pose.place,
                style,
                selectable: Some(tag),
                ..sprite
            }))
        };
        self.sprites
            .extend((0..).zip(&self.battle.fighters).filter_map(figure));

        (self.camera.width, self.camera.height) =
            (ggez.gfx.frame().width(), ggez.gfx.frame().height());
        self.queue.build(scene, &View::new(self.camera.view()));
        self.renderer
            .draw_in_window(&mut ggez.gfx, &Frame::new(self.camera, self.queue.quads()));
        let mut canvas = Canvas::from_frame(ggez, None);
        canvas.draw(Text::new(&self.battle.news).set_scale(22.0), [12.0, 12.0]);
        canvas.finish(ggez)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let files = Files::demo();
    let map = Map::load(&files, "maps/village.tmj")?;
    let (terrain, mut scenery) = (
        Terrain::new(&map, Setting::Loose)?,
        Scenery::new(&map, Setting::Loose)?,
    );
    let (cells, start, pictures) = (
        terrain.frame,
        terrain.start(None)?,
        &mut scenery.scene.pictures,
    );
    let mut load = |path| Poses::new(&files, &Sheet::load(&files, path)?, pictures);
    let poses = [
        load("assets/sprites/ranger.json")?,
        load("assets/sprites/skeleton.json")?,
    ];

    let (ggez, events) = ContextBuilder::new("flagstone-squad", "you")
        .with_conf_file(false)
        .build()?;
    let mut renderer = Renderer::new(&Gpu::of_window(&ggez.gfx));
    renderer.upload(pictures)?;
    let table = Table {
        battle: Battle::new(Crowd::new(terrain.walls), start.cell()),
        chosen: None,
        camera: Camera {
            centre: cells.to_world(start),
            zoom: 1.0,
            width: 800,
            height: 600,
        },
        scenery,
        cells,
        poses,
        sprites: Vec::new(),
        clock: Clock::default(),
        queue: RenderQueue::default(),
        renderer,
    };
    Ok(ggez::event::run(ggez, events, table)?)
}
