# shellcheck shell=bash
# Sourced by the checks that need a vendor's real headers or libraries. None needs a GPU.
# shellcheck source=tests/tools.sh
. "$(dirname "${BASH_SOURCE[0]}")/../tools.sh"

# CUDA 13's runtime, NVRTC and headers, in $CUDA.
need_cuda() {
    need_pip cuda nvidia-cuda-{nvrtc,runtime,crt}==13.0.88
    CUDA=$TOOLS/cuda/nvidia/cu13
}

# CUDA 12.8's NVRTC, in $NVRTC12/lib. CUDA 13's no longer knows the cards before Turing.
need_nvrtc12() {
    need_pip nvrtc12 nvidia-cuda-nvrtc-cu12==12.8.93
    NVRTC12=$TOOLS/nvrtc12/nvidia/cuda_nvrtc
}

# ROCm 6.3's runtime and hiprtc, in $TOOLS/rocm63.
need_rocm63() {
    need_conda rocm63 hip-runtime-amd=6.3.3
}

# unpack_debian FOLDER APT_ARGUMENT...: unpacks what apt-get downloads from Debian's sid and
# experimental, without installing anything. Those suites move, so CI uses nothing that calls this.
unpack_debian() (
    mkdir -p "$1"/apt/{lists,archives}/partial
    cd "$1/apt/archives" || exit
    mirror=$(awk '/^URIs:/ { print $2; exit }' /etc/apt/sources.list.d/debian.sources)
    printf "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror %s main\n" \
        sid experimental >../sources
    : >../status
    apt=(apt-get -qqy -o Dir::Etc::sourcelist="$1/apt/sources" -o Dir::Etc::sourceparts=-
        -o Dir::State::lists="$1/apt/lists" -o Dir::State::status="$1/apt/status"
        -o Dir::Cache="$1/apt" -o APT::Sandbox::User="$(id -un)")
    "${apt[@]}" update && "${apt[@]}" "${@:2}" || exit
    for package in ./*.deb; do dpkg-deb -x "$package" "$1" || exit; done
    rm -r "$1/apt"
)

unpack_rocm72() {
    unpack_debian "$ROCM72" -t experimental install --download-only --no-install-recommends \
        libamdhip64-7 libhiprtc7 libhiprtc-builtins7 || return
    ln -sfn usr/lib/x86_64-linux-gnu "$ROCM72/lib"
    # LLVM's own search path would hide the libraries beside it.
    patchelf --remove-rpath "$ROCM72"/lib/libLLVM.so.*
}

# ROCm 7.2's runtime and hiprtc, in $ROCM72/lib. They need the newer glibc that lies beside them, so
# a program that loads them runs through tests/rocm/with_rocm72.sh.
need_rocm72() {
    need_apt patchelf
    ROCM72=$TOOLS/rocm72
    alone rocm72 once rocm72 unpack_rocm72
    compgen -G "$ROCM72/lib/libhiprtc.so.7.2.*" >/dev/null ||
        fail "the hiprtc in $ROCM72 is not ROCm 7.2's"
}

# need_hip_headers MAJOR: that ROCm's headers, in $HIP/include.
need_hip_headers() {
    if [ "$1" = 5 ]; then
        need_apt libamdhip64-dev
        HIP=/usr
    else
        local suites=([6]=sid [7]=experimental)
        once "hip$1" unpack_debian "$TOOLS/hip$1" -t "${suites[$1]}" download libamdhip64-dev
        HIP=$TOOLS/hip$1/usr
    fi
    grep -q "define HIP_VERSION_MAJOR $1" "$HIP/include/hip/hip_version.h" ||
        fail "the headers in $HIP are not ROCm $1's"
}
