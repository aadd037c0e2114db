//! Verdicts as reviewers return them, in JSON.

use serde_json::{Value, json};

use super::state::{Concern, Verdict, Weight, Word, member_name};
use crate::api::config::reviews::Mode;
use crate::words::{near, quote, spells, suggest};

const MEMBER: &str = "cabinet_member";
const ADDRESSED: &str = "addressed_by_plan";

/// Reads verdicts, and notes each fault with the path of its field.
pub struct Reader<'a> {
    pub mode: Mode,
    /// The members who may give a verdict. If this is `None`, any name will do.
    pub members: Option<&'a [&'a str]>,
    /// Whose a verdict is that does not say.
    pub unnamed: Option<&'a str>,
    pub faults: Vec<String>,
}

impl Reader<'_> {
    /// One verdict or an array, bare or in Markdown fences.
    pub fn read(mut self, text: &str) -> Result<Vec<Verdict>, Vec<String>> {
        let values = match values_in(text) {
            Ok(values) => values,
            Err(error) => return Err(vec![format!("the verdict is not JSON: {error}")]),
        };
        let verdicts: Vec<_> = match values.as_slice() {
            [only] if !only.is_array() => Vec::from_iter(self.verdict(only, "")),
            values => {
                let items = values.iter().flat_map(|value| {
                    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
                });
                items
                    .enumerate()
                    .filter_map(|(at, item)| self.verdict(item, &format!("[{at}].")))
                    .collect()
            }
        };
        // A JSON reader keeps the last of two keys, and a fence leaves out what is around it.
        let written = text
            .split("\"verdict\"")
            .skip(1)
            .filter(|rest| rest.trim_start().starts_with(':'))
            .count();
        if self.faults.is_empty() && written > verdicts.len() {
            self.faults.push(format!("verdict: the key stands {written} times, and {} can be read; give each once, and all in fences or none", verdicts.len()));
        }
        let is_repeated = |(at, one): &(usize, &Verdict)| {
            verdicts.iter().take(*at).any(|earlier| earlier.member == one.member)
        };
        if let Some((_, second)) = verdicts.iter().enumerate().find(is_repeated) {
            self.faults.push(format!("{MEMBER}: {} gives two verdicts", quote(&second.member)));
        }
        if self.faults.is_empty() { Ok(verdicts) } else { Err(self.faults) }
    }

    fn verdict(&mut self, value: &Value, at: &str) -> Option<Verdict> {
        if !value.is_object() {
            return self.fault(at.trim_end_matches('.'), "a verdict is a JSON object");
        }
        let is_slip = |key: &&String| *key != "concerns" && !near(key, ["concerns"]).is_empty();
        if let Some(key) = value.as_object().and_then(|keys| keys.keys().find(is_slip)) {
            self.fault::<()>(
                &format!("{at}{key}"),
                "these would be lost; did you mean `concerns`?",
            );
        }
        let member = self.member(value, &format!("{at}{MEMBER}"));
        let word = self
            .word(value.get("verdict"), &format!("{at}verdict"), Word::NAMES)
            .and_then(Word::named);
        let concerns = self.list(value, at, "concerns", false).iter().enumerate();
        let concerns: Vec<_> = concerns
            .filter_map(|(index, concern)| self.concern(concern, &format!("{at}concerns[{index}]")))
            .collect();
        let risks =
            self.list(value, at, ADDRESSED, self.mode == Mode::Interactive).iter().enumerate();
        let addressed: Vec<_> = risks
            .filter_map(|(index, risk)| self.text(Some(risk), &format!("{at}{ADDRESSED}[{index}]")))
            .collect();
        for (index, concern) in concerns.iter().enumerate() {
            if addressed.iter().any(|risk| spells(risk, &concern.description)) {
                let message = format!(
                    "{} is listed in {ADDRESSED}, so it cannot also be a concern",
                    quote(&concern.description)
                );
                self.fault::<()>(&format!("{at}concerns[{index}].description"), &message);
            }
        }
        Some(Verdict { member: member?, word: word?, concerns, addressed })
    }

    fn member(&mut self, verdict: &Value, at: &str) -> Option<String> {
        let name = match (verdict.get(MEMBER), self.unnamed) {
            (None, Some(name)) => member_name(name),
            (name, _) => member_name(&self.text(name, at)?),
        };
        match self.members.filter(|members| !members.contains(&name.as_str())) {
            Some(members) => self.fault(
                at,
                &format!(
                    "{} is no member of this review; {}",
                    quote(&name),
                    suggest(&name, members)
                ),
            ),
            None => Some(name),
        }
    }

    fn concern(&mut self, value: &Value, at: &str) -> Option<Concern> {
        let given = |key| {
            value.get(key).filter(|field| {
                !field.is_null() && field.as_str().is_none_or(|text| !text.trim().is_empty())
            })
        };
        let description = self.text(value.get("description"), &format!("{at}.description"));
        let evidence = given("evidence")
            .and_then(|evidence| self.text(Some(evidence), &format!("{at}.evidence")));
        let weight = given("severity")
            .and_then(|word| self.word(Some(word), &format!("{at}.severity"), Weight::NAMES));
        Some(Concern {
            weight: weight.and_then(Weight::named),
            description: description?,
            evidence: evidence.unwrap_or_default(),
        })
    }

    fn word(
        &mut self,
        value: Option<&Value>,
        at: &str,
        legal: &[&'static str],
    ) -> Option<&'static str> {
        let word = value.and_then(Value::as_str).unwrap_or_default().trim();
        let known = legal.iter().copied().find(|known| known.eq_ignore_ascii_case(word));
        let found = value.map_or("it is missing".to_owned(), |value| {
            format!("{} is not allowed", quote(value.as_str().unwrap_or(&value.to_string())))
        });
        known.or_else(|| self.fault(at, &format!("{found}; {}", suggest(word, legal))))
    }

    /// On one line, as the record keeps it.
    fn text(&mut self, value: Option<&Value>, at: &str) -> Option<String> {
        let words = value
            .and_then(Value::as_str)
            .map(|text| text.split(|c: char| c.is_whitespace() || c.is_control()));
        let text =
            words.map(|words| words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "));
        text.filter(|text| !text.is_empty())
            .or_else(|| self.fault(at, "this must be text that is not empty"))
    }

    fn list<'v>(
        &mut self,
        verdict: &'v Value,
        at: &str,
        key: &str,
        is_required: bool,
    ) -> &'v [Value] {
        match verdict.get(key) {
            Some(Value::Array(items)) => items,
            None | Some(Value::Null) if !is_required => &[],
            None | Some(Value::Null) => {
                let message = "an interactive review requires the risks that the plan already handles, even if there are none";
                self.fault(&format!("{at}{key}"), message).unwrap_or_default()
            }
            Some(_) => {
                self.fault(&format!("{at}{key}"), "this must be an array").unwrap_or_default()
            }
        }
    }

    fn fault<T>(&mut self, at: &str, message: &str) -> Option<T> {
        self.faults.push(if at.is_empty() {
            message.to_owned()
        } else {
            format!("{at}: {message}")
        });
        None
    }
}

