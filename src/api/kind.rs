use serde::Serialize;

/// The name of a kind of record. The engine's catalogue says which kinds there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Kind(pub(crate) &'static str);

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RecordRef {
    pub id: String,
    pub kind: Kind,
    pub path: String,
}

impl Kind {
    pub(crate) fn name(self) -> &'static str {
        self.0
    }
}
