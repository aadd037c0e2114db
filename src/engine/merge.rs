//! Merging two copies of a record, or of another tool's task file.

use itertools::Itertools;

use super::catalogue;
use super::erased::RecordKind;
use super::examine::examine;
use super::{recognition, set_aside};
use crate::api::facts::{Asked, Source, Tolerate};
use crate::api::{Content, Failure, FailureCode, MergeAnswer, MergeRequest, MergeVersions, Stop};
use crate::document::Document;
use crate::document::merge::{self, Referee, Side, Sides, Tracks, markers};
use crate::issue::Issue;
use crate::workflow::Context;

/// Two copies of a file that can both be read, and what they started from.
pub struct Copies<'a> {
    path: &'a str,
    /// `None` for a task file, in which nothing but the boxes is read.
    kind: Option<RecordKind>,
    /// The base is empty if there is none, or none that can be read.
    texts: Sides<&'a str>,
}

/// A merge in which one side wins every dispute.
struct Favoured {
    text: String,
    disputes: Vec<String>,
}

pub fn merge(request: &MergeRequest, cx: &Context) -> Result<MergeAnswer, Stop> {
    let size = request.marker_size.map_or(markers::USUAL_SIZE, usize::from);
    Copies::read(&request.path, &request.versions, cx)?.merged(size, cx)
}

/// Whether a file at this path, with this text, is the tool's to merge.
pub fn is_ours(path: &str, text: &Content, cx: &Context) -> bool {
    catalogue::is_task_file_path(path) || recognition::has_marks(path, text, cx.config)
}

