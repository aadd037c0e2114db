//! A project whose command lines run in memory, its checks included. The model checks use this file too.
//!
//! Its code is the words in `code.js`. A test, such as `test("adds", () => has("add"));`, passes if the code has
//! its word. A test file that has an import loads only if there is a `module.js`, and those that are named in the file
//! `excluded` do not run. Every command prints the file `output.log`.

use serde_json::{Map, Value, json};

use super::repository::{Files, Repository};

pub const CONFIG: &str = ".handoff.yaml";
pub const CODE: &str = "code.js";

/// Answers a request under a configuration, with the facts that a function of a callback and its arguments gives.
pub type Core = fn(Value, &str, &dyn Fn(&str, &Value) -> Value) -> Value;

#[derive(Clone)]
pub struct Project {
    pub git: Repository,
    /// The commands that the latest `verify` has run.
    pub ran: Vec<String>,
    core: Core,
}

impl Project {
    pub fn new(core: Core, files: &[(&str, &str)]) -> Self {
        let files: Files =
            files.iter().map(|(path, text)| ((*path).into(), (*text).into())).collect();
        Self { git: Repository::new(files), ran: Vec::new(), core }
    }

    pub fn read(&self, path: &str) -> &str {
        self.git.files.get(path).map_or("", String::as_str)
    }

    pub fn write(&mut self, path: &str, text: &str) {
        self.git.files.insert(path.to_owned(), text.to_owned());
    }

    pub fn ask(&self, request: Value) -> Value {
        (self.core)(request, self.read(CONFIG), &|name, args| self.git.fact(name, args))
    }

    /// Runs what follows `handoff` on a command line, and saves what it writes.
    pub fn run(&mut self, line: &str) -> Value {
        let words = shlex::split(line).unwrap();
        let [verb, id, flags @ ..] = words.as_slice() else { panic!("no record in: {line}") };
        let change = change_of(flags);
        let path = if id.ends_with(".md") {
            json!(id)
        } else {
            let query =
                json!({ "id": id, "kind": change.get("kind"), "subject": change.get("for") });
            self.ask(json!({ "locate": query }))["path"].take()
        };
        let record = self.source(&path);
        let answer = match verb.as_str() {
            "show" => self.ask(json!({ "show": record })),
            "verify" => self.verify(&record, change),
            _ => self.ask(json!({ verb: { "record": record, "change": change } })),
        };
        if let Some(text) = answer["text"].as_str() {
            self.write(answer["record"]["path"].as_str().unwrap(), text);
        }
        for file in answer["files"].as_array().into_iter().flatten() {
            self.write(file["path"].as_str().unwrap(), file["text"].as_str().unwrap());
        }
        for path in answer["keep"].as_array().into_iter().flatten() {
            self.git.loose.insert(self.read(path.as_str().unwrap()).to_owned());
        }
        answer
    }

    /// What the check at commit says if everything is staged. Any Markdown file among it may be a record.
    pub fn inspect_commit(&self) -> Value {
        let (old, new) = (self.git.committed(), &self.git.files);
        let markdown = |files: &Files| {
            let changed = files.iter().filter(|(path, _)| old.get(*path) != new.get(*path));
            let markdown = changed.filter(|(path, _)| path.ends_with(".md"));
            markdown.map(|(path, text)| json!({ "path": path, "text": text })).collect::<Vec<_>>()
        };
        let commit = json!({ "changed": Repository::changes(old, new), "before": markdown(old) });
        let records = markdown(new);
        self.ask(json!({ "inspect": [{ "root": "", "config": self.read(CONFIG), "records": records, "commit": commit }] }))
    }

    fn source(&self, path: &Value) -> Value {
        json!({ "path": path, "text": self.git.files.get(path.as_str().unwrap()) })
    }

    fn verify(&mut self, record: &Value, mut query: Map<String, Value>) -> Value {
        if let Some(only) = query.get_mut("only") {
            *only = json!([only]);
        }
        self.ran.clear();
        let order =
            self.ask(json!({ "checks": { "order": { "record": record, "query": query } } }));
        let Some(commands) = order["commands"].as_array() else { return order };
        let ran: Vec<_> =
            commands.iter().map(|one| self.execute(one["command"].as_str().unwrap())).collect();
        let record = self.source(&order["path"]);
        self.ask(
            json!({ "checks": { "conclude": { "record": record, "order": order, "ran": ran } } }),
        )
    }

    fn execute(&mut self, command: &str) -> Value {
        self.ran.push(command.to_owned());
        let (exit, report) = match command.split_once(' ').unwrap_or((command, "")) {
            ("run-tests", _) if self.read(CODE).contains("crash") => (1, None),
            ("run-tests", _) => {
                let report = self.report();
                (i32::from(report.contains("<failure")), Some(report))
            }
            ("lacks", word) => (i32::from(self.read(CODE).contains(word)), None),
            ("touch", path) => {
                self.write(path, "");
                (0, None)
            }
            ("npm", _) => (i32::from(self.read(CODE).contains("unloved")), None),
            ("true", _) => (0, None),
            _ => (127, None),
        };
        let output = self.git.files.get("output.log").map_or("some output", String::as_str);
        json!({ "command": command, "exit": exit, "output": output, "ms": 100, "report": report })
    }

    fn report(&self) -> String {
        let mut cases = String::new();
        for (path, text) in self.git.files.iter().filter(|(path, _)| path.ends_with(".test.js")) {
            if self.read("excluded").contains(path) {
                continue;
            }
            if text.starts_with("import") && !self.git.files.contains_key("module.js") {
                cases +=
                    &format!(r#"<testcase classname="{path}" name="{path}"><failure/></testcase>"#);
                continue;
            }
            for line in text.lines().filter(|line| line.starts_with("test")) {
                let words: Vec<_> = line.split(['"', '\'']).collect();
                let result = if line.starts_with("test.skip") {
                    "<skipped/>"
                } else if self.read(CODE).contains(words[3]) {
                    ""
                } else {
                    "<failure/>"
                };
                cases += &format!(
                    r#"<testcase classname="{path}" name="{}">{result}</testcase>"#,
                    words[1]
                );
            }
        }
        format!("<testsuites>{cases}</testsuites>")
    }
}

/// The line of a test that passes once the code has its name.
pub fn test_of(word: &str) -> String {
    format!("test(\"{word}\", () => has(\"{word}\"));\n")
}

/// A placeholder's own name will do for the text that it asks for.
fn change_of(words: &[String]) -> Map<String, Value> {
    let mut change = Map::new();
    let mut words = words.iter().peekable();
    while let Some(word) = words.next() {
        match word.strip_prefix("--") {
            Some(flag) => {
                let value = words.next_if(|next| !next.starts_with("--"));
                let value = value.map_or(json!(true), |text| json!(text.trim_matches(['<', '>'])));
                change.insert(flag.replace('-', "_"), value)
            }
            None => change.insert("decision".to_owned(), json!(word)),
        };
    }
    change
}
