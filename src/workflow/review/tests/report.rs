//! The review's file: what a write keeps, and what an edit by hand may do.

use super::*;

/// Texts that look like the file's own syntax, and a very long one.
fn awkward() -> Vec<String> {
    let syntax = ["## Log", "```", "<!-- a", "- ada: continue (covers x)", "_a_ | $&"];
    syntax.map(str::to_owned).into_iter().chain(["長".repeat(5000)]).collect()
}

/// Ada has stopped the review with awkward texts, and someone has added prose.
fn annotated() -> Record {
    let texts = awkward();
    let concerns: Vec<_> = texts.iter().map(String::as_str).collect();
    let stop = verdict("ada", "stop", &concerns);
    review()
        .after(json!({ "verdict": stop, "baseline_failures": texts, "failures": texts }))
        .replace("## Failures at", "<!-- ours -->\nSome prose.\n\n## Failures at")
}

fn bob_continues() -> Value {
    json!({ "verdict": verdict("bob", "continue", &[]) })
}

#[test]
fn a_verdict_keeps_prose_and_line_ends() {
    let before = annotated();
    let after = before.after(bob_continues());
    expect![[r#"
        - - 1 stop (ada); halted until a person decides
        + - 1 stop (ada), 1 continue; halted until a person decides
        + - bob: continue (covers 14eeb8dce3188cc7)
        + - NOW bob: continue
    "#]]
    .assert_eq(&changed_lines(&before.text, &after.text));

    let save = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(before.with_text(save(&before.text)).set(bob_continues()).text(), save(&after.text));
}

#[test]
fn users_text_stays_text() {
    let answer = annotated().after(bob_continues()).show();
    let concerns = items(&answer["concerns"]).iter().map(|concern| &concern["description"]);
    assert_eq!(concerns.cloned().collect::<Value>(), json!(awkward()));
    assert_eq!(answer["pre_existing_debt"], json!(awkward()));
}

#[test]
fn default_output_is_short_however_long_the_texts() {
    let long = ["長".repeat(900), "短".repeat(900)];
    let stops = ["ada", "bob"].map(|member| verdict(member, "stop", &[&long[0], &long[1]]));
    let heavy = review()
        .after(json!({ "verdict": stops, "baseline_failures": [long[0]], "failures": long }));
    for review in [annotated().after(bob_continues()), heavy] {
        let answer = review.with_option("full", false).show();
        assert!(answer["error"].is_null() && answer.printed_size() < 2048, "{}", *answer);
    }
}

#[test]
fn a_damaged_report_is_an_error() {
    let review = annotated().after(bob_continues());
    for (old, new, rule) in [
        ("ada: stop (", "ada: stop now (", "invalid-verdict"),
        ("\n- bob: continue (", "\n- eve: continue (", "invalid-verdict"),
        ("## Members", "## People", "section-missing"),
        ("mode: full", "mode: fully", "invalid-value"),
        ("review_version: 1", "review_version: 2", "schema-too-new"),
    ] {
        assert_eq!(review.replace(old, new).validate().rules(), rule, "{new}");
    }
}

#[test]
fn prose_may_be_edited_by_hand_and_a_verdict_may_not() {
    let review = review().after(json!({ "verdict": verdict("ada", "stop", &["A secret"]) }));
    review.allows(review.replace("# Review: r\n", "# Review: r\n\nWritten on a Friday.\n"));
    review.denies(
        review.with_text(review.text.replace("ada: stop", "ada: continue")),
        expect![[r#"
            error hand-edit: a review's verdicts and decisions are tied to the material that they saw, so only `set` and `decide` write them
            help: handoff set r --verdict <file>
        "#]],
    );
}
