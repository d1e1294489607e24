/* A stand-in for cuBLAS with its names, enums and argument lists. It has the rsblas in the program
 * that loads it do the work, so a wrongly spelled call gives a bad status or a wrong result.
 * CREATE names the rsblas function that makes its handle. */

#include <stdlib.h>
#include <string.h>

typedef void *Handle;
typedef const void *In;
typedef void *Out;
typedef long long Stride;

enum { INVALID_VALUE = 7, NOT_SUPPORTED = 15, OUT_OF_RANGE = -99 };

static int status(int rsblas) { return rsblas == 0 ? 0 : rsblas == 2 ? NOT_SUPPORTED : INVALID_VALUE; }
static int op(int v) { return v == 0 ? 111 : v == 1 ? 112 : v == 2 ? 113 : OUT_OF_RANGE; }
static int fill(int v) { return v == 0 ? 122 : v == 1 ? 121 : OUT_OF_RANGE; }
static int diag(int v) { return v == 0 ? 131 : v == 1 ? 132 : OUT_OF_RANGE; }
static int side(int v) { return v == 0 ? 141 : v == 1 ? 142 : OUT_OF_RANGE; }
static int type(int v) {
    if (v == 28 || v == 29) return v == 28 ? 170 : 171;
    return v == 0 ? 151 : v == 2 ? 150 : v == 14 ? 168 : v == 3 ? 160 : v == 10 ? 162 : OUT_OF_RANGE;
}

int CREATE(Handle *);
int cublasCreate_v2(Handle *h) { return status(CREATE(h)); }
int cublasSetMathMode(Handle h, int mode) { return h && (mode == 0 || mode == 3) ? 0 : INVALID_VALUE; }

#define FORWARD(name, target, parameters, arguments) \
    int target parameters;                           \
    int name parameters { return status(target arguments); }

FORWARD(cublasSetWorkspace_v2, rsblas_set_workspace, (Handle h, Out start, unsigned long size),
        (h, start, size))

/* As in cuBLAS, this also takes the caller's workspace away. */
int rsblas_set_stream(Handle, Out);
int cublasSetStream_v2(Handle h, Out stream) {
    return rsblas_set_workspace(h, 0, 0) ? INVALID_VALUE : status(rsblas_set_stream(h, stream));
}

FORWARD(cublasSaxpy_v2, rsblas_saxpy, (Handle h, int n, In alpha, In x, int incx, Out y, int incy),
        (h, n, alpha, x, incx, y, incy))

#define DOT(name, target)                                                               \
    FORWARD(name, target, (Handle h, int n, In x, int incx, In y, int incy, Out result), \
            (h, n, x, incx, y, incy, result))
DOT(cublasSdot_v2, rsblas_sdot)
DOT(cublasZdotc_v2, rsblas_zdotc)

#define REDUCTION(name, target) \
    FORWARD(name, target, (Handle h, int n, In x, int incx, Out result), (h, n, x, incx, result))
REDUCTION(cublasSasum_v2, rsblas_sasum)
REDUCTION(cublasDnrm2_v2, rsblas_dnrm2)
REDUCTION(cublasDznrm2_v2, rsblas_dznrm2)
REDUCTION(cublasIdamax_v2, rsblas_idamax)

FORWARD(cublasAxpyEx, rsblas_axpy_ex,
        (Handle h, int n, In alpha, int at, In x, int xt, int incx, Out y, int yt, int incy, int et),
        (h, n, alpha, type(at), x, type(xt), incx, y, type(yt), incy, type(et)))
FORWARD(cublasDotEx, rsblas_dot_ex,
        (Handle h, int n, In x, int xt, int incx, In y, int yt, int incy, Out result, int rt, int et),
        (h, n, x, type(xt), incx, y, type(yt), incy, result, type(rt), type(et)))
FORWARD(cublasDtrmm_v2, rsblas_dtrmm,
        (Handle h, int s, int u, int t, int d, int m, int n, In alpha, In a, int lda, In b, int ldb,
         Out c, int ldc),
        (h, side(s), fill(u), op(t), diag(d), m, n, alpha, a, lda, b, ldb, c, ldc))

