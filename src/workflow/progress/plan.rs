//! The implementation plan that a progress file links to: each task's markers and steps.

use rustc_hash::FxHashMap;

use super::files;
use super::markers::{self, Form, Marker, markers_in_line, markers_in_title};
use crate::document::fences::{self, Zone};
use crate::document::markdown::{heading, list_item};
use crate::document::text::{Line, Text};
use crate::words::spells;
use crate::work::gate::Gates;

pub struct Plan {
    pub path: String,
    pub content: String,
    pub sections: Vec<Section>,
    /// Whether it is a design, whose requirements have headings such as `### R1: title`.
    pub is_design: bool,
    pub has_setup: bool,
    /// Each task's position, by its id in lower case.
    index: FxHashMap<String, usize>,
}

/// What the plan says under one task's heading.
#[derive(Default)]
pub struct Section {
    pub id: String,
    pub title: String,
    pub offset: usize,
    pub noun: Noun,
    /// A second heading with this id, whose markers count too.
    pub repeated_at: Option<usize>,
    /// Each with its line's offset.
    pub markers: Vec<(usize, Marker)>,
    /// The first marker that may be a sample, since the fences around it are broken.
    pub doubt: Option<usize>,
    pub commit_step: Option<usize>,
    /// The files that it creates, changes or deletes, where the plan lists them.
    pub files: Vec<String>,
    is_listing_files: bool,
    items: Vec<Item>,
    /// Whether its heading is surely no sample.
    is_certain: bool,
}

/// What a heading calls its task.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Noun {
    #[default]
    Task,
    Requirement,
    /// The `R` of a design.
    Letter,
}

/// A line that may be a step.
pub struct Item {
    pub role: LineRole,
    pub text: String,
    next_line: usize,
}

/// The best that a section has are its steps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineRole {
    /// `- [ ] **Step 1: title**`, with or without the box.
    Named,
    Numbered,
    Bullet,
    Prose,
    Pause(Gates),
}

struct Heading<'a> {
    level: usize,
    id: &'a str,
    title: &'a str,
    noun: Noun,
}

impl Plan {
    pub fn read(text: &Text) -> Self {
        let lines = fences::zones(text, text.whole());
        let mut headings: Vec<_> =
            lines.iter().map(|(line, zone)| Heading::on(line, *zone)).collect();
        // Beside real tasks, `R1` is more likely to number a risk.
        if headings.iter().flatten().any(|heading| heading.noun != Noun::Letter) {
            for slot in &mut headings {
                slot.take_if(|heading| heading.noun == Noun::Letter);
            }
        }
        let is_setup = |(line, zone): &(Line, Zone)| {
            !matches!(zone, Zone::Sample { .. })
                && heading(line.content)
                    .is_some_and(|(level, title)| level == 2 && spells(title, "Setup"))
        };
        let mut plan = Self {
            path: text.path.to_owned(),
            content: text.content.to_owned(),
            sections: Vec::new(),
            is_design: headings.iter().flatten().any(|heading| heading.noun == Noun::Letter),
            has_setup: lines.iter().any(is_setup),
            index: FxHashMap::default(),
        };
        let mut uses: FxHashMap<String, usize> = FxHashMap::default();
        for heading in headings.iter().flatten() {
            *uses.entry(heading.id.to_lowercase()).or_default() += 1;
        }

        // A heading that may be a sample does not end the task before it, so two may be open.
        let (mut current, mut rival, mut level) = (None, None, 0);
        for ((line, zone), task) in lines.iter().zip(headings) {
            match task {
                Some(task)
                    if *zone == Zone::Prose || uses.get(&task.id.to_lowercase()) == Some(&1) =>
                {
                    // A design has a requirement's tags under headings of the requirement's own level.
                    level = if plan.is_design { task.level - 1 } else { task.level };
                    (current, rival) = (Some(plan.open(&task, line, true)), None);
                }
                Some(task) => {
                    rival = Some(plan.open(&task, line, false)).filter(|at| Some(*at) != current)
                }
                None if *zone == Zone::Prose
                    && heading(line.content).is_some_and(|(own, _)| own <= level)
                    && markers_in_line(line.content).is_empty() =>
                {
                    (current, rival) = (None, None);
                }
                None => {
                    for at in current.into_iter().chain(rival) {
                        plan.sections
                            .get_mut(at)
                            .into_iter()
                            .for_each(|section| section.take(line, *zone));
                    }
                }
            }
        }
        plan
    }

