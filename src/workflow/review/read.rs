//! From a review's text to its state. Whatever cannot be read is an error: a verdict that was lost
//! could be a `stop`.

use super::change::DEFAULT_VERB;
use super::schema::{Key, LOG, NO_FAILURES, NO_MEMBERS, Section, VERSION};
use super::state::{
    Concern, Decision, Link, Member, Recorded, Review, Verdict, Weight, Word, is_member_name,
    member_name,
};
use crate::api::UnitName;
use crate::api::config::reviews::{Mode, Scope};
use crate::document::Document;
use crate::document::keys;
use crate::document::markdown::heading;
use crate::document::prose::{self, Paragraph};
use crate::document::text::{Line, Text};
use crate::document::yaml::Node;
use crate::issue::{Issue, Rule};
use crate::names;
use crate::words::{one_line, quote, spells};

/// A section's heading and the items of its list. The Log has no `section`.
pub struct Part<'a> {
    pub section: Option<Section>,
    pub heading: Line<'a>,
    pub items: Vec<Paragraph>,
}

pub fn read(document: &Document) -> Result<Review, Issue> {
    let (text, header) = (&document.text, Header::of(document)?);
    let parts = parts(document)?;
    let items = |section| {
        parts.iter().filter(move |part| part.section == Some(section)).flat_map(|part| &part.items)
    };
    let names = |section| -> Option<Vec<String>> {
        let names: Vec<_> = items(section).map(|item| one_line(item.text(text))).collect();
        let given = names
            .iter()
            .filter(|name| *name != NO_FAILURES)
            .map(|name| name.strip_prefix('\\').unwrap_or(name).to_owned());
        (!names.is_empty()).then(|| given.collect())
    };
    if items(Section::Members).next().is_none() {
        let message = "the list under `## Members` is missing, so it is unknown who owes a verdict";
        return Err(Issue::new(text.path, Rule::SectionMissing, message));
    }
    let members = items(Section::Members).filter(|item| item.text(text) != NO_MEMBERS);
    let members = members.map(|item| member(item, text)).collect::<Result<Vec<_>, _>>()?;
    let mut verdicts = Vec::new();
    for item in items(Section::Verdicts) {
        take_verdict_line(item, &members, &mut verdicts, text)?;
    }
    let decision = header.optional(Key::Decision, Decision::named)?;
    Ok(Review {
        scope: header.required(Key::Scope, Scope::named)?,
        mode: header.required(Key::Mode, Mode::named)?,
        verb: header.optional(Key::Verb, owned)?.unwrap_or(DEFAULT_VERB.to_owned()),
        author: header.optional(Key::Author, owned)?,
        link: header.link()?,
        plan: header.optional(Key::Plan, names::inside_project)?,
        about: header.optional(Key::About, owned)?,
        files: header.list(Key::Files)?,
        base: header
            .optional(Key::Base, |text| owned(text).filter(|text| names::is_commit(text)))?,
        chosen_for: header.required(Key::ChosenFor, owned)?,
        exact: header.optional(Key::Exact, owned)?,
        round: header.optional(Key::Round, number)?.unwrap_or(1),
        decided: decision
            .map(|decision| {
                header.required(Key::DecisionCovers, owned).map(|covers| (decision, covers))
            })
            .transpose()?,
        members,
        verdicts,
        baseline: names(Section::Baseline),
        failures: names(Section::Failures)
            .map(|names| header.required(Key::FailuresCover, owned).map(|covers| (names, covers)))
            .transpose()?,
        lists: header.list(Key::Lists)?,
    })
}

pub fn parts<'a>(document: &Document<'a>) -> Result<Vec<Part<'a>>, Issue> {
    let text = &document.text;
    let lines = prose::lines(text, document.body_range(), &|line| line.starts_with(['-', '#']))?;
    let parts = lines.chunk_by(|_, next| heading(next.content).is_none()).filter_map(|lines| {
        let (first, rest) = lines.split_first()?;
        let (_, title) = heading(first.content)?;
        let section = Section::named(title);
        let is_item = |paragraph: &Paragraph| {
            !text.slice(paragraph.range.start..paragraph.text_start).trim().is_empty()
        };
        let items = prose::paragraphs(rest).into_iter().filter(is_item).collect();
        (section.is_some() || spells(title, LOG)).then_some(Part {
            section,
            heading: *first,
            items,
        })
    });
    Ok(parts.collect())
}

fn member(item: &Paragraph, text: &Text) -> Result<Member, Issue> {
    let line = one_line(item.text(text));
    let (name, why) = line.split_once(':').unwrap_or((&line, ""));
    let name = Some(member_name(name)).filter(|name| is_member_name(name));
    let misread =
        || text.issue(item.text_start, Rule::InvalidValue, "a member is written as `- name: why`");
    Ok(Member { name: name.ok_or_else(misread)?, why: why.trim().to_owned() })
}

