//! What clicks and drags do in the inventory, the sheets, the shop, the stash and crafting.

use super::{Controls, Hold, Situation};
use crate::app::input::Button;
use crate::app::widget::{ItemWidget, List, Widget};
use crate::game::{Command, EntityId, Game, ItemView, Offering, Refusal, Slot};

/// The panel on the left, beside the inventory.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beside {
    Shop,
    Stash,
    Crafting,
    Sheet(EntityId),
}

/// Those who have a sheet: the hero, and each companion with slots or talents, or who can be played.
pub fn sheets(game: &Game) -> Vec<EntityId> {
    let has_sheet = |id: &EntityId| {
        *id == game.hero().id
            || !game.slots(*id).is_empty()
            || game
                .character(*id)
                .is_some_and(|it| it.kind.playable || !it.kind.talents.is_empty())
    };
    game.members().filter(has_sheet).collect()
}

/// The moves that take an item from the bag to the stash, or back: onto like stacks, and then into
/// an empty place.
pub fn moves_across(game: &Game, from: Slot) -> Vec<Command> {
    let shelf: Vec<_> = match from {
        Slot::Stash(_) => (0..game.bag_slots()).map(Slot::Bag).collect(),
        _ => (0..game.stash_slots()).map(Slot::Stash).collect(),
    };
    let (mut left, mut moves) = (game.item(from).map_or(0, |it| it.count), Vec::new());
    let stacks = shelf.iter().map(|to| (*to, game.room_on(*to, from)));
    let empty = shelf
        .iter()
        .filter(|to| game.item(**to).is_none())
        .map(|to| (*to, u32::MAX));
    for (to, room) in stacks.chain(empty) {
        let command = Command::MoveItem { from, to };
        if left.min(room) > 0 && game.check(&command).is_ok() {
            left = left.saturating_sub(room);
            moves.push(command);
        }
    }
    moves
}

/// What a right click on an item does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortcut {
    Sell,
    MoveAcross,
    WorkOn,
    Pick,
    Give(EntityId),
    Use,
}

impl Controls {
    pub fn beside(&self, game: &Game) -> Option<Beside> {
        let member = self.handling.member.filter(|id| sheets(game).contains(id));
        match game.offering() {
            Some(Offering::Stash) => Some(Beside::Stash),
            Some(Offering::Crafting) => Some(Beside::Crafting),
            _ if game.shop().is_some() => Some(Beside::Shop),
            _ if self.open.character => Some(Beside::Sheet(member.unwrap_or(game.hero().id))),
            _ => (self.open.bag && self.handling.is_crafting).then_some(Beside::Crafting),
        }
    }

    /// The one for whom an item is judged: whoever's sheet is open, or else the hero, unless only a
    /// companion can wear it.
    pub fn wearer(&self, game: &Game, item: &ItemView) -> EntityId {
        let hero = game.hero().id;
        let suits =
            |id: &EntityId| game.may_use(*id, item) && game.worn_instead(*id, item.item).is_some();
        match self.beside(game) {
            Some(Beside::Sheet(id)) if id != hero => id,
            _ if item.item.worn.is_none() || suits(&hero) => hero,
            _ => game.members().find(suits).unwrap_or(hero),
        }
    }

    pub fn shortcut(&self, game: &Game, slot: Slot, item: &ItemView) -> Shortcut {
        let (is_gear, wearer) = (item.item.worn.is_some(), self.wearer(game, item));
        let alters = || (self.handling.recipe(game)).is_some_and(|it| it.recipe.alters.is_some());
        match (self.beside(game), slot) {
            (Some(Beside::Shop), Slot::Bag(_)) => Shortcut::Sell,
            (Some(Beside::Stash), Slot::Bag(_) | Slot::Stash(_)) => Shortcut::MoveAcross,
            (Some(Beside::Crafting), _)
                if self.handling.can_pick(game, slot)
                    && (!is_gear || !alters() || self.handling.subject.is_some()) =>
            {
                Shortcut::Pick
            }
            (Some(Beside::Crafting), _) if (is_gear || item.item.carried) && alters() => {
                Shortcut::WorkOn
            }
            (_, Slot::Bag(_)) if is_gear && wearer != game.hero().id => Shortcut::Give(wearer),
            _ => Shortcut::Use,
        }
    }

    /// Forgets what was chosen in a panel that has been shut.
    pub(super) fn tidy_panels(&mut self, game: &Game) {
        let is_crafting = self.beside(game) == Some(Beside::Crafting);
        let handling = &mut self.handling;
        handling.is_crafting &= is_crafting && game.offering().is_none();
        handling
            .subject
            .take_if(|slot| !is_crafting || game.item(*slot).is_none());
        let mut picks = std::mem::take(&mut handling.picks);
        picks.retain(|slot| is_crafting && handling.can_pick(game, *slot));
        handling.picks = picks;
        handling.member.take_if(|_| !self.open.character);
    }

