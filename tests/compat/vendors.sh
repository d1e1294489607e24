#!/bin/bash
# Checks the stand-ins against the real headers of ROCm 7 and 6 and of cuBLAS 13 and 12: every
# exported function's signature, the Lt libraries' numbers, then the test programs built with those headers.
#
# It downloads about 1 GB, ROCm's part from Debian suites that move, so CI does not depend on it.
set -euo pipefail
# shellcheck source=tests/tools.sh
. "$(dirname "$0")/../tools.sh"

# unpack_rocm FOLDER SUITE PACKAGE...: installs nothing on the system.
unpack_rocm() {
    local apt=$TOOLS/$1/apt keyring=/usr/share/keyrings/debian-archive-keyring.gpg mirror deb
    mkdir -p "$apt/lists/partial" "$apt/debs"
    mirror=$(awk '/^URIs:/ { print $2; exit }' /etc/apt/sources.list.d/debian.sources)
    echo "deb [signed-by=$keyring] $mirror $2 main" >"$apt/list"
    local get=(apt-get -qq -o "Dir::Etc::sourcelist=$apt/list" -o Dir::Etc::sourceparts=-
        -o "Dir::State::lists=$apt/lists" -o Dir::State::status=/dev/null -o "Dir::Cache=$apt")
    "${get[@]}" update
    (cd "$apt/debs" && "${get[@]}" download lib{rocblas,hipblas,hipblas-common,amdhip64}-dev "${@:3}")
    for deb in "$apt"/debs/*.deb; do dpkg-deb -x "$deb" "$TOOLS/$1"; done
}

once rocm7-headers unpack_rocm rocm7-headers experimental libhipblaslt-dev
once rocm6-headers unpack_rocm rocm6-headers sid
need_pip cublas13 nvidia-cublas==13.1.0.3 nvidia-cuda-runtime==13.0.96 nvidia-cuda-crt==13.0.88 \
    nvidia-cuda-cccl==13.0.85
need_pip cublas12 nvidia-cublas-cu12==12.8.4.1 nvidia-cuda-{runtime,cccl}-cu12==12.8.90 \
    nvidia-cuda-nvcc-cu12==12.8.93

for major in 7 6; do
    include=$TOOLS/rocm$major-headers/usr/include
    grep -qE "define HIP_VERSION_MAJOR +$major" "$include/hip/hip_version.h" ||
        fail "Debian's suite no longer has ROCm $major"
    export "COMPAT_HEADERS_rocm$major=$include"
done
export COMPAT_HEADERS_cublas13=$TOOLS/cublas13/nvidia/cu13/include
COMPAT_HEADERS_cublas12=$(printf '%s:' "$TOOLS"/cublas12/nvidia/*/include)
export COMPAT_HEADERS_cublas12
cd "$ROOT"
[ $# != 0 ] || set -- --release
cargo test "$@" -p rsblas --test compat -- --include-ignored
