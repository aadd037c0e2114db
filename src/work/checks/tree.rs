//! The snapshot that a run covers: the whole work tree, less bookkeeping.
//!
//! It is kept as a commit and a fingerprint of what differs from that. A later commit moves neither, and a pull
//! changes what differs. The cost is that of the difference, however large the tree is.

use itertools::Itertools;

use crate::api::TreeInHand;
use crate::api::facts::{Asked, ChangedFile, Halt};
use crate::work::layout::Place;
use crate::work::{Work, changes, fingerprint, flood, secrets};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    /// `None` before the first commit.
    pub head: Option<String>,
    pub exact: String,
    pub layout: String,
}

impl Tree {
    pub fn is_current(&self, work: Work) -> Asked<bool> {
        let (head, files) = (work.head(), differences(self.head.as_deref(), work));
        let is_committed_since = head? != self.head;
        let Some(files) = files?.filter(|_| self.head.is_some() || !is_committed_since) else {
            return Ok(false);
        };
        let files: Vec<_> = files.iter().collect();
        if fingerprint::exact(&files) == self.exact {
            return Ok(true);
        }
        // A commit hook may have run a formatter. Before that, a check of formatting could tell a difference.
        Ok(is_committed_since && layout_of(&files, self.head.as_deref(), work)? == self.layout)
    }
}

/// The tree as the commands will find it.
pub fn in_hand(work: Work) -> Asked<TreeInHand> {
    let head = work.head()?;
    let files = required_differences(head.as_deref(), work)?;
    Ok(TreeInHand { head, files: files.iter().map(version).collect() })
}

/// The tree that the commands ran on, or else the files that have changed since they began.
pub fn unchanged_since(before: &TreeInHand, work: Work) -> Asked<Result<Tree, Vec<String>>> {
    let head = before.head.as_deref();
    let files = required_differences(head, work)?;
    let now = files.iter().map(version).collect();
    if before.files != now {
        let paths = before.files.keys().chain(now.keys());
        let changed = paths.filter(|path| before.files.get(*path) != now.get(*path));
        return Ok(Err(changed.sorted().dedup().cloned().collect()));
    }
    let files: Vec<_> = files.iter().collect();
    let layout = layout_of(&files, head, work)?;
    Ok(Ok(Tree { head: before.head.clone(), exact: fingerprint::exact(&files), layout }))
}

fn version(file: &ChangedFile) -> (String, String) {
    (file.path.clone(), fingerprint::exact(&[file]))
}

fn layout_of(files: &[&ChangedFile], head: Option<&str>, work: Work) -> Asked<String> {
    fingerprint::of_layout(files, head, &|_| Place::WorkTree, work.cx.facts)
}

fn required_differences(head: Option<&str>, work: Work) -> Asked<Vec<ChangedFile>> {
    let why = "a run is tied to the files that git lists, and there is no git repository here";
    differences(head, work)?.ok_or_else(|| Halt::unavailable(why.to_owned()))
}

/// `None` if git lacks the commit. An untracked secret is left out, since a fingerprint would help to guess it.
fn differences(head: Option<&str>, work: Work) -> Asked<Option<Vec<ChangedFile>>> {
    let Some(changed) = changes::since(head, work.cx.facts)? else { return Ok(None) };
    let mut changed = work.listed(changed)?;
    changed.retain(|file| !secrets::is_withheld(file));
    let untracked: Vec<_> = changed.iter().filter(|file| !file.is_tracked).cloned().collect();
    flood::check(&untracked, work.record).map_err(|issue| Halt::unavailable(issue.message))?;
    let paths: Vec<_> = changed.iter().map(|file| file.path.as_str()).collect();
    changes::measure_since(head, &paths, work.cx.facts).map(Some)
}
