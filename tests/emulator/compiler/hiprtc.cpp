// hiprtc's calls: programs, their options and their results.
#include "../code_object.h"
#include "../runtime/call.h"
#include "compile.h"

#include <cstring>

namespace emu {
namespace {

struct Program {
    Source source;
    std::string log, code;
};

Program &program_at(void *handle) {
    require(handle, HIPRTC_ERROR_INVALID_PROGRAM);
    return *static_cast<Program *>(handle);
}

void require_input(bool condition) { require(condition, HIPRTC_ERROR_INVALID_INPUT); }

std::string code_object(const Card &card, const std::string &library) {
    CodeHeader header = {};
    memcpy(header.magic, CodeHeader::expected_magic, sizeof header.magic);
    strncpy(header.card, card.name, sizeof header.card - 1);
    header.body_size = library.size();
    header.body_sum = checksum(library);
    header.header_sum = header.sum_fields();
    return std::string(reinterpret_cast<char *>(&header), sizeof header) + library;
}

void build(Program &program, const std::vector<std::string> &options) {
    program.log = program.code = "";
    std::string target;
    std::vector<std::string> macros;
    if (rocm_major == 5) macros.push_back("-DHIPEMU_COARSE_SQRT");
    for (const std::string &option : options) {
        auto starts = [&](const char *prefix) { return option.rfind(prefix, 0) == 0; };
        if (starts("--offload-arch=") || starts("--gpu-architecture=")) {
            target = option.substr(option.find('=') + 1);
        } else if (starts("-D") || starts("-U")) {
            macros.push_back(option);
        } else if (!starts("-O") && !starts("-W") && !starts("-f") && option != "-std=c++17") {
            program.log = "hipemu: unknown option " + option + "\n";
            throw Error{HIPRTC_ERROR_INVALID_OPTION};
        }
    }
    const Card *card = find_card(target);
    if (!card) {
        program.log = "error: invalid target ID '" + target + "'\n";
        if (setting("HIPEMU_COMPILER_CRASH", "0") == "1") crash(program.log);
        throw Error{HIPRTC_ERROR_COMPILATION};
    }
    program.code = code_object(*card, compile(program.source, *card, macros, program.log));
}

} // namespace

extern "C" {

int hiprtcVersion(int *major, int *minor) {
    return compiler_call(__func__, [&] {
        require_input(major && minor);
        *major = 9;
        *minor = 0;
    });
}

const char *hiprtcGetErrorString(int code) {
    switch (code) {
    case 0: return "HIPRTC_SUCCESS";
    case 1: return "HIPRTC_ERROR_OUT_OF_MEMORY";
    case 2: return "HIPRTC_ERROR_PROGRAM_CREATION_FAILURE";
    case HIPRTC_ERROR_INVALID_INPUT: return "HIPRTC_ERROR_INVALID_INPUT";
    case HIPRTC_ERROR_INVALID_PROGRAM: return "HIPRTC_ERROR_INVALID_PROGRAM";
    case HIPRTC_ERROR_INVALID_OPTION: return "HIPRTC_ERROR_INVALID_OPTION";
    case HIPRTC_ERROR_COMPILATION: return "HIPRTC_ERROR_COMPILATION";
    case HIPRTC_ERROR_INTERNAL_ERROR: return "HIPRTC_ERROR_INTERNAL_ERROR";
    default: return "Invalid HIPRTC error code";
    }
}

int hiprtcCreateProgram(void **program, const char *text, const char *, int header_count,
                        const char **headers, const char **header_names) {
    return compiler_call(__func__, [&] {
        require(program, HIPRTC_ERROR_INVALID_PROGRAM);
        require_input(text && (header_count == 0 || (header_count > 0 && headers && header_names)));
        Source source = {text, {}};
        for (int i = 0; i < header_count; i++) {
            // A name becomes a path, which must stay inside the compiler's folder.
            require_input(headers[i] && header_names[i] && !strstr(header_names[i], ".."));
            require_input(source.headers.emplace(header_names[i], headers[i]).second);
        }
        *program = new Program{source, "", ""};
        live_programs++;
    });
}

int hiprtcCompileProgram(void *program, int option_count, const char **options) {
    return compiler_call(__func__, [&] {
        require_input(option_count == 0 || (option_count > 0 && options));
        build(program_at(program), {options, options + option_count});
    });
}

// Like the real one, the log's size counts no terminator, and none is written.
int hiprtcGetProgramLogSize(void *program, size_t *size) {
    return compiler_call(__func__, [&] {
        require_input(size);
        *size = program_at(program).log.size();
    });
}

int hiprtcGetProgramLog(void *program, char *log) {
    return compiler_call(__func__, [&] {
        require_input(log);
        program_at(program).log.copy(log, std::string::npos);
    });
}

int hiprtcGetCodeSize(void *program, size_t *size) {
    return compiler_call(__func__, [&] {
        require_input(size);
        *size = program_at(program).code.size();
    });
}

int hiprtcGetCode(void *program, char *code) {
    return compiler_call(__func__, [&] {
        require_input(code);
        program_at(program).code.copy(code, std::string::npos);
    });
}

int hiprtcDestroyProgram(void **program) {
    return compiler_call(__func__, [&] {
        require_input(program);
        delete &program_at(*program);
        live_programs--;
    });
}

} // extern "C"
} // namespace emu
