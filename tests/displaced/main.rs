//! Programs that were built for another BLAS, here a mock, run with librsblas.so preloaded.
#![cfg(displaces)]

use std::path::{Path, PathBuf};
use std::process::Command;

const GFORTRAN: &[&str] = &[];
const INTEL: &[&str] = &["-DRESULT_FIRST"];
const F2C: &[&str] = &["-DRESULT_FIRST", "-DDOUBLE_RESULT"];
const ILP64: &[&str] = &["-DILP64"];
const INTEL_ILP64: &[&str] = &["-DILP64", "-DRESULT_FIRST"];
const F2C_ILP64: &[&str] = &["-DILP64", "-DRESULT_FIRST", "-DDOUBLE_RESULT"];

const SHARED: &[&str] = &["-shared", "-fPIC"];

/// Cargo leaves the shared library beside the test binaries.
fn rsblas() -> PathBuf {
    std::env::current_exe().unwrap().with_file_name("librsblas.so")
}

fn passes(command: &mut Command) {
    let ran = command.output().unwrap();
    let errors = String::from_utf8_lossy(&ran.stderr);
    assert!(ran.status.success() && errors.is_empty(), "{command:?}: {}\n{errors}", ran.status);
}

/// Builds `source` into the file `name`, which no other test builds.
fn build(name: &str, source: &str, flags: &[&[&str]], libraries: &[&Path]) -> PathBuf {
    let built = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("displaced-{name}"));
    let mut compiler = Command::new(std::env::var_os("CC").unwrap_or("cc".into()));
    compiler.args(["-Wall", "-Wextra", "-Werror", "-D_GNU_SOURCE", "-o"]).arg(&built);
    compiler.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/displaced").join(source));
    compiler.args(flags.concat()).arg("-Wl,--no-as-needed").args(libraries);
    passes(compiler.args(["-lm", "-ldl"]));
    built
}

fn mock(name: &str, flags: &[&str]) -> PathBuf {
    build(&format!("{name}-blas.so"), "mock_blas.c", &[SHARED, flags], &[])
}

fn module(name: &str, convention: &[&str], libraries: &[&Path]) -> PathBuf {
    build(&format!("{name}-module.so"), "caller.c", &[SHARED, convention], libraries)
}

fn preloaded(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.env_clear().env("LD_PRELOAD", rsblas());
    command
}

fn a_program_gets_right_results(name: &str, convention: &[&str]) {
    let flags = [&["-DPROGRAM", "-rdynamic"], convention];
    let program = build(name, "caller.c", &flags, &[&mock(name, convention)]);
    passes(&mut preloaded(&program));
}

macro_rules! conventions {
    ($($test:ident $convention:ident)+) => {$(
        #[test]
        fn $test() {
            a_program_gets_right_results(stringify!($convention), $convention);
        }
    )+};
}

conventions! {
    a_program_with_gfortran_s_convention_gets_right_results GFORTRAN
    a_program_with_intel_s_convention_gets_right_results INTEL
    a_program_with_f2c_s_convention_gets_right_results F2C
    a_program_with_64_bit_integers_gets_right_results ILP64
    a_program_with_intel_s_convention_and_64_bit_integers_gets_right_results INTEL_ILP64
    a_program_with_f2c_s_convention_and_64_bit_integers_gets_right_results F2C_ILP64
}

#[test]
fn modules_that_are_loaded_later_each_keep_their_own_convention() {
    let old_hash_table = [F2C, &["-Wl,--hash-style=sysv"]].concat();
    let all = [GFORTRAN, INTEL, ILP64, &old_hash_table];
    let modules = all.iter().enumerate().map(|(number, convention)| {
        let name = format!("later-{number}");
        module(&name, convention, &[&mock(&name, convention)])
    });
    let modules: Vec<_> = modules.collect();
    let loader = build("later-loader", "loader.c", &[], &[]);
    passes(preloaded(&loader).args(&modules));
    passes(preloaded(&loader).args(modules.iter().rev()));
}

#[test]
fn a_module_that_links_no_blas_has_its_program_s_convention() {
    let loader = build("plugin-loader", "loader.c", &[], &[&mock("plugin", INTEL_ILP64)]);
    passes(preloaded(&loader).arg(module("plugin", INTEL_ILP64, &[])));
}

#[test]
fn a_blas_that_is_loaded_later_does_not_change_the_program_s_convention() {
    let bare = module("bare", &["-DNO_MOCK"], &[]);
    let other = module("unrelated", INTEL_ILP64, &[&mock("unrelated", INTEL_ILP64)]);
    let loader = build("bare-loader", "loader.c", &[], &[]);
    passes(preloaded(&loader).args([&bare, &other]));
    passes(preloaded(&loader).args([&other, &bare]));
}

#[test]
fn a_constructor_may_wait_for_threads_that_call_us() {
    let waits = [INTEL, &["-DCONSTRUCTOR", "-pthread"]].concat();
    let (blas, counts) =
        (mock("waits", INTEL), build("waits.so", "mock_threads.c", &[SHARED], &[]));
    let plugins = ["waits-1", "waits-2"].map(|name| module(name, &waits, &[&blas, &counts]));
    // The first plugin brings the libraries, and the second finds them loaded.
    passes(preloaded(&build("waits-loader", "loader.c", &[], &[])).args(&plugins));
    // Here they are the program's, which has not called them yet.
    let loader = build("waits-linked-loader", "loader.c", &[], &[&blas, &counts]);
    passes(preloaded(&loader).arg(module("waits-bare", &waits, &[])));
}

#[test]
fn a_program_that_links_rsblas_first_keeps_our_convention() {
    let other = mock("linked", INTEL_ILP64);
    let program = build("linked", "caller.c", &[&["-DPROGRAM"]], &[&rsblas(), &other]);
    passes(&mut preloaded(&program));
    let mut linked = Command::new(&program);
    passes(linked.env_clear().env("LD_LIBRARY_PATH", rsblas().parent().unwrap()));
}

fn threads(name: &str, flags: &[&str], scenarios: &[&str]) {
    let mock = build(&format!("{name}.so"), "mock_threads.c", &[SHARED, flags], &[]);
    let program = build(name, "threads.c", &[&[&format!("-DMOCK={mock:?}")]], &[&mock]);
    scenarios.iter().for_each(|scenario| passes(preloaded(&program).arg(scenario)));
    if scenarios.contains(&"by_handle") {
        passes(preloaded(&program).arg("by_handle").env("RSBLAS_NUM_THREADS", "3"));
    }
}

#[test]
fn a_thread_limit_reaches_openblas_and_rsblas() {
    threads("openblas", &[], &["by_name", "by_handle", "own_count"]);
}

#[test]
fn a_thread_limit_reaches_both_if_openblas_binds_its_own_calls() {
    threads("symbolic", &["-Wl,-Bsymbolic"], &["by_name", "by_handle", "own_count"]);
}

#[test]
fn a_thread_limit_comes_and_goes_if_rsblas_is_linked_before_openblas() {
    let mock = build("behind.so", "mock_threads.c", &[SHARED], &[]);
    let program =
        build("behind", "threads.c", &[&[&format!("-DMOCK={mock:?}")]], &[&rsblas(), &mock]);
    passes(preloaded(&program).arg("by_handle").env("RSBLAS_NUM_THREADS", "3"));
}

#[test]
fn a_thread_limit_in_mkl_holds_for_rsblas() {
    threads("mkl", &["-DMKL"], &["by_handle", "own_count"]);
}

#[test]
fn a_library_without_threads_sets_no_limit() {
    threads("sequential", &["-DSEQUENTIAL"], &["no_limit"]);
}
