//! What only the emulated runtime offers, in a process that has a handle on it.

use libloading::{Library, Symbol};
use libtest_mimic::Failed;
use std::ffi::{CStr, c_char, c_int, c_void};
use std::sync::LazyLock;

fn function<F>(name: &str) -> Symbol<'static, F> {
    static RUNTIME: LazyLock<Library> = LazyLock::new(|| {
        // SAFETY: the library is loaded already.
        unsafe { Library::new("libamdhip64.so") }.unwrap()
    });
    // SAFETY: each caller gives the function's type.
    unsafe { RUNTIME.get(name.as_bytes()) }.unwrap()
}

/// `hipemu_call`.
#[repr(C)]
#[derive(Default)]
struct Call {
    function: *const c_char,
    kernel: *const c_char,
    rest: [u64; 3],
}

/// How many kernels `work` launches.
pub fn launches(work: impl FnOnce() -> Result<(), Failed>) -> Result<usize, Failed> {
    Ok(kernels(work)?.len())
}

/// The names of the kernels that `work` launches.
pub fn kernels(work: impl FnOnce() -> Result<(), Failed>) -> Result<Vec<String>, Failed> {
    function::<extern "C" fn()>("hipemu_log_clear")();
    work()?;
    let get = function::<extern "C" fn(usize, &mut Call) -> c_int>("hipemu_log_get");
    let calls = (0..).map_while(|index| {
        let mut call = Call::default();
        (get(index, &mut call) == 1).then_some(call)
    });
    // SAFETY: a name lasts until the log is cleared.
    let name = |call: Call| unsafe { CStr::from_ptr(call.kernel) }.to_string_lossy().into();
    Ok(calls.filter(|call| !call.kernel.is_null()).map(name).collect())
}

/// Device memory that costs nothing until it is touched, and lasts as long as the process.
pub fn sparse_memory(bytes: usize) -> *mut c_void {
    let mut start = std::ptr::null_mut();
    assert_eq!(
        function::<extern "C" fn(&mut *mut c_void, usize) -> c_int>("hipMalloc")(&mut start, bytes),
        0
    );
    start
}

/// Captures what `work` queues on a new stream, and checks that the capture was not spoiled.
pub fn capture(work: impl FnOnce(*mut c_void)) {
    type Object = *mut c_void;
    let [mut stream, mut graph] = [std::ptr::null_mut(); 2];
    assert_eq!(function::<extern "C" fn(&mut Object) -> c_int>("hipStreamCreate")(&mut stream), 0);
    assert_eq!(
        function::<extern "C" fn(Object, c_int) -> c_int>("hipStreamBeginCapture")(stream, 0),
        0
    );
    work(stream);
    let end = function::<extern "C" fn(Object, &mut Object) -> c_int>("hipStreamEndCapture");
    assert_eq!(end(stream, &mut graph), 0);
}
