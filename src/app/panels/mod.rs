//! The panels that open during play: the inventory, the sheets, trade and talk, and their tooltips.

mod bag;
mod character;
mod crafting;
mod item_notes;
mod journal;
mod page;
mod shop;
mod skill_book;
mod slots;
mod talent_layout;
mod talents;
mod talk;
mod tooltips;
mod waypoints;

use super::controls::Beside;
use super::hud::Hud;
use super::ui::Area;
use super::widget::Widget;
use crate::space::Colour;

const WIDTH: f32 = 340.0;
const MARGIN: f32 = 8.0;
const LEAST_HEIGHT: f32 = 470.0;
/// The width inside a panel's frame, and the height that the frame and the title take.
const INSIDE: f32 = WIDTH - 40.0;
const FRAME: f32 = 79.0;

impl Hud<'_> {
    pub fn panels(&mut self) {
        if self.shows_bag() {
            self.bag();
        }
        match self.controls.beside(self.game) {
            Some(Beside::Shop) => self.game.shop().iter().for_each(|shop| self.shop(shop)),
            Some(Beside::Stash) => self.stash(),
            Some(Beside::Crafting) => self.crafting(),
            Some(Beside::Sheet(who)) => self.character(who),
            None => {}
        }
        if let Some(talk) = self.game.talk() {
            self.talk(&talk);
        }
        match (
            self.controls
                .dragged()
                .and_then(|slot| self.game.item(slot)),
            self.canvas.pointer(),
        ) {
            (Some(item), Some(at)) => self.canvas.image(
                &item.item.art.path(),
                Area::around(at, 46.0, 46.0),
                Colour::WHITE,
            ),
            _ => self.tooltips(),
        }
    }

    fn shows_bag(&self) -> bool {
        let beside = self.controls.beside(self.game);
        self.controls.open.bag || beside.is_some_and(|it| !matches!(it, Beside::Sheet(_)))
    }

    /// How much of the window's left and of its right the open panels take.
    pub fn side_panel_widths(&self) -> [f32; 2] {
        let left = self.controls.beside(self.game).map(|it| match it {
            Beside::Shop | Beside::Stash => WIDTH,
            Beside::Sheet(_) | Beside::Crafting => self.wordy_width(),
        });
        [left, self.shows_bag().then_some(WIDTH)].map(|it| it.map_or(0.0, |it| it + MARGIN))
    }

    /// A panel of words grows with the player's text, but leaves the hero in view.
    fn wordy_width(&self) -> f32 {
        let most = self.canvas.screen.w / 2.0 - 200.0;
        self.canvas.widened(WIDTH).min(most).max(WIDTH)
    }

    fn wordy_panel(&self, height: f32) -> Area {
        Area {
            w: self.wordy_width(),
            ..self.side_panel(0.0, height)
        }
    }

    pub fn close_button(&mut self, panel: Area, widget: Widget) {
        self.canvas.button(
            panel.part(panel.w - 50.0, 19.0, 28.0, 28.0),
            "×",
            widget,
            false,
        );
    }

    /// A panel at the left of the window if `side` is 0, and at the right if 1. It is as near to
    /// the wanted height as keeps it clear of the bar.
    fn side_panel(&self, side: f32, wanted: f32) -> Area {
        let screen = self.canvas.screen;
        let height = wanted.min(screen.h - 130.0).max(LEAST_HEIGHT);
        let top = ((screen.h - 110.0 - LEAST_HEIGHT) / 2.0).clamp(4.0, 10.0);
        Area::new(
            MARGIN + side * (screen.w - WIDTH - 2.0 * MARGIN),
            top,
            WIDTH,
            height,
        )
    }
}
