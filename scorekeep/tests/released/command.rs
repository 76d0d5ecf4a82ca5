//! Replays the calls that were recorded from a release's command.

use std::io::Write;
use std::process::{Command, Stdio};

use serde::Deserialize;
use serde_json::Value;

/// It runs in its release's folder. Messages may be reworded, so none is recorded.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Call {
    arguments: Vec<String>,
    input: String,
    status: i32,
    /// The whole output, where its format is fixed.
    text: Option<String>,
    /// Each line of the output.
    json: Option<Vec<Value>>,
}

/// Whether `now` says all that `then` said. An object may have gained fields.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then
            .iter()
            .all(|(name, then)| now.get(name).is_some_and(|now| keeps(now, then))),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => now == then,
    }
}

fn replay(folder: &str, call: Call) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_scorekeep"))
        .args(&call.arguments)
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // Wrong usage ends the command before it reads.
    let _ = child.stdin.take().unwrap().write_all(call.input.as_bytes());
    let ended = child.wait_with_output().unwrap();
    let output = String::from_utf8(ended.stdout).unwrap();
    let name = call.arguments.join(" ");

    assert_eq!(ended.status.code(), Some(call.status), "{name}");
    if let Some(text) = call.text {
        assert_eq!(output, text, "{name}");
    }
    if let Some(then) = call.json {
        let lines = output.lines();
        let now = lines.map(|line| serde_json::from_str::<Value>(line).unwrap());
        let then = Value::from(then);
        assert!(keeps(&now.collect(), &then), "{name}:\n{output}{then}");
    }
}

#[test]
fn the_calls_of_902c5f8_are_answered_as_they_were() {
    for call in include_str!("902c5f8/command.jsonl").lines() {
        let call = serde_json::from_str(call).unwrap();
        replay("tests/released/902c5f8", call);
    }
}
