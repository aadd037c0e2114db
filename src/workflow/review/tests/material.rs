//! Which changes to the work outdate a verdict.

use super::*;

fn passed() -> Record {
    judged(&review_of_work(), &["continue"; 3])
}

#[test]
fn a_change_of_layout_outdates_nothing_and_any_other_does() {
    let paused = judged(&review_of_work(), &["pause", "continue", "continue"]);
    for review in [passed(), paused.decided(json!({ "decision": "proceed" }))] {
        let action = |files: &[_]| working_on(&review, files).show().action().to_owned();
        let formatted = ("a.js", "let a = \"one\";\n");
        assert_eq!(action(&[formatted]), "advance");
        assert_eq!(action(&[formatted, ("old.js", "f(1);\n")]), "advance");
        assert_eq!(action(&[formatted, ("old.js", "f(2);\n")]), "start");
        assert_eq!(action(&[("a.js", "let a = 'two'")]), "start");
    }
}

#[test]
fn a_change_of_mode_outdates_a_verdict() {
    let (mut review, mut file) = (passed(), changed_file("a.js", "let a = 'one'"));
    file["mode"] = json!("100755");
    review.host.reply("changedSince", json!([file]));
    assert_eq!(review.show().action(), "start");
}

#[test]
fn no_file_is_read_while_its_bytes_are_as_they_were_seen() {
    let mut review = passed();
    review.host.unreadable.insert("a.js".to_owned(), "it was read".to_owned());
    assert_eq!(review.show().action(), "advance");
}

#[test]
fn work_that_a_hook_formatted_and_committed_has_passed() {
    let committed = |text: &'static str| {
        let mut review = working_on(&passed(), &[("a.js", "let later = 1")]);
        review
            .host
            .reply("history", json!([{ "id": "c1", "files": [changed_file("a.js", text)] }]));
        review
            .host
            .reply_with("fileAt", move |query| json!((query["commit"] == "c1").then_some(text)));
        review.show().action().to_owned()
    };
    assert_eq!(committed("let a = \"one\";\n"), "advance");
    assert_eq!(committed("let a = \"two\";\n"), "start");
}

#[test]
fn a_review_by_an_older_release_covers_the_bytes_that_it_saw() {
    let script = ("run.sh", "#!/bin/sh\n");
    let blob = changed_file(script.0, script.1)["blob"].as_str().unwrap().to_owned();
    let seen = crate::words::fingerprint([format!("run.sh\0{blob}").as_str()].into_iter());
    let review = review_of_work().with_text(format!(
        "---\nreview_version: 1\nscope: pre-commit\nmode: full\nchosen_for: \"{seen}\"\n---\n\n\
         ## Members\n\n- ada: named\n\n## Verdicts\n\n- ada: continue (covers {seen})\n"
    ));
    assert_eq!(working_on(&review, &[script]).show().action(), "advance");
    assert_eq!(working_on(&review, &[("run.sh", "#!/bin/bash\n")]).show().action(), "start");
}
