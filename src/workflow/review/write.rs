//! The edits that turn one review into another. Only list items change, so prose between them stays.

use super::read::{self, Part};
use super::schema::{Key, Section};
use super::state::Review;
use crate::api::FieldChange;
use crate::document::Document;
use crate::document::prose::Paragraph;
use crate::document::text::{Edit, Text};
use crate::issue::Issue;
use crate::words::one_line;

pub fn edits(
    before: &Review,
    after: &Review,
    document: &Document,
) -> Result<(Vec<Edit>, Vec<FieldChange>), Issue> {
    let (mut edits, mut changes) = (Vec::new(), Vec::new());
    for key in Key::ALL.iter().copied() {
        let (old, new) = (key.value(before).map(|value| value.inline()), key.value(after));
        if old != new.as_ref().map(|value| value.inline()) {
            edits.extend(document.put(
                key.name(),
                &|name| Key::named(name) == Some(key),
                new.as_ref(),
            )?);
            let is_worth_telling = matches!(key, Key::Files | Key::Base | Key::Decision);
            if is_worth_telling {
                changes.push(FieldChange {
                    field: key.name().to_owned(),
                    from: old,
                    to: new.map(|value| value.inline()),
                });
            }
        }
    }
    let parts = read::parts(document)?;
    for section in Section::ALL.iter().copied() {
        let lines = section.lines(after);
        if section.is_derived() || lines != section.lines(before) {
            edits.extend(rewrite(section, &lines, &parts, &document.text));
        }
    }
    Ok((edits, changes))
}

fn rewrite(section: Section, lines: &[String], parts: &[Part], text: &Text) -> Vec<Edit> {
    let eol = text.line_ending();
    let own = || parts.iter().filter(|part| part.section == Some(section));
    let Some(part) = own().next() else {
        let is_later =
            |part: &&Part| part.section.is_none_or(|other| other as usize > section as usize);
        let block = format!("## {}{eol}{eol}{}", section.name(), lines.join(eol));
        return match parts.iter().find(is_later) {
            _ if lines.is_empty() => Vec::new(),
            Some(later) => vec![Edit::insert(later.heading.start, format!("{block}{eol}{eol}"))],
            None => vec![Edit::insert(text.content.trim_end().len(), format!("{eol}{eol}{block}"))],
        };
    };

    // The items that both lists begin and end with are left as they are.
    let items: Vec<_> = own().flat_map(|part| &part.items).collect();
    let is_same = |(item, line): &(&&Paragraph, &String)| {
        one_line(item.text(text)) == line.trim_start().trim_start_matches("- ")
    };
    let first = items.iter().zip(lines).take_while(is_same).count();
    let last = items
        .iter()
        .skip(first)
        .rev()
        .zip(lines.iter().skip(first).rev())
        .take_while(is_same)
        .count();
    let mut old = items.iter().take(items.len() - last).skip(first);
    let new = lines.get(first..lines.len() - last).unwrap_or_default().join(eol);
    let mut edits = Vec::new();
    if !new.is_empty() {
        edits.push(
            match (old.next(), first.checked_sub(1).and_then(|at| items.get(at)), items.first()) {
                (Some(item), ..) => Edit { range: item.range.clone(), text: new },
                (None, Some(previous), _) => {
                    Edit::insert(previous.range.end, format!("{eol}{new}"))
                }
                (None, None, Some(next)) => Edit::insert(next.range.start, format!("{new}{eol}")),
                (None, None, None) => Edit::insert(part.heading.end(), format!("{eol}{eol}{new}")),
            },
        );
    }
    edits.extend(old.map(|item| text.without(item.range.clone())));
    edits
}
