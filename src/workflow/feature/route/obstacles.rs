//! The uncommitted files that a switch would overwrite.

use rustc_hash::FxHashSet;

use super::Route;
use crate::api::command::Command;
use crate::api::facts::{Asked, Change, Tolerate};
use crate::words::preview;
use crate::work::changes;

pub(super) struct Obstacle {
    path: String,
    /// Whether git does not track it yet.
    is_new: bool,
}

impl Route<'_> {
    pub(super) fn obstacles(&self, revision: &str) -> Asked<Vec<Obstacle>> {
        let mut paths = self.cx.facts.obstacles(revision)?;
        paths.retain(|path| path != self.record_copies.path);
        if paths.is_empty() {
            return Ok(Vec::new());
        }
        let changed = changes::uncommitted(self.cx.facts).tolerate()?.unwrap_or_default();
        let new = changed.iter().filter(|file| !file.is_tracked && file.change == Change::Added);
        let new: FxHashSet<_> = new.map(|file| &file.path).collect();
        Ok(paths.into_iter().map(|path| Obstacle { is_new: new.contains(&path), path }).collect())
    }

    /// Sets aside the files that a switch would overwrite. Another feature's record is committed,
    /// since a stash would hide its latest state.
    pub(super) fn set_aside_obstacles(&mut self, obstacles: &[Obstacle]) {
        let shell = self.shell();
        let naming = |git: Command, files: &[&Obstacle]| {
            files.iter().fold(git, |git, file| git.args(&[&shell.pathspec(&file.path)]))
        };
        let is_record = |file: &&Obstacle| {
            self.site.branch.is_some() && self.record_copies.is_record(&file.path)
        };
        let (records, work): (Vec<_>, Vec<_>) = obstacles.iter().partition(is_record);
        if !records.is_empty() {
            let paths: Vec<_> = records.iter().map(|file| shell.pathspec(&file.path)).collect();
            let paths: Vec<_> = paths.iter().map(String::as_str).collect();
            let mut save =
                shell.commit_only(&["-m", &self.message("save the records beside")], &paths);
            if records.iter().any(|file| file.is_new) {
                save = naming(shell.git(&["add"]), &records).and(save);
            }
            self.step(save, "save it");
            self.committed_on.extend(self.site.branch.clone());
        }
        let (new, edited): (Vec<_>, Vec<_>) = work.into_iter().partition(|file| file.is_new);
        let stash = shell.git(&["stash", "push"]);
        // Other new files, such as secrets, are in nobody's way and stay where they are.
        let stash_new = naming(stash.clone().args(&["-u", "--"]), &new);
        for (files, command) in [(edited, stash), (new, stash_new)] {
            let Some(first) = files.first() else { continue };
            let others = if files.len() > 1 { " and more" } else { "" };
            let why = format!("set aside uncommitted work in {}{others}", preview(&first.path, 40));
            self.step(command, &why);
        }
    }
}