    pub fn position(&self, id: &str) -> Option<usize> {
        let id = id.to_lowercase();
        self.index
            .get(&id)
            .or_else(|| self.index.get(id.strip_prefix('r').filter(|_| self.is_design)?))
            .copied()
    }

    pub fn section(&self, id: &str) -> Option<&Section> {
        self.sections.get(self.position(id)?)
    }

    /// Gives the text from a task's heading to the next task's.
    pub fn text_of(&self, id: &str) -> &str {
        let Some(start) = self.section(id).map(|section| section.offset) else { return "" };
        let end = self
            .sections
            .iter()
            .map(|section| section.offset)
            .filter(|offset| *offset > start)
            .min();
        self.content.get(start..end.unwrap_or(self.content.len())).unwrap_or_default()
    }

    pub fn text(&self) -> Text<'_> {
        Text::new(&self.path, &self.content)
    }

    /// The index of the section that a heading begins, or takes up again.
    fn open(&mut self, heading: &Heading, line: &Line, is_certain: bool) -> usize {
        let at = *self.index.entry(heading.id.to_lowercase()).or_insert(self.sections.len());
        if at == self.sections.len() {
            self.sections.push(Section { id: heading.id.to_owned(), ..Section::default() });
        }
        let Some(section) = self.sections.get_mut(at) else { return at };
        section
            .markers
            .extend(markers_in_title(heading.title).into_iter().map(|marker| (line.start, marker)));
        if section.is_certain {
            section.repeated_at = section.repeated_at.or(is_certain.then_some(line.start));
        } else {
            (section.title, section.offset) = (heading.title.to_owned(), line.start);
            (section.noun, section.is_certain) = (heading.noun, is_certain);
        }
        at
    }
}

impl Section {
    /// A requirement with no marker has both gates. A task has none, nor has a design's requirement.
    pub fn gates(&self) -> Gates {
        let unmarked = if self.noun == Noun::Requirement { Gates::BOTH } else { Gates::NONE };
        markers::union(self.markers.iter().map(|(_, marker)| *marker)).unwrap_or(unmarked)
    }

    /// The lines that are called steps, else the numbered list, else the bullets, else the prose; and the pauses among them.
    pub fn steps(&self) -> impl Iterator<Item = &Item> {
        let has = |role: &LineRole| self.items.iter().any(|item| item.role == *role);
        let best = [LineRole::Named, LineRole::Numbered, LineRole::Bullet, LineRole::Prose]
            .into_iter()
            .find(has);
        self.items
            .iter()
            .filter(move |item| Some(item.role) == best || matches!(item.role, LineRole::Pause(_)))
    }

