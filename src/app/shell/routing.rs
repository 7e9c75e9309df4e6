//! Decides who hears each input: the menu on top, the shell's own keys, or the game's controls.

use std::time::Duration;

use ggez::winit::keyboard::KeyCode;

use super::Shell;
use crate::app::hands::{Hands, Screen};
use crate::app::input::{Button, Input, Mode};
use crate::app::keys::Action;
use crate::app::menus::Menu;
use crate::app::settings::Slider;
use crate::app::ui::Area;
use crate::app::widget::{Choice, Exit, Widget};
use crate::app::window::Window;
use crate::game::{SaveSlot, Wanted};

/// A slider takes clicks this far past each end of its track.
const SLIDER_MARGIN: f32 = 12.0;

impl Shell {
    /// Routes what the player's hands say on the screen that is up.
    pub(super) fn hear(&mut self, ask: impl FnOnce(&mut Hands, Screen) -> Vec<Input>) {
        let mode = match (self.menus.last(), &self.play) {
            (Some(Menu::Keys(Some(action))), _) => Mode::Binding(*action),
            (None, Some(play)) => play.controls.mode(play.game()),
            _ => Mode::Menu,
        };
        let screen = Screen {
            canvas: &self.services.canvas,
            settings: &self.services.settings,
            mode,
            is_army: self.campaign.manifest.rules.army,
        };
        let inputs = ask(&mut self.services.hands, screen);
        inputs.into_iter().for_each(|input| self.route(input));
    }

    /// Hears the gamepads and what is held, and says if the picture may have changed.
    pub(super) fn work_hands(&mut self, window: &Window, elapsed: Duration) -> bool {
        let focus = self.services.hands.focus;
        for input in self.gamepads.poll() {
            // A gamepad speaks to every program at once.
            if window.surface.window().has_focus() {
                self.hear(|hands, screen| hands.hear(input, screen));
            }
        }
        self.hear(|hands, screen| hands.advance(elapsed.as_secs_f32(), screen));
        self.services.hands.focus != focus || self.services.hands.is_busy()
    }

    fn route(&mut self, input: Input) {
        let action = match input {
            Input::Begin(action) => Some(action),
            _ => None,
        };
        match (input, action) {
            (Input::Close, _)
                if matches!(
                    self.menus.last(),
                    Some(Menu::Ask(
                        _,
                        Choice::LeaveUnsaved(Exit::Desktop | Exit::Title)
                    ))
                ) =>
            {
                self.choose(Choice::LeaveUnsaved(Exit::Desktop))
            }
            (Input::Close, _) => self.choose(Choice::Leave(Exit::Desktop)),
            (Input::Letter(key, letter), _) => self.services.settings.letters.learn(key, letter),
            (Input::Bind(key), _) => {
                if let Some(Menu::Keys(waiting)) = self.menus.last_mut()
                    && let Some((action, key)) = waiting.take().zip(key)
                {
                    let layout = self.services.layout(&self.campaign);
                    (self.services.settings.chosen(layout)).bind(layout, action, key);
                }
            }
            (_, Some(Action::FullScreen)) => self.choose(Choice::FullScreen),
            (_, Some(Action::QuickLoad)) if self.can_save() => {
                // Another playthrough's quick save would throw this one away.
                let own = self
                    .play
                    .as_ref()
                    .map(|play| Wanted::Quick(play.game().playthrough()));
                self.load(own.unwrap_or(Wanted::Slot(SaveSlot::Quick)));
            }
            _ if !self.menus.is_empty() => self.route_to_menu(input),
            (Input::Unplug, _) if self.services.hands.held.pad.is_some() => self.pause(),
            (_, Some(Action::QuickSave)) => self.save(SaveSlot::Quick),
            (_, Some(Action::LootFilter)) => {
                self.choose(Choice::LootFilter);
                let services = &mut self.services;
                let name = services.loot_filter_name(&self.campaign);
                (services.toasts)
                    .tell_latest(&services.phrases.fill("loot_filter", &[("filter", &name)]));
            }
            _ => self.route_to_game(input),
        }
    }

    fn pointed(&self) -> Option<(Area, Widget)> {
        (self.services.canvas).widget_at(self.services.hands.held.pointer?)
    }

    fn pause(&mut self) {
        self.open(Menu::Pause {
            can_save: self.can_save(),
        });
    }

    fn route_to_game(&mut self, input: Input) {
        let widget = self
            .pointed()
            .map(|(_, widget)| widget)
            .filter(|_| input == Input::Press(Button::Left));
        let Some(play) = &mut self.play else {
            return;
        };
        if widget.is_some_and(Widget::clicks) {
            self.services.speaker.play("click");
        }
        let is_escape = input == Input::KeyDown(KeyCode::Escape);
        if widget == Some(Widget::Pause)
            || (is_escape && !play.controls.back_out(play.script.game()))
        {
            self.pause();
        } else {
            play.input(input, &mut self.services);
        }
    }

    /// What Escape chooses in the menu on top.
    pub(super) fn way_back(&self) -> Option<Choice> {
        match self.menus.last() {
            Some(Menu::Title { .. }) => self.campaign.scenario().map(|_| Choice::Scenario(None)),
            Some(Menu::Death { .. } | Menu::Defeat { .. } | Menu::Ended) => None,
            _ => Some(Choice::Back),
        }
    }

    fn route_to_menu(&mut self, input: Input) {
        if let Some(Menu::Load(pages)) = self.menus.last_mut()
            && let Some(page) = pages.asked_for(input)
        {
            return self.choose(Choice::Page(page));
        }
        if let Some(Menu::NewGame(picked)) = self.menus.last()
            && let Some(choice) = picked.asked_for(input, &self.campaign)
        {
            return self.choose(choice);
        }
        let pressed = match (input, self.pointed()) {
            (Input::Press(Button::Left), Some((_, Widget::Menu(choice)))) => Some(choice),
            (Input::KeyDown(KeyCode::Escape), _) => self.way_back(),
            _ => None,
        };
        if let Some(choice) = pressed {
            self.services.speaker.play("click");
            return self.choose(choice);
        }
        match (input, self.pointed()) {
            (
                Input::KeyDown(key @ (KeyCode::ArrowLeft | KeyCode::ArrowRight)),
                Some((_, Widget::Slider(slider))),
            ) => {
                let settings = &mut self.services.settings;
                let steps = if key == KeyCode::ArrowLeft { -1.0 } else { 1.0 };
                let value = *settings.value(slider) + steps * Slider::STEP;
                settings.set(slider, value);
            }
            (Input::Press(Button::Left), Some((area, Widget::Slider(slider)))) => {
                // The track is kept in pixels, since the interface's own size may be what slides.
                let pixels = |units: f32| units / self.services.canvas.pixel();
                self.slider = Some((
                    slider,
                    pixels(area.x + SLIDER_MARGIN)..pixels(area.right() - SLIDER_MARGIN),
                ));
            }
            (Input::Release(Button::Left) | Input::Unfocus, _) if self.slider.take().is_some() => {
                self.services.speaker.play("click")
            }
            _ => {}
        }
        if let Some(((slider, track), pointer)) =
            self.slider.clone().zip(self.services.hands.held.pointer)
        {
            let (least, most) = slider.range().into_inner();
            self.services.settings.set(
                slider,
                least + (most - least) * (pointer.x - track.start) / (track.end - track.start),
            );
        }
    }
}