#define TYPED(T, t)                                                                               \
    FORWARD(cublas##T##gemv_v2, rsblas_##t##gemv,                                                 \
            (Handle h, int ta, int m, int n, In alpha, In a, int lda, In x, int incx, In beta,    \
             Out y, int incy),                                                                    \
            (h, op(ta), m, n, alpha, a, lda, x, incx, beta, y, incy))                             \
    FORWARD(cublas##T##symv_v2, rsblas_##t##symv,                                                 \
            (Handle h, int u, int n, In alpha, In a, int lda, In x, int incx, In beta, Out y,     \
             int incy),                                                                           \
            (h, fill(u), n, alpha, a, lda, x, incx, beta, y, incy))                               \
    FORWARD(cublas##T##trmv_v2, rsblas_##t##trmv,                                                 \
            (Handle h, int u, int ta, int d, int n, In a, int lda, Out x, int incx),              \
            (h, fill(u), op(ta), diag(d), n, a, lda, x, incx))                                    \
    FORWARD(cublas##T##trsv_v2, rsblas_##t##trsv,                                                 \
            (Handle h, int u, int ta, int d, int n, In a, int lda, Out x, int incx),              \
            (h, fill(u), op(ta), diag(d), n, a, lda, x, incx))                                    \
    FORWARD(cublas##T##gemm_v2, rsblas_##t##gemm,                                                 \
            (Handle h, int ta, int tb, int m, int n, int k, In alpha, In a, int lda, In b,        \
             int ldb, In beta, Out c, int ldc),                                                   \
            (h, op(ta), op(tb), m, n, k, alpha, a, lda, b, ldb, beta, c, ldc))                    \
    FORWARD(cublas##T##gemmBatched, rsblas_##t##gemm_batched,                                     \
            (Handle h, int ta, int tb, int m, int n, int k, In alpha, const In *a, int lda,       \
             const In *b, int ldb, In beta, const Out *c, int ldc, int count),                    \
            (h, op(ta), op(tb), m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, count))             \
    FORWARD(cublas##T##gemmStridedBatched, rsblas_##t##gemm_strided_batched,                      \
            (Handle h, int ta, int tb, int m, int n, int k, In alpha, In a, int lda, Stride sa,   \
             In b, int ldb, Stride sb, In beta, Out c, int ldc, Stride sc, int count),            \
            (h, op(ta), op(tb), m, n, k, alpha, a, lda, sa, b, ldb, sb, beta, c, ldc, sc, count)) \
    FORWARD(cublas##T##syrk_v2, rsblas_##t##syrk,                                                 \
            (Handle h, int u, int ta, int n, int k, In alpha, In a, int lda, In beta, Out c,      \
             int ldc),                                                                            \
            (h, fill(u), op(ta), n, k, alpha, a, lda, beta, c, ldc))                              \
    FORWARD(cublas##T##trsm_v2, rsblas_##t##trsm,                                                 \
            (Handle h, int s, int u, int ta, int d, int m, int n, In alpha, In a, int lda, Out b, \
             int ldb),                                                                            \
            (h, side(s), fill(u), op(ta), diag(d), m, n, alpha, a, lda, b, ldb))

TYPED(S, s)
TYPED(D, d)
TYPED(C, c)
TYPED(Z, z)

enum { COMPUTE_32F = 68, COMPUTE_32I = 72, COMPUTE_32F_FAST_TF32 = 77, GEMM_DEFAULT = -1 };

int rsblas_gemm_strided_batched_ex(Handle, int, int, int, int, int, In, In, int, int, Stride, In, int,
                                   int, Stride, In, In, int, int, Stride, Out, int, int, Stride, int,
                                   int, int, int, unsigned);

/* Only with 32-bit arithmetic. */
int cublasGemmStridedBatchedEx(Handle h, int ta, int tb, int m, int n, int k, In alpha, In a,
                               int a_type, int lda, Stride sa, In b, int b_type, int ldb, Stride sb,
                               In beta, Out c, int c_type, int ldc, Stride sc, int count,
                               int compute, int algo) {
    if (algo != GEMM_DEFAULT) return INVALID_VALUE;
    if (compute == COMPUTE_32F_FAST_TF32 && a_type == 0) compute = COMPUTE_32F;
    if (compute != COMPUTE_32F && compute != COMPUTE_32I) return NOT_SUPPORTED;
    return status(rsblas_gemm_strided_batched_ex(
        h, op(ta), op(tb), m, n, k, alpha, a, type(a_type), lda, sa, b, type(b_type), ldb, sb, beta,
        c, type(c_type), ldc, sc, c, type(c_type), ldc, sc, count,
        compute == COMPUTE_32F ? 151 : 162, 0, 0, 0));
}

