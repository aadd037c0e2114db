//! What `set` and `decide` may do to a review.

use super::change::{Change, Update};
use super::context::ReviewContext;
use super::resolve::Next;
use super::state::{Decision, Member, Recorded, Review, SPENT, Word, member_name};
use super::{delta, selection, start, verdict};
use crate::api::config::reviews::Scope;
use crate::api::facts::{Asked, Halt, Tolerate};
use crate::issue::{Issue, Rule};
use crate::workflow::{Applied, Context, Revision};

pub fn apply(
    before: &Review,
    change: &Change,
    is_dated: bool,
    path: &str,
    cx: &Context,
) -> Asked<Applied<Review>> {
    let mut draft = Draft { applied: Applied::new(before.clone()), entries: Vec::new(), path };
    // These come first, since the material depends on them and the old one may be lost.
    let mut failures = None;
    if let Change::Set(update) = change {
        draft.rescope(update, cx)?;
        draft.add_members(&update.members);
        draft.take_baseline(update);
        failures = draft.list(update.failures.as_deref(), "failures");
    }
    let rescoped = draft.applied.state.clone();
    let is_cancel = matches!(change, Change::Decide { decision: Decision::Cancel, .. });
    let context = &match ReviewContext::of(&rescoped, cx).tolerate()? {
        Ok(context) => context,
        // A review whose material is lost must still have an end.
        Err(_) if is_cancel => ReviewContext::on_record(&rescoped),
        Err(why) => return Err(Halt::Unavailable(why)),
    };
    match change {
        Change::Set(update) => {
            draft.take_verdicts(update, is_dated, context);
            failures.into_iter().for_each(|names| draft.take_failures(names, context));
            draft.entries.extend(update.note.iter().map(|note| format!("note: {note}")));
        }
        Change::Decide { decision, reason } => {
            draft.decide(*decision, reason.as_deref(), context, cx)?
        }
    }

    if before.is_cancelled()
        && draft.applied.state != *before
        && !matches!(change, Change::Decide { .. })
    {
        let message =
            "a person cancelled this review, so it takes only notes; `init` makes another";
        draft.refuse(Rule::DecisionRequired, message.to_owned());
    }

    let Draft { mut applied, entries, .. } = draft;
    applied.entry = (!entries.is_empty()).then(|| entries.join("; "));
    applied.revision = Some(Revision::new(context.token(), 0));
    Ok(applied)
}

struct Draft<'a> {
    applied: Applied<Review>,
    /// The lines to add to the log.
    entries: Vec<String>,
    path: &'a str,
}

