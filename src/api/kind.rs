use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RecordRef {
    pub id: String,
    pub kind: Kind,
    pub path: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Feature,
    Progress,
    Plan,
    Review,
    Loop,
}

impl Kind {
    pub(crate) const ALL: [Self; 5] =
        [Self::Feature, Self::Progress, Self::Plan, Self::Review, Self::Loop];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Feature => "feature",
            Self::Progress => "progress",
            Self::Plan => "plan",
            Self::Review => "review",
            Self::Loop => "loop",
        }
    }
}
