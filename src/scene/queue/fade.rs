//! Fading the scenery that hides the hero.

use super::emit::{Drawn, Owner};
use crate::scene::{Pictures, Quad, Style};
use crate::space::WorldPoint;

/// How long a fade takes, in or out.
const MILLISECONDS: f32 = 200.0;
/// The opacity of all the scenery before the hero together, once it has faded fully.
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
    /// The hero's pixels, and how many quads hide each.
    samples: Vec<(WorldPoint, u8)>,
    /// How many more than one lie over each other there. It eases, as the fades do.
    stacked: f32,
    clock: u64,
}

impl Fades {
    pub fn apply(&mut self, pictures: &Pictures, drawn: &mut Drawn) {
        self.find_hiding(pictures, drawn);
        self.advance(pictures.clock());
        if self.amounts.is_empty() {
            return;
        }
        let opacity = 1.0 - (1.0 - OPACITY).powf(1.0 / (1.0 + self.stacked));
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
                        .faded(1.0 - (1.0 - opacity) * self.amounts[found].1);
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
                    self.samples.extend(pixels.map(|at| (at, 0)));
                }
                if self.hide_samples(pictures, quad) {
                    self.hiding.push(owner);
                }
            }
        }
        let hidden = self
            .samples
            .iter()
            .filter(|(_, covers)| *covers > 0)
            .count();
        if (hidden as f32) < needed * self.samples.len() as f32 {
            self.hiding.clear();
        }
        self.hiding.sort_unstable();
        self.hiding.dedup();
    }

    /// Notes the samples that a quad hides, and returns whether there are any.
    fn hide_samples(&mut self, pictures: &Pictures, quad: &Quad) -> bool {
        let mut any = false;
        for (at, covers) in &mut self.samples {
            if quad.shows_at(pictures, *at) {
                (*covers, any) = (covers.saturating_add(1), true);
            }
        }
        any
    }

    fn advance(&mut self, clock: u64) {
        let step = clock.abs_diff(std::mem::replace(&mut self.clock, clock)) as f32 / MILLISECONDS;
        if !self.hiding.is_empty() {
            let deepest = self.samples.iter().map(|it| it.1).max().unwrap_or(1);
            let (wanted, most) = (f32::from(deepest.max(1) - 1), step * (1.0 + self.stacked));
            self.stacked += (wanted - self.stacked).clamp(-most, most);
        } else if self.amounts.is_empty() {
            self.stacked = 0.0;
        }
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
