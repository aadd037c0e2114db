//! What differs between the shells that printed commands run in.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Syntax {
    #[default]
    Sh,
    /// It keeps to what Windows PowerShell 5.1 has, which lacks `&&` and `||`.
    PowerShell,
}

impl Syntax {
    /// Spells a text so that the shell reads it as one word.
    pub(super) fn word(self, word: &str) -> String {
        let is_safe = |c: char| match (self, c) {
            (Self::PowerShell, ',' | '@') => false,
            (_, '=') => word.starts_with("--"),
            _ => c.is_alphanumeric() || "_-./,:@+%".contains(c),
        };
        if !word.is_empty() && word.chars().all(is_safe) {
            return word.to_owned();
        }
        match self {
            Self::Sh => format!("'{}'", word.replace('\'', r"'\''")),
            Self::PowerShell => {
                // Typographic quotes end a string there too.
                let count = |c: char| 1 + usize::from("'‘’‚‛".contains(c));
                let doubled = word.chars().flat_map(|c| std::iter::repeat_n(c, count(c)));
                format!("'{}'", doubled.collect::<String>())
            }
        }
    }

    /// The same for the first word of a command.
    pub(super) fn program(self, name: &str) -> String {
        match (self, self.word(name)) {
            (Self::PowerShell, quoted) if quoted != name => format!("& {quoted}"),
            (_, word) => word,
        }
    }

    pub(super) fn and(self, first: &str, then: &str) -> String {
        match self {
            Self::Sh => format!("{first} && {then}"),
            Self::PowerShell => format!("{first}; if (!$LASTEXITCODE) {{ {then} }}"),
        }
    }

    pub(super) fn or(self, first: &str, otherwise: &str) -> String {
        match self {
            Self::Sh => format!("({first} || ({otherwise}))"),
            Self::PowerShell => format!("{first}; if ($LASTEXITCODE) {{ {otherwise} }}"),
        }
    }

    /// Runs a command in a folder, and leaves the caller's as it is.
    pub(super) fn inside(self, dir: &str, command: &str) -> String {
        let dir = self.word(dir);
        match self {
            Self::Sh => format!("(cd -- {dir} && {command})"),
            Self::PowerShell => {
                format!(
                    "Push-Location -LiteralPath {dir} -ErrorAction Stop; {command}; Pop-Location"
                )
            }
        }
    }
}
