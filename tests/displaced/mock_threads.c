// The thread count of OpenBLAS, or with the macro MKL of that library. SEQUENTIAL has no threads.

#ifdef SEQUENTIAL
static int count = 1, parallel = 0;
#else
static int count = 1000, parallel = 1;
#endif

int mock_count(void) { return count; }

#ifdef MKL
void MKL_Set_Num_Threads(int wanted) { count = parallel ? wanted : 1; }
int MKL_Get_Max_Threads(void) { return count; }
#else
void goto_set_num_threads(int wanted) { count = parallel ? wanted : 1; }
// As in OpenBLAS, this call binds to a preloaded library unless it is linked with -Bsymbolic.
void openblas_set_num_threads(int wanted) { goto_set_num_threads(wanted); }
void openblas_set_num_threads64_(int wanted) { count = wanted; }
int openblas_get_num_threads(void) { return count; }
int openblas_get_parallel(void) { return parallel; }
#endif
