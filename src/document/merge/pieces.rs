//! A document as the sections and pieces that a merge moves, and those joined again.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::order::Keyed;
use super::tracks::Tracks;
use crate::document::Document;
use crate::document::fences::{self, Zone};
use crate::document::formatter::respelling::line_key;
use crate::document::mapping::Entry;
use crate::document::markdown::{heading, list_item};
use crate::document::table;
use crate::document::text::Line;
use crate::words::is_dash;

/// A heading below the title with the pieces under it, or else the frontmatter, or what precedes any heading.
pub struct Section {
    key: String,
    pieces: Vec<Piece>,
}

#[derive(Clone)]
pub struct Piece {
    pub form: Form,
    key: String,
    /// What stays the same when a formatter respells it.
    pub meaning: String,
    /// Its lines, with LF between them.
    pub text: String,
    /// The blank lines above it.
    pub gap: usize,
    /// Whether it comes right after an entry of the same list.
    continues_list: bool,
    /// The sources of its cells, if it is a row.
    pub cells: Vec<String>,
    /// If it is a box, what it has up to the `]`, and the rest.
    pub parts: Option<(String, String)>,
    time: Option<String>,
    pub unit: Option<String>,
    pub is_authored: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Heading,
    /// A line of text, or a whole code block.
    Prose,
    Comment,
    /// An entry of a log. It never changes, so it is known by all that it says.
    Entry,
    /// A key of the frontmatter, a box, or a row that has a name.
    Field,
    /// A key whose value is a time.
    Stamp,
}

pub fn split(document: &Document, tracks: &Tracks) -> Vec<Section> {
    let (text, body) = (&document.text, document.body_range());
    let head: Vec<_> = text.lines(text.whole().start..body.start).collect();
    let mut splitter = Splitter {
        tracks,
        sections: Vec::new(),
        seen: FxHashMap::default(),
        box_words: FxHashMap::default(),
        gap: 0,
    };
    splitter.open("frontmatter");
    splitter.frontmatter(&head, document.entries());
    splitter.open("title");
    splitter.body(&fences::zones(text, body));
    splitter.sections
}

pub fn join(pieces: &[Piece]) -> String {
    let mut text = String::new();
    let mut previous = None;
    for piece in pieces {
        // Each side's first entry has the blank line that parts a list from what is above it.
        let gap = match previous {
            _ if piece.form != Form::Entry || !piece.is_list_item() => piece.gap,
            Some(Form::Entry) if !piece.continues_list => 0,
            Some(Form::Heading) if piece.continues_list => 1,
            _ => piece.gap,
        };
        text.extend(["\n".repeat(gap).as_str(), &piece.text, "\n"]);
        previous = Some(piece.form);
    }
    text
}

/// Whether a text starts with a date. Those that the tool writes sort in the order of time.
pub fn is_time(text: &str) -> bool {
    const SAMPLE: &str = "2031-02-03";
    let fits = |(own, like): (char, char)| own == like || (own.is_ascii_digit() && like != '-');
    text.len() >= SAMPLE.len() && text.chars().zip(SAMPLE.chars()).all(fits)
}

struct Splitter<'t> {
    tracks: &'t Tracks,
    sections: Vec<Section>,
    /// How often each name has come, by the section that it came in.
    seen: FxHashMap<(usize, String), usize>,
    /// How many boxes have each wording.
    box_words: FxHashMap<String, usize>,
    gap: usize,
}