    pub(super) fn click_slot(
        &mut self,
        slot: Slot,
        button: Button,
        now: Situation,
    ) -> Option<Hold> {
        let item = now.game.item(slot)?;
        match self.shortcut(now.game, slot, &item) {
            _ if button == Button::Left => return Some(Hold::Item(slot)),
            Shortcut::Sell => self.send(Command::Sell(slot)),
            Shortcut::MoveAcross => self.move_across(slot, now.game),
            Shortcut::WorkOn => self.handling.subject = Some(slot),
            Shortcut::Pick => self.handling.pick(now.game, slot),
            Shortcut::Give(member) => self.send(Command::Equip { item: slot, member }),
            Shortcut::Use => self.send(Command::UseItem(slot)),
        }
        None
    }

    fn move_across(&mut self, from: Slot, game: &Game) {
        match moves_across(game, from) {
            // The game says why: the bag is full.
            none if none.is_empty() && matches!(from, Slot::Stash(_)) => {
                self.send(Command::UseItem(from))
            }
            moves => self.commands.extend(moves),
        }
    }

    pub(super) fn click_item_widget(&mut self, widget: ItemWidget, now: Situation) {
        let handling = &mut self.handling;
        match widget {
            ItemWidget::Tab(id) => {
                (handling.member, handling.pages[List::Stats as usize]) = (Some(id), 0)
            }
            ItemWidget::Turn { list, to, .. } => handling.pages[list as usize] = to,
            ItemWidget::Crafting => {
                handling.is_crafting ^= true;
                self.open.character = false;
            }
            ItemWidget::Recipe(id) => handling.recipe = Some(id),
            ItemWidget::Subject => handling.subject = None,
            ItemWidget::Picked(nth) if nth < handling.picks.len() => _ = handling.picks.remove(nth),
            ItemWidget::Sort => {
                // What is on the bench is known by its place, which changes.
                (handling.subject, handling.picks) = (None, Vec::new());
                self.send(Command::SortBag);
            }
            ItemWidget::SellJunk => {
                let sales: Vec<_> = now.game.junk().into_iter().map(Command::Sell).collect();
                // A second click before the next tick must not sell them again.
                self.commands.retain(|it| !sales.contains(it));
                self.commands.extend(sales);
            }
            ItemWidget::Make => {
                let Some(view) = handling.recipe(now.game) else {
                    return;
                };
                let craft = handling.craft(&view);
                // Whatever takes the place of what is used up must not be next.
                if now.game.check(&craft).is_ok() {
                    let destroys = view.recipe.alters.as_ref().is_some_and(|it| it.destroy);
                    handling.subject.take_if(|_| destroys);
                    handling.picks.clear();
                }
                // The panel itself says what gear is wanted.
                if now.game.check(&craft) != Err(Refusal::DoesNotFit) {
                    self.send(craft);
                }
            }
            _ => {}
        }
    }

    /// Drops on the ground the item that is carried, or else the one that has the focus.
    pub(super) fn discard(&mut self, now: Situation) {
        let slot = match (self.dragged(), now.widget()) {
            (Some(slot), _) | (_, Some(Widget::Slot(slot))) => slot,
            _ => return,
        };
        if now.game.item(slot).is_some() {
            self.hold = None;
            self.send(Command::DropItem(slot));
        }
    }

    pub(super) fn drop_item(&mut self, from: Slot, now: Situation) {
        let (game, is_gear) = (now.game, |slot| {
            now.game.item(slot).is_some_and(|it| it.item.worn.is_some())
        });
        match now.widget() {
            Some(Widget::Slot(to)) if to != from => {
                let (socket, shift) = (
                    Command::Socket {
                        gem: from,
                        into: to,
                    },
                    Command::MoveItem { from, to },
                );
                let is_gem =
                    game.item(from).is_some_and(|it| !it.item.gem.is_empty()) && is_gear(to);
                let is_set = is_gem && (game.check(&socket).is_ok() || game.check(&shift).is_err());
                self.handling
                    .subject
                    .take_if(|it| !is_set && [from, to].contains(it));
                self.handling.picks.retain(|it| ![from, to].contains(it));
                self.send(if is_set { socket } else { shift });
            }
            Some(Widget::Shop | Widget::Ware(_)) => self.send(Command::Sell(from)),
            Some(
                Widget::Party(member)
                | Widget::Item(
                    ItemWidget::Tab(member)
                    | ItemWidget::Sheet(member)
                    | ItemWidget::Skill(member, _),
                ),
            ) if is_gear(from) && !game.slots(member).is_empty() => {
                let is_theirs = matches!(from, Slot::WornBy(id, _) if id == member)
                    || matches!(from, Slot::Worn(_)) && member == game.hero().id;
                self.commands
                    .extend((!is_theirs).then_some(Command::Equip { item: from, member }));
            }
            Some(Widget::Item(ItemWidget::Stash)) if !matches!(from, Slot::Stash(_)) => {
                self.move_across(from, game)
            }
            Some(Widget::Item(ItemWidget::Picked(_))) if self.handling.can_pick(game, from) => {
                self.handling.pick(game, from)
            }
            Some(Widget::Item(ItemWidget::Subject)) if is_gear(from) => {
                self.handling.subject = Some(from)
            }
            None | Some(Widget::Label(_)) => self.send(Command::DropItem(from)),
            Some(_) => {}
        }
    }
}
