//! Host libraries, each in a process of its own, and only one process at a time.
//!
//! A library's idle threads spin, which would slow another library, and threads that were stopped
//! are slow to recover. So each runs many cases without a break, and ends before the next starts.
//! The parent writes a case as a line, and the worker answers with a line that starts with [`TAG`].

use super::host::Host;
use super::library::{Library, OURS, Peer};
use super::local::lasting;
use super::measure::{Libraries, Score, Scores};
use crate::error::{Error, Result, fail};
use crate::input::cases::case_of;
use crate::input::options::Options;
use crate::input::task::Task;
use crate::problem::case::Case;
use crate::problem::exact::Verdict;
use rsblas::Handle;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use tempfile::TempDir;

/// Tells an answer from whatever a library prints.
const TAG: &str = "rsblas-bench answers ";
/// Names the folder, first on a worker's library path, in which it makes its peer `libblas.so.3`.
const LINK_FOLDER: &str = "RSBLAS_BENCH_LINK_FOLDER";
const THREAD_SETTINGS: [&str; 5] = [
    "RSBLAS_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "OMP_NUM_THREADS",
    "MKL_NUM_THREADS",
    "BLIS_NUM_THREADS",
];
/// The most cases in one turn: enough to repay a process's warm-up, and few enough that the
/// libraries meet a case within seconds of each other.
const TURN: usize = 40;

/// Prints an outcome for the parent.
pub fn answer(outcome: Result<Score>) {
    match outcome {
        Ok(Score { seconds, verdict: None }) => println!("{TAG}ok {seconds}"),
        Ok(Score { seconds, verdict: Some(Verdict { error, right }) }) => {
            println!("{TAG}ok {seconds} {error} {right}")
        }
        Err(Error::Missing(what)) => println!("{TAG}missing {what}"),
        Err(Error::Failed(why)) => println!("{TAG}failed {why}"),
    }
}

/// The next answer that a child prints, unless it ends first.
pub fn next_answer(output: impl BufRead) -> Option<Result<Score>> {
    let mut lines = output.split(b'\n').map_while(std::io::Result::ok);
    let line = lines
        .find_map(|line| Some(String::from_utf8_lossy(&line).split_once(TAG)?.1.to_owned()))?;
    Some(match line.split_once(' ')? {
        ("ok", words) => {
            let mut words = words.split(' ');
            let seconds = words.next()?.parse().ok()?;
            let error = words.next().and_then(|error| error.parse().ok());
            let verdict = error.map(|error| Verdict { error, right: words.next() == Some("true") });
            Ok(Score { seconds, verdict })
        }
        ("missing", what) => Err(Error::Missing(what.into())),
        (_, why) => Err(Error::Failed(why.into())),
    })
}

fn open(library: &str) -> Result<Library> {
    if library == OURS {
        return Library::ours(lasting(Handle::host()), false);
    }
    let peer = Library::host_peer(Peer(library))?;
    #[cfg(unix)]
    if let Some(folder) = std::env::var_os(LINK_FOLDER) {
        std::os::unix::fs::symlink(peer.file()?, Path::new(&folder).join("libblas.so.3"))?;
    }
    Ok(peer)
}

/// The worker's side, with its parent's options: answers until the parent closes the pipe.
pub fn serve(library: &str, options: &Options) -> Result<()> {
    let (threads, verify) = (options.timing.threads(), options.verify == Some(1));
    let host = open(library).and_then(|it| Host::new(it, threads, options.timing, verify));
    answer(host.as_ref().map(|_| Score { seconds: 0.0, verdict: None }).map_err(Error::clone));
    if let Ok(mut host) = host {
        for flags in std::io::stdin().lines() {
            answer(case_of(&flags?).and_then(|case| host.score(&case)));
        }
    }
    Ok(())
}

struct Worker {
    child: Child,
    output: BufReader<ChildStdout>,
    _links: TempDir,
}