fn take_verdict_line(
    item: &Paragraph,
    members: &[Member],
    verdicts: &mut Vec<Recorded>,
    text: &Text,
) -> Result<(), Issue> {
    let fault = |message: &str| {
        text.issue(
            item.text_start,
            Rule::InvalidVerdict,
            format!("{message}; record verdicts with `set --verdict`"),
        )
    };
    let line = one_line(item.text(text));
    let (label, rest) =
        line.split_once(": ").ok_or_else(|| fault("this line is no part of a verdict"))?;
    if !text.slice(item.range.clone()).starts_with(char::is_whitespace) {
        let parts = rest.strip_suffix(')').and_then(|rest| rest.split_once(" (covers "));
        let (word, covers) = parts
            .and_then(|(word, covers)| Some((Word::named(word)?, covers)))
            .ok_or_else(|| fault("this is not stop, pause or continue with what it covers"))?;
        let member = member_name(label);
        if members.iter().all(|known| known.name != member)
            || verdicts.iter().any(|earlier| earlier.verdict.member == member)
        {
            return Err(fault(&format!("{} is no member, or has two verdicts", quote(&member))));
        }
        verdicts.push(Recorded {
            verdict: Verdict { member, word, concerns: Vec::new(), addressed: Vec::new() },
            covers: covers.to_owned(),
        });
        return Ok(());
    }
    let verdict =
        &mut verdicts.last_mut().ok_or_else(|| fault("this line follows no verdict"))?.verdict;
    match (label, Weight::named(label), verdict.concerns.last_mut()) {
        ("addressed by the plan", ..) => verdict.addressed.push(rest.to_owned()),
        ("evidence", _, Some(concern)) => rest.clone_into(&mut concern.evidence),
        ("concern", weight, _) | (_, weight @ Some(_), _) => {
            verdict.concerns.push(Concern {
                weight,
                description: rest.to_owned(),
                evidence: String::new(),
            });
        }
        _ => return Err(fault("this line is no part of a verdict")),
    }
    Ok(())
}

struct Header<'d>(&'d Document<'d>);

impl<'d> Header<'d> {
    fn of(document: &'d Document) -> Result<Self, Issue> {
        let (header, text) = (Self(document), &document.text);
        if document.frontmatter.is_none() {
            let message = "a review starts with frontmatter between `---` lines; make one with `init --kind review`";
            return Err(Issue::new(text.path, Rule::FrontmatterMissing, message));
        }
        for key in Key::ALL {
            if let Some(second) = document
                .entries()
                .iter()
                .filter(|entry| Key::named(&entry.key) == Some(*key))
                .nth(1)
            {
                return Err(text.issue(
                    second.offset,
                    Rule::DuplicateKey,
                    keys::stands_twice(key.name()),
                ));
            }
        }
        match header.required(Key::Version, number::<u32>)? {
            version if version > VERSION => {
                let message = keys::too_new(Key::Version.name(), version, VERSION);
                Err(Issue::new(text.path, Rule::SchemaTooNew, message))
            }
            _ => Ok(header),
        }
    }

    fn node(&self, key: Key) -> Option<(&'d Node, usize)> {
        let entry = self.0.entries().iter().find(|entry| Key::named(&entry.key) == Some(key))?;
        (entry.node != Node::Null).then(|| (&entry.node, entry.value_offset()))
    }

    fn invalid(&self, key: Key, offset: usize) -> Issue {
        let legal = match key {
            Key::Scope => Scope::NAMES,
            Key::Mode => Mode::NAMES,
            Key::Decision => Decision::NAMES,
            _ => &["what `init` and `set` write there"],
        };
        self.0.text.issue(
            offset,
            Rule::InvalidValue,
            format!("`{}` cannot have this value; allowed: {}", key.name(), legal.join(", ")),
        )
    }

    fn optional<T>(&self, key: Key, read: fn(&str) -> Option<T>) -> Result<Option<T>, Issue> {
        let read = |(node, offset): (&Node, usize)| {
            node.text().and_then(read).ok_or_else(|| self.invalid(key, offset))
        };
        self.node(key).map(read).transpose()
    }

    fn required<T>(&self, key: Key, read: fn(&str) -> Option<T>) -> Result<T, Issue> {
        self.optional(key, read)?.ok_or_else(|| {
            Issue::new(
                self.0.text.path,
                Rule::MissingKey,
                format!("a review needs `{}`", key.name()),
            )
        })
    }

    fn list(&self, key: Key) -> Result<Vec<String>, Issue> {
        match self.node(key) {
            None => Ok(Vec::new()),
            Some((Node::List(items), offset)) => items
                .iter()
                .map(|item| item.text().and_then(owned).ok_or_else(|| self.invalid(key, offset)))
                .collect(),
            Some((_, offset)) => Err(self.invalid(key, offset)),
        }
    }

    fn link(&self) -> Result<Option<Link>, Issue> {
        let Some(subject) = self.optional(Key::Subject, names::inside_project)? else {
            return Ok(None);
        };
        let unit = match (self.optional(Key::Task, owned)?, self.optional(Key::Phase, number)?) {
            (Some(id), _) => UnitName::Task(id),
            (None, Some(number)) => {
                UnitName::Phase { number, attempt: self.required(Key::Attempt, owned)? }
            }
            (None, None) => UnitName::Whole,
        };
        Ok(Some(Link { subject, unit, passes: self.required(Key::Passes, number)? }))
    }
}

fn owned(text: &str) -> Option<String> {
    Some(text.to_owned()).filter(|text| !text.is_empty())
}

fn number<T: std::str::FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

pub fn parse(path: &str, content: &crate::api::Content) -> Option<Review> {
    read(&Document::parse(path, content).ok()?).ok()
}
