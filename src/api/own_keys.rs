//! The part of an answer that only one kind of record has.

use serde::Serialize;
use serde_json::{Map, Value};

/// A kind describes these keys with a struct of its own. They stand among the shared keys in the answer.
#[derive(Clone, Debug, Default, Serialize)]
pub struct OwnKeys(Map<String, Value>);

impl OwnKeys {
    pub(crate) fn of(keys: &impl Serialize) -> Self {
        match serde_json::to_value(keys) {
            Ok(Value::Object(keys)) => Self(keys),
            _ => Self::default(),
        }
    }

    /// The list that these keys lead to, one inside the other.
    pub(crate) fn list_at(&mut self, keys: &[&str]) -> Option<&mut Vec<Value>> {
        let (outermost, inner) = keys.split_first()?;
        let value =
            inner.iter().try_fold(self.0.get_mut(*outermost)?, |value, key| value.get_mut(key));
        value?.as_array_mut()
    }
}
