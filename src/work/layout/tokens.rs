//! Splits source code just far enough to tell strings and comments from the rest.

use super::jsx;
use crate::words::one_line;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    /// JavaScript and TypeScript.
    Script,
    Python,
    Rust,
    Go,
    /// C and the languages that write strings and comments as it does.
    C,
    Json,
    /// CSS and its supersets.
    Style,
}

pub struct Token<'a> {
    /// The white space before it.
    pub gap: &'a str,
    pub kind: TokenKind,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TokenKind {
    Word,
    /// A string or a regular expression.
    Literal,
    Comment,
    /// The start or the end of a JSX tag.
    Tag,
    Mark,
}

/// The pairs of marks that mean something else with a space between them, and `=>`.
const PAIRS: [&str; 9] = ["++", "--", "&&", "||", "**", "!=", "<-", "?.", "=>"];

/// The words that an operand follows, so that a `/` or a `(` after one begins a value.
const KEYWORDS: &str = "and as assert await break case else except for if in is let match mut not of or return throw typeof while with yield";

impl Language {
    pub fn of(extension: &str) -> Option<Self> {
        Some(match extension {
            "js" | "jsx" | "mjs" | "cjs" | "ts" | "tsx" | "mts" | "cts" => Self::Script,
            "py" | "pyi" => Self::Python,
            "rs" => Self::Rust,
            "go" => Self::Go,
            "c" | "h" | "cc" | "cpp" | "hpp" | "cs" | "java" | "proto" | "graphql" | "jsonc" => {
                Self::C
            }
            "json" => Self::Json,
            "css" | "scss" | "less" => Self::Style,
            _ => return None,
        })
    }

    fn has_one_kind_of_quote(self) -> bool {
        matches!(self, Self::Script | Self::Python | Self::Style)
    }
}

impl Token<'_> {
    pub fn is(&self, texts: &[&str]) -> bool {
        matches!(self.kind, TokenKind::Word | TokenKind::Mark) && texts.contains(&&*self.text)
    }

    pub fn starts_a_line(&self) -> bool {
        self.gap.contains('\n')
    }

    /// Whether a value ends here, so that a `/` after it divides and a `(` calls.
    pub fn ends_a_value(&self) -> bool {
        match self.kind {
            TokenKind::Word => KEYWORDS.split(' ').all(|keyword| keyword != self.text),
            TokenKind::Literal => !self.text.ends_with("${"),
            TokenKind::Tag => self.text.ends_with('>'),
            TokenKind::Comment | TokenKind::Mark => self.is(&[")", "]"]),
        }
    }
}

/// `None` if a string or a comment has no end that can be told.
pub fn split(source: &str, language: Language) -> Option<Vec<Token<'_>>> {
    let mut lexer = Lexer { language, tokens: Vec::new(), open: Vec::new() };
    let mut rest = source;
    loop {
        if lexer.open.last() == Some(&Nest::Element) {
            let (text, after) = jsx::text(rest);
            if !text.is_empty() {
                lexer.tokens.push(Token {
                    gap: "",
                    kind: TokenKind::Literal,
                    text: format!(">{text}"),
                });
            }
            rest = after;
        }
        let start = rest.trim_ascii_start();
        if start.is_empty() {
            return lexer.open.iter().all(|nest| *nest == Nest::Brace).then_some(lexer.tokens);
        }
        let gap = rest.strip_suffix(start)?;
        let (kind, length) = lexer.measure(start, gap)?;
        let (spelt, after) = start.split_at_checked(length)?;
        let text = lexer.plain_spelling(kind, spelt, gap);
        lexer.tokens.push(Token { gap, kind, text });
        rest = after;
    }
}

struct Lexer<'a> {
    language: Language,
    tokens: Vec<Token<'a>>,
    open: Vec<Nest>,
}

/// What the lexer is inside of.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Nest {
    Brace,
    /// The `${` of a template.
    Placeholder,
    OpeningTag,
    /// Between a JSX element's tags.
    Element,
    ClosingTag,
}

