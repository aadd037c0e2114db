//! The time at the end of a ledger line or in the heading of a verify log.

/// Seconds since 1970. Many lines share one, so order always comes from the line number.
pub type Instant = i64;

/// Parses `YYYY-MM-DDTHH:MM:SS`, an optional fraction, then `Z`, `±hh:mm` or `±hhmm`.
pub fn parse(text: &str) -> Option<Instant> {
    let (local, rest) = text.split_at_checked("2031-02-03T04:05:06".len())?;
    let marks = [(4, b'-'), (7, b'-'), (10, b'T'), (13, b':'), (16, b':')];
    if !marks.iter().all(|(at, mark)| local.as_bytes().get(*at) == Some(mark)) {
        return None;
    }
    let field = |from, length, most| number(local.get(from..from + length)?, most);
    let day = days(field(0, 4, 9999)?, field(5, 2, 12)?, field(8, 2, 31)?);
    let time = field(11, 2, 23)? * 3600 + field(14, 2, 59)? * 60 + field(17, 2, 60)?;
    let zone = rest
        .strip_prefix('.')
        .map_or(rest, |fraction| fraction.trim_start_matches(|c: char| c.is_ascii_digit()));
    Some(day * 86_400 + time - offset(zone)?)
}

/// Splits a line into its body and the text in the place of its stamp, which may be invalid.
pub fn split(line: &str) -> (&str, Option<&str>) {
    let is_time = |text: &str| {
        text.starts_with(|c: char| c.is_ascii_digit())
            && text.contains([':', '-'])
            && text.chars().all(|c| c.is_ascii_digit() || "-:.+TZ ".contains(c))
    };
    match line.rsplit_once('@') {
        Some((body, stamp)) if body.ends_with(char::is_whitespace) && is_time(stamp.trim()) => {
            (body.trim_end(), Some(stamp.trim()))
        }
        _ => (line, None),
    }
}

/// Whether a body holds a stamp of its own, anywhere.
pub fn is_within(body: &str) -> bool {
    let after_marks = body.split(" @ ").skip(1);
    after_marks.filter_map(|rest| rest.split(' ').next()).any(|word| parse(word).is_some())
}

fn offset(zone: &str) -> Option<i64> {
    let (sign, clock) = match zone.split_at_checked(1)? {
        ("Z", "") => return Some(0),
        ("+", clock) => (1, clock),
        ("-", clock) => (-1, clock),
        _ => return None,
    };
    let (hours, minutes) = clock.split_at_checked(2)?;
    let minutes = Some(minutes.strip_prefix(':').unwrap_or(minutes)).filter(|it| it.len() == 2)?;
    Some(sign * (number(hours, 23)? * 3600 + number(minutes, 59)? * 60))
}

fn number(digits: &str, most: i64) -> Option<i64> {
    digits.parse().ok().filter(|value| *value <= most && !digits.starts_with(['+', '-']))
}

/// Converts a date to a count of days. Years begin in March here, so that a leap day comes last.
fn days(year: i64, month: i64, day: i64) -> i64 {
    let (year, month) = if month > 2 { (year, month - 3) } else { (year - 1, month + 9) };
    year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day - 719_469
}
