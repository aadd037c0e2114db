//! What a merge needs to know of a ledger. Each line was admitted for the lines above it, so two
//! histories cannot be interleaved, and the whole ledger is one unit.

use crate::document::merge::Tracks;
use crate::document::text::Text;
use crate::words::preview;

const LEDGER: &str = "the ledger";

pub fn tracks(text: &Text) -> Tracks {
    let mut tracks = Tracks::default();
    for line in text.lines(text.whole()).filter(|line| !line.is_blank()) {
        tracks.own(line.start, LEDGER);
        let position = tracks.position_of(LEDGER);
        position.steps.push(line.content.trim().to_owned());
        position.now = format!("at `{}`", preview(line.content.trim(), 80));
    }
    tracks
}
