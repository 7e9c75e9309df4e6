//! What an effect is given to work with, whether it is built in or written in a game's own Rust.

use std::sync::Arc;

use serde::Serialize;

use crate::content::data::{Affects, Amount, Cells, Custom, DamageTypeId, Effect, ONE};
use crate::game::entity::EntityId;
use crate::game::event::Event;
use crate::game::rules::combat::damage;
use crate::game::sim::{Fan, Scope, Sim};
use crate::game::state::{Cause, ItemAt};
use crate::game::units::natural;
use crate::space::GroundPoint;

/// An effect written in Rust, as a campaign keeps it.
pub(in crate::game) type EffectHandler = Arc<dyn Fn(&Custom, &mut Context) + Send + Sync>;

/// An effect as it happens: who acts, on whom, where, and the game that it may change.
pub struct Context<'a> {
    pub(super) sim: &'a mut Sim,
    pub(super) cause: Cause,
    /// The item in question. What waits or flies has none, since items move.
    pub(super) item: Option<ItemAt>,
    /// How many more things the outermost list of effects may do.
    pub(super) steps: &'a mut u32,
}

impl Context<'_> {
    /// The situation, in which to work out formulas and conditions, with fresh rolls.
    pub fn scope(&mut self) -> Scope<'_> {
        let seed = self.sim.world.dice.seed();
        let mut scope = Scope::of(self.sim, &self.cause, seed);
        scope.item = self.item;
        scope
    }

    /// The value of a formula, in thousandths.
    pub fn value(&mut self, amount: &Amount) -> i64 {
        amount
            .constant()
            .unwrap_or_else(|| self.scope().value(amount))
    }

    /// The same as a whole number, if less than nothing means nothing.
    pub fn whole(&mut self, amount: &Amount) -> u32 {
        natural(self.value(amount))
    }

    /// Who acts. For the story and for traps, nobody does.
    pub fn source(&self) -> Option<EntityId> {
        self.cause.source
    }

    /// Those in sight within `radius` of a point whom the one who acts counts as `affects`.
    pub fn around(&self, at: GroundPoint, radius: Cells, affects: Affects) -> Vec<EntityId> {
        let fan = Fan::circle(self.sim.near_map(at), radius.steps());
        let caught = self.sim.caught_in(fan, &self.cause, affects);
        caught.into_iter().map(|who| self.sim[who].id).collect()
    }

    /// Whom it is for.
    pub fn target(&self) -> Option<EntityId> {
        self.cause.target
    }

    /// Where it happens.
    pub fn place(&self) -> GroundPoint {
        self.cause.at
    }

    /// Makes effects happen to another target or at another place, with an `amount` for their
    /// formulas to read.
    pub fn run_on(
        &mut self,
        target: Option<EntityId>,
        at: GroundPoint,
        amount: u32,
        effects: &[Effect],
    ) {
        let at = self.sim.near_map(at);
        let outer = self.cause;
        self.cause = Cause {
            target,
            at,
            amount,
            ..outer
        };
        self.run(effects);
        self.cause = outer;
    }

    /// Hurts the target, through its defences, and gives the damage dealt.
    pub fn damage(&mut self, amount: u32, kind: Option<DamageTypeId>) -> u32 {
        self.hurt(i64::from(amount) * ONE, kind)
    }

    pub(super) fn hurt(&mut self, raw: i64, kind: Option<DamageTypeId>) -> u32 {
        if let Some(who) = self.victim() {
            self.cause.amount = damage::hurt(self.sim, &self.cause, who, raw, kind);
        }
        self.cause.amount
    }

    /// Shows a message.
    pub fn say(&mut self, text: impl Into<String>) {
        self.sim.events.push(Event::Message(text.into()));
    }

    /// Keeps a value under a key, in saves and in the state's hash. [`Scope::state`] reads it. For
    /// replays to hold, it must serialise the same way each time: use `BTreeMap`, not `HashMap`.
    pub fn keep(&mut self, key: &str, state: &impl Serialize) -> serde_json::Result<()> {
        self.sim
            .world
            .custom
            .insert(key.to_owned(), serde_json::to_string(state)?);
        Ok(())
    }

    /// The target's place in the area.
    pub(super) fn victim(&self) -> Option<usize> {
        self.sim
            .find(self.cause.target?)
            .filter(|who| !self.sim[*who].is_gone)
    }
}
