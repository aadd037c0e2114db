//! Writes the cases as YAML that reads well in a diff. `README.md` describes the files.
//!
//! `serde_yaml` would give every key of every fact a line of its own, and a long text only one.

use serde_json::Value;

/// A list or mapping that fits in this many characters stays on one line.
const WIDTH: usize = 140;
/// A line of text that is longer than this is cut into pieces.
const LONGEST_LINE: usize = 300;

/// Fails if the file is not these cases. With `UPDATE_CASES` set, makes it so.
pub fn expect_file(name: &str, cases: &[Value]) {
    let file = format!("{}/tests/cases/{name}.yaml", env!("CARGO_MANIFEST_DIR"));
    let text = to_yaml(cases);
    if std::env::var_os("UPDATE_CASES").is_some() {
        let read_back: Vec<Value> = serde_yaml::from_str(&text).unwrap();
        assert!(read_back == cases, "{file} would not read back as its cases");
        return std::fs::write(file, text).unwrap();
    }
    let is_current = std::fs::read_to_string(&file).is_ok_and(|written| written == text);
    assert!(is_current, "{file} is stale; run the test with UPDATE_CASES=1, and read the diff");
}

fn to_yaml(cases: &[Value]) -> String {
    let cases: Vec<_> = cases.iter().map(|case| entry("-", case, 0)).collect();
    cases.join("\n")
}

/// The lines of a list's item or of a mapping's key. The `label` is `-` or `key:`.
fn entry(label: &str, value: &Value, indent: usize) -> String {
    let start = format!("{}{label}", " ".repeat(indent));
    let inner = indent + 2;
    if let Some(line) = one_line(value) {
        let is_scalar = !value.is_array() && !value.is_object();
        if is_scalar || start.len() + 1 + line.chars().count() <= WIDTH {
            return format!("{start} {line}\n");
        }
    }
    let children: String = match value {
        Value::String(text) => return format!("{start} {}", text_lines(text, inner)),
        Value::Array(items) => items.iter().map(|item| entry("-", item, inner)).collect(),
        Value::Object(fields) => fields
            .iter()
            .map(|(key, value)| entry(&format!("{}:", scalar(key)), value, inner))
            .collect(),
        _ => panic!("{value} has only one line"),
    };
    if label == "-" {
        format!("{start} {}", children.trim_start())
    } else {
        format!("{start}\n{children}")
    }
}

/// The value in YAML's flow style, unless it holds a text that needs lines of its own.
fn one_line(value: &Value) -> Option<String> {
    match value {
        Value::String(text) if text.trim_end().contains('\n') || is_too_long(text) => None,
        Value::String(text) => Some(scalar(text)),
        Value::Array(items) => {
            let items: Vec<_> = items.iter().map(one_line).collect::<Option<_>>()?;
            Some(format!("[{}]", items.join(", ")))
        }
        Value::Object(fields) => {
            let field = |(key, value): (&String, _)| {
                one_line(value).map(|value| format!("{}: {value}", scalar(key)))
            };
            let fields: Vec<_> = fields.iter().map(field).collect::<Option<_>>()?;
            Some(format!("{{{}}}", fields.join(", ")))
        }
        _ => Some(value.to_string()),
    }
}

/// A text goes without quotes only where no YAML parser could take it for anything else.
fn scalar(text: &str) -> String {
    let is_plain = text.starts_with(|first: char| first.is_ascii_alphabetic())
        && !text.ends_with(' ')
        && text.chars().all(|each| each.is_ascii_alphanumeric() || " _-./".contains(each))
        && !["null", "true", "false"].contains(&text.to_lowercase().as_str());
    if is_plain { text.to_owned() } else { format!("\"{}\"", escaped(text)) }
}

/// A block scalar if that shows the text exactly, and else a quoted text with a `\` at each break.
fn text_lines(text: &str, indent: usize) -> String {
    let margin = " ".repeat(indent);
    if !suits_block(text) {
        let mut pieces = Vec::new();
        for line in text.split_inclusive('\n') {
            let characters: Vec<char> = line.chars().collect();
            for piece in characters.chunks(WIDTH) {
                let piece = escaped(&String::from_iter(piece));
                // YAML drops the spaces that begin a line, unless the first is escaped.
                let guard = if piece.starts_with(' ') { "\\" } else { "" };
                pieces.push(format!("{margin}{guard}{piece}"));
            }
        }
        return format!("\"\\\n{}\"\n", pieces.join("\\\n"));
    }
    let mut block = String::from(if text.ends_with('\n') { "|\n" } else { "|-\n" });
    for line in text.lines() {
        if !line.is_empty() {
            block.push_str(&margin);
        }
        block.push_str(line);
        block.push('\n');
    }
    block
}

fn suits_block(text: &str) -> bool {
    let is_visible = |line: &str| !line.ends_with(' ') && !line.contains(is_unprintable);
    !text.starts_with([' ', '\n'])
        && !text.ends_with("\n\n")
        && text.split('\n').all(|line| is_visible(line) && !is_too_long(line))
}

fn is_too_long(line: &str) -> bool {
    line.chars().count() > LONGEST_LINE
}

fn is_unprintable(character: char) -> bool {
    character.is_control() || ['\u{2028}', '\u{2029}', '\u{feff}'].contains(&character)
}

fn escaped(text: &str) -> String {
    let escape = |character: char| match character {
        '"' | '\\' | '\n' | '\r' | '\t' => character.escape_default().to_string(),
        _ if is_unprintable(character) => format!("\\u{:04x}", u32::from(character)),
        _ => character.to_string(),
    };
    text.chars().map(escape).collect()
}
