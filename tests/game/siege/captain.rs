//! Plays the demo's siege as a sensible player might: at each warning, three lines across the gates.

use flagstone::game::{Campaign, Command, EntityId, Event, Game, Order, Setup, Side, Source};
use flagstone::space::{GroundPoint, TICKS_PER_SECOND};

const CELL: i32 = GroundPoint::PER_CELL;
const GATES: [&str; 3] = ["west", "south", "east"];
/// How the men are shared among the gates at each warning. The feint is believed.
const SHARES: [(&str, [usize; 3]); 7] = [
    ("wolves", [1, 6, 1]),
    ("swarm", [6, 1, 1]),
    ("bowmen", [1, 1, 6]),
    ("brutes", [1, 6, 1]),
    ("feint", [1, 1, 2]),
    ("flank", [6, 1, 1]),
    ("host", [1, 1, 1]),
];
/// The time that a player takes to read a warning and act on it.
const REACTION_TICKS: u64 = 6 * TICKS_PER_SECOND as u64;

/// A new game of the siege.
pub fn begin(source: Source, seed: u64) -> Game {
    let campaign = Campaign::load_with(source, Setup::default().with_scenario("siege"));
    Game::new(campaign.unwrap_or_else(|it| panic!("{it}")), seed, None).unwrap()
}

/// Where the object of a name is.
pub fn place(game: &Game, name: &str) -> GroundPoint {
    game.site().terrain.start(Some(name)).unwrap()
}

/// Gives no order but the lines, and leaves the hero standing.
#[derive(Default)]
pub struct Captain {
    plan: Option<(u64, [usize; 3])>,
}

impl Captain {
    /// Plays one tick.
    pub fn tick(&mut self, game: &mut Game) -> Vec<Event> {
        let due = self.plan.take_if(|(tick, _)| *tick == game.ticks());
        let events = game.tick(&due.map_or_else(Vec::new, |(_, shares)| deploy(game, shares)));
        for event in &events {
            if let Event::QuestBegun(id) = event {
                let (_, shares) = SHARES.iter().find(|(name, _)| *name == &**id).unwrap();
                self.plan = Some((game.ticks() + REACTION_TICKS, *shares));
            }
        }
        events
    }
}

/// Shares out each kind of soldier from west to east, so that few have far to go.
pub fn deploy(game: &Game, shares: [usize; 3]) -> Vec<Command> {
    let mut men: Vec<_> = (game.characters())
        .filter(|it| it.side == Side::Soldier && it.health > 0)
        .collect();
    men.sort_by_key(|it| (*it.kind_id, it.position.x));
    let mut companies: [Vec<EntityId>; 3] = Default::default();
    for kind in men.chunk_by(|a, b| a.kind_id == b.kind_id) {
        for (nth, man) in kind.iter().enumerate() {
            let share = nth * shares.iter().sum::<usize>() / kind.len();
            let gate =
                usize::from(share >= shares[0]) + usize::from(share >= shares[0] + shares[1]);
            companies[gate].push(man.id);
        }
    }
    let line = |(side, units): (&str, Vec<EntityId>)| {
        let [gate, beacon] = ["gate", "beacon"].map(|it| place(game, &format!("{side}_{it}")));
        let middle = gate + (beacon - gate).with_length(8 * CELL);
        let out = (gate - beacon).with_length(16 * CELL);
        let half = GroundPoint::new(-out.y, out.x);
        let (from, to, attack) = (middle - half, middle + half, false);
        let order = Order::Line { from, to, attack };
        Command::Order { units, order }
    };
    GATES.into_iter().zip(companies).map(line).collect()
}
