// The emulated calls, with enums as int and handles as void *. hip.h gives them C linkage;
// selftest/real_headers.cpp compares them with AMD's declarations.

int hipInit(unsigned flags);
int hipRuntimeGetVersion(int *version);
int hipDriverGetVersion(int *version);
int hipGetDeviceCount(int *count);
int hipGetDevice(int *device);
int hipSetDevice(int device);
int hipDeviceGetAttribute(int *value, int attribute, int device);
int hipGetDeviceProperties(void *properties, int device);
int hipGetDevicePropertiesR0600(void *properties, int device);
int hipDeviceGetName(char *name, int capacity, int device);
int hipDeviceSynchronize();

int hipPeekAtLastError();
int hipGetLastError();
int hipExtGetLastError();
const char *hipGetErrorName(int code);
const char *hipGetErrorString(int code);

int hipMemGetInfo(size_t *free, size_t *total);
int hipMalloc(void **pointer, size_t size);
int hipExtMallocWithFlags(void **pointer, size_t size, unsigned flags);
int hipFree(void *pointer);
int hipMallocAsync(void **pointer, size_t size, void *stream);
int hipFreeAsync(void *pointer, void *stream);
int hipHostMalloc(void **pointer, size_t size, unsigned flags);
int hipHostFree(void *pointer);
int hipHostGetDevicePointer(void **pointer, void *host, unsigned flags);
int hipPointerGetAttributes(void *attributes, const void *pointer);

int hipMemcpy(void *to, const void *from, size_t size, int kind);
int hipMemcpyAsync(void *to, const void *from, size_t size, int kind, void *stream);
int hipMemcpy2D(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width,
                size_t height, int kind);
int hipMemcpy2DAsync(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width,
                     size_t height, int kind, void *stream);
int hipMemset(void *to, int byte, size_t size);
int hipMemsetAsync(void *to, int byte, size_t size, void *stream);

int hipStreamCreate(void **stream);
int hipStreamCreateWithFlags(void **stream, unsigned flags);
int hipStreamDestroy(void *stream);
int hipStreamQuery(void *stream);
int hipStreamSynchronize(void *stream);
int hipStreamGetDevice(void *stream, int *device);
int hipStreamWaitEvent(void *stream, void *event, unsigned flags);

int hipEventCreate(void **event);
int hipEventCreateWithFlags(void **event, unsigned flags);
int hipEventDestroy(void *event);
int hipEventRecord(void *event, void *stream);
int hipEventQuery(void *event);
int hipEventSynchronize(void *event);
int hipEventElapsedTime(float *milliseconds, void *start, void *stop);

int hipStreamBeginCapture(void *stream, int mode);
int hipStreamEndCapture(void *stream, void **graph);
int hipStreamIsCapturing(void *stream, int *status);
int hipThreadExchangeStreamCaptureMode(int *mode);
int hipGraphInstantiate(void **executable, void *graph, void **bad_node, char *log, size_t size);
int hipGraphLaunch(void *executable, void *stream);
int hipGraphExecDestroy(void *executable);
int hipGraphDestroy(void *graph);

int hipModuleLoadData(void **module, const void *image);
int hipModuleUnload(void *module);
int hipModuleGetFunction(void **function, void *module, const char *name);
int hipModuleLaunchKernel(void *function, unsigned grid_x, unsigned grid_y, unsigned grid_z,
                          unsigned block_x, unsigned block_y, unsigned block_z,
                          unsigned shared_bytes, void *stream, void **params, void **extra);

int hiprtcVersion(int *major, int *minor);
const char *hiprtcGetErrorString(int code);
int hiprtcCreateProgram(void **program, const char *source, const char *name, int header_count,
                        const char **headers, const char **header_names);
int hiprtcCompileProgram(void *program, int option_count, const char **options);
int hiprtcGetProgramLogSize(void *program, size_t *size);
int hiprtcGetProgramLog(void *program, char *log);
int hiprtcGetCodeSize(void *program, size_t *size);
int hiprtcGetCode(void *program, char *code);
int hiprtcDestroyProgram(void **program);
