//! Effects and conditions of a game's own, written in Rust.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;

use super::campaign::Setup;
use super::rules::effects::{Context, EffectHandler};
use super::sim::{Scope, TestHandler};
use crate::content::data::{Verb, Word};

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
    #[must_use]
    pub fn condition<P>(
        mut self,
        name: &str,
        holds: impl Fn(&P, &Scope) -> bool + Send + Sync + 'static,
    ) -> Self
    where
        P: DeserializeOwned + JsonSchema + Send + Sync + 'static,
    {
        let handler: TestHandler =
            Arc::new(move |custom, scope| custom.parameters().is_some_and(|it| holds(it, scope)));
        self.words
            .tests
            .insert(name.to_owned(), Word::taking::<P>(handler));
        self
    }
}
