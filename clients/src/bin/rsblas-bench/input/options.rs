//! The command line.

use super::flags::Flags;
use clap::{Args, Parser, ValueEnum};
use std::num::NonZeroUsize;
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Device {
    Cpu,
    Gpu,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Csv,
    Json,
    Markdown,
    /// Only each kind's mean and worst ratio
    Summary,
}

#[derive(Parser, Debug)]
#[command(name = "rsblas-bench", version, args_override_self = true, allow_negative_numbers = true)]
#[command(about = "Times and checks rsblas's routines, alone or beside other BLAS libraries")]
#[command(long_about = None)]
pub struct Options {
    /// Where to run [default: where the peers run, else the GPU if there is one]
    #[arg(long, ignore_case = true)]
    pub device: Option<Device>,
    /// A library to compare with: cublas, rocblas, openblas, mkl, blis, or the path of one of
    /// them, of another host BLAS or of another build of librsblas.so; repeatable
    #[arg(long = "peer", value_name = "LIBRARY")]
    pub peers: Vec<String>,
    /// Run a standard set of cases
    #[arg(long, ignore_case = true, conflicts_with_all = ["replay", "device"])]
    pub suite: Option<Device>,
    #[command(flatten)]
    pub selection: Selection,
    /// Run the rsblas-bench or rocblas-bench lines of a log; - is standard input
    #[arg(long, value_name = "FILE")]
    pub replay: Option<PathBuf>,
    /// 1 to check the results [default: 1 beside a GPU peer and in the GPU suite, else 0]
    #[arg(short, long, alias = "norm_check", value_parser = clap::value_parser!(u8).range(0..=1))]
    pub verify: Option<u8>,
    /// How to print the results [default: for a suite markdown, or summary with --csv and a peer;
    /// else csv]
    #[arg(long, ignore_case = true)]
    pub format: Option<Format>,
    /// Also write a row for each case to this CSV file
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Draw rate against size in this SVG file
    #[arg(long, value_name = "FILE")]
    pub plot: Option<PathBuf>,
    /// Name the routines
    #[arg(long)]
    pub list: bool,

    /// Time the cases on standard input in this host library.
    #[arg(long, hide = true)]
    pub worker: Option<String>,
    /// Time the first call of this process into this GPU library.
    #[arg(long, hide = true)]
    pub first_call: Option<String>,

    #[command(flatten)]
    pub timing: Timing,
    #[command(flatten)]
    pub flags: Flags,
}

impl Options {
    pub fn needs_gpu(&self) -> bool {
        self.timing.graph
    }
}

/// Which cases of a suite to run.
#[derive(Args, Debug, Default)]
pub struct Selection {
    /// Keep these kinds or routines of the suite, such as small,gemv,dtrsm
    #[arg(long, requires = "suite", value_delimiter = ',', value_name = "NAMES")]
    pub only: Vec<String>,
    /// In place of the suite's cases, draw this many of each kind at random
    #[arg(long, requires = "suite", value_name = "COUNT", value_parser = clap::value_parser!(u16).range(1..=10_000))]
    pub draw: Option<u16>,
    /// The same seed draws the same cases
    #[arg(long, requires = "draw", default_value = "1")]
    pub seed: u64,
}

#[derive(Args, Clone, Copy, Debug)]
#[command(rename_all = "verbatim", next_help_heading = "Timing")]
pub struct Timing {
    /// Calls in each timed round [default: enough to fill the round]
    #[arg(short, long)]
    pub iters: Option<NonZeroUsize>,
    /// The least calls before the timing starts; 0 also leaves out the CPU's warm-up
    #[arg(short = 'j', long, default_value = "1")]
    pub cold_iters: usize,
    /// Rounds for each library; the median counts [default: 7, fewer for slow calls]
    #[arg(long)]
    pub rounds: Option<NonZeroUsize>,
    /// Processes in which each host library runs each case; the fastest counts
    #[arg(long, default_value = "1")]
    pub passes: NonZeroUsize,
    /// Replay a GPU's calls from a graph, so that the host's time to queue them does not count
    #[arg(long)]
    pub graph: bool,
    /// Fewer and shorter rounds, and a CPU suite without its largest cases
    #[arg(long)]
    pub quick: bool,
    /// Threads for every host library [default: RSBLAS_NUM_THREADS, else all cores]
    #[arg(long)]
    pub threads: Option<NonZeroUsize>,
    /// Take turns among copies of the operands that fill this many MiB [default: 256 for
    /// bandwidth-bound work on a GPU, else 0]
    #[arg(long, value_name = "MIB")]
    pub rotating: Option<u32>,
}

impl Timing {
    pub fn threads(&self) -> usize {
        let settings = ["RSBLAS_NUM_THREADS", "OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"];
        let set = settings.iter().find_map(|name| std::env::var(name).ok()?.trim().parse().ok());
        let cores = std::thread::available_parallelism().ok();
        self.threads.or(set).or(cores).map_or(1, NonZeroUsize::get)
    }
}
