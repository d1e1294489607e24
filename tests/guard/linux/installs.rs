//! Finding the runtime and the compiler, and saying what to install when they are not there.

use super::process::{Process, empty_folder, install};

trials![
    each_rocm_is_found_by_each_variable,
    a_runtime_with_no_gpu_is_no_device,
    a_missing_runtime_says_what_to_install,
    a_missing_symbol_in_the_runtime_is_named,
    a_missing_compiler_says_what_to_install,
    a_missing_symbol_in_the_compiler_is_named,
    a_runtime_that_cannot_tell_a_streams_device_gives_wrong_device_at_the_launch,
    the_warm_up_is_logged_before_and_after,
    only_an_apu_goes_on_without_the_memory_query,
    the_newest_core_folder_of_a_runtime_only_install_is_found,
];

fn each_rocm_is_found_by_each_variable() {
    for rocm in ["rocm5", "rocm6", "rocm7"] {
        let root = install(rocm);
        let mut ways = vec![("ROCM_PATH", root.clone()), ("HIP_PATH", root.clone())];
        // The search goes by file name, newest first, so a newer ROCm on this machine would win.
        ways.extend((rocm == "rocm7").then(|| ("LD_LIBRARY_PATH", root.join("lib"))));
        for (variable, value) in ways {
            let process = Process::emulated(rocm, "compute_a_product").without("ROCM_PATH");
            let ended = process.with(variable, value).with("RSBLAS_LOG", "info").gives("success");
            assert_eq!(ended.logged(&format!("libamdhip64.so.{}", &rocm[4..])), 1, "{ended:?}");
        }
    }
}

fn a_runtime_with_no_gpu_is_no_device() {
    for rocm in ["rocm5", "rocm6", "rocm7"] {
        let process = Process::emulated(rocm, "create_handles").with("HIPEMU_CARD", "none");
        let ended = process.gives("no_device");
        ended.says(&["no GPU was found", "libamdhip64.so", "hipErrorNoDevice", "driver"]);
        assert_eq!(ended.err, "");
    }
}

fn a_missing_runtime_says_what_to_install() {
    let nowhere = empty_folder("nowhere");
    let process = Process::emulated("rocm7", "create_handles").without("RSBLAS_RUNTIME");
    let process = process.with("ROCM_PATH", &nowhere).with("GUARD_NO_RUNTIME", "1");
    process.gives("no_device").says(&[
        "libamdhip64.so.7",
        nowhere.to_str().unwrap(),
        "install ROCm 5.7 or later",
        "libcudart.so.13",
        "install the CUDA runtime",
    ]);
}

fn a_missing_symbol_in_the_runtime_is_named() {
    let ended = Process::emulated("rocm6-no-hipMalloc", "create_handles").gives("no_device");
    ended.says(&["libamdhip64.so.6 has no hipMalloc", "install ROCm"]);
}

fn product_with_no_cache(rocm: &str) -> Process {
    Process::emulated(rocm, "compute_a_product").with("RSBLAS_CACHE_DIR", empty_folder(rocm))
}

fn a_missing_compiler_says_what_to_install() {
    let ended = product_with_no_cache("rocm7-no-hiprtc").gives("compile_failed");
    ended.says(&["libhiprtc.so.7", "install ROCm's hiprtc"]);
}

fn a_missing_symbol_in_the_compiler_is_named() {
    for rocm in ["rocm5-no-hiprtcGetCode", "rocm7-no-hiprtcGetCode"] {
        let ended = product_with_no_cache(rocm).gives("compile_failed");
        ended.says(&["has no hiprtcGetCode", "install ROCm's hiprtc"]);
    }
}

fn a_runtime_that_cannot_tell_a_streams_device_gives_wrong_device_at_the_launch() {
    Process::emulated("rocm5-no-hipStreamGetDevice", "use_a_stream_of_another_device").passes();
}

fn the_warm_up_is_logged_before_and_after() {
    for (race, status, outcome) in [("1", "success", "succeeded"), ("2", "no_device", "failed")] {
        let process = Process::emulated("rocm7", "create_handles").with("RSBLAS_LOG", "info");
        let ended = process.with("HIPEMU_STARTUP_RACE", race).gives(status);
        assert_eq!(ended.logged("warming the runtime up"), 1, "{ended:?}");
        assert_eq!(ended.logged(&format!("after the warm-up {outcome}")), 1, "{ended:?}");
    }
}

fn only_an_apu_goes_on_without_the_memory_query() {
    let with_an_apu =
        |name| Process::emulated("rocm7", name).with("HIPEMU_CARD", "gfx1151,gfx1100");
    with_an_apu("start_without_the_memory_query").passes();
    with_an_apu("create_handles").with("HIPEMU_STARTUP_RACE", "2").gives("no_device");
}

fn the_newest_core_folder_of_a_runtime_only_install_is_found() {
    let root = empty_folder("runtime-only");
    for core in ["core-7.9", "core-7.14", "core"] {
        std::os::unix::fs::symlink(install("rocm7"), root.join(core)).unwrap();
        let process = Process::emulated("rocm7", "create_handles").with("ROCM_PATH", &root);
        let ended = process.with("RSBLAS_LOG", "info").gives("success");
        assert_eq!(ended.logged(&format!("/{core}/lib/libamdhip64.so.7")), 1, "{ended:?}");
    }
}
