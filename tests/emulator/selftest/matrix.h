// Tests each matrix instruction against a plain product, loading it by its documented layout.
#include "harness.h"

struct Instruction {
    const char *name, *element, *operand; // `operand` packs a lane's elements
    const char *sum;
    int depth;
    const char *k, *i; // in terms of g and e
};

constexpr int a_at(int i, int k) { return (i * 5 + k * 3 + i * k) % 13 - 6; }
constexpr int b_at(int k, int j) { return (k * 7 + j * 2 + j * j * k) % 11 - 5; }

// One kernel for a card's instructions, chosen by `mode`. Data is A, B and C, 32 x 32 ints each.
// With `at` 1 the last lane stays away, and with 2 it holds a wrong A.
inline std::string matrix_source(const std::vector<Instruction> &instructions) {
    std::string source = R"(
        #ifdef __gfx942__
        #define E4M3_BIAS 8
        #else
        #define E4M3_BIAS 7
        #endif
        template <class T> __device__ T encode(int value) { return T(value); }
        template <> __device__ short encode(int value) { return __builtin_bit_cast(int, float(value)) >> 16; }
        enum class E4m3 : char {};
        template <> __device__ E4m3 encode(int value) {
            int bits = __builtin_bit_cast(int, float(value));
            return E4m3(value ? bits >> 24 & 0x80 | (bits >> 20 & 0x7ff) - (127 - E4M3_BIAS) * 8 : 0);
        }
        #define V(T, count) Vector<T, count>::type
        #define mfma(name) __builtin_amdgcn_##name(a, b, c, 0, 0, 0)
        #define wmma_f32(name) __builtin_amdgcn_##name(a, b, c)
        #define wmma_i32(name) __builtin_amdgcn_##name(true, a, true, b, c, false)
        #define RUN(call, Element, Operand, Sum, k, i) {                                       \
            Element a_parts[sizeof(Operand) / sizeof(Element)], b_parts[sizeof a_parts / sizeof(Element)]; \
            for (int e = 0; e < sizeof a_parts / sizeof(Element); e++) {                       \
                a_parts[e] = encode<Element>(args.data[r * 32 + k] + (last && args.at == 2));  \
                b_parts[e] = encode<Element>(args.data[1024 + (k) * 32 + r]);                  \
            }                                                                                  \
            auto a = __builtin_bit_cast(Operand, a_parts), b = __builtin_bit_cast(Operand, b_parts); \
            V(Sum, 256 / WARP) c;                                                              \
            for (int e = 0; e < 256 / WARP; e++) c[e] = args.data[2048 + (i) * 32 + r];        \
            c = call;                                                                          \
            for (int e = 0; e < 256 / WARP; e++) args.data[2048 + (i) * 32 + r] = c[e];        \
        }
        #ifdef __GFX9__
        #define WARP 64
        #else
        #define WARP 32
        #endif
        KERNEL {
            int r = THREAD % 16, g = THREAD / 16, mode = 0;
            bool last = THREAD == WARP - 1;
            if (last && args.at == 1) return;
    )";
    for (const Instruction &op : instructions) {
        std::string name = op.name,
                    call = name.substr(0, name[0] == 'm' ? 4 : 8) + "(" + name + ")";
        source += "if (args.mode == mode++) RUN(" + call + "," + op.element + "," + op.operand +
                  "," + op.sum + "," + op.k + "," + op.i + ")\n";
    }
    return source + "}";
}

inline void check_instructions(const std::string &card,
                               const std::vector<Instruction> &instructions) {
    setenv("HIPEMU_CARD", card.c_str(), 1);
    Kernel kernel(matrix_source(instructions), card);
    kernel.threads = card[3] == '9' ? 64 : 32;
    int *data = device_array(3 * 1024), host[3][32][32];
    for (int mode = 0; mode < int(instructions.size()); mode++)
        for (int wrong : {1, 0}) {
            hipemu_wrong_matrix(wrong);
            for (int i = 0; i < 32; i++)
                for (int j = 0; j < 32; j++)
                    host[0][i][j] = a_at(i, j), host[1][i][j] = b_at(i, j),
                    host[2][i][j] = 16 * i + j;
            OK(hipMemcpy(data, host, sizeof host, hipMemcpyHostToDevice));
            OK(kernel.run({data, 0, mode}));
            OK(hipMemcpy(host, data, sizeof host, hipMemcpyDeviceToHost));
            for (int i = 0; i < 16; i++)
                for (int j = 0; j < 16; j++) {
                    int sum = 16 * i + j + wrong;
                    for (int k = 0; k < instructions[mode].depth; k++)
                        sum += a_at(i, k) * b_at(k, j);
                    EQUAL(host[2][i][j], sum);
                }
        }
    CHECK(kernel.faults({data, 1}, "takes no part"));
    EQUAL(kernel.faults({data, 2}, "does not repeat"), card == "gfx1100");
}

TEST(gfx908_multiplies_by_its_layouts) {
    check_instructions(
        "gfx908",
        {
            {"mfma_f32_16x16x8bf16", "short", "V(short, 2)", "float", 8, "2*g+e", "4*g+e"},
            {"mfma_i32_16x16x16i8", "signed char", "int", "int", 16, "4*g+e", "4*g+e"},
        });
}

TEST(gfx942_multiplies_by_its_layouts) {
    check_instructions(
        "gfx942",
        {
            {"mfma_f32_16x16x4f32", "float", "float", "float", 4, "g", "4*g+e"},
            {"mfma_f64_16x16x4f64", "double", "double", "double", 4, "g", "4*e+g"},
            {"mfma_f32_16x16x16f16", "_Float16", "V(_Float16, 4)", "float", 16, "4*g+e", "4*g+e"},
            {"mfma_f32_16x16x16bf16_1k", "short", "V(short, 4)", "float", 16, "4*g+e", "4*g+e"},
            {"mfma_i32_16x16x32_i8", "signed char", "long", "int", 32, "8*g+e", "4*g+e"},
            {"mfma_f32_16x16x32_fp8_fp8", "E4m3", "long", "float", 32, "8*g+e", "4*g+e"},
        });
}

