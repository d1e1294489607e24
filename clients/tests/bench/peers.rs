//! Runs beside mock peers on the CPU.

use crate::{BRIEF, Run, bench, mocks, temporary};

/// Builds the mock host BLAS under this name, and returns the flag that makes it a peer.
fn mock_peer(name: &str) -> String {
    mocks::build("host.c", &[], &temporary(&format!("lib{name}.so")));
    format!("--peer ./lib{name}.so")
}

#[test]
fn a_peer_runs_its_own_code_and_its_faults_are_shown_without_ending_the_run() {
    let log =
        ["gemm -k 300", "swap", "nrm2", "gemv"].map(|f| format!("rsblas-bench -r d -f {f}\n"));
    let run =
        bench(&format!("{BRIEF} -v 1 --replay - {}", mock_peer("faulty")), log.concat().as_bytes());
    assert!(run.succeeded, "{}", run.err);
    let statuses = run.column("status");
    assert!(statuses[0].starts_with("faulty: wrong result"), "{statuses:?}");
    assert_eq!(statuses[1], "faulty: its process ended (exit status: 3)");
    assert_eq!(statuses[2..], ["verified", "faulty: not implemented: there is no dgemv_"]);
    assert_eq!(run.column("ratio")[..2], ["", ""]);
    let [ratio, theirs, ours] = ["ratio", "faulty-us", "rsblas-us"].map(|name| run.number(name, 2));
    assert!((ratio - theirs / ours).abs() < 0.001 + 0.002 * ratio);
}

#[test]
fn data_that_is_updated_in_place_stays_in_the_normal_range() {
    let calls = ["scal --alpha 3", "scal --alpha 0.1", "trmv"];
    let log = calls.map(|flags| format!("rsblas-bench -n 6 -f {flags}\n")).concat();
    let arguments = format!("{BRIEF} -i 100000 -v 1 --replay - {}", mock_peer("drift"));
    assert_eq!(bench(&arguments, log.as_bytes()).column("status"), ["verified"; 3]);
}

#[test]
fn a_suite_sums_up_each_kind_and_writes_its_rows_to_a_file() {
    let peer = mock_peer("suite");
    let options = "--suite cpu -i 1 -j 0 --rounds 1 --passes 2 --only dnrm2 --csv suite.csv";
    let run = bench(&format!("{options} {peer}"), b"");
    let lines: Vec<_> = run.out.lines().filter(|line| line.starts_with("| vector")).collect();
    let [line] = lines[..] else { panic!("{}{}", run.out, run.err) };
    let summary: Vec<_> = line.split('|').map(str::trim).collect();
    let rows = Run { out: std::fs::read_to_string(temporary("suite.csv")).unwrap(), ..run };
    let ratios = [0, 1].map(|row| rows.number("suite-us", row) / rows.number("rsblas-us", row));
    let worst = usize::from(ratios[1] < ratios[0]);
    assert_eq!(summary[2..5], ["suite", &format!("dnrm2 {}", rows.column("n")[worst]), "2 of 2"]);
    let near = |shown: &str, exact: f64| {
        (shown.parse::<f64>().unwrap() - exact).abs() < 0.006 + 0.002 * exact
    };
    assert!(near(summary[5], (ratios[0] * ratios[1]).sqrt()), "{line}");
    assert!(near(summary[6], ratios[worst]), "{line}");
}

#[test]
fn a_peer_is_timed_only_once_its_threads_have_settled() {
    mocks::build("settling.c", &[], &temporary("libsettling.so"));
    let log = "rsblas-bench -f dot -r d -n 10\nrsblas-bench -f asum -r d -n 1\n\
               rsblas-bench -f dot -r d -n 11";
    let run = bench("--threads 2 --quick --peer ./libsettling.so --replay -", log.as_bytes());
    assert!(run.succeeded, "{}", run.err);
    // An unsettled call sleeps for 2000 µs, and a settled one returns at once.
    assert!([0, 2].iter().all(|&row| run.number("settling-us", row) < 1000.0), "{}", run.out);
}
