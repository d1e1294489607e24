//! Programs written for rocBLAS, hipBLAS and cuBLAS run on the stand-ins, over the emulator.
#![cfg(all(target_os = "linux", target_env = "gnu"))]

mod exports;
mod logging;
mod lt;
mod sets;
mod tf32;

use sets::{Set, passes};
use std::process::Command;
use std::sync::LazyLock;

static ROCM7: LazyLock<Set> = LazyLock::new(|| Set::new("rocm7"));
static ROCM6: LazyLock<Set> = LazyLock::new(|| Set::new("rocm6"));
static CUBLAS13: LazyLock<Set> = LazyLock::new(|| Set::new("cublas13"));
static CUBLAS12: LazyLock<Set> = LazyLock::new(|| Set::new("cublas12"));

/// Each way in which a set's programs are built or started for this vendor.
fn ways(set: &Set, vendor: &str) -> Vec<Command> {
    let mut ways = vec![set.program(vendor)];
    if vendor == "cublas" {
        ways.push(set.program("loader"));
        ways[1].arg(set.programs.join("module.so"));
    } else if (set.name, vendor) == ("rocm6", "hipblas") {
        ways.push(set.program("hipblas-v2"));
    }
    ways
}

fn run(set: &Set, vendor: &str, scenario: &str) {
    for mut way in ways(set, vendor) {
        assert_eq!(passes(way.arg(scenario)).1, "", "{} printed something", set.name);
    }
}

macro_rules! scenarios {
    ($($vendor:ident $sets:tt { $($scenario:ident)+ })+) => {$(
        mod $vendor {
            use super::*;
            $(
                #[test]
                fn $scenario() {
                    for set in $sets {
                        run(set, stringify!($vendor), stringify!($scenario));
                    }
                }
            )+

            #[test]
            #[ignore = "needs the vendors' headers: run tests/compat/vendors.sh"]
            fn all_pass_when_built_with_the_vendor_s_headers() {
                for set in $sets.map(|set| set.with_vendor_headers(stringify!($vendor))) {
                    $(run(&set, stringify!($vendor), stringify!($scenario));)+
                }
            }
        }
    )+};
}

scenarios! {
    rocblas [&ROCM7, &ROCM6] {
        routines_compute
        gemm_ex_reads_c_and_writes_d
        gemv_takes_halves
        trsm_ex_solves_in_the_type_given
        vectors_and_matrices_are_copied
        settings_act_and_read_back
        nothing_runs_during_a_size_query
        failures_have_rocblas_s_statuses
        a_zero_on_the_device_makes_its_operands_needless
        the_corners_are_rocblas_s
        each_listed_solution_computes_the_product
        a_handle_lends_device_memory
        the_cpu_s_blas_is_not_replaced
    }
    hipblas [&ROCM7, &ROCM6] {
        llama_cpp_s_calls_compute
        types_are_translated
        trsm_ex_solves_in_the_type_given
        solvers_take_hipblas_s_arguments
        failures_have_hipblas_s_statuses
        the_cpu_s_blas_is_not_replaced
    }
    cublas [&CUBLAS13, &CUBLAS12] {
        blas_calls_are_taken_over
        mixed_products_are_taken_over
        grouped_products_are_taken_over
        each_handle_s_stream_and_pointer_mode_are_followed
        the_workspace_is_used_until_a_stream_is_set
        the_batched_solvers_are_taken
        what_rsblas_lacks_is_left_to_cublas
        tf32_that_is_complex_or_disputed_is_left_to_cublas
        failures_have_cublas_s_statuses
        the_cpu_s_blas_is_not_replaced
    }
}

#[test]
fn the_rocblas_preload_takes_the_public_calls_and_counts_those_that_it_leaves() {
    for set in [&ROCM7, &ROCM6] {
        let mut program = set.program("rocblas_preload");
        program.env_remove("LD_LIBRARY_PATH").env("RSBLAS_ROCBLAS_COUNTS", "1");
        program.env("LD_PRELOAD", set.stand_ins.join("librsblas-rocblas.so"));
        let (_, counts) = passes(program.arg("calls_are_taken_or_left"));
        assert!(counts.contains("rsblas: rocblas_sgemm: 2 by rsblas, 3 by rocBLAS\n"), "{counts}");
        assert!(counts.ends_with("rsblas: all calls: 4 by rsblas, 4 by rocBLAS\n"), "{counts}");
    }
}

#[test]
fn hipblas_has_no_handle_without_a_gpu() {
    let mut program = ROCM7.program("hipblas");
    passes(program.arg("there_is_no_handle_without_a_gpu").env("HIPEMU_CARD", "none"));
}

#[test]
fn a_stand_in_without_rsblas_says_so_and_gives_a_status() {
    let alone = ROCM7.programs.join("alone/rocm7");
    std::fs::create_dir_all(&alone).unwrap();
    let file = "librocblas.so.5";
    std::fs::copy(ROCM7.stand_ins.join(file), alone.join(file)).unwrap();
    let mut program = ROCM7.program("rocblas");
    let (_, log) = passes(program.arg("there_is_no_handle").env("LD_LIBRARY_PATH", alone));
    assert!(log.starts_with("rsblas: a stand-in cannot find rsblas_create_handle: "), "{log}");
}

#[test]
fn the_preload_warns_and_steps_aside_if_rsblas_has_no_gpu() {
    let mut program = CUBLAS13.program("cublas");
    let (_, log) = passes(program.arg("cublas_gets_everything").env("HIPEMU_CARD", "none"));
    assert!(log.starts_with("rsblas: the cuBLAS preload leaves"), "{log}");
}

#[test]
fn a_preload_keeps_to_its_own_version_of_cublas() {
    let mut program = CUBLAS12.program("cublas");
    program.env("LD_PRELOAD", CUBLAS13.stand_ins.join("librsblas-cublas.so"));
    passes(program.arg("cublas_gets_everything"));
}

#[test]
fn the_counts_are_printed_when_asked_for() {
    let log = |value| {
        let mut program = CUBLAS13.program("cublas");
        program.arg("what_rsblas_lacks_is_left_to_cublas").env("RSBLAS_CUBLAS_COUNTS", value);
        passes(&mut program).1
    };
    let counts = log(" 1 ");
    assert!(counts.contains("rsblas: cublasSgemm_v2: 1 by rsblas, 2 by cuBLAS\n"), "{counts}");
    assert!(counts.ends_with("rsblas: all calls: 2 by rsblas, 5 by cuBLAS\n"), "{counts}");
    assert_eq!(log("0"), "");
    assert_eq!(log("10"), "rsblas: RSBLAS_CUBLAS_COUNTS=\"10\" is ignored: expected 0 or 1\n");
}
