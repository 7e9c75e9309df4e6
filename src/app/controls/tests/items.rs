//! Clicks and drags in the inventory, the sheets, the stash and crafting.

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{PRESS, RELEASE, Table};
use crate::app::input::{Button, Input};
use crate::app::widget::{ItemWidget, List, Widget};
use crate::app::workshop::{in_bag, squire, workshop};
use crate::content::data::Gear;
use crate::game::{Command, Slot, Source};
use crate::space::ScreenPoint;

/// The workshop, with the inventory open.
pub(super) fn workshop_table(edit: impl FnOnce(&mut Value)) -> (Table, TempDir) {
    let (game, folder) = workshop(edit);
    let mut table = Table::of(Source::at(folder.path()));
    table.game = game;
    table.controls.open.bag = true;
    (table, folder)
}

impl Table {
    fn handle(&mut self, inputs: impl FnOnce(&Self) -> Vec<Input>) -> Vec<Command> {
        self.with_hands(|controls, now| controls.refresh(now));
        self.draw([1280, 720], 1.0);
        self.assert_all_in_reach();
        self.input(&inputs(self));
        self.tick()
    }

    pub(super) fn click_on(&mut self, widget: Widget, button: Button) -> Vec<Command> {
        self.handle(|it| {
            vec![
                Input::Move(it.middle_of(widget)),
                Input::Press(button),
                Input::Release(button),
            ]
        })
    }

    fn press_on(&mut self, widget: ItemWidget) -> Vec<Command> {
        self.click_on(Widget::Item(widget), Button::Left)
    }

    fn right_click_on(&mut self, slot: Slot) -> Vec<Command> {
        self.click_on(Widget::Slot(slot), Button::Right)
    }

    fn drag_item(&mut self, from: Slot, to: Widget) -> Vec<Command> {
        self.handle(|it| {
            vec![
                Input::Move(it.middle_of(Widget::Slot(from))),
                PRESS,
                Input::Move(it.middle_of(to)),
                RELEASE,
            ]
        })
    }

    fn item_widgets(&mut self) -> Vec<ItemWidget> {
        self.draw([1280, 720], 1.0);
        let own = |(_, widget)| match widget {
            Widget::Item(it) => Some(it),
            _ => None,
        };
        self.canvas.widgets().filter_map(own).collect()
    }
}

#[test]
fn a_gem_is_set_in_gear_with_a_socket_and_changes_places_with_other_gear() {
    let (mut table, _folder) = workshop_table(|_| {});
    let [gem, cap] = ["ruby", "cap"].map(|kind| in_bag(&table.game, kind));
    let into = Slot::Worn(Gear::Weapon);

    assert_eq!(
        table.drag_item(gem, Widget::Slot(into)),
        [Command::Socket { gem, into }]
    );
    assert_eq!(
        table.drag_item(gem, Widget::Slot(cap)),
        [Command::MoveItem { from: gem, to: cap }]
    );
}

#[test]
fn a_companion_with_slots_has_a_tab_and_is_given_gear() {
    let (mut table, _folder) = workshop_table(|_| {});
    let (member, item) = (squire(&table.game), in_bag(&table.game, "cap"));
    table.controls.open.character = true;
    let tabs: Vec<_> = table
        .item_widgets()
        .into_iter()
        .filter(|it| matches!(it, ItemWidget::Tab(_)))
        .collect();
    assert_eq!(tabs, [table.game.hero().id, member].map(ItemWidget::Tab));

    let equip = [Command::Equip { item, member }];
    assert_eq!(
        table.drag_item(item, Widget::Item(ItemWidget::Tab(member))),
        equip
    );
    table.press_on(ItemWidget::Tab(member));
    let head = Slot::WornBy(member, Gear::Head);
    assert_eq!(table.right_click_on(head), [Command::UseItem(head)]);
    assert_eq!(table.right_click_on(item), equip);
}

#[test]
fn gear_that_only_a_companion_can_wear_goes_to_that_one() {
    let (mut table, _folder) = workshop_table(|files| {
        files["data"]["items"]["cap"]["requires"] = json!({ "class": "squire" });
    });
    let (member, item) = (squire(&table.game), in_bag(&table.game, "cap"));

    assert_eq!(
        table.right_click_on(item),
        [Command::Equip { item, member }]
    );
    assert!(table.game.item(Slot::WornBy(member, Gear::Head)).is_some());
}

