#!/bin/bash
# Runs a program on ROCm 7.2's real runtime and hiprtc, which it installs first. It also serves as
# Cargo's runner, in CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER.
set -euo pipefail
[ $# -ge 1 ] || { echo "usage: $0 PROGRAM [ARGUMENT]..." >&2; exit 2; }
# shellcheck source=tests/rocm/packages.sh
. "$(dirname "$0")/packages.sh"
need_rocm72

# A copy of the program names that ROCm's loader and glibc. So it can start itself again, and the
# other programs that it starts keep the system's glibc.
copy=$(mktemp "$1.XXXXXX")
trap 'rm -f "$copy"' EXIT
cp -p "$1" "$copy"
own=$(patchelf --print-rpath "$copy")
patchelf --set-interpreter "$ROCM72/lib/ld-linux-x86-64.so.2" "$copy"
patchelf --force-rpath --set-rpath "$ROCM72/lib${own:+:$own}" "$copy"
ROCM_PATH=$ROCM72 "$copy" "${@:2}"
