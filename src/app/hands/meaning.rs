//! What a press means: a sign to a menu or a panel, a click, or an action.

use ggez::winit::keyboard::KeyCode;

use super::{Hands, Screen};
use crate::app::input::{Button, Guide, Input, Mode};
use crate::app::keys::{Action, Brand, Key, Keys, Layout, Pad, Sign};
use crate::app::widget::Widget;

/// The input that begins something, and the one that ends it.
type Span = [Input; 2];

fn key_span(key: KeyCode) -> Span {
    [Input::KeyDown(key), Input::KeyUp(key)]
}

fn click_span(button: Button) -> Span {
    [Input::Press(button), Input::Release(button)]
}

impl Hands {
    pub(super) fn press(&mut self, pressed: Key, pad: Option<Brand>, screen: Screen) {
        let is_same_device = self.held.pad.is_some() == pad.is_some();
        let key = match pressed {
            Key::Pad(button) if self.is_down(Pad::LeftTrigger) => Key::Chord(button),
            key => key,
        };
        match key {
            Key::Mouse(_) => self.take_mouse(screen),
            _ => (self.held.pad, self.is_aiming) = (pad, self.is_aiming || pad.is_some()),
        }
        self.lead(screen);
        let spans = match screen.mode {
            _ if key == Key::Pad(Pad::LeftTrigger) => Vec::new(),
            Mode::Binding(action) => {
                let is_bound = is_same_device && can_be_bound(key, action);
                self.say(Input::Bind(is_bound.then_some(key)));
                Vec::new()
            }
            _ if screen.has_focus() && self.heed(key, screen) => Vec::new(),
            _ => self.spans_of(key, screen),
        };
        spans.iter().for_each(|span| self.say(span[0]));
        (self.down).push((pressed, spans.iter().map(|span| span[1]).collect()));
    }

    /// Does what a key means to a menu or a panel, and says if it means anything there.
    fn heed(&mut self, key: Key, screen: Screen) -> bool {
        // A menu always shows its focus. In a panel, the first press only brings it out.
        let is_shown = screen.mode == Mode::Menu || self.held.guide == Guide::Focus;
        let sign = match (key, Sign::of(key)) {
            (Key::Board(key @ (KeyCode::PageUp | KeyCode::PageDown)), _) => {
                self.step_in(screen);
                self.say(Input::Wheel(if key == KeyCode::PageUp {
                    1.0
                } else {
                    -1.0
                }));
                return true;
            }
            (_, None | Some(Sign::Back)) => return false,
            (_, Some(Sign::RightClick | Sign::Discard)) if !is_shown => return false,
            (_, Some(sign)) => sign,
        };
        self.step_in(screen);
        match (sign, self.focus.widget()) {
            _ if !is_shown => {}
            (Sign::Step(way), _) => self.step(way, screen),
            (_, None | Some(Widget::Slider(_))) => {}
            (Sign::Discard, _) => self.say(Input::Discard),
            (Sign::RightClick, _) if screen.mode != Mode::Menu => self.click(Button::Right),
            (_, widget) => {
                self.click(Button::Left);
                // The next speech starts on its first answer, though its panel may look the same.
                self.focus
                    .stop
                    .take_if(|_| matches!(widget, Some(Widget::Answer(_))));
            }
        }
        true
    }

    fn step_in(&mut self, screen: Screen) {
        self.is_stepping = true;
        self.lead(screen);
    }

    pub(super) fn step(&mut self, way: [i8; 2], screen: Screen) {
        if way[1] == 0 && self.focus.widget().is_some_and(Widget::takes_sideways) {
            let arrow = [KeyCode::ArrowLeft, KeyCode::ArrowRight][usize::from(way[0] > 0)];
            return key_span(arrow).into_iter().for_each(|it| self.say(it));
        }
        self.focus.step(way, screen.canvas);
        self.lead(screen);
    }

    fn spans_of(&mut self, key: Key, screen: Screen) -> Vec<Span> {
        let is_on_interface = (self.held.pointer.and_then(|at| screen.canvas.widget_at(at)))
            .is_some_and(|it| !matches!(it.1, Widget::Label(_)));
        let mut spans = match key {
            // However they are bound, the two buttons click in the interface.
            Key::Mouse(button @ (Button::Left | Button::Right)) if is_on_interface => {
                return vec![click_span(button)];
            }
            Key::Pad(Pad::Start) | Key::Chord(Pad::Start) => {
                return vec![key_span(KeyCode::Escape)];
            }
            Key::Pad(Pad::East) if screen.mode != Mode::Playing => {
                return vec![key_span(KeyCode::Escape)];
            }
            Key::Pad(Pad::RightTrigger) if screen.mode == Mode::Commanding => {
                return vec![key_span(KeyCode::ControlLeft)];
            }
            Key::Board(key) if screen.mode == Mode::Talk && Keys::digit(key).is_some() => {
                return vec![key_span(key)];
            }
            Key::Board(key) => vec![key_span(key)],
            _ => Vec::new(),
        };
        let (is_army, pad) = (screen.is_army, self.held.pad);
        let action = screen.settings.keys(Layout { is_army, pad }).action(key);
        spans.extend(action.map(|action| match action {
            Action::Primary => click_span(Button::Left),
            Action::Secondary => click_span(Button::Right),
            Action::Grab => click_span(Button::Middle),
            Action::Interact => {
                self.is_aiming = true;
                self.lead(screen);
                click_span(Button::Left)
            }
            _ => [Input::Begin(action), Input::End(action)],
        }));
        spans
    }
}

/// The keys of the menu cancel. So does a left click, unless the action is a click's.
fn can_be_bound(key: Key, action: Action) -> bool {
    match key {
        Key::Board(KeyCode::Escape) | Key::Pad(Pad::Start) | Key::Chord(Pad::Start) => false,
        Key::Mouse(Button::Left) => {
            matches!(action, Action::Primary | Action::Secondary | Action::Grab)
        }
        _ => true,
    }
}
