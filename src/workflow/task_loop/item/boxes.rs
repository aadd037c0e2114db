//! Reading the boxes of a checklist.

use crate::document::fences::{self, Zone};
use crate::document::markdown::list_item;
use crate::document::text::Text;
use crate::workflow::task_loop::ledger::event::task_id;

pub struct Checkbox<'a> {
    /// The offset of what stands between the brackets.
    pub mark: usize,
    pub is_ticked: bool,
    pub is_numbered: bool,
    pub task: Option<String>,
    pub text: &'a str,
}

pub fn boxes<'a>(text: &Text<'a>) -> Vec<Checkbox<'a>> {
    let zones = fences::zones(text, text.whole()).into_iter();
    let lines = zones.filter(|(_, zone)| !matches!(zone, Zone::Sample { .. }));
    let read = lines.filter_map(|(line, _)| {
        let item = list_item(line.content.trim())?.text;
        let (mark, label) = item.strip_prefix('[')?.split_once(']')?;
        let numbered = list_item(label.trim()).map(|numbered| numbered.text);
        let label = numbered.unwrap_or(label.trim());
        let (first, rest) = label.split_once(char::is_whitespace).unwrap_or((label, ""));
        let task = task_id(first);
        let text =
            if task.is_some() { rest.trim_start_matches([' ', '—', '-', ':']) } else { label };
        let task = task.or_else(|| label.split_whitespace().find_map(task_id));
        let offset = line.start + line.content.trim_end().len() - item.len() + 1;
        // Any other sign, such as `~` for work under way, leaves the task to be done.
        matches!(mark.as_bytes(), [b' ' | b'x' | b'X' | b'~' | b'-' | b'/' | b'>' | b'!' | b'?'])
            .then(|| Checkbox {
                mark: offset,
                is_ticked: mark.eq_ignore_ascii_case("x"),
                is_numbered: numbered.is_some(),
                task,
                text,
            })
    });
    read.collect()
}
