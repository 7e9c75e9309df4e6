//! Who takes orders, who is selected, and what they have been told.

use crate::game::rules::party::{formation, orders};
use crate::game::{EntityId, Game, Order};
use crate::space::{Facing, GroundPoint};

/// One of a character's orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OrderView {
    /// The order as it was given, which is the same for all who got it.
    pub order: Order,
    /// Where it takes this character: its place in the formation, or its target's position.
    pub place: GroundPoint,
}

/// Where an order would send a group.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FormationView {
    /// Each character and its place.
    pub places: Vec<(EntityId, GroundPoint)>,
    /// The way that they would face there.
    pub facing: Option<Facing>,
}

impl Game {
    /// Whether a character of this area is a companion, a living soldier, or the hero of an army.
    pub fn takes_orders(&self, id: EntityId) -> bool {
        let sim = &self.sim;
        sim.find(id).is_some_and(|who| sim.takes_orders(&sim[who]))
    }

    /// Those who are selected, and still take orders.
    pub fn selection(&self) -> Vec<EntityId> {
        orders::roll_call(&self.sim, &self.sim.world.party.selection)
    }

    /// Those of a numbered group who are here, and still take orders.
    pub fn group(&self, number: u8) -> Vec<EntityId> {
        let units = self.sim.world.party.groups.get(&number);
        orders::roll_call(&self.sim, units.map_or(&[], Vec::as_slice))
    }

    /// A character's orders, from the one in hand. A patrol has one for each point of its round.
    pub fn orders_of(&self, id: EntityId) -> impl Iterator<Item = OrderView> {
        let sim = &self.sim;
        let duties = sim.find(id).into_iter().flat_map(|who| &sim[who].duties);
        duties.map(|duty| {
            let target = match duty.order {
                Order::Attack(id) | Order::Escort(id) => sim.find(id),
                _ => None,
            };
            OrderView {
                order: duty.order,
                place: target.map_or(duty.place, |it| sim[it].position),
            }
        })
    }

    /// Where an order would send some characters. It is empty for one that names no place.
    pub fn formation(&self, units: &[EntityId], order: Order) -> FormationView {
        let (sim, order) = (&self.sim, orders::near_map(&self.sim, order));
        let group = orders::recruits(sim, units, order, false);
        formation::form_up(sim, &group, order).map_or_else(FormationView::default, |it| {
            let ids = group.iter().map(|recruit| sim[recruit.who].id);
            FormationView {
                places: ids.zip(it.places).collect(),
                facing: it.facing,
            }
        })
    }
}
