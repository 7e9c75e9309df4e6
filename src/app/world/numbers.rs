//! What rises from heads: damage, healing, gold, and blows that came to nothing.

use super::WorldView;
use crate::app::ui::palette;
use crate::game::{EntityId, Event, Game};
use crate::space::{Colour, WorldPoint};

/// The sizes of the letters: for damage over time, as a rule, and for a critical blow.
const SMALL: f32 = 12.5;
const USUAL: f32 = 16.0;
const LARGE: f32 = 24.0;
/// Within this many ticks a word is not repeated, and like damage is added to the last number.
const FRESH_TICKS: u32 = 20;
/// With this many rising, only the hero's are added. Twice as many are the most.
const MOST_OF_OTHERS: usize = 16;
const CRITICAL: Colour = Colour::rgb(255, 220, 60);
const DEFENDED: Colour = Colour::rgb(175, 210, 240);

pub struct Number {
    pub text: String,
    pub at: WorldPoint,
    pub colour: Colour,
    pub size: f32,
    /// Whom it rises from and, if it is damage, how much.
    over: EntityId,
    amount: Option<u32>,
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
                    (true, false) if is_ours || by == self.followed.0 => (colour, USUAL),
                    (true, false) => (colour, SMALL),
                    (false, false) => (colour.faded(0.85), SMALL),
                };
                if amount > 0 {
                    self.raise_damage(target, amount, colour, size);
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
                self.raise(target, format!("+{amount}"), palette::GOOD, USUAL);
            }
            Event::Gold(gold) if gold > 0 => {
                self.raise(game.hero().id, format!("+{gold}"), palette::GOLD, USUAL);
            }
            _ => {}
        }
    }

    fn raise_damage(&mut self, over: EntityId, amount: u32, colour: Colour, size: f32) {
        let is_like = |it: &Number| {
            (it.over, it.colour, it.size) == (over, colour, size) && it.amount.is_some()
        };
        let like = self.fresh().find(|(_, it)| is_like(it)).map(|it| it.0);
        let number = match like {
            Some(index) => Some(&mut self.numbers[index]),
            None => self.raise(over, String::new(), colour, size),
        };
        if let Some(number) = number {
            let sum = number.amount.unwrap_or(0).saturating_add(amount);
            (number.amount, number.text) = (Some(sum), sum.to_string());
        }
    }

    fn raise_word(&mut self, over: EntityId, phrase: &str) {
        if !self.has_just_said(over, phrase) {
            self.raise(over, self.phrases.get(phrase).to_owned(), DEFENDED, USUAL);
        }
    }

    fn fresh(&self) -> impl Iterator<Item = (usize, &Number)> {
        let latest = self.numbers.iter().enumerate().rev();
        latest.take_while(|(_, it)| self.tick - it.born < FRESH_TICKS)
    }

    fn has_just_said(&self, over: EntityId, phrase: &str) -> bool {
        let word = self.phrases.get(phrase);
        self.fresh()
            .any(|(_, it)| it.over == over && it.text == word)
    }

    fn raise(
        &mut self,
        over: EntityId,
        text: String,
        colour: Colour,
        size: f32,
    ) -> Option<&mut Number> {
        let at = self.top_of(over)?;
        Some(self.numbers.push_mut(Number {
            text,
            at,
            colour,
            size,
            over,
            amount: None,
            born: self.tick,
        }))
    }

    /// Each number, the latest first, and how much of its life has passed, from 0 to 1.
    pub fn numbers(&self) -> impl Iterator<Item = (&Number, f32)> {
        let share = |number: &Number| (self.seconds_since(number.born) / Number::SECONDS).min(1.0);
        self.numbers
            .iter()
            .rev()
            .map(move |number| (number, share(number)))
    }
}
