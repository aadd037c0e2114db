mod attempts;
mod graphs;
mod halts;
mod waves;

use handoff::api::{Call, Outcome};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::host::write_request;

const PATH: &str = "plan/P-Plan.md";

/// A task's row. Tasks are numbered from 0.
#[derive(Clone, Default)]
struct Row {
    needs: Vec<usize>,
    scope: String,
    is_main: bool,
    is_done: bool,
}

/// A plan with no git, and only the sections that it needs.
#[derive(Clone)]
struct Plan(String);

impl Plan {
    fn of(rows: &[Row]) -> Self {
        let mut text = "---\nstatus: active\n---\n\n## Task Checklist\n\n".to_owned();
        text += "| ID | Task | Owner | Deps | Write Scope | Done |\n|-|-|-|-|-|-|\n";
        for (at, Row { needs, scope, is_main, is_done }) in rows.iter().enumerate() {
            let needs: Vec<_> = needs.iter().map(|need| format!("T{need}")).collect();
            let (owner, mark) =
                (if *is_main { "main" } else { "sub-agent" }, if *is_done { 'x' } else { ' ' });
            text += &format!(
                "| T{at} | Work | [{owner}] | {} | {scope} | [{mark}] |\n",
                needs.join(",")
            );
        }
        Self(text)
    }

    fn show(&self, live: Option<&[&str]>) -> Value {
        call(json!({ "show": self.source() }), live)
    }

    fn ready(&self) -> Vec<usize> {
        let answer = call(json!({ "plan": { "ready": self.source() } }), None);
        answer["tasks"].as_array().unwrap().iter().map(|task| number(&task["id"])).collect()
    }

    /// Answers a command line, and saves nothing.
    fn try_write(&self, command: &str) -> Value {
        let words = shlex::split(command).unwrap();
        call(
            write_request(&words.iter().map(String::as_str).collect::<Vec<_>>(), self.source()),
            None,
        )
    }

    /// Runs a command line that must change the plan.
    fn run(&mut self, command: &str) {
        let answer = self.try_write(command);
        assert_eq!(answer["changed"], true, "{command}\n{answer}\n{}", self.0);
        self.0 = answer["text"].as_str().unwrap().to_owned();
    }

    fn source(&self) -> Value {
        json!({ "path": PATH, "text": self.0 })
    }
}

/// Everything that the core may ask is known at the start, which saves it three rounds.
fn call(request: Value, live: Option<&[&str]>) -> Value {
    const NOW: &str = "2031-01-01T00:00:00";
    let fact = |name, args, value| json!({ "question": { "name": name, "args": args }, "reply": { "value": value } });
    let facts = [
        fact("now", json!({}), json!(NOW)),
        fact(
            "filesBelow",
            json!({ "folder": "docs/handoffs/reviews/P", "suffix": ".md" }),
            json!([]),
        ),
        fact("filesBelow", json!({ "folder": "docs/handoffs", "suffix": ".md" }), json!([])),
        fact(
            "filesBelow",
            json!({ "folder": "docs/handoffs/checklists", "suffix": ".md" }),
            json!([]),
        ),
        fact("worktrees", json!({}), json!([])),
        fact("repository", json!({}), Value::Null),
        fact("localTime", json!({ "time": NOW }), json!(NOW)),
        fact("fileExists", json!({ "path": "docs/handoffs/P.md" }), json!(false)),
        fact("fileExists", json!({ "path": "docs/plans/P-progress.md" }), json!(false)),
    ];
    let asked =
        json!({ "request": request, "options": { "full": true, "live": live }, "facts": facts });
    let call = Call::deserialize(&asked).unwrap();
    let facts = call.facts.clone();
    match handoff::call(call) {
        Outcome::Answer(answer) => {
            let answer = json!(answer);
            crate::paths::note(&asked, &facts, &answer);
            answer
        }
        Outcome::Questions(questions) => panic!("the model has no {questions:?}"),
    }
}

fn number(id: &Value) -> usize {
    id.as_str().unwrap().trim_start_matches('T').parse().unwrap()
}

fn tasks_of(answer: &Value) -> Vec<usize> {
    answer["resolution"]["tasks"].as_array().into_iter().flatten().map(number).collect()
}

fn rules_of(answer: &Value) -> Vec<&str> {
    answer["issues"]
        .as_array()
        .into_iter()
        .flatten()
        .map(|issue| issue["rule"].as_str().unwrap())
        .collect()
}
