//! Quest markers. The search works back from a goal to something that the hero can do now: from
//! an item to the monster that drops it, and from a locked door on the way there to its key.

mod causes;
mod conditions;
mod deeds;
mod items;
mod paths;
mod speeches;
mod spots;
mod ways;

use std::collections::BTreeSet;

pub use spots::{Spot, SpotKind};

use crate::content::data::{Condition, Deed, MapId, Name, Step, Verb};
use crate::game::{Command, EntityId, Game};
use crate::nav::Crowd;
use crate::space::GroundPoint;

/// Something to seek a way to.
#[derive(Clone, Copy)]
pub enum Goal<'a> {
    /// A step's marker: what its `at` names while that is there, and otherwise any deed that
    /// finishes it.
    Step(&'a Step),
    /// Doing this once more.
    Deed(&'a Deed),
    /// Making this hold.
    Condition(&'a Condition),
    /// Any `win` action.
    Victory,
    /// The nearest spot that passes a test.
    Any(&'a dyn Fn(&Spot) -> bool),
}

/// The next thing to do for a goal, and the way to it.
#[derive(Clone, Debug)]
pub struct Waypoint<'a> {
    /// What to deal with.
    pub spot: Spot<'a>,
    /// Where to head in this map: the spot, or the exit or the portal towards it.
    pub next: Spot<'a>,
    /// The first shut door or whole barrel before that.
    pub barrier: Option<Spot<'a>>,
    /// How many exits and portals lie on the way.
    pub maps_away: usize,
    /// What to answer, buy, craft or travel to, if that can be done from where the hero stands.
    pub reply: Option<Command>,
}

/// Why nothing can be done for a goal now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Impasse {
    /// The cause, in words for the game's maker.
    pub cause: String,
    /// Where to head in this map to see it, if anywhere.
    pub position: Option<GroundPoint>,
}

/// The most flags, items and the like that one search follows back, and the most locks that it tries.
const MOST_LEADS: usize = 256;
const MOST_LOCKS: usize = 64;

type Way<'a> = Result<Waypoint<'a>, Impasse>;

impl Waypoint<'_> {
    /// Whether the place does not matter, because all that is left is to wait or to reply.
    pub fn is_anywhere(&self) -> bool {
        let spot = &self.spot;
        spot.kind == SpotKind::Vigil && spot.character.is_none() && spot.object.is_none()
    }
}

impl Impasse {
    fn new(cause: String) -> Self {
        let position = None;
        Self { cause, position }
    }

    /// Says what it stands in the way of.
    fn after(self, need: impl std::fmt::Display) -> Self {
        let cause = format!("{need}; {}", self.cause);
        Self { cause, ..self }
    }
}

/// One search. It follows each lead and tries each lock once, so its work is bounded.
struct Search<'a, 'b> {
    game: &'a Game,
    allows: &'b dyn Fn(&Spot) -> bool,
    followed: BTreeSet<String>,
    /// The leads that searches for earlier goals have followed to their ends.
    spent: &'b BTreeSet<String>,
    barred: BTreeSet<(&'a MapId, EntityId)>,
}

impl Game {
    /// Where a step's marker is in this area: at the nearest thing that helps with it, or else at
    /// the exit or the portal towards one.
    pub fn goal_of(&self, step: &Step) -> Option<GroundPoint> {
        match self.way_to(Goal::Step(step), &|_| true) {
            Ok(waypoint) => (!waypoint.is_anywhere()).then_some(waypoint.next.position),
            Err(impasse) => impasse.position,
        }
    }

    /// The walls and bodies that the hero moves among, which leave out water if the hero flies.
    pub fn hero_crowd(&self) -> &Crowd {
        self.sim.bodies.of(self.sim.hero())
    }

    /// The next thing to do for a goal, among the spots that `allows` passes.
    pub fn way_to(
        &self,
        goal: Goal,
        allows: &dyn Fn(&Spot) -> bool,
    ) -> Result<Waypoint<'_>, Impasse> {
        Search::new(self, allows, &BTreeSet::new()).goal(goal)
    }

    /// The way to the nearest spot of this map that passes a test, with no look at those of the others.
    pub(crate) fn way_in_map(&self, test: impl Fn(&Spot) -> bool) -> Option<Waypoint<'_>> {
        let spots = self.spots_in(self.map()).filter(test).collect();
        Search::new(self, &|_| true, &BTreeSet::new())
            .reach(spots)?
            .ok()
    }

    /// The ways to those of some goals that have one. A way that only leads back to what an earlier
    /// goal waits for may be left out, so that a long chain of quests is followed only once.
    pub fn ways_to<'g>(
        &self,
        goals: impl Iterator<Item = Goal<'g>>,
        allows: &dyn Fn(&Spot) -> bool,
    ) -> impl Iterator<Item = Waypoint<'_>> {
        let mut spent = BTreeSet::new();
        goals.filter_map(move |goal| {
            let mut search = Search::new(self, allows, &spent);
            let way = search.goal(goal).ok();
            if search.followed.len() < MOST_LEADS && search.barred.len() < MOST_LOCKS {
                let followed = search.followed;
                spent.extend(followed);
            }
            way
        })
    }
}

