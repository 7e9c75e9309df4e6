//! Turns the pointer and the keys into the game's commands.
//!
//! This is the only place where a click becomes an entity or a point on the ground.

use super::input::{Button, Held, Input};
use super::keys::{Action, Keys};
use super::view::{Emphasis, View};
use super::widget::{Canvas, Widget};
use crate::game::{Aim, Command, EntityId, Game, Order, Side, Slot};
use crate::space::{GroundPoint, WorldPoint, WorldRect};

/// A press becomes a hold after this many ticks. Before that the camera's own movement would drag
/// the goal away from the point that was clicked.
const HOLD_TICKS: u32 = 12;

/// The panels that are open.
#[derive(Debug, Default)]
pub struct Open {
    pub bag: bool,
    pub character: bool,
    pub map: bool,
    pub debug: bool,
}

/// What a mouse button does while it stays down.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Hold {
    Walk,
    Attack(EntityId),
    StandAndAttack,
    Cast(usize),
    /// Dragging a selection box, from one corner to the other.
    Box([WorldPoint; 2]),
    Item(Slot),
}

/// What the player sees and holds, by which input is understood.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub game: &'a Game,
    pub view: &'a View,
    pub canvas: &'a Canvas,
    pub keys: &'a Keys,
    pub held: &'a Held,
}

impl Situation<'_> {
    fn widget(&self) -> Option<Widget> {
        self.canvas
            .widget_at(self.held.pointer?)
            .map(|(_, widget)| widget)
    }

    fn ground(&self) -> GroundPoint {
        self.held
            .pointer
            .map_or(self.game.hero().position, |at| self.view.ground_at(at))
    }

    fn side_of(&self, id: EntityId) -> Option<Side> {
        self.game.character(id).map(|character| character.side)
    }

    fn is_foe(&self, id: EntityId) -> bool {
        self.game
            .character(id)
            .is_some_and(|it| it.side == Side::Monster && it.health > 0)
    }

    /// What a click would act on. In a fight a monster beats all else, and a friend never stands
    /// in the way of one; a label beats all but a monster.
    fn target(&self) -> Option<EntityId> {
        let (at, fighting) = (self.held.pointer?, self.game.in_combat());
        let monster = || self.view.pick(at, |id| self.is_foe(id).then_some(0));
        match self.widget() {
            Some(Widget::Label(loot)) => monster().or(Some(loot)),
            Some(_) => None,
            None => monster().filter(|_| fighting).or_else(|| {
                self.view
                    .pick(at, |id| (self.side_of(id) != Some(Side::Hero)).then_some(0))
            }),
        }
    }

    fn cast(&self, slot: usize) -> Command {
        let foe = self
            .target()
            .filter(|id| self.is_foe(*id) && !self.held.shift());
        Command::Cast {
            slot,
            aim: foe.map_or(Aim::Point(self.ground()), Aim::Target),
        }
    }

    fn companions(&self) -> Vec<EntityId> {
        self.game
            .characters()
            .filter(|it| it.side == Side::Companion)
            .map(|it| it.id)
            .collect()
    }
}

/// The state of the player's hands.
#[derive(Debug, Default)]
pub struct Controls {
    pub open: Open,
    pub hover: Option<EntityId>,
    /// The villager who was clicked.
    pub focus: Option<EntityId>,
    pub selection: Vec<EntityId>,
    pub last_skill: usize,
    /// Where the ground was clicked, until the view has marked it.
    pub clicked: Option<GroundPoint>,
    hold: Option<(Button, Hold)>,
    held_for: u32,
    commands: Vec<Command>,
}

impl Controls {
    pub fn input(&mut self, input: Input, now: Situation) {
        match input {
            Input::Press(button) => {
                self.held_for = 0;
                self.hold = self.press(button, now).map(|hold| (button, hold));
            }
            Input::Release(button) => match self.hold.take_if(|(held, _)| *held == button) {
                Some((_, Hold::Item(from))) => self.drop_item(from, now),
                Some((_, Hold::Box(corners))) => {
                    let boxed: Vec<_> = now
                        .view
                        .select(WorldRect::around(corners).grown(1.0))
                        .collect();
                    self.selection = now
                        .companions()
                        .into_iter()
                        .filter(|id| boxed.contains(id))
                        .collect();
                }
                _ => {}
            },
            Input::Move(to) => {
                if let Some((_, Hold::Box([_, corner]))) = &mut self.hold {
                    *corner = now.view.camera.to_world(to);
                }
            }
            Input::KeyDown(key) => match (now.game.talk(), Keys::digit(key)) {
                (Some(talk), Some(_)) if talk.choices.is_empty() => self.send(Command::EndTalk),
                (Some(_), Some(digit)) => self.send(Command::Choose(digit - 1)),
                _ => now
                    .keys
                    .action(key)
                    .into_iter()
                    .for_each(|action| self.act(action, now)),
            },
            Input::Unfocus => self.let_go(),
            Input::Wheel(_) | Input::KeyUp(_) | Input::Close => {}
        }
    }

