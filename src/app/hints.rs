//! Which hint a player needs now. Each is given once in a game, and its words are in the phrases.

use super::keys::{Action, Page};
use crate::game::{Game, Side, SkillView, Slot};
use crate::space::GroundPoint;

type Need = fn(&Game) -> bool;

/// The most urgent come first.
const HINTS: [(&str, Need); 16] = [
    ("potion", |game| {
        game.hero().health < game.hero().full_health / 2 && game.belt().any(|slot| slot.count > 0)
    }),
    ("attack", Game::in_combat),
    ("skills", |game| {
        game.in_combat() && !game.is_bar_free() && game.skills().any(|skill| skill.learned)
    }),
    ("bar", |game| {
        game.in_combat() && game.is_bar_free() && game.skills().any(|skill| skill.learned)
    }),
    ("held", |game| {
        let is_held = |it: SkillView| it.learned && it.skill.held.or(it.skill.charged).is_some();
        game.in_combat() && game.skills().any(is_held)
    }),
    ("move", |_| true),
    ("talk", |game| {
        game.characters()
            .any(|it| it.has_news && is_near(game, it.position))
    }),
    ("loot", |game| {
        !game.in_combat()
            && game
                .loot()
                .any(|it| it.item.is_some() && is_near(game, it.position))
    }),
    ("bag", |game| {
        !game.in_combat()
            && (0..game.bag_slots()).any(|slot| {
                game.item(Slot::Bag(slot))
                    .is_some_and(|it| it.item.worn.is_some())
            })
    }),
    ("points", |game| {
        !game.in_combat() && game.hero().points > 0 && game.attributes().next().is_some()
    }),
    ("talents", |game| {
        !game.in_combat() && game.talents(game.hero().id).any(|it| it.next.is_ok())
    }),
    ("skill_book", |game| {
        !game.in_combat() && game.is_bar_free() && game.skills().filter(|it| it.learned).count() > 1
    }),
    ("journal", |game| {
        !game.in_combat()
            && Action::Page(Page::Journal).is_offered(game)
            && (!game.notes().is_empty() || game.quests().iter().any(|it| it.done > 0 || it.failed))
    }),
    ("take_control", |game| {
        !game.in_combat() && Action::TakeControl.is_offered(game)
    }),
    ("companions", |game| {
        !game.in_combat()
            && game.hero().kills > 0
            && game.characters().any(|it| it.side == Side::Companion)
    }),
    ("map", |game| !game.in_combat() && game.hero().level > 1),
];

fn is_near(game: &Game, at: GroundPoint) -> bool {
    at.distance(game.hero().position) < 15 * GroundPoint::PER_CELL
}

/// The name of a hint that is needed and has not been given.
pub fn due(game: &Game) -> Option<&'static str> {
    let mut hints = HINTS
        .into_iter()
        .filter(|_| game.talk().is_none() && game.shop().is_none())
        .filter(|_| game.offering().is_none() && game.hero().health > 0);
    hints
        .find(|(name, is_needed)| !game.was_hinted(name) && is_needed(game))
        .map(|(name, _)| name)
}
