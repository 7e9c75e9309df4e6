//! Words that come and go: banners, the story's messages, gains, refusals and hints.

use std::collections::{BTreeSet, VecDeque};

use crate::app::keys::{Action, Keys};
use crate::content::Phrases;
use crate::content::data::{ResourceId, SkillId};
use crate::game::{Event, Game, Refusal};
use crate::space::{Colour, TICKS_PER_SECOND};

const FADE_TICKS: f32 = 24.0;
/// With this many waiting, news of quests goes to the feed, so that none is told long after.
const MOST_BANNERS: usize = 4;
const MOST_LINES: usize = 6;

/// Words, and the ticks for which they are still shown.
pub(super) struct Notice {
    pub heading: String,
    pub text: String,
    age: u32,
    life: u32,
    /// How often it came in a row.
    pub times: u32,
}

impl Notice {
    /// Stays for long enough to be read.
    fn new(heading: &str, text: &str) -> Self {
        let life = 2 * TICKS_PER_SECOND
            + 4 * (heading.chars().count() + text.chars().count()).min(300) as u32;
        Self {
            heading: heading.to_owned(),
            text: text.to_owned(),
            age: 0,
            life,
            times: 1,
        }
    }

    pub fn colour(&self, colour: Colour) -> Colour {
        colour.faded(((self.age + 6).min(self.life - self.age) as f32 / FADE_TICKS).min(1.0))
    }

    /// Ages it by a tick, and says if it lives on.
    fn tick(&mut self) -> bool {
        self.age += 1;
        self.age < self.life
    }
}

/// The notices that are showing or waiting.
#[derive(Default)]
pub struct Notices {
    /// Shown one at a time.
    pub(super) banners: VecDeque<Notice>,
    pub(super) messages: Vec<Notice>,
    pub(super) feed: Vec<Notice>,
    pub(super) refusal: Option<Notice>,
    pub(super) hint: Option<Notice>,
    /// The skills that are no news.
    known: BTreeSet<SkillId>,
}

impl Notices {
    /// What a page or the map has covered waits until it can be read.
    pub fn tick(&mut self, is_covered: bool) {
        self.feed.retain_mut(Notice::tick);
        self.refusal.take_if(|refusal| !refusal.tick());
        if !is_covered {
            self.banners.pop_front_if(|banner| !banner.tick());
            self.messages.retain_mut(Notice::tick);
            self.hint.take_if(|hint| !hint.tick());
        }
    }

    /// Leaves nothing over the field or half faded in, for a game that opens paused.
    pub fn settle(&mut self) {
        self.banners.clear();
        (0..FADE_TICKS as u32).for_each(|_| self.tick(false));
    }

    /// Names the place that the party has come to.
    pub fn arrive(&mut self, game: &Game, phrases: &Phrases) {
        self.banners
            .push_back(Notice::new("", &phrases.text(&game.site().title)));
        self.new_skills(game);
    }

