//! What must hold in every state, whichever way it was reached.

use serde_json::Value;

use super::witness::Witness;
use super::world::{NO_OUTAGE, World};
use super::{Node, is_open};
use crate::host::runs;

impl Node {
    pub fn check_show(&self, answer: &Value, asked: &[String]) {
        let (action, help) =
            (answer["resolution"]["action"].as_str().unwrap(), runs(&answer["help"]));
        let expected: &[&str] = match &*self.statuses[0] {
            "test-review" | "done-review"
                if self.witness.shown.is_some_and(|shown| shown != self.world.working) =>
            {
                // Only a pause has choices then, and an approval is never among them.
                let is_paused = answer["resolution"]["reason"].as_str().unwrap().contains("paused");
                let wanted: &[&str] = if is_paused { &["changes", "revert", "skip"] } else { &[] };
                let choices = answer["choices"].as_array().into_iter().flatten();
                let offered: Vec<_> =
                    choices.map(|choice| choice["call"]["change"]["decision"].clone()).collect();
                self.require(offered == wanted, "the choices for work that has changed");
                &["resume", "report-and-stop"]
            }
            "test-review" | "done-review" => &["report-and-stop"],
            "failed" => &["stop-ask"],
            "in-progress"
                if !self.witness.approved.is_empty() && self.witness.passed.contains("done") =>
            {
                &["advance", "resume"]
            }
            "code-review" if !self.witness.approved.is_empty() => &["advance", "resume"],
            "in-progress" | "code-review" => &["resume"],
            _ if self.statuses[1] == "in-progress" => &["resume"],
            _ => &["start"],
        };
        self.require(expected.contains(&action), format_args!("{answer}"));
        self.require(!help.iter().any(|run| run.contains(" decide ")), "`help` holds a decision");
        // Without all but the first, more counts as the task's work, and never less.
        let is_needed = |name: &&String| {
            !["fileExists", "user", "blobAt", "fileAt", "changedBetween"].contains(&name.as_str())
        };
        for callback in asked.iter().filter(|_| action == "advance").filter(is_needed) {
            let answer = self.world.show(&|name| name == callback).answer;
            self.require(
                answer["resolution"]["action"] != "advance",
                format_args!("advance while {callback} was down"),
            );
        }
    }

    /// The hook stops exactly the commits of work that an open task has no approval for.
    pub fn check_hook(&self) {
        let Witness { gates, passed, approved, is_logged, .. } = &self.witness;
        let is_under_way =
            is_open(&self.statuses[0]) || (self.statuses[0] == "failed" && *is_logged);
        let is_unapproved = !gates.is_subset(passed)
            || !(approved.is_empty() || approved.contains(&self.world.working));
        let must_stop =
            is_under_way && is_unapproved && self.world.working != self.world.committed();
        let objections = self.world.objections();
        self.require(
            objections.len() == usize::from(must_stop),
            format_args!("the hook says {objections:?}"),
        );
        let elsewhere = World { branch: "other", ..self.world.clone() };
        self.require(elsewhere.objections().is_empty(), "the hook holds another branch");
        if self.witness.claimed_at.is_some() {
            let teammate = World { user: "Teammate <teammate@example.test>", ..self.world.clone() };
            self.require(teammate.objections().is_empty(), "the hook holds a teammate");
        }
        let is_gate_open = is_open(&self.statuses[0]) && !gates.is_subset(passed);
        self.require(
            !is_gate_open || self.world.objections_to_deleting() == ["record-deleted"],
            "the record can be deleted with its gate open",
        );
    }

    /// A formatter changes no verdict, and a cancel frees everything.
    pub fn check_layout_and_cancel(&self) {
        let formatted = World { is_formatted: true, ..self.world.clone() };
        self.require(
            formatted.objections() == self.world.objections(),
            "the hook minds the layout",
        );
        let approve = |world: &World| {
            world.try_write("handoff decide P approve --task 1", NO_OUTAGE).answer["changed"]
                .clone()
        };
        if self.witness.shown == Some(self.world.working) {
            self.require(
                approve(&self.world) != true || approve(&formatted) == true,
                "`approve` minds the layout",
            );
        }

        let answer = self.world.try_write("handoff decide P cancel", NO_OUTAGE).answer;
        self.require(answer["resolution"]["finished"] == true, format_args!("{answer}"));
        let cancelled =
            World { record: answer["text"].as_str().map(str::to_owned), ..self.world.clone() };
        let objections = [cancelled.objections(), cancelled.objections_to_deleting()].concat();
        self.require(objections.is_empty(), "a cancelled record holds a commit");
    }

    pub fn check_late_replays(&self) {
        for command in
            self.spent.iter().rev().skip(1).take(3).filter(|command| !command.contains("stop"))
        {
            let answer = self.world.try_write(command, NO_OUTAGE).answer;
            self.require(
                answer["changed"] != true,
                format_args!("`{command}` applied a second time"),
            );
        }
    }
}