TEST(gfx1100_multiplies_by_its_layouts) {
    check_instructions(
        "gfx1100",
        {
            {"wmma_f32_16x16x16_f16_w32", "_Float16", "V(_Float16, 16)", "float", 16, "e", "2*e+g"},
            {"wmma_f32_16x16x16_bf16_w32", "short", "V(short, 16)", "float", 16, "e", "2*e+g"},
            {"wmma_i32_16x16x16_iu8_w32", "signed char", "V(int, 4)", "int", 16, "e", "2*e+g"},
        });
}

inline void check_gfx12_instructions(const std::string &card) {
    const char *k = "e/4*8+4*g+e%4";
    check_instructions(card, {
                                 {"wmma_f32_16x16x16_f16_w32_gfx12", "_Float16", "V(_Float16, 8)",
                                  "float", 16, k, "8*g+e"},
                                 {"wmma_f32_16x16x16_bf16_w32_gfx12", "short", "V(short, 8)",
                                  "float", 16, k, "8*g+e"},
                                 {"wmma_i32_16x16x16_iu8_w32_gfx12", "signed char", "V(int, 2)",
                                  "int", 16, "8*g+e", "8*g+e"},
                                 {"wmma_f32_16x16x16_fp8_fp8_w32_gfx12", "E4m3", "V(int, 2)",
                                  "float", 16, "8*g+e", "8*g+e"},
                             });
}

TEST(gfx1201_multiplies_by_its_layouts) { check_gfx12_instructions("gfx1201"); }

TEST(gfx1170_is_a_gfx11_with_only_the_instructions_of_gfx12) {
    check_gfx12_instructions("gfx1170");
    EQUAL(compile("KERNEL { static_assert(__GFX11__); }", "gfx1170").result, 0);
    const char *gfx11_form = "KERNEL { (void)&__builtin_amdgcn_wmma_f32_16x16x16_f16_w32; }";
    EQUAL(compile(gfx11_form, "gfx1170").result, 6);
    EQUAL(compile(gfx11_form, "gfx1151").result, 0);
}

TEST(only_the_first_launches_that_multiply_are_wrong) {
    setenv("HIPEMU_WRONG_LAUNCHES", "2", 1);
    Kernel kernel(R"(KERNEL {
        Vector<float, 4>::type c = {};
        for (int round = 0; round < args.mode; round++)
            c = __builtin_amdgcn_mfma_f32_16x16x4f32(0, 0, c, 0, 0, 0);
        *args.data = c[0];
    })");
    int *data = device_array(1), cases[][2] = {{0, 0}, {3, 3}, {0, 0}, {1, 1}, {3, 0}};
    kernel.threads = 64;
    for (auto [instructions, error] : cases) {
        OK(kernel.run({data, 0, instructions}));
        EQUAL(fetch(data), error);
    }
}

TEST(only_gfx90a_flushes_subnormal_halves) {
    setenv("HIPEMU_CARD", "gfx90a,gfx950", 1);
    for (int device : {0, 1}) {
        OK(hipSetDevice(device));
        Kernel kernel(R"(KERNEL {
            Vector<_Float16, 4>::type a = {_Float16(0x1p-20f)}, b = {_Float16(1)};
            Vector<float, 4>::type c = {};
            *args.data = __builtin_amdgcn_mfma_f32_16x16x16f16(a, b, c, 0, 0, 0)[0] * 0x1p20f;
        })",
                      device ? "gfx950" : "gfx90a");
        int *data = device_array(1);
        kernel.threads = 64;
        OK(kernel.run({data}));
        EQUAL(fetch(data), device ? 4 : 0);
    }
}

TEST(gfx942_reads_fp8_as_fnuz_and_gfx950_as_ocp) {
    setenv("HIPEMU_CARD", "gfx942,gfx950", 1);
    const float nan = __builtin_nanf(""), inf = __builtin_inff();
    // A code's value as fp8 and as bf8, on each card.
    const struct {
        int code;
        float values[2][2];
    } cases[] = {{0x01, {{0x1p-10f, 0x1p-17f}, {0x1p-9f, 0x1p-16f}}},
                 {0x7c, {{192, 32768}, {384, inf}}},
                 {0x80, {{nan, nan}, {0, 0}}},
                 {0xff, {{-240, -57344}, {nan, nan}}}};
    for (int device : {0, 1}) {
        OK(hipSetDevice(device));
        Kernel kernel(R"(KERNEL {
            Vector<float, 4>::type c = {};
            long a = THREAD < 16 ? args.at : 0, one = args.mode & 2 ? 0x38 : 0x40;
            c = args.mode & 1 ? __builtin_amdgcn_mfma_f32_16x16x32_bf8_fp8(a, one, c, 0, 0, 0)
                              : __builtin_amdgcn_mfma_f32_16x16x32_fp8_fp8(a, one, c, 0, 0, 0);
            *(float *)args.data = c[0];
        })",
                      device ? "gfx950" : "gfx942");
        int *data = device_array(1);
        kernel.threads = 64;
        for (auto [code, values] : cases)
            for (int bf8 : {0, 1}) {
                OK(kernel.run({data, code, 2 * device + bf8}));
                float found = __builtin_bit_cast(float, fetch(data)), wanted = values[device][bf8];
                CHECK(found == wanted || (found != found && wanted != wanted));
            }
    }
}
