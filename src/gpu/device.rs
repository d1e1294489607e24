//! One GPU: what it is, and the kernels that are loaded on it. All handles on it share this.

use super::gemm::tuning::{self, Tuning};
use super::kernel::{ByVariant, Function, Variant};
use super::overdue::Leftover;
use super::runtime::table::{Attribute, code};
use super::runtime::{Failure, Runtime, Vendor, exit};
use super::startup;
use super::target::Target;
use super::trial::Trials;
use crate::heap;
use crate::log::{self, Topic};
use crate::status::{Error, Result, Status, lossy};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};

pub(crate) struct Device {
    pub(super) runtime: &'static Runtime,
    pub ordinal: i32,
    pub name: String,
    pub target: Target,
    pub compute_units: u32,
    pub memory_bytes: usize,
    pub(super) tuning: Tuning,
    kernels: RwLock<ByVariant<Function>>,
    /// Held while a kernel is compiled or loaded. Calls whose kernels are loaded do not wait for it.
    loading: Mutex<()>,
    pub(super) trials: Trials,
    pub(super) leftovers: Mutex<Vec<Leftover>>,
}

/// Not derived, since the device's memory refers back to the device.
impl std::fmt::Debug for Device {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "device {} ({})", self.ordinal, self.name)
    }
}

/// No lock in the GPU back end guards anything that a panic could leave half changed.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Device {
    /// The calling thread's current GPU, once it has shown that it is up.
    pub fn current() -> Result<&'static Self> {
        Runtime::still_running()?;
        let runtime = Runtime::with_a_device()?;
        let ordinal = runtime.current_device().map_err(not_up)?;
        let found = runtime.aside(ordinal, || {
            startup::check(runtime, ordinal).map(|bytes| Self::known(runtime, ordinal, bytes))
        });
        exit::RUNTIME.watch();
        let device = found.map_err(not_up)??;
        device.check_description()?;
        Ok(device)
    }

    fn known(
        runtime: &'static Runtime,
        ordinal: i32,
        memory_bytes: usize,
    ) -> Result<&'static Self> {
        static KNOWN: Mutex<Vec<&Device>> = Mutex::new(Vec::new());
        let mut known = lock(&KNOWN);
        if let Some(device) = known.iter().find(|device| device.ordinal == ordinal) {
            return Ok(device);
        }
        known.try_reserve(1).map_err(heap::refused)?;
        let device = &*Box::leak(heap::boxed(Self::describe(runtime, ordinal, memory_bytes)?)?);
        known.push(device);
        Ok(device)
    }

    fn describe(runtime: &'static Runtime, ordinal: i32, memory_bytes: usize) -> Result<Self> {
        let ask = |attribute| runtime.attribute(attribute, ordinal).map_err(not_up);
        let properties = runtime.properties(ordinal).map_err(not_up)?;
        let [name, architecture] = properties.names().map(|name| heap::text(lossy(name)));
        let (warp, shared_bytes) = (ask(Attribute::WARP_SIZE)?, ask(Attribute::SHARED_BYTES)?);
        let target = match runtime.vendor {
            Vendor::Amd => Target::amd(&architecture?, warp, shared_bytes),
            Vendor::Nvidia => {
                let capability = ask(Attribute::MAJOR)? * 10 + ask(Attribute::MINOR)?;
                Target::nvidia(capability, warp, shared_bytes)
            }
        };
        let (name, target, compute_units) = (name?, target?, ask(Attribute::COMPUTE_UNITS)?.max(1));
        log::line(Topic::Info, format_args!("device {ordinal} is {name} ({})", target.name));
        let (kernels, loading, trials, leftovers) = Default::default();
        Ok(Self {
            runtime,
            ordinal,
            name,
            tuning: tuning::file::load(&target, compute_units)?,
            target,
            compute_units,
            memory_bytes,
            kernels,
            loading,
            trials,
            leftovers,
        })
    }

    /// Checks the name and the warp size, since an unknown runtime may lay its properties out anew.
    fn check_description(&self) -> Result<()> {
        let Target { name, warp, .. } = &self.target;
        let plain = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let named = plain && (name.starts_with("gfx") || name.starts_with("sm_"));
        if named && matches!(warp, 32 | 64) {
            return Ok(());
        }
        let message =
            format_args!("the runtime describes the GPU as {name:?} with {warp} lanes a warp");
        Err(Error::new(Status::ArchMismatch, message))
    }

    /// Runs `work` with this device current.
    #[inline]
    pub(super) fn enter<R>(&self, work: impl FnOnce() -> Result<R>) -> Result<R> {
        Runtime::still_running()?;
        self.runtime.on_device(self.ordinal, work)
    }

    pub(super) fn loaded(&self, variant: &Variant) -> Option<Function> {
        self.kernels.read().unwrap_or_else(PoisonError::into_inner).get(variant).copied()
    }

    /// The loaded kernel, which on first use comes from the cache or the compiler.
    pub(super) fn kernel(&self, variant: &Variant) -> Result<Function> {
        if let Some(kernel) = self.loaded(variant) {
            return Ok(kernel);
        }
        let _one_at_a_time = lock(&self.loading);
        if let Some(kernel) = self.loaded(variant) {
            return Ok(kernel);
        }
        let kernels = || self.kernels.write().unwrap_or_else(PoisonError::into_inner);
        kernels().try_reserve(1).map_err(heap::refused)?;
        let kernel = Function::load(self, variant)?;
        kernels().insert(*variant, kernel);
        Ok(kernel)
    }
}

fn not_up(failure: Failure) -> Error {
    let status = failure.status(code::may_be_fault(failure.code), Status::NoDevice);
    failure.explain(status, "the GPU cannot be used: ")
}
