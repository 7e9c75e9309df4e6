//! Effects and conditions of a game's own, written in Rust.

use std::sync::Arc;

use schemars::{JsonSchema, Schema};
use serde::de::DeserializeOwned;

use super::campaign::Setup;
use super::entity::EntityId;
use super::rules::effects::{Context, EffectHandler};
use super::sim::{Scope, TestHandler};
use crate::content::data::{Data, Facts, KindId, Manifest, Verb, Word, data_schema};

impl Setup {
    /// Adds an effect that data can write as `{"NAME": PARAMETERS}`, wherever it can write any other.
    /// The parameters are checked on loading, and may hold ids, amounts, conditions and effects.
    ///
    /// For saves and replays to hold, it must depend only on its parameters and its context.
    ///
    /// # Panics
    /// If a built-in effect has the name.
    #[must_use]
    pub fn effect<P>(
        mut self,
        name: &str,
        run: impl Fn(&P, &mut Context) + Send + Sync + 'static,
    ) -> Self
    where
        P: DeserializeOwned + JsonSchema + Send + Sync + 'static,
    {
        assert!(
            !Verb::words().contains(name),
            "\"{name}\" is a built-in effect"
        );
        let handler: EffectHandler = Arc::new(move |custom, context| {
            custom
                .parameters()
                .into_iter()
                .for_each(|parameters| run(parameters, context));
        });
        self.words
            .effects
            .insert(name.to_owned(), Word::taking::<P>(handler));
        self
    }

    /// Adds a test that data can write as a key of any condition: `{"NAME": PARAMETERS}`.
    ///
    /// # Panics
    /// If a built-in test has the name.
    #[must_use]
    pub fn condition<P>(
        mut self,
        name: &str,
        holds: impl Fn(&P, &Scope) -> bool + Send + Sync + 'static,
    ) -> Self
    where
        P: DeserializeOwned + JsonSchema + Send + Sync + 'static,
    {
        let built_in = &data_schema().to_value()["$defs"]["ConditionKeys"]["properties"];
        assert!(
            built_in.get(name).is_none(),
            "\"{name}\" is a built-in test"
        );
        let handler: TestHandler =
            Arc::new(move |custom, scope| custom.parameters().is_some_and(|it| holds(it, scope)));
        self.words
            .tests
            .insert(name.to_owned(), Word::taking::<P>(handler));
        self
    }

    /// The JSON Schema of `assets/game.json`, with the words that have been added.
    pub fn manifest_schema(&self) -> Schema {
        self.words.schema_of::<Manifest>()
    }

    /// The same for the files in `assets/data`.
    pub fn data_schema(&self) -> Schema {
        self.words.schema_of::<Data>()
    }
}

impl Scope<'_> {
    /// The game's data.
    pub fn data(&self) -> &Data {
        self.sim.data()
    }

    /// The kind of a character of this area.
    pub fn kind(&self, id: EntityId) -> Option<KindId> {
        Some(self.sim[self.sim.find(id)?].kind)
    }

    /// The health of a character of this area, and its health when whole.
    pub fn health(&self, id: EntityId) -> Option<(u32, u32)> {
        let actor = &self.sim[self.sim.find(id)?];
        Some((actor.health, actor.full_health))
    }

    /// A random number below `bound`, from the game's own seeded luck.
    pub fn random(&self, bound: u32) -> u32 {
        self.below(bound.max(1))
    }
}
