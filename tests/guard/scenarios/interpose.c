/* Stands between the library and the runtime, by answering the library's symbol look-ups. The
 * library asks for no bad launch by itself, and this makes one on any runtime. */
#include "harness.h"

#include <dlfcn.h>
#include <unistd.h>

struct spoil spoil;
_Atomic int launches;

/* The start of cudaLaunchConfig_t, and the rest of it unnamed. */
typedef struct {
    unsigned grid[3], block[3];
    size_t shared_bytes;
    void *rest[3];
} Config;

static bool spoils(Config *config) {
    launches++;
    if (spoil.dawdle) usleep(10000);
    if (!spoil.launch || --spoil.launch) return false;
    if (spoil.how == NO_BLOCKS) config->grid[0] = 0;
    if (spoil.how == TOO_MANY_THREADS) config->block[0] = 2048;
    if (spoil.how == TOO_MUCH_SHARED_MEMORY) config->shared_bytes = 1 << 20;
    return true;
}

static int (*real_cuda_launch)(const Config *, void *, void **);
static int cuda_launch(const Config *given, void *function, void **arguments) {
    Config config = *given;
    bool spoiled = spoils(&config);
    int code = real_cuda_launch(&config, function, arguments);
    return spoiled ? spoil.code = code : code;
}

static int (*real_hip_launch)(void *, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned,
                              unsigned, void *, void **, void **);
static int hip_launch(void *function, unsigned x, unsigned y, unsigned z, unsigned block_x,
                      unsigned block_y, unsigned block_z, unsigned shared_bytes, void *stream,
                      void **arguments, void **extra) {
    Config config = {{x}, {block_x}, shared_bytes, {0}};
    bool spoiled = spoils(&config);
    int code = real_hip_launch(function, config.grid[0], y, z, config.block[0], block_y, block_z,
                               config.shared_bytes, stream, arguments, extra);
    return spoiled ? spoil.code = code : code;
}

static int (*real_compile)(void *, int, const char **);
static int compile(void *program, int count, const char **given) {
    const char *options[count];
    memcpy(options, given, sizeof options);
    /* The first option names the target. */
    if (spoil.target && gpu.is_cuda)
        options[0] = strstr(*given, "sm_8") ? "-arch=sm_90" : "-arch=sm_80";
    else if (spoil.target)
        options[0] = strstr(*given, "gfx906") ? "--offload-arch=gfx900" : "--offload-arch=gfx906";
    return real_compile(program, count, options);
}

static void *real_dlsym(void *library, const char *name) {
    static const char *const versions[] = {"GLIBC_2.34", "GLIBC_2.17", "GLIBC_2.2.5"};
    void *(*real)(void *, const char *) = NULL;
    for (size_t at = 0; !real && at < COUNT(versions); at++)
        real = dlvsym(RTLD_NEXT, "dlsym", versions[at]);
    dlerror();
    return real(library, name);
}

/* GUARD_NO_RUNTIME hides whatever runtimes this machine has. */
void *dlopen(const char *file, int flags) {
    void *(*real)(const char *, int) = real_dlsym(RTLD_NEXT, "dlopen");
    if (poses_as_cuda(file)) file = getenv("GUARD_RUNTIME");
    return real(getenv("GUARD_NO_RUNTIME") ? "/dev/null/none" : file, flags);
}

void *dlsym(void *restrict library, const char *restrict name) {
    void *address = real_dlsym(library, name);
    if (!address) return cuda_stand_in(library, name);
    if (!strcmp(name, "cudaLaunchKernelExC")) return real_cuda_launch = address, cuda_launch;
    if (!strcmp(name, "hipModuleLaunchKernel")) return real_hip_launch = address, hip_launch;
    if (!strcmp(name, "nvrtcCompileProgram") || !strcmp(name, "hiprtcCompileProgram"))
        return real_compile = address, compile;
    return address;
}
