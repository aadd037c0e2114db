//! An open pull request's checks, reviews and conflicts.

use super::*;

const BASELINE: &str = "test_baseline_commit: \"1234567\"";

/// A feature with these lines, whose pull request has these further keys.
fn with_request(lines: &str, keys: Value) -> Record {
    let mut feature = feature(&record(lines));
    let (head, base) =
        if lines.contains("final_pr") { ("feat/pay", "main") } else { ("work", "feat/pay") };
    let mut pr = json!({
        "number": 1, "url": "https://forge.test/a/b/pull/1", "state": "open",
        "head": head, "headCommit": "aaaaaaa", "base": base, "mergeCommit": null,
    });
    pr.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    feature.host.reply("pullRequest", pr);
    feature.host.reply("forge", json!({ "url": "https://forge.test/a/b", "hasGh": true }));
    feature.host.reply("branch", json!({ "local": "aaaaaaa", "remote": "aaaaaaa" }));
    feature
}

fn in_review(lines: &str, keys: Value) -> Record {
    with_request(
        &format!("phase_status: in_review\nactive_branch: work\nactive_pr: 1\n{lines}"),
        keys,
    )
}

#[test]
fn each_trouble_is_named_with_the_command_that_shows_it() {
    let all = json!({ "checks": "failed", "review": "changes-requested", "conflicts": true, "draft": true });
    let mut feature = in_review("", all);
    feature.show().check(expect![[r#"
        next: resume (PR #1 is open (a draft), but its checks have failed, and a reviewer has requested changes, and it has a conflict with feat/pay; mend that on the same branch)
    "#]]);
    assert_eq!(
        feature.show().commands("help")[..3],
        [
            "gh pr checks 1 --json name,state,link --repo forge.test/a/b",
            "gh pr view 1 --json reviews --repo forge.test/a/b",
            "gh api repos/a/b/pulls/1/comments --hostname forge.test --paginate --jq '.[]|{path,line,body}'"
        ]
    );
    feature.host.reply(
        "forge",
        json!({ "url": "https://forge.test/a/b", "hasGh": true, "kind": "gitlab" }),
    );
    assert_contains(&feature.show().next(), "MR !1 is open");
    assert_eq!(
        feature.show().commands("help")[..2],
        [
            "glab ci get -b work --repo https://forge.test/a/b",
            "glab mr view 1 --comments --repo https://forge.test/a/b"
        ]
    );
}

#[test]
fn failed_checks_are_only_named_from_phase_1_until_the_last_layers_phase() {
    let action = |phase: u32| {
        let lines = format!("phase: {phase}\n{}", if phase > 1 { BASELINE } else { "" });
        in_review(&lines, json!({ "checks": "failed" })).show().action().to_owned()
    };
    let [named, mended] = ["report-and-stop", "resume"];
    assert_eq!([0, 1, 2, 4, 5].map(action), [mended, named, named, mended, mended]);
    assert_eq!(
        in_review("phase: 1", json!({ "review": "changes-requested" })).show().action(),
        mended
    );
}

#[test]
fn nothing_but_a_merge_advances() {
    let ready =
        json!({ "checks": "passed", "review": "approved", "conflicts": false, "queued": true });
    in_review("", ready).show().check(expect![[r#"
        next: report-and-stop (PR #1 is open (its checks have passed; approved; queued to merge); wait for its merge)
    "#]]);
    in_review("", json!({})).show().check(expect![[r#"
        next: report-and-stop (PR #1 is open; wait for its merge)
    "#]]);
}

#[test]
fn what_the_forge_says_of_an_earlier_head_does_not_count_once_a_fix_is_pushed() {
    let mut feature = in_review("", json!({ "checks": "failed", "review": "changes-requested" }));
    feature.host.reply("contains", json!(true));
    feature.host.reply("branch", json!({ "local": "bbbbbbb", "remote": "aaaaaaa" }));
    assert_eq!(feature.show().action(), "resume");
    feature.host.reply("branch", json!({ "local": "bbbbbbb", "remote": "bbbbbbb" }));
    assert_eq!(feature.show().action(), "report-and-stop");
}

#[test]
fn the_final_pull_request_is_mended_on_the_feature_branch() {
    let lines = format!("phase: 6\nphase_status: complete\nfinal_pr: 1\n{BASELINE}");
    let answer = with_request(&lines, json!({ "checks": "failed" })).show();
    assert_eq!(
        (answer.action(), answer["resolution"]["branch"].as_str()),
        ("resume", Some("feat/pay"))
    );
}

#[test]
fn a_number_in_gitlabs_spelling_is_read_and_replaced() {
    let tagged = in_review("", json!({})).replace("active_pr: 1", "active_pr: !1");
    assert_eq!(
        (tagged.show().action(), tagged.show().rules().as_str()),
        ("report-and-stop", "unquoted-pr")
    );
    assert_contains(tagged.set(json!({ "pr": "!2" })).text(), "\nactive_pr: 2\n");
}
