//! What is left of source code once its layout is taken away.

use super::tokens::{self, Language, Token, TokenKind};

const CLOSERS: &[&str] = &[")", "]", "}"];

/// A line break after one of these ends the statement.
const RESTRICTED: &[&str] = &["return", "throw", "break", "continue", "yield", "async"];

/// A statement that starts with one of these would otherwise run on from the one before it.
const CONTINUATIONS: [char; 7] = ['(', '[', '`', '+', '-', '/', '*'];

/// A pair of brackets that is open.
struct Group {
    is_round: bool,
    /// Whether a comma after its only item would make a tuple of that.
    may_be_tuple: bool,
    /// Whether it is the condition of an `if` or a loop.
    is_condition: bool,
    /// Whether it is the body of a `do`, so that the `while` after it has none.
    is_do: bool,
}

pub fn essence(source: &str, language: Language) -> Option<Vec<String>> {
    let (comments, code) =
        part_comments(without_brackets_around_elements(tokens::split(source, language)?));
    Some(without_layout(&code, comments, language))
}

/// The same without the comments.
pub fn bare_essence(source: &str, language: Language) -> Option<Vec<String>> {
    let (_, code) =
        part_comments(without_brackets_around_elements(tokens::split(source, language)?));
    Some(without_layout(&code, Vec::new(), language))
}

fn without_layout(
    code: &[Token],
    comments: Vec<(usize, String)>,
    language: Language,
) -> Vec<String> {
    let mut reader = Reader { language, code, groups: Vec::new(), closed: None };
    let mut comments = comments.into_iter().peekable();
    let mut parts = Vec::new();
    for (at, token) in code.iter().enumerate() {
        let separator = reader.separator(at);
        let kept = reader.kept(at, token);
        if kept.is_some() {
            parts.extend(std::iter::from_fn(|| Some(comments.next_if(|(to, _)| *to <= at)?.1)));
        }
        parts.extend(separator);
        parts.extend(kept);
    }
    parts.extend(comments.map(|(_, text)| text));
    parts
}

/// A formatter puts brackets around a JSX element that takes several lines.
fn without_brackets_around_elements(tokens: Vec<Token>) -> Vec<Token> {
    let mut kept: Vec<Token> = Vec::new();
    // The places of the open elements' first tokens, and of the one that has just ended.
    let (mut starts, mut ended, mut is_closing) = (Vec::new(), None, false);
    for token in tokens {
        let bracket = ended.take().and_then(|start: usize| start.checked_sub(1)).filter(|at| {
            let is_call = at
                .checked_sub(1)
                .and_then(|before| kept.get(before))
                .is_some_and(Token::ends_a_value);
            token.is(&[")"]) && !is_call && kept.get(*at).is_some_and(|open| open.is(&["("]))
        });
        if let Some(at) = bracket {
            let gap = kept.remove(at).gap;
            kept.get_mut(at).into_iter().for_each(|first| first.gap = gap);
            continue;
        }
        match (token.kind, token.text.as_str()) {
            (TokenKind::Tag, "<") => starts.push(kept.len()),
            (TokenKind::Tag, "</") => is_closing = true,
            (TokenKind::Tag, end) if end == "/>" || is_closing => {
                (ended, is_closing) = (starts.pop(), false)
            }
            _ => {}
        }
        kept.push(token);
    }
    kept
}

/// Gives each comment with the place of the code that follows it, and that code.
fn part_comments(tokens: Vec<Token>) -> (Vec<(usize, String)>, Vec<Token>) {
    let (mut comments, mut code, mut gap_of_comment) = (Vec::new(), Vec::new(), "");
    for mut token in tokens {
        if !token.starts_a_line() && !gap_of_comment.is_empty() {
            token.gap = gap_of_comment;
        }
        if token.kind == TokenKind::Comment {
            gap_of_comment = token.gap;
            comments.push((code.len(), token.text));
        } else {
            gap_of_comment = "";
            code.push(token);
        }
    }
    (comments, code)
}

struct Reader<'a> {
    language: Language,
    code: &'a [Token<'a>],
    groups: Vec<Group>,
    /// The group that closed last.
    closed: Option<Group>,
}

