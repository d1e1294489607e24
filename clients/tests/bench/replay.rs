//! Logs as they come: saved on other systems, wrapped by loggers, and with bad lines.

use crate::{BRIEF, bench};

#[test]
fn a_log_reads_the_same_however_it_was_saved() {
    let log = "./rocblas-bench -f gemm -r f32_r --transposeA N --transposeB T -m 8 -n 7 -k 6 \
               --alpha 1 --lda 8 --ldb 7 --beta 0 --ldc 8 --atomics_not_allowed\n\
               \n\
               loading the model, rsblas-bench is not needed\n\
               # rsblas-bench -f dot\n\
               rsblas: rsblas-bench -f trsv -r f64_r --uplo L -m 5 --lda 5 --incx -1\n\
               [rank 1] rsblas-bench -f gemm -m 8 -n 7 -k 6 --transposeB T";
    let windows = format!("\u{feff}{}\r\n", log.replace('\n', "\r\n"));
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [log.as_bytes(), windows.as_bytes(), &utf16] {
        let run = bench(&format!("{BRIEF} --replay -"), bytes);
        assert!(run.succeeded, "{}", run.err);
        let read = ["function", "n", "count"].map(|name| run.column(name).join(" "));
        assert_eq!(read, ["gemm trsv", "7 5", "2 1"]);
    }
}

#[test]
fn what_a_logger_or_a_script_puts_around_a_call_is_ignored() {
    let lines = [
        r#"{"log":"./rocblas-bench -f dot -n 5\n","stream":"stderr"}"#,
        r#"12:00,"./rocblas-bench -f dot -n 5",info"#,
        r#""C:\Program Files\rocblas-bench.exe" -f "dot" -n '5'"#,
        "\x1b[32m./rocblas-bench -f dot -n 5\x1b[0m",
        "./rocblas-bench \\\r\n  -f dot \\\n  -n 5",
        "rsblas-bench -f dot -n 5 2>&1 | tee -a out",
        "rsblas-bench -f dot -n 5; sleep 1 # -n 6",
    ];
    let run = bench(&format!("{BRIEF} --replay -"), lines.join("\n").as_bytes());
    assert!(run.succeeded, "{}", run.err);
    assert_eq!(
        ["function", "n", "count"].map(|name| run.column(name).join(" ")),
        ["dot", "5", "7"]
    );
}

#[test]
fn a_bad_line_of_a_log_is_named_and_the_rest_still_runs() {
    let run =
        bench(&format!("{BRIEF} --replay -"), b"\nrsblas-bench -f dto\nrsblas-bench -f dot\n");
    assert!(!run.succeeded && run.err.contains("line 2: unknown routine 'dto'"), "{}", run.err);
    assert_eq!(run.column("function"), ["dot"]);
}

#[test]
fn a_log_of_format_version_1_opens_whole() {
    let log = include_str!("../logs/version-1.log");
    let run = bench(&format!("{BRIEF} -v 1 --replay -"), log.as_bytes());
    assert!(run.succeeded, "{}", run.err);
    let counts = run.column("count").into_iter().map(|count| count.parse::<usize>().unwrap());
    let calls = log.lines().filter(|line| line.contains("rsblas-bench -f")).count();
    assert!(calls > 60 && counts.sum::<usize>() == calls);
}
