//! Who started a unit, and where.

/// The start of a unit, as its record has it. Older records and other kinds know less of it.
#[derive(Clone, Default)]
pub struct Claim {
    /// A revision that names the last commit before the unit's work.
    pub commit: Option<String>,
    pub time: Option<String>,
    pub branch: Option<String>,
    /// Whoever has started or presented the unit.
    pub people: Vec<String>,
    /// Text that the record gained with the claim. A rebase changes every hash, and leaves this.
    pub mark: Option<String>,
}

impl Claim {
    pub fn at(commit: &str) -> Self {
        Self { commit: Some(commit.to_owned()), ..Self::default() }
    }
}
