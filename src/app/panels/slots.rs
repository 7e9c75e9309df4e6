//! Squares that hold items, and the grids and pages that they are laid out in.

use std::ops::Range;

use crate::app::describe::rarity_colour;
use crate::app::hud::Hud;
use crate::app::ui::{Area, Border, Pen, palette};
use crate::app::widget::{ItemWidget, List, Widget};
use crate::content::data::Gear;
use crate::game::{Command, EntityId, ItemView, Slot};
use crate::space::Colour;

/// The height of the row that turns pages.
const PAGER: f32 = 28.0;
/// Rather than have more to a row, a shelf has pages.
pub(super) const MOST_COLUMNS: usize = 9;
const WORN: f32 = 56.0;

impl Hud<'_> {
    /// A sunken square, and the item in it on a ground of its rarity's colour.
    pub(super) fn item_slot(
        &mut self,
        area: Area,
        item: Option<&ItemView>,
        widget: Widget,
        tint: Colour,
    ) {
        let pointed = self.canvas.widget(area, widget);
        self.canvas.border(Border::Slot, area);
        if let Some(item) = item {
            self.item_picture(area.inset(4.0), item, tint);
        }
        if pointed {
            self.canvas.stroke(area.inset(2.0), 1.0, palette::GOLD);
        }
    }

    fn item_picture(&mut self, area: Area, view: &ItemView, tint: Colour) {
        let (data, item) = (&self.game.campaign().data, view.item);
        let is_plain = data
            .rarities
            .get(&view.rarity)
            .is_none_or(|it| it.color.is_none() || it.counted);
        if !is_plain {
            self.canvas
                .fill(area, rarity_colour(data, view.rarity).with_alpha(48));
        }
        self.canvas.image(&item.art.path(), area, tint);
        if !self
            .game
            .may_use(self.controls.wearer(self.game, view), view)
        {
            self.canvas.fill(area, palette::HEALTH.with_alpha(70));
            if self.settings.cues {
                let ends = [[area.x, area.bottom()], [area.right(), area.y]];
                self.canvas.line(ends[0], ends[1], 2.0, Colour::WHITE);
            }
        }
        let pen = Pen::new(9.0).colour(Colour::WHITE);
        let sign = self.rarity_sign(view);
        (self.canvas).text(&sign, Area { h: 9.0, ..area }, pen);
        let side = (area.w / 4.0).max(8.0);
        let across = ((area.w / side) as usize).max(1);
        for (index, gem) in view.sockets.iter().enumerate() {
            let (x, y) = (
                (index % across) as f32 * side,
                (index / across + 1) as f32 * side,
            );
            let socket = area.part(x, area.h - y, side, side).inset(0.5);
            self.canvas.fill(socket, Colour::BLACK);
            self.canvas.stroke(
                socket,
                1.0,
                if gem.is_some() {
                    palette::GOLD
                } else {
                    palette::UNLIT
                },
            );
            if let Some(gem) = gem.and_then(|id| data.items.get(&id)) {
                self.canvas.image(&gem.art.path(), socket, Colour::WHITE);
            }
        }
        if view.count > 1 {
            let (count, pen) = (view.count.to_string(), Pen::new(12.0).bold().right());
            let corner = area.part(0.0, area.h - 13.0, area.w - 1.0, 14.0);
            self.canvas.text(
                &count,
                corner.part(1.0, 1.0, corner.w, corner.h),
                pen.colour(Colour::BLACK),
            );
            self.canvas.text(&count, corner, pen);
        }
    }

    /// One of the party's slots. It is marked if what is being dragged can be worn or set there.
    fn held_item(&mut self, area: Area, slot: Slot) {
        let (game, dragged) = (self.game, self.controls.dragged());
        let tint = Colour::WHITE.faded(if dragged == Some(slot) { 0.3 } else { 1.0 });
        self.item_slot(area, game.item(slot).as_ref(), Widget::Slot(slot), tint);
        let is_worn = matches!(slot, Slot::Worn(_) | Slot::WornBy(..));
        let suits = |from| {
            game.check(&Command::Socket {
                gem: from,
                into: slot,
            })
            .is_ok()
                || is_worn && game.check(&Command::MoveItem { from, to: slot }).is_ok()
        };
        if dragged.is_some_and(suits) {
            self.canvas.stroke(area, 2.0, palette::GOOD);
        } else if self.controls.handling.is_on_bench(slot) {
            self.canvas.stroke(area, 2.0, palette::GOLD);
        }
    }

    /// The slots of the bag or the stash, in as many pages as keep them large enough.
    pub(super) fn shelf(
        &mut self,
        mut room: Area,
        list: List,
        count: usize,
        slot: fn(usize) -> Slot,
    ) {
        let side = room.w / MOST_COLUMNS as f32;
        let shown = self.paged(list, &mut room, count, MOST_COLUMNS, side);
        let columns = if shown.len() < count { MOST_COLUMNS } else { 6 };
        for (area, index) in grid(room, shown.len(), columns, 1.0).zip(shown) {
            self.held_item(area, slot(index));
        }
    }

    /// What a member wears, taken off the top of `room`.
    pub(super) fn figure(&mut self, room: &mut Area, who: EntityId) {
        let (game, slots) = (self.game, self.game.slots(who));
        let slot = |gear| {
            if who == game.hero().id {
                Slot::Worn(gear)
            } else {
                Slot::WornBy(who, gear)
            }
        };
        let worn: Vec<_> = slots
            .iter()
            .filter_map(|gear| game.item(slot(*gear)))
            .collect();
        let (places, height) = figure_places(&slots, room.w);
        let figure = room.cut_top(height);
        for (gear, place) in slots.iter().zip(places) {
            let area = figure.part(place.x, place.y, place.w, place.h);
            self.held_item(area, slot(*gear));
            match worn.iter().find(|it| it.item.covers.contains(gear)) {
                _ if game.item(slot(*gear)).is_some() => {}
                Some(cover) => self.canvas.image(
                    &cover.item.art.path(),
                    area.inset(4.0),
                    Colour::WHITE.faded(0.25),
                ),
                None => self.slot_label(area.inset(4.0), &self.describer(who).slot_name(*gear)),
            }
        }
    }

    /// The name of an empty slot, with a word to a line if it needs that.
    fn slot_label(&mut self, area: Area, name: &str) {
        let pen = Pen::new(if area.w < 44.0 { 10.0 } else { 11.0 })
            .centred()
            .colour(palette::DIM);
        let lines = match name.split_once(' ') {
            Some((first, rest)) if self.canvas.text_width(name, pen) > area.w => vec![first, rest],
            _ => vec![name],
        };
        let mut room = Area::around(area.middle(), area.w, 12.0 * lines.len() as f32);
        lines
            .into_iter()
            .for_each(|line| self.canvas.text(line, room.cut_top(12.0), pen));
    }

    /// Which of `count` things to show, in rows of a height. If not all fit, a row that turns the
    /// pages is taken off the bottom of `room`.
    pub(super) fn paged(
        &mut self,
        list: List,
        room: &mut Area,
        count: usize,
        columns: usize,
        height: f32,
    ) -> Range<usize> {
        let fit = |room: f32| columns * (((room + 0.5) / height) as usize).max(1);
        if count <= fit(room.h) {
            return 0..count;
        }
        room.h -= PAGER;
        let (each, row) = (
            fit(room.h),
            room.part(room.w / 2.0 - 75.0, room.h + 2.0, 150.0, PAGER - 2.0),
        );
        let pages = count.div_ceil(each);
        let page = self.controls.handling.page_of(list).min(pages - 1);
        let words = self
            .phrases
            .fill("page_of", &[("page", &(page + 1)), ("pages", &pages)]);
        self.canvas.text(&words, row, Pen::new(13.0).centred());
        for (x, sign, step, is_forward) in
            [(0.0, "◂", pages - 1, false), (row.w - 34.0, "▸", 1, true)]
        {
            let turn = ItemWidget::Turn {
                list,
                to: (page + step) % pages,
                is_forward,
            };
            self.canvas.button(
                row.part(x, 0.0, 34.0, row.h),
                sign,
                Widget::Item(turn),
                false,
            );
        }
        page * each..count.min((page + 1) * each)
    }
}