    pub fn send(&mut self, command: Command) {
        self.commands.push(command);
    }

    pub fn has_commands(&self) -> bool {
        !self.commands.is_empty()
    }

    /// Forgets the button that is down, as when a menu opens over the game.
    pub fn let_go(&mut self) {
        self.hold = None;
    }

    /// Undoes the nearest thing that Escape can, and says if there was any.
    pub fn back_out(&mut self, game: &Game) -> bool {
        let Open {
            bag,
            character,
            map,
            ..
        } = &mut self.open;
        if game.talk().is_some() || game.shop().is_some() {
            self.commands.push(Command::EndTalk);
        } else if *bag || *character || *map {
            (*bag, *character, *map) = (false, false, false);
        } else if self.selection.is_empty() && self.focus.is_none() {
            return false;
        } else {
            self.selection.clear();
        }
        (self.focus, self.hold) = (None, None);
        true
    }

    fn press(&mut self, button: Button, now: Situation) -> Option<Hold> {
        match (now.widget(), button) {
            (None | Some(Widget::Label(_)), Button::Left) => self.left_click(now),
            (None | Some(Widget::Label(_)), Button::Right) => self.right_click(now),
            (Some(Widget::Slot(slot)), Button::Left) => {
                now.game.item(slot).map(|_| Hold::Item(slot))
            }
            (Some(widget), _) => {
                self.click_widget(widget, button, now);
                None
            }
        }
    }

    fn left_click(&mut self, now: Situation) -> Option<Hold> {
        if now.held.control() {
            return Some(Hold::Box([now.view.camera.to_world(now.held.pointer?); 2]));
        }
        self.focus = None;
        let target = now.target();
        match (target, target.and_then(|id| now.side_of(id))) {
            (Some(id), Some(Side::Companion)) if !now.game.in_combat() || !now.held.shift() => {
                self.choose_companion(id, now)
            }
            _ if now.held.shift() => {
                self.send(Command::AttackAt(now.ground()));
                return Some(Hold::StandAndAttack);
            }
            (Some(id), side) => {
                self.focus = (side == Some(Side::Villager)).then_some(id);
                self.send(Command::Interact(id));
                return (side == Some(Side::Monster)).then_some(Hold::Attack(id));
            }
            (None, _) => {
                self.clicked = Some(now.ground());
                self.send(Command::Walk(now.ground()));
                return Some(Hold::Walk);
            }
        }
        None
    }

    fn right_click(&mut self, now: Situation) -> Option<Hold> {
        if self.selection.is_empty() {
            self.send(now.cast(self.last_skill));
            return Some(Hold::Cast(self.last_skill));
        }
        let hero = now.game.hero().id;
        let order = match now.target().filter(|id| now.is_foe(*id)) {
            Some(monster) => Order::Attack(monster),
            None if now
                .view
                .pick(now.held.pointer?, |id| (id == hero).then_some(0))
                .is_some() =>
            {
                Order::Follow
            }
            None => Order::Move(*self.clicked.insert(now.ground())),
        };
        self.send(Command::Order {
            units: self.selection.clone(),
            order,
        });
        None
    }

    /// Selects a companion: with Shift, beside the others. One who is selected already is talked to.
    fn choose_companion(&mut self, id: EntityId, now: Situation) {
        if self.selection == [id] && !now.game.in_combat() && now.widget().is_none() {
            self.send(Command::Interact(id));
        }
        self.selection
            .retain(|other| now.held.shift() && *other != id);
        self.selection.push(id);
    }

    fn click_widget(&mut self, widget: Widget, button: Button, now: Situation) {
        match widget {
            Widget::Button(Action::Skill(slot))
                if button == Button::Right || !now.game.in_combat() =>
            {
                self.last_skill = slot
            }
            Widget::Button(Action::Skill(slot)) => {
                self.last_skill = slot;
                let hero = now.game.hero();
                let foes = now
                    .game
                    .characters()
                    .filter(|it| now.is_foe(it.id) && it.fighting);
                let nearest = foes.min_by_key(|it| it.position.distance(hero.position));
                self.commands.extend(nearest.map(|foe| Command::Cast {
                    slot,
                    aim: Aim::Target(foe.id),
                }));
            }
            Widget::Button(action) => self.act(action, now),
            Widget::Party(id) => self.choose_companion(id, now),
            Widget::Slot(slot @ Slot::Bag(_)) if now.game.shop().is_some() => {
                self.send(Command::Sell(slot))
            }
            Widget::Slot(slot) => self.send(Command::UseItem(slot)),
            Widget::Ware(index) => self.send(Command::Buy(index)),
            Widget::Answer(index) => self.send(Command::Choose(index)),
            Widget::EndTalk => self.send(Command::EndTalk),
            Widget::Spend(index) => self.send(Command::Spend(index)),
            _ => {}
        }
    }

