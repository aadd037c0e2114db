//! Where a unit's work started.

/// The start of a unit, as its record has it.
#[derive(Clone)]
pub struct Claim {
    /// A revision that names the last commit before the unit's work.
    pub commit: String,
}

impl Claim {
    pub fn at(commit: &str) -> Self {
        Self { commit: commit.to_owned() }
    }
}
