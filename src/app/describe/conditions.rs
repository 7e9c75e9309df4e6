//! Conditions, as clauses that can follow "if" or "while".

use super::amounts::{Taking, notation};
use super::names::or_id;
use super::{BODY, Describer, Person};
use crate::app::ui::{Line, palette};
use crate::content::data::{Amount, Condition, Measure, Operator, QuestState, Test};
use crate::game::ItemView;

impl Describer<'_> {
    pub(super) fn condition(&self, condition: &Condition) -> String {
        self.clause(condition, false, false)
    }

    /// Adds a condition to some words with a phrase, if there is any.
    pub(super) fn provided(&self, key: &str, words: String, condition: &Condition) -> String {
        match condition.0.is_empty() {
            true => words,
            false => self.say(
                key,
                &[("words", &words), ("condition", &self.condition(condition))],
            ),
        }
    }

    /// A line for each test, which is red if the character fails it.
    pub(super) fn requirements(&self, condition: &Condition, item: Option<&ItemView>) -> Vec<Line> {
        let line = |test: &Test| {
            let words = match test {
                Test::Level(level) => self.say("requires_level", &[("level", level)]),
                Test::Class(kind) => {
                    self.say("requires_class", &[("name", &self.kind_name(*kind))])
                }
                _ => self.say("requires", &[("condition", &self.test(test, false, false))]),
            };
            let own = Condition(vec![test.clone()]);
            let is_met = match item {
                Some(item) => {
                    matches!(test, Test::Chance(_)) || self.game.holds_with(self.who, item, &own)
                }
                None => !self.is_testable(test) || self.game.holds(self.who, &own),
            };
            requirement(words, is_met)
        };
        condition.0.iter().map(line).collect()
    }

    /// Whether a test can be tried with no target and no roll.
    fn is_testable(&self, test: &Test) -> bool {
        let all = |condition: &Condition| condition.0.iter().all(|it| self.is_testable(it));
        match test {
            Test::Target(_) | Test::Chance(_) => false,
            Test::Formula(formula) => {
                self.bounds(formula, Taking::Now).is_some() && !formula.is_random()
            }
            Test::Not(condition) => all(condition),
            Test::Any(conditions) => conditions.iter().all(all),
            _ => true,
        }
    }

    fn clause(&self, condition: &Condition, denied: bool, nested: bool) -> String {
        let nested_too = nested || condition.0.len() > 1;
        let tests = condition
            .0
            .iter()
            .map(|it| self.test(it, denied, nested_too));
        self.list(tests.collect(), !denied, nested)
    }

    fn list(&self, clauses: Vec<String>, all: bool, nested: bool) -> String {
        let (count, key) = (clauses.len(), if all { "list_and" } else { "list_or" });
        match self.join(key, clauses) {
            _ if count == 0 => self.say(if all { "test_always" } else { "test_never" }, &[]),
            words if nested && count > 1 => format!("({words})"),
            words => words,
        }
    }

    fn test(&self, test: &Test, denied: bool, nested: bool) -> String {
        let (data, source) = (self.data(), self.setting.source);
        let state =
            |key, value: String| self.is(source, self.say(key, &[("name", &value)]), denied);
        let fact = |key, value: String| self.fact(key, &value, denied);
        match test {
            Test::Flag(flag) => fact("test_flag", or_id(None, flag)),
            Test::Has(item, count) => fact(
                "test_has",
                self.counted(&count.to_string(), self.item_name(*item)),
            ),
            Test::Gold(gold) => fact("test_has", self.say("gold", &[("gold", gold)])),
            Test::Level(level) => state("test_level", level.to_string()),
            Test::Class(kind) => self.is(source, self.kind_name(*kind), denied),
            Test::Status(id) => state("test_status", self.status_name(*id)),
            Test::Tag(tag) => self.is(source, self.tag_name(*tag), denied),
            Test::HealthBelow(percent) => state("test_health_below", percent.to_string()),
            Test::Chance(chance) => fact("test_chance", self.amount(chance)),
            Test::Quest(id, state) => {
                let key = match state {
                    QuestState::Waiting => "test_quest_waiting",
                    QuestState::Active => "test_quest_active",
                    QuestState::Done => "test_quest_done",
                    QuestState::Failed => "test_quest_failed",
                };
                fact(key, or_id(data.quests.get(id).map(|it| &it.name), id))
            }
            Test::Difficulty(id) => fact(
                "test_difficulty",
                or_id(data.difficulties.get(id).map(|it| &it.name), id),
            ),
            Test::Formula(formula) => self.truth(formula, denied, if nested { 2 } else { 0 }),
            Test::Not(condition) => self.clause(condition, !denied, nested),
            Test::Any(conditions) => {
                let nested_too = nested || conditions.len() > 1;
                let clauses = conditions
                    .iter()
                    .map(|it| self.clause(it, denied, nested_too));
                self.list(clauses.collect(), denied, nested)
            }
            Test::Target(condition) => {
                let turned = self.with(|it| (it.source, it.target) = (it.target, it.source));
                turned.clause(condition, denied, nested)
            }
            Test::Custom(custom) => fact("test_custom", or_id(None, &custom.name)),
        }
    }

    /// The phrase `KEY` or, if it is denied, `KEY_not`.
    fn fact(&self, key: &str, name: &str, denied: bool) -> String {
        let ending = if denied { "_not" } else { "" };
        self.say(&format!("{key}{ending}"), &[("name", &name)])
    }

    fn is(&self, person: Person, state: String, denied: bool) -> String {
        let key = match (person == Person::You, denied) {
            (true, false) => "test_you_are",
            (true, true) => "test_you_are_not",
            (false, false) => "test_is",
            (false, true) => "test_is_not",
        };
        self.say(
            key,
            &[("who", &self.word("person", person)), ("state", &state)],
        )
    }

    /// That a formula is true or, if `denied`, that it is not.
    pub(super) fn truth(&self, formula: &Amount, denied: bool, within: u8) -> String {
        let compare = |operator, one, other| {
            let [one, other] = [one, other].map(|side| self.formula(side, Taking::Nothing, 3));
            self.say(notation(operator).0, &[("one", &one), ("other", &other)])
        };
        let state = |person, key| self.is(person, self.say(key, &[]), denied);
        match formula {
            Amount::Reading(it) if it.measure == Measure::Is => {
                self.is(self.person(it.who), self.tag_name(it.of), denied)
            }
            Amount::Reading(it) if it.measure == Measure::Moving => {
                state(self.person(it.who), "test_moving")
            }
            Amount::Reading(it) if it.measure == Measure::Behind => {
                state(self.setting.source, "test_behind")
            }
            Amount::Reading(it) if it.measure == Measure::InCombat => {
                state(Person::You, "test_in_combat")
            }
            Amount::Reading(it) if it.measure == Measure::Flag => {
                self.fact("test_flag", &or_id(None, &it.of), denied)
            }
            Amount::Operation(operator @ (Operator::And | Operator::Or), sides) => {
                let clauses = sides.iter().map(|side| self.truth(side, denied, 2));
                self.list(
                    clauses.collect(),
                    (*operator == Operator::And) != denied,
                    within > 0,
                )
            }
            // This is how `not` is read.
            Amount::Operation(Operator::Equal, sides) if sides[1].constant() == Some(0) => {
                self.truth(&sides[0], !denied, within)
            }
            Amount::Operation(operator, sides) if let Some(opposite) = opposite(*operator) => {
                compare(
                    if denied { opposite } else { *operator },
                    &sides[0],
                    &sides[1],
                )
            }
            _ => compare(
                if denied {
                    Operator::Equal
                } else {
                    Operator::Unequal
                },
                formula,
                &Amount::default(),
            ),
        }
    }
}

pub(super) fn requirement(words: String, is_met: bool) -> Line {
    (
        words,
        BODY.colour(if is_met { palette::DIM } else { palette::BAD }),
    )
}

fn opposite(comparison: Operator) -> Option<Operator> {
    Some(match comparison {
        Operator::Less => Operator::AtLeast,
        Operator::AtMost => Operator::More,
        Operator::Equal => Operator::Unequal,
        Operator::Unequal => Operator::Equal,
        Operator::AtLeast => Operator::Less,
        Operator::More => Operator::AtMost,
        _ => return None,
    })
}
