//! The tooltips of the bar, the frames, the skill book and the talents.

use super::{Hud, Icon, draw_icon};
use crate::app::describe::{ASIDE, BODY};
use crate::app::keys::Action;
use crate::app::ui::{Area, Line};
use crate::app::widget::Widget;
use crate::game::{Button, Command};
use crate::space::Colour;

impl Hud<'_> {
    /// The skill that is being dragged, or else the tooltip of what is pointed at.
    pub(super) fn tips(&mut self) {
        let dragged = self.controls.dragged_skill();
        if let Some((view, at)) = dragged
            .and_then(|slot| self.game.skills().nth(slot))
            .zip(self.canvas.pointer())
        {
            let icon = Icon::of(view.skill.icon, &view.skill.name, self.phrases);
            draw_icon(
                self.canvas,
                Area::around(at, 40.0, 40.0),
                icon,
                Colour::WHITE,
            );
        } else if let Some((area, widget)) = self.canvas.hovered()
            && let Some(lines) = self.tip_on(widget)
        {
            self.canvas.tooltip(self.kept_clear(area, widget), &[lines]);
        }
    }

    /// What a widget's tip must not cover. For an order or a skill in the book, that includes the others.
    fn kept_clear(&self, area: Area, widget: Widget) -> Area {
        let panels = self.canvas.widgets().filter(|it| it.1 == Widget::Panel);
        let panel = panels.filter(|it| it.0.contains(area.middle())).last();
        match (widget, panel) {
            (Widget::Button(Action::Order(_)), Some((panel, _))) => panel,
            (Widget::Known(_), Some((panel, _))) => Area {
                y: panel.y,
                h: self.canvas.screen.h - panel.y,
                ..area
            },
            _ => area,
        }
    }

    fn tip_on(&self, widget: Widget) -> Option<Vec<Line>> {
        let (game, words) = (self.game, self.describer(self.game.hero().id));
        let aside = |key| (self.instruction(key, &[]), ASIDE);
        let of_button = |key, action| {
            let text = self.phrases.fill(key, &[("key", &self.key_name(action))]);
            vec![(text, BODY), aside("bar_empty")]
        };
        Some(match widget {
            Widget::Bar(button) => match game.bar().into_iter().find(|(it, _)| *it == button) {
                Some((_, slot)) => {
                    let view = game.skills().nth(slot)?;
                    let mut lines = words.skill(&view);
                    let is_right = !self.is_army()
                        && button != Button::Right
                        && slot == self.controls.right_skill(game);
                    let also = [("key", &self.key_name(Action::Secondary) as _)];
                    let also = || words.line("skill_on_right_click", &also, ASIDE);
                    lines.extend((view.learned && is_right).then(also));
                    lines
                }
                None => match button {
                    Button::Left => of_button("bar_left", Action::Primary),
                    Button::Right => of_button("bar_right", Action::Secondary),
                    Button::Key(_) => vec![aside("bar_empty")],
                },
            },
            Widget::Known(slot) => words.skill(&game.skills().nth(slot)?),
            Widget::Status(who, id) => self
                .describer(who)
                .status(&game.statuses(who).find(|it| it.id == id)?),
            Widget::Talent(who, id) => {
                let view = game.talents(who).find(|it| it.id == id)?;
                let mut lines = self.describer(who).talent(&view);
                lines.extend(view.next.is_ok().then(|| aside("talent_to_learn")));
                lines
            }
            Widget::Respec(_) => vec![words.line("talent_reset_help", &[], BODY)],
            Widget::Party(id) if game.check(&Command::Control(id)).is_ok() => {
                vec![aside("frame_to_play")]
            }
            Widget::Button(action @ Action::Order(verb)) => {
                let name = self.phrases.of("key", verb);
                let help = self.phrases.of("order", verb).to_owned();
                vec![
                    (format!("{name}  ({})", self.keys.label(action)), BODY),
                    (help, ASIDE),
                ]
            }
            Widget::Button(Action::Group(number)) => {
                vec![
                    words.line("key_group", &[("number", &number)], BODY),
                    aside("group_help"),
                ]
            }
            Widget::Squad(kind) => {
                let name = self
                    .phrases
                    .text(&game.campaign().data.characters.get(&kind)?.name)
                    .into_owned();
                vec![(name, BODY), aside("selection_help")]
            }
            Widget::Followers(kind) => vec![(
                self.phrases
                    .text(&game.campaign().data.characters.get(&kind)?.name)
                    .into_owned(),
                BODY,
            )],
            _ => return None,
        })
    }
}
