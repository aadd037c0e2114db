//! What the fuzz targets share. An input is a case's name and two texts, with a NUL between them.

use std::sync::LazyLock;

use handoff::api::facts::{Fact, Reply};
use handoff::api::{Call, Outcome};
use serde_json::{Value, json};

static CASES: LazyLock<Vec<Value>> = LazyLock::new(|| {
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
        "paths/loop",
        "paths/checklist",
        "paths/checks"
    );
    files.into_iter().flat_map(|file| serde_yaml::from_str::<Vec<Value>>(file).unwrap()).collect()
});

/// A recorded call, which gives a record its place and its host.
pub struct Case(&'static Value);

impl Case {
    pub fn read(input: &str) -> Option<(Self, &str, &str)> {
        let (name, texts) = input.split_once('\0')?;
        let (first, second) = texts.split_once('\0')?;
        Some((Self(CASES.iter().find(|case| case["name"] == name)?), first, second))
    }

    pub fn request(&self) -> &'static Value {
        &self.0["request"]
    }

    /// The new text, if the change is accepted.
    pub fn set(&self, text: &str, change: Value) -> Option<String> {
        let record = json!({ "path": self.request()["set"]["record"]["path"], "text": text });
        self.write(&record, json!({ "set": { "record": record, "change": change } }))
    }

    /// The text that a request gives this record, if it is accepted. It must then open again.
    pub fn write(&self, record: &Value, request: Value) -> Option<String> {
        let before = self.answer(json!({ "show": record }));
        let answer = self.answer(request);
        let written = answer["text"].as_str()?;
        let has_changed = written != record["text"] || answer["files"].is_array();
        assert_eq!(answer["changed"], has_changed);
        let shown = self.answer(json!({ "show": { "path": record["path"], "text": written } }));
        // A link that was broken stays so, and stops no change to the record itself.
        let is_link_alone =
            shown["error"] == before["error"] && shown["error"].to_string().contains("link");
        assert!(shown["code"] != "invalid-record" || is_link_alone, "{shown}\n{written}");
        Some(written.to_owned())
    }

    pub fn answer(&self, request: Value) -> Value {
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
