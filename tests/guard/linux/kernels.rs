//! Which kernels run: only listed ones, and matrix kernels only once they have passed their trial.

use super::process::{Ended, Process, empty_folder};
use rsblas::GpuKernel;
use std::collections::HashSet;
use std::path::Path;

trials![
    every_kernel_that_a_call_starts_with_is_listed_for_precompiling,
    wrong_matrix_instructions_give_one_warning_and_right_results,
    wrong_matrix_instructions_are_found_out_in_a_capture,
    a_pass_is_remembered_and_a_failure_is_not,
    one_wrong_trial_is_outweighed_by_four_right_ones,
    a_kernel_that_was_set_aside_is_tried_again,
    a_trial_waits_for_no_other_stream_and_uses_no_memory_pool,
    a_trial_survives_the_failure_of_each_of_its_calls,
    a_split_bf16_product_is_captured_and_stops_at_each_failed_launch,
    a_split_int8_product_is_captured_and_stops_at_each_failed_launch,
    a_split_int8_product_does_without_its_workspace_and_frees_it,
    compiling_and_a_trial_survive_running_out_of_host_memory,
    square_roots_have_double_precision_on_rocm_5,
    a_kernel_that_fails_gives_way_to_the_next_with_one_warning,
    a_product_with_no_kernel_that_compiles_is_a_status_and_no_warning,
];

fn every_kernel_that_a_call_starts_with_is_listed_for_precompiling() {
    for card in ["gfx942", "gfx1100"] {
        let listed: Vec<_> =
            GpuKernel::all_for(card).unwrap().iter().map(GpuKernel::name).collect();
        let process = Process::emulated("rocm7", "ask_for_kernels").with("HIPEMU_CARD", card);
        let ended =
            process.with("HIPEMU_CUS", "100").with("RSBLAS_CACHE_DIR", "/dev/null/none").passes();
        let names = ended.out.split("kernel ").skip(1).filter_map(|rest| rest.split(' ').next());
        let asked: HashSet<_> = names.map(String::from).collect();
        assert!(asked.len() > 150, "only {} kernels were asked for", asked.len());
        let unlisted: Vec<_> = asked.iter().filter(|name| !listed.contains(name)).collect();
        assert!(unlisted.is_empty(), "{card}: {unlisted:?}");
    }
}

const WARNING: &str = "gave a wrong answer";

fn with_matrix_cores(scenario: &str) -> Process {
    Process::emulated("rocm7", scenario).with("HIPEMU_CARD", "gfx942")
}

/// The scenario checks its own results.
fn with_wrong_matrix(scenario: &str) -> Ended {
    let process = with_matrix_cores(scenario).with("HIPEMU_WRONG_MATRIX", "1");
    process.with("RSBLAS_CACHE_DIR", empty_folder(scenario)).passes()
}

fn wrong_matrix_instructions_give_one_warning_and_right_results() {
    let ended = with_wrong_matrix("threads_share_a_handle_and_its_own_workspace");
    assert_eq!((ended.logged(WARNING), ended.err.lines().count()), (1, 1), "{ended:?}");
}

fn wrong_matrix_instructions_are_found_out_in_a_capture() {
    let ended = with_wrong_matrix("a_handle_and_its_first_call_work_in_a_global_capture");
    assert_eq!(ended.logged(WARNING), 1, "{ended:?}");
}

/// The launches and the warnings of a product, in which so many trials go wrong.
fn after_wrong_trials(count: &str, cache: &Path) -> (usize, usize) {
    let process = with_matrix_cores("compute_a_product").with("HIPEMU_TRACE", "1");
    let process = process.with("HIPEMU_WRONG_LAUNCHES", count).with("RSBLAS_CACHE_DIR", cache);
    let ended = process.gives("success");
    (ended.logged("hipModuleLaunchKernel"), ended.logged(WARNING))
}

fn a_pass_is_remembered_and_a_failure_is_not() {
    let cache = empty_folder("verdict");
    assert_eq!(after_wrong_trials("1000", &cache).1, 1);
    let (launches, warnings) = after_wrong_trials("0", &cache);
    assert_eq!((warnings, after_wrong_trials("0", &cache)), (0, (launches - 1, 0)));
}

fn one_wrong_trial_is_outweighed_by_four_right_ones() {
    let cache = empty_folder("outweighed");
    let (launches, warnings) = after_wrong_trials("1", &cache);
    assert_eq!((warnings, after_wrong_trials("0", &cache)), (0, (launches - 5, 0)));
}

fn a_kernel_that_was_set_aside_is_tried_again() {
    let process = with_matrix_cores("outlast_a_spell_of_wrong_answers");
    let ended = process.with("RSBLAS_CACHE_DIR", empty_folder("set-aside")).passes();
    assert_eq!(ended.logged(WARNING), 1, "{ended:?}");
}

fn a_trial_waits_for_no_other_stream_and_uses_no_memory_pool() {
    let process = with_matrix_cores("run_a_trial_beside_a_stuck_stream");
    process.with("RSBLAS_CACHE_DIR", empty_folder("beside")).passes();
}

fn a_trial_survives_the_failure_of_each_of_its_calls() {
    let ended =
        with_matrix_cores("sweep_a_trial").with("RSBLAS_CACHE_DIR", "/dev/null/none").passes();
    assert_eq!(ended.err, "");
}

fn compiling_and_a_trial_survive_running_out_of_host_memory() {
    let process = with_matrix_cores("run_out_of_host_memory_while_compiling");
    process.with("RSBLAS_CACHE_DIR", "/dev/null/none").passes();
}

fn a_split_bf16_product_is_captured_and_stops_at_each_failed_launch() {
    let process = with_matrix_cores("sweep_a_split_bf16_product");
    assert_eq!(process.with("RSBLAS_MATH_MODE", " Split_BF16").passes().err, "");
}

fn a_split_int8_product_is_captured_and_stops_at_each_failed_launch() {
    let process = with_matrix_cores("sweep_a_split_int8_product");
    assert_eq!(process.with("RSBLAS_MATH_MODE", "split_int8").passes().err, "");
}

fn a_split_int8_product_does_without_its_workspace_and_frees_it() {
    with_matrix_cores("lack_the_large_workspace").with("RSBLAS_MATH_MODE", "split_int8").passes();
}

fn square_roots_have_double_precision_on_rocm_5() {
    Process::emulated("rocm5", "take_norms_and_make_rotations").passes();
}

/// A product whose kernels with these texts in their names fail to compile or to load.
fn with_refused(stage: &str, texts: &str) -> Process {
    let process =
        with_matrix_cores("compute_a_product").with(&format!("HIPEMU_REFUSE_{stage}"), texts);
    process.with("RSBLAS_CACHE_DIR", "/dev/null/none")
}

fn a_kernel_that_fails_gives_way_to_the_next_with_one_warning() {
    for (stage, texts) in [("COMPILE", "_mfma"), ("LOAD", "_mfma"), ("COMPILE", "_warps")] {
        let ended = with_refused(stage, texts).gives("success");
        assert_eq!(ended.logged("takes the place of one that failed"), 1, "{ended:?}");
    }
}

fn a_product_with_no_kernel_that_compiles_is_a_status_and_no_warning() {
    assert_eq!(with_refused("COMPILE", "gemm").gives("compile_failed").err, "");
}
