//! Rows as a Markdown table, followed by their summary.

use super::summary::Summary;
use super::{Row, Setting, Table, figure};
use crate::error::Error;
use crate::input::task::Task;
use crate::problem::case::Case;
use crate::problem::routine::{Form, Types};

pub struct Markdown<'a> {
    setting: &'a Setting,
    cases: Grid,
}

/// Column titles with their widths. The first `left` are aligned left, and the rest right.
struct Grid {
    columns: Vec<(String, usize)>,
    left: usize,
}

impl Grid {
    fn line(&self, cells: impl IntoIterator<Item = String>) -> String {
        let padded = self.columns.iter().zip(cells).enumerate().map(|(at, ((_, width), cell))| {
            if at < self.left { format!("| {cell:<width$} ") } else { format!("| {cell:>width$} ") }
        });
        padded.collect::<String>() + "|\n"
    }

    fn head(&self) -> String {
        let rule = |(at, (_, width)): (usize, &(String, usize))| {
            "-".repeat(width - 1) + if at < self.left { "-" } else { ":" }
        };
        self.line(self.columns.iter().map(|(title, _)| title.clone()))
            + &self.line(self.columns.iter().enumerate().map(rule))
    }
}

fn column(title: &str, width: usize) -> (String, usize) {
    (title.into(), width.max(title.len()))
}

/// A table whose lines are all known. Its first `left` columns are aligned left.
pub fn table<const N: usize>(titles: [&str; N], left: usize, lines: Vec<[String; N]>) -> String {
    let widest = |at: usize| lines.iter().map(|line| line[at].chars().count()).max().unwrap_or(0);
    let columns = (0..).zip(titles).map(|(at, title)| column(title, widest(at))).collect();
    let grid = Grid { columns, left };
    grid.head() + &lines.into_iter().map(|line| grid.line(line)).collect::<String>()
}

/// A routine's name with its type, such as `dgemm` or `gemm_ex bf16_r`.
pub fn routine_label(case: &Case) -> String {
    match case.routine.types {
        _ if case.allows_tf32() => format!("{} tf32", case.blas_name() + case.suffix()),
        Types::Mixed if case.input_b != case.input => {
            format!("{} {} by {} to {}", case.function(), case.input, case.input_b, case.output)
        }
        Types::Mixed if case.output == case.input => format!("{} {}", case.function(), case.input),
        Types::Mixed => format!("{} {} to {}", case.function(), case.input, case.output),
        _ => case.blas_name() + case.suffix(),
    }
}

/// A short name for a task: its routine, options and sizes, and whatever else is unusual.
pub fn label(task: &Task) -> String {
    let case = &task.case;
    let options: String = case.routine.arguments().filter_map(|name| case.option(name)).collect();
    let sizes = case.routine.arguments().filter_map(|name| Some(case.size(name)?.to_string()));
    let mut words = vec![routine_label(case), options, sizes.collect::<Vec<_>>().join("×")];
    let unusual =
        case.operands.iter().filter(|operand| operand.step != operand.least_step() as i64);
    words.extend(unusual.filter_map(|o| Some(format!("{}={}", o.step_flag()?, o.step))));
    words.extend((case.beta.l1_norm() != 0.0).then(|| format!("β={}", case.beta.re)));
    words.extend((case.form != Form::Plain).then(|| format!("({})", case.batch)));
    words.extend(task.count.map(|count| format!("[logged {count}×]")));
    words.retain(|word| !word.is_empty());
    task.clock.overhead().map_or(String::new(), |what| format!("{what}: ")) + &words.join(" ")
}

pub fn ratio_cell(ratio: Option<f64>) -> String {
    ratio.map_or("-".into(), |ratio| format!("{ratio:.2}"))
}

impl<'a> Markdown<'a> {
    pub fn new(setting: &'a Setting, tasks: &[Task]) -> Self {
        let widest = tasks.iter().map(|task| label(task).chars().count()).max().unwrap_or(0);
        let mut columns = Vec::from_iter(tasks[0].kind.map(|_| column("kind", 9)));
        columns.extend([column("case", widest), column("unit", 7)]);
        let left = columns.len();
        columns.extend(setting.libraries.iter().map(|name| column(name, 8)));
        columns.extend((setting.libraries.len() > 1).then(|| column("ratio", 6)));
        columns.extend(setting.core_flops.map(|_| column("of peak", 0)));
        columns.extend(setting.verified.then(|| column("error", 7)));
        Self { setting, cases: Grid { columns, left } }
    }
}

impl Table for Markdown<'_> {
    fn head(&self) -> String {
        format!("{}\n\n{}", self.setting.title(), self.cases.head())
    }

    fn row(&self, rows: &[Row]) -> String {
        let (row, setting) = (&rows[rows.len() - 1], self.setting);
        let (task, ours) = (&row.task, row.scores[0].as_ref().ok());
        let mut cells = Vec::from_iter(task.kind.map(String::from));
        cells.extend([label(task), task.rate(1.0).0.into()]);
        cells.extend(row.scores.iter().map(|score| match score {
            Ok(score) if score.is_wrong() => {
                format!("WRONG {}", figure(task.rate(score.seconds).1))
            }
            Ok(score) => figure(task.rate(score.seconds).1),
            Err(Error::Missing(_)) => "missing".into(),
            Err(Error::Failed(_)) => "FAILED".into(),
        }));
        cells.extend((setting.libraries.len() > 1).then(|| ratio_cell(row.ratio(&setting.rivals))));
        if let (Some(core), Some(threads)) = (setting.core_flops, setting.threads) {
            let peak = core * (threads * 8 / task.case.compute.component.size()) as f64;
            let fraction = ours.map(|ours| task.case.flops() / ours.seconds / peak);
            cells.push(fraction.map_or("-".into(), |fraction| format!("{:.0}%", 100.0 * fraction)));
        }
        let error =
            ours.and_then(|ours| ours.verdict).map(|verdict| format!("{:.0e}", verdict.error));
        cells.extend(setting.verified.then(|| error.unwrap_or("-".into())));
        self.cases.line(cells)
    }

    fn foot(&self, rows: &[Row]) -> String {
        Summary(self.setting).foot(rows)
    }
}
