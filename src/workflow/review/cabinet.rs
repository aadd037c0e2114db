//! A project's reviewers, from the index, their own skill files and the project's overlay.

use serde_json::Value;

use super::criteria;
use super::state::{is_member_name, member_name};
use crate::api::facts::{Asked, Halt, if_known};
use crate::document::mapping::{Entry, Mapping};
use crate::document::yaml::Node;
use crate::document::{Content, Document};
use crate::issue::{Issue, Rule};
use crate::names;
use crate::workflow::Context;

const SKILLS: &str = ".claude/skills";
const INDEX: &str = ".claude/skills/_index.json";
const OVERLAY: &str = ".claude/cabinet/directives-project.yaml";
pub const BRIEFING: &str = ".claude/cabinet/_briefing.md";

#[derive(Default)]
pub struct Cabinet {
    /// The members that could be asked, sorted by name.
    pub candidates: Vec<Candidate>,
    pub warnings: Vec<Issue>,
}

#[derive(Default)]
pub struct Candidate {
    pub name: String,
    pub skill: Option<String>,
    pub mandates: Vec<String>,
    pub files: Vec<String>,
    pub topics: Vec<String>,
    pub briefing: Vec<String>,
    /// Each verb with its directive. If a verb stands twice, the later one wins.
    directives: Vec<(String, String)>,
    /// Some of its criteria are then unknown.
    pub is_unreadable: bool,
}

impl Cabinet {
    /// Fails if the overlay cannot be read, since any member could be named there.
    pub fn read(cx: &Context) -> Asked<Self> {
        let (index, overlay) = (read_file(INDEX, cx), read_file(OVERLAY, cx));
        let (skills, index, overlay) = (cx.files_below(SKILLS, "/SKILL.md")?, index?, overlay?);
        let mut cabinet = Self::default();
        if let Some(Err(issue)) = index.map(|index| cabinet.take_index(&index)) {
            cabinet.warnings.push(issue.warning());
        }
        for path in skills {
            let folder = path
                .strip_prefix(SKILLS)
                .and_then(|rest| rest.strip_prefix("/cabinet-")?.strip_suffix("/SKILL.md"));
            if let Some(candidate) = folder.and_then(|folder| cabinet.candidate(folder)) {
                candidate.skill.get_or_insert(path);
            }
        }
        let skills: Vec<_> = cabinet
            .candidates
            .iter()
            .map(|candidate| candidate.skill.as_ref().map(|path| read_file(path, cx)))
            .collect();
        for (candidate, skill) in cabinet.candidates.iter_mut().zip(skills) {
            if let Some(Err(issue)) =
                skill.transpose()?.flatten().map(|skill| candidate.take_skill(&skill))
            {
                candidate.is_unreadable = true;
                cabinet.warnings.push(issue.warning());
            }
        }
        if let Some(Err(issue)) = overlay.map(|overlay| cabinet.take_overlay(&overlay)) {
            return Err(Halt::unavailable(format!("{OVERLAY}:{}: {}", issue.line, issue.message)));
        }
        Ok(cabinet)
    }

    pub fn find(&self, name: &str) -> Option<&Candidate> {
        self.candidates.iter().find(|candidate| candidate.name == name)
    }

    /// The candidate of this name, which is added if it is new.
    fn candidate(&mut self, name: &str) -> Option<&mut Candidate> {
        let name = Some(member_name(name)).filter(|name| is_member_name(name))?;
        let at = self.candidates.partition_point(|candidate| candidate.name < name);
        if self.candidates.get(at).is_none_or(|candidate| candidate.name != name) {
            self.candidates.insert(at, Candidate { name, ..Candidate::default() });
        }
        self.candidates.get_mut(at)
    }

    fn take_index(&mut self, content: &Content) -> Result<(), Issue> {
        let text = content.open(INDEX)?;
        let json = serde_json::from_str::<Value>(text.slice(text.whole())).unwrap_or_default();
        let message =
            "this is no index of skills, so the members were found by their folders alone";
        let skills = json
            .get("skills")
            .and_then(Value::as_array)
            .ok_or_else(|| Issue::new(INDEX, Rule::FileUnreadable, message))?;
        for skill in skills {
            let text = |key| skill.get(key).and_then(Value::as_str);
            let is_member = |name: &&str| {
                text("type").map_or(name.starts_with("cabinet-"), |kind| kind == "cabinet")
            };
            let Some(candidate) =
                text("name").filter(is_member).and_then(|name| self.candidate(name))
            else {
                continue;
            };
            candidate.skill = text("path").and_then(names::inside_project);
            let mandates =
                skill.get("standingMandate").and_then(Value::as_array).into_iter().flatten();
            candidate.mandates.extend(
                mandates
                    .filter_map(Value::as_str)
                    .chain(text("standingMandate"))
                    .flat_map(criteria::items),
            );
            let directives =
                skill.get("directives").and_then(Value::as_object).into_iter().flatten();
            candidate.directives.extend(
                directives
                    .filter_map(|(verb, text)| Some((verb.clone(), text.as_str()?.to_owned()))),
            );
        }
        Ok(())
    }

    fn take_overlay(&mut self, content: &Content) -> Result<(), Issue> {
        let text = content.open(OVERLAY)?;
        for Entry { key, node, .. } in Mapping::parse(&text, text.whole())?.entries {
            let name = member_name(&key);
            match (self.candidates.iter_mut().find(|candidate| candidate.name == name), node) {
                (Some(candidate), Node::Map(keys)) => {
                    keys.iter().for_each(|(key, node)| candidate.take(key, node))
                }
                (None, Node::Map(_)) => {
                    let message =
                        format!("the project has no member {name}, so this entry is not used");
                    self.warnings.push(Issue::new(OVERLAY, Rule::UnknownKey, message).warning());
                }
                _ => {}
            }
        }
        Ok(())
    }
}

impl Candidate {
    pub fn directive(&self, verb: &str) -> Option<&str> {
        self.directives.iter().rfind(|(own, _)| own == verb).map(|(_, text)| text.trim())
    }

    fn take_skill(&mut self, content: &Content) -> Result<(), Issue> {
        let path = self.skill.clone().unwrap_or_default();
        let document = Document::parse_with(&path, content, &["description"])?;
        document.entries().iter().for_each(|entry| self.take(&entry.key, &entry.node));
        for (key, text) in criteria::in_body(&document) {
            self.take(&key, &Node::Text(text));
        }
        Ok(())
    }

    fn take(&mut self, key: &str, node: &Node) {
        let values = |split: fn(&str) -> Vec<String>| match node {
            Node::Text(text) => split(text),
            Node::List(items) => items.iter().filter_map(Node::text).map(str::to_owned).collect(),
            _ => Vec::new(),
        };
        match (key.to_lowercase().replace(['-', '_'], "").as_str(), node) {
            ("standingmandate", _) => self.mandates.extend(values(criteria::items)),
            ("files", _) => self.files.extend(values(criteria::patterns)),
            ("topics", _) => self.topics.extend(values(criteria::items)),
            ("briefing", _) => self.briefing.extend(values(criteria::items)),
            ("directives", Node::Map(verbs)) => {
                self.directives.extend(
                    verbs
                        .iter()
                        .filter_map(|(verb, text)| Some((verb.clone(), text.text()?.to_owned()))),
                );
            }
            _ => {}
        }
    }
}

/// A host that reads no files has no cabinet.
pub fn read_file(path: &str, cx: &Context) -> Asked<Option<Content>> {
    if_known(cx.facts.read_file(path))
}