impl Draft<'_> {
    fn rescope(&mut self, update: &Update, cx: &Context) -> Asked<()> {
        let is_objected_to = self
            .applied
            .state
            .verdicts
            .iter()
            .any(|recorded| recorded.verdict.word != Word::Continue)
            && !ReviewContext::on_record(&self.applied.state).is_settled();
        let review = &mut self.applied.state;
        if let Some(files) = update.files.as_ref().filter(|files| **files != review.files) {
            let narrows =
                review.files.is_empty() || review.files.iter().any(|old| !files.contains(old));
            if is_objected_to && narrows && review.scope != Scope::PreImpl {
                let message = "a member has objected, so no file may be taken out of its sight";
                self.applied.refusals.push(Issue::new(self.path, Rule::DecisionRequired, message));
            }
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
                if is_objected_to && hides_work(review, &base, cx)? {
                    let message =
                        "a member has objected, so no commit may be taken out of its sight";
                    self.applied.refusals.push(Issue::new(
                        self.path,
                        Rule::DecisionRequired,
                        message,
                    ));
                }
                self.entries.push(format!("the diff starts from {base}"));
                review.base = Some(base);
            }
            Some(Err(issue)) => self.applied.refusals.push(issue),
            _ => {}
        }
        Ok(())
    }

    fn add_members(&mut self, names: &[String]) {
        let before = self.applied.state.members.len();
        for name in names {
            let members = &mut self.applied.state.members;
            if members.iter().all(|member| member.name != *name) {
                members.push(Member { name: name.clone(), why: selection::NAMED.to_owned() });
                self.entries.push(format!("{name} is asked too"));
            }
        }
        if self.applied.state.members.len() > before && self.applied.state.is_halted() {
            let message = "the review is halted, and a person decides before anyone else is asked";
            self.refuse(Rule::DecisionRequired, message.to_owned());
        }
    }

    fn take_verdicts(&mut self, update: &Update, is_dated: bool, context: &ReviewContext) {
        let Some(text) = &update.verdicts else { return };
        let (names, current) = (context.names(), context.verdicts());
        let only = if let [only] = names.as_slice() { Some(*only) } else { None };
        let reader = verdict::Reader {
            mode: context.review.mode,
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
        if let Some(named) = update
            .member
            .as_deref()
            .map(member_name)
            .filter(|named| verdicts.iter().any(|verdict| verdict.member != *named))
        {
            return self.refuse(
                Rule::InvalidVerdict,
                format!("cabinet_member: this is not {named}, whom --member names"),
            );
        }
        if !context.takes_verdicts() && verdicts.iter().any(|verdict| !current.contains(&verdict)) {
            let message = "the review is halted, and a change to the work does not lift that; new verdicts count once a person has decided `address`";
            return self.refuse(Rule::DecisionRequired, message.to_owned());
        }
        if !is_dated && context.fingerprint() != context.review.chosen_for {
            let message = "the material has changed since the review was last written; this verdict is taken to cover it as it is now, which `--if` would check";
            self.applied
                .warnings
                .push(Issue::new(self.path, Rule::StaleCommand, message).warning());
        }
        for verdict in verdicts.into_iter().filter(|verdict| !current.contains(&verdict)) {
            let member = verdict.member.clone();
            // Without this check, asking again would lift a `stop`, with no person and no change to
            // the work.
            if let Some(given) = current.iter().find(|given| {
                given.member == member && (given.word as usize) < verdict.word as usize
            }) {
                let message = format!(
                    "{member} has said {} to this very material, and asking again does not take that back; have a person decide",
                    given.word.name()
                );
                self.refuse(Rule::DecisionRequired, message);
            }
            self.entries.push(format!("{member}: {}", verdict.word.name()));
            // A member who agrees late brings nothing that the person had not overridden.
            let is_overridden =
                verdict.word == Word::Continue && context.decision() == Some(Decision::Override);
            let (review, recorded) = (
                &mut self.applied.state,
                Recorded { verdict, covers: context.fingerprint().to_owned() },
            );
            match review.verdicts.iter_mut().find(|old| old.verdict.member == member) {
                Some(old) => *old = recorded,
                None => review.verdicts.push(recorded),
            }
            if !is_overridden && !review.is_ended() {
                review.decided = None;
            }
            self.keep_selection(context);
        }
    }

    fn list(&mut self, text: Option<&str>, what: &str) -> Option<Vec<String>> {
        let names = delta::names_in(text?)
            .map_err(|fault| self.refuse(Rule::InvalidValue, format!("the {what}: {fault}")))
            .ok()?;
        let (lists, fingerprint) = (&mut self.applied.state.lists, delta::fingerprint(&names));
        if !lists.contains(&fingerprint) {
            lists.push(fingerprint);
        }
        Some(names)
    }

    fn take_baseline(&mut self, update: &Update) {
        let Some(names) = self.list(update.baseline.as_deref(), "baseline failures") else {
            return;
        };
        let review = &self.applied.state;
        if review.baseline.as_ref() == Some(&names) {
            return;
        }
        let new = ReviewContext::on_record(review)
            .delta()
            .map(|delta| delta.new_failures)
            .unwrap_or_default();
        let forgives = !delta::compare(Some(&names), &new).pre_existing_debt.is_empty();
        let is_given_up = review.is_ended();
        self.entries.push(format!(
            "baseline failures{}: {}",
            if review.baseline.is_some() { " replaced" } else { "" },
            names.len()
        ));
        if forgives && !is_given_up {
            let message = "this baseline would turn a new failure into old debt; if the first was wrong, a person can `decide abort`, and override that once it is replaced";
            self.refuse(Rule::DecisionRequired, message.to_owned());
        }
        self.applied.state.baseline = Some(names);
    }

    fn take_failures(&mut self, names: Vec<String>, context: &ReviewContext) {
        let entry = format!("failures: {}", names.len());
        let failures = Some((names, context.fingerprint().to_owned()));
        if self.applied.state.failures != failures {
            self.entries.push(entry);
            self.applied.state.failures = failures;
        }
    }

    fn decide(
        &mut self,
        decision: Decision,
        reason: Option<&str>,
        context: &ReviewContext,
        cx: &Context,
    ) -> Asked<()> {
        let (next, name) = (Next::of(context), decision.name());
        let words = reason.map(|reason| format!(": {reason}")).unwrap_or_default();
        let entry = format!("{name} by {}{words}", cx.user()?);
        if context.decision() == Some(decision) {
            // The decision stands, but what the person adds to it must reach the agent.
            self.entries.extend(reason.map(|_| entry));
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
        review.decided = Some((decision, context.fingerprint().to_owned()));
        // An objection that is answered must not halt again when the work goes back to what it saw.
        for recorded in &mut review.verdicts {
            let is_answered = decision == Decision::Address
                || (decision == Decision::Override && recorded.covers != context.fingerprint());
            if is_answered && recorded.verdict.word != Word::Continue {
                SPENT.clone_into(&mut recorded.covers);
            }
        }
        // After these the same choices can come up again, for the same material.
        if decision != Decision::Proceed {
            review.round = review.round.saturating_add(1);
        }
        self.keep_selection(context);
        self.entries.push(entry);
        Ok(())
    }

    fn keep_selection(&mut self, context: &ReviewContext) {
        self.applied.state.members.clone_from(&context.members);
        if let Some(material) = &context.material {
            self.applied.state.exact.clone_from(&material.exact);
        }
        context.fingerprint().clone_into(&mut self.applied.state.chosen_for);
    }

    fn refuse(&mut self, rule: Rule, message: String) {
        self.applied.refusals.push(Issue::new(self.path, rule, message));
    }
}

/// Whether the diff would lose commits. After a rebase the old base is no measure of that.
fn hides_work(review: &Review, base: &str, cx: &Context) -> Asked<bool> {
    if review.scope == Scope::PreImpl {
        return Ok(false);
    }
    let Some(old) = &review.base else {
        return Ok(false);
    };
    let Some(head) = cx.facts.repository()?.and_then(|here| here.head) else { return Ok(false) };
    let (is_here, widens) = (cx.facts.contains(&head, old), cx.facts.contains(old, base));
    Ok(is_here? == Some(true) && widens? == Some(false))
}
