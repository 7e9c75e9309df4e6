//! Routes whose searches take many ticks.

use flagstone::nav::{Body, Crowd, Manner, Occupancy, Order, Router, UnitId};
use flagstone::space::Cell;

use crate::dice::{CELL, Dice, cells};
use crate::rules;

/// Rocks on a fifth of the ground. It is too large for landmarks, so a search across it is long.
fn scree(dice: &mut Dice) -> Occupancy {
    let mut walls = Occupancy::new(4096, 257);
    (0..4096 * 257 / 5).for_each(|_| walls.add_wall(dice.cell(&walls)));
    walls
}

fn send(crowd: &mut Crowd, manner: Manner, start: Cell, goal: Cell) -> UnitId {
    let body = Body {
        manner,
        speed: Body::MAX_SPEED,
        ..Body::default()
    };
    let id = crowd.add(body, start.centre()).unwrap();
    crowd.order(id, Order::walk_to(goal));
    id
}

fn is_searching(crowd: &Crowd) -> bool {
    serde_json::to_string(crowd.state())
        .unwrap()
        .contains("is_outdated")
}

#[test]
fn all_set_off_at_once_and_walk_no_further_than_the_shortest_route() {
    let mut crowd = Crowd::new(scree(&mut Dice::new(1)));
    let hub = crowd.router().largest_area().unwrap();
    let on_the_way = |x, y| {
        crowd
            .router()
            .route(hub, Cell::new(x, y))
            .cells()
            .last()
            .unwrap()
    };
    let trips = [(Manner::Player, 20), (Manner::Yields, 230)]
        .map(|(manner, y)| (manner, on_the_way(5, y), on_the_way(2500, y)));
    let ids = trips.map(|(manner, start, goal)| send(&mut crowd, manner, start, goal));

    (0..3).for_each(|_| rules::tick(&mut crowd));
    assert!(is_searching(&crowd) && crowd.units().iter().all(|unit| unit.is_moving()));
    let mut walked = [0; 2];
    for _ in 0..12_000 {
        let before = ids.map(|id| crowd.unit(id).unwrap().position());
        rules::tick(&mut crowd);
        for (nth, unit) in crowd.units().iter().enumerate() {
            walked[nth] += unit.position().distance(before[nth]);
        }
    }
    for ((_, start, goal), (unit, walked)) in
        trips.into_iter().zip(crowd.units().iter().zip(walked))
    {
        let corners = crowd.router().route(start, goal).corners;
        let length = |pair: &[Cell]| pair[0].centre().distance(pair[1].centre());
        assert_eq!(unit.cell(), goal);
        assert!(walked <= corners.windows(2).map(length).sum::<i32>() + 16 * CELL);
    }
}

#[test]
fn a_long_search_holds_up_no_short_one_and_outlasts_a_door_that_never_rests() {
    let mut crowd = Crowd::new(scree(&mut Dice::new(2)));
    let hub = crowd.router().largest_area().unwrap();
    let near = crowd
        .router()
        .route(hub, hub + Cell::new(-12, 7))
        .cells()
        .last()
        .unwrap();
    let far = send(&mut crowd, Manner::Yields, near, hub + Cell::new(900, 0));
    let short = send(&mut crowd, Manner::Yields, hub, near);
    (0..5).for_each(|_| crowd.tick());
    assert!(is_searching(&crowd));
    assert_eq!(
        crowd.unit(short).unwrap().route().last(),
        Some(near.centre())
    );

    for _ in 0..300 {
        crowd.block([Cell::new(9, 9)]);
        crowd.tick();
        crowd.unblock([Cell::new(9, 9)]);
        crowd.tick();
    }
    assert!(crowd.unit(far).unwrap().cell().x > hub.x + 150);
}

#[test]
fn going_on_after_a_load_in_mid_search_equals_never_having_stopped() {
    let mut stops_in_mid_search = 0;
    for seed in 0..6 {
        let mut dice = Dice::new(seed);
        let mut walls = Occupancy::new(220, 160);
        (0..6000).for_each(|_| walls.add_wall(dice.cell(&walls)));
        if seed % 2 == 1 {
            dice.pave(&mut walls);
        }
        let mut crowd = Crowd::new(walls);
        // A fence of enemies, round which the way is long.
        for cell in cells(110..111, 8..160)
            .filter(|&it| !crowd.walls().is_solid(it))
            .collect::<Vec<_>>()
        {
            crowd.add(
                Body {
                    team: 1,
                    ..Body::default()
                },
                cell.centre(),
            );
        }
        let walkers = [
            Manner::Player,
            Manner::Firm,
            Manner::Yields,
            Manner::Yields,
            Manner::Yields,
        ]
        .map(|manner| {
            send(
                &mut crowd,
                manner,
                Cell::new(106, dice.roll(90..160)),
                Cell::new(200, 150),
            )
        });
        let mut crowds = [crowd.clone(), crowd];
        for tick in 0..240 {
            let (who, cell) = (dice.pick(&walkers), dice.cell(crowds[0].walls()));
            for crowd in &mut crowds {
                match tick % 16 {
                    0 if tick > 100 => crowd.order(who, Order::walk_to(cell)),
                    3 => crowd.block(cells(0..4, 0..3).map(|it| it + cell)),
                    11 => crowd.unblock(cells(0..220, cell.y..cell.y + 9)),
                    _ => {}
                }
                crowd.tick();
            }
            if tick % 7 == 0 {
                let text = serde_json::to_string(crowds[1].state()).unwrap();
                crowds[1] = Crowd::restore(
                    crowds[1].walls().clone(),
                    serde_json::from_str(&text).unwrap(),
                );
                stops_in_mid_search += u32::from(is_searching(&crowds[1]));
            }
            assert!(
                crowds[0].state() == crowds[1].state(),
                "seed {seed}, tick {tick}"
            );
        }
    }
    assert!(stops_in_mid_search > 30, "{stops_in_mid_search}");
}

#[test]
fn a_state_in_mid_search_opens_on_another_map() {
    let mut dice = Dice::new(3);
    let mut crowd = Crowd::new(scree(&mut dice));
    let hub = crowd.router().largest_area().unwrap();
    let id = send(&mut crowd, Manner::Yields, hub, hub + Cell::new(-900, 0));
    crowd.tick();
    assert!(is_searching(&crowd));
    for walls in [
        Occupancy::new(30, 30),
        Occupancy::new(4096, 257),
        scree(&mut dice),
    ] {
        let router = Router::new(walls.clone());
        let mut crowd = Crowd::restore(walls, crowd.state().clone());
        let end = router.route(crowd.unit(id).unwrap().cell(), hub + Cell::new(-900, 0));
        rules::settle(&mut crowd, 6000);
        assert_eq!(Some(crowd.unit(id).unwrap().cell()), end.cells().last());
    }
}
