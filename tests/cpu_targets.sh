#!/bin/bash
# Runs the oracle tests, emulated, on the CPUs that the build machine is not.
#
#   tests/cpu_targets.sh [neon] [nehalem] [skylake]
#
# neon is an Arm core with NEON alone. nehalem is an x86-64 without AVX, which must choose the portable
# kernels by itself and never meet an instruction that it lacks. skylake has AVX-512. It takes Bochs,
# which is slower still, so it runs only when named.
set -euo pipefail
# shellcheck source=tests/tools.sh
. "$(dirname "$0")/tools.sh"
cd "$ROOT"

# The newest Rust whose standard library for Arm conda-forge has.
ARM_RUST=1.94.0
ARM=aarch64-unknown-linux-gnu
# An emulated CPU is slow, so each routine gets this many cases in each type.
export RSBLAS_TEST_CASES=${RSBLAS_TEST_CASES:-3}
# The slowest tests, which `cargo test` runs on the build machine's targets without an emulator.
SKIP_SLOW=(--skip long_batches --skip many_columns --skip over_several_blocks --skip correctly_rounded)

# test_program CARGO_ARGUMENT...: builds the oracle tests and prints their path.
test_program() {
    cargo test --release --locked --test blas --no-run --message-format json "$@" |
        sed -n 's/.*"executable":"\([^"]*\/blas-[^"]*\)".*/\1/p'
}

# run_on TARGET COMMAND...: the tests fail unless the library chooses TARGET. They would start a child
# for each routine, which the emulator cannot do, so they are told that they are that child. That
# leaves out those that change a setting of the whole process.
run_on() {
    local report
    report=$(env -u RSBLAS_CPU RSBLAS_TEST_CHILD=1 RSBLAS_NUM_THREADS=3 "${@:2}" "cpu_$1::" \
        --skip ::logs_ --skip ::numerics_ --skip ::settings_ 2>&1) ||
        fail "$1: $(grep -v '\.\.\. ok$' <<<"$report")"
    grep -E 'test result: ok\. [1-9][0-9]* passed' <<<"$report" || fail "$1: no test ran"
}

neon() {
    need_apt qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
    need_conda rust-arm --no-deps "rust=$ARM_RUST" "rust-std-x86_64-unknown-linux-gnu=$ARM_RUST" \
        "rust-std-$ARM=$ARM_RUST"
    local program
    program=$(PATH=$TOOLS/rust-arm/bin:$PATH CARGO_TARGET_DIR=$TARGET/arm \
        CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
        test_program -p rsblas --target $ARM)
    run_on neon qemu-aarch64 -cpu cortex-a72 -L /usr/aarch64-linux-gnu "$program" "${SKIP_SLOW[@]}"
    # A core with dot products.
    RSBLAS_TEST_CASES=40 RSBLAS_TEST_CHILD=1 qemu-aarch64 -cpu neoverse-n1 -L /usr/aarch64-linux-gnu \
        "$program" cpu_neon::settings_that_leave_out_nothing | grep ' 1 passed' || fail "dot products"
}

nehalem() {
    need_apt qemu-user
    local program
    program=$(test_program)
    run_on portable qemu-x86_64 -cpu Nehalem "$program" "${SKIP_SLOW[@]}"
}

skylake() {
    run_on avx512 tests/bochs.sh "$(test_program)" --color never "${SKIP_SLOW[@]}"
}

[ $# -gt 0 ] || set -- neon nehalem
for cpu; do
    case $cpu in
    neon | nehalem | skylake) "$cpu" ;;
    *) fail "no CPU '$cpu': choose from neon, nehalem and skylake" ;;
    esac
done
