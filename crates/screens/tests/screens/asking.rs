//! Asks a question, and reads its answer as a user would see it.

use scorekeep_screens::{Fault, ask};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// The value of a question that must have one.
#[track_caller]
pub fn value<Q: DeserializeOwned, A: Serialize>(
    question: impl Fn(Q) -> Result<A, Fault>,
    request: Value,
) -> Value {
    part_of_reply("value", &ask(question, &request.to_string()))
}

/// The fault of a question that must fail.
#[track_caller]
pub fn fault<Q: DeserializeOwned, A: Serialize>(
    question: impl Fn(Q) -> Result<A, Fault>,
    request: Value,
) -> Value {
    part_of_reply("fault", &ask(question, &request.to_string()))
}

#[track_caller]
fn part_of_reply(name: &str, reply: &str) -> Value {
    let parts: Value = serde_json::from_str(reply).unwrap();
    match parts.get(name) {
        Some(part) => part.clone(),
        None => panic!("no {name} in {reply}"),
    }
}

/// An object with some of its fields changed.
pub fn with(mut object: Value, changes: Value) -> Value {
    for (name, changed) in changes.as_object().unwrap() {
        object[name] = changed.clone();
    }
    object
}

#[track_caller]
pub fn items(list: &Value) -> &[Value] {
    list.as_array().expect("a list")
}

/// One field of each item, with spaces between.
#[track_caller]
pub fn each(list: &Value, field: &str) -> String {
    words(&items(list).iter().map(|item| item[field].clone()).collect())
}

/// The item of a list whose `field` is `wanted`.
#[track_caller]
pub fn find(list: &Value, field: &str, wanted: &str) -> Value {
    let found = items(list).iter().find(|item| item[field] == wanted);
    found.expect("an item with that field").clone()
}

/// All that a part of an answer says, without its tones. A table has a line for each row.
pub fn words(part: &Value) -> String {
    let joined = |parts: &[Value], between| {
        let said = parts.iter().map(words).filter(|said| !said.is_empty());
        Vec::from_iter(said).join(between)
    };
    let fields = |names: &[&str], between| {
        joined(
            &Vec::from_iter(names.iter().map(|name| part[name].clone())),
            between,
        )
    };
    let has = |name: &str| part.get(name).is_some();
    match part {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(spans) if part[0].get("tone").is_some() => joined(spans, ""),
        Value::Array(parts) => joined(parts, " "),
        _ if has("text") => fields(&["text", "notes"], " "),
        _ if has("content") => words(&part["content"]),
        _ if has("rows") => joined(
            &[items(&part["rows"]), &[part["total"].clone()]].concat(),
            "\n",
        ),
        _ if has("blocks") => fields(&["heading", "blocks"], "\n"),
        _ if has("title") => fields(&["title", "tiles", "detail"], " "),
        _ if has("message") => fields(&["message", "help"], ": "),
        Value::Object(fields) => joined(&Vec::from_iter(fields.values().cloned()), " "),
        figure => figure.to_string(),
    }
}

#[track_caller]
pub fn assert_says(part: &Value, phrase: &str) {
    let said = words(part);
    assert!(said.contains(phrase), "no {phrase:?} in {said:?}");
}

/// What a mahjong screen shows above the working: its fault, or else its headline.
pub fn headline(view: &Value) -> &Value {
    match &view["verdict"]["fault"] {
        Value::Null => &view["verdict"]["headline"],
        fault => fault,
    }
}

#[test]
fn a_request_that_cannot_be_read_is_a_fault() {
    for request in ["", "{", "null", r#"{"variant": 3}"#] {
        let reply = ask(scorekeep_screens::bowling::score_line, request);
        assert!(reply.starts_with(r#"{"fault":"#), "{reply}");
    }
}

#[test]
fn a_number_too_large_for_its_field_does_not_wrap_round() {
    let played = json!({ "variant": "tenpin", "balls": [] });
    let deck = json!({ "played": played, "left": [266] });
    assert_says(&fault(scorekeep_screens::bowling::knock, deck), "266");
}
