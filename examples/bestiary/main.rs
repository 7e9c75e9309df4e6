//! The whole demo, with a rule that data alone cannot write: the party learns each kind of monster
//! by killing it. `cargo run --example bestiary` plays it, and takes every command of `flagstone`.
//!
//! The data that uses the two new words is the mod beside this file.

use std::collections::BTreeMap;
use std::process::ExitCode;

use flagstone::content::data::{Amount, Effects, KindId};
use flagstone::game::{Context, Scope, Setup};
use schemars::JsonSchema;
use serde::Deserialize;

/// The saved state: how often each kind has been studied.
type Pages = BTreeMap<KindId, u32>;
const PAGES: &str = "bestiary";

/// Studies the target's kind.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Study {
    /// At which study of a kind `do` happens.
    mastery: Amount,
    /// What happens then.
    #[serde(rename = "do")]
    effects: Effects,
}

/// The target's kind has been studied.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Studied {
    /// At least this often.
    times: u32,
}

fn study(study: &Study, context: &mut Context) {
    let scope = context.scope();
    let Some(kind) = scope.target().and_then(|id| scope.kind(id)) else {
        return;
    };
    let name = scope.data().characters[&kind].name.clone();
    let mut pages: Pages = scope.state(PAGES);
    let times = *pages.entry(kind).and_modify(|it| *it += 1).or_insert(1);
    context.keep(PAGES, &pages).expect("ids are text");
    if times == context.whole(&study.mastery) {
        context.say(format!("{name}: you know where to strike."));
        context.run(&study.effects);
    }
}

fn is_studied(studied: &Studied, scope: &Scope) -> bool {
    let kind = scope.target().and_then(|id| scope.kind(id));
    let pages: Pages = scope.state(PAGES);
    kind.is_some_and(|kind| pages.get(&kind).is_some_and(|it| *it >= studied.times))
}

/// The two new words, and the data that uses them.
pub fn setup() -> Setup {
    Setup::default()
        .effect("study", study)
        .condition("studied", is_studied)
        .with_mod(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/examples/bestiary/lore"
        ))
}

fn main() -> ExitCode {
    flagstone::run(setup())
}
