//! Merges of two later versions of a [`Record`]. Each is made in both orders, which must agree.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{Answer, Record, items, text_of};

impl Record {
    /// The merge, which must be clean and valid.
    #[track_caller]
    pub fn merged(&self, ours: &Self, theirs: &Self) -> Self {
        let answer = self.merge(ours, theirs);
        assert_eq!(answer["conflicts"], json!([]), "{}", answer.text());
        assert_eq!(answer.text(), self.merge(theirs, ours).text());
        self.valid(answer.text())
    }

    /// Why the two cannot be merged. Either side must be one that a person can take.
    #[track_caller]
    pub fn disputed(&self, ours: &Self, theirs: &Self) -> String {
        let answer = self.merge(ours, theirs);
        assert!(answer.text().contains("<<<<<<< ours"), "{}", answer.text());
        assert!(self.merge(theirs, ours).text().contains("<<<<<<< ours"));
        assert_eq!(
            self.taking(ours, theirs, "ours").text,
            self.taking(theirs, ours, "theirs").text
        );
        self.taking(ours, theirs, "theirs");
        items(&answer["conflicts"]).iter().map(text_of).join("\n")
    }

    /// The record once a person has picked a side, which must be valid.
    #[track_caller]
    pub fn taking(&self, ours: &Self, theirs: &Self, side: &str) -> Self {
        let marked = self.merge(ours, theirs);
        let file = json!({ "path": self.path, "text": marked.text(), "versions": self.versions(ours, theirs) });
        let answer = self.ask(json!({ "resolve": { "files": [file], "take": side } }));
        self.valid(text_of(&answer["files"][0]["text"]))
    }

    pub fn merge(&self, ours: &Self, theirs: &Self) -> Answer {
        self.ask(json!({ "merge": { "path": self.path, "versions": self.versions(ours, theirs) } }))
    }

    pub fn versions(&self, ours: &Self, theirs: &Self) -> Value {
        json!({ "base": self.text, "ours": ours.text, "theirs": theirs.text })
    }

    /// The record under a clock that shows this minute.
    pub fn at_minute(&self, minute: u32) -> Self {
        let mut record = self.clone();
        record.host.reply("now", json!(format!("2031-03-04T06:{minute:02}:00Z")));
        record
    }

    /// The record, as seen beside a worktree `../w` that has this later version, uncommitted.
    pub fn beside_worktree(&self, base: &Self, other: &Self) -> Self {
        let mut record = self.clone();
        let worktree = json!({ "dir": "../w", "branch": "w", "head": super::HEAD, "exists": true });
        record.host.reply("worktrees", json!([worktree]));
        record.host.reply("worktreeFile", json!(other.text));
        record.host.reply("mergeBase", json!(super::HEAD));
        record.host.reply("fileAt", json!(base.text));
        record
    }

    #[track_caller]
    fn valid(&self, text: &str) -> Self {
        let record = self.with_text(text);
        let report = record.validate();
        let is_sound = items(&report["issues"]).iter().all(|issue| issue["severity"] != "error");
        assert!(is_sound, "{}\n{text}", report.summary());
        record
    }
}
