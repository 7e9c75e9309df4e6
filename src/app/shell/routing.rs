//! Decides who hears each input: the menu on top, the shell's own keys, or the game's controls.

use ggez::winit::keyboard::KeyCode;

use super::Shell;
use crate::app::input::{Button, Input};
use crate::app::keys::Action;
use crate::app::menus::Menu;
use crate::app::widget::{Choice, Exit};
use crate::app::widget::{ItemWidget, Widget};
use crate::game::{SaveSlot, Wanted};

/// A slider takes clicks this far past each end of its track.
const SLIDER_MARGIN: f32 = 12.0;

impl Shell {
    pub(super) fn route(&mut self, input: Input) {
        if let (Input::KeyDown(key), Some(Menu::Keys(waiting))) = (input, self.menus.last_mut())
            && let Some(action) = waiting.take()
        {
            if key != KeyCode::Escape {
                let chosen = self.services.settings.chosen(&self.campaign);
                chosen.bind(self.campaign.manifest.rules.army, action, key);
            }
            return;
        }
        let action = match input {
            Input::KeyDown(key) => self.services.settings.keys(&self.campaign).action(key),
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
            (_, Some(Action::QuickSave)) => self.save(SaveSlot::Quick),
            (_, Some(Action::LootFilter)) => {
                self.choose(Choice::LootFilter);
                let services = &mut self.services;
                let name = (services.settings).loot_filter_name(&self.campaign, &services.phrases);
                (services.toasts)
                    .tell_latest(&services.phrases.fill("loot_filter", &[("filter", &name)]));
            }
            _ => self.route_to_game(input),
        }
    }

    fn pointed(&self) -> Option<(crate::app::ui::Area, Widget)> {
        self.services.canvas.widget_at(self.services.held.pointer?)
    }

    fn route_to_game(&mut self, input: Input) {
        let widget = self
            .pointed()
            .map(|(_, widget)| widget)
            .filter(|_| input == Input::Press(Button::Left));
        let Some(play) = &mut self.play else {
            return;
        };
        if matches!(
            widget,
            Some(
                Widget::Button(_)
                    | Widget::Answer(_)
                    | Widget::Item(
                        ItemWidget::Tab(_)
                            | ItemWidget::Crafting
                            | ItemWidget::Recipe(_)
                            | ItemWidget::Make
                            | ItemWidget::Sort
                            | ItemWidget::Turn { .. }
                    )
                    | Widget::EndTalk
                    | Widget::Spend(_)
                    | Widget::Party(_)
                    | Widget::Followers(_)
                    | Widget::Squad(_)
                    | Widget::Unit(_)
                    | Widget::Bar(_)
                    | Widget::Known(_)
                    | Widget::Talent(..)
                    | Widget::Learner(_)
                    | Widget::Tree(_)
                    | Widget::Respec(_)
                    | Widget::Entry(_)
                    | Widget::Destination(_)
            )
        ) {
            self.services.speaker.play("click");
        }
        let is_escape = input == Input::KeyDown(KeyCode::Escape);
        if widget == Some(Widget::Pause)
            || (is_escape && !play.controls.back_out(play.script.game()))
        {
            self.open(Menu::Pause {
                can_save: self.can_save(),
            });
        } else {
            play.input(input, &mut self.services);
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
        let buttons = self
            .services
            .canvas
            .widgets()
            .filter_map(|(_, widget)| match widget {
                Widget::Menu(choice) => Some(choice),
                _ => None,
            });
        let buttons: Vec<Choice> = buttons.collect();
        let count = buttons.len().max(1);
        let pressed = match (input, self.pointed()) {
            (Input::Press(Button::Left), Some((_, Widget::Menu(choice)))) => Some(choice),
            (Input::KeyDown(KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space), _) => {
                buttons.get(self.focus).copied()
            }
            (Input::KeyDown(KeyCode::Escape), _) => match self.menus.last() {
                Some(Menu::Title { .. }) => {
                    self.campaign.scenario().map(|_| Choice::Scenario(None))
                }
                Some(Menu::Death { .. } | Menu::Defeat { .. } | Menu::Ended) => None,
                _ => Some(Choice::Back),
            },
            _ => None,
        };
        if let Some(choice) = pressed {
            self.services.speaker.play("click");
            return self.choose(choice);
        }
        match (input, self.pointed()) {
            (Input::KeyDown(KeyCode::ArrowDown), _) => self.focus = (self.focus + 1) % count,
            (Input::KeyDown(KeyCode::ArrowUp), _) => self.focus = (self.focus + count - 1) % count,
            (Input::Move(_), Some((_, Widget::Menu(choice)))) => {
                self.focus = buttons.iter().position(|it| *it == choice).unwrap_or(0)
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
            self.slider.clone().zip(self.services.held.pointer)
        {
            let (least, most) = slider.range().into_inner();
            self.services.settings.set(
                slider,
                least + (most - least) * (pointer.x - track.start) / (track.end - track.start),
            );
        }
    }
}
