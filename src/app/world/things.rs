//! Loot, missiles, the portal, and the map's doors, chests and barrels.

use super::marks::RADIUS;
use super::{Part, WorldView};
use crate::app::describe::rarity_colour;
use crate::content::data::{Look, Rarity, SheetId};
use crate::game::{EntityId, FixtureKind, Game, LootView};
use crate::scene::{Light, Role, Sprite, Style};
use crate::space::{Affine, Colour, Facing, WorldPoint};

const TOSS_TICKS: u32 = 26;
/// The width and the height of a good drop's beam, in pixels.
const SHAFT: [f32; 2] = [34.0, 230.0];
const POINTED: Colour = Colour::rgb(255, 230, 140);

impl WorldView {
    pub(super) fn put(&mut self, part: Part, sprite: Sprite) {
        self.retained.put(&mut self.scenery.scene, part, sprite);
    }

    pub(super) fn shine(&mut self, at: WorldPoint, radius: f32, colour: Colour, intensity: f32) {
        self.lights.push(Light {
            at,
            radius,
            intensity,
            colour,
        });
    }

    pub fn has_landed(&self, loot: &LootView) -> bool {
        loot.age >= TOSS_TICKS || loot.origin == loot.position
    }

    pub(super) fn arrange_things(&mut self, game: &Game, pointed: [Option<EntityId>; 2]) {
        let is_near = self.nearness();
        for fixture in game.fixtures().filter(|it| is_near(it.position)) {
            let has_used_tile = self.scenery.set_used(fixture.object, fixture.used);
            let is_gone = fixture.used
                && !has_used_tile
                && matches!(fixture.kind, FixtureKind::Door | FixtureKind::Barrel);
            // An open door that can be shut stays faintly there, to be clicked.
            self.scenery
                .set_hidden(fixture.object, is_gone && !fixture.usable);
            let opacity = if is_gone { 0.3 } else { 1.0 };
            let is_live = fixture.usable || fixture.kind == FixtureKind::Prop;
            self.scenery.restyle(fixture.object, |sprite| {
                let own_tint = *self
                    .fixture_tints
                    .entry(fixture.object)
                    .or_insert(sprite.tint);
                let is_pointed = pointed.contains(&Some(fixture.id));
                sprite.selectable = is_live.then_some(fixture.id.0);
                sprite.style.set(Style::OUTLINE, is_pointed);
                sprite.tint = if is_pointed {
                    POINTED
                } else {
                    own_tint.faded(opacity)
                };
            });
        }
        for loot in game.loot_where(&is_near) {
            self.arrange_loot(game, &loot, pointed.contains(&Some(loot.id)));
        }
        for missile in game.missiles().filter(|it| is_near(it.position)) {
            let (to, from) = (
                self.frame.to_world(missile.position),
                self.frame.to_world(missile.position - missile.velocity),
            );
            let heading = (to.y - from.y).atan2(to.x - from.x).to_degrees();
            let foot = from.lerp(to, self.between);
            if let Some(mut sprite) = self.looping(missile.look, foot) {
                sprite.place = sprite
                    .place
                    .then(Affine::turn(heading))
                    .moved(WorldPoint::new(0.0, -self.lift_of(missile.look)));
                sprite.style |= self.sizing.filter();
                self.put(Part::Body(missile.id), sprite);
            }
        }
        let usual = Look {
            sheet: SheetId::PORTAL.into(),
            ..Look::default()
        };
        let look = game.campaign().manifest.portal.as_ref().unwrap_or(&usual);
        if let Some((id, at)) = game.portal()
            && let Some(sprite) = self.looping(look, self.frame.to_world(at).round())
        {
            self.put(
                Part::Body(id),
                Sprite {
                    selectable: Some(id.0),
                    ..sprite
                },
            );
        }
    }

    /// A look's animation `play`, running round and round, and its light.
    pub(super) fn looping(&mut self, look: &Look, foot: WorldPoint) -> Option<Sprite> {
        let poses = self.sheet_cache.sheet(look.sheet)?;
        let animation = poses.animation("play")?;
        let frame = animation.frame_at(self.seconds() % animation.seconds());
        let pose = poses.pose(
            "play",
            Facing::East,
            frame,
            &mut self.scenery.scene.pictures,
        )?;
        if let Some(light) = look.light {
            self.shine(
                foot - WorldPoint::new(0.0, 24.0 * self.sizing.scale),
                light.radius * self.sizing.scale,
                light.color,
                1.0,
            );
        }
        Some(Sprite {
            tint: look.tint,
            ..self.posed(pose, self.scenery.slots.characters, foot, look.scale)
        })
    }