    fn drop_item(&mut self, from: Slot, now: Situation) {
        match now.widget() {
            Some(Widget::Slot(to)) if to != from => self.send(Command::MoveItem { from, to }),
            Some(Widget::Shop | Widget::Ware(_)) => self.send(Command::Sell(from)),
            None | Some(Widget::Label(_)) => self.send(Command::DropItem(from)),
            Some(_) => {}
        }
    }

    fn act(&mut self, action: Action, now: Situation) {
        match action {
            Action::Skill(slot) if slot < now.game.skills().count() => {
                if now
                    .game
                    .skills()
                    .nth(slot)
                    .is_some_and(|skill| skill.learned)
                {
                    self.last_skill = slot;
                }
                self.send(now.cast(slot));
            }
            Action::Belt(slot) => self.send(Command::UseBelt(slot)),
            Action::NextUnit => self.selection = next_selection(&self.selection, now.companions()),
            Action::Regroup => {
                self.selection.clear();
                self.send(Command::Order {
                    units: now.companions(),
                    order: Order::Follow,
                });
            }
            Action::Bag if now.game.shop().is_some() => self.send(Command::EndTalk),
            Action::Bag => self.open.bag ^= true,
            Action::Character => self.open.character ^= true,
            Action::Map => self.open.map ^= true,
            Action::Debug => self.open.debug ^= true,
            Action::Up | Action::Left | Action::Down | Action::Right => {
                // A tap between two ticks still takes a step.
                self.commands.extend(steering(now));
                self.focus = None;
            }
            _ => {}
        }
    }

    /// Looks again at what the pointer is on, since the world moves under it.
    pub fn refresh(&mut self, now: Situation) {
        self.hover = match self.hold {
            Some((_, Hold::Attack(id))) if now.is_foe(id) => Some(id),
            Some((_, Hold::Walk | Hold::Box(_) | Hold::Item(_))) => None,
            _ => now.target(),
        };
        self.selection
            .retain(|id| now.game.character(*id).is_some());
    }

    /// The commands for one tick: those given since the last, and those of what is held.
    pub fn commands(&mut self, now: Situation) -> Vec<Command> {
        self.held_for += 1;
        if let Some((_, Hold::Attack(id))) = &mut self.hold
            && !now.is_foe(*id)
        {
            *id = now.target().filter(|next| now.is_foe(*next)).unwrap_or(*id);
        }
        let held = match self.hold.filter(|_| self.held_for > HOLD_TICKS) {
            Some((_, Hold::Walk | Hold::Attack(_) | Hold::StandAndAttack)) if now.held.shift() => {
                Some(Command::AttackAt(now.ground()))
            }
            Some((_, Hold::Walk | Hold::StandAndAttack)) => Some(Command::Walk(now.ground())),
            Some((_, Hold::Attack(id))) if now.is_foe(id) => Some(Command::Interact(id)),
            Some((_, Hold::Cast(slot))) => Some(now.cast(slot)),
            _ => None,
        };
        // What was just asked for comes last, so that it wins over what is merely held.
        let mut commands: Vec<_> = steering(now).into_iter().chain(held).collect();
        commands.append(&mut self.commands);
        commands.dedup_by(|a, b| matches!(a, Command::Steer(_)) && a == b);
        commands
    }

    pub fn dragged(&self) -> Option<Slot> {
        match self.hold {
            Some((_, Hold::Item(slot))) => Some(slot),
            _ => None,
        }
    }

    /// The top-left and bottom-right corners of the box being dragged.
    pub fn selection_box(&self) -> Option<[WorldPoint; 2]> {
        let Some((_, Hold::Box(corners))) = self.hold else {
            return None;
        };
        let WorldRect { min, max } = WorldRect::around(corners);
        Some([min, max])
    }

    pub fn emphasis(&self) -> Emphasis<'_> {
        Emphasis {
            hover: self.hover,
            focus: self.focus,
            selection: &self.selection,
        }
    }
}

fn steering(now: Situation) -> Option<Command> {
    let push = |action| {
        i32::from(
            now.held
                .keys
                .iter()
                .any(|key| now.keys.action(*key) == Some(action)),
        )
    };
    let (east, south) = (
        push(Action::Right) - push(Action::Left),
        push(Action::Down) - push(Action::Up),
    );
    ((east, south) != (0, 0))
        .then(|| Command::Steer(GroundPoint::new(east, south) * GroundPoint::PER_CELL))
}

/// Each companion in turn, then all of them, then none.
fn next_selection(selection: &[EntityId], companions: Vec<EntityId>) -> Vec<EntityId> {
    if selection.len() == companions.len() {
        return Vec::new();
    }
    let next = companions
        .iter()
        .position(|id| selection.last() == Some(id))
        .map_or(0, |at| at + 1);
    companions
        .get(next)
        .map(|id| vec![*id])
        .unwrap_or(companions)
}
