// Runs a call of the vendor's Lt library on a twin, or says that it is the vendor's.

#include "preload.h"

struct library real_lt_library = {.file = REAL_LT_LIBRARY, .older = OLDER_LT_LIBRARY};

_Thread_local bool is_in_vendor;

// A handle of the BLAS can serve the Lt library too, on other streams, so that has a twin of its
// own.
static void *lt_key(void *handle) { return (char *)handle + 1; }

struct pair *add_lt_twin(void *handle) { return add_twin(lt_key(handle)); }
void remove_lt_twin(void *handle) { remove_twin(lt_key(handle)); }
struct pair *lt_pair_of(void *handle) { return is_in_vendor ? NULL : pair_of(lt_key(handle)); }

int take_lt_call(struct tally *tally, struct pair *pair, const struct lt_call *call,
                 enum precision precision, struct lent lent) {
    rsblas_matmul_desc desc;
    if (lt_describe(call, &desc)) return REFUSED;
    // That mode has a far larger workspace of its own.
    bool splits = (pair->usual_math_mode & rsblas_split_int8_math) &&
                  (desc.a_type == rsblas_datatype_f64_r || desc.a_type == rsblas_datatype_f64_c);
    if (splits || lent.size < LT_LEAST_WORKSPACE) lent.workspace = NULL;
    int status = REFUSED;
    // Threads may share an Lt handle, since each call brings its own stream.
    pthread_mutex_lock(&pair->lock);
    pair->stale = true;
    rsblas_handle twin =
        twin_with(pair, lent.stream, call->matmul->pointer_mode == LT_DEVICE, precision);
    if (twin && !OURS(rsblas_set_workspace, twin, lent.workspace, lent.workspace ? lent.size : 0))
        status = conclude_lt(tally, OURS(rsblas_matmul, twin, &desc));
    pthread_mutex_unlock(&pair->lock);
    return status;
}
