// Compiles a kernel with the host compiler: preprocess, add an entry point, then build unless the
// cache has the result.
#include "compile.h"

#include "../code_object.h"
#include "../device/executor.h"
#include "scratch.h"

#include <algorithm>
#include <sys/file.h>

namespace emu {
namespace {

using Options = std::vector<std::string>;

void append(Options &options, const Options &more) {
    options.insert(options.end(), more.begin(), more.end());
}

std::string preprocess(const Scratch &scratch, const Source &source, const Card &card,
                       Options options, std::string &log) {
    scratch.write("source/hipemu_main.cpp", source.text);
    for (const auto &[name, text] : source.headers) scratch.write("source/" + name, text);
    append(options,
           {"-E", "-std=c++17", "-nostdinc", "-Isource", "-include", build_folder() + "/prelude.h",
            "-D__" + std::string(card.name) + "__", "-D__GFX" + std::to_string(card.major) + "__",
            "source/hipemu_main.cpp", "-o", "preprocessed"});
    scratch.run_compiler(options, log);
    return scratch.read("preprocessed");
}

// Puts `blank` in place of each line that `unwanted` picks.
template <class Pick>
std::string without_lines(const std::string &text, Pick unwanted, const char *blank) {
    std::istringstream lines(text);
    std::string kept;
    for (std::string line; std::getline(lines, line);) {
        std::string_view start(line);
        start.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t")));
        kept += unwanted(start) ? blank : line + "\n";
    }
    return kept;
}

bool is_unroll_pragma(std::string_view line) { return line.rfind("#pragma unroll", 0) == 0; }
bool is_layout(std::string_view line) { return line.empty() || line.rfind("# ", 0) == 0; }

// Removes `marker(...)` and returns its parenthesised arguments.
std::string cut_arguments(std::string &text, const std::string &marker) {
    size_t begin = text.find(marker);
    if (begin == text.npos) return "()";
    size_t open = text.find('(', begin), end = open + 1;
    for (int depth = 1; depth > 0; end++) depth += (text.at(end) == '(') - (text[end] == ')');
    std::string arguments = text.substr(open, end - open);
    text.erase(begin, end - begin);
    return arguments;
}

// Finds the kernel by the prelude's markers, and describes it for the loader.
void add_entry_point(std::string &text, std::string &log) {
    const std::string marker = "hipemu_global_marker";
    std::string bounds = cut_arguments(text, "hipemu_bounds_marker");
    size_t at = text.find(marker);
    if (at == text.npos || text.rfind(marker) != at) {
        log += "hipemu: a program must have exactly one __global__ function\n";
        throw Error{HIPRTC_ERROR_COMPILATION};
    }
    text.erase(at, marker.size());
    std::istringstream head(without_lines(text.substr(at, text.find('(', at) - at), is_layout, ""));
    std::string name;
    for (std::string word; head >> word;) name = word;
    if (is_named_in("HIPEMU_REFUSE_COMPILE", name)) {
        log += "hipemu: HIPEMU_REFUSE_COMPILE refuses " + name + "\n";
        throw Error{HIPRTC_ERROR_COMPILATION};
    }

    text += "extern \"C\" __attribute__((visibility(\"default\")))\n"
            "const hipemu_kernel_info hipemu_kernel = hipemu_describe<" +
            name + ">(\"" + name + "\", hipemu_bound" + bounds + ");\n";
}

Options build_options(bool clang) {
    Options options = {"-std=c++17",
                       "-O1",
                       "-w",
                       "-Wno-psabi",
                       "-pipe",
                       "-fPIC",
                       "-fno-plt",
                       "-fvisibility=hidden",
                       "-fno-exceptions",
                       "-fno-rtti",
                       "-fno-math-errno",
                       "-fno-asynchronous-unwind-tables",
                       "-fno-stack-protector",
                       "-fsigned-char",
                       "-fno-strict-aliasing",
                       "-fsanitize=kernel-address,alignment",
                       "-fno-sanitize-recover=alignment",
                       "-shared",
                       "-nostdlib",
                       "-Wl,-z,defs,-z,noseparate-code,--wrap=memcpy,--wrap=memmove,--wrap=memset"};
    for (const char *choice :
         {"asan-instrumentation-with-call-threshold=0", "asan-stack=0", "asan-globals=0"})
        append(options,
               clang ? Options{"-mllvm", std::string("-") + choice} : Options{"--param", choice});
    if (clang) append(options, {"-fno-sanitize-link-runtime", "-flax-vector-conversions=none"});
#ifdef __x86_64__
    // Every CPU with FMA has F16C.
    if (__builtin_cpu_supports("fma")) append(options, {"-mfma", "-mf16c"});
#endif
    return options;
}

// One file of the cache. Its lock makes processes that want the same kernel compile it once. Where
// the cache cannot be written, every step fails harmlessly.
class CacheEntry {
    std::string path;
    int lock;

  public:
    explicit CacheEntry(const std::string &key)
        : path(build_folder() + "/cache/" + std::to_string(checksum(key)) + "-" +
               std::to_string(key.size())),
          lock(open((path + ".lock").c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0666)) {
        while (flock(lock, LOCK_EX) != 0 && errno == EINTR) {}
    }
    CacheEntry(const CacheEntry &) = delete;
    ~CacheEntry() {
        flock(lock, LOCK_UN); // a child forked meanwhile shares the descriptor
        close(lock);
    }

    std::string load() const { return read_file(path); }

    void store(const std::string &bytes) const {
        if (write_file(path + ".new", bytes)) rename((path + ".new").c_str(), path.c_str());
    }
};

} // namespace

std::string compile(const Source &source, const Card &card, const Options &macros,
                    std::string &log) {
    Scratch scratch;
    // Unrolling only costs compile time here.
    std::string text =
        without_lines(preprocess(scratch, source, card, macros, log), is_unroll_pragma, "\n");
    add_entry_point(text, log);
    Options options = build_options(text.find("hipemu_built_by_clang") != text.npos);

    std::string key = without_lines(text, is_layout, "");
    for (const std::string &option : options) key += option + " ";
    CacheEntry entry(key);
    std::string library = entry.load();
    if (!library.empty()) return library;

    scratch.write("kernel.ii", text);
    append(options, {"kernel.ii", "-o", "kernel.so", build_folder() + "/libhipemu_device.so",
                     "-Wl,--as-needed", "-lm", "-lgcc"});
    scratch.run_compiler(options, log);
    library = scratch.read("kernel.so");
    entry.store(library);
    return library;
}

} // namespace emu
