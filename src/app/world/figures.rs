//! Characters as sprites, with their shadows and rings.

use super::fight::side_colour;
use super::{Emphasis, Figure, Motion, Part, WorldView};
use crate::content::data::Look;
use crate::game::{Appearance, CharacterView, EntityId, Game, Side};
use crate::scene::{Role, Sprite, Style};
use crate::space::{Affine, Colour, WorldPoint, WorldRect};

/// The bounds of the size of an effect that is fitted to a figure.
const LEAST_FIT: f32 = 0.4;
const MOST_FIT: f32 = 3.0;
/// Lays a standing figure on the ground, away from the sun that the art was lit by.
const CAST_SHADOW: Affine = Affine {
    down: WorldPoint::new(-0.6, 0.26),
    ..Affine::IDENTITY
};
/// Dims the dead of a battle, who would be taken for the living that stand on them.
const FALLEN: Colour = Colour::rgb(140, 125, 110);
const ELITE_SCALE: f32 = 1.15;

impl WorldView {
    pub(super) fn arrange_characters(&mut self, game: &Game, emphasis: Emphasis) {
        let (is_near, view, target) = (self.nearness(), self.camera.view(), game.hero().target);
        let is_army = game.campaign().manifest.rules.army;
        self.in_view.clear();
        self.begin_glance();
        let stature = self.stature(game);
        for glimpse in game.glimpses().filter(|it| is_near(it.position)) {
            let (id, foot) = (glimpse.id, self.frame.to_world(glimpse.position));
            let reach = self.motions.get(&id).map(|it| it.reach);
            if reach.is_none_or(|reach| view.grown(reach).contains(foot))
                && let Some((character, appearance)) = game.character(id).zip(game.appearance(id))
            {
                // The camera may have jumped here since the last tick.
                (self.motions.entry(id)).or_insert_with(|| Motion::of(&character, self.tick));
                self.arrange_character(
                    &character,
                    &appearance,
                    emphasis,
                    target,
                    (is_army, stature),
                );
                self.in_view.extend((glimpse.health > 0).then_some(glimpse));
            }
        }
        let foe = target.or(emphasis.pointed[0]);
        let marked = [Some(self.followed.0), foe.filter(|_| self.fight.is_on())];
        for id in marked.into_iter().flatten() {
            self.show_through(id);
        }
    }

    /// The height of the hero's own figure, for which the effects that loop on a body are drawn.
    fn stature(&mut self, game: &Game) -> Option<f32> {
        let poses = self
            .sheet_cache
            .sheet(game.character(game.hero().id)?.kind.look.sheet)?;
        let pose = poses.standing(&mut self.scenery.scene.pictures)?;
        let figure = self.posed(
            pose,
            self.scenery.slots.characters,
            WorldPoint::default(),
            1.0,
        );
        let top = figure.quad().bounds(&self.scenery.scene.pictures).min.y;
        (top < 0.0).then_some(-top)
    }

