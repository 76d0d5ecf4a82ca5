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

#[inline(never)]
fn is_shared(row: Row, layout: &Layout, names: &mut Names) -> bool {
    let mut bowlers = ball_bowlers(row, layout).map(|name| names.get(name));
    let first = bowlers.next();
    first.is_some_and(|first| bowlers.any(|other| other.name != first.name))
}

impl Bowlers {
    #[inline(always)]
    pub fn name_in(&self, row: Row, layout: &Layout, names: &mut Names) -> Rc<Label> {
        let label = match layout.name[..] {
            [] => names.get(ball_bowlers(row, layout).next().unwrap_or_default()),
            ref columns => names.in_columns(row, columns),
        };
        match label.role {
            Role::Person => label,
            _ => self.meant_by(label, row, layout),
        }
    }

    /// Whom a `label` that is not plainly a name stands for.
    #[cold]
    fn meant_by(&self, label: Rc<Label>, row: Row, layout: &Layout) -> Rc<Label> {
        let is_in_person = || words::yes_or_no(row.cell_in(layout.in_person)) == Some(true);
        match label.role {
            Role::Ditto => self.above.clone().unwrap_or_default(),
            _ if !is_in_person() => label,
            _ => Rc::new(Label {
                role: Role::Person,
                ..Label::clone(&label)
            }),
        }
    }

    /// Keeps a row's name for the rows below. Returns whether it is another than the last.
    #[inline(always)]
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

    #[inline(always)]
    pub fn whose(
        &mut self,
        row: Row,
        label: Rc<Label>,
        layout: &Layout,
        context: &mut Context,
    ) -> Who {
        if !layout.ball_bowlers.is_empty() && is_shared(row, layout, &mut context.names) {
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

    #[inline(never)]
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
