//! Only a person lifts a halt, and what they write reaches the agent.

use super::*;
use crate::testing::Answer;

fn stopped() -> Record {
    judged(&review_of_work(), &["stop", "continue", "continue"])
}

fn mended(review: &Record) -> Record {
    working_on(review, &[("a.js", "let a = 'two'")])
}

fn decision(word: &str) -> Value {
    json!({ "decision": word, "reason": "Known" })
}

/// What the hook says of a commit of this file.
fn commit_of(path: &str, review: &Record) -> Answer {
    let commit = json!({ "changed": [changed_file(path, "x")], "before": [] });
    review.beside("other").inspect_commit(&[], commit)
}

#[test]
fn a_halt_outlasts_any_change() {
    for review in [stopped(), judged(&review_of_work(), &["pause"; 3])] {
        let mut lost = review.clone();
        lost.host.reply("changedSince", Value::Null);
        for changed in [
            working_on(&review, &[("a.js", "let a = 'one'"), (".DS_Store", "")]),
            working_on(&review, &[]),
            mended(&review),
            review.after(json!({ "failures": "lint" })),
            lost,
        ] {
            assert_eq!(changed.show().action(), "blocked");
        }
    }
    assert_eq!(stopped().set(json!({ "members": "dee" })).rules(), "decision-required");
    mended(&stopped())
        .set(json!({ "verdict": verdict("ada", "continue", &[]) }))
        .check(expect![[r#"
            refused
            error decision-required: the review is halted, and a change to the work does not lift that; new verdicts count once a person has decided `address`
        "#]]);
}

#[test]
fn the_other_verdicts_are_collected_for_as_long_as_the_work_is_unchanged() {
    let early = judged(&review_of_work(), &["stop"]);
    assert_eq!(early.show().action(), "start");
    assert_eq!(mended(&early).show().action(), "blocked");
}

#[test]
fn after_address_new_verdicts_count() {
    let addressing = stopped().decided(decision("address"));
    assert_eq!(addressing.show().action(), "resume");
    assert_eq!(judged(&addressing, &["continue"]).show().action(), "advance");
    assert_eq!(mended(&addressing).show().action(), "start");
    assert_eq!(judged(&mended(&addressing), &["stop"; 3]).show().action(), "blocked");
}

#[test]
fn an_override_covers_only_its_own_halt() {
    let early = judged(&review_of_work(), &["stop"]);
    let mut printed = decision("override");
    printed["if"] = json!(early.show().guard("help"));
    let overridden = early.decided(printed.clone());
    let late = |word| overridden.after(json!({ "verdict": verdict("bob", word, &[]) }));
    assert_eq!(late("continue").show().action(), "advance");
    let again = late("stop").after(json!({ "verdict": verdict("cy", "continue", &[]) }));
    assert_eq!(again.show().action(), "blocked");
    assert_eq!(again.decide(printed).rules(), "stale-command");
    assert_eq!(judged(&mended(&overridden), &["stop"; 3]).show().action(), "blocked");
}

#[test]
fn a_commit_cannot_lift_a_halt_by_hand() {
    let review = stopped();
    review.commit_as(&review.replace("mode: full", "mode: advisory")).check(expect![[r#"
        error decision-required: this lifts the review's halt, and only a person does that, with `decide`; restore the record, and `show` gives the choices
    "#]]);
    let softened = review.replace("- ada: stop (", "- ada: continue (");
    assert_eq!(review.commit_as(&softened).rules(), "hand-edit, decision-required");
    review_of_work().commit_as(&softened).check(expect![[r#"
        error hand-edit: the log says that ada said stop, and that verdict is gone; put it back, since only a person sets it aside, with `decide`
    "#]]);
    for word in ["override", "address", "abort", "cancel"] {
        assert_eq!(review.commit_as(&review.decided(decision(word))).summary(), "ok", "{word}");
    }
}

#[test]
fn a_halt_holds_its_authors_work_and_nothing_else() {
    let by = |user: &str, review: &Record| {
        let mut review = review.clone();
        review.host.reply("user", json!(user));
        commit_of("a.js", &review).rules()
    };
    commit_of("a.js", &stopped()).check(expect![[r#"
        error commit-before-review: the review has halted this work, and comes before the commit of a.js; `handoff show r` says what must happen first
    "#]]);
    assert_eq!(by("T <TESS@example.test>", &stopped()), "commit-before-review");
    assert_eq!(by("Tess <mate@example.test>", &stopped()), "");
    assert_eq!(commit_of(PATH, &stopped()).rules(), "");
    let addressed = stopped().decided(decision("address"));
    assert_eq!(commit_of("a.js", &addressed).rules(), "commit-before-review");
    assert_eq!(commit_of("a.js", &judged(&addressed, &["continue"; 3])).rules(), "");

    let mut older = stopped().replace("author:", "x_author:");
    older.host.reply("commitsNaming", json!([]));
    assert_eq!(by("Mate <mate@example.test>", &older), "commit-before-review");
    older.host.reply("commitsNaming", json!([{ "id": "c1", "parents": [] }]));
    older
        .host
        .reply("changesIn", json!([{ "id": "c1", "author": "T <t@example.test>", "files": [] }]));
    assert_eq!(by("Mate <mate@example.test>", &older), "");
    assert_eq!(by("T <t@example.test>", &older), "commit-before-review");
}

#[test]
fn a_halt_that_only_the_index_has_still_holds() {
    let (mut review, text) = (stopped(), stopped().text);
    review.host.reply("trackedBelow", json!([PATH]));
    review
        .host
        .reply_with("fileAt", move |query| json!(query["commit"].is_null().then_some(&text)));
    let commit = json!({ "changed": [changed_file("a.js", "x")], "before": [] });
    assert_eq!(review.inspect_commit(&[], commit).rules(), "commit-before-review");
}

#[test]
fn a_review_that_waits_for_a_person_is_deleted_only_once_it_is_cancelled() {
    let paused = judged(&review_of_work(), &["pause", "continue", "continue"]);
    stopped().commit_deletion().check(expect![[r#"
        error record-deleted: this deletes the record while the review is halted, and only a person ends that; put the file back, as with `git checkout HEAD -- docs/handoffs/reviews/r.md` before it is committed. Once a person has run `handoff decide r cancel` and that is committed, it may go
    "#]]);
    for review in [stopped(), mended(&paused), paused] {
        assert_eq!(review.commit_deletion().rules(), "record-deleted");
        assert_eq!(review.decided(decision("cancel")).commit_deletion().rules(), "");
    }
    for review in [review_of_work(), judged(&review_of_work(), &["continue"; 3])] {
        assert_eq!(review.commit_deletion().rules(), "");
    }
}

#[test]
fn a_cancel_ends_a_review_whatever_has_become_of_its_work() {
    let mut lost = review_of_work();
    lost.host.reply("changedSince", Value::Null);
    for review in [lost, stopped(), stopped().decided(decision("abort"))] {
        let mut cancelled = review.decided(decision("cancel"));
        cancelled.host.add_git(&[PATH]);
        let answer = cancelled.show();
        assert_eq!(answer.next(), "report-and-stop, finished (a person cancelled the review)");
        let save = format!(
            "git add {PATH} && git commit -m 'chore: cancel r' {PATH} && git reset -q -- {PATH}"
        );
        assert_eq!(answer.commands("help"), [save]);
        assert_eq!(cancelled.set(json!({ "members": "dee" })).rules(), "decision-required");
    }
}

#[test]
fn every_reason_and_the_latest_notes_are_given_whole() {
    let long =
        format!("Use no floats: {}\n\n- not even here; note: this", "ever ".repeat(900).trim());
    let mut review = stopped().decided(json!({ "decision": "address", "reason": long }));
    for note in ["one", "two", "three"] {
        review = review.after(json!({ "note": note }));
    }
    let both = json!({ "verdict": verdict("ada", "pause", &[]), "note": "a; b" });
    let review = review.with_text(review.set(both).text());
    let expected = [&format!("address: {long}"), "note: two", "note: three", "note: a; b"];
    assert_eq!(review.with_option("full", false).show().remarks(), expected);
}

#[test]
fn a_second_reason_for_a_decision_reaches_the_log_and_its_repeat_is_a_no_op() {
    let address = |reason| json!({ "decision": "Address", "reason": reason });
    let twice =
        judged(&review(), &["stop", "continue"]).decided(address("One")).decided(address("Two"));
    assert_eq!(twice.show().remarks(), ["address: One", "address: Two"]);
    assert_eq!(twice.decide(address("Two"))["changed"], false);
}

#[test]
fn comments_need_no_reason() {
    let comments = json!([{ "file": "a.js", "line": 1, "text": "Rename it" }]).to_string();
    let decision = json!({ "decision": "Address", "reason": null, "comments": comments });
    let text = judged(&review(), &["stop", "continue"]).decided(decision).text;
    assert!(text.contains("Rename it") && !text.contains(": null\n\n"), "{text}");
}

#[test]
fn a_halt_holds_a_commit_though_the_work_trees_copy_is_damaged() {
    let (mut damaged, sound) = (stopped().replace("mode: full", "mode: fully"), stopped().text);
    damaged
        .host
        .reply_with("fileAt", move |query| json!((query["path"] == PATH).then_some(&sound)));
    assert_eq!(commit_of("a.js", &damaged).rules(), "commit-before-review");
}
