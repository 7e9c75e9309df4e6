//! Choosing a class and a difficulty.

use ggez::winit::keyboard::KeyCode;

use super::{BUTTON_HEIGHT, Choice, Painter};
use crate::app::Options;
use crate::app::hud::{Icon, draw_face, draw_icon};
use crate::app::input::Input;
use crate::app::ui::{Area, Border, Pen, palette};
use crate::content::data::{Character, Difficulty, DifficultyId, KindId, ResourceId};
use crate::game::Campaign;
use crate::space::Colour;

const WIDTH: f32 = 820.0;
const CARD: [f32; 2] = [128.0, 128.0];
const CARDS_SHOWN: usize = 6;
const DETAILS: f32 = 168.0;
const DIFFICULTIES: f32 = 100.0;
const SKILLS_SHOWN: usize = 8;

/// What is picked so far. What the player is not asked is none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Picked {
    pub class: Option<KindId>,
    pub difficulty: Option<DifficultyId>,
}

impl Picked {
    /// The usual answer to each question that has several, and that the options leave open.
    pub fn usual(campaign: &Campaign, options: &Options) -> Self {
        let (classes, offered) = (&campaign.manifest.hero, difficulties(campaign));
        let usual = campaign.data.usual_difficulty();
        let usual = offered
            .iter()
            .find(|(id, _)| Some(*id) == usual)
            .or(offered.first());
        Self {
            class: (classes.len() > 1 && options.class.is_none()).then(|| classes[0]),
            difficulty: usual
                .map(|(id, _)| *id)
                .filter(|_| offered.len() > 1 && options.difficulty.is_none()),
        }
    }

    pub fn change(&mut self, choice: Choice) {
        match choice {
            Choice::Class(id) => self.class = Some(id),
            Choice::Difficulty(id) => self.difficulty = Some(id),
            _ => {}
        }
    }

    /// The arrows left and right step through the classes or, with none, the difficulties.
    pub fn asked_for(&self, input: Input, campaign: &Campaign) -> Option<Choice> {
        let step = match input {
            Input::KeyDown(KeyCode::ArrowLeft) => -1,
            Input::KeyDown(KeyCode::ArrowRight) => 1,
            _ => return None,
        };
        let (all, now): (Vec<_>, _) = match self.class {
            Some(id) => (
                campaign
                    .manifest
                    .hero
                    .iter()
                    .copied()
                    .map(Choice::Class)
                    .collect(),
                Choice::Class(id),
            ),
            None => (
                difficulties(campaign)
                    .iter()
                    .map(|(id, _)| Choice::Difficulty(*id))
                    .collect(),
                Choice::Difficulty(self.difficulty?),
            ),
        };
        let at = all.iter().position(|it| *it == now)? as isize;
        Some(all[(at + step).rem_euclid(all.len() as isize) as usize])
    }
}

/// Those that a new game is offered, in order.
fn difficulties(campaign: &Campaign) -> Vec<(DifficultyId, &Difficulty)> {
    let offered = campaign
        .data
        .difficulties
        .iter()
        .filter(|(_, it)| !it.secret);
    let mut offered: Vec<_> = offered.map(|(id, it)| (*id, it)).collect();
    offered.sort_by_key(|(_, it)| it.order);
    offered
}

