//! Times every task in every library, and reports a row for each.

use crate::error::{Error, Result, fail};
use crate::input::options::{Format, Options};
use crate::input::task::Task;
use crate::output::console::{create, print, progress};
use crate::output::markdown::{Markdown, label};
use crate::output::records::Records;
use crate::output::summary::Summary;
use crate::output::{Row, Setting, Table, plot};
use crate::run::measure::{Libraries, trouble};
use crate::run::{data, memory};
use crate::session;
use rsblas::Handle;
use std::io::Write;

/// Runs the tasks, printing each row as it is ready.
fn run_tasks(
    options: &Options,
    tasks: &[Task],
    libraries: &mut dyn Libraries,
    setting: &Setting,
) -> Result<Vec<Row>> {
    let usual = match (options.suite, &options.csv) {
        (None, _) => Format::Csv,
        (Some(_), Some(_)) if !options.peers.is_empty() => Format::Summary,
        (Some(_), _) => Format::Markdown,
    };
    let table: Box<dyn Table> = match options.format.unwrap_or(usual) {
        Format::Summary if options.peers.is_empty() => fail!("a summary of ratios needs a --peer"),
        Format::Summary => Box::new(Summary(setting)),
        Format::Markdown => Box::new(Markdown::new(setting, tasks)),
        format => Box::new(Records::new(setting, tasks, format == Format::Json)),
    };
    let (mut csv, records) = (create("--csv", &options.csv)?, Records::new(setting, tasks, false));
    let bar = progress(tasks.len());
    let mut rows = Vec::new();
    while rows.len() < tasks.len() {
        for scores in libraries.measure(&tasks[rows.len()..], &|task| bar.set_message(label(task)))
        {
            if let (true, Err(error)) = (tasks.len() == 1 && options.suite.is_none(), &scores[0]) {
                return Err(error.clone());
            }
            rows.push(Row { task: tasks[rows.len()].clone(), scores });
            let text = |table: &dyn Table| match rows.len() {
                1 => table.head() + &table.row(&rows),
                _ => table.row(&rows),
            };
            bar.suspend(|| print(&text(&*table)))?;
            if let Some(file) = &mut csv {
                file.write_all(text(&records).as_bytes())?;
            }
            bar.inc(1);
        }
    }
    bar.finish_and_clear();
    print(&table.foot(&rows))?;
    Ok(rows)
}

pub fn run(options: &Options, tasks: &[Task], gpu: Option<&'static Handle>) -> Result<()> {
    if gpu.is_none() && tasks[0].count.is_none() {
        let largest = tasks.iter().map(|task| data::footprint(&task.case)).fold(0.0, f64::max);
        memory::fits_on_host(largest)?;
    }
    let (mut libraries, setting) = session::open(options, gpu)?;
    let plot_file = create("--plot", &options.plot)?;
    let rows = run_tasks(options, tasks, &mut *libraries, &setting)?;
    if let Some(mut file) = plot_file {
        file.write_all(plot::draw(&setting, &rows).as_bytes())?;
    }
    // A suite shows a missing routine as such. Anyone who asked for it by name is told.
    let counts = |error: &Error| options.suite.is_none() || matches!(error, Error::Failed(_));
    let mut troubles =
        rows.iter().filter_map(|row| Some((row, trouble(&row.scores[0]).filter(counts)?)));
    if let Some((row, error)) = troubles.next() {
        let (failed, all) = (1 + troubles.count(), rows.len());
        fail!("{failed} of {all} cases failed; the first is {}: {error}", row.task.case);
    }
    Ok(())
}