impl Reader<'_> {
    /// Whether the token that is `offset` away from `at` is one of these.
    fn has(&self, at: usize, offset: isize, texts: &[&str]) -> bool {
        self.token(at, offset).is_some_and(|token| token.is(texts))
    }

    fn token(&self, at: usize, offset: isize) -> Option<&Token<'_>> {
        self.code.get(at.checked_add_signed(offset)?)
    }

    /// What the white space before a token stands for, where it has a meaning.
    fn separator(&self, at: usize) -> Option<String> {
        let (previous, token) = (self.token(at, -1)?, self.token(at, 0)?);
        match self.language {
            Language::Python if self.groups.is_empty() => {
                token.gap.rsplit_once('\n').map(|(_, indent)| format!("\n{indent}"))
            }
            Language::Script | Language::Go => {
                let ends = token.starts_a_line() || token.is(&[";", "}"]);
                let steps = token.is(&["++", "--"])
                    && !previous.is(&["{"])
                    && (token.starts_a_line() || previous.is(&[";"]));
                (steps || (ends && previous.is(RESTRICTED))).then(|| "\n".to_owned())
            }
            // A space in a selector means "somewhere inside".
            Language::Style => {
                let is_free = previous.is(&["{", "}", ";", ",", ">", "(", "[", ":"])
                    || token.is(&["{", "}", ";", ",", ">", ")", "]", "!"]);
                (!token.gap.is_empty() && !is_free).then(|| " ".to_owned())
            }
            Language::Python | Language::Rust | Language::C | Language::Json => None,
        }
    }

    /// The token's text, unless the token is only layout.
    fn kept(&mut self, at: usize, token: &Token) -> Option<String> {
        let is_script = self.language == Language::Script;
        let is_layout = match (token.kind, token.text.as_str()) {
            (TokenKind::Mark, "(" | "[" | "{") => {
                self.groups.push(self.group_at(at));
                is_script && self.wraps_one_parameter(at, 0)
            }
            (TokenKind::Mark, ")" | "]" | "}") => {
                self.closed = self.groups.pop();
                is_script && self.wraps_one_parameter(at, -2)
            }
            (TokenKind::Mark, ",") => self.language != Language::Json && self.is_trailing_comma(at),
            // A union that is wrapped begins with one.
            (TokenKind::Mark, "|") => is_script && self.has(at, -1, &["=", ":", "("]),
            (TokenKind::Mark, ";") => self.is_optional_semicolon(at),
            (TokenKind::Literal, text) if is_script && self.is_key(at) => {
                let name = text.trim_matches('"');
                let is_name = name.starts_with(char::is_alphabetic)
                    && name.chars().all(|c| c.is_alphanumeric() || c == '_');
                return Some(if is_name { name } else { text }.to_owned());
            }
            _ => false,
        };
        (!is_layout).then(|| token.text.clone())
    }

    fn group_at(&self, at: usize) -> Group {
        let is_round = self.has(at, 0, &["("]);
        let follows_a_value = self.token(at, -1).is_some_and(|previous| {
            previous.ends_a_value() && self.token(at, 0).is_some_and(|own| !own.starts_a_line())
        });
        let may_be_tuple = match self.language {
            Language::Python | Language::Rust if is_round => !follows_a_value,
            Language::Python => follows_a_value,
            _ => false,
        };
        let ends_a_do =
            self.has(at, -2, &["}"]) && self.closed.as_ref().is_some_and(|body| body.is_do);
        let is_condition = self.has(at, -1, &["if", "for", "await", "with"])
            || (self.has(at, -1, &["while"]) && !ends_a_do);
        Group { is_round, may_be_tuple, is_condition, is_do: self.has(at, -1, &["do"]) }
    }

    /// Whether `(name) =>` starts `offset` away.
    fn wraps_one_parameter(&self, at: usize, offset: isize) -> bool {
        self.has(at, offset, &["("])
            && self.token(at, offset + 1).is_some_and(|name| name.kind == TokenKind::Word)
            && self.has(at, offset + 2, &[")"])
            && self.has(at, offset + 3, &["=>"])
    }

    fn is_key(&self, at: usize) -> bool {
        self.has(at, -1, &["{", ","]) && self.has(at, 1, &[":"])
    }

    fn is_trailing_comma(&mut self, at: usize) -> bool {
        let is_last = self.has(at, 1, CLOSERS) && !self.has(at, -1, &[",", "(", "["]);
        let Some(group) = self.groups.last_mut() else { return false };
        let makes_a_tuple = std::mem::take(&mut group.may_be_tuple);
        is_last && !makes_a_tuple
    }

    fn is_optional_semicolon(&self, at: usize) -> bool {
        let next = self.token(at, 1);
        match self.language {
            Language::Script => {
                let is_in_loop_head = self.groups.last().is_some_and(|group| group.is_round);
                let is_empty_body = self.has(at, -1, &["else", "do"])
                    || (self.has(at, -1, &[")"])
                        && self.closed.as_ref().is_some_and(|group| group.is_condition));
                let parts_statements = next.is_some_and(|next| {
                    next.text.starts_with(CONTINUATIONS) && !next.is(&["++", "--"])
                });
                !(is_in_loop_head || is_empty_body || parts_statements)
            }
            Language::Python | Language::Go => next.is_none_or(Token::starts_a_line),
            Language::Style => self.has(at, 1, &["}"]),
            Language::Rust | Language::C | Language::Json => false,
        }
    }
}
