//! Opens rsblas or a peer, and finds a case's function in it.

use super::arguments::Interface;
use super::cublas_lt::LtProduct;
use super::loaded::Loaded;
use super::plans::Plan;
use crate::error::{Error, Result, fail};
use crate::problem::case::{Case, TF32_MATH};
use crate::problem::routine::Form;
use rsblas::Handle;
use std::ffi::{CStr, CString, c_void};
use std::path::{Path, PathBuf};

/// The name under which the bench shows, and its child processes are asked for, rsblas itself.
pub const OURS: &str = "rsblas";

/// Debian's reference LAPACK. Plain `liblapack.so.3` may be an optimized library's own.
const REFERENCE_LAPACK: [&str; 2] = [
    "/usr/lib/x86_64-linux-gnu/lapack/liblapack.so.3",
    "/usr/lib/aarch64-linux-gnu/lapack/liblapack.so.3",
];

const PLAIN: [&str; 2] = ["", ""];
/// The builds of OpenBLAS in NumPy's and SciPy's wheels rename their symbols.
const AFFIXES: [[&str; 2]; 4] = [PLAIN, ["", "64_"], ["scipy_", ""], ["scipy_", "64_"]];

const ROCBLAS_NOT_IMPLEMENTED: i32 = 2;
const ROCBLAS_INVALID_VALUE: i32 = 11;
pub const CUBLAS_NOT_SUPPORTED: i32 = 15;
/// Full precision: no TF32.
const CUBLAS_DEFAULT_MATH: usize = 0;
const CUBLAS_TF32_TENSOR_OP_MATH: usize = 3;

/// A library to compare with, as `--peer` gave it.
#[derive(Clone, Copy)]
pub struct Peer<'a>(pub &'a str);

impl Peer<'_> {
    /// The file's name without `lib`, a version or an extension.
    pub fn name(self) -> String {
        let file = self.0.rsplit('/').next().unwrap_or_default().to_ascii_lowercase();
        let stem = file.strip_prefix("lib").unwrap_or(&file).split(['.', '-']).next();
        stem.unwrap_or_default().trim_end_matches("_rt").trim_end_matches("64_").into()
    }

    /// Whether it is another build of rsblas.
    pub fn is_rsblas(self) -> bool {
        self.name().starts_with(OURS)
    }

    pub fn is_for_gpu(self) -> bool {
        ["cublas", "rocblas"].contains(&self.name().as_str())
    }

    fn files(self) -> Vec<PathBuf> {
        let name = self.name();
        let (stem, versions, roots): (_, &[_], &[_]) = match name.as_str() {
            _ if self.0.contains('/') || self.0.contains(".so") => return vec![self.0.into()],
            "cublas" => ("cublas", &[".13", ".12"], &["/usr/local/cuda/lib64"]),
            "rocblas" => ("rocblas", &[".5", ".4"], &["/opt/rocm/lib"]),
            "openblas" => ("openblas", &[".0"], &[]),
            "mkl" => ("mkl_rt", &[".3", ".2"], &[]),
            "blis" => ("blis", &[".4"], &[]),
            other => (other, &[".3"], &[]),
        };
        let within = |root: &'static str| {
            let file = move |version| Path::new(root).join(format!("lib{stem}.so{version}"));
            versions.iter().chain(&[""]).map(file)
        };
        [""].iter().chain(roots).copied().flat_map(within).collect()
    }

    pub fn load(self) -> Result<Loaded> {
        Loaded::open(&self.files(), !self.is_for_gpu())
            .map_err(|error| Error::Failed(format!("cannot load the peer {}: {error}", self.0)))
    }
}

fn last_error_message() -> String {
    // SAFETY: rsblas returns a terminated string that lasts until its next failure.
    let message = unsafe { CStr::from_ptr(rsblas::ffi::rsblas_last_error_message()) };
    message.to_string_lossy().replace('\n', " ")
}

