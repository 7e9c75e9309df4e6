//! Using skills, aiming them, and arranging them on the bar.

use super::holding::Sights;
use super::pointing::SLOP;
use super::{Controls, Hold, Situation};
use crate::app::input;
use crate::app::keys::Page;
use crate::app::widget::Widget;
use crate::content::data::{Affects, Shape};
use crate::game::{Aim, Button, Command, EntityId, Game, SkillView};
use crate::space::GroundPoint;

/// Corpses are flat and lie under the fight, so they are picked from this many pixels away.
const CORPSE_SLOP: f32 = 48.0;

fn slot_on(game: &Game, button: Button) -> Option<usize> {
    let mut bar = game.bar().into_iter();
    bar.find(|(it, _)| *it == button).map(|(_, slot)| slot)
}

impl Situation<'_> {
    /// The place among the hero's skills of the one on a button.
    pub(super) fn slot_on(&self, button: Button) -> Option<usize> {
        slot_on(self.game, button)
    }

    /// Uses a skill on whoever under the pointer it is for, or else at the ground there.
    pub(super) fn cast(&self, slot: usize, sights: Sights) -> Command {
        let aim = self.aimed_at(slot, sights.foe).map(Aim::Target);
        Command::Cast {
            slot,
            aim: aim.unwrap_or(Aim::Point(sights.ground)),
        }
    }

    fn aimed_at(&self, slot: usize, foe: Option<EntityId>) -> Option<EntityId> {
        let skill = self.game.skills().nth(slot)?.skill;
        let is_for = |id| self.game.is_for(skill, id);
        let pointed = || match self.widget() {
            _ if self.is_aimed() => self.neediest(skill),
            Some(Widget::Party(id)) => Some(id).filter(|id| is_for(*id)),
            _ => self.view.pick(self.held.pointer?, SLOP, is_for),
        };
        let is_a_move = matches!(skill.shape, Shape::Dash { .. } | Shape::Teleport { .. });
        match skill.affects {
            _ if self.held.shift() => None,
            // One who runs from a fight must not be thrown back into it.
            _ if self.is_aimed() && is_a_move && !foe.is_some_and(|id| self.is_ahead(id)) => None,
            Affects::Enemies => foe,
            Affects::All => foe.or_else(pointed),
            Affects::Friends if matches!(skill.shape, Shape::Strike) => {
                pointed().or(Some(self.game.hero().id))
            }
            Affects::Friends | Affects::Summons => pointed(),
            Affects::Corpses if self.is_aimed() => pointed(),
            Affects::Corpses => self.view.pick_any(self.held.pointer?, CORPSE_SLOP, is_for),
        }
    }

    /// What the left button does to a monster, or with none, towards the pointer: its skill while
    /// that can be used and would reach, and else the ordinary attack.
    pub(super) fn attack(&self, monster: Option<EntityId>, sights: Sights) -> Command {
        let cast = self.slot_on(Button::Left).and_then(|slot| {
            let view = self.game.skills().nth(slot)?;
            let reach = view.range.max(view.radius) + GroundPoint::PER_CELL;
            let is_far = |id| {
                let here = self.game.hero().position;
                (self.game.character(id)).is_some_and(|it| it.position.distance(here) > reach)
            };
            let walks_up = matches!(view.skill.shape, Shape::Strike | Shape::Arc { .. });
            let would_miss = view.skill.hurts() && !walks_up && monster.is_some_and(is_far);
            let cast = match monster.filter(|id| self.game.is_for(view.skill, *id)) {
                Some(id) => Command::Cast {
                    slot,
                    aim: Aim::Target(id),
                },
                None => self.cast(slot, sights),
            };
            (!would_miss && self.game.check(&cast).is_ok()).then_some(cast)
        });
        cast.unwrap_or_else(|| monster.map_or(Command::AttackAt(sights.ground), Command::Interact))
    }

    /// Whether a skill goes on from one press to the next, in place of while its key is down.
    pub(super) fn toggles(&self, slot: usize) -> bool {
        let is_kept_up = |it: SkillView| it.learned && it.skill.held.or(it.skill.charged).is_some();
        self.settings.toggles && self.game.skills().nth(slot).is_some_and(is_kept_up)
    }

    /// Whether what is held down sends its command again: a held or charged skill always, a toggle
    /// never, and all else once the press `is_long`.
    pub(super) fn repeats(&self, command: &Command, is_long: bool) -> bool {
        let Command::Cast { slot, .. } = command else {
            return is_long;
        };
        self.game.skills().nth(*slot).is_some_and(|view| {
            let skill = view.skill;
            skill.toggle.is_none() && (is_long || skill.held.or(skill.charged).is_some())
        })
    }
}

