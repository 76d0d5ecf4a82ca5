//! Bowlers on one lane who gave the same name.

use scorekeep_core::Name;

/// The names as given, but with a number after each repeat, so that no two are taken for one person.
pub fn told_apart(given: &[&str]) -> Vec<String> {
    let mut taken = Vec::from_iter(given.iter().map(|name| Name::new(name)));
    let mut names = Vec::new();
    for (at, &first_choice) in given.iter().enumerate() {
        let mut name = first_choice.to_owned();
        if taken[..at].contains(&taken[at]) {
            let mut numbered = (2..).map(|number| format!("{first_choice} ({number})"));
            let free = numbered.find(|name| !taken.contains(&Name::new(name)));
            name = free.expect("numbers outlast bowlers");
            taken.push(Name::new(&name));
        }
        names.push(name);
    }
    names
}

/// What to tell the scorer, if any of the `names` is not as `given`.
pub fn notice(given: &[&str], names: &[String]) -> Option<String> {
    let (given, name) = given
        .iter()
        .zip(names)
        .find(|(given, name)| given != name)?;
    Some(format!(
        "more than one bowler is called {given}, so the second is “{name}” here and in the \
        statistics. Tap “Bowlers” to give each a name of their own"
    ))
}
