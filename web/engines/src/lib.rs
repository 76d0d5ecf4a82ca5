//! Each file in `bin` is a WebAssembly module, which the page fetches when a screen first needs it.
//! The linker leaves out whatever a module's own questions don't reach.

/// Exports each question of `scorekeep_screens` as a function from JSON to JSON.
#[macro_export]
macro_rules! questions {
    ($($name:ident => $question:expr,)*) => {
        $(
            #[wasm_bindgen::prelude::wasm_bindgen]
            pub fn $name(request: &str) -> String {
                scorekeep_screens::ask($question, request)
            }
        )*

        fn main() {}
    };
}