int cublasGemmEx(Handle h, int ta, int tb, int m, int n, int k, In alpha, In a, int a_type, int lda,
                 In b, int b_type, int ldb, In beta, Out c, int c_type, int ldc, int compute,
                 int algo) {
    return cublasGemmStridedBatchedEx(h, ta, tb, m, n, k, alpha, a, a_type, lda, 0, b, b_type, ldb,
                                      0, beta, c, c_type, ldc, 0, 1, compute, algo);
}

/* cuBLASLt, as far as FP8 needs it. Its handle is cuBLAS's, whose stream the work goes to. */

typedef struct { int trans[2]; } Operation;
typedef struct { int type, count; Stride rows, cols, ld, stride; } Layout;
typedef struct { size_t bytes; } Preference;
typedef struct { Stride algo[8]; size_t bytes; int state; float waves; int reserved[4]; } Heuristic;

static int keep(Out *place, In object, size_t size) {
    *place = memcpy(malloc(size), object, size);
    return 0;
}
static int set(Out to, size_t room, In from, size_t size) {
    return size == room && memcpy(to, from, size) ? 0 : INVALID_VALUE;
}

int cublasLtMatmulDescCreate(Out *place, int compute, int scale) {
    Operation made = {{0, 0}};
    return compute == COMPUTE_32F && scale == 0 ? keep(place, &made, sizeof made) : INVALID_VALUE;
}
int cublasLtMatrixLayoutCreate(Out *place, int datatype, Stride rows, Stride cols, Stride ld) {
    Layout made = {datatype, 1, rows, cols, ld, 0};
    return keep(place, &made, sizeof made);
}
int cublasLtMatmulPreferenceCreate(Out *place) {
    Preference made = {0};
    return keep(place, &made, sizeof made);
}
int cublasLtMatmulDescDestroy(Out object) { return free(object), 0; }
int cublasLtMatrixLayoutDestroy(Out object) { return free(object), 0; }
int cublasLtMatmulPreferenceDestroy(Out object) { return free(object), 0; }

int cublasLtMatmulDescSetAttribute(Operation *o, int name, In value, size_t size) {
    return name == 3 || name == 4 ? set(&o->trans[name - 3], 4, value, size) : INVALID_VALUE;
}
int cublasLtMatrixLayoutSetAttribute(Layout *l, int name, In value, size_t size) {
    if (name == 5) return set(&l->count, 4, value, size);
    return name == 6 ? set(&l->stride, 8, value, size) : INVALID_VALUE;
}
int cublasLtMatmulPreferenceSetAttribute(Preference *p, int name, In value, size_t size) {
    return name == 1 ? set(&p->bytes, 8, value, size) : INVALID_VALUE;
}

/* Only TN, with an algorithm that needs all the workspace on offer. */
int cublasLtMatmulAlgoGetHeuristic(Handle h, Operation *o, Layout *a, Layout *b, Layout *c,
                                   Layout *d, Preference *p, int wanted, Heuristic *results,
                                   int *found) {
    Heuristic first = {{(Stride)p->bytes}, p->bytes, 0, 1, {0}};
    if (o->trans[0] != 1 || o->trans[1] != 0) return NOT_SUPPORTED;
    if (!h || wanted < 1 || a->rows != b->rows || a->cols != c->rows || b->cols != d->cols)
        return INVALID_VALUE;
    *results = first, *found = 1;
    return 0;
}

int rsblas_get_stream(Handle, Out *);
int cublasLtMatmul(Handle h, Operation *o, In alpha, In a, Layout *la, In b, Layout *lb, In beta,
                   In c, Layout *lc, Out d, Layout *ld, const Stride *algo, Out workspace,
                   size_t bytes, Out stream) {
    Out handle_stream = 0;
    rsblas_get_stream(h, &handle_stream);
    if (!workspace || !bytes || *algo != (Stride)bytes || stream != handle_stream)
        return INVALID_VALUE;
    return status(rsblas_gemm_strided_batched_ex(
        h, op(o->trans[0]), op(o->trans[1]), ld->rows, ld->cols, la->rows, alpha, a, type(la->type),
        la->ld, la->stride, b, type(lb->type), lb->ld, lb->stride, beta, c, type(lc->type), lc->ld,
        lc->stride, d, type(ld->type), ld->ld, ld->stride, ld->count, 151, 0, 0, 0));
}
