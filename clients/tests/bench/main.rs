//! Runs rsblas-bench as a user would.
#![cfg(target_os = "linux")]

mod gpu;
#[path = "../mocks/mod.rs"]
mod mocks;
mod peers;
mod replay;
mod rocblas;
mod routines;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

struct Run {
    succeeded: bool,
    out: String,
    err: String,
}

/// One call and one round, since these tests time nothing.
const BRIEF: &str = "--device cpu -i 1 -j 0 --rounds 1";

fn bench(arguments: &str, input: &[u8]) -> Run {
    bench_with(&[], arguments, input)
}

fn bench_with(settings: &[(&str, &str)], arguments: &str, input: &[u8]) -> Run {
    let mut child = Command::new(env!("CARGO_BIN_EXE_rsblas-bench"))
        .envs(settings.iter().copied())
        .args(arguments.split_whitespace())
        .current_dir(env!("CARGO_TARGET_TMPDIR"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { succeeded: output.status.success(), out, err }
}

impl Run {
    /// One column of the CSV.
    fn column(&self, name: &str) -> Vec<String> {
        let mut reader = csv::Reader::from_reader(self.out.as_bytes());
        let at = reader.headers().unwrap().iter().position(|title| title == name);
        let at = at.unwrap_or_else(|| panic!("no column {name}: {}{}", self.out, self.err));
        reader.records().map(|record| record.unwrap()[at].into()).collect()
    }

    fn number(&self, name: &str, row: usize) -> f64 {
        self.column(name)[row].parse().unwrap()
    }
}

fn temporary(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

#[test]
fn a_row_names_its_device_and_its_rates_agree_with_its_time() {
    let run = bench("--device cpu --quick -j 0 -f gemm -r f64_r -m 30 -n 20 -k 10 -v 1", b"");
    assert!(run.succeeded, "{}", run.err);
    assert!(run.column("device")[0].starts_with("cpu: "));
    assert_eq!(run.column("status"), ["verified"]);
    let nanoseconds = run.number("rsblas-us", 0) * 1e3;
    assert!((run.number("rsblas-Gflops", 0) * nanoseconds / 12_000.0 - 1.0).abs() < 0.01);
    assert!((run.number("rsblas-GB/s", 0) * nanoseconds / 8800.0 - 1.0).abs() < 0.01);
    assert!(run.number("rsblas-error", 0) < 1e-15);
}

#[test]
fn a_range_gives_a_record_and_a_point_for_each_size() {
    let run = bench(&format!("{BRIEF} --size 4:32:x2 -k 3 --format json --plot range.svg"), b"");
    let records: Vec<_> = run.out.lines().collect();
    assert_eq!((records.len(), records[0], records[5]), (6, "[", "]"));
    assert!(records[4].contains(r#""m":32,"n":32,"k":3,"#), "{}", records[4]);
    let svg = std::fs::read_to_string(temporary("range.svg")).unwrap();
    assert_eq!(svg.matches("<circle").count(), 4);
    assert!(svg.contains(">m = n<") && svg.contains(">GFLOP/s<"));
}

#[test]
fn a_mistake_gets_one_line_that_names_it() {
    for (arguments, words) in [
        ("--alhpa 2", "--alpha"),
        ("-f dgemm", "unknown routine 'dgemm'"),
        ("-r f46_r", "f46_r"),
        ("-f hemv -r d", "complex"),
        ("-f symv -r h", "one of s d"),
        ("-f gemv -r h", "hshgemv needs _batched"),
        ("-f dot_ex -r h --c_type s", "--c_type is f32_r"),
        ("-f axpby_batched", "cannot be timed with _batched"),
        ("-f imatcopy -m 3 -n 9 --transposeA T --ldb 8", "--ldb is 8"),
        ("-m -5", "whole number"),
        ("-m 100 --lda 99", "--lda is 99"),
        ("-f axpy --incx 0", "--incx is 0"),
        ("-m 1,2 -n 1,2,3", "advance together"),
        ("--device cpu --size 8,2000000", "GiB"),
        ("--device cpu -f gemm_batched -r z --size 2147483647 --batch_count 2147483647", "GiB"),
        ("--device cpu --peer cublas", "runs on the GPU"),
        ("--peer ./libnone.so", "cannot load the peer"),
        ("--suite cpu --only lrage", "large, small"),
        ("--suite cpu -m 5", "their own calls"),
        ("--suite cpu --seed 3", "--draw"),
        ("--device cpu --graph", "for a GPU"),
        ("--device cpu --csv none/rows.csv", "none/rows.csv"),
        ("--HMM 1", "--HMM is not supported"),
        ("--parallel_devices 2", "--parallel_devices is not supported"),
        ("--device cpu --plans", "for a GPU"),
        ("--plans --plan x", "cannot be used with"),
        ("--device first", "a GPU's number"),
        ("--replay none.log", "none.log"),
        ("--device cpu --plot none/plot.svg", "none/plot.svg"),
    ] {
        let run = bench(arguments, b"");
        assert!(!run.succeeded && run.out.is_empty(), "{arguments}");
        assert!(
            run.err.lines().count() == 1 && run.err.contains(words),
            "{arguments}: {}",
            run.err
        );
    }
}
