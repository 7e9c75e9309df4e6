//! Moving the camera away from the hero: by keys or a stick, by the window's edges, by a drag and on a map.

use super::{Controls, Hold, Situation};
use crate::app::input::Guide;
use crate::app::keys::Action;
use crate::space::{GroundPoint, ScreenPoint, WorldPoint};

/// Pixels of a window of 720 lines in a second.
const SCROLL_SPEED: f32 = 1100.0;
/// The pointer scrolls within this many units of the window's edge.
const EDGE: f32 = 3.0;

impl Controls {
    /// Whether the pointer scrolls. Round a lone hero it is aiming, and often goes to the edge.
    pub fn scrolls_at_edges(&self, is_army: bool) -> bool {
        is_army || self.is_paused
    }

    pub(super) fn scroll_camera(&mut self, seconds: f32, now: Situation) {
        let mut way = match now.held.guide {
            Guide::Stick => now.held.sticks[1],
            _ => [0.0; 2],
        };
        for action in now.actions() {
            if let Action::Look(east, south) = action {
                way = [way[0] + f32::from(east), way[1] + f32::from(south)];
            }
        }
        let is_busy = self.grip.is_some() || matches!(self.hold, Some((_, Hold::Chart)));
        let is_free = !now.held.is_away && now.held.guide != Guide::Focus;
        if let Some(at) = now.held.pointer.filter(|_| is_free && !is_busy)
            && self.scrolls_at_edges(now.is_army())
        {
            let (at, screen) = (now.canvas.to_units(at), now.canvas.screen);
            for (way, (at, side)) in way.iter_mut().zip(at.into_iter().zip([screen.w, screen.h])) {
                *way += f32::from(at >= side - EDGE) - f32::from(at < EDGE);
            }
        }
        if way != [0.0; 2] && now.has_units() {
            let step = SCROLL_SPEED * seconds * now.view.pixel();
            let [x, y] = way.map(|it| it.clamp(-1.0, 1.0) * step);
            self.camera.pan(WorldPoint::new(x, y), now.view);
        }
    }

    /// The middle button holds on to the ground, and the left to a map.
    pub(super) fn drag_camera(&mut self, to: ScreenPoint, now: Situation) {
        if let Some(from) = self.grip.as_mut() {
            let ScreenPoint { x, y } = std::mem::replace(from, to) - to;
            let by = WorldPoint::new(x, y) * (1.0 / now.view.camera.zoom);
            self.camera.pan(by, now.view);
        } else if matches!(self.hold, Some((_, Hold::Chart))) && now.chart().is_some() {
            self.look_at(now.goal(), now);
        }
    }

    pub(super) fn look_at(&mut self, at: GroundPoint, now: Situation) {
        self.camera.free = Some(now.view.frame.to_world(at));
    }

    /// Looks at the one nearest to their middle, since between two halves there may be nobody.
    pub(super) fn look_at_selection(&mut self, now: Situation) {
        let units = self.selection.iter().filter_map(|id| now.game.glimpse(*id));
        let places: Vec<_> = units
            .map(|it| now.view.frame.to_world(it.position))
            .collect();
        let sum = places
            .iter()
            .fold(WorldPoint::default(), |sum, it| sum + *it);
        let middle = sum * (1.0 / places.len() as f32);
        let nearest = (places.into_iter()).min_by_key(|it| it.distance(middle) as u32);
        self.camera.free = nearest.or(self.camera.free);
    }
}
