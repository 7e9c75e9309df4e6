//! A campaign as a graph of rules. What a condition needs and what an action gives is here.

use std::collections::{BTreeMap, BTreeSet};

use super::fact::{Fact, Object, Origin};
use super::graph::{Graph, Need, Rule, Runs};
use super::ground::Ground;
use crate::content::data::{
    Condition, Deed, Effects, Flag, Index, MapId, Name, Place, Plain, Verb,
};
use crate::game::campaign::{Campaign, Placement, Site};

pub(super) struct Model<'a> {
    pub campaign: &'a Campaign,
    pub index: &'a Index,
    pub sites: Vec<(&'a MapId, &'a Site)>,
    pub grounds: Vec<Ground>,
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
    pub cleared: BTreeSet<&'a Flag>,
    /// The rules that spawn monsters at a named object.
    pub ambushes: Vec<(usize, &'a Name, Origin<'a>)>,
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
        let mut model = Self {
            campaign,
            index,
            grounds: sites.iter().map(|(_, site)| Ground::of(site)).collect(),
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
        model.add_maps();
        for node in &mut model.graph.nodes {
            // Setting a flag that is already set is no deed.
            if matches!(&node.fact, Fact::Did(Deed::Flag(flag)) if !model.cleared.contains(flag)) {
                node.most = 1;
            }
        }
        model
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

    fn new_gate(&mut self, fact: Fact, count: u32, origin: Origin<'a>) -> Need {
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

    /// Makes a rule wait for a condition. A player may have any amount of gold, and may get there
    /// before a flag is set.
    pub fn require(&mut self, rule: usize, condition: &Condition, origin: &Origin<'a>) {
        let Plain {
            flags,
            not,
            has,
            level,
            ..
        } = &Plain::of(condition);
        for (nth, flag) in flags.iter().enumerate() {
            let fact = match not.contains(flag) {
                true => Fact::Contradiction(*flag),
                false => Fact::flag(flag),
            };
            self.gate(rule, fact, 1, origin.at(format_args!(".flags[{nth}]")));
        }
        for (item, count) in has {
            let origin = origin.at(format_args!(".has.{item}"));
            self.gate(rule, Fact::Held(*item), *count, origin);
        }
        if *level > 1 {
            self.gate(rule, Fact::Level, *level, origin.at(".level"));
        }
    }

    /// Makes a rule give what the actions under the key `do` of `owner` give.
    pub fn act(&mut self, rule: usize, actions: &'a Effects, owner: &Origin<'a>) {
        for (nth, action) in actions.iter().enumerate() {
            let origin = || owner.at(format_args!(".do[{nth}]"));
            match &action.verb {
                Verb::Set(flag) => self.graph.give(rule, Fact::flag(flag), 1),
                Verb::Clear(flag) => drop(self.cleared.insert(flag)),
                Verb::Give(items) => {
                    for (item, count) in &items.0 {
                        self.graph.give(rule, Fact::pick_up(item), *count);
                    }
                }
                Verb::Drop(table) => self.graph.give(rule, Fact::Rolled(*table), 1),
                Verb::Spawn(crate::content::data::Spawn {
                    kind, count, at, ..
                }) => {
                    let count = &count
                        .as_ref()
                        .map_or(Some(1000), |it| it.constant())
                        .map_or(1000, crate::game::units::natural);
                    let ambush = |name| (rule, name, origin().at(".spawn.at"));
                    self.ambushes.extend(at.as_ref().map(ambush));
                    let at = (*at).filter(|name| self.homes.contains_key(name));
                    self.add_spawn(rule, kind, *count, at);
                }
                Verb::Open(name) => self.graph.give(rule, Fact::Opened(*name), 1),
                Verb::Shop => self.graph.give(rule, Fact::Shop, 1),
                Verb::Travel(place) => self.arrive(rule, place),
                Verb::Win(_) => {
                    self.graph.give(rule, Fact::Won, 1);
                    if self.victory.is_none() {
                        self.victory = Some(self.new_gate(Fact::Won, 1, origin()));
                    }
                }
                _ => {}
            }
        }
    }

    /// Makes a rule bring the party to a place.
    pub fn arrive(&mut self, rule: usize, place: &Place) {
        let Some(map) = self.map_index(&place.map) else {
            return;
        };
        let (ground, at) = (&self.grounds[map], self.campaign.point_of(place));
        let width = self.width_of(&self.campaign.manifest.hero[0]);
        for spot in ground.around(at, ground.drift(at, width, width * width)) {
            self.graph.give(rule, Fact::Stands(map, spot), 1);
        }
        self.graph.give(rule, Fact::In(map), 1);
    }
}