impl Splitter<'_> {
    fn open(&mut self, title: &str) {
        let key = self.numbered(0, title);
        self.sections.push(Section { key, pieces: Vec::new() });
    }

    fn frontmatter(&mut self, lines: &[Line], entries: &[Entry]) {
        let mut lines = lines.iter().peekable();
        let mut entries = entries.iter().peekable();
        while let Some(line) = lines.next() {
            let here: Vec<_> = entries.peeking_take_while(|one| one.offset < line.next).collect();
            let [entry] = here.as_slice() else {
                self.add_line(line);
                continue;
            };
            let is_more = |next: &&Line| next.indent() > 0 || next.content.starts_with("- ");
            let next_key = entries.peek().map_or(usize::MAX, |entry| entry.offset);
            let more = lines.peeking_take_while(|next| is_more(next) && next.next <= next_key);
            let own: Vec<_> = [line].into_iter().chain(more).copied().collect();
            let is_stamp = entry.node.text().is_some_and(is_time);
            let piece = Piece::new(if is_stamp { Form::Stamp } else { Form::Field }, &own);
            let meaning = format!("{:?}", entry.node);
            self.add(Piece { key: entry.key.to_lowercase(), meaning, ..piece }, line);
        }
    }

    fn body(&mut self, zoned: &[(Line, Zone)]) {
        let prose: Vec<_> =
            zoned.iter().filter(|(_, zone)| *zone == Zone::Prose).map(|(line, _)| *line).collect();
        for label in prose.iter().filter_map(box_label) {
            *self.box_words.entry(line_key(without_number(label))).or_default() += 1;
        }
        let mut rows = FxHashMap::default();
        for table in table::tables(&prose) {
            let head = table.head.iter().zip(["the titles", "the dashes"]);
            rows.extend(head.map(|(line, name)| (line.start, Some(name))));
            rows.extend(table.rows.iter().map(|line| (line.start, None)));
        }

        let mut rest = zoned;
        while let Some((line, zone)) = rest.first() {
            let is_sample = |zone: &Zone| matches!(zone, Zone::Sample { .. });
            let length = if is_sample(zone) {
                let length = rest.iter().take_while(|(_, zone)| is_sample(zone)).count();
                self.add(Piece::new(Form::Prose, &lines_of(rest, length)), line);
                length
            } else if let Some(head) = rows.get(&line.start) {
                self.add_row(line, *head);
                1
            } else if let Some(time) = self.entry_time(line) {
                let length = entry_length(rest);
                self.add(Piece { time, ..Piece::new(Form::Entry, &lines_of(rest, length)) }, line);
                length
            } else {
                self.add_body_line(line);
                1
            };
            rest = rest.get(length..).unwrap_or_default();
        }
    }

    /// `None` if no entry begins on this line. One that a kind owns need not have a time.
    fn entry_time(&self, line: &Line) -> Option<Option<String>> {
        let item = list_item(line.content.trim()).filter(|_| line.indent() < 2);
        let time = item.and_then(|item| item.text.split(' ').next()).filter(|word| is_time(word));
        let is_owned = self.tracks.owner_in(line.start..line.next).is_some();
        (time.is_some() || is_owned).then(|| time.map(str::to_owned))
    }

    fn add_body_line(&mut self, line: &Line) {
        let piece = Piece::new(Form::Prose, &[*line]);
        if let Some((2.., title)) = heading(line.content) {
            self.open(&format!("#{}", line_key(title).to_lowercase()));
            self.add(Piece { form: Form::Heading, key: "#".to_owned(), ..piece }, line);
        } else if let Some(label) = box_label(line) {
            // A list is renumbered as it grows, so a box is known by its words, where those are its own.
            let words = line_key(without_number(label));
            let key = if self.box_words.get(&words) == Some(&1) { words } else { line_key(label) };
            let parts =
                line.content.strip_suffix(label).map(|start| (start.to_owned(), label.to_owned()));
            self.add(Piece { form: Form::Field, key, parts, ..piece }, line);
        } else {
            self.add_line(line);
        }
    }

    fn add_line(&mut self, line: &Line) {
        let is_comment = line.content.trim_start().starts_with("<!--");
        match line.is_blank() {
            true => self.gap += 1,
            false if is_comment => self.add(Piece::new(Form::Comment, &[*line]), line),
            false => self.add(Piece::new(Form::Prose, &[*line]), line),
        }
    }

    /// `head` names the line if it is one of the two that begin a table.
    fn add_row(&mut self, line: &Line, head: Option<&str>) {
        let cells: Vec<_> = table::cells(line).iter().map(|cell| cell.source.to_owned()).collect();
        let is_empty = |cell: &str| is_dash(cell) || cell.chars().all(|c| "-:".contains(c));
        let meant = |cell: &String| if is_empty(cell) { String::new() } else { line_key(cell) };
        let meaning = cells.iter().map(meant).join("|");
        let time = cells.iter().find(|cell| is_time(cell)).cloned();
        let name = self.tracks.name_in(line.start..line.next).map(String::as_str).or(head);
        let is_owned = self.tracks.owner_in(line.start..line.next).is_some();
        let form = match name {
            Some(_) => Form::Field,
            None if time.is_some() || is_owned => Form::Entry,
            None => Form::Prose,
        };
        let key = name.unwrap_or(&meaning).to_owned();
        self.add(Piece { key, meaning, cells, time, ..Piece::new(form, &[*line]) }, line);
    }

    fn add(&mut self, mut piece: Piece, first: &Line) {
        if piece.is_named() {
            piece.key = self.numbered(self.sections.len(), &piece.key);
        }
        piece.gap = std::mem::take(&mut self.gap);
        piece.unit = self.tracks.owner_in(first.start..first.next).cloned();
        piece.is_authored = self.tracks.is_authored(first.start..first.next);
        if let Some(Section { pieces, .. }) = self.sections.last_mut() {
            piece.continues_list = pieces.last().is_some_and(|last| last.form == Form::Entry);
            pieces.push(piece);
        }
    }

    /// Tells a name from its namesakes by how many came before it.
    fn numbered(&mut self, section: usize, name: &str) -> String {
        let count = self.seen.entry((section, name.to_owned())).or_default();
        *count += 1;
        format!("{name}\n{count}")
    }
}

