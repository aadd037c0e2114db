//! Where a kind's files are, how they are recognised, and what they are called.

use itertools::Itertools;

use crate::api::command::{Blank, Invocation};
use crate::api::config::{Config, FolderSetting};
use crate::api::facts::{Asked, Source};
use crate::api::{Content, Hint, Kind, Pattern, RecordRef, Shell, Stop};
use crate::document::Document;
use crate::document::text::Text;
use crate::issue::Issue;
use crate::work::Context;
use crate::{names, words};

/// What is fixed about a kind's files.
pub struct Description {
    /// It also gives the kind's name.
    pub folder: FolderSetting,
    /// How its files' paths end.
    pub suffix: &'static str,
    /// Whether they may be in subfolders.
    pub is_deep: bool,
    /// What stands between the id and `.md` in a file's name.
    pub after_id: &'static str,
    /// What [`Location::has_marks`] looks for, as words that follow "it lacks".
    pub marks: &'static str,
    /// The title of the section that notes and decisions go to.
    pub log: &'static str,
    pub role: Role,
}

/// How a kind's records link to others. Links only lead down this list, so following them ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Its units may have their tasks in another record.
    Phases,
    Tasks,
    /// It may hold a record of either other role.
    Review,
}

/// How strongly a file suggests a kind, weakest first. The kind with the strongest sign reads it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// Its name or its title.
    Name,
    /// A place that another kind's folder may take in as well.
    SharedPlace,
    Place,
    /// A frontmatter key that other documents may have too.
    Key,
    NameAndPlace,
    /// The key with the kind's format version.
    Version,
    Certain,
}

/// As much of a file as it takes to tell its kind.
pub struct Glance<'a> {
    pub path: &'a str,
    /// `None` if there is no file.
    pub first_line: Option<&'a str>,
    /// The keys of its frontmatter.
    pub keys: Vec<&'a str>,
}

/// The defaults suit a kind with one file for each record, named for its id.
pub trait Location {
    fn description(&self) -> &'static Description;

    fn likeness(&self, file: &Glance, config: &Config) -> Option<Likeness>;

    /// Whether a text is meant as a record of this kind, however damaged it is.
    fn has_marks(&self, text: &Text, config: &Config) -> bool;

    fn parse<'a>(&self, path: &'a str, content: &'a Content) -> Result<Document<'a>, Issue> {
        Document::parse(path, content)
    }

    /// The frontmatter keys that the configuration may give other names.
    fn aliased_keys(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// The files that a formatter must leave alone, as lines of an ignore file. A kind that has none
    /// keeps it off with comments in its records.
    fn unformatted(&self, _config: &Config) -> Vec<String> {
        Vec::new()
    }

    /// The top folders that git usually ignores, and that a linked worktree finds in the main one.
    #[cfg(test)]
    fn shared_folders(&self) -> &'static [&'static str] {
        &[]
    }

    /// Whether a file at this path would be one of its records.
    fn holds(&self, path: &str, config: &Config) -> bool {
        let Description { folder, suffix, is_deep, .. } = self.description();
        let below = path.strip_prefix(&names::join(config.folder(folder.kind), ""));
        path.ends_with(suffix) && below.is_some_and(|rest| *is_deep || !rest.contains('/'))
    }

    /// The paths of its records.
    fn list(&self, cx: &Context) -> Asked<Vec<String>> {
        let Description { folder, suffix, .. } = self.description();
        let mut paths = cx.files_below(cx.config.folder(folder.kind), suffix)?;
        paths.retain(|path| self.holds(path, cx.config));
        Ok(paths)
    }

    /// Reads all its records.
    fn read_all(&self, cx: &Context) -> Asked<Vec<Source>> {
        cx.read_all(self.list(cx)?)
    }

