//! Shows a game in a scene: the map, everyone in it, and the effects that only the eye needs.
//!
//! The game is read afresh for each frame. What the view remembers (where each character was a tick
//! ago, running effects) never goes back into the rules.

mod aiming;
mod beams;
mod blows;
mod camera_rig;
mod census;
mod contours;
mod effects;
mod engine_view;
mod fight;
mod figures;
mod marks;
mod motion;
mod numbers;
mod overview;
mod patches;
mod picking;
mod posing;
mod retained;
mod sheet_cache;
mod sizing;
mod survey;
#[cfg(test)]
mod tests;
mod things;

use std::collections::{BTreeSet, HashMap, VecDeque};

use rustc_hash::FxHashMap;

use super::window::Fallible;
use crate::content::data::SheetId;
use crate::content::{Fault, Faults, Phrases};
use crate::game::{EntityId, Event, Game, Glimpse};
use crate::gfx::{Frame, Lighting};
use crate::scene::{self, Light, Quad, RenderQueue, Scene};
use crate::space::{Camera, CellFrame, Colour, TICKS_PER_SECOND, WorldPoint, WorldRect};
use crate::stage::{Overlays, Scenery};
use aiming::{Figure, Glance};
use beams::Beam;
use blows::Remains;
pub use camera_rig::CameraRig;
use census::Census;
use effects::Effect;
pub use fight::{Fight, HERO_RIM, is_winding_up};
use marks::Marks;
use motion::Motion;
use numbers::Number;
use retained::{Part, RetainedSprites};
use sheet_cache::SheetCache;
use sizing::Sizing;
pub use survey::Ground;
use survey::Survey;

/// The share of its way to a new hero that the camera has left after each tick.
const CAMERA_LAG: f32 = 0.8;

/// Who stands out in a frame.
#[derive(Clone, Copy, Default)]
pub struct Emphasis<'a> {
    /// What each button would act on.
    pub pointed: [Option<EntityId>; 2],
    /// The villager who was clicked.
    pub focus: Option<EntityId>,
    /// In the order of their ids.
    pub selection: &'a [EntityId],
}

/// One area as it is seen.
pub struct WorldView {
    pub camera: Camera,
    pub frame: CellFrame,
    pub queue: RenderQueue,
    pub census: Census,
    pub fight: Fight,
    pub survey: Survey,
    /// The living in this frame, and just outside it.
    pub in_view: Vec<Glimpse>,
    /// How brightly blows and spells flash, from 0 to 1.
    pub flash: f32,
    scenery: Scenery,
    sizing: Sizing,
    sheet_cache: SheetCache,
    marks: Marks,
    overlays: Overlays,
    retained: RetainedSprites,
    motions: FxHashMap<EntityId, Motion>,
    remains: FxHashMap<EntityId, Remains>,
    /// This frame and the last few, the latest first.
    glances: VecDeque<Glance>,
    /// What each fixture's tint is while it has no outline.
    fixture_tints: HashMap<u32, Colour>,
    effects: Vec<Effect>,
    beams: Vec<Beam>,
    numbers: Vec<Number>,
    phrases: Phrases,
    /// Whom the camera follows, and how far behind it is after a change of hero.
    followed: (EntityId, WorldPoint),
    lights: Vec<Light>,
    /// The queue's quads and the engine view over them. Empty while that is off.
    debugged: Vec<Quad>,
    /// Ticks since the view was made, and how far the frame is towards the last of them.
    tick: u32,
    between: f32,
}

impl WorldView {
    /// Stages the map that the party is in. Sheets are read as they are first shown.
    pub fn new(game: &Game) -> Fallible<Self> {
        let site = game.site();
        let mut scenery = Scenery::new(&site.map, site.setting)?;
        let pictures = &mut scenery.scene.pictures;
        let art = (
            SheetCache::new(&game.campaign().files),
            Marks::new(pictures),
            Overlays::new(pictures),
        );
        Ok(Self::with(
            game,
            scenery,
            art,
            Phrases::load(&game.campaign().files)?,
        ))
    }

