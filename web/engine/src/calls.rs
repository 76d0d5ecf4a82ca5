//! How a question crosses from the page and back. The other modules share this file.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Fault;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Reply<T> {
    Value(T),
    Fault(Fault),
}

pub fn answer<Q: DeserializeOwned, A: Serialize>(
    request: &str,
    respond: fn(Q) -> Result<A, Fault>,
) -> String {
    let request = serde_json::from_str(request).map_err(Fault::unreadable);
    let reply = match request.and_then(respond) {
        Ok(value) => Reply::Value(value),
        Err(fault) => Reply::Fault(fault),
    };
    serde_json::to_string(&reply).expect("an answer has only strings as keys")
}

macro_rules! questions {
    ($($name:ident => $respond:path,)*) => {$(
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn $name(request: &str) -> String {
            calls::answer(request, $respond)
        }
    )*};
}
