//! The form of the messages of printed commits.

/// The longest first line that commitlint's conventional rules take, in UTF-16 units.
const MAX_LENGTH: usize = 100;
const SUBJECT: &str = "{subject}";
const PLACEHOLDERS: [&str; 3] = ["{type}", "{id}", SUBJECT];

pub const EXPECTED: &str = "one line with {subject}, and with no other braces but {type} and {id}";

pub struct MessageForm(String);

/// What a commit holds.
#[derive(Clone, Copy)]
pub enum CommitType {
    Records,
    Work,
    Revert,
}

impl Default for MessageForm {
    fn default() -> Self {
        Self("{type}: {subject}".to_owned())
    }
}

impl MessageForm {
    pub fn read(form: &str) -> Option<Self> {
        let rest = PLACEHOLDERS.iter().fold(form.to_owned(), |rest, one| rest.replace(one, ""));
        let is_sound = form.contains(SUBJECT) && !rest.contains(['{', '}', '\n', '\r']);
        is_sound.then(|| Self(form.to_owned()))
    }

    /// `id` is the record's. A subject that is too long is cut.
    pub fn fill(&self, kind: CommitType, id: &str, subject: &str) -> String {
        let kind = match kind {
            CommitType::Records => "chore",
            CommitType::Work => "feat",
            CommitType::Revert => "revert",
        };
        let parts: Vec<_> = self
            .0
            .split(SUBJECT)
            .map(|part| part.replace("{type}", kind).replace("{id}", id))
            .collect();
        let mut room = MAX_LENGTH.saturating_sub(parts.concat().encode_utf16().count()).max(20);
        let fits =
            |c: &char| room.checked_sub(c.len_utf16()).inspect(|left| room = *left).is_some();
        let subject: String = subject.chars().take_while(fits).collect();
        parts.join(subject.trim_end_matches([' ', '.']))
    }
}

/// A task's title as a subject, which may not begin with a capital letter. A word such as `API` keeps its own.
pub fn subject_of(title: &str) -> String {
    let mut letters = title.chars();
    let Some(first) = letters.next() else { return String::new() };
    let rest = letters.as_str();
    let is_plain_word =
        rest.split(' ').next().is_some_and(|word| word.chars().all(char::is_lowercase));
    match first {
        _ if first.is_lowercase() => title.to_owned(),
        _ if first.is_uppercase() && is_plain_word => first.to_lowercase().chain(letters).collect(),
        _ => format!("finish {title}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn message(title: &str) -> String {
        MessageForm::default().fill(CommitType::Work, "p", &subject_of(title))
    }

    #[test]
    fn a_title_becomes_a_conventional_subject() {
        assert_eq!(message("Add the login form."), "feat: add the login form");
        assert_eq!(message("API client"), "feat: finish API client");
        assert_eq!(message("`Parser` errors"), "feat: finish `Parser` errors");
        assert_eq!(message(&"word ".repeat(40)).len(), MAX_LENGTH);
    }

    #[test]
    fn a_form_needs_the_subject_and_takes_no_unknown_placeholder() {
        let form = MessageForm::read("[{id}] {subject}").unwrap();
        assert_eq!(form.fill(CommitType::Records, "PAY-1", "save {id}"), "[PAY-1] save {id}");
        assert!(MessageForm::read("{type}: {id}").is_none());
        assert!(MessageForm::read("{kind}: {subject}").is_none());
    }
}
