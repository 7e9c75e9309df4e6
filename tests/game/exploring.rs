//! What the hero uncovers of a map.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use flagstone::game::LandmarkKind;
use flagstone::space::Cell;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use serde_json::json;

use crate::sketch::{Play, Sketch, at};

fn marks(play: &Play) -> Vec<LandmarkKind> {
    play.found_landmarks().map(|it| it.kind).collect()
}

#[test]
fn nothing_behind_a_wall_or_a_shut_door_is_found_until_that_opens() {
    let picture = "
        ....#.....#....
        @.k.D..w..#..>.
        ....#.....#....";
    let mut play = Sketch::new(picture)
        .map("cave.tmj", "@<")
        .object('D', json!({ "class": "door", "key": "key" }))
        .object('k', json!({ "class": "item", "kind": "key" }))
        .object('w', json!({ "class": "prop", "waypoint": true }))
        .play();
    assert!(play.is_explored(Cell::new(3, 2)) && !play.is_explored(Cell::new(5, 1)));
    assert_eq!(marks(&play), [LandmarkKind::LockedDoor]);

    play.pick_up();
    play.walk(at(3, 1));
    assert_eq!(marks(&play), [LandmarkKind::UnlockedDoor]);
    play.interact(play.fixture('D'));

    assert!(play.is_explored(Cell::new(9, 0)) && !play.is_explored(Cell::new(11, 0)));
    assert_eq!(marks(&play), [LandmarkKind::Waypoint]);
}

#[test]
fn a_shut_door_is_marked_unless_it_is_secret() {
    let play = Sketch::new("D.@.S")
        .object('D', json!({ "class": "door" }))
        .object('S', json!({ "class": "door", "secret": true }))
        .play();

    assert_eq!(marks(&play), [LandmarkKind::Door]);
}

#[test]
fn what_is_uncovered_is_what_a_plain_search_reaches() {
    const SIDE: i32 = 70;
    for seed in 0..6 {
        let mut dice = Pcg32::seed_from_u64(seed);
        let hero = Cell::new(5 + 6 * seed as i32, 34);
        let cells = (0..SIDE * SIDE).map(|it| Cell::new(it % SIDE, it / SIDE));
        let is_open = |it: &Cell| *it == hero || dice.next_u32() % 100 >= 5 + 3 * seed as u32;
        let open: BTreeSet<_> = cells.clone().filter(is_open).collect();
        let letter = |cell: Cell| {
            let letter = if cell == hero {
                '@'
            } else if open.contains(&cell) {
                '.'
            } else {
                '#'
            };
            format!("{}{letter}", if cell.x == 0 { "\n" } else { "" })
        };
        let play = Sketch::new(&cells.clone().map(letter).collect::<String>()).play();

        let (mut steps, mut queue) = (BTreeMap::from([(hero, 0)]), VecDeque::from([hero]));
        while let Some(cell) = queue.pop_front() {
            for next in [[1, 0], [0, 1], [-1, 0], [0, -1]].map(|it| cell + Cell::from(it)) {
                let Cell { x, y } = next - hero;
                let is_near = x * x + y * y <= 28 * 29 && steps[&cell] < 40;
                if is_near && open.contains(&next) && !steps.contains_key(&next) {
                    steps.insert(next, steps[&cell] + 1);
                    queue.push_back(next);
                }
            }
        }
        let patches: BTreeSet<_> = steps.keys().map(|it| (it.x / 2, it.y / 2)).collect();
        assert!(patches.len() > 200);
        for cell in cells {
            let expected = patches.contains(&(cell.x / 2, cell.y / 2));
            assert_eq!(play.is_explored(cell), expected, "{cell:?} of seed {seed}");
        }
    }
}
