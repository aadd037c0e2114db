//! How a resolution comes by its caption.

use super::caption::{Attention, Caption};
use super::guidance::{Action, Resolution};
use crate::words::some_of;

impl Resolution {
    /// Gives it words of its own. They lapse if a later rule changes the action.
    pub(crate) fn say(&mut self, caption: Caption) {
        self.said = Some(Box::new((self.action, caption)));
    }

    pub(crate) fn saying(mut self, caption: Caption) -> Self {
        self.say(caption);
        self
    }

    pub(crate) fn caption(&self) -> Caption {
        let caption = match self.said.as_deref() {
            Some((action, own)) if *action == self.action => own.clone(),
            _ => self.usual_caption(),
        };
        Caption { attention: Attention::of(self.action, self.finished.is_some()), ..caption }
    }

    fn usual_caption(&self) -> Caption {
        let (subject, is, needs) = match (self.tasks.as_deref().unwrap_or_default(), self.phase) {
            ([], None) => ("The work".to_owned(), "is", "needs"),
            ([], Some(phase)) => (format!("Phase {phase}"), "is", "needs"),
            ([task], _) => (format!("Task {task}"), "is", "needs"),
            (tasks, _) => {
                (format!("Tasks {}", some_of(tasks.iter().map(String::as_str))), "are", "need")
            }
        };
        match self.action {
            _ if self.finished.is_some() => Caption::new("Finished"),
            Action::Plan => Caption::new("Nothing is planned yet"),
            Action::Start => Caption::new(format!("{subject} {is} next")),
            Action::Resume => Caption::new(format!("{subject} {is} with the agent")),
            Action::Advance => Caption::new("The agent can move on"),
            Action::Blocked => Caption::new(format!("{subject} {is} blocked")).with(&self.reason),
            Action::ReportAndStop | Action::StopAsk => {
                Caption::new(format!("{subject} {needs} you")).with(&self.reason)
            }
        }
    }
}

impl Attention {
    pub(crate) fn of(action: Action, is_finished: bool) -> Self {
        match action {
            _ if is_finished => Self::Nobody,
            Action::ReportAndStop | Action::Blocked | Action::StopAsk => Self::Person,
            Action::Plan | Action::Start | Action::Resume | Action::Advance => Self::Agent,
        }
    }
}
