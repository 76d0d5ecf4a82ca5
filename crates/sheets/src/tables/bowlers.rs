//! Whose games each row of a table holds.

use std::rc::Rc;

use super::context::Context;
use crate::Kind;
use crate::cells::{CellError, Row, letters};
use crate::columns::words::{self, Role};
use crate::columns::{Layout, unclear_columns};
use crate::games::Score;
use crate::names::{Label, Names};

pub struct Who {
    pub label: Rc<Label>,
    pub kind: Kind,
}

impl Who {
    #[inline]
    pub fn named(label: Rc<Label>) -> Self {
        let kind = if label.role == Role::Vacancy {
            Kind::Vacant
        } else {
            Kind::Bowled
        };
        Self { label, kind }
    }
}

#[derive(Default)]
pub struct Bowlers {
    above: Option<Rc<Label>>,
    has_noted_ignored_words: bool,
}

fn ball_bowlers<'a>(row: Row<'a>, layout: &Layout) -> impl Iterator<Item = &'a str> {
    layout
        .ball_bowlers
        .iter()
        .map(move |&column| row.cell(column))
        .filter(|name| !name.is_empty())
}

impl Bowlers {
    #[inline]
    pub fn name_in(&self, row: Row, layout: &Layout, names: &mut Names) -> Rc<Label> {
        let label = match layout.name[..] {
            [] => names.get(ball_bowlers(row, layout).next().unwrap_or_default()),
            ref columns => names.in_columns(row, columns),
        };
        let is_in_person = || words::yes_or_no(row.cell_in(layout.in_person)) == Some(true);
        match label.role {
            Role::Ditto => self.above.clone().unwrap_or_default(),
            role if role == Role::Person || !is_in_person() => label,
            _ => Rc::new(Label {
                role: Role::Person,
                ..Label::clone(&label)
            }),
        }
    }

    /// Keeps a row's name for the rows below. Returns whether it is another than the last.
    #[inline]
    pub fn meet(&mut self, label: &Rc<Label>) -> bool {
        let is_new = !label.name.is_empty()
            && self
                .above
                .as_ref()
                .is_none_or(|above| !Rc::ptr_eq(above, label));
        if is_new {
            self.above = Some(label.clone());
        }
        is_new
    }

    #[inline]
    pub fn whose(
        &mut self,
        row: Row,
        label: Rc<Label>,
        layout: &Layout,
        context: &mut Context,
    ) -> Who {
        let is_shared = {
            let mut bowlers = ball_bowlers(row, layout).map(|name| context.names.get(name));
            bowlers
                .next()
                .is_some_and(|first| bowlers.any(|other| other.name != first.name))
        };
        if is_shared {
            return Who {
                label: Rc::default(),
                kind: Kind::Baker,
            };
        }
        let is_vacant = |score: &Score| score.kind == Kind::Vacant;
        let label = if label.name.is_empty() && !context.scores.scores.iter().all(is_vacant) {
            self.assume_name(row, layout, context).unwrap_or(label)
        } else {
            label
        };
        Who::named(label)
    }

    fn assume_name(
        &mut self,
        row: Row,
        layout: &Layout,
        context: &mut Context,
    ) -> Option<Rc<Label>> {
        if let Some(&column) = layout.name.first() {
            let assumption = match &self.above {
                Some(above) => format!(
                    "the row has no name, and is taken for {}",
                    above.name.quoted()
                ),
                None => "the row has no name, and none stands above it".into(),
            };
            context
                .scores
                .assume(column, assumption, "write the name in each row");
            return self.above.clone();
        }
        let has_words = |&&column: &&usize| {
            row.cell(column)
                .chars()
                .filter(|letter| letter.is_alphabetic())
                .count()
                > 1
        };
        if (context.strict || !self.has_noted_ignored_words)
            && let Some(&column) = layout
                .ignored
                .iter()
                .chain(&layout.occasions)
                .find(has_words)
        {
            self.has_noted_ignored_words = true;
            let assumption = format!(
                "the games are taken for one bowler's, though column {} may hold names",
                letters(column)
            );
            let error = unclear_columns(assumption);
            context.scores.doubts.push(CellError { column, error });
        }
        None
    }
}
