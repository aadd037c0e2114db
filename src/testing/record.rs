//! A record with the facts around it, and the verbs that it can be given.

use expect_test::Expect;
use serde_json::{Value, json};

use super::{Answer, Host, assert_contains};

/// No verb changes a `Record`, so one can start many checks. [`Record::after`] gives the next one.
#[derive(Clone)]
pub(crate) struct Record {
    pub path: String,
    pub text: String,
    pub host: Host,
    options: Value,
}

impl Record {
    /// Answers are full unless an option says otherwise.
    pub fn new(path: &str, text: impl Into<String>) -> Self {
        Self {
            path: path.to_owned(),
            text: text.into(),
            host: Host::new(),
            options: json!({ "full": true }),
        }
    }

    pub fn with_text(&self, text: impl Into<String>) -> Self {
        Self { text: text.into(), ..self.clone() }
    }

    pub fn with_file(&self, path: &str, text: impl Into<String>) -> Self {
        let mut record = self.clone();
        record.host.files.insert(path.to_owned(), text.into());
        record
    }

    pub fn with_option(&self, name: &str, value: impl Into<Value>) -> Self {
        let mut record = self.clone();
        record.options[name] = value.into();
        record
    }

    /// The record with the first `old` replaced, as if by hand.
    #[track_caller]
    pub fn replace(&self, old: &str, new: &str) -> Self {
        assert_contains(&self.text, old);
        self.with_text(self.text.replacen(old, new, 1))
    }

    /// The record with this text at its end, as if by hand.
    pub fn append(&self, more: &str) -> Self {
        self.with_text(format!("{}{more}", self.text))
    }

    /// The record that `init` makes at this path.
    #[track_caller]
    pub fn init(&self, fields: Value) -> Self {
        let missing = json!({ "path": self.path });
        self.with_text(self.ask(json!({ "init": { "record": missing, "change": fields } })).text())
    }

    /// The record after a `set`, which must change it and must be a no-op when it is repeated.
    #[track_caller]
    pub fn after(&self, change: Value) -> Self {
        let answer = self.set(change.clone());
        assert!(answer["changed"] == true, "{change} changed nothing:\n{}", answer.summary());
        let next = self.with_text(answer.text());
        let again = next.set(change.clone());
        assert!(again["changed"] == false, "{change} is no no-op:\n{}", again.summary());
        next
    }

    /// The record after a person's decision, which likewise must be a no-op when it is repeated.
    #[track_caller]
    pub fn decided(&self, change: Value) -> Self {
        let next = self.with_text(self.decide(change.clone()).text());
        assert_ne!(next.text, self.text, "{change} changed nothing");
        assert_eq!(next.decide(change)["changed"], false);
        next
    }

    /// Another record under the same host, which then finds this one among its files.
    pub fn beside(&self, path: &str) -> Self {
        let mut other = self.with_file(&self.path, &self.text);
        other.text = other.host.files.get(path).cloned().unwrap_or_default();
        path.clone_into(&mut other.path);
        let paths: Vec<_> = other.host.files.keys().cloned().collect();
        other.host.reply_with("filesBelow", move |query| {
            let folder = format!("{}/", query["folder"].as_str().unwrap());
            paths.iter().filter(|path| path.starts_with(&folder)).cloned().collect()
        });
        other
    }

    /// What `validate` says of a commit with this comparison, and these changed records.
    pub fn inspect_commit(&self, records: &[&Self], commit: Value) -> Answer {
        let records: Vec<_> = records.iter().map(|record| record.source()).collect();
        let config = &self.options["config"];
        let project = json!({ "root": "", "config": config, "records": records, "commit": commit });
        self.ask(json!({ "inspect": [project] }))
    }

    /// What the hook says of a commit that changes the record to `edited`, and nothing else.
    pub fn commit_as(&self, edited: &Self) -> Answer {
        let (mut staged, old, new) = (edited.clone(), self.text.clone(), edited.text.clone());
        staged.host.reply_with("fileAt", move |query| {
            json!(if query["commit"].is_null() { &new } else { &old })
        });
        let changed = json!([{ "path": self.path, "blob": "b", "added": 1, "removed": 1 }]);
        staged.inspect_commit(&[edited], json!({ "changed": changed, "before": [self.source()] }))
    }

    /// What the hook says of a commit that deletes the record.
    pub fn commit_deletion(&self) -> Answer {
        let changed = json!([{ "path": self.path, "blob": null, "added": 0, "removed": 1 }]);
        self.inspect_commit(&[], json!({ "changed": changed, "before": [self.source()] }))
    }

    pub fn show(&self) -> Answer {
        self.ask(json!({ "show": self.source() }))
    }

    pub fn set(&self, change: Value) -> Answer {
        self.ask(json!({ "set": { "record": self.source(), "change": change } }))
    }

    pub fn decide(&self, change: Value) -> Answer {
        self.ask(json!({ "decide": { "record": self.source(), "change": change } }))
    }

    pub fn validate(&self) -> Answer {
        let project = json!({ "root": "", "records": [self.source()], "files": self.host.files });
        self.ask(json!({ "validate": [project] }))
    }

    /// Checks a commit that gives the record the text of `after`, or else deletes it.
    pub fn commit(&self, after: Option<&Self>) -> Answer {
        let blob = after.map(|_| "b".repeat(40));
        let changed = json!({ "path": self.path, "blob": blob, "added": 1, "removed": 1 });
        let records = Vec::from_iter(after.map(Self::source));
        let commit = json!({ "changed": [changed], "before": [self.source()] });
        self.ask(json!({ "inspect": [{ "root": "", "records": records, "commit": commit }] }))
    }

    /// Requires that the record may be given the text of `edited` by hand.
    #[track_caller]
    pub fn allows(&self, edited: Self) {
        let answer = self.check_edit(&edited);
        assert_eq!(answer.summary(), "ok");
        assert_eq!(answer["checked"], 1);
    }

    /// Requires that the edit by hand is refused, with these issues and this first command.
    #[track_caller]
    pub fn denies(&self, edited: Self, expect: Expect) {
        let answer = self.check_edit(&edited);
        let summary = answer.summary();
        let issues = summary.strip_prefix("refused\n");
        let issues = issues.unwrap_or_else(|| panic!("the edit is not refused:\n{summary}"));
        expect.assert_eq(&format!("{issues}help: {}\n", answer.commands("help")[0]));
    }

    #[track_caller]
    fn check_edit(&self, edited: &Self) -> Answer {
        assert_ne!(self.text, edited.text);
        self.ask(json!({ "checkEdit": { "record": self.source(), "edited": edited.text } }))
    }

    /// The record as a request names it.
    pub fn source(&self) -> Value {
        json!({ "path": self.path, "text": self.text })
    }

    /// Any other request, under this record's host and options.
    pub fn ask(&self, request: Value) -> Answer {
        Answer::new(self.host.converse(request, &self.options), &self.text)
    }
}
