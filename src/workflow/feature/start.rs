//! A new feature, on a branch that git can make.

use super::fields::Key;
use super::values::Value;
use super::{change, record};
use crate::api::Failure;
use crate::api::facts::{Asked, Tolerate};
use crate::api::flags::Arguments;
use crate::issue::{Issue, Rule};
use crate::names::{self, portable};
use crate::workflow::Context;

pub fn template(path: &str, arguments: &Arguments, cx: &Context) -> Asked<Result<String, Failure>> {
    let id = names::id_of(path);
    let mut fields = match change::initial(id, arguments, cx.config) {
        Ok(fields) => fields,
        Err(message) => return Ok(Err(Failure::usage(message))),
    };
    let branches = cx.facts.branches().tolerate()?.unwrap_or_default();
    let clash = |name: &str| branches.iter().find(|other| portable::branches_clash(name, other));
    if let Some(named) = fields.text(Key::FeatureBranch) {
        if let Some(other) = clash(named)
            && !branches.iter().any(|own| own == named)
        {
            let message = format!(
                "git cannot have the branch {named} beside {other}; give another --feature-branch"
            );
            let issue = Issue::new(path, Rule::BranchClash, message);
            return Ok(Err(Failure::refusal(vec![issue], Vec::new())));
        }
    } else {
        let slug = names::slug(id);
        let usual = [format!("feature/{slug}"), format!("feature-{slug}")];
        let numbered = (2..branches.len() + 3).map(|number| format!("feature-{slug}-{number}"));
        let is_possible = |name: &String| branches.contains(name) || clash(name).is_none();
        let free = usual.into_iter().chain(numbered).find(is_possible);
        fields.put(Key::FeatureBranch, free.map(Value::Text));
    }
    Ok(Ok(record::template(&fields, cx.config)))
}
