//! An answer, and the short texts that tests compare it by.

use std::ops::Deref;

use expect_test::Expect;
use itertools::Itertools;
use serde_json::Value;
use similar::{Algorithm, ChangeTag, capture_diff_slices};

/// Index it like the JSON that it is, for whatever the methods leave out.
#[derive(Debug, PartialEq)]
pub(crate) struct Answer {
    json: Value,
    /// The record's text before the call.
    before: String,
}

impl Deref for Answer {
    type Target = Value;

    fn deref(&self) -> &Value {
        &self.json
    }
}

impl Answer {
    pub fn new(json: Value, before: &str) -> Self {
        Self { json, before: before.to_owned() }
    }

    #[track_caller]
    pub fn check(&self, expect: Expect) {
        expect.assert_eq(&self.summary());
    }

    /// A failure's code and issues, or else the changed lines, the issues and the next action.
    pub fn summary(&self) -> String {
        let mut summary = String::new();
        if let Some(code) = self["code"].as_str() {
            assert!(self["error"].is_string() && self["text"].is_null(), "{}", self.json);
            summary += code;
            if items(&self["issues"]).is_empty() {
                summary += &format!(": {}", text_of(&self["error"]));
            }
            summary += "\n";
        } else if self["changed"] == false {
            summary += "unchanged\n";
        } else if self["changed"] == true {
            summary += &changed_lines(&self.before, self.text());
        }
        for issue in items(&self["issues"]) {
            let [severity, rule, message] =
                ["severity", "rule", "message"].map(|key| text_of(&issue[key]));
            summary += &format!("{severity} {rule}: {message}\n");
        }
        if self["resolution"].is_object() {
            summary += &format!("next: {}\n", self.next());
        }
        if summary.is_empty() { "ok".to_owned() } else { summary }
    }

    /// The action, its tasks and its reason.
    pub fn next(&self) -> String {
        let resolution = &self["resolution"];
        let mut next = self.action().to_owned();
        for task in items(&resolution["tasks"]) {
            next += &format!(" {}", text_of(task));
        }
        if resolution["finished"] == true {
            next += ", finished";
        }
        format!("{next} ({})", text_of(&resolution["reason"]))
    }

    #[track_caller]
    pub fn action(&self) -> &str {
        let action = self["resolution"]["action"].as_str();
        action.unwrap_or_else(|| panic!("no action in:\n{}", self.summary()))
    }

    /// The record's new text. The write must have been accepted.
    #[track_caller]
    pub fn text(&self) -> &str {
        self["text"].as_str().unwrap_or_else(|| panic!("nothing written:\n{}", self.summary()))
    }

    /// The rule of each issue, with commas between them.
    pub fn rules(&self) -> String {
        items(&self["issues"]).iter().map(|issue| text_of(&issue["rule"])).join(", ")
    }

    /// Each issue as `line:column severity rule`, with commas between them.
    pub fn places(&self) -> String {
        let place = |issue: &Value| {
            let (severity, rule) = (text_of(&issue["severity"]), text_of(&issue["rule"]));
            format!("{}:{} {severity} {rule}", issue["line"], issue["column"])
        };
        items(&self["issues"]).iter().map(place).join(", ")
    }

    /// Each remark as `with: text`.
    pub fn remarks(&self) -> Vec<String> {
        let line = |one: &Value| format!("{}: {}", text_of(&one["with"]), text_of(&one["text"]));
        items(&self["remarks"]).iter().map(line).collect()
    }

    /// The first issue's message.
    #[track_caller]
    pub fn message(&self) -> &str {
        text_of(&self["issues"][0]["message"])
    }

    /// The commands of `help`, `choices` or `steps`.
    pub fn commands(&self, list: &str) -> Vec<&str> {
        items(&self[list]).iter().filter_map(|command| command["run"].as_str()).collect()
    }

    /// The value of `--if` in the first of those commands.
    #[track_caller]
    pub fn guard(&self, list: &str) -> &str {
        let mut words = self.commands(list)[0].split(' ');
        words.find(|word| *word == "--if").expect("the command has no --if");
        words.next().unwrap()
    }

    /// The answer's bytes as JSON, without the `call` of its commands, which is never printed.
    pub fn printed_size(&self) -> usize {
        let mut printed = self.json.clone();
        for list in ["help", "choices", "steps"] {
            for command in printed.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten()
            {
                command.as_object_mut().unwrap().remove("call");
            }
        }
        printed.to_string().len()
    }
}

/// The lines that are gone, each after a `-`, and the new ones, each after a `+`.
pub(crate) fn changed_lines(before: &str, after: &str) -> String {
    let old: Vec<_> = before.split_inclusive('\n').collect();
    let new: Vec<_> = after.split_inclusive('\n').collect();
    let mut lines = String::new();
    for operation in capture_diff_slices(Algorithm::Myers, &old, &new) {
        for change in operation.iter_changes(&old, &new) {
            if change.tag() != ChangeTag::Equal {
                lines += format!("{} {}", change.tag(), change.value()).trim_end();
                lines += "\n";
            }
        }
    }
    lines
}

/// The items of a list, which an answer leaves out if it is empty.
pub(crate) fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

#[track_caller]
pub(crate) fn text_of(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is no text"))
}
