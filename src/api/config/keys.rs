//! The configuration's keys, each with what an editor says of it.

pub const KEYS: [(&str, &str); 13] = [
    ("folders", "Where each kind of record lives."),
    ("phases", "A feature's phases, numbered from 0."),
    ("layers", "The layers that `init` gives a feature. Default: all."),
    ("references", "The folder of your own `phase-<number>-<name>.md` files."),
    ("aliases", "Other names for a feature's keys, each with the key that it stands for."),
    (
        "forge",
        "The forge is found from the remote. `gitlab` says so where that cannot be told, and `none` turns off every request.",
    ),
    ("default_branch", "Where the final merge goes. Default: the remote's `HEAD`."),
    ("fingerprints", "Whether committed files must be the ones that were approved."),
    ("reviews", "The reviews that are required."),
    ("checks", "The commands that `verify` runs, each under its name."),
    ("tests", "Which files are tests, as globs. Default: the usual names and folders."),
    ("gates", "Where a person approves the work of a checklist. Default: `checkpoints`."),
    ("commit_message", "The form of a printed commit's message. Default: `{type}: {subject}`."),
];

pub const CHECK: [(&str, &str); 5] = [
    ("run", "The shell command. It runs in the project's root."),
    ("report", "The JUnit XML file that the command writes."),
    ("at", "With `end`, it is due only where a phase or a record ends."),
    ("layer", "In a feature, it is due from this layer's phase on."),
    ("timeout", "Its time limit, in seconds. Default: an hour."),
];

pub const PHASE: [(&str, &str); 3] = [
    ("name", "The phase's name."),
    ("layer", "The phase runs only for a feature that has this layer."),
    ("reference", "The file with the phase's instructions."),
];

pub const REQUIRED: [(&str, &str); 6] = [
    ("each", "What is reviewed each time."),
    ("before", "Whether the review comes before its start or its end."),
    ("phases", "The phases that it is for. Default: all."),
    ("scope", "What the reviewers look at."),
    ("mode", "Who acts on the verdicts."),
    ("members", "Reviewers to ask, besides the cabinet's."),
];

pub fn names<const COUNT: usize>(keys: [(&'static str, &str); COUNT]) -> [&'static str; COUNT] {
    keys.map(|(name, _)| name)
}
