//! Rewrites the world of an earlier save format as today's.

use serde_json::{Value, json};

/// More steps than any quest has, which bounds what a forged save can ask for.
const MOST_STEPS: u64 = 100_000;

pub(super) fn from_version_1(mut world: Value) -> Value {
    let quests = world.pointer_mut("/story/quests");
    for progress in quests.and_then(Value::as_object_mut).into_iter().flatten() {
        list_steps(progress.1);
    }
    world
}

/// Only the step in hand was known by its goal. Those before it will be matched by position.
fn list_steps(progress: &mut Value) {
    let step = progress["step"].as_u64().unwrap_or(0).min(MOST_STEPS);
    let done = (0..step).map(|_| json!({ "goal": "", "text": 0, "before": 0, "done": true }));
    let in_hand = (progress["goal"].as_str()).map(
        |goal| json!({ "goal": goal, "text": 0, "before": progress["before"], "done": false }),
    );
    *progress = json!({ "step": step, "steps": done.chain(in_hand).collect::<Value>() });
}