#[derive(Clone)]
pub struct Library {
    loaded: Loaded,
    ours: bool,
    /// What the library puts before and after each standard name.
    affixes: [&'static str; 2],
    /// Best first.
    interfaces: Vec<Interface>,
    /// The math mode that its handle started in, which a setting may have chosen.
    first_math_mode: u32,
}

impl Library {
    fn new(
        loaded: Loaded,
        ours: bool,
        affixes: [&'static str; 2],
        interfaces: Vec<Interface>,
    ) -> Self {
        let mut first_math_mode = 0_u32;
        if let Interface::Rocblas { prefix, handle } = interfaces[0] {
            let words = [handle, &raw mut first_math_mode as usize];
            // SAFETY: the function's arguments. A library that lacks it has only the default mode.
            let _ = unsafe { loaded.call(&format!("{prefix}_get_math_mode"), &words) };
        }
        Self { loaded, ours, affixes, interfaces, first_math_mode }
    }

    /// rsblas. On the host it is called as its peers are, wherever Fortran has the routine.
    pub fn ours(handle: &'static Handle, on_gpu: bool) -> Result<Self> {
        let own = Interface::Rocblas { prefix: OURS, handle: std::ptr::from_ref(handle) as usize };
        let interfaces = if on_gpu { vec![own] } else { vec![Interface::Fortran, own] };
        Ok(Self::new(Loaded::this()?, true, PLAIN, interfaces))
    }

    pub fn host_peer(peer: Peer) -> Result<Self> {
        let loaded = peer.load()?;
        let has_gemm =
            |[before, after]: &[&str; 2]| loaded.address(&format!("{before}dgemm_{after}")).is_ok();
        let Some(affixes) = AFFIXES.into_iter().find(has_gemm) else {
            fail!("{} is not a BLAS: it has no dgemm_", peer.0);
        };
        Ok(Self::new(loaded, false, affixes, vec![Interface::Fortran]))
    }

    /// A GPU library that has been loaded. It gets a handle, on the null stream.
    pub fn gpu_peer(peer: Peer, loaded: Loaded) -> Result<Self> {
        let create = |call: &str| {
            let mut handle = 0_usize;
            // SAFETY: each library's function takes the address at which to store a pointer.
            unsafe { loaded.require(call, &[&raw mut handle as usize]) }.map(|()| handle)
        };
        let interface = if peer.name() == "cublas" {
            Interface::Cublas { handle: create("cublasCreate_v2")? }
        } else {
            let prefix = if peer.is_rsblas() { OURS } else { "rocblas" };
            Interface::Rocblas { prefix, handle: create(&format!("{prefix}_create_handle"))? }
        };
        Ok(Self::new(loaded, false, PLAIN, vec![interface]))
    }

    /// Sends a GPU library's work to a stream, with a workspace of some bytes. Zeros give it the
    /// null stream and its own workspace.
    ///
    /// # Safety
    /// The stream and the workspace stay live for as long as they are set.
    pub unsafe fn set_stream_and_workspace(&self, place: [usize; 3]) -> Result<()> {
        let [stream, start, bytes] = place;
        // SAFETY: the functions' arguments, and the caller's promise.
        let set = |name: &str, words: &[usize]| unsafe { self.loaded.require(name, words) };
        match self.interfaces[0] {
            Interface::Rocblas { prefix, handle } => {
                set(&format!("{prefix}_set_stream"), &[handle, stream])?;
                set(&format!("{prefix}_set_workspace"), &[handle, start, bytes])
            }
            // Setting a stream brings back cuBLAS's own workspace, and a null one would take it away.
            Interface::Cublas { handle } => {
                set("cublasSetStream_v2", &[handle, stream])?;
                if start != 0 {
                    set("cublasSetWorkspace_v2", &[handle, start, bytes])
                } else {
                    Ok(())
                }
            }
            Interface::Fortran | Interface::Cblas => Ok(()),
        }
    }

    /// Of rsblas's math modes, the vendors have only TF32, and a host has none.
    pub fn set_math_mode(&self, mode: u32) -> Result<()> {
        let (name, handle, number) = match self.interfaces[0] {
            Interface::Fortran | Interface::Cblas => return Ok(()),
            Interface::Cublas { handle } => {
                let tf32 = mode & TF32_MATH != 0;
                let number = if tf32 { CUBLAS_TF32_TENSOR_OP_MATH } else { CUBLAS_DEFAULT_MATH };
                ("cublasSetMathMode".into(), handle, number)
            }
            Interface::Rocblas { prefix, handle } => {
                let asked = if prefix == OURS { mode } else { mode & TF32_MATH };
                let number = if asked == 0 { self.first_math_mode } else { asked };
                (format!("{prefix}_set_math_mode"), handle, number as usize)
            }
        };
        // SAFETY: it takes a live handle and an enum.
        match unsafe { self.loaded.require(&name, &[handle, number]) } {
            Err(error) if number != 0 => Err(Error::Missing(error.to_string())),
            _ => Ok(()),
        }
    }

    /// What cuBLASLt needs for a case that is its own. `place` gives a stream and a workspace.
    pub fn lt_product(
        &self,
        case: &Case,
        place: impl FnOnce() -> Result<[usize; 3]>,
    ) -> Result<Option<LtProduct>> {
        match self.interfaces[0] {
            Interface::Cublas { handle } if case.input.is_fp8() => {
                LtProduct::new(self.loaded, handle, case, place()?).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// Calls a function of rsblas's that takes its handle first, and gives its status.
    ///
    /// # Safety
    /// These are the function's other arguments.
    unsafe fn call_with_handle(&self, name: &str, words: &[usize]) -> Result<i32> {
        let Interface::Rocblas { handle, .. } = self.interfaces[0] else {
            fail!("{name} needs a GPU handle");
        };
        // SAFETY: the caller's promise.
        unsafe { self.loaded.call(name, &[&[handle], words].concat()) }
    }

    pub fn set_plan(&self, name: &str) -> Result<()> {
        let name = CString::new(name).map_err(|error| Error::Failed(error.to_string()))?;
        // SAFETY: it takes a terminated string.
        match unsafe { self.call_with_handle("rsblas_set_plan", &[name.as_ptr() as usize]) }? {
            0 => Ok(()),
            _ => Err(Error::Failed(last_error_message())),
        }
    }

    /// The plans that rsblas's last call listed, best first.
    pub fn listed_plans(&self) -> Result<Vec<Plan>> {
        let mut plans = Vec::new();
        loop {
            let (mut name, mut modelled) = ([0_u8; 256], 0.0_f64);
            let words =
                [plans.len(), name.as_mut_ptr() as usize, name.len(), &raw mut modelled as usize];
            // SAFETY: it takes a rank, a buffer with its size, and the place for a double.
            match unsafe { self.call_with_handle("rsblas_get_plan", &words) }? {
                0 => {}
                ROCBLAS_INVALID_VALUE => return Ok(plans),
                _ => return Err(Error::Failed(last_error_message())),
            }
            let name = CStr::from_bytes_until_nul(&name).unwrap_or_default().to_string_lossy();
            plans.push(Plan { name: name.into(), modelled });
        }
    }

    fn address(&self, name: &str) -> Result<*const c_void> {
        let [before, after] = self.affixes;
        self.loaded.address(&format!("{before}{name}{after}"))
    }

    /// The file that a host library was loaded from.
    #[cfg(unix)]
    pub fn file(&self) -> Result<PathBuf> {
        // SAFETY: the structure is all pointers, and `dladdr` fills it if it succeeds.
        unsafe {
            let mut info: libc::Dl_info = std::mem::zeroed();
            if libc::dladdr(self.address("dgemm_")?, &mut info) == 0 {
                fail!("cannot tell which file the peer is");
            }
            Ok(std::fs::canonicalize(&*CStr::from_ptr(info.dli_fname).to_string_lossy())?)
        }
    }

    /// The reference LAPACK, bound to this library. A peer's worker has made it `libblas.so.3`.
    fn lapack(&self) -> Result<Loaded> {
        if self.affixes != PLAIN {
            return Err(Error::Missing("the reference LAPACK needs the standard names".into()));
        }
        let lapack = Loaded::open(&REFERENCE_LAPACK, !self.ours);
        let lapack = lapack.map_err(|_| Error::Missing("liblapack3 is not installed".into()))?;
        if !self.ours && lapack.address("dgemm_")? != self.address("dgemm_")? {
            fail!("the reference LAPACK would not bind to this library");
        }
        Ok(lapack)
    }

    pub fn find(&self, case: &Case) -> Result<(Interface, *const c_void)> {
        let host = self.interfaces.contains(&Interface::Fortran);
        if host && case.routine.is_lapack() {
            let symbol = Interface::Fortran.symbol(case);
            return Ok((Interface::Fortran, self.lapack()?.address(&symbol)?));
        }
        if host && case.routine.own_form().is_some() {
            return Ok((Interface::Cblas, self.address(&Interface::Cblas.symbol(case))?));
        }
        // A host peer loops over a batch, but ours has batched routines to be timed.
        let skip = host && (case.routine.is_extension() || self.ours && case.form != Form::Plain);
        let found =
            |&interface: &Interface| Ok((interface, self.address(&interface.symbol(case))?));
        let first = self.interfaces[usize::from(skip)..].iter().map(found).reduce(Result::or);
        let lacking = || Err(Error::Missing(format!("Fortran has no {}", case.routine.name)));
        first.unwrap_or_else(lacking)
    }

    /// What a status other than success means.
    pub fn failure(&self, interface: Interface, case: &Case, status: i32) -> Error {
        let message = match self.ours {
            true => last_error_message(),
            false => format!("{} returned status {status}", interface.symbol(case)),
        };
        match (interface, status) {
            (Interface::Rocblas { .. }, ROCBLAS_NOT_IMPLEMENTED)
            | (Interface::Cublas { .. }, CUBLAS_NOT_SUPPORTED) => Error::Missing(message),
            _ => Error::Failed(message),
        }
    }
}