/// Where each slot is shown in a figure of a width, and the figure's height. The usual seven
/// stand as on a body, and any others in even rows.
pub(super) fn figure_places(slots: &[Gear], width: f32) -> (Vec<Area>, f32) {
    if slots.len() == Gear::ALL.len() && Gear::ALL.iter().all(|it| slots.contains(it)) {
        let place = |gear: &Gear| {
            let [x, y] = match *gear {
                Gear::Weapon => [0.0, 0.5],
                Gear::Amulet => [1.1, 0.0],
                Gear::Ring => [1.1, 1.1],
                Gear::Head => [2.18, 0.0],
                Gear::Body => [2.18, 1.1],
                Gear::Feet => [3.26, 1.1],
                _ => [4.36, 0.5],
            };
            Area::new(x * WORN, y * WORN + 2.0, WORN, WORN)
        };
        return (slots.iter().map(place).collect(), WORN * 2.1 + 6.0);
    }
    let rows = (1..)
        .find(|rows| slots.len() <= rows * (2 * rows + 3).max(5))
        .unwrap_or(1);
    let columns = slots.len().div_ceil(rows).max(1);
    let pitch = (width / columns as f32).min(WORN + 4.0);
    let side = pitch.min(WORN);
    let places = slots.chunks(columns).enumerate().flat_map(|(row, chunk)| {
        let left = (width - chunk.len() as f32 * pitch + pitch - side) / 2.0;
        (0..chunk.len()).map(move |at| {
            Area::new(
                left + at as f32 * pitch,
                row as f32 * pitch + 2.0,
                side,
                side,
            )
        })
    });
    (
        places.collect(),
        slots.len().div_ceil(columns) as f32 * pitch + 2.0,
    )
}

/// `count` cells in rows, as large as fit in `room`, but at least `columns` to a row. A cell is
/// `tallness` times as high as it is wide.
pub(super) fn grid(
    room: Area,
    count: usize,
    columns: usize,
    tallness: f32,
) -> impl Iterator<Item = Area> {
    let height =
        |columns: usize| count.div_ceil(columns) as f32 * room.w / columns as f32 * tallness;
    let columns = (columns..)
        .find(|&columns| height(columns) <= room.h + 0.5)
        .unwrap_or(columns);
    let side = room.w / columns as f32;
    (0..count).map(move |at| {
        room.part(
            (at % columns) as f32 * side,
            (at / columns) as f32 * side * tallness,
            side,
            side * tallness,
        )
    })
}