    /// The view of a game whose maps have been edited, or the images whose paths pass a test. It takes
    /// this one's other pictures, so that nothing is decoded or uploaded twice, unless it fails.
    pub fn restaged(&mut self, game: &Game, is_saved: &dyn Fn(&str) -> bool) -> Fallible<Self> {
        const MOST_OUTDATED_PIXELS: u64 = 1 << 24;
        if self.scenery.forget(is_saved) > MOST_OUTDATED_PIXELS {
            return Self::new(game);
        }
        let (site, files) = (game.site(), &game.campaign().files);
        let phrases = Phrases::load(files)?;
        let scenery = self.scenery.restaged(&site.map, site.setting)?;
        let sheet_cache = std::mem::replace(&mut self.sheet_cache, SheetCache::new(files));
        let art = (sheet_cache, self.marks.clone(), self.overlays);
        let mut view = Self::with(game, scenery, art, phrases);
        (view.tick, view.camera) = (self.tick, self.camera);
        Ok(view)
    }

    fn with(
        game: &Game,
        scenery: Scenery,
        (sheet_cache, marks, overlays): (SheetCache, Marks, Overlays),
        phrases: Phrases,
    ) -> Self {
        let site = game.site();
        let mut view = Self {
            camera: Camera::showing(WorldRect::default()),
            glances: VecDeque::new(),
            census: Census::default(),
            fight: Fight::default(),
            survey: Survey::new(game),
            remains: FxHashMap::default(),
            in_view: Vec::new(),
            flash: 1.0,
            frame: site.terrain.frame,
            queue: RenderQueue::default(),
            sizing: Sizing::of(game),
            sheet_cache,
            marks,
            overlays,
            scenery,
            retained: RetainedSprites::default(),
            motions: FxHashMap::default(),
            fixture_tints: HashMap::new(),
            effects: Vec::new(),
            beams: Vec::new(),
            numbers: Vec::new(),
            phrases,
            followed: (game.hero().id, WorldPoint::default()),
            lights: Vec::new(),
            debugged: Vec::new(),
            tick: 0,
            between: 0.0,
        };
        view.follow_characters(game);
        view.take_census(game);
        view
    }

    /// Takes in one tick of the game.
    pub fn tick(&mut self, game: &Game, events: &[Event]) {
        self.tick += 1;
        (self.sheet_cache).tick(self.tick, &mut self.scenery.scene.pictures);
        self.survey.tick(game, events);
        self.follow_characters(game);
        if self.is_census_due() {
            self.take_census(game);
        }
        self.follow_hero(game);
        self.expire_effects();
        events.iter().for_each(|event| self.react(game, event));
    }

    /// When another is played, the camera glides over to them.
    fn follow_hero(&mut self, game: &Game) {
        let (hero, (followed, lag)) = (game.hero(), self.followed);
        let from = game
            .character(followed)
            .map_or(hero.position, |it| it.position);
        let gap = self.frame.to_world(from) - self.frame.to_world(hero.position);
        self.followed = (hero.id, lag * CAMERA_LAG + gap);
    }

    /// Lays out a frame that falls `between` the last two ticks, from 0 to 1.
    pub fn arrange(
        &mut self,
        game: &Game,
        emphasis: Emphasis,
        camera_rig: &CameraRig,
        size: [u32; 2],
        between: f32,
    ) {
        self.between = between;
        let milliseconds = (self.seconds() * 1000.0) as u64;
        self.scene().pictures.set_clock(milliseconds);
        let hero = game.hero();
        let lag = self.snapped(self.followed.1 * CAMERA_LAG.powf(between));
        let chest = self.foot_of(hero.id, hero.position) + lag
            - WorldPoint::new(0.0, (30.0 * self.sizing.scale).round());
        self.camera = camera_rig.camera(chest, size, self.sizing, self.bounds());

        self.lights.clear();
        self.lights.extend(self.scenery.lights(self.camera.view()));
        self.arrange_characters(game, emphasis);
        self.arrange_things(game, emphasis.pointed);
        self.arrange_patches(game);
        self.arrange_telegraphs(game);
        self.arrange_beams();
        self.arrange_effects();
        self.retained.sweep(&mut self.scenery.scene);
        // Lamps add nothing to full daylight but glare.
        let (is_dark, view) = (self.scenery.ambient != Colour::WHITE, self.camera.view());
        (self.lights).retain(|it| is_dark && view.grown(it.radius).contains(it.at));
    }