    /// How far a look's animation `play` reaches to the west and to the east of its foot, as offsets.
    pub(super) fn span_of(&mut self, look: &Look) -> Option<(f32, f32)> {
        let whole = self
            .sheet_cache
            .sheet(look.sheet)?
            .bounds("play", Facing::East)?;
        let scale = look.scale * self.factor_of(look);
        Some((whole.min.x * scale, whole.max.x * scale))
    }

    fn arrange_loot(&mut self, game: &Game, loot: &LootView, is_pointed: bool) -> Option<()> {
        let art = loot
            .item
            .as_ref()
            .map_or("gold".into(), |item| item.item.art);
        let pose = self.sheet_cache.item(
            &art,
            self.sizing.is_pixel_art,
            &mut self.scenery.scene.pictures,
        )?;
        let (slots, landed) = (self.scenery.slots, self.has_landed(loot));
        let flown = if landed {
            1.0
        } else {
            (loot.age as f32 + self.between) / TOSS_TICKS as f32
        };
        let foot = self
            .frame
            .to_world(loot.origin)
            .lerp(self.frame.to_world(loot.position), flown)
            .round();
        let mut sprite = self.posed(
            pose,
            if landed {
                slots.floor
            } else {
                slots.characters
            },
            foot,
            1.0,
        );
        sprite.place.origin.y -= (260.0 * self.sizing.scale * flown * (1.0 - flown)).round();
        let rarity = loot
            .item
            .as_ref()
            .map_or(Rarity::Common, |item| item.rarity);
        if is_pointed {
            (sprite.style, sprite.tint) = (sprite.style | Style::OUTLINE, POINTED);
        }
        let colour = rarity_colour(&game.campaign().data, rarity);
        let role = Role::Marked(colour.with_alpha(150));
        self.put(
            Part::Body(loot.id),
            Sprite {
                role,
                selectable: Some(loot.id.0),
                ..sprite
            },
        );
        if rarity != Rarity::Common && !self.fight.is_on() {
            self.shine(foot, 70.0 * self.sizing.scale, colour, 0.8);
        }
        let kind = game.campaign().data.rarities.get(&rarity);
        if landed && kind.is_some_and(|it| it.beam) {
            self.arrange_shaft(loot, foot, colour);
        }
        Some(())
    }

    /// The beam over a good drop. It shoots up as that lands, and is fainter in a fight.
    fn arrange_shaft(&mut self, loot: &LootView, foot: WorldPoint, colour: Colour) {
        let age = loot.age.saturating_sub(TOSS_TICKS) as f32 + self.between;
        let (risen, flare) = ((age / 8.0).clamp(0.1, 1.0), (1.0 - age / 45.0).max(0.0));
        let pulse = 0.85 + 0.15 * (self.seconds() * 2.5 + loot.id.0 as f32).sin();
        let strength = (pulse * if self.fight.is_on() { 0.35 } else { 0.9 }).max(flare);
        let (radius, [width, height]) = (RADIUS as f32, SHAFT.map(|it| it * self.sizing.scale));
        // A wide band in its colour, and a thin white core.
        for (index, (share, colour)) in [(1.0, colour), (0.25, Colour::WHITE)]
            .into_iter()
            .enumerate()
        {
            let place = Affine::shift(-radius, -2.0 * radius).then(Affine::scale(
                width * share * (1.0 + flare) / 2.0 / radius,
                height * risen * (0.6 + 0.4 * share) / 2.0 / radius,
            ));
            self.put(
                Part::Loop(loot.id, index),
                Sprite {
                    place,
                    tint: colour.faded(strength),
                    style: Style::SMOOTH | Style::GLOW,
                    ..Sprite::new(self.scenery.slots.characters, self.marks.shaft, foot)
                },
            );
        }
        let mut pool = self.mark(
            self.marks.blot,
            foot,
            0.9,
            0.0,
            colour.faded(0.45 * strength),
        );
        pool.style |= Style::GLOW;
        self.put(Part::Contact(loot.id), pool);
    }
}
