//! What a review is of: a diff or, before any code is written, a plan and its files.

use super::cabinet::read_file;
use rustc_hash::FxHashMap;

use super::state::Review;
use super::{delta, fingerprint, verdict};
use crate::api::config::reviews::Scope;
use crate::api::facts::{Asked, ChangedFile, ChangedPath, Halt, Tolerate};
use crate::document::Content;
use crate::graph::paths::{Claims, Pattern, Scope as Paths};
use crate::issue::Issue;
use crate::names;
use crate::words;
use crate::work::fingerprint::exact as exact_fingerprint;
use crate::work::layout::Place;
use crate::work::unit::Intent;
use crate::work::{Work, changes, flood, snapshot};
use crate::workflow::Context;

/// The fingerprint of a diff where there is no git to give one.
pub const UNCHECKED: &str = "unchecked";

/// How many changed files are read, at most, to see whether they are inputs.
const MAX_INPUTS: usize = 100;

pub struct Material {
    pub files: Vec<String>,
    /// The plan's text, and where it is.
    pub plan: Intent,
    pub fingerprint: String,
    /// The fingerprint of a diff's exact bytes.
    pub exact: Option<String>,
    /// Whether the members would have nothing to look at.
    pub is_empty: bool,
    /// The diff's paths, as git listed them.
    pub changed: Vec<ChangedPath>,
}

impl Material {
    /// Fails, with no file named in the issue, if there are too many new files to review.
    pub fn of(review: &Review, intent: Intent, cx: &Context) -> Asked<Result<Self, Issue>> {
        let base = review.base.as_deref();
        let changed = (review.scope != Scope::PreImpl).then(|| changes::since(base, cx.facts));
        let plan = match &review.plan {
            Some(path) => {
                Intent { text: plan_text(path, cx)?, path: Some(path.clone()), files: intent.files }
            }
            None => intent,
        };
        let mut listed = Vec::new();
        let mut exact = None;
        let (files, fingerprint) = match changed.map(Tolerate::tolerate).transpose()? {
            None => {
                let files = if review.files.is_empty() { &plan.files } else { &review.files };
                (files.clone(), fingerprint_of_plan(review, &plan.text, files))
            }
            Some(Ok(Some(paths))) => {
                listed = work(review, cx).listed(in_scope(review, paths, |file| &file.path, cx))?;
                if let Err(issue) = flood::check(&listed, "") {
                    return Ok(Err(issue));
                }
                let paths: Vec<_> = listed.iter().map(|file| file.path.as_str()).collect();
                let changed = changes::measure_since(base, &paths, cx.facts)?;
                let changed = without_inputs(review, changed.iter().collect(), cx)?;
                let files = changed.iter().map(|file| file.path.clone());
                // A file that is named and not yet changed still says who should look.
                let named = review
                    .files
                    .iter()
                    .filter(|named| changed.iter().all(|file| file.path != **named));
                exact = Some(exact_fingerprint(&changed));
                (files.chain(named.cloned()).collect(), in_work_tree(review, &changed, cx)?)
            }
            Some(Err(why)) if !cx.is_for_lack_of_git(&why)? => return Err(Halt::Unavailable(why)),
            Some(Ok(None)) if review.base.is_some() => {
                return Err(Halt::unavailable("git no longer has the commit that the review's diff starts from; `set --base` names another".to_owned()));
            }
            Some(_) => (review.files.clone(), UNCHECKED.to_owned()),
        };
        let has_no_plan = files.is_empty() && plan.text.is_empty() && review.about.is_none();
        let is_empty = if review.scope == Scope::PreImpl {
            has_no_plan
        } else {
            exact == Some(exact_fingerprint(&[]))
        };
        Ok(Ok(Self { files, plan, fingerprint, exact, is_empty, changed: listed }))
    }
}

/// It takes the plan's words and not their layout, so that a formatter does not outdate a verdict.
fn fingerprint_of_plan(review: &Review, plan: &str, files: &[String]) -> String {
    let rest = || review.about.iter().chain(files).map(String::as_str);
    // A stored review may have been made for the plan's exact lines, and covers them while they last.
    let lines = plan.lines().map(str::trim_end).filter(|line| !line.is_empty());
    let exact = words::fingerprint(lines.chain(rest()));
    if exact == review.chosen_for {
        return exact;
    }
    snapshot::fingerprint_of_wording(plan, rest())
}

