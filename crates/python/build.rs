//! Lists the keywords of each riichi question, which pyo3 must know as it compiles.

use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use scorekeep_mahjong::riichi::Flag;
use scorekeep_mahjong::riichi::fields::{Field, Kind, Question};

/// Such as `tsumo = Keyword::Field(&Field::ALL[1]), riichi = Keyword::Flag(Flag::ALL[0]),`.
fn keywords(question: Question) -> Result<String, std::fmt::Error> {
    let mut list = String::new();
    for (at, field) in Field::ALL.iter().enumerate() {
        if !field.questions.contains(&question) {
            continue;
        }
        write!(list, "{} = Keyword::Field(&Field::ALL[{at}]),", field.name)?;
        if field.kind == Kind::Flags {
            for (at, flag) in Flag::ALL.iter().enumerate() {
                write!(
                    list,
                    "{} = Keyword::Flag(Flag::ALL[{at}]),",
                    flag.yaku().id()
                )?;
            }
        }
    }
    Ok(list)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arms = String::new();
    for &question in Question::ALL {
        let keywords = keywords(question)?;
        writeln!(
            arms,
            "({question:?}; $($function:tt)*) => {{
                $crate::riichi::options::with_keywords!([{keywords}]; $($function)*);
            }};"
        )?;
    }
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    println!("cargo::rerun-if-changed=build.rs");
    let source = format!("macro_rules! with_options {{ {arms} }}");
    Ok(fs::write(folder.join("with_options.rs"), source)?)
}
