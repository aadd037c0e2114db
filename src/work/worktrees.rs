//! What the repository's other worktrees have made of a record, committed or not.

use super::Context;
use crate::api::Content;
use crate::api::facts::{Asked, Worktree, if_known};
use crate::document::merge::{Position, Side, Sides};

/// A copy that differs from this worktree's, and from the one that the two started with.
pub struct OtherCopy {
    pub place: Elsewhere,
    pub text: Content,
    pub base: Option<Content>,
}

#[derive(Clone)]
pub struct Elsewhere {
    /// The project's root in that worktree, as a path that works from the caller's folder.
    pub dir: String,
    pub branch: Option<String>,
}

pub fn all(cx: &Context) -> Asked<Vec<Worktree>> {
    let worktrees = if_known(cx.facts.worktrees())?;
    Ok(worktrees.into_iter().filter(|worktree| worktree.exists).collect())
}

pub fn other_copies(path: &str, own: &str, cx: &Context) -> Asked<Vec<OtherCopy>> {
    let asked: Vec<_> = all(cx)?.iter().map(|worktree| copy_in(worktree, path, own, cx)).collect();
    asked.into_iter().filter_map(Result::transpose).collect()
}

pub fn copy_in(
    worktree: &Worktree,
    path: &str,
    own: &str,
    cx: &Context,
) -> Asked<Option<OtherCopy>> {
    let Worktree { dir, branch, head, .. } = worktree;
    let text = cx.facts.worktree_file(dir, path)?;
    let Some(text) = text.filter(|text| !text.lines().eq(own.lines())) else { return Ok(None) };
    let fork = head.as_deref().map_or(Ok(None), |head| cx.facts.merge_base("HEAD", &[head]))?;
    let base = fork.map_or(Ok(None), |fork| cx.facts.file_at(Some(&fork), path))?;
    if base.as_ref().is_some_and(|base| base.lines().eq(text.lines())) {
        return Ok(None);
    }
    Ok(Some(OtherCopy {
        place: Elsewhere { dir: dir.clone(), branch: branch.clone() },
        text,
        base,
    }))
}

/// Whether the other worktree has taken a unit on from where it stands here, so that a merge would go by that.
pub fn is_ahead(positions: Sides<Option<&Position>>) -> bool {
    let lengths = positions.map(|position| position.map_or(0, |position| position.steps.len()));
    lengths.theirs > lengths.ours && positions.leader() == Some(Side::Theirs)
}

impl Elsewhere {
    pub fn describe(&self) -> String {
        match &self.branch {
            Some(branch) => format!("on {branch} in worktree {}", self.dir),
            None => format!("in worktree {}", self.dir),
        }
    }
}
