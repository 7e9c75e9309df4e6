//! Reads a formula's text.

use std::str::FromStr;

use super::{Amount, Measure, ONE, Operator, Reading, Who};
use crate::content::unknown;

/// The most bytes in a formula, which also bounds how deeply it nests.
const LONGEST: usize = 500;

/// The signs between two amounts, from those that bind most loosely.
const SIGNS: [&[(&str, Operator)]; 5] = [
    &[("or", Operator::Or)],
    &[("and", Operator::And)],
    &[
        ("<=", Operator::AtMost),
        (">=", Operator::AtLeast),
        ("==", Operator::Equal),
        ("!=", Operator::Unequal),
        ("<", Operator::Less),
        (">", Operator::More),
    ],
    &[("+", Operator::Add), ("-", Operator::Subtract)],
    &[
        ("*", Operator::Multiply),
        ("/", Operator::Divide),
        ("%", Operator::Remainder),
    ],
];
/// `not` binds more loosely than these, and more tightly than the ones before.
const COMPARISONS: usize = 2;
const FUNCTIONS: [(&str, Operator); 3] = [
    ("min", Operator::Min),
    ("max", Operator::Max),
    ("random", Operator::Random),
];
const SUBJECTS: [(&str, Who); 4] = [
    ("self", Who::Source),
    ("target", Who::Target),
    ("hero", Who::Hero),
    ("master", Who::Master),
];
/// Signs from other languages, longest first, and what is written here.
const FOREIGN: [(&str, &str); 9] = [
    ("&&", "and"),
    ("||", "or"),
    ("=>", ">="),
    ("=<", "<="),
    ("~=", "!="),
    ("&", "and"),
    ("|", "or"),
    ("!", "not"),
    ("=", "=="),
];

type Parsed = Result<Amount, String>;

impl FromStr for Amount {
    type Err = String;

    fn from_str(text: &str) -> Parsed {
        if text.len() > LONGEST {
            return Err(format!("a formula may have at most {LONGEST} letters"));
        }
        let mut parser = Parser { rest: text.trim() };
        let amount = parser.level(0)?;
        match parser.rest {
            "" => Ok(amount),
            _ => Err(parser.expected("a sign such as + or >=")),
        }
    }
}

struct Parser<'a> {
    rest: &'a str,
}

fn is_of_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

impl<'a> Parser<'a> {
    fn expected(&self, what: &str) -> String {
        let foreign = FOREIGN.iter().find(|(sign, _)| self.rest.starts_with(sign));
        let is_ours = ["==", "!="].iter().any(|it| self.rest.starts_with(it));
        if let Some((sign, ours)) = foreign.filter(|_| !is_ours) {
            return format!("write \"{ours}\" in place of \"{sign}\"");
        }
        match self.rest {
            "" => format!("the formula ends where it needs {what}"),
            rest => format!("the formula needs {what} before \"{rest}\""),
        }
    }

    /// Passes over a sign or a whole word, if it comes next.
    fn take(&mut self, token: &str) -> bool {
        let rest = (self.rest.strip_prefix(token))
            .filter(|rest| !(token.starts_with(is_of_word) && rest.starts_with(is_of_word)));
        self.rest = rest.map_or(self.rest, str::trim_start);
        rest.is_some()
    }

    fn need(&mut self, token: &str) -> Result<(), String> {
        match self.take(token) {
            true => Ok(()),
            false => Err(self.expected(token)),
        }
    }

    fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) =
            (self.rest).split_at(self.rest.find(|it| !test(it)).unwrap_or(self.rest.len()));
        self.rest = rest.trim_start();
        taken
    }

    fn level(&mut self, level: usize) -> Parsed {
        let Some(signs) = SIGNS.get(level) else {
            return self.term();
        };
        if level == COMPARISONS && self.take("not") {
            return Ok(Amount::of(
                Operator::Equal,
                self.level(level)?,
                Amount::Number(0),
            ));
        }
        let mut amount = self.level(level + 1)?;
        while let Some((_, operator)) = signs.iter().find(|(sign, _)| self.take(sign)) {
            amount = Amount::of(*operator, amount, self.level(level + 1)?);
        }
        Ok(amount)
    }

    fn term(&mut self) -> Parsed {
        if self.take("-") {
            return Ok(match self.term()? {
                Amount::Number(number) => Amount::Number(-number),
                term => Amount::of(Operator::Subtract, Amount::Number(0), term),
            });
        }
        if self.take("(") {
            let inner = self.level(0)?;
            return self.need(")").map(|()| inner);
        }
        if self
            .rest
            .starts_with(|it: char| it.is_ascii_digit() || it == '.')
        {
            let digits = self.take_while(|it| it.is_ascii_digit() || it == '.');
            let number = digits.parse::<f64>();
            return (number.map(Amount::from)).map_err(|_| format!("{digits} is not a number"));
        }
        match self.take_while(is_of_word) {
            "" => Err(self.expected("a number or a word")),
            "floor" => {
                self.need("(")?;
                let inner = self.level(0)?;
                self.need(")")
                    .map(|()| Amount::of(Operator::Floor, inner, Amount::Number(ONE)))
            }
            word => match FUNCTIONS.iter().find(|(name, _)| *name == word) {
                Some((_, operator)) => {
                    self.need("(")?;
                    let one = self.level(0)?;
                    self.need(",")?;
                    let other = self.level(0)?;
                    self.need(")").map(|()| Amount::of(*operator, one, other))
                }
                None => self.reading(word).map(Amount::Reading),
            },
        }
    }

    fn reading(&mut self, mut word: &'a str) -> Result<Reading, String> {
        let mut who = Who::Source;
        if self.take(".") {
            let subject = SUBJECTS.iter().find(|(name, _)| *name == word);
            who = (subject.ok_or_else(|| unknown("subject", word, SUBJECTS.map(|it| it.0)))?).1;
            word = self.take_while(is_of_word);
        }
        let id = self
            .take("(")
            .then(|| self.take_while(|it| it != ')').trim());
        id.map_or(Ok(()), |_| self.need(")"))?;
        let mut named = Measure::ALL.iter().filter(|(_, name, _)| *name == word);
        match (
            named.clone().find(|it| it.2.is_some() == id.is_some()),
            named.next(),
        ) {
            (Some(&(measure, ..)), _) => {
                let of = id.unwrap_or_default().into();
                Ok(Reading { who, measure, of })
            }
            (None, Some((.., Some(referent)))) => Err(format!(
                "write {word}(…), with the id of a {}",
                referent.noun()
            )),
            (None, Some(_)) => Err(format!("write {word} with no brackets")),
            (None, None) => {
                let words = Measure::ALL.iter().map(|it| it.1);
                let words = words.chain(FUNCTIONS.map(|it| it.0)).chain(["floor"]);
                let cause = unknown("word", word, words);
                let stop = if cause.ends_with('?') { "" } else { "." };
                Err(format!(
                    "{cause}{stop} A stat is read as stat(ID), a resource as resource(ID), and its full amount as in full(health)"
                ))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Facts;
    use super::*;

    /// Every reading is 4, and every roll is its highest.
    struct Fours;

    impl Facts for Fours {
        fn read(&self, _: Reading) -> i64 {
            4 * ONE
        }

        fn below(&self, bound: u32) -> u32 {
            bound - 1
        }
    }

    #[test]
    fn signs_bind_as_they_do_in_arithmetic() {
        let cases = [
            ("1 + 2 * 3 - 4 / 8", 6500),
            ("10 - 3 - 2", 5000),
            ("-(level + 1) * .5", -2500),
            ("floor(7 / 2) + 7 % 4", 6000),
            ("floor(-0.5)", -1000),
            ("min(target.stacks(deep wound), 3) + random(1, 6)", 9000),
            ("not level < 3 and 0 or 2 == 2", 1000),
            ("1 / 0", 0),
            ("999999999 * 999999999 * 999999999 > 0", 1000),
        ];
        for (text, value) in cases {
            assert_eq!(
                text.parse::<Amount>().unwrap().value(&Fours),
                value,
                "{text}"
            );
        }
    }

    #[test]
    fn a_slip_is_explained() {
        let cases = [
            ("levle", "did you mean \"level\""),
            ("1 +", "ends where it needs a number"),
            ("(1", "needs )"),
            ("level 2", "before \"2\""),
            ("stat", "write stat(…)"),
            ("taget.level", "did you mean \"target\""),
            ("levle", "? A stat"),
            ("target.life", "the choices are level, health,"),
            ("max_health", "full(health)"),
            ("level > 1 && gold > 2", "write \"and\" in place of \"&&\""),
            ("(moving || behind)", "write \"or\""),
            ("!moving", "write \"not\""),
            ("level = 1", "write \"==\""),
            ("level => 1", "write \">=\""),
            ("== 1", "needs a number"),
            ("1.2.3", "is not a number"),
        ];
        for (text, said) in cases {
            let error = text.parse::<Amount>().unwrap_err();
            assert!(error.contains(said), "{text}: {error}");
        }
    }
}
