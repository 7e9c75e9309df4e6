//! The characters of the current area.

use std::borrow::Cow;

use crate::content::data::{
    Character, Elite, FactionId, KindId, Light, SheetId, State, Status, StatusId,
};
use crate::game::rules::player::talk::opening_speech;
use crate::game::sim::{each_grant, standing};
use crate::game::state::Doing;
use crate::game::{EntityId, Game, Side, Slot};
use crate::space::{Colour, Facing, GroundPoint};

/// The hero, a companion, a villager or a monster, living or dead.
#[derive(Clone, Debug)]
pub struct CharacterView<'a> {
    /// It keeps this for as long as it exists.
    pub id: EntityId,
    /// The id of its kind.
    pub kind_id: &'a KindId,
    /// Its kind: look, portrait, blood, size, and whether it is a boss.
    pub kind: &'a Character,
    /// The name to show.
    pub name: Cow<'a, str>,
    /// How it stands to the party now.
    pub side: Side,
    /// The faction that it fights for now.
    pub faction: FactionId,
    /// Whether someone has summoned it.
    pub summoned: bool,
    /// Whether its enemies cannot see it.
    pub hidden: bool,
    /// Its level.
    pub level: u32,
    /// Whether it leads its pack.
    pub elite: bool,
    /// Its kind's tint, or that of the last of its grants to have one.
    pub tint: Colour,
    /// The middle of its body.
    pub position: GroundPoint,
    /// Which way it looks.
    pub facing: Facing,
    /// Whether it is walking.
    pub moving: bool,
    /// Its health now.
    pub health: u32,
    /// Its health when whole.
    pub full_health: u32,
    /// The swing, spell or flinch that it is in.
    pub action: Option<ActionView<'a>>,
    /// Whether a skill has slowed it.
    pub slowed: bool,
    /// Whether it is after an enemy.
    pub fighting: bool,
    /// If it is dead, for how many ticks.
    pub dead_for: Option<u32>,
    /// Whether it has something important to say.
    pub has_news: bool,
}

/// An animation that plays once, timed in ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ActionView<'a> {
    /// The animation's name. A flinch is `hit`.
    pub animation: &'a str,
    /// The time since it began.
    pub elapsed: u32,
    /// When the blow lands. For a flinch, 0.
    pub wind_up: u32,
    /// When it ends.
    pub total: u32,
    /// How far a charged skill has been charged, from 0 to 1.
    pub charge: Option<f32>,
}

/// How a character is drawn, with all that its grants change.
#[derive(Clone, Debug, PartialEq)]
pub struct Appearance {
    /// Its own sheet.
    pub sheet: SheetId,
    /// Sheets that are drawn over that frame for frame, in order: its gear, for one.
    pub layers: Vec<SheetId>,
    /// Sheets whose animation `play` loops on it.
    pub effects: Vec<SheetId>,
    /// The lights that it casts.
    pub lights: Vec<Light>,
    /// Its size.
    pub scale: f32,
}

/// A status that a character is under.
#[derive(Clone, Copy, Debug)]
pub struct StatusView<'a> {
    /// Its id.
    pub id: StatusId,
    /// What it does.
    pub status: &'a Status,
    /// Who applied it, if anyone did.
    pub source: Option<EntityId>,
    /// The stacks that count.
    pub stacks: u32,
    /// What it reads as `amount`, or can still absorb.
    pub amount: u32,
    /// The ticks that it has left and those that it began with, unless it lasts or is kept up.
    pub time: Option<(u32, u32)>,
}

/// A status that begins with no more ticks than this is one that an aura keeps up.
const FLEETING: u32 = 20;

