//! A host that is only data, and the conversation that the wrapper holds with the core.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::{Value, json};

/// The only commit of the repository that [`Host::add_git`] gives.
pub(crate) const HEAD: &str = "1234567000000000000000000000000000000000";

type Callback = Rc<dyn Fn(&Value) -> Value>;

/// A callback that has no reply here is one that the host lacks.
#[derive(Clone)]
pub(crate) struct Host {
    /// What `readFile` finds, by path.
    pub files: BTreeMap<String, String>,
    /// The paths at which `readFile` throws, each with its reason.
    pub unreadable: BTreeMap<String, String>,
    can_read_files: bool,
    /// What each other callback returns.
    replies: BTreeMap<String, Callback>,
}

impl Host {
    /// A host with files, a clock and a user, and without git.
    pub fn new() -> Self {
        let mut host = Self { can_read_files: true, ..Self::without_callbacks() };
        host.reply("now", json!("NOW"));
        host.reply("user", json!("Tester"));
        host
    }

    pub fn without_callbacks() -> Self {
        Self {
            files: BTreeMap::new(),
            unreadable: BTreeMap::new(),
            can_read_files: false,
            replies: BTreeMap::new(),
        }
    }

    /// Has a callback return this value, whatever its arguments.
    pub fn reply(&mut self, callback: &str, value: Value) {
        self.reply_with(callback, move |_| value.clone());
    }

    pub fn reply_with(&mut self, callback: &str, reply: impl Fn(&Value) -> Value + 'static) {
        self.replies.insert(callback.to_owned(), Rc::new(reply));
    }

    /// Gives the host a repository on `main`, in which these files are new and not committed.
    pub fn add_git(&mut self, uncommitted: &[impl AsRef<str>]) {
        let file = |path| json!({ "path": path, "blob": "b".repeat(40), "added": 1, "removed": 0 });
        self.reply("uncommitted", uncommitted.iter().map(AsRef::as_ref).map(file).collect());
        self.reply(
            "repository",
            json!({ "head": HEAD, "branch": "main", "remote": null, "defaultBranch": "main" }),
        );
        self.reply("commit", json!(HEAD));
        self.reply("contains", json!(true));
    }

    pub fn converse(&self, request: Value, options: &Value) -> Value {
        converse(request, options, &|question| self.reply_to(question))
    }

    fn reply_to(&self, question: &Value) -> Value {
        let callback = question["name"].as_str().unwrap();
        if callback == "readFile" && self.can_read_files {
            let path = question["args"]["path"].as_str().unwrap();
            return match self.unreadable.get(path) {
                Some(reason) => json!({ "failed": reason }),
                None => json!({ "value": self.files.get(path) }),
            };
        }
        match self.replies.get(callback) {
            Some(reply) => json!({ "value": reply(&question["args"]) }),
            None => json!("missing"),
        }
    }
}

/// Calls the core until it answers, each time with the facts that it has asked for.
pub(crate) fn converse(request: Value, options: &Value, reply: &dyn Fn(&Value) -> Value) -> Value {
    let mut call = json!({ "request": request, "options": options, "facts": [] });
    loop {
        let mut outcome = json!(crate::call(serde_json::from_value(call.clone()).unwrap()));
        let Some(questions) = outcome["questions"].as_array() else {
            return outcome["answer"].take();
        };
        assert!(!questions.is_empty(), "the core neither answers nor asks");
        for question in questions {
            let fact = json!({ "question": question, "reply": reply(question) });
            call["facts"].as_array_mut().unwrap().push(fact);
        }
    }
}
