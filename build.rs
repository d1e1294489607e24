//! Writes the Rust files that come from the table of routines, and passes the shared library's link
//! options.

// Only the example `generate` uses the parts that are for C.
#[allow(dead_code)]
mod table;

use std::env;
use std::path::PathBuf;
use table::output::{calls, exports};

fn target_is(what: &str, value: &str) -> bool {
    env::var(format!("CARGO_CFG_TARGET_{what}")).is_ok_and(|given| given == value)
}

fn main() -> std::io::Result<()> {
    println!("cargo:rerun-if-changed=build.rs");

    // Whether another BLAS's callers can bind to our symbols, and `src/displaced` can tell.
    let displaces = env::var_os("CARGO_FEATURE_CAPI").is_some()
        && target_is("OS", "linux")
        && target_is("ENV", "gnu")
        && target_is("ENDIAN", "little")
        && target_is("POINTER_WIDTH", "64")
        && (target_is("ARCH", "x86_64") || target_is("ARCH", "aarch64"));
    println!("cargo:rustc-check-cfg=cfg(displaces)");
    if displaces {
        println!("cargo:rustc-cfg=displaces");
    }

    let (table, out) = (table::routines::all(), PathBuf::from(env::var_os("OUT_DIR").unwrap()));
    std::fs::write(out.join("calls.rs"), calls::calls(&table))?;
    std::fs::write(out.join("signature.rs"), calls::signatures(&table))?;
    std::fs::write(out.join("routines.rs"), exports::exports(&table, displaces))?;

    if target_is("OS", "linux") {
        // The SONAME has no number because the ABI only grows.
        println!("cargo:rustc-cdylib-link-arg=-Wl,-soname,librsblas.so");
        // Pool workers, thread-local destructors and the exit hook outlive a `dlclose`.
        println!("cargo:rustc-cdylib-link-arg=-Wl,-z,nodelete");
        // The pool notes the process's CPUs before OpenMP's constructor binds the main thread.
        println!("cargo:rustc-cdylib-link-arg=-Wl,-z,initfirst");
    }
    Ok(())
}
