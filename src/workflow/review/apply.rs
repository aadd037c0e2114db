//! What `set` and `decide` may do to a review.

use super::change::{Act, Change, Update};
use super::resolve::Next;
use super::scene::Scene;
use super::state::{Decision, Recorded, Review, SPENT, Word};
use super::{delta, start, verdict};
use crate::facts::Asked;
use crate::issue::{Issue, Rule};
use crate::workflow::{Applied, Context};

pub fn apply(before: &Review, change: &Change, path: &str, cx: &Context) -> Asked<Applied<Review>> {
    let mut draft = Draft { applied: Applied::new(before.clone()), entries: Vec::new(), path };
    // These come first, since the material depends on them and the old one may be lost.
    if let Act::Set(update) = &change.act {
        draft.rescope(update, cx)?;
    }
    let rescoped = draft.applied.state.clone();
    let scene = &Scene::of(&rescoped, cx)?;
    match &change.act {
        Act::Set(update) => {
            draft.take_verdicts(update, scene);
            draft.take_failures(update);
            draft.entries.extend(update.note.iter().map(|note| format!("note: {note}")));
        }
        Act::Decide { decision, reason } => {
            draft.decide(*decision, reason.as_deref(), scene, cx)?
        }
    }

    let Draft { mut applied, entries, .. } = draft;
    applied.entry = (!entries.is_empty()).then(|| entries.join("; "));
    if change.expects.as_ref().is_some_and(|token| *token != scene.token()) {
        let message = "the material or the review has moved on since this command was printed, so it no longer applies";
        applied.unless_repeat = Some(Issue::new(path, Rule::StaleCommand, message));
    }
    Ok(applied)
}

struct Draft<'a> {
    applied: Applied<Review>,
    /// For the log.
    entries: Vec<String>,
    path: &'a str,
}

impl Draft<'_> {
    fn rescope(&mut self, update: &Update, cx: &Context) -> Asked<()> {
        let review = &mut self.applied.state;
        if let Some(files) = update.files.as_ref().filter(|files| **files != review.files) {
            review.files.clone_from(files);
            self.entries.push("the files under review changed".to_owned());
        }
        match update
            .base
            .as_ref()
            .map(|revision| start::commit(revision, self.path, cx))
            .transpose()?
        {
            Some(Ok(base)) if review.base.as_ref() != Some(&base) => {
                self.entries.push(format!("the diff starts from {base}"));
                review.base = Some(base);
            }
            Some(Err(issue)) => self.applied.refusals.push(issue),
            _ => {}
        }
        Ok(())
    }

    fn take_verdicts(&mut self, update: &Update, scene: &Scene) {
        let Some(text) = &update.verdicts else { return };
        let (names, current) = (scene.names(), scene.verdicts());
        let only = if let [only] = names.as_slice() { Some(*only) } else { None };
        let reader = verdict::Reader {
            mode: scene.review.mode,
            members: Some(&names),
            unnamed: update.member.as_deref().or(only),
            faults: Vec::new(),
        };
        let verdicts = match reader.read(text) {
            Ok(verdicts) if verdicts.is_empty() => {
                return self.refuse(
                    Rule::InvalidVerdict,
                    "the array holds no verdict, and a missing one is never a `continue`"
                        .to_owned(),
                );
            }
            Ok(verdicts) => verdicts,
            Err(faults) => {
                return faults
                    .into_iter()
                    .for_each(|fault| self.refuse(Rule::InvalidVerdict, fault));
            }
        };
        for verdict in verdicts.into_iter().filter(|verdict| !current.contains(&verdict)) {
            let member = verdict.member.clone();
            // Else a `stop` could be asked away, with no person and no change to the work.
            if let Some(given) = current.iter().find(|given| {
                given.member == member && (given.word as usize) < verdict.word as usize
            }) {
                let message = format!(
                    "{member} has said {} to this very material; change the work, or have a person decide",
                    given.word.name()
                );
                self.refuse(Rule::DecisionRequired, message);
            }
            self.entries.push(format!("{member}: {}", verdict.word.name()));
            let (review, recorded) = (
                &mut self.applied.state,
                Recorded { verdict, covers: scene.fingerprint().to_owned() },
            );
            match review.verdicts.iter_mut().find(|old| old.verdict.member == member) {
                Some(old) => *old = recorded,
                None => review.verdicts.push(recorded),
            }
            review.decided.take_if(|(decision, _)| !decision.ends_the_work());
            self.keep_selection(scene);
        }
    }

    fn take_failures(&mut self, update: &Update) {
        for (text, is_baseline) in [(&update.baseline, true), (&update.failures, false)] {
            let (review, what) = (
                &mut self.applied.state,
                if is_baseline { "baseline failures" } else { "failures" },
            );
            let list = if is_baseline { &mut review.baseline } else { &mut review.failures };
            match text.as_deref().map(delta::names_in) {
                Some(Ok(names)) if list.as_ref() != Some(&names) => {
                    self.entries.push(format!(
                        "{what}{}: {}",
                        if list.is_some() { " replaced" } else { "" },
                        names.len()
                    ));
                    *list = Some(names);
                }
                Some(Err(fault)) => self.refuse(Rule::InvalidValue, format!("the {what}: {fault}")),
                _ => {}
            }
        }
    }

    fn decide(
        &mut self,
        decision: Decision,
        reason: Option<&str>,
        scene: &Scene,
        cx: &Context,
    ) -> Asked<()> {
        let (next, name) = (Next::of(scene), decision.name());
        if scene.decision() == Some(decision) {
            return Ok(());
        }
        if !next.allows(decision) {
            self.refuse(
                Rule::DecisionNotApplicable,
                format!("`{name}` does not apply: {}", next.resolution().reason),
            );
        } else if decision == Decision::Override && reason.is_none() {
            self.refuse(
                Rule::ReasonMissing,
                "an override needs --reason, since it sets the reviewers aside".to_owned(),
            );
        }
        let review = &mut self.applied.state;
        review.decided = Some((decision, scene.fingerprint().to_owned()));
        if decision == Decision::Address {
            let paused = review
                .verdicts
                .iter_mut()
                .filter(|recorded| recorded.verdict.word != Word::Continue);
            paused.for_each(|recorded| SPENT.clone_into(&mut recorded.covers));
        }
        // After these the same choices can come up again, for the same material.
        if decision == Decision::Address || decision.ends_the_work() {
            review.round = review.round.saturating_add(1);
        }
        self.keep_selection(scene);
        self.entries.push(format!(
            "{name} by {}{}",
            cx.user()?,
            reason.map(|reason| format!(": {reason}")).unwrap_or_default()
        ));
        Ok(())
    }

    fn keep_selection(&mut self, scene: &Scene) {
        self.applied.state.members.clone_from(&scene.members);
        scene.fingerprint().clone_into(&mut self.applied.state.chosen_for);
    }

    fn refuse(&mut self, rule: Rule, message: String) {
        self.applied.refusals.push(Issue::new(self.path, rule, message));
    }
}
