//! Small made-up games: maps drawn in ASCII, on the data of `base.json`.

use std::collections::BTreeMap;
use std::fs;
use std::sync::Arc;

use flagstone::game::{
    Campaign, CharacterView, Command, EntityId, Event, Game, Loaded, Refusal, Source,
};
use flagstone::space::{Cell, GroundPoint};
use serde_json::{Value, json};
use tempfile::TempDir;

pub const SECOND: u32 = 60;
/// A twin is saved and loaded once in this many ticks.
const TWIN_TICKS: u64 = 7;

/// The middle of a cell.
pub fn at(x: i32, y: i32) -> GroundPoint {
    Cell::new(x, y).centre()
}

/// A game being drawn. `#` is a wall and `@` the start; other letters are given a meaning.
pub struct Sketch {
    pub folder: TempDir,
    maps: BTreeMap<String, String>,
    legend: BTreeMap<char, Value>,
    manifest: Value,
    data: Value,
}

impl Sketch {
    pub fn new(picture: &str) -> Self {
        let sketch = Self {
            folder: TempDir::new().unwrap(),
            maps: BTreeMap::new(),
            legend: BTreeMap::new(),
            manifest: json!({
                "id": "sketch",
                "title": "Sketch",
                "hero": "hero",
                "start": { "map": "home.tmj" },
                "belt": ["potion", "scroll"],
                "rules": { "rest_percent": 0 },
            }),
            data: serde_json::from_str(include_str!("base.json")).unwrap(),
        };
        (sketch.map("home.tmj", picture))
            .object('@', json!({ "class": "start", "name": "start" }))
            .object('d', json!({ "class": "monster", "kind": "dummy" }))
            .object('r', json!({ "class": "monster", "kind": "rat" }))
            .object('q', json!({ "class": "npc", "kind": "squire" }))
            .object('s', json!({ "class": "npc", "kind": "sage" }))
            .object('p', json!({ "class": "npc", "kind": "pedlar" }))
            .object('>', json!({ "class": "exit", "map": "cave.tmj" }))
            .object('<', json!({ "class": "exit", "map": "home.tmj" }))
    }

    pub fn map(mut self, name: &str, picture: &str) -> Self {
        self.maps.insert(name.to_owned(), picture.to_owned());
        self
    }

    /// Says what a letter places: its `class`, its `name`, and its properties.
    pub fn object(mut self, letter: char, object: Value) -> Self {
        self.legend.insert(letter, object);
        self
    }

    /// Merges into the data. A null takes a key away.
    pub fn data(mut self, more: Value) -> Self {
        merge(&mut self.data, more);
        self
    }

    pub fn manifest(mut self, more: Value) -> Self {
        merge(&mut self.manifest, more);
        self
    }

    pub fn put(&self, path: &str, contents: impl AsRef<[u8]>) {
        let path = self.folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// Writes the game's files.
    pub fn source(&self) -> Source {
        self.put("assets/game.json", format!("{:#}", self.manifest));
        self.put("assets/data/all.json", format!("{:#}", self.data));
        for (name, picture) in &self.maps {
            self.put(
                &format!("maps/{name}"),
                format!("{:#}", self.tiled(picture)),
            );
        }
        Source::at(self.folder.path())
    }

    pub fn campaign(&self) -> Arc<Campaign> {
        Campaign::load(self.source()).unwrap_or_else(|faults| panic!("{faults}"))
    }

    pub fn play(&self) -> Play {
        Play::from(Game::new(self.campaign(), 1, None).unwrap())
    }

    /// An object's id comes from its letter, so it is the same in an edited picture.
    fn tiled(&self, picture: &str) -> Value {
        let rows: Vec<&str> = picture.split_whitespace().collect();
        let (mut walls, mut objects) = (Vec::new(), Vec::new());
        let mut seen = BTreeMap::new();
        for (y, row) in rows.iter().enumerate() {
            for (x, letter) in row.chars().enumerate().filter(|(_, letter)| *letter != '.') {
                let nth = seen.entry(letter).and_modify(|nth| *nth += 1).or_insert(0);
                let id = letter as u32 * 1000 + *nth;
                let mut object =
                    json!({ "id": id, "x": x * 32, "y": y * 16, "width": 32, "height": 16 });
                if letter == '#' {
                    walls.push(object);
                    continue;
                }
                let mut properties = self.legend[&letter].as_object().unwrap().clone();
                object["type"] = properties.remove("class").unwrap();
                object["name"] = properties.remove("name").unwrap_or("".into());
                let property = |(name, value)| json!({ "name": name, "value": value });
                object["properties"] = properties.into_iter().map(property).collect();
                objects.push(object);
            }
        }
        json!({
            "type": "map", "orientation": "orthogonal", "tilesets": [],
            "width": rows[0].len(), "height": rows.len(), "tilewidth": 32, "tileheight": 16,
            "layers": [
                { "type": "objectgroup", "name": "collision", "objects": walls },
                { "type": "objectgroup", "name": "things", "objects": objects },
            ],
        })
    }
}

fn merge(value: &mut Value, more: Value) {
    match (value, more) {
        (Value::Object(members), Value::Object(more)) => {
            for (key, more) in more {
                match more {
                    Value::Null => drop(members.remove(&key)),
                    more => merge(members.entry(key).or_insert(Value::Null), more),
                }
            }
        }
        (value, more) => *value = more,
    }
}

/// A game, and every event that it has given.
pub struct Play {
    pub game: Game,
    pub events: Vec<Event>,
    twin: Option<Game>,
}

impl From<Game> for Play {
    fn from(game: Game) -> Self {
        let (events, twin) = (Vec::new(), None);
        Self { game, events, twin }
    }
}

impl std::ops::Deref for Play {
    type Target = Game;
    fn deref(&self) -> &Game {
        &self.game
    }
}

fn saved_and_loaded(game: &Game) -> Game {
    let text = game.snapshot().to_text();
    let loaded = Loaded::from_bytes(game.campaign(), text.as_bytes()).unwrap();
    assert_eq!(loaded.notes, [""; 0]);
    loaded.game
}

impl Play {
    /// From now on a twin, which is saved and loaded every few ticks, must play just the same.
    pub fn with_twin(mut self) -> Self {
        self.twin = Some(saved_and_loaded(&self.game));
        self
    }

