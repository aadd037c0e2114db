//! What the tests of the rules do in a [`Project`].

use serde_json::{Value, json};

use super::project::Project;
use super::repository::USER;
use super::{Answer, assert_contains, converse, text_of};

pub const TEAMMATE: &str = "Teammate <teammate@example.test>";

impl Project {
    /// A project that has these files in its first commit.
    pub fn with(files: &[(&str, &str)]) -> Self {
        Self::new(core, files)
    }

    #[track_caller]
    pub fn ok(&mut self, line: &str) -> Answer {
        let answer = Answer::new(self.run(line), "");
        assert!(answer["error"].is_null(), "{line}\n{}", answer.summary());
        answer
    }

    /// What a command would answer, with nothing saved.
    pub fn attempt(&self, line: &str) -> Answer {
        Answer::new(self.clone().run(line), "")
    }

    /// The rules for which a command would be refused, or `ok`.
    pub fn refusal_of(&self, line: &str) -> String {
        let answer = self.attempt(line);
        if answer["error"].is_null() { "ok".to_owned() } else { answer.rules() }
    }

    pub fn answer_to(&self, request: Value) -> Answer {
        Answer::new(self.ask(request), "")
    }

    pub fn add(&mut self, path: &str, more: &str) {
        self.write(path, &format!("{}{more}", self.read(path)));
    }

    #[track_caller]
    pub fn replace(&mut self, path: &str, old: &str, new: &str) {
        assert_contains(self.read(path), old);
        self.write(path, &self.read(path).replacen(old, new, 1));
    }

    #[track_caller]
    pub fn rename(&mut self, from: &str, to: &str) {
        let text = self.git.files.remove(from).unwrap();
        self.write(to, &text);
    }

    pub fn save(&mut self) {
        self.git.commit(USER, |_| true);
    }

    /// A teammate's commit arrives, which gives a file this text.
    pub fn pull(&mut self, path: &str, text: &str) {
        self.write(path, text);
        self.git.commit(TEAMMATE, |changed| changed == path);
    }
}

fn core(request: Value, config: &str, fact: &dyn Fn(&str, &Value) -> Value) -> Value {
    let reply =
        |question: &Value| json!({ "value": fact(text_of(&question["name"]), &question["args"]) });
    converse(request, &json!({ "config": config, "full": true }), &reply)
}