#[test]
fn a_plain_game_has_no_tabs_no_pages_and_no_crafting() {
    let (mut table, _folder) = workshop_table(|files| {
        files["data"]["recipes"] = json!({});
        files["data"]["characters"]["squire"] = json!({ "companion": true });
    });
    (table.controls.open.bag, table.controls.open.character) = (true, true);
    let is_new = |it: &ItemWidget| {
        !matches!(
            it,
            ItemWidget::Sheet(_)
                | ItemWidget::Attribute(_)
                | ItemWidget::Skill(..)
                | ItemWidget::Sort
        )
    };

    assert_eq!(table.item_widgets().into_iter().find(is_new), None);
}

#[test]
fn a_right_click_moves_a_stack_across_and_tops_up_its_like_first() {
    let (mut table, _folder) = workshop_table(|_| {});
    table.right_click_on(in_bag(&table.game, "whistle"));
    let stash =
        |table: &Table| [0, 1].map(|at| table.game.item(Slot::Stash(at)).map_or(0, |it| it.count));
    let Slot::Bag(five) = in_bag(&table.game, "ruby") else {
        unreachable!()
    };

    table.drag_item(Slot::Bag(five + 1), Widget::Slot(Slot::Stash(1)));
    assert_eq!(stash(&table), [0, 2]);
    table.right_click_on(Slot::Bag(five));
    assert_eq!(stash(&table), [2, 5]);
    table.right_click_on(Slot::Stash(1));
    assert_eq!(
        (stash(&table), table.game.carried(&"ruby".into())),
        ([2, 0], 5)
    );

    assert!(table.controls.back_out(&table.game));
    table.tick();
    assert_eq!(table.controls.beside(&table.game), None);
}

#[test]
fn a_recipe_is_reached_from_the_inventory_and_works_on_the_gear_that_is_picked() {
    let (mut table, _folder) = workshop_table(|_| {});
    let (recipe, club, cap) = (
        "drill".into(),
        Slot::Worn(Gear::Weapon),
        in_bag(&table.game, "cap"),
    );
    table.press_on(ItemWidget::Crafting);
    table.press_on(ItemWidget::Recipe(recipe));
    assert_eq!(table.press_on(ItemWidget::Make), []);

    assert_eq!(table.right_click_on(club), []);
    assert_eq!(
        table.press_on(ItemWidget::Make),
        [Command::Craft {
            recipe,
            on: Some(club),
            with: Vec::new()
        }]
    );
    assert_eq!(table.game.item(club).unwrap().sockets.len(), 3);
    table.drag_item(cap, Widget::Item(ItemWidget::Subject));
    assert_eq!(
        table.press_on(ItemWidget::Make),
        [Command::Craft {
            recipe,
            on: Some(cap),
            with: Vec::new()
        }]
    );
}

#[test]
fn every_slot_of_the_largest_bag_and_of_any_figure_can_be_clicked_in_a_small_window() {
    for extra in [0, 6, 22] {
        let (mut table, _folder) = workshop_table(|files| {
            files["manifest"]["rules"] = json!({ "bag_slots": 200 });
            (0..extra).for_each(|at| files["data"]["slots"][format!("slot_{at}")] = json!({}));
        });
        let mut seen = Vec::new();
        for _ in 0..10 {
            table.draw([1024, 576], 1.25);
            table.assert_all_in_reach();
            let canvas = &table.canvas;
            for (area, widget) in canvas
                .widgets()
                .filter(|(_, it)| matches!(it, Widget::Slot(_)))
            {
                let [x, y] = area.middle().map(|units| units / canvas.pixel());
                assert!(
                    area.w >= 30.0 && area == area.kept_in(canvas.screen),
                    "{widget:?}"
                );
                assert_eq!(
                    canvas.widget_at(ScreenPoint::new(x, y)),
                    Some((area, widget))
                );
                seen.extend((!seen.contains(&widget)).then_some(widget));
            }
            let is_next = |it: &Widget| {
                matches!(
                    it,
                    Widget::Item(ItemWidget::Turn {
                        list: List::Bag,
                        is_forward: true,
                        ..
                    })
                )
            };
            let next = canvas.widgets().map(|(_, it)| it).find(is_next).unwrap();
            table.input(&[Input::Move(table.middle_of(next)), PRESS, RELEASE]);
        }
        assert_eq!(seen.len(), 200 + 8 + extra);
    }
}