    /// The id, if the path is spelt in a way that is this kind's own.
    fn id_in<'p>(&self, path: &'p str) -> Option<&'p str> {
        let after_id = self.description().after_id;
        if after_id.is_empty() { None } else { names::id_of(path).strip_suffix(after_id) }
    }

    fn id_of<'p>(&self, path: &'p str) -> &'p str {
        self.id_in(path).unwrap_or(names::id_of(path))
    }

    /// The path that an id stands for before any search. `None` if only a search can tell.
    fn usual_path(&self, id: &str, config: &Config) -> Option<String> {
        let Description { folder, after_id, .. } = self.description();
        let id = id.strip_suffix(after_id).unwrap_or(id);
        Some(names::join(config.folder(folder.kind), &format!("{id}{after_id}.md")))
    }

    /// The record with this id, where that is not at its usual path.
    fn search(&self, _id: &str, _cx: &Context) -> Result<Option<String>, Stop> {
        Ok(None)
    }

    /// Where `init` puts the record with this id, if nothing is at its usual path.
    fn path_for_init(&self, id: &str, cx: &Context) -> Result<String, Stop> {
        Ok(self.search(id, cx)?.or_else(|| self.usual_path(id, cx.config)).unwrap_or_default())
    }

    /// Whether a search for this id could end at one of its records.
    fn may_answer_to(&self, id: &str, cx: &Context) -> Asked<bool> {
        Ok(self.list(cx)?.iter().any(|path| names::id_of(path).contains(id)))
    }

    /// Why a new record cannot have this id beside another of the kind, if it cannot.
    fn clash(&self, _id: &str, _other_id: &str) -> Option<&'static str> {
        None
    }

    /// How to begin work of this kind, for someone who has no record. `init` has the id and the kind.
    fn way_to_begin(&self, init: Invocation) -> Hint {
        init.why("create a record")
    }

    /// The record that takes its tasks from this file, which is no record.
    fn tracker_of(&self, _path: &str, _cx: &Context) -> Asked<Option<Source>> {
        Ok(None)
    }

    /// How to track the tasks in a file that is no record, if this kind can read them there.
    fn way_to_track(&self, _file: &Text, _cx: &Context) -> Option<Hint> {
        None
    }

    /// What a printed command calls the record: its id where that finds it, else its path.
    fn handle(&self, path: &str, cx: &Context) -> Asked<String> {
        if cx.records.is_id_taken(self.id_of(path), self.description().folder.kind, cx)? {
            return Ok(cx.shell.path(path));
        }
        Ok(id_or_path(self, path, cx.shell, cx.config))
    }
}

impl dyn Location {
    pub fn kind(&self) -> Kind {
        self.description().folder.kind
    }

    pub fn reference(&self, path: &str) -> RecordRef {
        RecordRef { id: self.id_of(path).to_owned(), kind: self.kind(), path: path.to_owned() }
    }

    pub fn pattern(&self, config: &Config) -> Pattern {
        let Description { suffix, is_deep, .. } = self.description();
        Pattern {
            folder: config.folder(self.kind()).to_owned(),
            suffix: (*suffix).to_owned(),
            deep: *is_deep,
        }
    }

    /// The start of the command that creates a record with the id that this path gives.
    pub fn init(&self, path: &str, cx: &Context) -> Invocation {
        self.init_as(self.id_of(path), cx)
    }

    /// The same for this id. One that is none is left blank.
    pub fn init_as(&self, id: &str, cx: &Context) -> Invocation {
        let init = cx.shell.handoff("init");
        let init =
            if names::id_fault(id).is_none() { init.on(id) } else { init.on_unknown(Blank::Id) };
        if self.kind() == cx.records.default_kind() {
            init
        } else {
            init.with("kind", self.kind().name())
        }
    }
}

impl<'a> Glance<'a> {
    pub fn of(Source { path, text }: &'a Source) -> Self {
        let lines = text.iter().flat_map(Content::lines);
        let mut lines = lines
            .map(|line| line.trim_start_matches('\u{feff}').trim_end())
            .filter(|line| !line.is_empty());
        let first_line = text.as_ref().map(|_| lines.next().unwrap_or_default().trim_start());
        let mut keys = Vec::new();
        if first_line == Some("---") {
            let entries = lines
                .take_while(|line| line.trim_start() != "---")
                .filter_map(|line| line.split_once(':'));
            let outermost = entries
                .map(|(key, _)| key)
                .min_set_by_key(|key| key.len() - key.trim_start().len());
            keys.extend(outermost.into_iter().map(str::trim));
        }
        Self { path, first_line, keys }
    }
}

/// A record's id if that leads to it whatever other records there are, and else its path.
pub fn id_or_path(
    location: &(impl Location + ?Sized),
    path: &str,
    shell: &Shell,
    config: &Config,
) -> String {
    let id = location.id_of(path);
    let is_found =
        names::id_fault(id).is_none() && location.usual_path(id, config).as_deref() == Some(path);
    if is_found { id.to_owned() } else { shell.path(path) }
}

pub fn check_id(id: &str) -> Result<(), Stop> {
    match names::id_fault(id) {
        Some(fault) => Err(Stop::usage(format!("{} is no id: {fault}", words::quote(id)))),
        None => Ok(()),
    }
}

/// The one record among the files that match an id. Notes are no rivals to a record of their name.
pub fn only_record(id: &str, matches: Vec<String>, cx: &Context) -> Result<Option<String>, Stop> {
    let asked: Vec<_> = matches.iter().map(|path| cx.records.is_note(path, cx)).collect();
    let mut records = Vec::new();
    for (path, is_note) in matches.into_iter().zip(asked) {
        if !is_note? {
            records.push(path);
        }
    }
    only(id, records)
}

pub fn only(id: &str, mut matches: Vec<String>) -> Result<Option<String>, Stop> {
    if matches.len() > 1 {
        let paths = words::some_of(matches.iter().map(String::as_str));
        return Err(Stop::usage(format!("{} could mean {paths}; give the path", words::quote(id))));
    }
    Ok(matches.pop())
}