fn in_work_tree(review: &Review, files: &[&ChangedFile], cx: &Context) -> Asked<String> {
    fingerprint::of(review, files, &|_| Place::WorkTree, cx.facts)
}

/// Whether some commit since the base holds the diff that the review was last written for, and no more.
pub fn is_committed(review: &Review, cx: &Context) -> Asked<bool> {
    let commits =
        cx.facts.history(review.base.as_deref(), "HEAD", true, None).tolerate()?.ok().flatten();
    let mut files = FxHashMap::<String, ChangedFile>::default();
    let mut changed_in = FxHashMap::default();
    for commit in commits.into_iter().flatten().take(20) {
        for mut file in commit.files {
            if let Some(earlier) = files.get(&file.path) {
                file.added = file.added.saturating_add(earlier.added);
                file.removed = file.removed.saturating_add(earlier.removed);
            }
            changed_in.insert(file.path.clone(), commit.id.clone());
            files.insert(file.path.clone(), file);
        }
        let so_far = in_scope(review, files.values().collect(), |file| &file.path, cx);
        let so_far = work(review, cx).only_work(so_far, |file| &file.path)?;
        // A file is read where it last changed, so that each of its versions is read once.
        let place_of =
            |path: &str| Place::Commit(changed_in.get(path).unwrap_or(&commit.id).clone());
        if fingerprint::of(review, &so_far, &place_of, cx.facts)? == review.chosen_for {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Records are not work, so that writing a verdict does not outdate it.
fn work<'a>(review: &'a Review, cx: &'a Context) -> Work<'a> {
    Work::of(review.link.as_ref().map_or("", |link| &link.subject), cx)
}

/// The files that the review names, or all of them if it names none.
pub fn in_scope<File>(
    review: &Review,
    mut files: Vec<File>,
    path_of: fn(&File) -> &str,
    cx: &Context,
) -> Vec<File> {
    let named = match review.files.as_slice() {
        [] => Paths::Unknown,
        named => Paths::Paths(
            named.iter().map(|file| Pattern::new(&cx.config.real_path(file))).collect(),
        ),
    };
    let mut claims = Claims::default();
    claims.add(0, &named);
    files.retain(|file| !claims.allowing(path_of(file)).is_empty());
    files
}

/// Leaves out the files that were written only to be given to `set`: verdicts, and lists of
/// failures.
fn without_inputs<'f>(
    review: &Review,
    mut files: Vec<&'f ChangedFile>,
    cx: &Context,
) -> Asked<Vec<&'f ChangedFile>> {
    if fingerprint::is_exactly_as_seen(review, &files) {
        return Ok(files);
    }
    let may_be_input = |file: &&&ChangedFile| {
        let extension =
            names::id_of(&file.path).rsplit('/').next().and_then(|name| name.rsplit_once('.'));
        file.removed == 0
            && extension.is_none_or(|(_, extension)| ["json", "txt", "log"].contains(&extension))
    };
    let asked: Vec<_> = files
        .iter()
        .filter(may_be_input)
        .take(MAX_INPUTS)
        .map(|file| (*file, read_file(&file.path, cx)))
        .collect();
    let (mut verdicts, mut lists) = (Vec::new(), Vec::new());
    for (file, content) in asked {
        let Some(Content::Text(text)) = content? else { continue };
        let is_list = || {
            delta::names_in(&text)
                .is_ok_and(|names| review.lists.contains(&delta::fingerprint(&names)))
        };
        if verdict::is_verdict(&text) {
            verdicts.push(&file.path);
        }
        if is_list() {
            lists.push(&file.path);
        }
    }
    files.retain(|file| !verdicts.contains(&&file.path));
    // A list that was there from the start is part of what the members saw.
    if !lists.is_empty() && in_work_tree(review, &files, cx)? != review.chosen_for {
        files.retain(|file| !lists.contains(&&file.path));
    }
    Ok(files)
}

fn plan_text(path: &str, cx: &Context) -> Asked<String> {
    let content = read_file(path, cx)?
        .ok_or_else(|| Halt::unavailable(format!("there is no plan at {path}")))?;
    let text = content
        .open(path)
        .map_err(|issue| Halt::unavailable(format!("{path}: {}", issue.message)))?;
    Ok(text.slice(text.whole()).to_owned())
}