    /// Culls and sorts what was arranged.
    pub fn build(&mut self, game: &Game, debug: bool) {
        let hero = self.retained.key(Part::Body(game.hero().id));
        self.queue.build(
            &self.scenery.scene,
            &scene::View {
                hero,
                ..scene::View::new(self.camera.view())
            },
        );
        self.debugged.clear();
        if debug {
            self.show_engine(game);
        }
    }

    /// What was built, for the renderer.
    pub fn frame<'a>(&'a self, overlay: &'a [Quad]) -> Frame<'a> {
        Frame {
            camera: self.camera,
            quads: if self.debugged.is_empty() {
                self.queue.quads()
            } else {
                &self.debugged
            },
            silhouettes: self.queue.silhouettes(),
            covers: self.queue.covers(),
            background: self.scenery.background.with_alpha(u8::MAX),
            lighting: Lighting {
                ambient: self.scenery.ambient,
                lights: &self.lights,
            },
            // A large window doubles the art, and must not blur it.
            crisp: self.sizing.is_pixel_art
                || self.sizing.lines.is_some()
                || self.sizing.scale != 1.0
                || self.camera.height >= 2 * 720,
            overlay,
        }
    }

    /// Frees the memory of an area that has been left, before the next one's is taken.
    pub fn leave(&mut self, game: &Game) {
        self.scenery.scene = Scene::new(WorldRect::default());
        self.sheet_cache = SheetCache::new(&game.campaign().files);
        self.effects.clear();
    }

    pub fn scene(&mut self) -> &mut Scene {
        &mut self.scenery.scene
    }

    pub fn bounds(&self) -> WorldRect {
        self.scenery.scene.bounds()
    }

    /// The frame's time.
    pub fn seconds(&self) -> f32 {
        self.seconds_since(0)
    }

    fn seconds_since(&self, tick: u32) -> f32 {
        ((self.tick - tick) as f32 + self.between) / TICKS_PER_SECOND as f32
    }

    /// Why sheets could not be loaded, since the last call.
    pub fn take_faults(&mut self) -> Vec<Fault> {
        self.sheet_cache.take_faults()
    }

    /// Reads the sheets that a game's area may come to show, but for those of an earlier game's.
    pub fn check_sheets_ahead(&self, game: &Game, earlier: Option<&Game>) -> Result<(), Faults> {
        let known: BTreeSet<_> = earlier.into_iter().flat_map(sheets_ahead).collect();
        let new = sheets_ahead(game).filter(|it| !known.contains(it));
        let mut faults = Faults::default();
        faults.extend(new.filter_map(|id| self.sheet_cache.fault_of(id)));
        faults.or_ok(())
    }

    /// Whether the map shows an image whose path passes a test.
    pub fn scenery_shows(&self, is_meant: &dyn Fn(&str) -> bool) -> bool {
        self.scenery.shows(is_meant)
    }

    /// Reads again the sheets whose files have been saved, or none if any is broken.
    pub fn reload_sheets(
        &mut self,
        game: &Game,
        is_saved: &dyn Fn(&str) -> bool,
    ) -> Result<(), Fault> {
        self.sheet_cache.reload(sheets_ahead(game), is_saved)
    }
}

/// The sheets that an area may come to show.
fn sheets_ahead(game: &Game) -> impl Iterator<Item = SheetId> {
    let appearances = game.characters().filter_map(|it| game.appearance(it.id));
    let layers: BTreeSet<_> = appearances.flat_map(|it| it.layers).collect();
    let own = [SheetId::ITEMS, SheetId::CLICK].map(SheetId::from);
    game.sheets().into_iter().chain(own).chain(layers)
}
