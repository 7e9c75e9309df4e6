//! Passes over the tokens of a JSON text. Each stops at a slip, and leaves it for serde to report.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};
use rustc_hash::FxHashSet;

/// The number of line ends in some text.
pub(super) fn count_lines(text: &[u8]) -> u32 {
    memchr::memchr_iter(b'\n', text).count() as u32
}

/// Turns each carriage return that ends a line by itself into a line feed, which every parser knows.
pub(super) fn end_lines_in_feeds(mut text: &mut [u8]) {
    while let Some(at) = memchr::memchr(b'\r', text) {
        if text.get(at + 1) != Some(&b'\n') {
            text[at] = b'\n';
        }
        text = &mut text[at + 1..];
    }
}

fn tokens(text: &str) -> impl Iterator<Item = (Token<'_>, Range<usize>)> {
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    std::iter::from_fn(move || {
        let token = scanner.scan().ok()??;
        Some((token, scanner.token_start()..scanner.token_end()))
    })
}

/// The text as strict JSON, if that differs: with no comments or trailing commas, and with `28` for
/// `28.0`. Every line keeps its number.
pub(super) fn strict(text: &str) -> Option<String> {
    let (mut out, mut copied) = (String::new(), 0);
    for (token, span) in tokens(text) {
        let mut edit = |span: Range<usize>, new: &str| {
            out.extend([&text[copied..span.start], new]);
            let old = text[span.clone()].chars().skip(new.len());
            out.extend(old.map(|letter| if letter == '\n' { letter } else { ' ' }));
            copied = span.end;
        };
        match token {
            Token::CommentLine(_) | Token::CommentBlock(_) => edit(span, ""),
            Token::Comma if is_closing(&text[span.end..]) => edit(span, ""),
            Token::Number(number) if number.contains(['.', 'e', 'E']) => {
                let is_whole = |it: &f64| it.fract() == 0.0 && it.abs() < 1e15;
                if let Some(whole) = number.parse().ok().filter(is_whole) {
                    edit(span, &(whole as i64).to_string());
                }
            }
            _ => {}
        }
    }
    (copied > 0).then(|| out + &text[copied..])
}

/// Whether the next thing but comments ends a list or an object.
fn is_closing(rest: &str) -> bool {
    let mut rest = tokens(rest).map(|(token, _)| token);
    let next = rest.find(|it| !matches!(it, Token::CommentLine(_) | Token::CommentBlock(_)));
    matches!(next, Some(Token::CloseBrace | Token::CloseBracket))
}

/// The second use of a key within one object. Serde would keep only its value.
pub(super) fn repeated_key(text: &str) -> Option<&str> {
    let mut open_objects: Vec<FxHashSet<Cow<str>>> = Vec::new();
    let mut last_string = None;
    for (token, span) in tokens(text) {
        match token {
            Token::OpenBrace => open_objects.push(FxHashSet::default()),
            Token::CloseBrace => drop(open_objects.pop()),
            Token::String(string) => last_string = Some((string, span)),
            Token::Colon => {
                let (key, span) = last_string.take()?;
                if !open_objects.last_mut()?.insert(key) {
                    return Some(&text[span]);
                }
            }
            _ => {}
        }
    }
    None
}

/// The line of every value in a JSON text, by its key path.
#[derive(Debug)]
pub(super) struct Outline(HashMap<String, u32>);

impl Outline {
    /// Serde refuses whatever is nested deeper.
    const DEEPEST: usize = 128;

    pub fn of(text: &str) -> Self {
        let (mut lines, mut line, mut counted) = (HashMap::new(), 1, 0);
        // For each open list or object, the length of its path; for a list, also its items so far.
        let mut open: Vec<(usize, Option<usize>)> = Vec::new();
        let (mut path, mut wants_key) = (String::new(), false);
        for (token, span) in tokens(text) {
            match (&token, open.last_mut()) {
                (Token::CommentLine(_) | Token::CommentBlock(_) | Token::Colon, _) => {}
                (Token::CloseBrace | Token::CloseBracket, _) => drop(open.pop()),
                (Token::Comma, within) => wants_key = matches!(within, Some((_, None))),
                (Token::String(key), Some((length, None))) if wants_key => {
                    path.truncate(*length);
                    path.extend([if *length == 0 { "" } else { "." }, key]);
                    wants_key = false;
                }
                (_, within) => {
                    if let Some((length, Some(count))) = within {
                        path.replace_range(*length.., &format!("[{count}]"));
                        *count += 1;
                    }
                    line += count_lines(&text.as_bytes()[counted..span.start]);
                    counted = span.start;
                    lines.insert(path.clone(), line);
                    wants_key = token == Token::OpenBrace;
                    match token {
                        _ if open.len() > Self::DEEPEST => break,
                        Token::OpenBrace => open.push((path.len(), None)),
                        Token::OpenBracket => open.push((path.len(), Some(0))),
                        _ => {}
                    }
                }
            }
        }
        Self(lines)
    }

    /// The line of a value, or of the nearest one round it that the text has.
    pub fn line(&self, keys: &str) -> Option<u32> {
        let ends = keys.rmatch_indices(['.', '[']).map(|(end, _)| end);
        let mut ends = [keys.len()].into_iter().chain(ends).chain([0]);
        ends.find_map(|end| self.0.get(&keys[..end]).copied())
    }
}
