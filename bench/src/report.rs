//! What a suite prints: numbered Markdown tables, and then its targets.
//!
//! The targets stay out of the tables, so that a table can go into the manual as it is.

#[derive(Default)]
pub struct Report {
    tables: usize,
    targets: Vec<Target>,
}

struct Target {
    description: String,
    is_met: bool,
}

/// A table whose head has been printed. Each row is printed as soon as it is measured.
pub struct Printout<const COLUMNS: usize>(());

impl Report {
    pub fn table<const COLUMNS: usize>(
        &mut self,
        caption: &str,
        headers: [&str; COLUMNS],
    ) -> Printout<COLUMNS> {
        self.tables += 1;
        println!("\nTable {}. {caption}\n", self.tables);
        let table = Printout(());
        table.row(headers);
        table.row(["---"; COLUMNS]);
        table
    }

    pub fn target(&mut self, description: impl Into<String>, is_met: bool) {
        self.targets.push(Target {
            description: description.into(),
            is_met,
        });
    }

    pub fn print_targets(&self) {
        println!("\nTargets\n");
        for target in &self.targets {
            let verdict = if target.is_met { "met" } else { "MISSED" };
            println!("- {verdict}: {}", target.description);
        }
    }

    pub fn meets_all_targets(&self) -> bool {
        self.targets.iter().all(|target| target.is_met)
    }
}

impl<const COLUMNS: usize> Printout<COLUMNS> {
    pub fn row(&self, cells: [&str; COLUMNS]) {
        println!("| {} |", cells.join(" | "));
    }
}