impl<'a, 'b> Search<'a, 'b> {
    fn new(game: &'a Game, allows: &'b dyn Fn(&Spot) -> bool, spent: &'b BTreeSet<String>) -> Self {
        Self {
            game,
            allows,
            followed: BTreeSet::new(),
            spent,
            barred: BTreeSet::new(),
        }
    }

    /// Takes up a lead, and says whether it is new.
    fn follow(&mut self, lead: String) -> bool {
        !self.spent.contains(&lead) && self.followed.insert(lead)
    }

    fn goal(&mut self, goal: Goal) -> Way<'a> {
        match goal {
            Goal::Step(step) => {
                let search = || Self::new(self.game, self.allows, self.spent);
                let marked = step
                    .at
                    .as_ref()
                    .map(|name| search().named(name, &step.goal));
                let position = match marked {
                    Some(Ok(way)) => return Ok(way),
                    marked => marked.and_then(|it| it.err()?.position),
                };
                // The step's own goal comes first, unless that is only to wait.
                let ways = step.ways().map(|(goal, ..)| search().deed(goal));
                let way = ways.min_by_key(|way| {
                    way.as_ref()
                        .map_or(2, |it| u8::from(it.is_anywhere() && it.reply.is_none()))
                });
                way.expect("a step has its own goal")
                    .map_err(|own| Impasse {
                        position: position.or(own.position),
                        ..own
                    })
            }
            Goal::Deed(deed) => self.deed(deed),
            Goal::Condition(condition) => (self.meet(condition))
                .unwrap_or_else(|| Err(Impasse::new("it holds already".to_owned()))),
            Goal::Victory => self.cause("wins the game", &|it| matches!(it, Verb::Win(_))),
            Goal::Any(test) => {
                let nothing = || Err(Impasse::new("nothing is left".to_owned()));
                self.any(test).unwrap_or_else(nothing)
            }
        }
    }

    /// The way to what a step's `at` names. An item that has fallen comes before what dropped it.
    fn named(&mut self, name: &Name, goal: &Deed) -> Way<'a> {
        if let Deed::PickUp(item) = goal
            && let Some(Ok(way)) = self.any(&|it| it.item == Some(item) && it.counts && it.is_out)
        {
            return Ok(way);
        }
        // The place that an escort is bound for is of no use until it has set out.
        if let Deed::Arrive(_) | Deed::Timer(_) | Deed::Craft(_) = goal
            && let Ok(way) = self.deed(goal)
            && (!way.is_anywhere() || way.reply.is_some())
        {
            return Ok(way);
        }
        (self.any(&|it| it.is_called(name)))
            .or_else(|| self.reach(self.game.left_behind(name)))
            .or_else(|| self.reach(self.game.landmarks(name)))
            .unwrap_or_else(|| Err(Impasse::new(format!("nothing is called \"{name}\""))))
    }

    /// The way to the nearest spot that passes a test, if there is such a spot.
    fn any(&mut self, test: &dyn Fn(&Spot) -> bool) -> Option<Way<'a>> {
        self.reach(self.game.spots().filter(test).collect())
    }

    /// The first way if it leads anywhere, or else the better of the two.
    fn or(
        &mut self,
        first: Option<Way<'a>>,
        second: impl FnOnce(&mut Self) -> Option<Way<'a>>,
    ) -> Option<Way<'a>> {
        if let Some(Ok(_)) = first {
            return first;
        }
        let second = second(self);
        self.best(first.into_iter().chain(second))
    }

    /// What needs no walk: a command, or with none, only time.
    fn here(&self, reply: Option<Command>) -> Waypoint<'a> {
        let hero = self.game.sim.hero();
        let spot = Spot::new(self.game.map(), hero.id, SpotKind::Vigil, hero.position);
        Waypoint {
            spot,
            next: spot,
            barrier: None,
            maps_away: 0,
            reply,
        }
    }

    /// The shortest of some ways, or else the most telling of their impasses.
    fn best(&self, ways: impl IntoIterator<Item = Way<'a>>) -> Option<Way<'a>> {
        let hero = self.game.hero().position;
        ways.into_iter().min_by_key(|way| match way {
            Ok(way) => {
                let distance = way.next.position.distance(hero);
                (
                    false,
                    way.reply.is_none(),
                    way.is_anywhere(),
                    way.maps_away,
                    distance,
                )
            }
            Err(impasse) => (true, impasse.position.is_none(), false, 0, 0),
        })
    }
}
