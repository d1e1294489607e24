//! How long a fresh process takes to create a GPU handle and finish its first GEMM.
//!
//! Loading the library, starting the driver and filling the operands are not counted: a program
//! pays for those with any BLAS.

use super::library::{Library, OURS, Peer};
use super::loaded::Loaded;
use super::local::{Local, lasting};
use super::measure::{Score, Scores, median};
use super::worker::next_answer;
use crate::error::{Error, Result, fail};
use crate::input::suite;
use rsblas::Handle;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

/// Makes the CUDA context, if this is such a machine, so that rsblas's handle is not charged for it.
fn start_driver() -> Result<()> {
    let driver = Loaded::open(&["libcuda.so.1"], false)?;
    // SAFETY: these are the driver's signatures. A failure shows when the handle is made.
    unsafe {
        driver.get::<unsafe extern "C" fn(u32) -> i32>("cuInit")?(0);
        let retain = "cuDevicePrimaryCtxRetain";
        driver.get::<unsafe extern "C" fn(&mut usize, i32) -> i32>(retain)?(&mut 0, 0);
    }
    Ok(())
}

/// The child's side: the time to create the handle and to finish the call.
pub fn first_call(library: &str) -> Result<Score> {
    let _ = start_driver();
    let peer = (library != OURS).then(|| Peer(library).load()).transpose()?;
    let mut start = Instant::now();
    let handle = lasting(Handle::gpu()?);
    let library = match peer {
        None => Library::ours(handle, true)?,
        Some(loaded) => {
            start = Instant::now();
            Library::gpu_peer(Peer(library), loaded)?
        }
    };
    let creating = start.elapsed().as_secs_f64();
    let mut local = Local::new(Some(handle), vec![library])?;
    local.load(&suite::first_call()?, 0)?;
    Ok(Score { seconds: creating + local.time(0, 1)?.finished, verdict: None })
}

fn in_fresh_process(library: &str, cache: &Path) -> Result<f64> {
    let output = Command::new(std::env::current_exe()?)
        .args(["--first-call", library])
        .env("RSBLAS_CACHE_DIR", cache)
        .stderr(Stdio::inherit())
        .output()?;
    match next_answer(&output.stdout[..]) {
        Some(score) => Ok(score?.seconds),
        None => fail!("its process ended ({})", output.status),
    }
}

/// A library's times with an empty kernel cache, which only rsblas has, and with a filled one.
fn cold_and_warm(library: &str, rounds: usize) -> Result<[Result<f64>; 2]> {
    let cache = tempfile::tempdir()?;
    let cold = match Peer(library).is_rsblas() {
        true => in_fresh_process(library, cache.path()),
        false => Err(Error::Missing("it has no kernel cache".into())),
    };
    let warm: Result<Vec<_>> =
        (0..rounds).map(|_| in_fresh_process(library, cache.path())).collect();
    Ok([cold, warm.map(|times| median(&times))])
}

/// Every library's cold score, and every library's warm one.
pub fn measure(peers: &[String], rounds: usize) -> [Scores; 2] {
    let libraries = [OURS].into_iter().chain(peers.iter().map(String::as_str));
    let times: Vec<_> = libraries.map(|library| cold_and_warm(library, rounds)).collect();
    [0, 1].map(|which| {
        let seconds = times.iter().map(|both| both.clone()?[which].clone());
        seconds.map(|seconds| Ok(Score { seconds: seconds?, verdict: None })).collect()
    })
}
