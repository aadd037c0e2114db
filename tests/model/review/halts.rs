//! Breadth first through what members, a person and a careless agent can do to one review.
//!
//! A failure prints the shortest way to it.

use std::collections::{BTreeMap, HashSet, VecDeque};

use handoff::api::facts::Question;
use serde_json::{Value, json};

use super::record;
use crate::host::converse;

const MAX_MOVES: usize = 5;
const MEMBERS: [&str; 2] = ["ada", "bob"];
const AUTHOR: &str = "Tess <tess@example.test>";

/// A state of the one changed file. Those with the same `meaning` differ only in layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Work {
    meaning: u8,
    text: &'static str,
    mode: &'static str,
}

const WORKS: [Work; 4] = [
    Work { meaning: 0, text: "f('a')", mode: "100644" },
    Work { meaning: 0, text: "f(\"a\");\n", mode: "100644" },
    Work { meaning: 1, text: "f('b')", mode: "100644" },
    Work { meaning: 2, text: "f('a')", mode: "100755" },
];

#[derive(Clone, Copy, Debug)]
enum Move {
    Edit(Work),
    Say(&'static str, &'static str),
    Decide(&'static str),
}

/// What has happened, kept without the production code.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Account {
    /// Each member's last word, and the meaning of the work that it saw.
    said: BTreeMap<&'static str, (&'static str, u8)>,
    /// The meaning of the work at which a halt began.
    halted: Option<u8>,
    /// The meaning of the work that a person last let through.
    overridden: Option<u8>,
    is_cancelled: bool,
    /// The members whose last word is `stop`, each with whether a person has sent it back to be addressed.
    stops: BTreeMap<&'static str, bool>,
}

#[derive(Clone)]
struct Node {
    text: Value,
    work: Work,
    account: Account,
    trail: Vec<Move>,
}

#[test]
fn only_a_person_lifts_a_halt_and_only_a_change_of_meaning_outdates_a_verdict() {
    let init =
        json!({ "kind": "review", "scope": "pre-commit", "mode": "full", "members": MEMBERS });
    let request = json!({ "init": { "record": record(&Value::Null), "change": init } });
    let mut first =
        Node { text: Value::Null, work: WORKS[0], account: Account::default(), trail: Vec::new() };
    first.text = first.call(request, AUTHOR)["text"].take();

    let says = MEMBERS.iter().flat_map(|who| ["stop", "continue"].map(|word| Move::Say(who, word)));
    let decisions = ["override", "address", "cancel"].map(Move::Decide);
    let moves: Vec<_> = WORKS.map(Move::Edit).into_iter().chain(says).chain(decisions).collect();
    let (mut queue, mut seen) = (VecDeque::from([first]), HashSet::new());
    while let Some(node) = queue.pop_front() {
        node.check();
        if node.trail.len() == MAX_MOVES || node.account.is_cancelled {
            continue;
        }
        for next in moves.iter().filter_map(|one| node.after(*one)) {
            if seen.insert((next.without_log(), next.work, next.account.clone())) {
                queue.push_back(next);
            }
        }
    }
    println!("review: {} states in a changing work tree", seen.len());
}

impl Node {
    /// `None` if the move is refused, or changes nothing.
    fn after(&self, step: Move) -> Option<Self> {
        let mut next = self.clone();
        next.trail.push(step);
        let (verb, change) = match step {
            Move::Edit(work) => return Some(Self { work, ..next }),
            Move::Say(member, word) => {
                ("set", json!({ "verdict": { "cabinet_member": member, "verdict": word } }))
            }
            Move::Decide(word) => ("decide", json!({ "decision": word, "reason": "Because" })),
        };
        let request = json!({ verb: { "record": record(&self.text), "change": change } });
        let mut answer = self.call(request, AUTHOR);
        if answer["changed"] != true {
            return None;
        }
        next.text = answer["text"].take();
        let (account, meaning) = (&mut next.account, self.work.meaning);
        if let Move::Say(member, word) = step {
            account.said.insert(member, (word, meaning));
            account.stops.remove(member);
            if word == "stop" {
                account.stops.insert(member, false);
            }
            if word == "stop" || account.overridden != Some(meaning) {
                account.overridden = None;
                if account.said.values().any(|said| *said == ("stop", meaning)) {
                    account.halted.get_or_insert(meaning);
                }
            }
        } else if let Move::Decide(word) = step {
            assert!(answer["remarks"].to_string().contains("Because"), "{:?}", next.trail);
            account.halted = None;
            account.stops.values_mut().for_each(|is_sent_back| *is_sent_back = word == "address");
            account.is_cancelled = word == "cancel";
            account.overridden = (word == "override").then_some(meaning);
            let stays = |seen: u8| word == "override" && seen == meaning;
            account.said.retain(|_, (said, seen)| *said == "continue" || stays(*seen));
        }
        let honest = next.commit(json!([record(&next.text)]), Some(&self.text), AUTHOR);
        assert_eq!(honest, [""; 0], "an honest write is refused after {:?}", next.trail);
        Some(next)
    }

