#!/bin/bash
# Compiles the kernels with the vendors' real compilers, on all cores, and checks the code. Needs no GPU.
#
#   tests/kernels/run.sh [--all | --quick] [--only=TEXT,...] [OPTION] [COMPILER]... [TARGET]...
#
# The compilers are hiprtc6 (ROCm 6.3), hiprtc7 (ROCm 7.2), clang, nvrtc13 and nvrtc12. The default
# is all but hiprtc7, which comes from a Debian suite that moves. Each has its usual targets.
#
#   --all             takes every variant, and not only a sample
#   --quick           takes a smaller sample, in which instructions and tiles are not paired
#   --only=TEXT,...   keeps the kernels whose names contain one of the texts
#   --list            prints the compilations instead
#   --estimate        also prints llvm-mca's estimate of each large main loop for AMD
#   --pack=FOLDER     makes a new folder whose own run.sh does the same with the hiprtc versions
#                     named, on a machine that has neither Rust nor a network
set -euo pipefail
# shellcheck source=tests/rocm/packages.sh
. "$(dirname "$0")/../rocm/packages.sh"
compilers=() rest=() folder=''
for word; do
    case $word in
    hiprtc[67] | clang | nvrtc1[23]) compilers+=("$word") ;;
    --pack=*) folder=$(realpath "${word#*=}") ;;
    *) rest+=("$word") ;;
    esac
done
[ ${#compilers[@]} != 0 ] || compilers=(hiprtc6 clang nvrtc13 nvrtc12)

search=''
for compiler in "${compilers[@]}"; do
    case $compiler in
    hiprtc6) need_rocm63 && need_apt llvm-22 ;;
    hiprtc7) need_rocm72 && need_apt llvm-22 ;;
    clang) need_apt clang-22 llvm-22 ;;
    nvrtc13) need_cuda && search+=:$CUDA/lib ;;
    nvrtc12) need_nvrtc12 && search+=:$NVRTC12/lib ;;
    esac
done

# pack_rocm NAME LIBRARY...: those libraries of $TOOLS/NAME, and the ones there that they need.
pack_rocm() {
    local from=$TOOLS/$1/lib to=$folder/tools/$1/lib
    mkdir -p "$to"
    (
        cd "$from"
        LD_TRACE_LOADED_OBJECTS=1 "${loader:-/lib64/ld-linux-x86-64.so.2}" --library-path "$from" \
            --preload "${*:2}" "$program" | grep -oP "$from/\S+" | xargs cp -Lt "$to"
    )
}

cd "$ROOT"
program=$(cargo test --no-run --profile "${CARGO_PROFILE:-release}" -p rsblas --test kernels \
    --message-format json-render-diagnostics | grep -oP '"executable":"\K[^"]*/kernels-[0-9a-f]+')
if [ -z "$folder" ]; then
    RSBLAS_TOOLS=$TOOLS LD_LIBRARY_PATH=${search#:} exec "$program" "${compilers[@]}" "${rest[@]}"
fi

mkdir "$folder"
for compiler in "${compilers[@]}"; do
    case $compiler in
    hiprtc6) pack_rocm rocm63 libhiprtc.so.6 libamd_comgr.so.2 libhiprtc-builtins.so.6 ;;
    hiprtc7)
        loader=$ROCM72/lib/ld-linux-x86-64.so.2 \
            pack_rocm rocm72 libhiprtc.so.7 libamd_comgr.so.3 libhiprtc-builtins.so.7
        ;;
    *) fail "only hiprtc6 and hiprtc7 can be packed" ;;
    esac
done
# The disassembler comes with all its libraries, and their loader.
llvm=$folder/tools/llvm objdump=$(realpath "$(command -v llvm-objdump-22)")
mkdir "$llvm"
ldd "$objdump" | grep -oP '/\S+' | xargs cp -Lt "$llvm" "$objdump"
cat >"$llvm/llvm-objdump-22" <<'END'
#!/bin/sh
exec "${0%/*}/ld-linux-x86-64.so.2" --library-path "${0%/*}" "${0%-22}" "$@"
END
cp -r kernels "$folder"
strip -o "$folder/check" "$program"
cat >"$folder/run.sh" <<END
#!/bin/sh
cd "\$(dirname "\$0")" && export PATH="\$PWD/tools/llvm:\$PATH" &&
    RSBLAS_TOOLS=\$PWD/tools exec ./check ${compilers[*]} ${rest[*]} "\$@"
END
chmod +x "$folder/run.sh" "$llvm/llvm-objdump-22"
du -sh "$folder"
