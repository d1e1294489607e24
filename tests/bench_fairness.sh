#!/bin/bash
# Checks that rsblas-bench gives a host BLAS, within 10%, the speed that it has in a plain loop in a
# process of its own. It needs a C compiler and an idle machine, and takes about 20 s a peer.
#
#   tests/bench_fairness.sh RSBLAS_BENCH [PEER]...
#
# A peer is the path of a library. The default is the OpenBLAS in NumPy's wheel.
# The exit status is 1 if a figure is off.
set -euo pipefail
[ -x "${1:-}" ] || { sed -n '2,/^set /s/^# \?//p' "$0" >&2; exit 2; }
bench=$1
shift
if [ $# = 0 ]; then
    numpy=$("${PYTHON:-python3}" -c 'import numpy; print(numpy.__path__[0])')
    set -- "$numpy".libs/lib*openblas*.so*
fi
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

"${CC:-cc}" -O2 -Wall -Wextra -Werror -o "$work/loop" -x c - -ldl <<'C'
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + 1e-9 * time.tv_nsec;
}

static double *random_array(long len) {
    double *array = aligned_alloc(4096, (len * sizeof *array / 4096 + 1) * 4096);
    for (long i = 0; i < len; i++) array[i] = 2 * drand48() - 1;
    return array;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* loop LIBRARY ROUTINE N: microseconds a call, as the median of rounds of 0.1 s after a warm-up. */
int main(int count, char **words) {
    void *library = count == 4 ? dlopen(words[1], RTLD_NOW) : NULL, *routine = NULL;
    const char *spellings[] = {"d%s_", "d%s_64_", "scipy_d%s_", "scipy_d%s_64_"};
    for (int i = 0; library && !routine && i < 4; i++) {
        char name[64];
        snprintf(name, sizeof name, spellings[i], words[2]);
        routine = dlsym(library, name);
    }
    if (!routine) return fprintf(stderr, "%s\n", dlerror()), 1;
    /* A little-endian long also reads as a 32-bit integer. */
    long n = atol(words[3]), step = 1;
    int dot = !strcmp(words[2], "dot"), gemv = !strcmp(words[2], "gemv");
    long len = dot ? n : n * n;
    double one = 1, zero = 0, *a = random_array(len), *b = random_array(len), *c = random_array(len);
    typedef void *P;
    enum { WARM_UP = 30, ROUNDS = 15, BATCH = 16 };
    double rounds[WARM_UP + ROUNDS];
    for (int round = 0; round < WARM_UP + ROUNDS; round++) {
        double start = now();
        long calls = 0;
        for (; calls % BATCH || now() < start + 0.1; calls++)
            if (dot)
                ((double (*)(P, P, P, P, P))routine)(&n, a, &step, b, &step);
            else if (gemv)
                ((void (*)(P, P, P, P, P, P, P, P, P, P, P))routine)(
                    "N", &n, &n, &one, a, &n, b, &step, &zero, c, &step);
            else
                ((void (*)(P, P, P, P, P, P, P, P, P, P, P, P, P))routine)(
                    "N", "N", &n, &n, &n, &one, a, &n, b, &n, &zero, c, &n);
        rounds[round] = (now() - start) / calls;
    }
    qsort(rounds + WARM_UP, ROUNDS, sizeof *rounds, ascending);
    printf("%.4g\n", 1e6 * rounds[WARM_UP + ROUNDS / 2]);
}
C

threads=${RSBLAS_NUM_THREADS:-$(nproc)}
export {RSBLAS,OPENBLAS,OMP,MKL,BLIS}_NUM_THREADS="$threads"
export MKL_THREADING_LAYER=${MKL_THREADING_LAYER:-GNU}
unset OPENBLAS_CORETYPE
# The short case before each lets the peer's threads fall asleep, as they do in a suite.
cases=("dot 60000" "gemv 700" "gemm 520")
printf 'rsblas-bench -r d -f %s --size %s\n' \
    dot 9 dot 60000 gemv 9 gemv 700 gemm 9 gemm 520 >"$work/log"
status=0
for peer in "$@"; do
    echo "$peer, $threads threads"
    "$bench" --device cpu --peer "$peer" --replay "$work/log" --format json >"$work/rows"
    # Each row has rsblas's time and then the peer's. The peer's in every second row is wanted.
    mapfile -t times < <(grep -oP -- '-us":\K[^,]+' "$work/rows" | sed -n '4~4p')
    for at in "${!cases[@]}"; do
        read -r routine n <<<"${cases[at]}"
        alone=$(LD_LIBRARY_PATH=${peer%/*}${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH} \
            "$work/loop" "$peer" "$routine" "$n")
        awk -v name="d$routine $n" -v bench="${times[at]}" -v alone="$alone" 'BEGIN {
            share = bench > 0 ? alone / bench : 0
            fair = share >= 0.9 && share <= 1.1
            printf "  %-11s bench %9.4g us, alone %9.4g us: %3.0f%% of its speed%s\n",
                name, bench, alone, 100 * share, fair ? "" : "  UNFAIR"
            exit !fair
        }' || status=1
    done
done
exit $status