impl<'a> Copies<'a> {
    pub fn read(path: &'a str, versions: &'a MergeVersions, cx: &Context) -> Result<Self, Stop> {
        let MergeVersions { base, ours: Some(ours), theirs: Some(theirs) } = versions else {
            return Err(Stop::usage("a merge needs the texts `ours` and `theirs`"));
        };
        let file = Source { path: path.to_owned(), text: Some(ours.clone()) };
        if !is_ours(path, ours, cx) {
            let issues = vec![recognition::no_record(&file, cx.config)];
            let failure = Failure::new(FailureCode::NotFound, format!("{path} is no record"));
            return Err(Failure { issues, ..failure }.into());
        }
        let is_task_file = catalogue::is_task_file_path(path);
        let kind = (!is_task_file).then(|| catalogue::kind_of(&file, cx.config));
        let readable = |content: &'a Content| {
            parse(kind, path, content, cx)?;
            Ok(content.open(path)?.content)
        };
        let base = base.as_ref().and_then(|base| readable(base).ok()).unwrap_or_default();
        let texts = Sides { base: Ok(base), ours: readable(ours), theirs: readable(theirs) };
        Ok(Self { path, kind, texts: texts.transpose().map_err(unmergeable)? })
    }

    /// The merge, with markers wherever it matters which side wins.
    pub fn merged(&self, marker_size: usize, cx: &Context) -> Result<MergeAnswer, Stop> {
        let ours = self.favouring(Side::Ours, cx)?;
        if ours.disputes.is_empty() {
            return Ok(MergeAnswer { text: ours.text, conflicts: Vec::new() });
        }
        let theirs = self.favouring(Side::Theirs, cx)?;
        let text = markers::between(&ours.text, &theirs.text, marker_size);
        let mut conflicts: Vec<_> =
            ours.disputes.into_iter().chain(theirs.disputes).unique().collect();
        if ours.text == theirs.text {
            conflicts.clear();
        }
        Ok(MergeAnswer { text, conflicts })
    }

    /// The merge in which this side wins. What the other wrote, and has lost, is kept at the end.
    pub fn taking(&self, side: Side, cx: &Context) -> Result<String, Stop> {
        let Favoured { text, disputes } = self.favouring(side, cx)?;
        // A ledger and another tool's file take no line of ours. Git's history has what they lose.
        let has_room = self.kind.is_some_and(|kind| kind.takes_comments(cx.config));
        if disputes.is_empty() || !has_room {
            return Ok(text);
        }
        let winner = self.favouring(side.other(), cx)?.text;
        Ok(set_aside::append(text, &winner, self.texts.base))
    }

    /// If the pieces do not make a sound record together, the favoured side's copy stands whole.
    fn favouring(&self, side: Side, cx: &Context) -> Result<Favoured, Stop> {
        let mut referee = Referee::favouring(side);
        if let Some(unchanged) = self.texts.changed() {
            return Ok(Favoured {
                text: self.texts.of(unchanged).to_owned(),
                disputes: Vec::new(),
            });
        }
        let text = match self.piece_by_piece(&mut referee, cx)? {
            Ok(text) => text,
            Err(fault) => {
                if referee.disputes.is_empty() {
                    referee
                        .dispute(format!("each side is sound, but together they are not: {fault}"));
                }
                self.texts.of(side).to_owned()
            }
        };
        Ok(Favoured { text, disputes: referee.disputes })
    }

    /// The merged text, or what would be wrong with it.
    fn piece_by_piece(&self, referee: &mut Referee, cx: &Context) -> Asked<Result<String, String>> {
        let merged = self.aligned(referee, cx).and_then(|contents| {
            let read = contents.as_ref().map(|content| self.parse(content, cx)).transpose()?;
            let merged = merge::merge(read.as_ref().map(|(own, tracks)| (own, tracks)), referee);
            let content = Content::Text(merged.text.clone());
            let moved = merged.moved_unit(&self.parse(&content, cx)?.1).map(str::to_owned);
            Ok((merged.text, moved))
        });
        Ok(match merged {
            Err(issue) => Err(issue.message),
            Ok((_, Some(unit))) => Err(format!("{unit} would stand where neither side has it")),
            Ok((text, None)) => self.new_error(&text, cx)?.map_or(Ok(text), Err),
        })
    }

    /// The texts with the same columns, and with the values that the kind merges by its own rules.
    fn aligned(&self, referee: &mut Referee, cx: &Context) -> Result<Sides<Content>, Issue> {
        let Sides { ours, theirs, .. } = self.texts;
        let contents = self.texts.map(|text| Content::Text(merge::widened(text, [ours, theirs])));
        let Some(kind) = self.kind else { return Ok(contents) };
        let documents =
            contents.as_ref().map(|content| kind.parse(self.path, content)).transpose()?;
        let edits = kind.workflow.alignment(documents.as_ref().map(Some), referee, cx.config)?;
        let edited = documents.zip(edits).map(|(document, edits)| document.text.splice(edits));
        Ok(edited.map(|text| Content::Text(text.unwrap_or_default())))
    }

    /// The first error of a rule that neither side breaks.
    fn new_error(&self, merged: &str, cx: &Context) -> Asked<Option<String>> {
        let Some(kind) = self.kind else { return Ok(None) };
        let errors = |text: &str| -> Asked<Vec<Issue>> {
            let content = Content::Text(text.to_owned());
            let examined = examine(kind, self.path, &content, cx.config);
            let linked = examined.valid().map(|record| record.check_links(cx).tolerate());
            let linked = linked.transpose()?.and_then(Result::ok).unwrap_or_default().issues;
            Ok(examined.issues.into_iter().chain(linked).filter(Issue::is_error).collect())
        };
        let own = errors(merged)?;
        if own.is_empty() {
            return Ok(None);
        }
        let known = [errors(self.texts.ours)?, errors(self.texts.theirs)?].concat();
        let new = own.into_iter().find(|issue| known.iter().all(|old| old.rule != issue.rule));
        Ok(new.map(|issue| issue.message))
    }

    /// An empty text stands for a base that does not exist.
    fn parse<'c>(&self, content: &'c Content, cx: &Context) -> Result<(Document<'c>, Tracks), Issue>
    where
        'a: 'c,
    {
        let is_empty = matches!(content, Content::Text(text) if text.is_empty());
        parse(if is_empty { None } else { self.kind }, self.path, content, cx)
    }
}

fn parse<'c>(
    kind: Option<RecordKind>,
    path: &'c str,
    content: &'c Content,
    cx: &Context,
) -> Result<(Document<'c>, Tracks), Issue> {
    let Some(kind) = kind else { return Ok((Document::parse(path, content)?, Tracks::default())) };
    let examined = examine(kind, path, content, cx.config);
    match (examined.written, examined.issues.into_iter().next()) {
        (None, Some(issue)) => Err(issue),
        (written, _) => {
            let tracks = written.map(|record| record.tracks()).unwrap_or_default();
            Ok((kind.parse(path, content)?, tracks))
        }
    }
}

fn unmergeable(issue: Issue) -> Stop {
    let error = format!("one side's {} cannot be read, so it cannot be merged", issue.file);
    Failure { issues: vec![issue], ..Failure::new(FailureCode::InvalidRecord, error) }.into()
}
