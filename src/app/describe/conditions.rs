//! Conditions, as clauses that can follow "if" or "while".

use super::amounts::Taking;
use super::formulas::notation;
use super::{BODY, Describer, Person, number};
use crate::app::ui::{Line, palette};
use crate::content::data::{Amount, Condition, Measure, Operator, QuestState, Stat, Test, Who};
use crate::game::ItemView;

/// Part of a condition. States of one person share their subject: "you are moving and in a fight".
enum Clause {
    State(Person, String),
    Fact(String),
    /// Whether all must hold, or any one.
    List(bool, Vec<Clause>),
}

impl Clause {
    fn list(all: bool, clauses: impl Iterator<Item = Self>) -> Self {
        let mut flat = Vec::new();
        for clause in clauses {
            match clause {
                Self::List(same, more) if same == all || more.is_empty() => flat.extend(more),
                clause => flat.push(clause),
            }
        }
        match <[_; 1]>::try_from(flat) {
            Ok([only]) => only,
            Err(flat) => Self::List(all, flat),
        }
    }

    /// The one whom all of it is about.
    fn subject(&self) -> Option<Person> {
        match self {
            Self::State(person, _) => Some(*person),
            Self::Fact(_) => None,
            Self::List(_, all) => (all.first()?.subject())
                .filter(|it| all.iter().all(|other| other.subject() == Some(*it))),
        }
    }
}

