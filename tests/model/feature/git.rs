//! A small git with one remote and a forge. It fails where the real ones would.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde_json::json;

use super::reachable::CONFIG;

/// A flag of the model's own, for a merge that `handoff resolve` follows if it stops.
pub const RESOLVING: &str = "--resolving";
const REPOSITORY: &str = "forge.test/a/b";
pub const RECORD: &str = "docs/handoffs/F.md";

/// A commit holds the record, and the names of the branches whose work it includes.
#[derive(Debug, Default)]
pub struct Commit {
    pub id: String,
    pub record: Option<String>,
    pub work: BTreeSet<String>,
    pub parents: Vec<Rc<Commit>>,
    /// Oldest first.
    ancestors: Vec<Rc<Commit>>,
}

#[derive(Clone, Debug)]
pub struct Pull {
    pub head: String,
    pub base: String,
    pub state: &'static str,
    pub head_commit: Rc<Commit>,
    pub merge_commit: Option<Rc<Commit>>,
    /// A key and value of its readiness, which hold while its head is the commit with this id.
    pub readiness: Option<(&'static str, serde_json::Value, String)>,
}

/// The three buttons of a forge.
#[derive(Clone, Copy, Debug)]
pub enum Method {
    Merge,
    Squash,
    Rebase,
}

pub type Branches = BTreeMap<String, Rc<Commit>>;
type Outcome = Result<(), String>;

#[derive(Clone, Debug)]
pub struct Git {
    pub has_forge: bool,
    pub head: String,
    /// The record in the work tree.
    pub working: Option<String>,
    pub local: Branches,
    pub fetched: Branches,
    pub server: Branches,
    pub pulls: Vec<Pull>,
    /// The commits that this clone has.
    pub objects: Branches,
    /// How each branch was last merged.
    pub merged_by: BTreeMap<String, Method>,
    clock: u32,
}

impl Commit {
    pub fn contains(&self, other: &Commit) -> bool {
        self.id == other.id || self.ancestors.iter().any(|ancestor| ancestor.id == other.id)
    }

    /// The newest commit that this one shares with any of the others.
    pub fn merge_base(self: &Rc<Self>, others: &[Rc<Commit>]) -> Rc<Commit> {
        let mut history = self.ancestors.iter().chain([self]).rev();
        history.find(|commit| others.iter().any(|other| other.contains(commit))).unwrap().clone()
    }

    /// The commits that this one has and none of the others has, newest first.
    pub fn beyond(self: &Rc<Self>, others: &[Rc<Commit>]) -> Vec<Rc<Commit>> {
        let history = self.ancestors.iter().chain([self]).rev();
        history.filter(|one| !others.iter().any(|other| other.contains(one))).cloned().collect()
    }
}

impl Git {
    pub fn new(has_forge: bool) -> Self {
        let root = Rc::new(Commit { id: "c0000000".to_owned(), ..Commit::default() });
        let local = Branches::from([("main".to_owned(), root.clone())]);
        let remote = if has_forge { local.clone() } else { Branches::new() };
        let objects = Branches::from([(root.id.clone(), root)]);
        let head = "main".to_owned();
        Self {
            has_forge,
            head,
            working: None,
            local,
            fetched: remote.clone(),
            server: remote,
            pulls: Vec::new(),
            objects,
            merged_by: BTreeMap::new(),
            clock: 0,
        }
    }

    pub fn tip(&self) -> &Rc<Commit> {
        &self.local[&self.head]
    }

    pub fn is_clean(&self) -> bool {
        self.working == self.tip().record
    }

    pub fn resolve(&self, revision: &str) -> Option<Rc<Commit>> {
        let revision = if revision == "HEAD" { &self.head } else { revision };
        let fetched = revision.strip_prefix("origin/").and_then(|name| self.fetched.get(name));
        fetched.or(self.local.get(revision)).or(self.objects.get(revision)).cloned()
    }