impl Game {
    /// Everyone in the area, the hero first.
    pub fn characters(&self) -> impl Iterator<Item = CharacterView<'_>> {
        let hero = self.sim.hero;
        let others = (0..self.sim.actors().len()).filter(move |who| *who != hero);
        [hero]
            .into_iter()
            .chain(others)
            .map(|who| self.view_of(who))
    }

    /// One character, if it is in the area.
    pub fn character(&self, id: EntityId) -> Option<CharacterView<'_>> {
        Some(self.view_of(self.sim.find(id)?))
    }

    fn view_of(&self, who: usize) -> CharacterView<'_> {
        let (sim, actor) = (&self.sim, &self.sim[who]);
        let (kind, side) = (&*actor.stats.kind, sim.side_of(actor));
        let elite = actor.elite.and_then(|id| sim.data().elites.get(&id));
        CharacterView {
            id: actor.id,
            kind_id: &actor.kind,
            kind,
            name: (actor.traits().filter_map(|id| sim.data().elites.get(&id)))
                .fold(kind.name.as_str().into(), |name: Cow<str>, it| {
                    it.name.replace("{}", &name).into()
                }),
            side,
            faction: sim.campaign.factions[usize::from(actor.stats.team)],
            summoned: actor.summoner.is_some(),
            hidden: actor.stats.is(State::Hidden),
            level: actor.stats.level,
            elite: elite.is_some(),
            tint: actor.stats.tint.unwrap_or(kind.look.tint),
            position: actor.position,
            facing: actor.facing,
            moving: actor.moving,
            health: actor.health,
            full_health: actor.full_health,
            action: self.action_of(who),
            slowed: actor.under(StatusId::Slow).next().is_some(),
            fighting: actor.mind.target().is_some(),
            dead_for: actor.died.map(|tick| sim.ticks_since(tick)),
            has_news: side != Side::Monster
                && opening_speech(sim, who).is_some_and(|(_, it)| it.news),
        }
    }

    /// What makes a character of this area an elite.
    pub fn traits(&self, id: EntityId) -> impl Iterator<Item = &Elite> {
        let who = self.sim.find(id).into_iter();
        let ids = who.flat_map(|who| self.sim[who].traits());
        ids.filter_map(|id| self.sim.data().elites.get(&id))
    }

    fn action_of(&self, who: usize) -> Option<ActionView<'_>> {
        let (actor, data) = (&self.sim[who], self.sim.data());
        if actor.stats.is(State::Stunned) && actor.is_alive() {
            let mut statuses = standing(data, actor);
            let stun = statuses.find(|(status, ..)| status.grants.states.contains(&State::Stunned));
            let (total, left) =
                stun.map_or((1, 1), |(_, it, _)| (it.total.max(1), it.left.unwrap_or(0)));
            return Some(ActionView {
                animation: "hit",
                elapsed: total.saturating_sub(left),
                wind_up: 0,
                total,
                charge: None,
            });
        }
        let action = actor.action?;
        let skill = action.doing.skill().map(|id| &data.skills[&id]);
        let charge = match (action.doing, skill.and_then(|it| it.charged)) {
            (Doing::Skill { held, .. }, Some(most)) if action.elapsed < action.wind_up => {
                Some(held.min(most.ticks()) as f32 / most.ticks().max(1) as f32)
            }
            _ => None,
        };
        Some(ActionView {
            animation: skill.map_or("hit", |skill| &skill.animation),
            elapsed: action.elapsed,
            wind_up: action.wind_up,
            total: action.total,
            charge,
        })
    }

    /// How a character of this area is drawn.
    pub fn appearance(&self, id: EntityId) -> Option<Appearance> {
        let actor = &self.sim[self.sim.find(id)?];
        let look = &actor.stats.kind.look;
        let mut appearance = Appearance {
            sheet: look.sheet,
            layers: Vec::new(),
            effects: Vec::new(),
            lights: Vec::from_iter(look.light),
            scale: look.scale,
        };
        // Each with its turn to be painted, if it is worn.
        let (mut has_form, mut layers) = (false, Vec::new());
        let turn = |item| match item {
            Some(Slot::WornBy(_, slot)) => Some(self.sim.data().slots.get(&slot)?.layer_order),
            _ => None,
        };
        each_grant(&self.sim, actor, |grants, held| {
            if let Some(form) = grants.form {
                // Gear is drawn for its wearer's own shape.
                appearance.sheet = form;
                layers.clear();
                has_form = true;
            }
            if !has_form || grants.form.is_some() {
                let own = grants.layers.get(&actor.kind).copied();
                layers.extend(own.or(grants.layer).map(|it| (turn(held.item), it)));
            }
            appearance.effects.extend(grants.effect);
            appearance.lights.extend(grants.light);
            appearance.scale *= grants.scale.unwrap_or(1.0);
        });
        for worn in layers.split_mut(|it| it.0.is_none()) {
            worn.sort_by_key(|it| it.0);
        }
        appearance.layers.extend(layers.iter().map(|it| it.1));
        Some(appearance)
    }

    /// The statuses on a character of this area, secret ones too.
    pub fn statuses(&self, id: EntityId) -> impl Iterator<Item = StatusView<'_>> {
        let all = self
            .sim
            .find(id)
            .into_iter()
            .flat_map(|who| standing(self.sim.data(), &self.sim[who]));
        all.map(|(status, applied, stacks)| StatusView {
            id: applied.id,
            source: applied.source,
            status,
            stacks,
            amount: applied.amount,
            time: applied
                .left
                .filter(|_| applied.total > FLEETING)
                .map(|left| (left, applied.total)),
        })
    }
}
