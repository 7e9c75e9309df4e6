//! Setting a recipe up, and playing it by the ids that it uses.

use std::ops::{Deref, DerefMut};

use flagstone::game::{Aim, Command, EntityId, Event, Game, NewGame, Refusal, Slot};
use flagstone::space::GroundPoint;
use serde_json::{Value, json};

use super::{all_recipes, blocks, objects};
use crate::sketch::{Play, Sketch};

pub trait Rig: Sized {
    fn sketch(self) -> Sketch;

    #[track_caller]
    fn with_recipe(self, title: &str) -> Sketch {
        let found = all_recipes().into_iter().find(|(it, _)| it == title);
        let (_, text) = found.expect("the docs have no such recipe");
        let sketch = blocks(&text, "```json\n").fold(self.sketch(), Sketch::data);
        let manifests = blocks(&text, "```jsonc\n// assets/game.json\n");
        let sketch = manifests.fold(sketch, Sketch::manifest);
        (('1'..).zip(objects(&text))).fold(sketch, |all, (digit, it)| all.object(digit, it))
    }

    /// Changes keys of a character.
    fn character(self, kind: &str, keys: Value) -> Sketch {
        self.sketch().data(json!({ "characters": { kind: keys } }))
    }

    fn knowing(self, skills: &[&str]) -> Sketch {
        self.character("hero", json!({ "skills": skills }))
    }

    /// Places a kind of monster by a letter.
    fn monster(self, letter: char, kind: &str) -> Sketch {
        (self.sketch()).object(letter, json!({ "class": "monster", "kind": kind }))
    }

    /// The hero starts with these, and wears what fits.
    fn owning(self, items: Value) -> Sketch {
        self.sketch().manifest(json!({ "items": items }))
    }

    /// These effects happen as the game begins.
    fn opening(self, effects: Value) -> Sketch {
        let trigger = json!({ "on": { "enter": "home.tmj" }, "do": effects });
        (self.sketch()).data(json!({ "triggers": { "opening": trigger } }))
    }

    /// Fills the belt with items that each have a list of effects, and are never used up.
    fn belt(self, buttons: &[Value]) -> Sketch {
        let ids: Vec<_> = (0..buttons.len()).map(|it| format!("button{it}")).collect();
        let rules = json!({ "belt_cooldown": 0 });
        let sketch = (self.sketch()).manifest(json!({ "belt": ids, "rules": rules }));
        ids.iter().zip(buttons).fold(sketch, |sketch, (id, it)| {
            let item = json!({ "use": { "lasting": true, "do": it } });
            let sketch = sketch.data(json!({ "items": { id: item } }));
            sketch.owning(json!({ id: 1 }))
        })
    }

    fn trial(self) -> Trial {
        self.trial_as(NewGame::default())
    }

    fn trial_as(self, choices: NewGame) -> Trial {
        let game = Game::begin(self.sketch().campaign(), choices).unwrap();
        Trial(Play::from(game).with_twin())
    }
}

impl Rig for Sketch {
    fn sketch(self) -> Sketch {
        self
    }
}

pub struct Trial(Play);

impl Deref for Trial {
    type Target = Play;
    fn deref(&self) -> &Play {
        &self.0
    }
}

impl DerefMut for Trial {
    fn deref_mut(&mut self) -> &mut Play {
        &mut self.0
    }
}

impl Trial {
    #[track_caller]
    pub fn obey(&mut self, command: Command) {
        assert_eq!(self.send(command), None);
    }

    #[track_caller]
    pub fn key(&self, skill: &str, aim: Aim) -> Command {
        let slot = self.skills().position(|it| *it.skill.id == *skill).unwrap();
        Command::Cast { slot, aim }
    }

    /// Uses a skill, to the end of its recovery.
    #[track_caller]
    pub fn use_skill(&mut self, skill: &str, aim: Aim) {
        self.obey(self.key(skill, aim));
        self.until(|play| !play.is_idle());
        self.until(Play::is_idle);
    }

    #[track_caller]
    pub fn use_on(&mut self, skill: &str, target: EntityId) {
        self.use_skill(skill, Aim::Target(target));
    }

    #[track_caller]
    pub fn use_at(&mut self, skill: &str, point: GroundPoint) {
        self.use_skill(skill, Aim::Point(point));
    }

    /// Uses a skill where the hero stands.
    #[track_caller]
    pub fn use_here(&mut self, skill: &str) {
        self.use_at(skill, self.hero().position);
    }

    /// Why a skill cannot be used now.
    pub fn refusal_of(&self, skill: &str) -> Option<Refusal> {
        let aim = Aim::Point(self.hero().position);
        self.check(&self.key(skill, aim)).err()
    }

    /// One ordinary attack on someone in reach.
    #[track_caller]
    pub fn swing_at(&mut self, target: EntityId) {
        self.obey(Command::AttackAt(self.place_of(target)));
        self.until(Play::is_idle);
    }

    pub fn id(&self, kind: &str) -> EntityId {
        self.the(kind).id
    }

    pub fn place_of(&self, id: EntityId) -> GroundPoint {
        self.character(id).unwrap().position
    }

    /// The hits on each of a kind, in the order of the picture.
    pub fn hits_on_each(&self, kind: &str) -> Vec<Vec<u32>> {
        let ids = self.ids(kind).into_iter();
        ids.map(|id| self.hits_on(id)).collect()
    }

    /// Each status that someone is under, with its stacks.
    pub fn under(&self, id: EntityId) -> Vec<String> {
        let statuses = self.statuses(id);
        let texts = statuses.map(|it| format!("{} {}", it.id, it.stacks));
        texts.collect()
    }

    /// How often an event has come.
    pub fn times(&self, event: Event) -> usize {
        self.events.iter().filter(|it| **it == event).count()
    }

    /// The first place in the bag that holds a kind of item.
    #[track_caller]
    pub fn in_bag(&self, kind: &str) -> Slot {
        let holds = |slot: &Slot| self.item(*slot).is_some_and(|it| **it.id == *kind);
        (0..self.bag_slots()).map(Slot::Bag).find(holds).unwrap()
    }

    pub fn worn(&self, slot: &str) -> Option<&str> {
        self.item(Slot::Worn(slot.into())).map(|it| &**it.id)
    }

    /// Clicks the fixture that a letter placed.
    #[track_caller]
    pub fn work(&mut self, letter: char) {
        let id = self.fixture(letter);
        self.interact(id);
    }

    #[track_caller]
    pub fn talk_to(&mut self, kind: &str) {
        let id = self.id(kind);
        self.interact(id);
    }

    /// Fights someone to the death.
    #[track_caller]
    pub fn slay(&mut self, id: EntityId) {
        self.obey(Command::Interact(id));
        self.until(|play| play.saw(Event::Died(id)) && play.is_idle());
    }
}