impl Worker {
    fn start(library: &str, threads: usize) -> Result<Self> {
        let links = tempfile::tempdir()?;
        let beside = Path::new(library).parent().map(PathBuf::from);
        let inherited = std::env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
        let folders = [links.path().into()].into_iter().chain(beside);
        // An empty entry would mean the current folder.
        let folders = folders.chain(std::env::split_paths(&inherited)).filter(|path| path != "");
        let path =
            std::env::join_paths(folders).map_err(|error| Error::Failed(error.to_string()))?;
        let mut child = Command::new(std::env::current_exe()?)
            .args(["--worker", library])
            .args(std::env::args_os().skip(1))
            .envs(THREAD_SETTINGS.map(|name| (name, threads.to_string())))
            .env(
                "MKL_THREADING_LAYER",
                std::env::var_os("MKL_THREADING_LAYER").unwrap_or("GNU".into()),
            )
            .env_remove("OPENBLAS_CORETYPE")
            .env("LD_LIBRARY_PATH", path)
            .env(LINK_FOLDER, links.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let output = BufReader::new(child.stdout.take().expect("a pipe"));
        let mut worker = Self { child, output, _links: links };
        worker.hear().map(|_| worker)
    }

    fn has_ended(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    fn hear(&mut self) -> Result<Score> {
        let Some(outcome) = next_answer(&mut self.output) else {
            fail!("its process ended ({})", self.child.wait()?);
        };
        outcome
    }

    fn score(&mut self, case: &Case) -> Result<Score> {
        if let Some(input) = &mut self.child.stdin {
            // If the worker has ended, `hear` says how.
            let _ = input.write_all(format!("{case}\n").as_bytes());
        }
        self.hear()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// rsblas and the host peers, with the same number of threads.
pub struct Workers {
    libraries: Vec<String>,
    threads: usize,
    passes: usize,
}

impl Workers {
    pub fn new(peers: &[String], threads: usize, passes: usize) -> Result<Self> {
        // A peer that does not load is a mistake in the command, not a result.
        peers.iter().try_for_each(|peer| Worker::start(peer, threads).map(drop))?;
        let libraries = [OURS.to_owned()].into_iter().chain(peers.iter().cloned()).collect();
        Ok(Self { libraries, threads, passes })
    }

    fn turn(&self, library: &str, tasks: &[Task], starting: &dyn Fn(&Task)) -> Vec<Result<Score>> {
        let mut worker: Option<Worker> = None;
        let score = |task| {
            starting(task);
            // A library that crashed on one case still gets the next.
            worker.take_if(|worker| worker.has_ended());
            match &mut worker {
                Some(worker) => worker.score(&task.case),
                None => worker.insert(Worker::start(library, self.threads)?).score(&task.case),
            }
        };
        tasks.iter().map(score).collect()
    }
}

/// The faster of two passes' scores, unless one went wrong.
fn best(first: Result<Score>, second: Result<Score>) -> Result<Score> {
    let (first, second) = (first?, second?);
    let verdict = if first.is_wrong() { first.verdict } else { second.verdict };
    Ok(Score { seconds: first.seconds.min(second.seconds), verdict })
}

impl Libraries for Workers {
    fn measure(&mut self, tasks: &[Task], starting: &dyn Fn(&Task)) -> Vec<Scores> {
        let count = tasks.iter().take(TURN).take_while(|task| task.kind == tasks[0].kind).count();
        let mut rows = vec![Scores::new(); count];
        for _ in 0..self.passes {
            for (who, library) in self.libraries.iter().enumerate() {
                for (row, score) in
                    rows.iter_mut().zip(self.turn(library, &tasks[..count], starting))
                {
                    match row.get_mut(who) {
                        Some(earlier) => *earlier = best(earlier.clone(), score),
                        None => row.push(score),
                    }
                }
            }
        }
        rows
    }
}
