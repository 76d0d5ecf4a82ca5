//! What a file needs to know of a key.

use crate::text::Piece;
use crate::{Code, Error};

/// One key of a rules file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    /// The section that it stands in, unless it is at the top.
    pub section: Option<&'static str>,
    /// Its name within that.
    pub name: &'static str,
    /// The comment that explains it in a file.
    pub remark: &'static str,
    /// The values that it takes, in words, if they can be put so briefly.
    pub takes: Option<&'static str>,
}

impl Key {
    /// Any file may have it. So far there is only format 1.
    pub const FORMAT: Self = Self {
        section: None,
        name: "format",
        remark: "the version of this file's format",
        takes: Some("1 in the files that this release reads"),
    };

    /// The index among `keys` of the one so named. The error says what was likely meant.
    pub fn find(keys: &[Self], section: Option<&str>, name: &str) -> Result<usize, Error> {
        let is_it = |key: &Self| (key.section, key.name) == (section, name);
        keys.iter().position(is_it).ok_or_else(|| {
            let within = section.map_or("the rules".into(), |section| format!("`[{section}]`"));
            let message = format!("{} is not a key of {within}", Piece::new(name).quoted());
            Error::new(Code::Syntax, message).with_help(likely_meant(keys, section, name))
        })
    }

    /// The error for a value that it does not take.
    pub fn refusal(&self) -> Error {
        let takes = self.takes.unwrap_or("not given a value that it takes");
        Error::new(Code::Syntax, format!("`{}` is {takes}", self.name))
    }
}

fn likely_meant(keys: &[Key], section: Option<&str>, name: &str) -> String {
    const MOST_SLIPS: usize = 2;
    let name = name.to_lowercase();
    let slips = |key: &Key| strsim::osa_distance(key.name, &name);
    let nearest = keys
        .iter()
        .min_by_key(|key| (slips(key), key.section != section));
    let Some(key) = nearest.filter(|key| slips(key) <= MOST_SLIPS) else {
        let here = keys.iter().filter(|key| key.section == section);
        let mut names = Vec::from_iter(here.map(|key| key.name.to_owned()));
        if section.is_none() {
            let sections = keys.iter().filter_map(|key| key.section);
            names.extend(sections.map(|section| format!("those of [{section}]")));
            names.dedup();
        }
        return format!("the keys are {}", names.join(", "));
    };
    let place = match (key.section, section) {
        (right, written) if right == written => String::new(),
        (Some(right), _) => format!(", below the line [{right}]"),
        (None, written) => format!(", above the line [{}]", written.unwrap_or_default()),
    };
    format!("`{}` is a key{place}", key.name)
}