/// An entry goes on for as long as the lines under it are indented.
fn entry_length(lines: &[(Line, Zone)]) -> usize {
    let under = lines.iter().skip(1).map(|(line, _)| line);
    let under = under.take_while(|line| line.is_blank() || line.indent() >= 2);
    1 + under.positions(|line| !line.is_blank()).last().map_or(0, |last| last + 1)
}

fn lines_of<'a>(zoned: &[(Line<'a>, Zone)], length: usize) -> Vec<Line<'a>> {
    zoned.iter().take(length).map(|(line, _)| *line).collect()
}

/// The words after a box, which stay when it is ticked.
fn box_label<'a>(line: &Line<'a>) -> Option<&'a str> {
    let (mark, label) =
        list_item(line.content.trim_start())?.text.strip_prefix('[')?.split_once(']')?;
    (mark.chars().count() == 1).then_some(label)
}

/// A label without a first word such as `1.2` or `T003`.
fn without_number(label: &str) -> &str {
    let numbered = label.trim_start().split_once(' ');
    numbered
        .filter(|(first, _)| first.contains(|c: char| c.is_ascii_digit()))
        .map_or(label, |(_, rest)| rest)
}

impl Piece {
    fn new(form: Form, lines: &[Line]) -> Self {
        let words = |line: &Line| {
            let content = line.content.trim();
            line_key(list_item(content).map_or(content, |item| item.text))
        };
        let meaning: String = lines.iter().map(words).collect();
        Self {
            form,
            key: meaning.clone(),
            meaning,
            text: lines.iter().map(|line| line.content).join("\n"),
            gap: 0,
            continues_list: false,
            cells: Vec::new(),
            parts: None,
            time: None,
            unit: None,
            is_authored: false,
        }
    }

    pub fn respelt(&self, text: String) -> Self {
        Self { text, ..self.clone() }
    }

    fn is_list_item(&self) -> bool {
        list_item(self.text.trim_start()).is_some()
    }
}

impl Keyed for Piece {
    fn key(&self) -> &str {
        &self.key
    }

    fn is_named(&self) -> bool {
        !matches!(self.form, Form::Prose | Form::Comment)
    }

    /// A comment stays above the block that it is for, and prose does not part a list or a table.
    fn precedence(&self) -> (u8, &str) {
        let rank = match self.form {
            Form::Heading | Form::Comment => 0,
            Form::Prose if self.cells.is_empty() => 2,
            _ => 1,
        };
        (rank, self.time.as_deref().unwrap_or_default())
    }

    fn rewritten(&self) -> String {
        format!("both sides changed `{}`", crate::words::preview(self.text.trim(), 60))
    }
}

impl Section {
    pub fn all(&self) -> &[Piece] {
        &self.pieces
    }
}

impl Keyed for Section {
    fn key(&self) -> &str {
        &self.key
    }

    fn is_named(&self) -> bool {
        true
    }

    fn precedence(&self) -> (u8, &str) {
        (0, "")
    }

    fn rewritten(&self) -> String {
        self.pieces.first().map(Piece::rewritten).unwrap_or_default()
    }
}
