//! What a review looks at and who acts on it, and the reviews that a project requires.

use crate::words::named;

named! {
    Scope {
        PreImpl = "pre-impl",
        FileGroup = "file-group",
        PreCommit = "pre-commit",
        Aggregate = "aggregate",
    }
}

named! {
    Mode {
        Full = "full",
        Interactive = "interactive",
        Advisory = "advisory",
    }
}

named! {
    Level {
        Phase = "phase",
        Task = "task",
    }
}

named! {
    Edge {
        Start = "start",
        End = "end",
    }
}

/// One entry under `reviews` in the configuration.
pub struct Required {
    pub each: Level,
    pub before: Edge,
    /// The names of the phases that it is for. Default: all.
    pub phases: Option<Vec<String>>,
    pub scope: Scope,
    pub mode: Mode,
    pub members: Vec<String>,
}
