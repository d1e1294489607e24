#!/bin/bash
# Runs the library against the vendors' real runtimes and compilers, on a machine with no GPU.
set -euo pipefail
# shellcheck source=tests/rocm/packages.sh
. "$(dirname "$0")/packages.sh"
need_hip_headers 5
need_rocm63
need_cuda
cd "$ROOT"
cargo build -q --release
info=$TARGET/release/rsblas-info
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export RSBLAS_CACHE_DIR=$work/cache
unset HIP_PATH CUDA_HOME LD_LIBRARY_PATH

# says PATTERN COMMAND...: whatever the exit status.
says() {
    "${@:2}" >"$work/output" 2>&1 || true
    grep -qE "$1" "$work/output" || fail "no '$1' from ${*:2}: $(<"$work/output")"
    echo "ok: $1"
}

tests/guard/build.sh "$TARGET/release" "$work/scenarios"
hip=(env RSBLAS_RUNTIME=hip)
says 'status_no_device.*libamdhip64.so.5, hipGetDeviceCount gave error 100' \
    "${hip[@]}" ROCM_PATH= "$work/scenarios" create_handles
export ROCM_PATH=$TOOLS/rocm63 CUDA_PATH=$CUDA
says 'status_no_device.*libamdhip64.so.6, hipGetDeviceCount gave error 100' \
    "${hip[@]}" "$work/scenarios" create_handles
says 'status_no_device.*libcudart.so.13, cudaGetDeviceCount gave error 35' \
    env RSBLAS_RUNTIME=cuda "$work/scenarios" create_handles

# The library's own way to the compiler, on a few kernels. tests/kernels/run.sh checks the rest.
for pair in hiprtc6:gfx942 hiprtc6:gfx1100 nvrtc13:sm_90a; do
    target=${pair#*:}
    names=$(tests/kernels/run.sh --list "${pair%:*}" "$target" | awk 'NR % 50 == 1 { print $3 }')
    says "kernels for $target are in" "$info" --precompile "$target" --only "${names//$'\n'/,}"
done
says 'crashed|did not compile' "$info" --precompile gfx9999
says 'did not compile' "$info" --precompile sm_12
