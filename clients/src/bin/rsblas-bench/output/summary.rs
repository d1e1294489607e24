//! Each kind's geometric mean and worst ratio to each peer, as a Markdown table.

use super::markdown::{label, ratio_cell, table};
use super::{Row, Setting, Table};

/// A table that has only its foot.
pub struct Summary<'a>(pub &'a Setting);

/// The geometric mean of some rows' figures, and the row whose figure `is_worse` than the others.
pub fn mean_and_worst<T: Copy>(
    figures: &[(f64, T)],
    is_worse: fn(&f64, &f64) -> bool,
) -> Option<(f64, (f64, T))> {
    let worst = figures.iter().copied().reduce(|a, b| if is_worse(&b.0, &a.0) { b } else { a })?;
    let logs = figures.iter().map(|(figure, _)| figure.ln()).sum::<f64>();
    Some(((logs / figures.len() as f64).exp(), worst))
}

impl Summary<'_> {
    /// What rsblas is compared with: each peer, and the fastest rival if there are several.
    fn baselines(&self) -> Vec<(&str, Vec<usize>)> {
        let Setting { libraries, rivals, .. } = self.0;
        let fastest = (rivals.len() > 1).then(|| ("the fastest", rivals.clone()));
        let peers = (1..libraries.len()).map(|who| (libraries[who].as_str(), vec![who]));
        fastest.into_iter().chain(peers).collect()
    }

    fn ratios(&self, rows: &[Row]) -> String {
        let mut lines = Vec::new();
        for (name, peers) in self.baselines() {
            for rows in rows.chunk_by(|a, b| a.task.kind == b.task.kind) {
                let ratios: Vec<_> =
                    rows.iter().filter_map(|row| Some((row.ratio(&peers)?, row))).collect();
                let (mean, worst) = mean_and_worst(&ratios, f64::lt).unzip();
                lines.push([
                    rows[0].task.kind.unwrap_or("all").into(),
                    name.into(),
                    worst.map_or(String::new(), |(_, row)| label(&row.task)),
                    format!("{} of {}", ratios.len(), rows.len()),
                    ratio_cell(mean),
                    ratio_cell(worst.map(|(ratio, _)| ratio)),
                ]);
            }
        }
        let titles = ["kind", "beside", "worst case", "compared", "geometric mean", "worst"];
        table(titles, 3, lines)
    }
}

impl Table for Summary<'_> {
    fn head(&self) -> String {
        self.0.title() + "\n"
    }

    fn row(&self, _: &[Row]) -> String {
        String::new()
    }

    /// The ratios, then each thing that went wrong, once.
    fn foot(&self, rows: &[Row]) -> String {
        let compared = self.0.libraries.len() > 1;
        let mut text = if compared { format!("\n{}", self.ratios(rows)) } else { String::new() };
        let mut said = Vec::new();
        for row in rows {
            for note in row.notes(self.0) {
                if !said.contains(&note) {
                    let gap = if said.is_empty() { "\n" } else { "" };
                    text += &format!("{gap}- {note}, first at {}\n", label(&row.task));
                    said.push(note);
                }
            }
        }
        text
    }
}
