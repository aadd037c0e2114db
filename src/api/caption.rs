//! Where the work stands, in words for a person. A resolution's own reason speaks to the agent.

use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Caption {
    /// Such as "Task 2 awaits your review". It stays the same for as long as one stop lasts.
    pub headline: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
    pub attention: Attention,
    /// The decisions that a person would expect here, and cannot take.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub missing: Vec<MissingChoice>,
    /// Whether this only says that git or the forge gave no answer, which may pass.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub may_pass: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MissingChoice {
    pub decision: &'static str,
    pub why: String,
}

/// Whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Attention {
    Person,
    Agent,
    Nobody,
}

impl Caption {
    pub(crate) fn new(headline: impl Into<String>) -> Self {
        Self {
            headline: headline.into(),
            detail: None,
            attention: Attention::Person,
            missing: Vec::new(),
            may_pass: false,
        }
    }

    pub(crate) fn unanswered(why: &str) -> Self {
        Self { may_pass: true, ..Self::new("Git or the forge gave no answer").with(why) }
    }

    pub(crate) fn with(self, detail: &str) -> Self {
        Self { detail: Some(sentence(detail)).filter(|detail| !detail.is_empty()), ..self }
    }

    pub(crate) fn without(mut self, decision: &'static str, why: &str) -> Self {
        self.missing.push(MissingChoice { decision, why: why.to_owned() });
        self
    }
}

/// Begins with a capital, unless its first word is a name such as a path or a branch.
fn sentence(text: &str) -> String {
    let is_word = text
        .split([' ', ',', ':'])
        .next()
        .is_some_and(|word| word.chars().all(char::is_alphabetic));
    match text.split_at_checked(1).filter(|_| is_word) {
        Some((first, rest)) => first.to_uppercase() + rest,
        None => text.to_owned(),
    }
}
