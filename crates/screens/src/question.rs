//! How a question crosses from the page and back.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Fault;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Reply<T> {
    Value(T),
    Fault(Fault),
}

/// Puts a `request` in JSON to a `question`, and returns `{"value": …}` or `{"fault": …}`.
///
/// Requests come as text so that serde checks every number. A direct binding would turn 266 into
/// 10 in silence.
pub fn ask<Q: DeserializeOwned, A: Serialize>(
    question: impl FnOnce(Q) -> Result<A, Fault>,
    request: &str,
) -> String {
    let request = serde_json::from_str(request).map_err(Fault::unreadable);
    let reply = match request.and_then(question) {
        Ok(value) => Reply::Value(value),
        Err(fault) => Reply::Fault(fault),
    };
    serde_json::to_string(&reply).expect("an answer has only strings as keys")
}
