//! A campaign as a graph of rules. What a condition needs is here.

use std::collections::{BTreeMap, BTreeSet};

use super::bounds::Bounds;
use super::fact::{Fact, Object, Origin};
use super::graph::{Graph, Need, Rule, Runs};
use super::ground::Ground;
use crate::content::data::{
    Condition, Deed, Demand, Flag, Index, MapId, Name, Place, QuestState, Spawn,
};
use crate::game::campaign::{Campaign, Placement, Site};
use crate::space::GroundPoint;

pub(super) struct Model<'a> {
    pub campaign: &'a Campaign,
    pub index: &'a Index,
    pub sites: Vec<(&'a MapId, &'a Site)>,
    pub bounds: Bounds,
    /// Each map as the hero can cross it and, if that differs, as a blow can.
    pub grounds: Vec<Ground>,
    skies: Vec<Option<Ground>>,
    /// The maps that have an object of each name.
    pub homes: BTreeMap<Name, BTreeSet<usize>>,
    pub graph: Graph,
    /// Where each gate is written.
    pub gates: Vec<Origin<'a>>,
    /// The end of each quest.
    pub goals: Vec<Need>,
    /// The need to win, if any action wins.
    pub victory: Option<Need>,
    /// The objects that have a key, and the need of it.
    pub locks: Vec<(Object, Need)>,
    /// The flags that some action clears.
    pub cleared: BTreeSet<Flag>,
    /// The rules that spawn monsters at a named object.
    pub ambushes: Vec<(usize, &'a Spawn, Origin<'a>)>,
    joints: usize,
}

impl<'a> Model<'a> {
    pub fn of(campaign: &'a Campaign, index: &'a Index) -> Self {
        let sites: Vec<_> = (campaign.sites.iter().map(|(id, site)| (id, &**site))).collect();
        let mut homes: BTreeMap<Name, BTreeSet<usize>> = BTreeMap::new();
        for (map, (_, site)) in sites.iter().enumerate() {
            let markers = site.terrain.markers.iter();
            for marker in markers.filter(|it| site.terrain.walls.contains(it.at.cell())) {
                let name = marker.name.trim().into();
                homes.entry(name).or_default().insert(map);
            }
        }
        let bounds = Bounds::of(campaign);
        let ground_and_sky = |(_, site): &(_, &Site)| {
            let sky = site
                .terrain
                .tall
                .as_ref()
                .map(|tall| Ground::of(site, tall));
            match sky {
                Some(sky) if bounds.may_fly => (sky, None),
                sky => (Ground::of(site, &site.terrain.walls), sky),
            }
        };
        let (grounds, skies) = sites.iter().map(ground_and_sky).unzip();
        let mut model = Self {
            campaign,
            index,
            bounds,
            grounds,
            skies,
            joints: 0,
            sites,
            homes,
            graph: Graph::default(),
            gates: Vec::new(),
            goals: Vec::new(),
            victory: None,
            locks: Vec::new(),
            cleared: BTreeSet::new(),
            ambushes: Vec::new(),
        };
        model.add_data();
        model.add_powers();
        model.add_items();
        model.add_maps();
        if campaign.has_custom_effects() {
            model.allow_anything();
        }
        for node in &mut model.graph.nodes {
            // Setting a flag that is already set is no deed.
            if matches!(&node.fact, Fact::Did(Deed::Flag(flag)) if !model.cleared.contains(flag)) {
                node.most = 1;
            }
        }
        model
    }

    /// An effect written in Rust may bring about whatever the story can.
    fn allow_anything(&mut self) {
        let rule = self.rule(Runs::Endlessly, [Fact::Custom]);
        self.graph.rules[rule].prompts = None;
        let facts: Vec<_> = self.graph.nodes.iter().map(|it| it.fact.clone()).collect();
        for fact in facts {
            if let Fact::Did(Deed::Flag(flag)) = fact {
                self.cleared.insert(flag);
            }
            if !matches!(fact, Fact::Level | Fact::Contradiction(_)) {
                self.graph.give(rule, fact, 1);
            }
        }
    }

    pub fn sky(&self, map: usize) -> &Ground {
        self.skies[map].as_ref().unwrap_or(&self.grounds[map])
    }

    pub fn joint(&mut self) -> Fact {
        self.joints += 1;
        Fact::Joint(self.joints)
    }

    /// Starts a rule that may run in any map.
    pub fn rule_anywhere(&mut self, runs: Runs, needs: impl IntoIterator<Item = Fact>) -> usize {
        let rule = self.rule(runs, needs);
        self.graph.rules[rule].prompts = None;
        rule
    }

    pub fn map_index(&self, map: &MapId) -> Option<usize> {
        self.sites.binary_search_by_key(&map, |(id, _)| id).ok()
    }

