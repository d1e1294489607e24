//! rsblas-bench: times and checks rsblas's routines, alone or beside other BLAS libraries.

// Each module imports only from those after it.
mod session;

mod output;

mod run;

mod input;

mod error;
mod problem;

use clap::Parser;
use error::{Error, Result, fail};
use indicatif::{ProgressBar, ProgressStyle};
use input::options::{Format, Options};
use input::task::{Clock, Task};
use input::{flags, replay, suite};
use output::markdown::{Markdown, label};
use output::records::Records;
use output::summary::Summary;
use output::{Row, Setting, Table, plot};
use problem::routine::ROUTINES;
use run::measure::Field;
use run::{data, memory, startup, worker};
use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// Prints to standard output. A reader that has left, as `head` does, ends the run quietly.
fn print(text: &str) -> Result<()> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Err(Error::Failed(String::new())),
        outcome => Ok(outcome?),
    }
}

fn list_routines() -> Result<()> {
    for routine in ROUTINES {
        let arguments: Vec<_> = routine.arguments().collect();
        print(&format!("{:18} {:17} {}\n", routine.name, routine.letters(), arguments.join(" ")))?;
    }
    Ok(())
}

/// What to run, and what is wrong with the lines of a log that cannot be.
fn tasks(options: &Options) -> Result<(Vec<Task>, Vec<String>)> {
    if (options.replay.is_some() || options.suite.is_some()) && !options.flags.are_default() {
        fail!("--suite and --replay bring their own calls; --only picks from a suite");
    }
    let (mut tasks, complaints) = if let Some(path) = &options.replay {
        let log = replay::read(path)?;
        let logged = |(case, count)| Task { count: Some(count), ..Task::from(case) };
        (log.cases.into_iter().map(logged).collect(), log.complaints)
    } else if let Some(device) = options.suite {
        (suite::tasks(device, &options.selection, options.timing.quick)?, Vec::new())
    } else {
        (options.flags.cases()?.into_iter().map(Task::from).collect(), Vec::new())
    };
    for task in tasks.iter_mut().filter(|task| options.timing.graph && task.clock == Clock::Work) {
        task.clock = Clock::Graph;
    }
    Ok((tasks, complaints))
}

/// The file that a flag names. It is made before the run, so that a bad path does not cost one.
fn create(flag: &str, path: &Option<PathBuf>) -> Result<Option<File>> {
    let create = |path| {
        File::create(path).map_err(|error| Error::Failed(format!("{flag} {path:?}: {error}")))
    };
    path.as_ref().map(create).transpose()
}

fn progress(tasks: usize) -> ProgressBar {
    let bar = if tasks == 1 { ProgressBar::hidden() } else { ProgressBar::new(tasks as u64) };
    let style = ProgressStyle::with_template("{bar:24} {pos}/{len} {elapsed} {wide_msg}");
    bar.with_style(style.expect("a valid template"))
}

/// Runs the tasks, printing each row as it is ready.
fn run_tasks(
    options: &Options,
    tasks: &[Task],
    field: &mut dyn Field,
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
        for scores in field.measure(&tasks[rows.len()..], &|task| bar.set_message(label(task))) {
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

fn bench(options: &Options) -> Result<()> {
    let (tasks, complaints) = tasks(options)?;
    complaints.iter().for_each(|complaint| eprintln!("rsblas-bench: {complaint}"));
    if tasks.is_empty() {
        fail!("there is nothing to run");
    }
    let gpu = session::choose_gpu(options)?;
    if gpu.is_none() && options.replay.is_none() {
        let largest = tasks.iter().map(|task| data::footprint(&task.case)).fold(0.0, f64::max);
        memory::fits_on_host(largest)?;
    }
    let (mut field, setting) = session::open(options, gpu)?;
    let plot_file = create("--plot", &options.plot)?;
    let rows = run_tasks(options, &tasks, &mut *field, &setting)?;
    if let Some(mut file) = plot_file {
        file.write_all(plot::draw(&setting, &rows).as_bytes())?;
    }
    // A suite shows a missing routine as such. Anyone who asked for it by name is told.
    let counts = |error: &Error| options.suite.is_none() || matches!(error, Error::Failed(_));
    let mut troubles = rows.iter().filter_map(|row| Some((row, row.trouble(0).filter(counts)?)));
    if let Some((row, error)) = troubles.next() {
        let (failed, all) = (1 + troubles.count(), rows.len());
        fail!("{failed} of {all} cases failed; the first is {}: {error}", row.task.case);
    }
    if !complaints.is_empty() {
        fail!("the log has lines that could not be run: {}", complaints.len());
    }
    Ok(())
}

fn dispatch() -> Result<()> {
    let options = match Options::try_parse() {
        Ok(options) => options,
        Err(error) if error.use_stderr() => return Err(flags::one_line(&error)),
        Err(help) => return print(&help.to_string()),
    };
    if let Some(library) = &options.worker {
        worker::serve(library, &options)
    } else if let Some(library) = &options.first_call {
        worker::answer(startup::first_call(library));
        Ok(())
    } else if options.list {
        list_routines()
    } else {
        bench(&options)
    }
}

fn main() -> ExitCode {
    let Err(error) = dispatch() else { return ExitCode::SUCCESS };
    if !error.to_string().is_empty() {
        eprintln!("rsblas-bench: {error}");
    }
    ExitCode::FAILURE
}
