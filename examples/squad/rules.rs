//! The rules: each turn one archer moves or shoots, and then every skeleton closes in or strikes.

use flagstone::nav::{Body, Crowd, Order, Target, UnitId};
use flagstone::space::{Cell, Facing, GroundPoint};

pub const SQUAD: u8 = 0;
const FOES: u8 = 1;
const LONGEST_MOVE: usize = 8;
const FOE_MOVE: usize = 3;

pub struct Battle {
    pub crowd: Crowd,
    /// Everyone who was there at the start, and the blows that each can still take.
    pub fighters: Vec<(UnitId, u32)>,
    pub news: String,
    foes_are_next: bool,
}

impl Battle {
    pub fn new(mut crowd: Crowd, middle: Cell) -> Self {
        let places = [
            (SQUAD, 0, 0),
            (SQUAD, -3, 2),
            (SQUAD, -3, -2),
            (FOES, 11, 0),
            (FOES, 10, 7),
            (FOES, 4, 13),
        ];
        let enlist = |(team, x, y)| {
            Some((
                crowd.add(
                    Body {
                        team,
                        ..Body::default()
                    },
                    (middle + Cell::new(x, y)).centre(),
                )?,
                3,
            ))
        };
        let fighters = places.into_iter().filter_map(enlist).collect();
        Self {
            crowd,
            fighters,
            news: "Click an archer, then the ground or a skeleton".to_owned(),
            foes_are_next: false,
        }
    }

    pub fn team(&self, team: u8) -> Vec<UnitId> {
        let units = self.crowd.units().iter();
        units
            .filter(|unit| unit.body().team == team)
            .map(|unit| unit.id())
            .collect()
    }

    pub fn takes_orders(&self) -> bool {
        !self.foes_are_next && self.crowd.is_settled()
    }

    /// Walks as far along the way to `goal` as one turn allows.
    pub fn advance(&mut self, archer: UnitId, goal: Cell) {
        self.step_towards(archer, goal, LONGEST_MOVE);
        self.tell("The archer moves");
        self.foes_are_next = true;
    }

    pub fn shoot(&mut self, archer: UnitId, foe: UnitId) {
        if self
            .crowd
            .walls()
            .in_sight(self.place(archer), self.place(foe))
        {
            self.wound(archer, foe, "A skeleton");
            self.foes_are_next = true;
        } else {
            self.tell("Something is in the way");
        }
    }

    pub fn tick(&mut self) {
        self.crowd.tick();
        if self.crowd.is_settled() && std::mem::take(&mut self.foes_are_next) {
            self.team(FOES).into_iter().for_each(|foe| self.attack(foe));
            if self.team(FOES).is_empty() || self.team(SQUAD).is_empty() {
                self.tell("The battle is over");
            }
        }
    }

    fn attack(&mut self, foe: UnitId) {
        let nearest = self
            .team(SQUAD)
            .into_iter()
            .min_by_key(|archer| self.place(*archer).distance(self.place(foe)));
        match nearest {
            Some(archer) if self.crowd.in_reach(foe, Target::Unit(archer), 0) => {
                self.wound(foe, archer, "An archer")
            }
            Some(archer) => self.step_towards(foe, self.place(archer).cell(), FOE_MOVE),
            None => {}
        }
    }

    fn step_towards(&mut self, who: UnitId, goal: Cell, steps: usize) {
        let route = self.crowd.router().route(self.place(who).cell(), goal);
        if let Some(end) = route.cells().take(steps + 1).last() {
            self.crowd.order(who, Order::walk_to(end));
        }
    }

    fn wound(&mut self, attacker: UnitId, victim: UnitId, name: &str) {
        let push = self.place(victim) - self.place(attacker);
        self.crowd
            .face(attacker, Facing::along(push).unwrap_or_default());
        self.crowd
            .shove(victim, push.with_length(GroundPoint::PER_CELL), 8);
        if let Some((_, health)) = self.fighters.iter_mut().find(|(id, _)| *id == victim) {
            *health -= 1;
            let is_down = *health == 0;
            self.tell(&format!(
                "{name} {}",
                if is_down { "falls" } else { "is hit" }
            ));
            if is_down {
                self.crowd.remove(victim);
            }
        }
    }

    fn place(&self, who: UnitId) -> GroundPoint {
        self.crowd
            .unit(who)
            .map(|unit| unit.position())
            .unwrap_or_default()
    }

    fn tell(&mut self, news: &str) {
        println!("{news}");
        news.clone_into(&mut self.news);
    }
}