    fn arrange_character(
        &mut self,
        character: &CharacterView,
        appearance: &Appearance,
        emphasis: Emphasis,
        target: Option<EntityId>,
        (is_army, stature): (bool, Option<f32>),
    ) -> Option<()> {
        let (id, look, slots) = (character.id, &character.kind.look, self.scenery.slots);
        let poses = self.sheet_cache.sheet(appearance.sheet)?;
        let motion = *self.motions.get(&id).filter(|it| it.opacity > 0.0)?;
        let size = appearance.scale * if character.elite { ELITE_SCALE } else { 1.0 };
        let ((animation, frame), fallen) = self.frame_of(character, &poses, &motion, size)?;
        let (facing, pictures) = (character.facing, &mut self.scenery.scene.pictures);
        let pose = match self.sheet_cache.outfit(appearance) {
            Some(outfit) => outfit.pose(animation, facing, frame, pictures),
            None => poses.pose(animation, facing, frame, pictures),
        }?;
        let idle = poses.standing(pictures).unwrap_or(pose);
        let flight = self.lift_of(look);
        let pose = self.held_pose(character, pose);
        let ((stain, thrown, height), jolt) =
            (self.remains_of(character), self.jolt_of(motion.jolt));
        let foot = self.foot(&motion) + thrown;
        let standing = self.posed(pose, slots.characters, foot, size);

        let bob = 1.0 + 0.08 * (self.seconds() * 5.0 + id.0 as f32).sin();
        let lift = WorldPoint::new(
            0.0,
            (-flight * bob * (1.0 - (fallen * 2.0).min(1.0).powi(2))).round(),
        );
        let lift =
            lift + jolt.map_or(WorldPoint::default(), |it| it.1) - WorldPoint::new(0.0, height);
        let alive = character.dead_for.is_none();
        let is_unseen = alive && character.hidden && character.side == Side::Monster;
        // Silhouettes add up, and a company behind a tower would paint it over.
        let veil = if is_army { 20 } else { 110 };
        let mut body = Sprite {
            place: standing.place.moved(lift),
            tint: character.tint.times(stain).faded(motion.opacity),
            layer: match (fallen >= 1.0, look.lift > 0.0) {
                (true, _) => slots.floor,
                (false, true) => slots.air,
                (false, false) => slots.characters,
            },
            role: if alive {
                Role::Marked(
                    side_colour(character.side)
                        .with_alpha(veil)
                        .faded(motion.opacity),
                )
            } else {
                Role::Plain
            },
            selectable: (!is_unseen).then_some(id.0),
            ..standing
        };
        if is_army && fallen >= 1.0 {
            body.tint = body.tint.times(FALLEN);
        }
        if !alive && poses.animation("death").is_none() {
            body.tint = body.tint.faded(1.0 - fallen);
        }
        if let Some((light, _)) = jolt {
            // In a press the hero is hit all the time, and must not be washed out.
            let is_washed = character.side != Side::Hero && self.flash > 0.5;
            body.style.set(Style::FLASH, is_washed);
            // A pixel nearer than the body, so that it is drawn over it.
            let step = WorldPoint::new(0.0, 1.0);
            let flash = Sprite {
                foot: foot + step,
                place: body.place.moved(step * -1.0),
                style: standing.style | Style::GLOW,
                tint: light.faded(0.45 * self.flash * motion.opacity),
                role: Role::Plain,
                selectable: None,
                ..body
            };
            self.put(Part::Flash(id), flash);
        }
        if let Some(colour) = self.rim_of(character, emphasis, target) {
            self.put_rim(id, body, colour);
        }
        self.put(Part::Body(id), body);

        let figure = self.posed(idle, slots.characters, WorldPoint::default(), size);
        let figure = figure.quad().bounds(&self.scenery.scene.pictures);
        let is_blocky = self.sizing.is_pixel_art && !pose.fit;
        let girth = match is_blocky {
            true => 0.45 * figure.width() / self.frame.width,
            false => {
                self.sizing.scale * 32.0 / self.frame.width
                    * (character.kind.size as f32 * 0.5 + 0.2 * size)
            }
        };
        let (half, height) = (girth * self.frame.width, flight);
        let lights = appearance
            .lights
            .iter()
            .map(|it| it.radius * self.sizing.scale);
        let remembered = self.motions.get_mut(&id)?;
        remembered.body = WorldRect {
            min: WorldPoint::new(-half, figure.min.y - height),
            max: WorldPoint::new(half, half / 4.0 - height),
        };
        // A swing or a fall reaches further than one who stands.
        let reach = 1.5 * figure.width().max(figure.height());
        remembered.reach = lights.fold(reach + height, f32::max);
        if fallen < 1.0 && !is_unseen {
            self.glances[0].figures.push(Figure {
                id,
                quad: body.quad(),
                body: remembered.body.moved(foot),
                reach,
                depth: (look.lift > 0.0, foot.y),
            });
        }
        if fallen < 1.0 {
            let shade = |alpha| {
                Colour::BLACK
                    .with_alpha(alpha)
                    .faded((1.0 - fallen) * motion.opacity)
            };
            let contact = match is_blocky {
                true => self.oval(foot, half, false, shade(70)),
                false => self.mark(self.marks.blot, foot, girth, 0.0, shade(120)),
            };
            self.put(Part::Contact(id), contact);
            if look.lift == 0.0 && !is_blocky {
                let place = standing.place.then(CAST_SHADOW);
                self.put(
                    Part::Shadow(id),
                    Sprite {
                        place,
                        tint: shade(105),
                        ..Sprite::new(slots.shadows, pose.picture, foot)
                    },
                );
            }
            let ringed = emphasis.selection.binary_search(&id).is_ok()
                || [emphasis.focus, target].contains(&Some(id))
                || (character.side == Side::Hero && self.fight.is_on());
            if alive && !is_unseen && (ringed || character.elite) {
                let colour = if ringed {
                    side_colour(character.side)
                } else {
                    character.tint.with_alpha(150)
                };
                // Soldiers stand close, and wide rings would run together.
                let width = if character.side == Side::Soldier {
                    1.05
                } else {
                    1.35
                };
                let ring = match is_blocky {
                    true => self.oval(foot, half * width + 1.0, true, colour),
                    false => self.mark(self.marks.ring, foot, girth * width, 0.0, colour),
                };
                self.put(Part::Ring(id), ring);
            }
            for (index, sheet) in appearance.effects.iter().enumerate().filter(|_| alive) {
                let look = Look {
                    sheet: *sheet,
                    scale: stature
                        .map_or(size, |it| (-figure.min.y / it).clamp(LEAST_FIT, MOST_FIT)),
                    ..Look::default()
                };
                // A pixel nearer than the body, so that it is drawn over it.
                let step = WorldPoint::new(0.0, 1.0);
                if let Some(sprite) = self.looping(&look, foot + step) {
                    let (place, tint) = (
                        sprite.place.moved(lift - step),
                        sprite.tint.faded(motion.opacity),
                    );
                    self.put(
                        Part::Loop(id, index),
                        Sprite {
                            place,
                            tint,
                            layer: body.layer,
                            ..sprite
                        },
                    );
                }
            }
            // A hidden friend still needs to see.
            for light in appearance.lights.iter().filter(|_| !is_unseen) {
                self.shine(
                    foot - WorldPoint::new(0.0, 24.0 * self.sizing.scale),
                    light.radius * self.sizing.scale,
                    light.color,
                    0.7 * (1.0 - fallen),
                );
            }
        }
        Some(())
    }
}
