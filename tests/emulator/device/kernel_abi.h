// What a compiled kernel and libhipemu_device.so know of each other. It is part of every kernel's
// source, so it includes nothing.
#pragma once

// Each module exports one, as `hipemu_kernel`.
struct hipemu_kernel_info {
    const char *name;
    void (*run)(const void *arguments);
    unsigned long argument_bytes, max_threads;
    const char *image_begin, *image_end; // where the kernel's constants live
};

enum hipemu_element {
    hipemu_f32,
    hipemu_f64,
    hipemu_f16,
    hipemu_bf16,
    hipemu_e4m3,
    hipemu_e5m2,
    hipemu_e4m3_fnuz,
    hipemu_e5m2_fnuz,
    hipemu_i8,
    hipemu_u8
};
enum hipemu_family { hipemu_mfma, hipemu_mfma_flushing, hipemu_wmma_gfx11, hipemu_wmma_gfx12 };

// One lane's part in a 16 x 16 x depth matrix instruction. `d` holds C on entry.
struct hipemu_matrix_lane {
    hipemu_family family;
    hipemu_element a_type, b_type;
    int depth;
    bool clamp;
    const void *a, *b;
    void *d;
};

#pragma GCC visibility push(default)
extern "C" {
__attribute__((const)) unsigned hipemu_workitem_id();
__attribute__((const)) unsigned hipemu_workgroup_id(int axis);
void hipemu_barrier(int site);
void hipemu_wave_barrier();
int hipemu_permute(int byte_address, int value);
int hipemu_first_lane(int value);
void hipemu_matrix(const hipemu_matrix_lane *lane);
void hipemu_sleep();
}
#pragma GCC visibility pop
