//! A review is any Markdown file below its folder.

use super::schema::{self, Key};
use crate::api::config::{Config, FolderSetting};
use crate::api::{Kind, Stop};
use crate::document::keys;
use crate::document::text::Text;
use crate::names;
use crate::workflow::location::{Description, Glance, Likeness, Role, only_record};
use crate::workflow::{Context, Location};

pub const KIND: Kind = Kind("review");
pub const LOCATION: &dyn Location = &Reviews;

struct Reviews;

impl Location for Reviews {
    fn description(&self) -> &'static Description {
        &Description {
            folder: FolderSetting {
                kind: KIND,
                default: "docs/handoffs/reviews",
                about: "Every `.md` file below it is a review.",
            },
            suffix: ".md",
            is_deep: true,
            after_id: "",
            marks: "a review's frontmatter, with keys such as `review_version`",
            log: schema::LOG,
            role: Role::Review,
        }
    }

    fn likeness(&self, file: &Glance, config: &Config) -> Option<Likeness> {
        if file.keys.contains(&Key::Version.name()) {
            return Some(Likeness::Version);
        }
        self.holds(file.path, config).then_some(Likeness::SharedPlace)
    }

    fn has_marks(&self, text: &Text, _: &Config) -> bool {
        let written = keys::in_frontmatter(text);
        written.iter().any(|key| matches!(Key::named(key), Some(Key::Version | Key::ChosenFor)))
    }

    /// The reviews of a record are in a subfolder that is named for it.
    fn search(&self, id: &str, cx: &Context) -> Result<Option<String>, Stop> {
        let mut paths = self.list(cx)?;
        paths.retain(|path| names::id_of(path) == id);
        only_record(id, paths, cx)
    }

    /// A review of no record is another one than its namesakes in the subfolders.
    fn path_for_init(&self, id: &str, cx: &Context) -> Result<String, Stop> {
        Ok(self.usual_path(id, cx.config).unwrap_or_default())
    }
}
