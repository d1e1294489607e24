#!/bin/bash
# Makes FOLDER/librsblas.a from what Cargo has built there, without compiling the crate again.
#
# The archive holds one object, which defines only the names that librsblas.so exports. So it does
# not clash with another Rust library, and is much smaller.
set -euo pipefail
[ $# = 1 ] || { echo "usage: $0 FOLDER" >&2; exit 2; }
built=$1
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

echo 'extern crate rsblas;' | "${RUSTC:-rustc}" - --crate-type staticlib -o "$work/all.a" \
    --extern rsblas="$built/librsblas.rlib" -L dependency="$built/deps"
nm -D --defined-only "$built/librsblas.so" | awk '{ print $3 }' >"$work/names"
sed 's/^/--undefined=/' "$work/names" >"$work/roots"
ld -r --gc-sections --force-group-allocation --strip-debug @"$work/roots" "$work/all.a" \
    -o "$work/rsblas.o"

# A program may define its own error handlers, the two variables of Netlib's CBLAS, and gprof's hook.
grep -E 'xerbla|^RowMajorStrg$|^CBLAS_CallFromC$|^__gmon_start__$' "$work/names" >"$work/replaceable"
objcopy --keep-global-symbols="$work/names" --weaken-symbols="$work/replaceable" \
    --remove-section=.llvmbc --remove-section=.llvmcmd "$work/rsblas.o"
ar rcsD "$work/librsblas.a" "$work/rsblas.o"
mv "$work/librsblas.a" "$built"