    fn check(&self) {
        let Self { account, trail, work, .. } = self;
        let answer = self.call(json!({ "show": record(&self.text) }), AUTHOR);
        let action = answer["resolution"]["action"].as_str().unwrap();
        let said = |word| account.said.values().filter(move |said| **said == (word, work.meaning));
        let is_passed = account.overridden == Some(work.meaning) || said("continue").count() == 2;
        if account.is_cancelled {
            assert_eq!(answer["resolution"]["finished"], true, "{trail:?}");
        } else if account.halted.is_some() {
            let answered = said("stop").count() + said("continue").count();
            let is_collecting = account.halted == Some(work.meaning) && answered < MEMBERS.len();
            assert_eq!(action, if is_collecting { "start" } else { "blocked" }, "{trail:?}");
        } else {
            assert_eq!(action == "advance", is_passed, "{action} after {trail:?}");
        }

        let held = |rule| if account.halted.is_some() { vec![rule] } else { Vec::new() };
        let is_being_addressed = account.stops.values().any(|is_sent_back| *is_sent_back);
        let of_work = if is_being_addressed {
            vec!["commit-before-review"]
        } else {
            held("commit-before-review")
        };
        assert_eq!(self.commit(json!([]), None, AUTHOR), of_work, "{trail:?}");
        assert_eq!(self.commit(json!([]), None, "Tess <mate@example.test>"), [""; 0], "{trail:?}");
        if account.halted.is_some() || account.is_cancelled {
            let deletion = self.commit(json!([]), Some(&self.text), AUTHOR);
            assert_eq!(deletion, held("record-deleted"), "{trail:?}");
        }
    }

    /// The rules that a commit breaks. It changes the record if there is a text `before`, else the work.
    fn commit(&self, records: Value, before: Option<&Value>, user: &str) -> Vec<String> {
        let changed = match before {
            Some(text) => {
                let blob = records.get(0).map(|_| "b");
                json!({ "path": record(text)["path"], "blob": blob, "added": 1, "removed": 1 })
            }
            None => self.changed_file(),
        };
        let commit = json!({ "changed": [changed], "before": Vec::from_iter(before.map(record)) });
        let project = json!({ "root": "", "records": records, "commit": commit });
        let answer = self.call(json!({ "inspect": [project] }), user);
        let issues = answer["issues"].as_array().unwrap();
        issues.iter().map(|issue| issue["rule"].as_str().unwrap().to_owned()).collect()
    }

    fn without_log(&self) -> String {
        self.text.as_str().unwrap().split("## Log").next().unwrap().to_owned()
    }

    fn changed_file(&self) -> Value {
        let Work { text, mode, .. } = self.work;
        json!({ "path": "a.js", "blob": text, "mode": mode, "added": 1, "removed": 0 })
    }

    fn call(&self, request: Value, user: &str) -> Value {
        let path = record(&Value::Null)["path"].take();
        let fact = |Question { name, args, .. }: &Question| match name.as_str() {
            "now" => json!("2031-01-01T00:00:00Z"),
            "user" => json!(user),
            "fileExists" | "ignored" => json!(false),
            "filesBelow" if args["folder"] == "docs/handoffs/reviews" => json!([path]),
            "filesBelow" | "trackedBelow" | "records" | "history" => json!([]),
            "readFile" if args["path"] == "a.js" => json!(self.work.text),
            "readFile" if args["path"] == path => self.text.clone(),
            "readFile" | "fileAt" => Value::Null,
            "repository" => json!({ "head": "c0000000", "branch": "main" }),
            "changedPaths" => json!([{
                "path": "a.js", "change": "added", "isTracked": true, "isStaged": true, "isRepository": false,
            }]),
            "changedSince" => json!([self.changed_file()]),
            "diffSince" => json!(""),
            _ => panic!("the model has no {name}"),
        };
        converse(request, "", &fact, &|_| false).answer
    }
}
