//! A tick's events as sight and sound, and the frame.

use std::collections::BTreeMap;
use std::time::Instant;

use super::{Play, Turn};
use crate::app::hud::Hud;
use crate::app::services::Services;
use crate::app::window::Fallible;
use crate::game::Event;
use crate::space::{GroundPoint, TICKS_PER_SECOND};

/// The ending waits this long, so that the last deed is seen and heard.
const ENDING_TICKS: u64 = 3 * TICKS_PER_SECOND as u64;
/// A blow that takes one part in so many of the hero's health shakes the view.
const STAGGERING_SHARE: u32 = 6;
const TICKS_PER_FOOTSTEP: u64 = 19;

impl Play {
    pub(super) fn present(&mut self, events: &[Event], services: &mut Services) {
        let game = self.script.game();
        let (hero, shake) = (game.hero(), services.settings.shake);
        self.view.tick(game, events);
        self.controls.camera.tick();
        self.notices.tick(self.controls.open.covers_middle());
        let theme = (self.music).follow(self.view.fight, &game.campaign().manifest, game.ticks());
        services.speaker.set_theme(theme.as_deref());
        if let Some(at) = self.controls.clicked.take() {
            self.view.mark_click(at);
        }
        let is_free = self.controls.camera.free.is_some();
        let ear = match is_free {
            true => self.view.frame.to_ground(self.view.camera.centre),
            false => hero.position,
        };
        if game.ticks().is_multiple_of(TICKS_PER_FOOTSTEP)
            && game.character(hero.id).is_some_and(|hero| hero.moving)
        {
            services.speaker.play_at("step", hero.position - ear);
        }
        if self.view.has_new_alert() {
            services.speaker.play("alert");
            self.notices.alert(&services.phrases, &self.keys);
        }
        // Of many like sounds in one tick, only the nearest is played.
        let mut sounds: BTreeMap<&str, GroundPoint> = BTreeMap::new();
        for event in events {
            if self.notices.hear(event, game, &services.phrases) {
                services.speaker.play("refuse");
            }
            match event {
                Event::Flourish { flourish, at, .. } => {
                    if let Some(sound) = &flourish.sound {
                        let (offset, size) = (*at - ear, |it: GroundPoint| it.x.abs() + it.y.abs());
                        let nearest = sounds.entry(sound).or_insert(offset);
                        *nearest = std::cmp::min_by_key(*nearest, offset, |it| size(*it));
                    }
                    if self
                        .view
                        .camera
                        .view()
                        .contains(self.view.frame.to_world(*at))
                    {
                        self.controls.camera.shake(flourish.shake as f32 * shake);
                    }
                }
                Event::Hit {
                    target,
                    amount,
                    direct: true,
                    ..
                } if *target == hero.id
                    && *amount >= hero.full_health.div_ceil(STAGGERING_SHARE) =>
                {
                    self.controls.camera.shake(5.0 * shake)
                }
                Event::Loop(id) => services.warn("looped", id),
                Event::Won(words) => {
                    self.ending = Some((Turn::Won(words.clone()), game.ticks() + ENDING_TICKS))
                }
                Event::Defeated(words) => {
                    self.ending = Some((Turn::Lost(words.clone()), game.ticks() + ENDING_TICKS))
                }
                _ => {}
            }
        }
        for (sound, offset) in sounds {
            services.speaker.play_at(sound, offset);
        }
        self.notices.watch_skills(game, &services.phrases);
    }

    /// Fills the view's queue and uploads its new pictures, and draws the interface on the canvas.
    pub fn draw(&mut self, services: &mut Services, size: [u32; 2]) -> Fallible {
        let (game, view) = (self.script.game(), &mut self.view);
        let overview = (game.campaign().manifest.rules.army).then(|| {
            let make = || view.overview(game, &mut services.renderer);
            services.canvas.skin.made(&game.map().path(), make)
        });
        let overview = overview.transpose()?;
        view.flash = services.settings.flash;

        let started = Instant::now();
        view.arrange(
            game,
            self.controls.emphasis(),
            &self.controls.camera,
            size,
            self.clock.between(),
        );
        services.timings.note_since("arrange", started);
        view.build(game, self.controls.open.debug);
        services.timings.note_queue(view.queue.stats());
        services.renderer.upload(&mut view.scene().pictures)?;
        view.take_faults()
            .into_iter()
            .for_each(|fault| services.toasts.warn(fault));

        let started = Instant::now();
        Hud {
            canvas: &mut services.canvas,
            phrases: &services.phrases,
            keys: &self.keys,
            held: &services.hands.held,
            settings: &services.settings,
            game,
            view,
            controls: &self.controls,
            notices: &self.notices,
            overview,
        }
        .draw();
        services.timings.note_since("interface", started);
        if self.controls.open.debug {
            let stats = view.queue.stats();
            let facts = [
                ("sprites in view", stats.sprites.to_string()),
                ("quads drawn", view.queue.quads().len().to_string()),
                ("quads covered", stats.covered.to_string()),
                (
                    "world redrawn",
                    format!("{:.0}%", services.renderer.redrawn() * 100.0),
                ),
            ];
            services.timings.draw(
                &mut services.canvas,
                [10.0, 130.0],
                &facts.map(|(name, value)| (name.to_owned(), value)),
            );
        }
        Ok(())
    }
}
