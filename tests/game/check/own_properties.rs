//! A map may use the name of one of the rules' properties for ends of its own.

use flagstone::game::{Campaign, Event};
use serde_json::json;

use crate::sketch::{Sketch, at};

#[test]
fn a_value_that_means_nothing_to_the_rules_is_left_alone() {
    let own = |mut object: serde_json::Value| {
        for name in [
            "closes", "casts", "faction", "returns", "by", "crafts", "closed", "action", "costs",
        ] {
            object[name] = "long shadows".into();
        }
        object
    };
    let sketch = Sketch::new("@.z.....m")
        .object('z', own(json!({ "class": "zone", "says": "Hello" })))
        .object('m', own(json!({ "class": "monster", "kind": "dummy" })));
    let said = Campaign::check(sketch.source()).to_string();
    assert!(
        !said.contains("property") && !said.contains("shadows"),
        "{said}"
    );
    let mut play = sketch.play();
    play.walk(at(2, 0));
    play.until(|play| play.saw(Event::Message("Hello".into())));
}

#[test]
fn a_value_that_is_nearly_an_id_is_a_fault() {
    for (name, value, meant) in [
        ("casts", "swep", "sweep"),
        ("faction", "Party", "party"),
        ("by", "monster", "monsters"),
        ("closes", "gaet", "gate"),
    ] {
        let sketch = Sketch::new("@.z.D")
            .object('z', json!({ "class": "zone", name: value }))
            .object('D', json!({ "class": "door", "name": "gate" }));
        let said = Campaign::load(sketch.source()).unwrap_err().to_string();
        assert!(
            said.contains(&format!("property {name}")) && said.contains(meant),
            "{said}"
        );
    }
}
