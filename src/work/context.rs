//! What a workflow may consult besides its own record.

use super::unit::{Failures, Subject, WorkUnits};
use crate::api::config::{self, Config, ForgeChoice};
use crate::api::facts::{
    Asked, Facts, Forge, ForgeKind, Repository, Source, Tolerate, Unavailable, if_known,
};
use crate::api::{
    Content, Kind, Layout, ListRow, MergeVersions, PackageRow, Shell, Stop, UnitName,
};
use crate::document::merge::Side;
use crate::issue::Issue;
use crate::names;

pub struct Context<'a> {
    pub config: &'a Config,
    pub facts: &'a Facts,
    pub shell: &'a Shell,
    /// The folder of the reference files that ship with the package.
    pub references: Option<&'a str>,
    /// The agents that the caller can still reach, if it knows.
    pub live: Option<&'a [String]>,
    /// The open records of the projects below this one, where the caller has looked.
    pub packages: &'a [PackageRow],
    pub full: bool,
    /// Whether what a loop has in flight is lost.
    pub is_resumed: bool,
    /// Whether a write will not be saved.
    pub is_dry_run: bool,
    /// Whether the files under review are compared with their earlier versions, which only `diff` needs.
    pub compares_versions: bool,
    /// The record whose links are being followed. Its text may not be saved yet.
    pub in_hand: Option<&'a Source>,
    pub records: &'a dyn Records,
}

/// What a workflow may learn of the project's other records. Only the engine knows every kind, so it answers.
pub trait Records {
    /// The kind that `init` makes when none is named.
    fn default_kind(&self) -> Kind;

    fn kind_of(&self, file: &Source, config: &Config) -> Kind;

    /// Whether a file at this path would be a record of some kind.
    fn is_record_path(&self, path: &str, config: &Config) -> bool;

    /// Whether what a file says of itself, or its name and its place together, make it a record.
    fn is_plainly_record(&self, file: &Source, config: &Config) -> bool;

    /// Whether other tools keep their task files at such a path.
    fn is_task_file_path(&self, path: &str) -> bool;

    /// Whether the tool of the task file `own` plans some other work with this file.
    fn plans_other_work(&self, path: &str, own: &str) -> bool;

    /// Whether a file at this path would be a record of this kind.
    fn is_path_of(&self, kind: Kind, path: &str, config: &Config) -> bool;

    /// Whether a file among the records is somebody's note, and no record of any kind.
    fn is_note(&self, path: &str, cx: &Context) -> Asked<bool>;

    /// Whether a record of a kind that comes before this one has the id, so that the id finds that.
    fn is_id_taken(&self, id: &str, kind: Kind, cx: &Context) -> Asked<bool>;

    /// Whether a record of any other kind could be what the id finds.
    fn is_id_contested(&self, id: &str, kind: Kind, cx: &Context) -> Asked<bool>;

    /// The paths of the reviews that may be of a record.
    fn reviews_of(&self, path: &str, cx: &Context) -> Asked<Vec<String>>;

    /// Another record as a review sees it, or why there is none.
    fn subject(&self, path: &str, unit: &UnitName, cx: &Context) -> Asked<Result<Subject, Issue>>;

    /// The units of a record with this text. One that cannot be read has none.
    fn units_in(&self, record: &Source, config: &Config) -> WorkUnits;

    /// What a record's checks say of the work in hand, if any are due to pass.
    fn failures_of(&self, path: &str, cx: &Context) -> Asked<Option<Failures>>;

    /// The configuration with this text. One that is invalid sets nothing.
    fn config_in(&self, content: Option<&Content>) -> Config;

    /// The path of a review that has halted this record. The record need not be in the work tree.
    fn halting_review(&self, record: &Source, cx: &Context) -> Asked<Option<String>>;

    /// Whether the task list at this path has work left. One that is gone has none.
    fn has_open_tasks(&self, path: &str, cx: &Context) -> Asked<bool>;

    /// Where each of these records stands. Notes are left out.
    fn survey(&self, records: Vec<Source>, cx: &Context) -> Result<Vec<Listed>, Stop>;

    /// Fails as `show` would if the record is invalid, and also if it is absent.
    fn require(&self, kind: Kind, record: &Source, cx: &Context) -> Result<(), Stop>;