    fn take(&mut self, line: &Line, zone: Zone) {
        let content = line.content.trim();
        let item = list_item(content);
        let is_shell =
            |language| matches!(language, "" | "sh" | "bash" | "zsh" | "shell" | "console");
        let is_step =
            item.as_ref().is_some_and(|item| item.is_numbered || item.text.starts_with('['));
        let words = item
            .as_ref()
            .map_or(content, |item| item.text)
            .trim_start_matches(['$', '`', '*', ' ']);
        let is_order = ["git ", "Commit", "Run "].iter().any(|start| words.starts_with(start));
        let may_commit = if let Zone::Sample { language } = zone {
            is_shell(language) && is_order
        } else {
            is_step || is_order
        };
        if may_commit && content.contains("git commit") {
            self.commit_step = self.commit_step.or(Some(line.start));
        }
        if matches!(zone, Zone::Sample { .. }) || content.is_empty() {
            return;
        }

        let markers = markers_in_line(content);
        let unboxed = item.as_ref().map_or(content, |item| without_box(item.text));
        let named = named_step(unboxed);
        let label = files::after_label(content);
        let is_entry = item.as_ref().is_some_and(|item| !item.is_numbered && item.text == unboxed);
        self.is_listing_files = label.is_some()
            || (self.is_listing_files && named.is_none() && (is_entry || line.indent() >= 2));
        if self.is_listing_files && markers.is_empty() {
            if line.indent() < 2 {
                self.files.extend(files::written_in(label.unwrap_or(content)));
            }
            return;
        }
        if zone != Zone::Prose && markers.iter().any(|marker| marker.gates() != Gates::NONE) {
            self.doubt = self.doubt.or(Some(line.start));
        }
        let pause =
            markers::union(markers.iter().copied().filter(|marker| marker.form == Form::Pause));
        let is_outermost = line.indent() < 2;
        let role = match (pause, &item) {
            (Some(gates), _) => Some(LineRole::Pause(gates)),
            _ if is_outermost && named.is_some() => Some(LineRole::Named),
            (_, Some(item)) if is_outermost && item.is_numbered => Some(LineRole::Numbered),
            _ if zone != Zone::Prose || !is_outermost || !markers.is_empty() => None,
            (_, Some(_)) => Some(LineRole::Bullet),
            (_, None) => content
                .starts_with(|c: char| c.is_alphanumeric() || "*`".contains(c))
                .then_some(LineRole::Prose),
        };
        let text = named.as_deref().unwrap_or(unboxed);
        match (role, self.items.last_mut()) {
            // A step that was wrapped goes on in the next line.
            (None | Some(LineRole::Prose), Some(last))
                if last.next_line == line.start
                    && zone == Zone::Prose
                    && text == content
                    && markers.is_empty()
                    && heading(content).is_none() =>
            {
                last.text += &format!(" {content}");
                last.next_line = line.next;
            }
            (Some(role), _) => {
                self.items.push(Item { role, text: text.to_owned(), next_line: line.next })
            }
            (None, _) => {}
        }
        self.markers.extend(markers.into_iter().map(|marker| (line.start, marker)));
    }
}

/// The plan's own boxes are not state, since nothing ticks them.
fn without_box(item: &str) -> &str {
    ["[ ] ", "[x] ", "[X] "]
        .iter()
        .find_map(|own| item.strip_prefix(own))
        .unwrap_or(item)
        .trim_start()
}

/// The text of a line such as `**Step 1: title**`, without its emphasis.
fn named_step(line: &str) -> Option<String> {
    let number = line.strip_prefix("**Step ")?;
    number.starts_with(|c: char| c.is_ascii_digit()).then(|| line.replacen("**", "", 2))
}

impl<'a> Heading<'a> {
    /// `## Task 3a: title`, `## Requirement 1 — title` or `### R1: title`.
    fn on(line: &Line<'a>, zone: Zone) -> Option<Self> {
        if matches!(zone, Zone::Sample { .. }) {
            return None;
        }
        let (level, title) = heading(line.content)?;
        let title =
            title.strip_prefix("**").map_or(title, |bold| bold.strip_suffix("**").unwrap_or(bold));
        let (word, rest) = title.split_at(title.find(|c: char| !c.is_alphabetic())?);
        let noun = match word.to_ascii_lowercase().as_str() {
            "task" if rest.starts_with(char::is_whitespace) => Noun::Task,
            "requirement" if rest.starts_with(char::is_whitespace) => Noun::Requirement,
            "r" if rest.starts_with(|c: char| c.is_ascii_digit()) => Noun::Letter,
            _ => return None,
        };
        let rest = rest.trim_start();
        let (id, title) = rest.split_at(
            rest.find(|c: char| !c.is_alphanumeric() && !".-".contains(c)).unwrap_or(rest.len()),
        );
        let is_task = id.contains(|c: char| c.is_ascii_digit());
        let title = title.trim_start_matches(|c: char| c.is_whitespace() || ":*—–-".contains(c));
        is_task.then(|| Self { level, id: id.trim_end_matches(['.', '-']), title, noun })
    }
}