    pub fn run(&mut self, words: &[&str]) -> Outcome {
        let find = |revision: &str| self.resolve(revision).ok_or(format!("no revision {revision}"));
        match words {
            ["git", "switch", "-c", name, start @ ..] if !self.local.contains_key(*name) => {
                let start = find(start.last().copied().unwrap_or(&self.head))?;
                self.local.insert((*name).to_owned(), start);
                self.switch(name)
            }
            ["git", "switch", name] if self.local.contains_key(*name) => self.switch(name),
            ["git", "add", RECORD] | ["git", "add", "-f", RECORD] if self.working.is_some() => {
                Ok(())
            }
            ["git", "commit", "-m", _, RECORD] if !self.is_clean() => {
                self.commit(self.working.clone(), None);
                Ok(())
            }
            ["git", "commit", "--allow-empty", "-m", _, RECORD] => {
                self.commit(self.working.clone(), None);
                Ok(())
            }
            ["git", "reset", "-q", "--", RECORD] => Ok(()),
            ["git", "stash", "push", "-u" | "-a", "--", RECORD] => {
                self.working = self.tip().record.clone();
                Ok(())
            }
            ["git", "branch", "-D", names @ ..] if !names.contains(&self.head.as_str()) => {
                let remove = |name: &&str| self.local.remove(*name).map(drop);
                names.iter().try_for_each(remove).ok_or_else(|| "no such branch".to_owned())
            }
            ["git", "branch", "--no-track", name, start] => self.branch(name, find(start)?),
            ["git", "branch", name] => self.branch(name, self.tip().clone()),
            ["git", "push", "-u", "origin", name] => self.push(name),
            ["git", "fetch", "origin", ..] => {
                self.server.clone().keys().try_for_each(|name| self.fetch(name))
            }
            ["git", "pull", flags @ .., "origin", name] => {
                self.fetch(name)?;
                self.catch_up(&self.fetched[*name].clone(), flags)
            }
            ["git", "merge", flags @ .., source] => self.catch_up(&find(source)?, flags),
            ["gh", "pr", "create", "--fill", "-B", base, "-H", head, "--repo", REPOSITORY] => {
                self.open_pull(head, base)
            }
            ["gh", "pr", "checks" | "view", .., "--repo", REPOSITORY] | ["gh", "api", ..] => Ok(()),
            _ => Err("this command cannot run here".to_owned()),
        }
    }

    /// Commits on the checked-out branch.
    pub fn commit(&mut self, record: Option<String>, work: Option<String>) {
        let parent = self.tip().clone();
        let commit =
            self.make(&[&parent], record, parent.work.iter().cloned().chain(work).collect());
        self.learn(&commit);
        self.local.insert(self.head.clone(), commit);
    }

    /// A person merges one branch into another: on the forge if there is one.
    pub fn land(&mut self, head: &str, base: &str, method: Method) -> Outcome {
        let branches = if self.has_forge { &self.server } else { &self.local };
        let (theirs, ours) = (branches[head].clone(), branches[base].clone());
        let record = merge_records(&ours, &theirs, &[])?;
        let work = &ours.work | &theirs.work;
        let merge = match method {
            Method::Merge => self.make(&[&ours, &theirs], record, work),
            Method::Squash => self.make(&[&ours], record, work),
            Method::Rebase => {
                let replayed = self.replay_work(&theirs, ours);
                self.make(&[&replayed], record, work)
            }
        };
        self.merged_by.insert(head.to_owned(), method);
        if !self.has_forge {
            self.learn(&merge);
            return self.move_branch(base, merge);
        }
        for pull in self.pulls.iter_mut().filter(|pull| pull.head == head && pull.state == "open") {
            (pull.state, pull.merge_commit) = ("merged", Some(merge.clone()));
        }
        self.server.insert(base.to_owned(), merge);
        Ok(())
    }

    pub fn open_pull(&mut self, head: &str, base: &str) -> Outcome {
        let is_open = self.pulls.iter().any(|pull| pull.head == head && pull.state == "open");
        match self.server.get(head).filter(|_| !is_open && self.server.contains_key(base)) {
            Some(tip) => {
                let (head, base, head_commit) = (head.to_owned(), base.to_owned(), tip.clone());
                self.pulls.push(Pull {
                    head,
                    base,
                    state: "open",
                    head_commit,
                    merge_commit: None,
                    readiness: None,
                });
                Ok(())
            }
            None => Err("a branch is not pushed, or its pull request exists".to_owned()),
        }
    }

    /// Makes a commit on top of `onto` for each of the branch's commits that adds work.
    fn replay_work(&mut self, branch: &Rc<Commit>, mut onto: Rc<Commit>) -> Rc<Commit> {
        for commit in branch.beyond(std::slice::from_ref(&onto)).iter().rev() {
            if !commit.work.is_subset(&onto.work) {
                onto = self.make(&[&onto], onto.record.clone(), &onto.work | &commit.work);
            }
        }
        onto
    }

