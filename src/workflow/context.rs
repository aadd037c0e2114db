use crate::api::Kind;
use crate::api::config::Config;
use crate::api::facts::{Asked, Facts, Forge, Halt, Source, Tolerate, Unavailable};
use crate::api::shell::{Command, Shell};
use crate::issue::Issue;
use crate::layout;
use crate::names;
use crate::work::unit::{Subject, UnitName};
use itertools::Itertools;

/// What a workflow may consult besides its record.
pub struct Context<'a> {
    pub config: &'a Config,
    pub facts: &'a Facts,
    pub shell: &'a Shell,
    /// The folder of the reference files that ship with the package.
    pub references: Option<&'a str>,
    /// The agents that the caller can still reach, if it knows.
    pub live: Option<&'a [String]>,
    pub full: bool,
    /// Whether what a loop has in flight is lost.
    pub is_resumed: bool,
    /// The record whose links are being followed. Its text may not be saved yet.
    pub in_hand: Option<&'a Source>,
    /// Another record as a review sees it, or why there is none. Only the engine knows every kind.
    pub subject: fn(&str, &UnitName, &Context) -> Asked<Result<Subject, Issue>>,
    /// Whether a file among the records is somebody's note, and no record of any kind.
    pub is_foreign: fn(&str, &Context) -> Asked<bool>,
}

impl Context<'_> {
    /// A forge that cannot be asked is one that no command can be printed for.
    pub fn forge(&self) -> Asked<Option<Forge>> {
        Ok(self.facts.forge().tolerate()?.ok().flatten())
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

    /// A host without the callback is taken to ignore nothing. At worst, git then refuses a printed `add`.
    pub fn is_ignored(&self, path: &str) -> Asked<bool> {
        match self.facts.ignored(path) {
            Err(Halt::Unavailable(why)) if why.callback_is_missing => Ok(false),
            answer => answer,
        }
    }

    /// How much of something an answer gives: this much, or with `--full` all of it.
    pub fn limit(&self, short: usize) -> usize {
        if self.full { usize::MAX } else { short }
    }

    /// The time, as one word.
    pub fn now(&self) -> Asked<String> {
        Ok(self.facts.now()?.replace(char::is_whitespace, "_"))
    }

    /// The same by the local clock, if the host has one.
    pub fn local_time(&self) -> Asked<String> {
        let now = self.now()?;
        Ok(self.facts.local_time(&now).tolerate()?.unwrap_or(now))
    }

    /// Who is deciding, on one line. Not knowing is no reason to refuse a decision.
    pub fn user(&self) -> Asked<String> {
        let user = self.facts.user().tolerate()?.unwrap_or_else(|_| "an unknown user".to_owned());
        Ok(user.replace(char::is_control, " ").trim().to_owned())
    }

    /// What a printed command calls a record: its id where that finds it, else its path.
    pub fn handle(&self, kind: Kind, path: &str, shell: &Shell) -> String {
        let id = layout::id_of(kind, path);
        let is_found =
            names::id_fault(id).is_none() && layout::path_of(kind, id, self.config) == path;
        if is_found { id.to_owned() } else { shell.path(path) }
    }

    /// The start of the command that creates a record with the id that this path gives.
    pub fn init(&self, kind: Kind, path: &str) -> Command {
        let (init, id) = (self.shell.handoff(&["init"]), layout::id_of(kind, path));
        let init =
            if names::id_fault(id).is_none() { init.args(&[id]) } else { init.placeholder("id") };
        if kind == Kind::Feature { init } else { init.args(&["--kind", kind.name()]) }
    }

    pub fn progress_files(&self) -> Asked<Vec<String>> {
        self.files_below(&self.config.progress_folder, layout::PROGRESS_SUFFIX)
    }

    pub fn plan_files(&self, folder: &str) -> Asked<Vec<String>> {
        let mut paths = self.files_below(folder, layout::PLAN_SUFFIX)?;
        paths.retain(|path| layout::is_plan_in(folder, path));
        Ok(paths)
    }

    pub fn review_files(&self, folder: &str) -> Asked<Vec<String>> {
        self.files_below(folder, ".md")
    }

    pub fn ledgers(&self) -> Asked<Vec<String>> {
        let mut paths = self.files_below(&self.config.loop_folder, ".md")?;
        paths.retain(|path| layout::is_ledger_in(&self.config.loop_folder, path));
        Ok(paths)
    }

    /// The path of each work item's ledger, whether or not it has one yet.
    pub fn items(&self) -> Asked<Vec<String>> {
        let folder = &self.config.loop_folder;
        let files = self.files_below(folder, ".md")?;
        Ok(files
            .iter()
            .filter_map(|file| layout::ledger_for(folder, file))
            .sorted()
            .dedup()
            .collect::<Vec<_>>())
    }

    /// In the work tree. A host that cannot list files has none.
    pub fn files_below(&self, folder: &str, suffix: &str) -> Asked<Vec<String>> {
        match self.facts.files_below(folder, suffix).tolerate()? {
            Ok(paths) => Ok(paths.into_iter().filter(|path| !names::is_companion(path)).collect()),
            Err(why) if why.callback_is_missing => Ok(Vec::new()),
            Err(why) => Err(Halt::Unavailable(why)),
        }
    }
}
