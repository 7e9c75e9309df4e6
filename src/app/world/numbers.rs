//! What rises from heads: damage, healing, gold, and blows that came to nothing.

use super::WorldView;
use crate::app::ui::palette;
use crate::game::{EntityId, Event, Game};
use crate::space::{Colour, WorldPoint};

/// The sizes of the letters: for damage over time, as a rule, and for a critical blow.
const SMALL: f32 = 12.5;
const USUAL: f32 = 16.0;
const LARGE: f32 = 24.0;
const WORD_TICKS: u32 = 24;
/// A word starts this far over the number that comes with it.
const WORD_LIFT: f32 = 18.0;
/// With this many rising, only the hero's are added. Twice as many are the most.
const MOST_OF_OTHERS: usize = 16;
const CRITICAL: Colour = Colour::rgb(255, 220, 60);
const DEFENDED: Colour = Colour::rgb(175, 210, 240);

pub struct Number {
    pub text: String,
    pub at: WorldPoint,
    pub colour: Colour,
    pub size: f32,
    /// From -1 to 1, to keep numbers that come together apart.
    pub drift: f32,
    pub(super) born: u32,
}

impl Number {
    pub(super) const SECONDS: f32 = 0.9;
}

impl WorldView {
    pub(super) fn count(&mut self, game: &Game, event: &Event) {
        let concerned = match *event {
            Event::Hit { target, by, .. } => [target, by],
            Event::Dodged(who) | Event::Blocked(who) | Event::Healed { target: who, .. } => {
                [who; 2]
            }
            Event::Gold(_) => [self.followed.0; 2],
            _ => return,
        };
        // An army's blows are told by its health bars.
        let most = match concerned.contains(&self.followed.0) {
            true => 2 * MOST_OF_OTHERS,
            false if game.campaign().manifest.rules.army => 0,
            false => MOST_OF_OTHERS,
        };
        if self.numbers.len() >= most {
            return;
        }
        match *event {
            Event::Hit {
                target,
                by,
                amount,
                absorbed,
                kind,
                critical,
                direct,
            } => {
                let is_ours = game.character(target).is_some_and(|it| it.side.is_party());
                let of_type = game
                    .campaign()
                    .data
                    .damage_types
                    .get(&kind)
                    .and_then(|it| it.color);
                // What the party suffers is always red, to be told at a glance from what it deals.
                let colour = match (of_type, by == game.hero().id) {
                    _ if is_ours => palette::BAD,
                    (Some(colour), _) => colour,
                    (None, true) if critical => CRITICAL,
                    (None, true) => Colour::WHITE,
                    (None, false) => palette::DIM,
                };
                let (colour, size) = match (direct, critical) {
                    (_, true) => (colour, LARGE),
                    (true, false) => (colour, USUAL),
                    (false, false) => (colour.faded(0.85), SMALL),
                };
                if amount > 0 {
                    self.raise(target, amount.to_string(), colour, size);
                } else if absorbed == 0 && direct && !self.has_just_said(target, "number_blocked") {
                    self.raise_word(target, "number_immune");
                }
                if absorbed > 0 {
                    let text = self
                        .phrases
                        .fill("number_absorbed", &[("amount", &absorbed)]);
                    self.raise(target, text, DEFENDED, size.min(USUAL));
                }
            }
            Event::Dodged(who) => self.raise_word(who, "number_dodged"),
            Event::Blocked(who) => self.raise_word(who, "number_blocked"),
            Event::Healed { target, amount } if amount > 0 => {
                self.raise(target, format!("+{amount}"), palette::GOOD, USUAL)
            }
            Event::Gold(gold) if gold > 0 => {
                self.raise(game.hero().id, format!("+{gold}"), palette::GOLD, USUAL)
            }
            _ => {}
        }
    }

    /// Words are too wide to drift apart, so one that has only just risen there is not repeated.
    fn raise_word(&mut self, over: EntityId, phrase: &str) {
        if !self.has_just_said(over, phrase) && self.top_of(over).is_some() {
            self.raise(over, self.phrases.get(phrase).to_owned(), DEFENDED, USUAL);
            let last = self.numbers.len() - 1;
            self.numbers[last].at.y -= WORD_LIFT;
        }
    }

    fn has_just_said(&self, over: EntityId, phrase: &str) -> bool {
        let word = self.phrases.get(phrase);
        let head = (self.top_of(over)).map(|at| WorldPoint::new(at.x, at.y - WORD_LIFT));
        let mut fresh = self
            .numbers
            .iter()
            .rev()
            .take_while(|it| self.tick - it.born < WORD_TICKS);
        fresh.any(|it| it.text == word && head.is_some_and(|at| at.distance(it.at) < 24.0))
    }

    fn raise(&mut self, over: EntityId, text: String, colour: Colour, size: f32) {
        if let Some(at) = self.top_of(over) {
            let drift = ((self.tick as usize + self.numbers.len() * 3) % 7) as f32 / 3.0 - 1.0;
            self.numbers.push(Number {
                text,
                at,
                colour,
                size,
                drift,
                born: self.tick,
            });
        }
    }

    /// Each number, and how much of its life has passed, from 0 to 1.
    pub fn numbers(&self) -> impl Iterator<Item = (&Number, f32)> {
        let share = |number: &Number| (self.seconds_since(number.born) / Number::SECONDS).min(1.0);
        self.numbers
            .iter()
            .map(move |number| (number, share(number)))
    }
}