impl Controls {
    /// What a right click uses: the button's own skill, or else the last one used.
    pub fn right_skill(&self, game: &Game) -> usize {
        let last = || {
            game.skills()
                .position(|it| Some(it.skill.id) == self.last_skill)
        };
        let first = || Some(game.bar().first()?.1);
        (slot_on(game, Button::Right).or_else(last).or_else(first)).unwrap_or(0)
    }

    /// The place among the hero's skills of the one being dragged.
    pub fn dragged_skill(&self) -> Option<usize> {
        match self.hold {
            Some((_, Hold::Skill(slot, _))) => Some(slot),
            _ => None,
        }
    }

    fn remember(&mut self, slot: usize, game: &Game) {
        let learned = game.skills().nth(slot).filter(|it| it.learned);
        self.last_skill = learned.map(|it| it.skill.id).or(self.last_skill);
    }

    fn bind(&mut self, button: Button, slot: Option<usize>, game: &Game) {
        let skill = slot.and_then(|slot| Some(game.skills().nth(slot)?.skill.id));
        self.send(Command::Bind { button, skill });
    }

    pub(super) fn press_skill_key(&mut self, key: usize, now: Situation) {
        if let Some(Widget::Known(slot)) = now.widget() {
            self.bind(Button::Key(key), Some(slot), now.game);
        } else if self.held_key.is_some_and(|it| it.0 == key) {
            self.held_key = None;
        } else if let Some(slot) = now.slot_on(Button::Key(key)) {
            self.remember(slot, now.game);
            let sights = Sights::new(now.foe(), now);
            self.held_key = Some((key, sights));
            self.send(now.cast(slot, sights));
        }
    }

    pub(super) fn click_bar(
        &mut self,
        place: Button,
        button: input::Button,
        now: Situation,
    ) -> Option<Hold> {
        let (game, slot) = (now.game, now.slot_on(place));
        let is_book_open = self.open.page == Some(Page::Skills);
        let is_arranging = game.is_bar_free() && (is_book_open || !game.in_combat());
        match (button, slot) {
            (input::Button::Right, _) if is_book_open => self.bind(place, None, game),
            (input::Button::Left, Some(slot)) if is_arranging => {
                return Some(Hold::Skill(slot, Some(place)));
            }
            (input::Button::Left, None) => self.pick_for(place, now),
            (_, Some(slot)) => {
                self.remember(slot, game);
                if button == input::Button::Left && game.in_combat() {
                    self.cast_at_nearest(slot, now);
                }
            }
            (_, None) => {}
        }
        None
    }

    fn cast_at_nearest(&mut self, slot: usize, now: Situation) -> Option<()> {
        let (game, skill) = (now.game, now.game.skills().nth(slot)?.skill);
        let wanted = game.characters().filter(|it| match skill.affects {
            Affects::Enemies | Affects::All => now.is_foe(it.id) && it.fighting,
            _ => game.is_for(skill, it.id),
        });
        let id = wanted
            .min_by_key(|it| it.position.distance(game.hero().position))?
            .id;
        self.send(Command::Cast {
            slot,
            aim: Aim::Target(id),
        });
        Some(())
    }

    /// Opens the book to choose the skill for a place in the bar.
    fn pick_for(&mut self, place: Button, now: Situation) {
        if self.open.page != Some(Page::Skills) {
            self.toggle_page(Page::Skills, now);
            self.reading.is_one_pick = true;
        }
        self.reading.place = Some(place);
    }

    pub(super) fn click_known(
        &mut self,
        slot: usize,
        button: input::Button,
        now: Situation,
    ) -> Option<Hold> {
        if button == input::Button::Right {
            self.bind(Button::Right, Some(slot), now.game);
        }
        (button == input::Button::Left).then_some(Hold::Skill(slot, None))
    }

    pub(super) fn drop_skill(&mut self, slot: usize, from: Option<Button>, now: Situation) {
        match (now.widget(), from) {
            (Some(Widget::Bar(to)), _) if Some(to) == from => self.pick_for(to, now),
            (Some(Widget::Bar(to)), _) => self.bind(to, Some(slot), now.game),
            (Some(Widget::Known(under)), None) if under == slot => {
                if let Some(place) = self.reading.place.take() {
                    self.bind(place, Some(slot), now.game);
                    self.open.page.take_if(|_| self.reading.is_one_pick);
                }
            }
            (None | Some(Widget::Label(_)), Some(from)) => self.bind(from, None, now.game),
            _ => {}
        }
    }
}
