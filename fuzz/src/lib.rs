//! What the fuzz targets share. An input is a case's name and two texts, with a NUL between them.

use std::sync::LazyLock;

use handoff::api::facts::{Fact, Reply};
use handoff::api::{Call, Outcome};
use serde_json::{Value, json};

/// The shared cases that write to a record, with the facts that they need.
static WRITES: LazyLock<Vec<Value>> = LazyLock::new(|| {
    macro_rules! files {
        ($($name:literal),*) => { [$(include_str!(concat!("../../tests/cases/", $name, ".yaml"))),*] };
    }
    let files = files!(
        "feature",
        "progress",
        "plan",
        "review",
        "loop",
        "paths/feature-git",
        "paths/progress",
        "paths/plan",
        "paths/review",
        "paths/loop"
    );
    let cases =
        files.into_iter().flat_map(|file| serde_yaml::from_str::<Vec<Value>>(file).unwrap());
    cases.filter(|case| case["request"]["set"]["record"]["text"].is_string()).collect()
});

/// A record's place and its host, taken from a case.
pub struct Scene(&'static Value);

impl Scene {
    pub fn read(input: &str) -> Option<(Self, &str, &str)> {
        let (name, texts) = input.split_once('\0')?;
        let (record, value) = texts.split_once('\0')?;
        Some((Self(WRITES.iter().find(|case| case["name"] == name)?), record, value))
    }

    /// The new text, if the change is accepted. It must then open again.
    pub fn set(&self, text: &str, change: Value) -> Option<String> {
        let path = &self.0["request"]["set"]["record"]["path"];
        let before = self.answer(json!({ "show": { "path": path, "text": text } }));
        let answer = self.answer(
            json!({ "set": { "record": { "path": path, "text": text }, "change": change } }),
        );
        let written = answer["text"].as_str()?;
        assert_eq!(answer["changed"], written != text);
        let shown = self.answer(json!({ "show": { "path": path, "text": written } }));
        // A link that was broken stays so, and stops no change to the record itself.
        let is_link_alone =
            shown["error"] == before["error"] && shown["error"].to_string().contains("link");
        assert!(shown["code"] != "invalid-record" || is_link_alone, "{shown}\n{written}");
        Some(written.to_owned())
    }

    fn answer(&self, request: Value) -> Value {
        let call = json!({ "request": request, "options": self.0["options"] });
        let Ok(mut call) = serde_json::from_value::<Call>(call) else { return Value::Null };
        loop {
            match handoff::call(call.clone()) {
                Outcome::Answer(answer) => {
                    let answer = json!(answer);
                    assert_ne!(answer["code"], "internal", "{answer}");
                    return answer;
                }
                Outcome::Questions(questions) => call.facts.extend(
                    questions
                        .into_iter()
                        .map(|question| Fact { reply: self.reply(&json!(question)), question }),
                ),
            }
        }
    }

    fn reply(&self, question: &Value) -> Reply {
        let mut facts = self.0["facts"].as_array().into_iter().flatten();
        match (facts.find(|fact| fact["question"] == *question), question["name"].as_str()) {
            (Some(fact), _) => serde_json::from_value(fact["reply"].clone()).unwrap(),
            (None, Some("now")) => Reply::Value(json!("2031-02-03T04:05:06Z")),
            (None, Some("readFile")) => Reply::Value(Value::Null),
            (None, _) => Reply::Missing,
        }
    }
}

/// Whether `new` has every line of `old`, in order, but for those that may change. A row may gain
/// a column that its table lacked.
pub fn keeps_lines(old: &str, new: &str, may_change: impl Fn(&str) -> bool) -> bool {
    let mut later = new.lines().map(str::trim_end);
    let is_kept =
        |line: &str, other: &str| other == line || (line.contains('|') && other.starts_with(line));
    let mut kept = old.lines().map(str::trim_end).filter(|line| !may_change(line));
    kept.all(|line| later.any(|other| is_kept(line, other)))
}