/// Whether a text is meant as verdicts, sound or not.
pub fn is_verdict(text: &str) -> bool {
    let is_one = |value: &Value| {
        value.get("verdict").is_some()
            && (value.get(MEMBER).is_some() || value.get("concerns").is_some())
    };
    let values =
        text.contains("\"verdict\"").then(|| values_in(text).ok()).flatten().unwrap_or_default();
    !values.is_empty()
        && values
            .iter()
            .all(|value| value.as_array().map_or(is_one(value), |items| items.iter().all(is_one)))
}

/// The whole text, or else each fenced block that is meant as JSON. Other blocks are the reviewer's quotations.
fn values_in(text: &str) -> Result<Vec<Value>, serde_json::Error> {
    let whole = match serde_json::from_str(text.trim_start_matches('\u{feff}')) {
        Ok(value) => return Ok(vec![value]),
        Err(error) => error,
    };
    let (mut blocks, mut open) = (Vec::new(), None::<(&str, String)>);
    for line in text.lines().map(str::trim) {
        let info = line
            .starts_with("```")
            .then(|| line.trim_start_matches('`'))
            .or(line.starts_with("~~~").then(|| line.trim_start_matches('~')));
        match (&mut open, info) {
            (None, Some(language)) => open = Some((language.trim(), String::new())),
            (Some(_), Some("")) => blocks.extend(open.take()),
            (Some((_, block)), _) => block.extend([line, "\n"]),
            (None, None) => {}
        }
    }
    let is_json = |(language, block): &(&str, String)| {
        language.to_lowercase().starts_with("json")
            || (language.is_empty() && block.trim_start().starts_with(['{', '[']))
    };
    let values = blocks
        .into_iter()
        .chain(open)
        .filter(is_json)
        .map(|(_, block)| serde_json::from_str(&block));
    let values = values.collect::<Result<Vec<_>, _>>()?;
    if values.is_empty() { Err(whole) } else { Ok(values) }
}

/// What a reviewer is asked to return. The reader is a little more lenient.
pub fn schema(mode: Mode, members: &[&str]) -> Value {
    let text = json!({ "type": "string", "minLength": 1 });
    let concern = json!({
        "type": "object",
        "required": ["description", "evidence", "severity"],
        "properties": { "description": text, "evidence": { "type": "string" }, "severity": { "enum": Weight::NAMES } },
    });
    // The order matters to a model: it lists what the plan handles before it raises anything.
    let properties = [
        Some((MEMBER, json!({ "enum": members }))),
        (mode == Mode::Interactive).then(|| (ADDRESSED, json!({ "type": "array", "items": text }))),
        Some(("verdict", json!({ "enum": Word::NAMES }))),
        Some(("concerns", json!({ "type": "array", "items": concern }))),
    ];
    let properties: serde_json::Map<_, _> =
        properties.into_iter().flatten().map(|(key, value)| (key.to_owned(), value)).collect();
    json!({ "type": "object", "required": properties.keys().collect::<Vec<_>>(), "properties": properties })
}
