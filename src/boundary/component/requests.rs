//! From the component's arguments to the core's.

use super::all;
use super::wit::envelope as wit;
use crate::api::facts::{ChangedFile, Source};
use crate::api::{CommitRange, Comparison, Content, Options, Shell, Unreadable};

impl From<wit::Document> for Source {
    fn from(wit::Document { path, content }: wit::Document) -> Self {
        Self { path, text: content.map(Into::into) }
    }
}

impl From<wit::Content> for Content {
    fn from(content: wit::Content) -> Self {
        Self::Unreadable(match content {
            wit::Content::Text(text) => return Self::Text(text),
            wit::Content::NotUtf8(bytes) => Unreadable::NotUtf8 { bytes },
            wit::Content::TooLarge => Unreadable::TooLarge,
            wit::Content::Inaccessible(reason) => Unreadable::Inaccessible { reason },
        })
    }
}

impl From<wit::Options> for Options {
    fn from(options: wit::Options) -> Self {
        Self {
            packages: None,
            config: options.config.map(Into::into),
            links: None,
            full: Some(options.full),
            dry_run: Some(options.dry_run),
            shell: options.shell.map(Into::into),
            references: options.references,
            live: options.live,
            resume: Some(options.resume),
        }
    }
}

impl From<wit::Shell> for Shell {
    fn from(wit::Shell { launcher, dir, root, prefix }: wit::Shell) -> Self {
        Self { launcher, dir, root, prefix, syntax: None }
    }
}

impl From<wit::Comparison> for Comparison {
    fn from(wit::Comparison { changed, before, range }: wit::Comparison) -> Self {
        let range = range.map(|wit::CommitRange { base, tip }| CommitRange { base, tip });
        Self { changed: all(changed), before: all(before), range, merged: None }
    }
}

impl From<wit::ChangedFile> for ChangedFile {
    fn from(wit::ChangedFile { path, blob, mode, added, removed }: wit::ChangedFile) -> Self {
        Self { path, blob, mode, added, removed }
    }
}
