//! Fading the scenery that hides the hero.

use super::emit::{Drawn, Owner};
use crate::scene::{Pictures, Quad, Style};
use crate::space::WorldPoint;

/// How long a fade takes, in or out.
const MILLISECONDS: f32 = 200.0;
/// The opacity of scenery that has faded fully.
const OPACITY: f32 = 0.4;
/// The share of the hero's pixels that must be hidden for anything to fade, so that grass at the
/// feet does not.
const SHARE_TO_START: f32 = 0.2;
/// The share below which it returns. The gap keeps an animation from making it blink.
const SHARE_TO_STOP: f32 = 0.1;
/// The hero is sampled at every second column and row.
const STEP: usize = 2;

#[derive(Debug, Default)]
pub(super) struct Fades {
    /// How far each has faded, from 0 to 1, sorted by owner.
    amounts: Vec<(Owner, f32)>,
    /// What hides the hero now, sorted.
    hiding: Vec<Owner>,
    /// The hero's pixels, and whether each is hidden.
    samples: Vec<(WorldPoint, bool)>,
    clock: u64,
}

impl Fades {
    pub fn apply(&mut self, pictures: &Pictures, drawn: &mut Drawn) {
        self.find_hiding(pictures, drawn);
        self.advance(pictures.clock());
        if self.amounts.is_empty() {
            return;
        }
        for &(index, owner) in &drawn.scenery {
            if let Ok(found) = self
                .amounts
                .binary_search_by_key(&owner, |&(owner, _)| owner)
            {
                let quad = &mut drawn.quads[index];
                // An outlined quad's tint is its rim's, and what is pointed at should be seen.
                if !quad.style.contains(Style::OUTLINE) {
                    quad.tint = quad
                        .tint
                        .faded(1.0 - (1.0 - OPACITY) * self.amounts[found].1);
                }
            }
        }
    }

    fn find_hiding(&mut self, pictures: &Pictures, drawn: &Drawn) {
        let needed = if self.hiding.is_empty() {
            SHARE_TO_START
        } else {
            SHARE_TO_STOP
        };
        self.hiding.clear();
        self.samples.clear();
        let Some(index) = drawn.hero else { return };
        let hero = &drawn.quads[index];
        let bounds = hero.bounds(pictures);
        let in_front = drawn.scenery[drawn.scenery_after(index)..].iter();
        for (quad, owner) in in_front.map(|&(index, owner)| (&drawn.quads[index], owner)) {
            if quad.bounds(pictures).overlaps(bounds) {
                if self.samples.is_empty() {
                    let pixels = bounds
                        .pixels(STEP)
                        .filter(|&at| hero.shows_at(pictures, at));
                    self.samples.extend(pixels.map(|at| (at, false)));
                }
                if self.hide_samples(pictures, quad) {
                    self.hiding.push(owner);
                }
            }
        }
        let hidden = self.samples.iter().filter(|(_, hidden)| *hidden).count();
        if (hidden as f32) < needed * self.samples.len() as f32 {
            self.hiding.clear();
        }
        self.hiding.sort_unstable();
        self.hiding.dedup();
    }

    /// Notes the samples that a quad hides, and returns whether there are any.
    fn hide_samples(&mut self, pictures: &Pictures, quad: &Quad) -> bool {
        let mut any = false;
        for (at, hidden) in &mut self.samples {
            if quad.shows_at(pictures, *at) {
                (*hidden, any) = (true, true);
            }
        }
        any
    }

    fn advance(&mut self, clock: u64) {
        let step = clock.abs_diff(std::mem::replace(&mut self.clock, clock)) as f32 / MILLISECONDS;
        self.amounts.retain_mut(|(owner, amount)| {
            let hides = self.hiding.binary_search(owner).is_ok();
            *amount = (*amount + if hides { step } else { -step }).min(1.0);
            hides || *amount > 0.0
        });
        for &owner in &self.hiding {
            if let Err(place) = self
                .amounts
                .binary_search_by_key(&owner, |&(owner, _)| owner)
            {
                self.amounts.insert(place, (owner, step.min(1.0)));
            }
        }
    }
}
