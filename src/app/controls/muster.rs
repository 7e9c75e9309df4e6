//! The selection and the groups, summed up for the interface.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::app::keys::Action;
use crate::content::data::KindId;
use crate::game::{EntityId, Game, Order};
use crate::space::{CellFrame, WorldPoint};

/// No more routes than this are drawn. The largest parties come first.
const MOST_ROUTES: usize = 12;

/// All of one kind.
#[derive(Clone, Copy, Debug)]
pub struct Squad {
    pub kind: KindId,
    pub count: usize,
    pub health: u64,
    pub full_health: u64,
}

/// The way of all who have the same orders.
#[derive(Clone, Debug)]
pub struct Route {
    /// Their middle now.
    pub from: WorldPoint,
    /// Each order, and its patrol's point, or the middle of its line or of their places for it.
    pub legs: Vec<(Order, WorldPoint)>,
    pub count: usize,
}

#[derive(Debug, Default)]
pub struct Muster {
    pub squads: Vec<Squad>,
    pub routes: Vec<Route>,
    /// Each group that has anyone: its number, its size, its commonest kind, and whether it is selected.
    pub groups: Vec<(u8, usize, KindId, bool)>,
    /// How many were looked at.
    pub heads: usize,
}

impl Muster {
    pub fn of(selection: &[EntityId], game: &Game, frame: CellFrame) -> Self {
        let group = |number| {
            let mut units = game.group(number);
            units.sort_unstable();
            let largest = squads(&units, game).into_iter().max_by_key(|it| it.count)?;
            Some((number, units.len(), largest.kind, units == selection))
        };
        let groups: Vec<_> = (1..=Action::GROUPS).filter_map(group).collect();
        Self {
            squads: squads(selection, game),
            routes: routes(selection, game, frame),
            heads: selection.len() + groups.iter().map(|it| it.1).sum::<usize>(),
            groups,
        }
    }
}

fn squads(units: &[EntityId], game: &Game) -> Vec<Squad> {
    let mut squads = BTreeMap::new();
    for unit in units.iter().filter_map(|id| game.glimpse(*id)) {
        let squad = squads.entry(unit.kind).or_insert(Squad {
            kind: unit.kind,
            count: 0,
            health: 0,
            full_health: 0,
        });
        squad.count += 1;
        squad.health += u64::from(unit.health);
        squad.full_health += u64::from(unit.full_health);
    }
    squads.into_values().collect()
}

fn routes(units: &[EntityId], game: &Game, frame: CellFrame) -> Vec<Route> {
    let (mut routes, mut known) = (Vec::new(), FxHashMap::default());
    let mut orders = Vec::new();
    for unit in units.iter().filter_map(|id| game.glimpse(*id)) {
        orders.clear();
        orders.extend(game.orders_of(unit.id).map(|it| it.order));
        // Each is at its own stage of a patrol, so a round is known by its points in any order.
        orders.sort_by_key(|it| match it {
            Order::Patrol(at) => Some((at.x, at.y)),
            _ => None,
        });
        let index = known.get(&orders).copied().unwrap_or_else(|| {
            known.insert(orders.clone(), routes.len());
            routes.push(Route {
                from: WorldPoint::default(),
                legs: (game.orders_of(unit.id))
                    .map(|it| (it.order, WorldPoint::default()))
                    .collect(),
                count: 0,
            });
            routes.len() - 1
        });
        let route = &mut routes[index];
        route.count += 1;
        let share = 1.0 / route.count as f32;
        route.from = route.from.lerp(frame.to_world(unit.position), share);
        for ((order, middle), leg) in route.legs.iter_mut().zip(game.orders_of(unit.id)) {
            *middle = match *order {
                Order::Patrol(at) => frame.to_world(at),
                Order::Line { from, to, .. } => frame.to_world(from).lerp(frame.to_world(to), 0.5),
                _ => middle.lerp(frame.to_world(leg.place), share),
            };
        }
    }
    routes.retain(|it| !it.legs.is_empty());
    routes.sort_by_key(|it| std::cmp::Reverse(it.count));
    routes.truncate(MOST_ROUTES);
    routes
}
