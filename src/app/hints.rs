//! Which hint a player needs now. Each is given once in a game, and its words are in the phrases.

use super::controls::is_engaged;
use super::keys::{Action, Page};
use crate::game::{Game, Side, SkillView, Slot};
use crate::space::GroundPoint;

type Need = fn(&Game) -> bool;

/// The most urgent come first.
const HINTS: [(&str, Need); 17] = [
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
        let near =
            (game.glimpses()).filter(|it| it.side != Side::Monster && is_near(game, it.position));
        near.filter_map(|it| game.character(it.id))
            .any(|it| it.has_news)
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
        let has_choice = game.is_bar_free() && game.skills().filter(|it| it.learned).count() > 1;
        !game.in_combat() && has_choice && game.hero().kills > 0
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
            && game.glimpses().any(|it| it.side == Side::Companion)
    }),
    ("map", |game| !game.in_combat() && game.hero().level > 1),
    ("labels", |game| {
        !game.in_combat()
            && game.record().items > 15
            && game.loot_where(|at| is_near(game, at)).count() > 2
    }),
];

/// What a game with an army says in place of those about moving and fighting.
const ARMY_HINTS: [(&str, Need); 7] = [
    ("army_select", |_| true),
    ("army_order", |game| !game.selection().is_empty()),
    ("army_look", |game| game.was_hinted("army_order")),
    ("army_line", |game| game.was_hinted("army_look")),
    ("army_pause", |game| game.was_hinted("army_line")),
    ("army_groups", |game| game.was_hinted("army_pause")),
    ("army_skills", |game| {
        game.in_combat() && game.skills().any(|skill| skill.learned)
    }),
];
const NOT_FOR_ARMIES: [&str; 8] = [
    "attack",
    "skills",
    "bar",
    "move",
    "talk",
    "loot",
    "companions",
    "map",
];

fn is_near(game: &Game, at: GroundPoint) -> bool {
    at.distance(game.hero().position) < 15 * GroundPoint::PER_CELL
}

/// The hints of a game about a hero, or of one with an army.
pub fn all(is_army: bool) -> impl Iterator<Item = (&'static str, Need)> {
    let usual = HINTS
        .into_iter()
        .filter(move |(name, _)| !is_army || !NOT_FOR_ARMIES.contains(name));
    usual.chain(ARMY_HINTS.into_iter().filter(move |_| is_army))
}

/// The name of a hint that is needed and has not been given.
pub fn due(game: &Game) -> Option<&'static str> {
    let mut hints = all(game.campaign().manifest.rules.army)
        .filter(|_| !is_engaged(game) && game.hero().health > 0);
    hints
        .find(|(name, is_needed)| !game.was_hinted(name) && is_needed(game))
        .map(|(name, _)| name)
}
