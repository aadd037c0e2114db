//! One of the phases that a feature passes through.

pub struct Phase {
    pub name: String,
    pub layer: Option<String>,
    pub reference: Option<String>,
}