impl Describer<'_> {
    /// It is empty if it tests nothing that the player can see.
    pub(super) fn condition(&self, condition: &Condition) -> String {
        self.sentence(&self.clause(condition, false), false)
    }

    /// Adds a condition to some words with a phrase, if there is any.
    pub(super) fn provided(&self, key: &str, words: String, condition: &Condition) -> String {
        match self.condition(condition) {
            condition if condition.is_empty() => words,
            condition => self.say(key, &[("words", &words), ("condition", &condition)]),
        }
    }

    /// Whether a condition is only about the target.
    pub(super) fn is_of_target(&self, condition: &Condition) -> bool {
        self.clause(condition, false).subject() == Some(self.setting.target)
    }

    pub(super) fn truth_in_words(&self, formula: &Amount) -> String {
        self.sentence(&self.truth(formula, false), false)
    }

    /// A line for each test, which is red if the character fails it.
    pub(super) fn requirements(&self, condition: &Condition, item: Option<&ItemView>) -> Vec<Line> {
        let line = |test: &Test| {
            let own = Condition(vec![test.clone()]);
            let words = match test {
                Test::Level(level) => self.say("requires_level", &[("level", level)]),
                Test::Class(kind) => {
                    self.say("requires_class", &[("name", &self.kind_name(*kind))])
                }
                _ => self.provided("requires", String::new(), &own),
            };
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

    fn sentence(&self, clause: &Clause, is_nested: bool) -> String {
        let words = self.without_subject(clause, is_nested);
        let is_named = |it: &Person| self.setting.is_target_named && *it == Person::Target;
        match clause
            .subject()
            .map(|it| if is_named(&it) { Person::Them } else { it })
        {
            Some(Person::You) => self.say("test_you_are", &[("state", &words)]),
            Some(person) => self.say(
                "test_is",
                &[("who", &self.word("subject", person)), ("state", &words)],
            ),
            None => words,
        }
    }

    fn without_subject(&self, clause: &Clause, is_nested: bool) -> String {
        let (all, parts) = match clause {
            Clause::State(_, words) | Clause::Fact(words) => return words.clone(),
            Clause::List(all, parts) => (*all, parts),
        };
        let words = self.list(
            all,
            parts.iter().map(|it| match clause.subject() {
                Some(_) => self.without_subject(it, true),
                None => self.sentence(it, true),
            }),
        );
        match is_nested {
            true => self.say(
                if all { "list_both" } else { "list_either" },
                &[("words", &words)],
            ),
            false => words,
        }
    }

    fn clause(&self, condition: &Condition, denied: bool) -> Clause {
        Clause::list(!denied, condition.0.iter().map(|it| self.test(it, denied)))
    }

    fn test(&self, test: &Test, denied: bool) -> Clause {
        let (data, source) = (self.data(), self.setting.source);
        let state = |key, value: String| self.state(source, key, &value, denied);
        let fact = |key, value: String| self.fact(key, &value, denied);
        match test {
            Test::Flag(flag) => fact("test_flag", self.or_id(None, flag)),
            Test::Has(item, count) => fact(
                "test_has",
                self.counted(&count.to_string(), self.item_name(*item)),
            ),
            Test::Gold(gold) => fact("test_has", self.say("gold", &[("gold", gold)])),
            Test::Level(level) => state("test_level", level.to_string()),
            Test::Class(kind) => self.is(source, self.kind_name(*kind), denied),
            Test::Status(id) if self.is_secret(id) => Clause::List(true, Vec::new()),
            Test::Status(id) => state("test_status", self.status_name(*id)),
            Test::Tag(tag) => self.is(source, self.sort_name(*tag), denied),
            Test::HealthBelow(percent) => {
                let key = if denied {
                    "test_health_from"
                } else {
                    "test_health_below"
                };
                self.state(source, key, &percent.to_string(), false)
            }
            Test::Chance(chance) => fact("test_chance", self.amount(chance)),
            Test::Quest(id, state) => {
                let key = match state {
                    QuestState::Waiting => "test_quest_waiting",
                    QuestState::Active => "test_quest_active",
                    QuestState::Done => "test_quest_done",
                    QuestState::Failed => "test_quest_failed",
                };
                fact(key, self.or_id(data.quests.get(id).map(|it| &it.name), id))
            }
            Test::Difficulty(id) => fact(
                "test_difficulty",
                self.or_id(data.difficulties.get(id).map(|it| &it.name), id),
            ),
            Test::Formula(formula) => self.truth(formula, denied),
            Test::Not(condition) => self.clause(condition, !denied),
            Test::Any(conditions) => {
                Clause::list(denied, conditions.iter().map(|it| self.clause(it, denied)))
            }
            Test::Target(condition) => {
                let turned = self.with(|it| (it.source, it.target) = (it.target, it.source));
                turned.clause(condition, denied)
            }
            Test::Custom(custom) => fact("test_custom", self.or_id(None, &custom.name)),
        }
    }

    /// The phrase `KEY` or, if it is denied, `KEY_not`.
    fn fact(&self, key: &str, name: &str, denied: bool) -> Clause {
        let ending = if denied { "_not" } else { "" };
        Clause::Fact(self.say(&format!("{key}{ending}"), &[("name", &name)]))
    }

    fn state(&self, person: Person, key: &str, name: &str, denied: bool) -> Clause {
        self.is(person, self.say(key, &[("name", &name)]), denied)
    }

    fn is(&self, person: Person, state: String, denied: bool) -> Clause {
        match denied {
            true => self.state(person, "test_not", &state, false),
            false => Clause::State(person, state),
        }
    }

    /// That a formula is true or, if `denied`, that it is not.
    fn truth(&self, formula: &Amount, denied: bool) -> Clause {
        let zero = Amount::default();
        match formula {
            Amount::Reading(it) => {
                let person = self.person(it.who);
                match it.measure {
                    Measure::Is => self.is(person, self.sort_name(it.of), denied),
                    Measure::Moving => self.state(person, "test_moving", "", denied),
                    Measure::Behind => self.state(self.setting.source, "test_behind", "", denied),
                    Measure::InCombat => self.state(Person::You, "test_in_combat", "", denied),
                    Measure::Flag => self.fact("test_flag", &self.or_id(None, &it.of), denied),
                    _ => self.comparison(Operator::More, formula, &zero, denied),
                }
            }
            Amount::Operation(operator @ (Operator::And | Operator::Or), sides) => Clause::list(
                (*operator == Operator::And) != denied,
                sides.iter().map(|side| self.truth(side, denied)),
            ),
            // This is how `not` is read.
            Amount::Operation(Operator::Equal, sides) if sides[1].constant() == Some(0) => {
                self.truth(&sides[0], !denied)
            }
            Amount::Operation(operator, sides) if opposite(*operator).is_some() => {
                self.comparison(*operator, &sides[0], &sides[1], denied)
            }
            _ => self.comparison(Operator::Unequal, formula, &zero, denied),
        }
    }

    fn comparison(&self, written: Operator, one: &Amount, other: &Amount, denied: bool) -> Clause {
        let operator = opposite(written).filter(|_| denied).unwrap_or(written);
        self.threshold(operator, one, other).unwrap_or_else(|| {
            let [one, other] = [one, other].map(|side| self.formula(side, Taking::Nothing, 3));
            Clause::Fact(self.say(notation(operator).0, &[("one", &one), ("other", &other)]))
        })
    }

    /// The usual words for a reading that is above or below a number.
    fn threshold(&self, operator: Operator, one: &Amount, other: &Amount) -> Option<Clause> {
        let (Amount::Reading(it), [bound, _]) = (one, self.bounds(other, Taking::Nothing)?) else {
            return None;
        };
        let (key, is_low) = match operator {
            Operator::Less => ("test_less", true),
            Operator::AtMost => ("test_at_most", true),
            Operator::AtLeast => ("test_at_least", false),
            Operator::More => ("test_more", false),
            _ => return None,
        };
        let is_any = bound == 0.0 && matches!(operator, Operator::More | Operator::AtMost);
        let (person, amount) = (self.person(it.who), number(bound));
        let so_much = |key, name: String| self.say(key, &[("amount", &amount), ("stat", &name)]);
        let words = match it.measure {
            Measure::StacksOf if self.is_secret(&it.of) => {
                return Some(Clause::List(true, Vec::new()));
            }
            Measure::StacksOf if is_any => {
                return Some(self.state(
                    person,
                    "test_status",
                    &self.status_name(it.of.cast()),
                    is_low,
                ));
            }
            Measure::Cost if is_any => {
                return Some(self.fact("test_costs", &self.resource_name(it.of.cast()), is_low));
            }
            Measure::Summons if is_any && person == Person::You => {
                return Some(self.fact("test_summons", "", is_low));
            }
            Measure::Distance => {
                let key = if is_low { "test_near" } else { "test_far" };
                return Some(self.state(self.person(Who::Target), key, &amount, false));
            }
            Measure::HealthPercent => so_much("bonus_percent", self.stat_name(Stat::Health)),
            Measure::Health => so_much("bonus_plain", self.stat_name(Stat::Health)),
            Measure::Resource => so_much("bonus_plain", self.resource_name(it.of.cast())),
            Measure::StacksOf => self.say(
                "stacks",
                &[
                    ("count", &amount),
                    ("name", &self.status_name(it.of.cast())),
                ],
            ),
            _ => return None,
        };
        Some(self.state(person, key, &words, false))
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
