#!/bin/bash
# Cross-builds rsblas.dll, unoptimized, and tests it under Wine.
set -euo pipefail
# shellcheck source=tests/tools.sh
. "$(dirname "$0")/../tools.sh"
cd "$ROOT"
TRIPLE=x86_64-pc-windows-gnu
HERE=$ROOT/tests/windows
WORK=$TARGET/windows
BUILT=$TARGET/cross/$TRIPLE/debug
export CARGO_TARGET_DIR=$TARGET/cross CARGO_PROFILE_DEV_DEBUG=0 CARGO_INCREMENTAL=0
export WINEPREFIX=$TOOLS/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml='
export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine

need_apt gcc-mingw-w64-x86-64-win32 wine wine64
rm -rf "$WORK"
mkdir -p "$WORK/program" "$WORK/system" "$WORK/current"
mingw() { x86_64-w64-mingw32-gcc -Wall -Wextra -Werror -I"$ROOT/include" "$@"; }

# Without the target's standard library, that is built from source.
std=()
if [ ! -d "$(rustc --print target-libdir --target $TRIPLE)" ]; then
    sysroot=$(rustc --print sysroot)
    need_conda rust-src --no-deps "rust-src=$(rustc -V | cut -d' ' -f2)"
    ln -sfn "$sysroot/lib/rustlib/$(rustc --print host-tuple)" "$TOOLS/rust-src/lib/rustlib/"
    printf '#!/bin/sh\nexec "%s" --sysroot "%s" "$@"\n' "$sysroot/bin/rustc" "$TOOLS/rust-src" \
        >"$TOOLS/rust-src/rustc"
    chmod +x "$TOOLS/rust-src/rustc"
    export RUSTC=$TOOLS/rust-src/rustc RUSTC_BOOTSTRAP=1
    std=('-Zbuild-std=std,panic_unwind')
fi

mingw -shared "$HERE/prng.c" -ladvapi32 -o "$WORK/system/bcryptprimitives.dll"
export WINEPATH=$WORK/system
trap 'wineserver -k || true' EXIT

host_tests() { cargo test -q "${std[@]}" --target $TRIPLE -p rsblas --test "$1" -- -q "${@:2}"; }
host_tests api
# Unoptimized code is slow, so each routine gets a few small cases in each type.
export RSBLAS_TEST_CASES=${RSBLAS_TEST_CASES:-2} RSBLAS_TEST_VOLUME=${RSBLAS_TEST_VOLUME:-500000}
# Wine now and then fails to start one of many children, so a target's tests are told that they are
# its child. Those that change a setting of the process still need their own.
for cpu in avx512 avx2; do
    RSBLAS_TEST_CHILD=1 RSBLAS_CPU=$cpu RSBLAS_NUM_THREADS=3 host_tests blas "cpu_$cpu::" \
        --skip over_several_blocks --skip long_batches --skip ::logs_ --skip ::numerics_
done
for tests in logs_ numerics_; do host_tests blas "cpu_portable::$tests" --test-threads 1; done

cp "$BUILT/deps/rsblas.dll" "$WORK/program"
for source in clients/examples/gemm.c tests/install/probe.c; do
    mingw "$source" -L"$BUILT/deps" -l:librsblas.dll.a -o "$WORK/program/$(basename "$source" .c).exe"
done
cd "$WORK/current"
diff --strip-trailing-cr <(wine ../program/gemm.exe) "$ROOT/tests/install/product.txt"

finds_no_device() {
    wine ../program/probe.exe | tee ../said | grep rsblas_status_no_device >/dev/null ||
        fail "expected no_device, and got: $(cat ../said)"
}
finds_no_device

# A DLL with a runtime's name leaves a file when it is loaded.
mingw -shared "$HERE/planted.c" -o amdhip64_7.dll
cp amdhip64_7.dll cudart64_13.dll
finds_no_device
[ ! -e loaded ] || fail "a DLL in the current folder was loaded"
mv amdhip64_7.dll ../program
finds_no_device
[ -e loaded ] || fail "a DLL beside the program was not loaded"
echo "rsblas.dll works under Wine"