    /// The names of the skills that the hero has for the first time.
    fn new_skills<'a>(&mut self, game: &'a Game) -> Vec<&'a str> {
        let new = (game.skills()).filter(|it| it.learned && self.known.insert(it.skill.id));
        new.map(|it| it.skill.name.as_str()).collect()
    }

    /// Tells of skills that have come from talents, gear or the story.
    pub fn watch_skills(&mut self, game: &Game, phrases: &Phrases) {
        for name in self.new_skills(game) {
            push(
                &mut self.feed,
                &phrases.fill("learned", &[("name", &phrases.text(name))]),
            );
        }
    }

    /// Notes an event, and says if it is a refusal that the player has not just seen.
    pub fn hear(&mut self, event: &Event, game: &Game, phrases: &Phrases) -> bool {
        let mut quest = |heading, id| {
            let (heading, name) = (
                phrases.get(heading),
                &phrases.text(&game.campaign().data.quests[id].name),
            );
            if self.banners.len() < MOST_BANNERS {
                self.banners.push_back(Notice::new(heading, name));
            } else {
                let line = phrases.fill("quest_news", &[("news", &heading), ("name", name)]);
                push(&mut self.feed, &line);
            }
        };
        match event {
            Event::QuestBegun(id) => quest("quest_begun", id),
            Event::QuestAdvanced(id) => quest("quest_advanced", id),
            Event::QuestDone(id) => quest("quest_done", id),
            Event::QuestFailed(id) => quest("quest_failed", id),
            Event::Noted => push(&mut self.feed, phrases.get("noted")),
            Event::Played(id) => {
                let name = game.character(*id).map(|it| it.name).unwrap_or_default();
                let name = phrases.text(&name);
                push(&mut self.feed, &phrases.fill("played", &[("name", &name)]));
                self.new_skills(game);
            }
            Event::Entered(_) => self.arrive(game, phrases),
            Event::Died(id) if *id == game.hero().id => self.hint = None,
            Event::Message(text) => push(&mut self.messages, &phrases.text(text)),
            Event::Gained { name, .. } => push(
                &mut self.feed,
                &phrases.fill("gained", &[("name", &phrases.text(name))]),
            ),
            Event::LevelUp(level) => {
                let learned = game.skills().find(|view| view.skill.level == *level);
                self.known
                    .extend(learned.as_ref().map(|view| view.skill.id));
                let learned = learned.map(|view| {
                    phrases.fill("learned", &[("name", &phrases.text(&view.skill.name))])
                });
                let text = phrases.fill("level_up", &[("level", level)]);
                // Of several levels at once, only the last and those that teach a skill are news.
                let last = phrases.fill("level_up", &[("level", &level.saturating_sub(1))]);
                (self.banners).retain(|it| it.text != last || !it.heading.is_empty());
                self.banners
                    .push_back(Notice::new(&learned.unwrap_or_default(), &text));
            }
            Event::Refused(why) => {
                let text = &refusal_text(*why, game, phrases);
                let is_news = !text.is_empty()
                    && self
                        .refusal
                        .as_ref()
                        .is_none_or(|shown| shown.text != *text);
                if is_news {
                    self.refusal = Some(Notice {
                        life: 100,
                        ..Notice::new("", text)
                    });
                }
                return is_news;
            }
            _ => {}
        }
        false
    }

    pub fn is_hinting(&self) -> bool {
        self.hint.is_some()
    }

    /// Shows a hint. Its words are found afresh for each frame, since the player may change hands.
    pub fn hint(&mut self, name: &str, phrases: &Phrases) {
        self.hint = Some(Notice {
            text: name.to_owned(),
            ..Notice::new("", phrases.of("hint", name))
        });
    }

    /// Tells of an attack out of view.
    pub fn alert(&mut self, phrases: &Phrases, keys: &Keys) {
        let key = keys.label(Action::LookAtAlert);
        push(&mut self.feed, &phrases.fill("alert", &[("key", &key)]));
    }
}

fn refusal_text(why: Refusal, game: &Game, phrases: &Phrases) -> String {
    let name = |id| {
        game.campaign()
            .data
            .resources
            .get(&id)
            .map_or("".into(), |it| phrases.text(&it.name))
    };
    match why {
        Refusal::NoResource(id) => phrases.fill("refusal_no_resource", &[("name", &name(id))]),
        Refusal::NoMana => phrases.fill("refusal_no_mana", &[("name", &name(ResourceId::Mana))]),
        _ => phrases.of("refusal", why).to_owned(),
    }
}

fn push(notices: &mut Vec<Notice>, text: &str) {
    let times = notices
        .pop_if(|last| last.text == text)
        .map_or(1, |last| last.times + 1);
    notices.push(Notice {
        times,
        ..Notice::new("", text)
    });
    notices.drain(..notices.len().saturating_sub(MOST_LINES));
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::app::workshop::workshop;

    #[test]
    fn of_many_levels_at_once_only_the_last_has_a_banner() {
        let (game, _folder) = workshop(|_| {});
        let (phrases, mut notices) = (
            Phrases::load(&game.campaign().files).unwrap(),
            Notices::default(),
        );
        for level in 41..=49 {
            notices.hear(&Event::LevelUp(level), &game, &phrases);
        }

        assert_eq!(
            Vec::from_iter(notices.banners.iter().map(|it| &*it.text)),
            ["Level 49"]
        );
    }

    #[test]
    fn a_flood_of_quests_does_not_hold_up_the_banners() {
        let (game, _folder) = workshop(|files| {
            let steps = json!([{ "text": "Go", "goal": { "talk": "dog" } }]);
            files["data"]["quests"] = json!({ "walk": { "name": "Walk", "steps": steps } });
        });
        let phrases = Phrases::load(&game.campaign().files).unwrap();
        let mut notices = Notices::default();
        for _ in 0..20 {
            notices.hear(&Event::QuestBegun("walk".into()), &game, &phrases);
        }

        assert_eq!(notices.banners.len(), MOST_BANNERS);
        assert_eq!(notices.feed[0].text, "New quest: Walk");
    }
}
