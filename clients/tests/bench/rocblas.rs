//! rocblas-bench's command lines, and the profiles that rocBLAS writes.

use crate::{BRIEF, Run, bench};

fn rows<const N: usize>(run: &Run, names: [&str; N]) -> Vec<String> {
    let columns = names.map(|name| run.column(name));
    let row = |at: usize| columns.each_ref().map(|column| column[at].as_str()).join(" ");
    (0..columns[0].len()).map(row).collect()
}

#[test]
fn every_flag_that_rocblas_bench_has_had_is_taken() {
    let flags = "--function testing_gemm_strided_batched_ex --precision s --sizem 3 --sizen 4 --sizek 5 \
        --batch 2 --bsa 20 --bsb 30 --bsc 40 --ldd 3 --stride_d 40 --incb 1 --any_stride 1 \
        --initialization trig_float --init hpl --arithmetic_check no_check --HMM 0 --test 1 -t 1 \
        --iters 0 --cold_iters 0 --algo 0 --solution_index -1 --flags 10 --geam_ex_op 0 \
        --composite_compute_type f32 --atomics_allowed --atomics_not_allowed --device 0 \
        --parallel_devices 1 --outofplace --c_noalias_d --fortran --api 1 --workspace 0 \
        --workspace_size 0 --log_function_name --log_datatype --z 1 --use_hipblaslt -1 --lib x \
        --function_filter gemm --math_mode 0 --flush_batch_count 2 --flush_memory_size 4096 \
        --flush_malloc_size 4096";
    let line = format!("./rocblas-bench {flags}");
    for run in [bench(flags, b""), bench(&format!("{BRIEF} -v 1 --replay -"), line.as_bytes())] {
        let names = ["m", "n", "k", "batch_count", "stride_a", "stride_b", "stride_c", "status"];
        assert_eq!(rows(&run, names), ["3 4 5 2 20 30 40 verified"]);
    }
    assert!(bench("--rocblas_tensile_commit_hash", b"").out.starts_with("rsblas-bench 0."));
}

#[test]
fn a_line_for_rocblas_bench_runs_the_call_that_it_would_make() {
    let log = "./rocblas-bench -f gemm_strided_batched -m 9 -n 2 -k 3 --lda 4 --ldb 5 --stride_c 0 --batch 2\n\
               ./rocblas-bench -f gemm -m 9 -n 2 -k 3 --batch_count 5";
    let run = bench(&format!("{BRIEF} --replay -"), log.as_bytes());
    assert_eq!(rows(&run, ["lda", "ldb", "stride_c", "batch_count"]), ["9 5 18 2", "9 3  "]);
}

#[test]
fn routines_that_rocblas_logs_under_other_names_run() {
    let log = "./rocblas-bench -f gemv_batched --a_type f16_r --c_type f32_r --compute_type f32_r -m 8 -n 8\n\
               ./rocblas-bench -f gemv_strided_batched --a_type bf16_r --c_type bf16_r -m 8 -n 8\n\
               ./rocblas-bench -f trsm_ex -r f64_r -m 8 -n 8";
    let run = bench(&format!("{BRIEF} -v 1 --replay -"), log.as_bytes());
    let wanted = ["hssgemv_batched verified", "tstgemv_strided_batched verified", "trsm verified"];
    assert_eq!(rows(&run, ["function", "status"]), wanted);
}

const PROFILE: &str = include_str!("../logs/profile.yaml");
const COLUMNS: [&str; 5] = ["function", "precision", "n", "lda", "count"];
const PROFILED: [&str; 5] = [
    "gemm_ex bf16_r 7 16 140",
    "gemm_strided_batched f32_r 5 4 2",
    "trsm f64_c 3 3 9",
    "scal f32_c 100  1",
    "iamax f64_r 50  31",
];

#[test]
fn a_profile_gives_its_calls_and_their_counts_even_among_other_output() {
    let mixed = format!("loading: 100%\r{}\ndone: {{ok\n", PROFILE.replace("- {", "[rank 0] - {"));
    for text in [PROFILE, &mixed] {
        let run = bench(&format!("{BRIEF} -v 1 --yaml -"), text.as_bytes());
        assert!(run.succeeded, "{}", run.err);
        assert_eq!(rows(&run, COLUMNS), PROFILED);
    }
    let run = bench(&format!("{BRIEF} --function_filter gemm --yaml -"), PROFILE.as_bytes());
    assert_eq!(rows(&run, COLUMNS), PROFILED[..2]);
}

#[test]
fn an_entry_that_cannot_be_run_is_named_and_the_rest_still_runs() {
    let text = "- rocblas_function: rocblas_sdot\n  N: 9\n\
                - { rocblas_function: rocblas_gemm_ext2, row_stride_a: 1 }\n\
                - { rocblas_function: rocblas_sgemm, M: [1, 2] }\n";
    let run = bench(&format!("{BRIEF} --yaml -"), text.as_bytes());
    assert_eq!(rows(&run, ["function", "n", "count"]), ["dot 9 1"]);
    for words in ["entry 2: the key 'row_stride_a'", "entry 3: M must have one value"] {
        assert!(!run.succeeded && run.err.contains(words), "{}", run.err);
    }
    let run = bench(&format!("{BRIEF} --yaml -"), &PROFILE.as_bytes()[..PROFILE.len() - 20]);
    assert!(
        !run.succeeded && run.err.contains("line 7: the file is not a YAML list"),
        "{}",
        run.err
    );
}
