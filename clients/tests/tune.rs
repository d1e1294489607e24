//! rsblas-tune on the committed timings.
#![cfg(unix)]

use std::process::{Command, Stdio};

/// The mean regret of each kind, in percent, for the library's table and for each refitted one.
fn regrets(options: &[&str]) -> Vec<f32> {
    let timings = concat!(env!("CARGO_MANIFEST_DIR"), "/timings/hopper.csv.gz");
    let mut gzip =
        Command::new("gzip").args(["-dc", timings]).stdout(Stdio::piped()).spawn().unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_rsblas-tune"))
        .args(["--target", "sm_90", "--compute-units", "132", "/dev/stdin"])
        .args(options)
        .stdin(gzip.stdout.take().unwrap())
        .output()
        .unwrap();
    assert!(gzip.wait().unwrap().success() && output.status.success(), "{output:?}");
    let text = String::from_utf8(output.stdout).unwrap();
    text.lines()
        .filter_map(|line| line.split_once("regret")?.1.split('%').next()?.trim().parse().ok())
        .collect()
}

/// This fails if the cost model or the plans change and the table is not refitted.
#[test]
fn hopper_s_table_fits_its_timings() {
    let regrets = regrets(&[]);
    assert!(regrets.len() >= 10 && regrets.iter().all(|percent| *percent < 5.0), "{regrets:?}");
}

#[test]
fn a_fit_of_no_steps_writes_the_library_s_table() {
    let folder = tempfile::tempdir().unwrap();
    regrets(&["--steps", "0", "--write", folder.path().to_str().unwrap()]);
    let written = std::fs::read_to_string(folder.path().join("hopper.rs")).unwrap();
    assert_eq!(written, include_str!("../../src/gpu/gemm/tuning/hopper.rs"));
}
