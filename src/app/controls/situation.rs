//! What the player sees and holds.

use crate::app::chart::Chart;
use crate::app::input::Held;
use crate::app::keys::Action;
use crate::app::settings::Settings;
use crate::app::widget::{Canvas, Widget};
use crate::app::world::WorldView;
use crate::game::{EntityId, Game, Side};
use crate::space::GroundPoint;

/// Whether a shop, the stash, crafting or the waypoints are open.
pub(super) fn is_trading(game: &Game) -> bool {
    game.shop().is_some() || game.offering().is_some()
}

/// Whether one of those is, or a conversation.
pub fn is_engaged(game: &Game) -> bool {
    game.talk().is_some() || is_trading(game)
}

/// What the player sees and holds, by which input is understood.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub game: &'a Game,
    pub view: &'a WorldView,
    pub canvas: &'a Canvas,
    pub held: &'a Held,
    pub settings: &'a Settings,
}

impl Situation<'_> {
    pub(super) fn is_army(&self) -> bool {
        self.game.campaign().manifest.rules.army
    }

    /// Whether the player has anyone but a lone hero to command.
    pub(super) fn has_units(&self) -> bool {
        self.is_army() || self.view.census.army > 0
    }

    pub(super) fn widget(&self) -> Option<Widget> {
        match self.canvas.widget_at(self.held.pointer?)?.1 {
            // A monster's status can be read, but must not take a click in the fight.
            Widget::Status(who, _) if self.is_foe(who) => None,
            widget => Some(widget),
        }
    }

    /// The map that the pointer is on.
    pub(super) fn chart(&self) -> Option<Chart> {
        let widget = self.canvas.widget_at(self.held.pointer?)?;
        Chart::of(widget, self.game, self.view, self.canvas.pixel())
    }

    pub(super) fn ground(&self) -> GroundPoint {
        match self.held.pointer {
            Some(at) => self.view.ground_at(at),
            None if self.is_aimed() => self.ground_ahead(),
            None => self.game.hero().position,
        }
    }

    /// The ground that the pointer is on, in the world or on a map.
    pub(super) fn goal(&self) -> GroundPoint {
        match self.chart().zip(self.held.pointer) {
            Some((chart, at)) => (self.view.frame).to_ground(chart.point(self.canvas.to_units(at))),
            None => self.ground(),
        }
    }

    pub(super) fn side_of(&self, id: EntityId) -> Option<Side> {
        self.game.glimpse(id).map(|it| it.side)
    }

    /// Whether it is an enemy who can be attacked.
    pub(super) fn is_foe(&self, id: EntityId) -> bool {
        (self.game.glimpse(id))
            .is_some_and(|it| it.side == Side::Monster && it.health > 0 && !it.hidden)
    }

    /// The actions whose keys are down.
    pub(super) fn actions(&self) -> impl Iterator<Item = Action> {
        self.held.actions.iter().copied()
    }

    /// All who take orders, in the order of their ids.
    pub(super) fn units(&self) -> Vec<EntityId> {
        let ours = self.game.glimpses().filter(|it| it.side.is_ours());
        let mut units: Vec<_> = ours.map(|it| it.id).collect();
        units.retain(|id| self.game.takes_orders(*id));
        units.sort_unstable();
        units
    }

    pub(super) fn companions(&self) -> Vec<EntityId> {
        let mut units = self.units();
        units.retain(|id| self.side_of(*id) == Some(Side::Companion));
        units
    }
}