    fn branch(&mut self, name: &str, start: Rc<Commit>) -> Outcome {
        let old = self.local.insert(name.to_owned(), start);
        old.map_or(Ok(()), |_| Err("the branch exists".to_owned()))
    }

    fn switch(&mut self, name: &str) -> Outcome {
        self.check_out(&self.local[name].clone())?;
        self.head = name.to_owned();
        Ok(())
    }

    fn check_out(&mut self, commit: &Commit) -> Outcome {
        if self.is_clean() {
            self.working = commit.record.clone();
        } else if commit.record != self.tip().record {
            return Err("local changes to the record would be overwritten".to_owned());
        }
        Ok(())
    }

    fn move_branch(&mut self, name: &str, commit: Rc<Commit>) -> Outcome {
        if name == self.head {
            self.check_out(&commit)?;
        }
        self.local.insert(name.to_owned(), commit);
        Ok(())
    }

    fn push(&mut self, name: &str) -> Outcome {
        let tip = self.local.get(name).ok_or("no such branch")?.clone();
        if !self.has_forge || self.server.get(name).is_some_and(|theirs| !tip.contains(theirs)) {
            return Err("the push is rejected".to_owned());
        }
        for pull in self.pulls.iter_mut().filter(|pull| pull.head == name && pull.state == "open") {
            pull.head_commit = tip.clone();
        }
        self.server.insert(name.to_owned(), tip);
        self.fetch(name)
    }

    fn fetch(&mut self, name: &str) -> Outcome {
        let tip = self.server.get(name).ok_or("the remote has no such branch")?.clone();
        self.learn(&tip);
        self.fetched.insert(name.to_owned(), tip);
        Ok(())
    }

    fn catch_up(&mut self, theirs: &Rc<Commit>, flags: &[&str]) -> Outcome {
        let ours = self.tip().clone();
        let result = match () {
            () if ours.contains(theirs) => return Ok(()),
            () if theirs.contains(&ours) => theirs.clone(),
            () if flags.contains(&"--ff-only") => return Err("cannot fast-forward".to_owned()),
            () => self.make(
                &[&ours, theirs],
                merge_records(&ours, theirs, flags)?,
                &ours.work | &theirs.work,
            ),
        };
        self.learn(&result);
        self.move_branch(&self.head.clone(), result)
    }

    fn make(
        &mut self,
        parents: &[&Rc<Commit>],
        record: Option<String>,
        work: BTreeSet<String>,
    ) -> Rc<Commit> {
        self.clock += 1;
        let history = parents.iter().flat_map(|parent| parent.ancestors.iter().chain([*parent]));
        let ancestors: Branches =
            history.map(|commit| (commit.id.clone(), commit.clone())).collect();
        let id = format!("c{:07x}", self.clock);
        let parents = parents.iter().copied().cloned().collect();
        Rc::new(Commit { id, record, work, parents, ancestors: ancestors.into_values().collect() })
    }

    fn learn(&mut self, tip: &Rc<Commit>) {
        let history = tip.ancestors.iter().chain([tip]);
        self.objects.extend(history.map(|commit| (commit.id.clone(), commit.clone())));
    }
}

/// Stricter than git: any two different changes to the record conflict, unless the core is to resolve them.
fn merge_records(
    ours: &Rc<Commit>,
    theirs: &Rc<Commit>,
    flags: &[&str],
) -> Result<Option<String>, String> {
    let base = ours.merge_base(std::slice::from_ref(theirs));
    match () {
        () if theirs.record == base.record || theirs.record == ours.record => {
            Ok(ours.record.clone())
        }
        () if ours.record == base.record => Ok(theirs.record.clone()),
        () if flags.contains(&RESOLVING) => {
            let versions =
                json!({ "base": base.record, "ours": ours.record, "theirs": theirs.record });
            let request = json!({ "merge": { "path": RECORD, "versions": versions } });
            let merged =
                crate::host::core(request, CONFIG, &|name, _| panic!("a merge asks {name}"));
            let text = merged["text"].as_str().filter(|_| merged["conflicts"] == json!([]));
            text.map(|text| Some(text.to_owned())).ok_or(format!("the sides disagree: {merged}"))
        }
        () => Err("a conflict in the record".to_owned()),
    }
}