impl Painter<'_> {
    pub(super) fn new_game(&mut self, picked: Picked) {
        let canvas = &self.services.canvas;
        let details = (DETAILS * canvas.text_size).min(canvas.screen.h - 380.0);
        let classes = picked.class.map_or(0.0, |_| CARD[1] + details + 13.0);
        let levels = picked.difficulty.map_or(0.0, |_| DIFFICULTIES);
        let (title, width) = match picked.class {
            Some(_) => ("title_class", WIDTH),
            None => ("menu_new_game", 640.0),
        };
        let mut room = self.panel(
            title,
            canvas.widened(width),
            classes + levels + BUTTON_HEIGHT,
        );
        let (classes, levels) = (room.cut_top(classes), room.cut_top(levels));
        // These are drawn first, so that the focus starts there and Enter begins.
        self.pair(
            room,
            [("menu_begin", Choice::Begin), ("menu_back", Choice::Back)],
        );
        picked
            .class
            .into_iter()
            .for_each(|id| self.classes(classes, id));
        picked
            .difficulty
            .into_iter()
            .for_each(|id| self.difficulties(levels, id));
    }

    fn classes(&mut self, mut room: Area, chosen: KindId) {
        let (all, kinds) = (&self.campaign.manifest.hero, &self.campaign.data.characters);
        let at = all.iter().position(|id| *id == chosen).unwrap_or(0);
        let first = at - at % CARDS_SHOWN;
        let (shown, row) = (
            &all[first..all.len().min(first + CARDS_SHOWN)],
            room.cut_top(CARD[1]),
        );
        let mut card = row.part(
            (row.w - shown.len() as f32 * CARD[0]) / 2.0,
            0.0,
            CARD[0],
            CARD[1],
        );
        for id in shown {
            self.card(card.inset(3.0), *id, &kinds[id], *id == all[at]);
            card.x += card.w;
        }
        for (x, sign, to) in [
            (0.0, "‹", first.checked_sub(1)),
            (row.w - 24.0, "›", Some(first + CARDS_SHOWN)),
        ] {
            if let Some(id) = to.and_then(|to| all.get(to)) {
                self.button(row.part(x, 40.0, 24.0, 48.0), sign, Choice::Class(*id));
            }
        }
        self.details(room.cut_top(room.h - 13.0).inset(10.0), &kinds[&all[at]]);
        self.services.canvas.rule(&mut room);
    }

    fn card(&mut self, card: Area, id: KindId, kind: &Character, is_chosen: bool) {
        self.button(card, "", Choice::Class(id));
        let canvas = &mut self.services.canvas;
        let face = card.part((card.w - 84.0) / 2.0, 9.0, 84.0, 84.0);
        let (tint, colour) = match is_chosen {
            true => (Colour::WHITE, palette::GOLD),
            false => (Colour::rgb(150, 150, 150), palette::TEXT),
        };
        canvas.border(Border::Slot, face);
        draw_face(canvas, face.inset(4.0), kind, tint);
        let name = card.part(6.0, 94.0, card.w - 12.0, 20.0);
        let pen = Pen::new(14.0).bold().centred().colour(colour);
        canvas.text(&self.services.phrases.text(&kind.name), name, pen);
        if is_chosen {
            canvas.stroke(card, 2.0, palette::GOLD);
        }
    }

    /// A class's story and numbers on the left, and its skills on the right.
    fn details(&mut self, room: Area, kind: &Character) {
        let (data, phrases) = (&self.campaign.data, &self.services.phrases);
        let canvas = &mut self.services.canvas;
        let mut words = Area {
            w: room.w / 2.0 - 16.0,
            ..room
        };
        canvas.flush_text(
            &phrases.text(&kind.name),
            words.cut_top(26.0),
            Pen::new(18.0).bold().colour(palette::GOLD),
        );
        let has = |id: ResourceId| {
            (id == ResourceId::Mana && kind.mana > 0)
                || kind
                    .grants
                    .bonus
                    .iter()
                    .any(|(stat, amount)| **stat == *id && *amount > 0)
                || kind.grants.modifiers.iter().any(|it| *it.stat == *id)
        };
        let resources = data
            .resources
            .iter()
            .filter(|(id, _)| **id != ResourceId::Health && has(**id));
        let resources: Vec<_> = resources.map(|(_, it)| phrases.text(&it.name)).collect();
        let mut facts = vec![phrases.fill("class_health", &[("health", &kind.health)])];
        facts.extend(
            (!resources.is_empty())
                .then(|| phrases.fill("class_uses", &[("resources", &resources.join(", "))])),
        );
        canvas.flush_text(
            &facts.join("   ·   "),
            words.cut_top(24.0),
            Pen::new(13.0).colour(palette::DIM),
        );
        let story = phrases.text(&kind.description).into_owned();
        canvas.paragraphs(words, &[(story, Pen::new(14.0))]);

        let taught = kind
            .talents
            .iter()
            .flat_map(|id| &data.talents[id].grants.skills);
        let skills = kind.grants.skills.iter().chain(taught).take(SKILLS_SHOWN);
        for (at, skill) in skills.map(|id| &data.skills[id]).enumerate() {
            let ([column, row], w) = ([at % 2, at / 2].map(|it| it as f32), room.w / 4.0);
            let cell = room.part((2.0 + column) * w, row * 38.0, w, 36.0);
            let face = Area { w: cell.h, ..cell };
            canvas.border(Border::Slot, face);
            draw_icon(
                canvas,
                face.inset(3.0),
                Icon::of(skill.icon, &skill.name, phrases),
                Colour::WHITE,
            );
            canvas.text(
                &phrases.text(&skill.name),
                cell.part(42.0, 0.0, w - 46.0, cell.h),
                Pen::new(13.0),
            );
        }
    }

    fn difficulties(&mut self, mut room: Area, chosen: DifficultyId) {
        let offered = difficulties(self.campaign);
        let pen = Pen::new(14.0).bold().centred().colour(palette::GOLD);
        self.services.canvas.text(
            self.services.phrases.get("title_difficulty"),
            room.cut_top(24.0),
            pen,
        );
        let (row, count) = (room.cut_top(40.0), offered.len() as f32);
        let w = (row.w / count).min(170.0);
        let mut area = row.part((row.w - w * count) / 2.0, 0.0, w, row.h);
        for (id, difficulty) in offered {
            self.button(
                area.inset(2.0),
                &self.text(&difficulty.name),
                Choice::Difficulty(id),
            );
            if id == chosen {
                let canvas = &mut self.services.canvas;
                canvas.stroke(area.inset(2.0), 2.0, palette::GOLD);
                let pen = Pen::new(13.0).centred().colour(palette::DIM);
                canvas.text(
                    &self.services.phrases.text(&difficulty.description),
                    Area { h: 26.0, ..room },
                    pen,
                );
            }
            area.x += w;
        }
    }
}