    /// The merge of two copies of a record, in which `side` wins wherever they disagree.
    fn merged(
        &self,
        path: &str,
        versions: &MergeVersions,
        side: Side,
        cx: &Context,
    ) -> Result<String, Stop>;

    /// The answer that gives a record's path to a host.
    fn layout(&self, kind: Kind, path: String, config: &Config) -> Layout;
}

/// A record in a list.
pub struct Listed {
    pub record: Source,
    pub row: ListRow,
    pub is_finished: bool,
    /// The first error of an invalid record.
    pub error: Option<Issue>,
}

impl Context<'_> {
    /// A forge that cannot be asked is one that no command can be printed for.
    pub fn forge(&self) -> Asked<Option<Forge>> {
        Ok(self.facts.forge().tolerate()?.ok().flatten())
    }

    /// Whose words to use, also where the forge cannot be asked.
    pub fn forge_kind(&self) -> Asked<ForgeKind> {
        let configured = (self.config.forge == ForgeChoice::Gitlab).then_some(ForgeKind::GitLab);
        Ok(self.forge()?.and_then(|forge| forge.kind).or(configured).unwrap_or_default())
    }

    pub fn has_forge(&self) -> Asked<bool> {
        Ok(self.forge()?.is_some())
    }

    /// Whether a fact of git's may be done without. A host that has git must answer for all of it.
    pub fn is_for_lack_of_git(&self, why: &Unavailable) -> Asked<bool> {
        if !why.callback_is_missing {
            return Ok(false);
        }
        let repository = self.facts.repository().tolerate()?;
        Ok(repository.map_or_else(|why| why.callback_is_missing, |here| here.is_none()))
    }

    /// What is checked out, or `None` if git cannot say.
    pub fn checkout(&self) -> Asked<Option<Repository>> {
        Ok(self.facts.repository().tolerate()?.ok().flatten())
    }

    /// The checked-out branch, or `None` if there is none or git cannot say.
    pub fn current_branch(&self) -> Asked<Option<String>> {
        Ok(self.checkout()?.and_then(|here| here.branch))
    }

    /// A host that cannot tell is taken to have no rebase under way.
    pub fn is_rebasing(&self) -> Asked<bool> {
        if_known(self.facts.is_rebasing())
    }

    /// A host without the callback is taken to ignore nothing. At worst, git then refuses a printed `add`.
    pub fn is_ignored(&self, path: &str) -> Asked<bool> {
        if_known(self.facts.ignored(path))
    }

    /// The configuration as a commit has it.
    pub fn config_at(&self, commit: &str) -> Asked<Config> {
        let content = if_known(self.facts.file_at(Some(commit), config::FILE))?;
        Ok(self.records.config_in(content.as_ref()))
    }

    /// How much of something an answer gives: this much, or with `--full` all of it.
    pub fn limit(&self, short: usize) -> usize {
        if self.full { usize::MAX } else { short }
    }

    /// The time, as one word.
    pub fn now(&self) -> Asked<String> {
        Ok(self.facts.now()?.replace(char::is_whitespace, "_"))
    }

    /// The time by the local clock, if the host has one.
    pub fn local_time(&self) -> Asked<String> {
        let now = self.now()?;
        Ok(self.facts.local_time(&now).tolerate()?.unwrap_or(now))
    }

    /// Who is deciding, on one line. Not knowing is no reason to refuse a decision.
    pub fn user(&self) -> Asked<String> {
        let user = self.facts.user().tolerate()?.unwrap_or_else(|_| "an unknown user".to_owned());
        Ok(user.replace(char::is_control, " ").trim().to_owned())
    }

    /// Asks for all the files at once.
    pub fn read_all(&self, paths: impl IntoIterator<Item = String>) -> Asked<Vec<Source>> {
        let read = |path: String| Ok(Source { text: self.facts.read_file(&path)?, path });
        let asked: Vec<_> = paths.into_iter().map(read).collect();
        asked.into_iter().collect()
    }

    /// Lists the work tree's files below a folder. A host that cannot list files has none.
    pub fn files_below(&self, folder: &str, suffix: &str) -> Asked<Vec<String>> {
        let mut paths = if_known(self.facts.files_below(folder, suffix))?;
        paths.retain(|path| !names::is_companion(path));
        Ok(paths)
    }
}