    fn step(&mut self, commands: &[Command]) -> Vec<Event> {
        let (events, tick) = (self.game.tick(commands), self.game.ticks());
        if let Some(twin) = &mut self.twin {
            twin.tick(commands);
            if tick.is_multiple_of(TWIN_TICKS) {
                *twin = saved_and_loaded(twin);
            }
            if twin.state_hash() != self.game.state_hash() {
                let [ours, its] = [&self.game, twin].map(|it| it.snapshot().to_text());
                panic!("the twin went its own way in tick {tick}:\n{ours}\n{its}");
            }
        }
        self.events.extend_from_slice(&events);
        events
    }

    /// Plays one tick with a command, and gives its refusal if there was one.
    pub fn send(&mut self, command: Command) -> Option<Refusal> {
        let events = self.step(&[command]);
        events.into_iter().find_map(|event| match event {
            Event::Refused(refusal) => Some(refusal),
            _ => None,
        })
    }

    pub fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.step(&[]);
        }
    }

    /// Waits for something that must come about within half a minute.
    #[track_caller]
    pub fn until(&mut self, is_so: impl Fn(&Self) -> bool) {
        for _ in 0..30 * SECOND {
            if is_so(self) {
                return;
            }
            self.wait(1);
        }
        panic!("it never came about; the events were {:?}", self.events);
    }

    #[track_caller]
    pub fn walk(&mut self, to: GroundPoint) {
        self.send(Command::Walk(to));
        self.until(|play| play.hero().position.cell() == to.cell());
    }

    /// Walks up to something and deals with it.
    #[track_caller]
    pub fn interact(&mut self, id: EntityId) {
        assert_eq!(self.check(&Command::Interact(id)), Ok(()));
        self.send(Command::Interact(id));
        self.until(|play| play.hero().target.is_none() && play.is_idle());
    }

    /// Whether the hero is in no action.
    pub fn is_idle(&self) -> bool {
        self.character(self.hero().id).unwrap().action.is_none()
    }

    /// Goes for the first thing on the ground.
    #[track_caller]
    pub fn pick_up(&mut self) {
        let first = self.loot().next().unwrap().id;
        self.interact(first);
    }

    /// The first character of a kind.
    #[track_caller]
    pub fn the(&self, kind: &str) -> CharacterView<'_> {
        self.characters().find(|it| **it.kind_id == *kind).unwrap()
    }

    /// Everyone of a kind.
    pub fn ids(&self, kind: &str) -> Vec<EntityId> {
        let of_kind = self.characters().filter(|it| **it.kind_id == *kind);
        of_kind.map(|it| it.id).collect()
    }

    pub fn count(&self, kind: &str) -> usize {
        let living = self.characters().filter(|it| it.dead_for.is_none());
        living.filter(|it| **it.kind_id == *kind).count()
    }

    /// The fixture placed by the first of a letter.
    pub fn fixture(&self, letter: char) -> EntityId {
        let mut fixtures = self.fixtures();
        fixtures
            .find(|it| it.object == letter as u32 * 1000)
            .unwrap()
            .id
    }

    /// The damage of each blow that a character has taken.
    pub fn hits_on(&self, id: EntityId) -> Vec<u32> {
        let amounts = self.events.iter().filter_map(|event| match event {
            Event::Hit { target, amount, .. } if *target == id => Some(*amount),
            _ => None,
        });
        amounts.collect()
    }

    pub fn saw(&self, event: Event) -> bool {
        self.events.contains(&event)
    }

    /// The tracker's lines.
    pub fn tasks(&self) -> Vec<&str> {
        let steps = self.quests().into_iter().filter_map(|quest| quest.step);
        steps.map(|step| step.text.as_str()).collect()
    }
}

/// Data with one quest, of a list of steps.
pub fn errand(steps: impl serde::Serialize) -> Value {
    json!({ "quests": { "errand": { "name": "Errand", "steps": steps } } })
}
