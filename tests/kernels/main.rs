//! Compiles kernels with the real compilers, and fails on a warning, on registers that spill in a
//! GEMM or GEMV kernel, on a matrix kernel with no matrix instruction, and on any other kernel with
//! one. `run.sh` runs it.

mod compilers;
mod sample;

use sample::Kernel;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

const TARGETS: [&str; 14] = [
    "gfx942", "sm_90a", "gfx1100", "gfx906", "gfx908", "gfx90a", "gfx950", "gfx1030", "gfx1201",
    "sm_75", "sm_80", "sm_86", "sm_100", "sm_120",
];

fn check(kernel: &Kernel) -> Result<(), String> {
    let is_amd = kernel.target.starts_with("gfx");
    let code = if is_amd { compilers::clang(kernel) } else { compilers::nvrtc(kernel) }?;
    if ["gemm", "gemv"].iter().any(|hot| kernel.family.starts_with(hot)) && code.spilled > 0 {
        return Err(format!("{} bytes of scratch or spills", code.spilled));
    }
    let on_hopper = matches!(kernel.family.as_ref(), "gemm_hopper" | "gemm_parts");
    let instruction = match () {
        _ if on_hopper => "wgmma.mma_async",
        _ if !is_amd => "mma.sync",
        _ if kernel.target.starts_with("gfx9") => "v_mfma",
        _ => "v_wmma",
    };
    // That the other kernels lack it shows that the search can fail, and that the fallback is one.
    let wanted = on_hopper || kernel.parameter("UNIT").is_some_and(|unit| unit != 0);
    match (wanted, code.text.contains(instruction)) {
        (true, false) => Err(format!("no {instruction}")),
        (false, true) => Err(format!("a stray {instruction}")),
        _ => Ok(()),
    }
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let (flags, named): (Vec<_>, Vec<_>) =
        arguments.iter().map(String::as_str).partition(|word| word.starts_with("--"));
    let targets = if named.is_empty() { &TARGETS[..] } else { &named };
    let every: Vec<_> = targets.iter().flat_map(|target| Kernel::all_for(target)).collect();
    let kernels = match flags[..] {
        [] => sample::of(&every),
        ["--all"] => every.iter().collect(),
        ["--names"] => {
            every.iter().for_each(|kernel| println!("{}", kernel.name));
            return ExitCode::SUCCESS;
        }
        _ => panic!("usage: [--all | --names] [TARGET]..."),
    };
    println!("compiling {} of {} kernels for {}", kernels.len(), every.len(), targets.join(" "));

    let (next, failed, start) = (AtomicUsize::new(0), AtomicUsize::new(0), Instant::now());
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            let work = || {
                while let Some(kernel) = kernels.get(next.fetch_add(1, Relaxed)) {
                    if let Err(why) = check(kernel) {
                        println!("FAILED {} {}: {why}", kernel.target, kernel.name);
                        failed.fetch_add(1, Relaxed);
                    }
                }
            };
            // NVRTC runs on this thread's stack.
            std::thread::Builder::new().stack_size(16 << 20).spawn_scoped(scope, work).unwrap();
        }
    });
    let failed = failed.into_inner();
    println!("{} passed and {failed} failed in {:.0?}", kernels.len() - failed, start.elapsed());
    ExitCode::from(u8::from(failed > 0))
}