impl Lexer<'_> {
    /// The kind and the length of the token that `source` starts with.
    fn measure(&mut self, source: &str, gap: &str) -> Option<(TokenKind, usize)> {
        use Language::*;
        let (language, first) = (self.language, source.chars().next()?);
        let line = || source.find('\n').unwrap_or(source.len());
        let is_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '$');
        if language == Script
            && let Some(length) = self.tag_mark(source)
        {
            return Some((TokenKind::Tag, length));
        }
        match first {
            '#' if language == Python => return Some((TokenKind::Comment, line())),
            // A directive ends with its line, and a space in it can turn a macro into a constant.
            '#' if language == C => return Some((TokenKind::Literal, line())),
            '/' if language != Python && source.starts_with("//") => {
                return Some((TokenKind::Comment, line()));
            }
            '/' if language != Python && source.starts_with("/*") => {
                return Some((TokenKind::Comment, end_of(source, "/*".len(), "*/")?));
            }
            '/' if language == Script && self.expects_a_value() => {
                return Some((TokenKind::Literal, regular_expression(source)?));
            }
            '`' if language == Go => return Some((TokenKind::Literal, end_of(source, 1, "`")?)),
            '`' if language == Script => return self.template(source),
            '{' => self.open.push(Nest::Brace),
            '}' if self.open.pop() == Some(Nest::Placeholder) => return self.template(source),
            '"' | '#' if gap.is_empty() && self.follows_a_raw_prefix() => {
                return self.raw_string(source);
            }
            '"' | '\'' => {
                if let Some(length) = self.string(source, first) {
                    return Some((TokenKind::Literal, length));
                }
            }
            _ if is_word(first) => {
                return Some((
                    TokenKind::Word,
                    source.find(|c| !is_word(c)).unwrap_or(source.len()),
                ));
            }
            _ => {}
        }
        let is_pair = PAIRS.iter().any(|pair| source.starts_with(pair));
        Some((TokenKind::Mark, if is_pair { 2 } else { first.len_utf8() }))
    }

    /// The length of the start or the end of a JSX tag, if one stands here.
    fn tag_mark(&mut self, source: &str) -> Option<usize> {
        let inside = self.open.last().copied();
        let (mark, closed, opened) = match inside {
            Some(Nest::Element) if source.starts_with("</") => ("</", 1, Some(Nest::ClosingTag)),
            Some(Nest::OpeningTag) if source.starts_with("/>") => ("/>", 1, None),
            Some(Nest::OpeningTag) if source.starts_with('>') => (">", 1, Some(Nest::Element)),
            Some(Nest::ClosingTag) if source.starts_with('>') => (">", 1, None),
            _ if jsx::starts_a_tag(source)
                && (inside == Some(Nest::Element) || self.expects_a_value()) =>
            {
                ("<", 0, Some(Nest::OpeningTag))
            }
            _ => return None,
        };
        self.open.truncate(self.open.len() - closed);
        self.open.extend(opened);
        Some(mark.len())
    }

    /// After `}` and the like a value may have ended, and a `/` is taken to divide.
    fn expects_a_value(&self) -> bool {
        let previous = self.tokens.iter().rfind(|token| token.kind != TokenKind::Comment);
        previous
            .is_none_or(|token| !token.ends_a_value() && !token.is(&["<", ">", "}", "++", "--"]))
    }

    fn follows_a_raw_prefix(&self) -> bool {
        self.tokens.last().is_some_and(|token| match self.language {
            Language::Rust => token.is(&["r", "br", "cr"]),
            Language::C => token.is(&["R", "LR", "uR", "UR", "u8R", "@"]),
            _ => false,
        })
    }

    /// Only Rust's are read. The other languages' have too many forms.
    fn raw_string(&self, source: &str) -> Option<(TokenKind, usize)> {
        let (hashes, _) = source.split_once('"').filter(|_| self.language == Language::Rust)?;
        let length = end_of(source, hashes.len() + 1, &format!("\"{hashes}"))?;
        Some((TokenKind::Literal, length))
    }

    /// `None` for a quote that opens no string, such as a lifetime.
    fn string(&self, source: &str, quote: char) -> Option<usize> {
        let mut after = source.chars().skip(1);
        let is_character = after.next() == Some('\\') || after.next() == Some('\'');
        if self.language == Language::Rust && quote == '\'' && !is_character {
            return None;
        }
        let triple = quote.to_string().repeat(3);
        if matches!(self.language, Language::Python | Language::C) && source.starts_with(&triple) {
            return unescaped(source, triple.len(), &[&triple]);
        }
        let quote = quote.to_string();
        if self.language == Language::Rust {
            return unescaped(source, 1, &[&quote]);
        }
        let length = unescaped(source, 1, &[&quote, "\n"])?;
        source.get(..length)?.ends_with(&quote).then_some(length)
    }

    /// A template's text, up to its end or to the next code in it.
    fn template(&mut self, source: &str) -> Option<(TokenKind, usize)> {
        let length = unescaped(source, 1, &["`", "${"])?;
        if source.get(..length)?.ends_with('{') {
            self.open.push(Nest::Placeholder);
        }
        Some((TokenKind::Literal, length))
    }

    fn plain_spelling(&self, kind: TokenKind, spelt: &str, gap: &str) -> String {
        let is_string = kind == TokenKind::Literal && spelt.starts_with(['"', '\'']);
        if kind == TokenKind::Comment {
            return one_line(&spelt.replacen('#', "# ", usize::from(spelt.starts_with('#'))));
        }
        if !is_string || !self.language.has_one_kind_of_quote() {
            return spelt.to_owned();
        }
        let is_triple =
            spelt.len() >= 6 && (spelt.starts_with("'''") || spelt.starts_with("\"\"\""));
        let width = if is_triple { 3 } else { 1 };
        let inside = spelt.get(width..spelt.len() - width).unwrap_or_default();
        // In a raw string of Python's, the backslash before a quote is part of the text.
        let is_raw = gap.is_empty()
            && self.language == Language::Python
            && self.tokens.last().is_some_and(|prefix| prefix.text.contains(['r', 'R']));
        if is_raw {
            return format!("\"{inside}\"");
        }
        let parts = inside.split(r"\\").map(|part| part.replace("\\'", "'").replace("\\\"", "\""));
        format!("\"{}\"", parts.collect::<Vec<_>>().join(r"\\"))
    }
}

/// Where the first `end` after `from` ends.
fn end_of(source: &str, from: usize, end: &str) -> Option<usize> {
    Some(from + source.get(from..)?.find(end)? + end.len())
}

/// Where the first of `ends` after `from` ends, passing over whatever follows a backslash.
fn unescaped(source: &str, from: usize, ends: &[&str]) -> Option<usize> {
    let mut at = from;
    loop {
        let rest = source.as_bytes().get(at..)?;
        if let Some(end) = ends.iter().find(|end| rest.starts_with(end.as_bytes())) {
            return Some(at + end.len());
        }
        at += if *rest.first()? == b'\\' { 2 } else { 1 };
    }
}

fn regular_expression(source: &str) -> Option<usize> {
    let mut at = 1;
    loop {
        at = unescaped(source, at, &["/", "[", "\n"])?;
        match source.as_bytes().get(at - 1)? {
            b'/' => return Some(at),
            b'[' => at = unescaped(source, at, &["]"])?,
            _ => return None,
        }
    }
}
