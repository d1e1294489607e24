//! Builds the C programs beside this file against librsblas.so, and runs each scenario in a process
//! of its own.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// Cargo leaves the shared library beside the test binaries.
fn library_folder() -> PathBuf {
    std::env::current_exe().unwrap().parent().unwrap().into()
}

fn build(source: &str, link: &[&str]) -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(source.replace('.', "_"));
    let (setting, default) = if source.ends_with(".c") { ("CC", "cc") } else { ("CXX", "c++") };
    let mut compiler = Command::new(std::env::var_os(setting).unwrap_or(default.into()));
    compiler.args(["-O1", "-Wall", "-Wextra", "-Werror", "-D_GNU_SOURCE", "-pthread", "-o"]);
    compiler.arg(&program).arg(root.join("tests/process").join(source));
    compiler.arg("-I").arg(root.join("include")).arg("-L").arg(library_folder());
    assert!(compiler.args(link).args(["-lm", "-ldl"]).status().unwrap().success(), "{source}");
    program
}

/// Runs a scenario on each of `targets` that the CPU has; the library ignores the others.
fn run(program: &Path, scenario: &str, targets: &[&str]) {
    for target in targets {
        let mut command = Command::new(program);
        command.arg(scenario).env_clear().env("LD_LIBRARY_PATH", library_folder());
        let ran =
            command.env("RSBLAS_NUM_THREADS", "4").env("RSBLAS_CPU", target).output().unwrap();
        let errors = String::from_utf8_lossy(&ran.stderr);
        assert!(ran.status.success(), "with RSBLAS_CPU={target}: {}\n{errors}", ran.status);
    }
}

const BEST: &[&str] = &[""];
const EACH: &[&str] =
    if cfg!(target_arch = "x86_64") { &["", "avx2", "portable"] } else { &["", "portable"] };
const LINKED: &[&str] = &["-lrsblas"];
const NOT_LINKED: &[&str] = &[];

macro_rules! programs {
    ($($module:ident $source:literal $link:tt { $($scenario:ident $targets:ident)+ })+) => {$(
        mod $module {
            use super::*;
            static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| build($source, $link));
            $(
                #[test]
                fn $scenario() {
                    run(&PROGRAM, stringify!($scenario), $targets);
                }
            )+
        }
    )+};
}

programs! {
    addressing "addressing.c" LINKED {
        nothing_outside_an_operand_is_touched EACH
        overlapping_vectors_get_the_sequential_loop_s_result EACH
        vectors_may_span_more_than_2_to_the_31 EACH
        matrices_may_span_more_than_2_to_the_31 EACH
    }
    interfaces "interfaces.c" LINKED {
        functions_return_as_gfortran_s_do BEST
        only_a_flag_s_first_letter_counts BEST
        our_handlers_print_one_line_and_return BEST
        mixed_dots_sum_in_double_precision EACH
        sbgemm_is_sgemm_on_widened_factors BEST
        a_batch_of_products_is_each_of_them BEST
        a_host_handle_checks_batches_as_a_whole BEST
    }
    exceptions "exceptions.c" LINKED {
        an_inf_raises_invalid_only_with_a_nan EACH
        gemmt_raises_no_flag_outside_its_triangle EACH
        a_solve_keeps_an_inf_and_divides_by_one EACH
    }
    floating "floating.c" LINKED {
        any_thread_count_gives_the_same_bits BEST
        odd_shapes_give_the_same_bits_on_any_thread_count BEST
        a_large_solve_gives_the_same_bits_on_any_threads_and_alignment EACH
        a_large_solve_is_exact_on_whole_numbers EACH
        any_alignment_gives_the_same_bits EACH
        workers_follow_the_rounding_mode BEST
        workers_follow_flush_to_zero BEST
        clean_data_raises_no_flag_and_clears_none EACH
        an_overflow_in_a_worker_raises_the_caller_s_flag BEST
        a_large_norm_raises_no_overflow_flag EACH
        symv_s_diagonal_raises_no_needless_overflow EACH
        gemv_s_alpha_keeps_its_terms_in_range EACH
    }
    handlers "handlers.cpp" LINKED {
        a_program_s_handlers_get_netlib_s_names_and_positions BEST
        a_handler_may_leave_by_longjmp BEST
        a_handler_may_throw BEST
        a_bad_group_stops_the_whole_batch BEST
    }
    lapack "lapack.c" LINKED {
        a_bad_argument_sets_info_and_writes_nothing_else BEST
        a_failure_leaves_what_lapack_leaves BEST
        laswp_follows_its_increment BEST
        large_factorizations_give_the_same_bits_on_any_threads EACH
    }
    openblas "openblas.c" LINKED {
        scans_find_sums_and_extremes BEST
        complex_extensions_conjugate_and_return BEST
        bfloat16_is_rounded_once_and_multiplied BEST
        a_local_thread_count_is_one_thread_s BEST
    }
    logs "logs.c" LINKED {
        a_profile_counts_each_process_s_own_calls BEST
        a_routine_with_no_status_warns_of_a_nan_and_goes_on BEST
    }
    order "order.c" LINKED {
        equal_rows_times_ones_are_equal EACH
        gemv_sums_all_entries_alike EACH
        gemm_sums_all_entries_alike EACH
        a_matrix_times_its_transpose_is_symmetric EACH
        sbgemm_sums_all_blocks_alike EACH
        a_map_treats_an_element_alike_at_any_length_and_step EACH
    }
    quota "quota.c" LINKED {
        the_least_quota_of_a_group_and_its_parents_sets_the_count BEST
        a_version_1_quota_sets_the_count BEST
    }
    scarcity "scarcity.c" LINKED {
        without_threads_the_caller_computes BEST
        without_memory_results_are_still_right EACH
        without_memory_a_failure_is_still_reported BEST
        without_memory_short_products_are_still_right EACH
        a_small_signal_stack_keeps_working BEST
    }
    threads "threads.c" LINKED {
        a_child_computes_after_a_fork BEST
        a_child_computes_after_a_fork_during_a_call BEST
        exit_during_calls_is_clean BEST
        idle_workers_end_and_come_back BEST
        the_process_ends_with_its_last_thread BEST
        sixty_four_threads_call_at_once BEST
        a_stack_of_64_kib_is_enough EACH
        loading_and_small_calls_start_no_thread BEST
        one_allowed_cpu_starts_no_worker BEST
        a_pinned_first_caller_does_not_set_the_count BEST
        workers_take_nothing_from_the_first_caller BEST
        scratch_of_ended_threads_goes_back BEST
        scratch_of_idle_threads_goes_back BEST
        the_thread_count_can_be_set_under_either_name BEST
        openblas_s_setting_comes_before_openmp_s BEST
    }
    tuning "tuning.c" LINKED {
        every_table_and_route_is_exact_on_whole_numbers EACH
        how_memory_is_read_changes_no_bit EACH
        an_override_takes_effect_and_a_bad_one_warns BEST
    }
    unloading "unloading.c" NOT_LINKED {
        reloading_neither_crashes_nor_leaks_threads BEST
    }
}
