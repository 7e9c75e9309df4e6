//! The title screen, of a game or of one of its scenarios.

use super::{BUTTON_HEIGHT, Choice, Painter, QUIT, offered};
use crate::app::ui::{Area, Pen, palette};
use crate::game::Scenario;

const WIDTH: f32 = 260.0;
/// A scenario's title is longer than the other buttons' words.
const WIDTH_WITH_SCENARIOS: f32 = 300.0;

impl Painter<'_> {
    pub(super) fn title(&mut self, has_saves: bool, scenarios: &[Scenario]) {
        let phrased = |buttons: Vec<(&'static str, Choice)>| {
            (buttons.into_iter()).map(|(key, choice)| (self.phrase(key), choice))
        };
        let (begin, leave) = match self.campaign.scenario() {
            Some(_) => ("menu_begin", ("menu_back", Choice::Scenario(None))),
            None => ("menu_new_game", QUIT),
        };
        let own = offered([
            (has_saves, ("menu_continue", Choice::Continue)),
            (true, (begin, Choice::NewGame)),
            (has_saves, ("menu_load", Choice::ListLoads)),
        ]);
        let others = (scenarios.iter().enumerate())
            .map(|(index, it)| (self.text(&it.title), Choice::Scenario(Some(index))));
        let last = vec![("menu_settings", Choice::Settings), leave];
        let buttons: Vec<_> = phrased(own).chain(others).chain(phrased(last)).collect();

        let manifest = &self.campaign.manifest;
        let [title, tagline] = [&manifest.title, &manifest.tagline].map(|it| self.text(it));
        let canvas = &mut self.services.canvas;
        let screen = canvas.screen;
        // A long menu takes its room from the margins, and then from its buttons.
        let spare = screen.h - 140.0 - buttons.len() as f32 * BUTTON_HEIGHT;
        let margins = spare.clamp(0.0, screen.h * 0.25);
        let height = BUTTON_HEIGHT + spare.min(0.0) / buttons.len() as f32;
        let mut room = screen.part(40.0, margins * 0.6, screen.w - 80.0, 0.0);
        let pen = Pen::new(64.0).bold().centred().colour(palette::GOLD);
        canvas.text(&title, room.cut_top(90.0), pen);
        let pen = Pen::new(18.0).centred();
        canvas.text(&tagline, room.cut_top(30.0), pen);
        room.cut_top(margins * 0.4);
        let width = canvas.widened(match scenarios {
            [] => WIDTH,
            _ => WIDTH_WITH_SCENARIOS,
        });
        for (label, choice) in buttons {
            let area = Area::around(room.cut_top(height).middle(), width, height - 6.0);
            self.button(area, &label, choice);
        }
    }
}
