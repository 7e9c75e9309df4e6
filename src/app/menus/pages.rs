//! The saves in the Load menu, a page at a time.

use std::ops::Range;

use ggez::winit::keyboard::KeyCode;

use crate::app::input::Input;
use crate::game::Listing;

pub const ROWS: usize = 7;

/// Only the files on the page that is shown are read through, so any number of saves opens quickly.
#[derive(Debug)]
pub struct Pages {
    listings: Vec<Listing>,
    page: usize,
    /// The part of a notch that a touchpad has scrolled by.
    scrolled: f32,
}

impl Pages {
    pub fn new(listings: Vec<Listing>) -> Self {
        let mut pages = Self {
            listings,
            page: 0,
            scrolled: 0.0,
        };
        pages.turn_to(0);
        pages
    }

    pub fn get(&self, index: usize) -> Option<&Listing> {
        self.listings.get(index)
    }

    pub fn page(&self) -> usize {
        self.page
    }

    pub fn count(&self) -> usize {
        self.listings.len().div_ceil(ROWS).max(1)
    }

    /// The indices of the saves on the page.
    pub fn shown(&self) -> Range<usize> {
        self.page * ROWS..self.listings.len().min((self.page + 1) * ROWS)
    }

    pub fn turn_to(&mut self, page: usize) {
        self.page = page.min(self.count() - 1);
        let shown = self.shown();
        self.listings[shown].iter_mut().for_each(Listing::verify);
    }

    /// The other page that a key or the wheel turns to.
    pub fn asked_for(&mut self, input: Input) -> Option<usize> {
        let turns = match input {
            Input::KeyDown(KeyCode::ArrowLeft) => -1,
            Input::KeyDown(KeyCode::ArrowRight) => 1,
            Input::KeyDown(KeyCode::Home) => isize::MIN,
            Input::KeyDown(KeyCode::End) => isize::MAX,
            Input::Wheel(notches) => {
                let scrolled = self.scrolled - notches;
                self.scrolled = scrolled.fract();
                scrolled as isize
            }
            _ => 0,
        };
        let page = self.page.saturating_add_signed(turns).min(self.count() - 1);
        (page != self.page).then_some(page)
    }
}
