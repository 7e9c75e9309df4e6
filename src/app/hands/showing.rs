//! What stands in for the mouse's pointer: a frame round the focus, or a pointer of our own.

use super::Hands;
use crate::app::input::Guide;
use crate::app::keys::Sign;
use crate::app::ui::{Area, Border, Pen, palette};
use crate::app::widget::{Canvas, Widget};
use crate::content::Phrases;
use crate::space::Colour;

const POINTER: f32 = 32.0;

impl Hands {
    /// `cursor` is the image of the pointer's shape.
    pub fn draw(&self, canvas: &mut Canvas, phrases: &Phrases, cursor: &str, has_back: bool) {
        match (self.held.guide, canvas.pointer(), self.focus.stop) {
            (Guide::Stick, Some([x, y]), _) => {
                canvas.image(cursor, Area::new(x, y, POINTER, POINTER), Colour::WHITE)
            }
            (Guide::Focus, _, Some(stop)) if canvas.widgets().any(|it| it == stop) => {
                canvas.stroke(stop.0.inset(-3.0), 4.0, palette::SHADE);
                canvas.stroke(stop.0.inset(-2.0), 2.0, Colour::WHITE);
                self.legend(stop.1, has_back, canvas, phrases);
            }
            _ => {}
        }
    }

    /// Names the keys that work on a widget, along the top of the window.
    fn legend(&self, widget: Widget, has_back: bool, canvas: &mut Canvas, phrases: &Phrases) {
        let signs: &[_] = match widget {
            Widget::Slot(_) => &[
                (Sign::Click, "legend_move"),
                (Sign::RightClick, "legend_use"),
                (Sign::Discard, "legend_drop"),
            ],
            Widget::Slider(_) => &[],
            _ => &[(Sign::Click, "legend_choose")],
        };
        let back = has_back.then_some(&(Sign::Back, "menu_back"));
        let words = (signs.iter().chain(back))
            .map(|(sign, key)| (sign.label(self.held.pad, phrases), phrases.get(key)));
        let pens = [Pen::new(12.0).bold().colour(palette::GOLD), Pen::new(12.0)];
        let words =
            words.flat_map(|(sign, word)| [(sign, pens[0], 5.0), (word.into(), pens[1], 12.0)]);
        let words: Vec<_> = words
            .map(|(text, pen, gap)| (canvas.text_width(&text, pen) + gap, text, pen))
            .collect();
        let width = words.iter().map(|it| it.0).sum::<f32>() + 12.0;
        let mut strip = Area::new((canvas.screen.w - width) / 2.0, -4.0, width, 26.0);
        canvas.border(Border::Tooltip, strip);
        strip = strip.part(12.0, 3.0, 0.0, 22.0);
        for (width, text, pen) in words {
            canvas.text(&text, strip, pen);
            strip.x += width;
        }
    }
}
