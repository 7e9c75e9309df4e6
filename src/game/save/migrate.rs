//! Rewrites the world of an earlier save format as today's.
//!
//! A save's checksum can be made to fit any text, so nothing here takes its shape for granted.
//! What is left malformed is refused when the result is read.

use serde_json::{Map, Value, json};

use crate::game::campaign::{MONSTERS, PARTY};

/// More steps than any quest has, which bounds what a forged save can ask for.
const MOST_STEPS: u64 = 100_000;

type Object = Map<String, Value>;

fn take(object: &mut Object, key: &str) -> Value {
    object.remove(key).unwrap_or_default()
}

/// The objects in a list or a table.
fn objects(value: Option<&mut Value>) -> Vec<&mut Object> {
    let values: Vec<_> = match value {
        Some(Value::Array(items)) => items.iter_mut().collect(),
        Some(Value::Object(members)) => members.values_mut().collect(),
        _ => Vec::new(),
    };
    values
        .into_iter()
        .filter_map(Value::as_object_mut)
        .collect()
}

pub(super) fn from_version_1(mut value: Value) -> Value {
    let Some(world) = value.as_object_mut() else {
        return value;
    };
    let mut party = take(world, "hero").as_object().cloned().unwrap_or_default();
    let [mana, worn, points, spent] =
        ["mana", "worn", "points", "spent"].map(|key| take(&mut party, key));
    world.insert("party".into(), party.into());
    let (now, mut last_id) = (
        world.get("tick").and_then(Value::as_u64),
        take(world, "last_id").as_u64().unwrap_or(0),
    );
    let mut new_id = || {
        last_id = last_id.saturating_add(1);
        last_id
    };
    if let Some(area) = world.get_mut("area").and_then(Value::as_object_mut) {
        convert_area(area, now.unwrap_or(0), &mut new_id);
        if let Some(hero) = objects(area.get_mut("actors")).first_mut() {
            hero.insert("pools".into(), json!({ "mana": mana }));
            hero.insert(
                "member".into(),
                json!({ "is_leader": true, "worn": worn, "points": points, "spent": spent }),
            );
        }
    }
    for area in objects(world.get_mut("elsewhere")) {
        convert_area(area, now.unwrap_or(0), &mut new_id);
    }
    world.insert("last_id".into(), last_id.into());
    objects(world.get_mut("story").and_then(|it| it.get_mut("quests")))
        .into_iter()
        .for_each(list_steps);
    value
}

fn convert_area(area: &mut Object, now: u64, new_id: &mut impl FnMut() -> u64) {
    let actors = objects(area.get_mut("actors"));
    let hero = actors
        .iter()
        .find(|it| it.get("side") == Some(&json!("hero")))
        .and_then(|it| it.get("id").cloned());
    actors
        .into_iter()
        .for_each(|actor| convert_actor(actor, now));
    let inside = take(area, "inside").as_array().cloned().unwrap_or_default();
    let inside = inside
        .into_iter()
        .filter_map(|object| Some(json!([object, hero.clone()?])));
    area.insert("inside".into(), inside.collect());
    for missile in objects(area.get_mut("missiles")) {
        let cause = cause(&take(missile, "blow"), missile.get("position"));
        missile.insert("cause".into(), cause);
    }
    let mut blasts = take(area, "blasts");
    let patches = objects(Some(&mut blasts)).into_iter().map(|blast| {
        let life = take(blast, "delay").as_u64().map(|delay| delay.saturating_add(1));
        let (cause, radius) = (cause(&take(blast, "blow"), blast.get("centre")), take(blast, "radius"));
        json!({ "id": new_id(), "cause": cause, "radius": radius, "age": take(blast, "elapsed"), "life": life })
    });
    area.insert("patches".into(), patches.collect());
}

/// Sides have become factions, and slowing and stunning have become statuses.
fn convert_actor(actor: &mut Object, now: u64) {
    let side = actor
        .get("side")
        .and_then(Value::as_str)
        .unwrap_or_default();
    let faction = match side {
        "monster" => "monsters",
        "villager" => "villagers",
        _ => "party",
    };
    if side == "companion" && actor.get("summoner").is_none_or(Value::is_null) {
        actor.insert("member".into(), json!({}));
    }
    let status = |id: &str, stacks: &Value, left: u64| {
        let left = left.max(1);
        json!({ "id": id, "stacks": stacks, "left": left, "total": left, "pulse": 0, "team": MONSTERS, "amount": 0 })
    };
    let (slow, mut statuses) = (take(actor, "slow"), Vec::new());
    statuses.extend(
        slow["until"]
            .as_u64()
            .map(|until| status("slow", &slow["percent"], until.saturating_sub(now))),
    );
    if actor.get("action").is_some_and(|it| it["doing"] == "stun") {
        let stun = take(actor, "action");
        let [total, elapsed] = ["total", "elapsed"].map(|key| stun[key].as_u64().unwrap_or(0));
        statuses.push(status("stun", &json!(1), total.saturating_sub(elapsed)));
    }
    actor.extend([
        ("faction".into(), faction.into()),
        ("statuses".into(), statuses.into()),
    ]);
}

fn cause(blow: &Value, at: Option<&Value>) -> Value {
    json!({
        "source": blow["by"], "team": if blow["hostile"] == true { MONSTERS } else { PARTY },
        "skill": [blow["skill"], blow["damage"]], "at": at, "from": at,
        "amount": 0, "stacks": 1, "rank": 1, "charge": 0, "blocked": 0, "depth": 0,
    })
}

/// Only the step in hand was known by its goal. Those before it will be matched by position.
fn list_steps(progress: &mut Object) {
    let step = take(progress, "step").as_u64().unwrap_or(0).min(MOST_STEPS);
    let record = |goal: &Value, before: &Value, way: Option<u32>| json!({ "goal": goal, "text": 0, "before": [before], "is_taken_up": true, "done": way.is_some(), "way": way });
    let (goal, before) = (take(progress, "goal"), take(progress, "before"));
    let done = (0..step).map(|_| record(&json!(""), &json!(0), Some(0)));
    let steps: Value = done
        .chain(goal.is_string().then(|| record(&goal, &before, None)))
        .collect();
    progress.extend([("step".into(), step.into()), ("steps".into(), steps)]);
}