    pub fn placement(&self, object: Object) -> &'a Placement {
        &self.sites[object.map].1.placements[object.index]
    }

    pub fn objects(&self, map: usize) -> impl Iterator<Item = Object> + use<> {
        (0..self.sites[map].1.placements.len()).map(move |index| Object { map, index })
    }

    pub fn top_level(&self) -> u32 {
        self.campaign.manifest.rules.levels.len() as u32 + 1
    }

    /// Starts a rule that runs where its first need is met.
    pub fn rule(&mut self, runs: Runs, needs: impl IntoIterator<Item = Fact>) -> usize {
        let needs = needs.into_iter().map(|fact| self.need(fact)).collect();
        self.graph.rules.push(Rule {
            runs,
            needs,
            gives: Vec::new(),
            prompts: Some(1),
        });
        self.graph.rules.len() - 1
    }

    /// Adds a rule by which one fact gives another.
    pub fn link(&mut self, runs: Runs, from: Fact, to: Fact) {
        let rule = self.rule(runs, [from]);
        self.graph.give(rule, to, 1);
    }

    pub fn need(&mut self, fact: Fact) -> Need {
        Need {
            fact: self.graph.id(fact),
            count: 1,
            gate: None,
        }
    }

    pub fn new_gate(&mut self, fact: Fact, count: u32, origin: Origin<'a>) -> Need {
        self.gates.push(origin);
        Need {
            count,
            gate: Some(self.gates.len() - 1),
            ..self.need(fact)
        }
    }

    /// Makes a rule wait for something that the maker asks for.
    pub fn gate(&mut self, rule: usize, fact: Fact, count: u32, origin: Origin<'a>) -> Need {
        let need = self.new_gate(fact, count.max(1), origin);
        self.graph.rules[rule].needs.push(need);
        need
    }

    /// Makes a rule wait for a condition of the hero's.
    pub fn require(&mut self, rule: usize, condition: &Condition, origin: &Origin<'a>) {
        self.demand(rule, &condition.demands(), origin, true);
    }

    /// A player may have any amount of gold, and may get there before a flag is set. Anyone but the
    /// hero may be of any level and kind.
    pub fn demand(&mut self, rule: usize, demands: &[Demand], origin: &Origin<'a>, of_hero: bool) {
        for (nth, demand) in demands.iter().enumerate() {
            let (fact, count, keys) = match *demand {
                Demand::Flag(flag) => {
                    let fact = match demands.contains(&Demand::NoFlag(flag)) {
                        true => Fact::Contradiction(flag),
                        false => Fact::flag(&flag),
                    };
                    (fact, 1, format!(".flags[{nth}]"))
                }
                Demand::Has(item, count) => (Fact::Held(item), count, format!(".has.{item}")),
                Demand::Level(level @ 2..) if of_hero => (Fact::Level, level, ".level".into()),
                Demand::Class(kind) if of_hero => (Fact::Played(kind), 1, ".class".into()),
                Demand::Counter(id, count) => (Fact::Did(Deed::Counter(id)), count, String::new()),
                Demand::Quest(id, state) => {
                    let fact = match state {
                        QuestState::Waiting => continue,
                        QuestState::Active => Fact::Steps(id, 0),
                        QuestState::Done => {
                            let quest = self.campaign.data.quests.get(&id);
                            Fact::Steps(id, quest.map_or(0, |it| it.steps.len()))
                        }
                        QuestState::Failed => Fact::Failed(id),
                    };
                    (fact, 1, format!(".quests.{id}"))
                }
                Demand::Any(ref lists) => {
                    let joint = self.joint();
                    for (nth, list) in lists.iter().enumerate() {
                        let way = self.rule_anywhere(Runs::Once, []);
                        self.demand(way, list, &origin.at(format_args!(".any[{nth}]")), of_hero);
                        self.graph.give(way, joint.clone(), 1);
                    }
                    let need = self.need(joint);
                    self.graph.rules[rule].needs.push(need);
                    continue;
                }
                _ => continue,
            };
            self.gate(rule, fact, count, origin.at(keys));
        }
    }

    /// Makes a rule bring the party to a place.
    pub fn arrive(&mut self, rule: usize, place: &Place) {
        if let Some(map) = self.map_index(&place.map) {
            self.stand_at(rule, map, self.sites[map].1.point_of(place.start));
            self.graph.give(rule, Fact::In(map), 1);
        }
    }

    /// Makes a rule put the hero at a point, or in the nearest place with room.
    pub fn stand_at(&mut self, rule: usize, map: usize, at: GroundPoint) {
        let (ground, width) = (&self.grounds[map], self.bounds.widest_hero);
        for spot in ground.around(at, ground.drift(at, width, width * width)) {
            self.graph.give(rule, Fact::Stands(map, spot), 1);
        }
    }
}
