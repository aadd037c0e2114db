//! Collects the TypeScript declarations of Rust types, so that each kind can add its own.

use std::fmt::Write;

use ts_rs::{Config, TS};

#[derive(Default)]
pub struct Declarations {
    pub text: String,
    /// The types of the answers that verbs give.
    pub answers: Vec<String>,
    /// The types whose keys may stand in the answer of `show`, and in one of its steps.
    pub answer_keys: Vec<String>,
    pub step_keys: Vec<String>,
}

impl Declarations {
    pub fn add<T: TS>(&mut self) -> &mut Self {
        self.extended::<T>("")
    }

    /// `more` is joined to the type, as in ` & Other`.
    pub fn extended<T: TS>(&mut self, more: &str) -> &mut Self {
        let declaration = T::decl(&Config::new());
        let declaration = declaration.trim_end_matches(';');
        self.line(&format!("{}export {declaration}{more};", T::docs().unwrap_or_default()))
    }

    pub fn answer<T: TS>(&mut self) -> &mut Self {
        self.answers.push(T::name(&Config::new()));
        self.add::<T>()
    }

    pub fn answer_keys<T: TS>(&mut self) -> &mut Self {
        self.answer_keys.push(T::name(&Config::new()));
        self.add::<T>()
    }

    pub fn step_keys<T: TS>(&mut self) -> &mut Self {
        self.step_keys.push(T::name(&Config::new()));
        self.add::<T>()
    }

    pub fn line(&mut self, line: &str) -> &mut Self {
        writeln!(self.text, "\n{line}").unwrap();
        self
    }
}

pub fn union(words: &[&str]) -> String {
    words.iter().map(|word| format!("{word:?}")).collect::<Vec<_>>().join(" | ")
}

/// Adds several types to some [`Declarations`].
macro_rules! declare {
    ($types:expr, $($type:ty),* $(,)?) => {{
        $($types.add::<$type>();)*
    }};
}
pub(crate) use declare;
