//! The HIP or CUDA runtime, opened at run time.

mod caller_state;
mod calls;
pub(super) mod exit;
mod failure;
mod guard;
#[cfg(feature = "hip-sys")]
mod linked;
pub(super) mod search;
pub(super) mod table;
mod tensor_map;

pub(super) use caller_state::on_another_thread;
pub(super) use failure::Failure;
pub(super) use guard::Launch;
pub(super) use tensor_map::{Tensor, TensorMap};

use crate::log::{self, Topic};
use crate::status::{Error, Result, Status};
use crate::{heap, settings};
use search::{Opened, absent};
use std::sync::OnceLock;
use table::{Calls, CudaCalls, Entry, HipCalls, Properties, StreamDevice, VendorCalls};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Vendor {
    Amd,
    Nvidia,
}

impl Vendor {
    pub fn runtime_name(self) -> &'static str {
        ["HIP", "CUDA"][self as usize]
    }

    fn what_to_install(self) -> &'static str {
        ["ROCm 5.7 or later", "the CUDA runtime 12.8 or later"][self as usize]
    }
}

pub(crate) struct Runtime {
    pub vendor: Vendor,
    pub library: Opened,
    pub calls: Calls,
    pub vendor_calls: VendorCalls,
    properties: Properties,
    stream_device: Option<StreamDevice>,
    launcher: guard::Launcher,
}

impl std::fmt::Debug for Runtime {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.library.path.fmt(f)
    }
}

impl Runtime {
    /// The runtime that `RSBLAS_RUNTIME` names, else the first that has a device.
    pub fn with_a_device() -> Result<&'static Self> {
        static CHOSEN: OnceLock<&Runtime> = OnceLock::new();
        if let Some(runtime) = CHOSEN.get() {
            return Ok(runtime);
        }
        let mut error = Error::new(Status::NoDevice, "no GPU was found.");
        for &vendor in Self::candidates() {
            match Self::open(vendor).and_then(Self::if_it_has_a_device) {
                Ok(runtime) => return Ok(CHOSEN.get_or_init(|| runtime)),
                // The choice is permanent, so a passing lack of memory must not decide it.
                Err(why) if why.status() == Status::MemoryError => return Err(why),
                Err(why) => {
                    error = absent(format_args!("{error} {}: {why}.", vendor.runtime_name()))
                }
            }
        }
        Err(error)
    }

    fn candidates() -> &'static [Vendor] {
        static ASKED: OnceLock<Option<&[Vendor]>> = OnceLock::new();
        let parse = |name: &str| match name {
            "hip" => Some(&[Vendor::Amd][..]),
            "cuda" => Some(&[Vendor::Nvidia][..]),
            _ => None,
        };
        let asked = ASKED.get_or_init(|| settings::read("RSBLAS_RUNTIME", "hip or cuda", parse));
        asked.unwrap_or(&[Vendor::Amd, Vendor::Nvidia])
    }

    /// A vendor's runtime, with or without a device, or why it cannot be had. A failure is not
    /// remembered: the program may load the library later.
    pub fn open(vendor: Vendor) -> Result<&'static Self> {
        static OPEN: [OnceLock<Runtime>; 2] = [const { OnceLock::new() }; 2];
        if let Some(runtime) = OPEN[vendor as usize].get() {
            return Ok(runtime);
        }
        let runtime = search::open_runtime(vendor)
            .and_then(|library| Self::bind(vendor, library))
            .map_err(|why| match why.status() {
                Status::MemoryError => why,
                _ => absent(format_args!("{why}; install {}", vendor.what_to_install())),
            })?;
        log::line(Topic::Info, format_args!("loaded {}", runtime.library.path.display()));
        Ok(OPEN[vendor as usize].get_or_init(|| runtime))
    }

    fn bind(vendor: Vendor, library: Opened) -> Result<Self> {
        heap::headroom()?;
        let symbols = &|name: &str| library.symbol(name);
        let missing = |name| library.lacks(name);
        let [newer, older, stream_device] = match vendor {
            Vendor::Amd => {
                ["hipGetDevicePropertiesR0600", "hipGetDeviceProperties", "hipStreamGetDevice"]
            }
            Vendor::Nvidia => {
                ["cudaGetDeviceProperties_v2", "cudaGetDeviceProperties", "cudaStreamGetDevice"]
            }
        };
        // SAFETY: the names have the signatures of `Properties` and `StreamDevice`.
        let (properties, stream_device) = unsafe {
            let properties = Entry::find(symbols, newer).or_else(|_| Entry::find(symbols, older));
            (properties, Entry::find(symbols, stream_device).ok())
        };
        let vendor_calls = match vendor {
            Vendor::Amd => HipCalls::load(vendor, symbols).map(VendorCalls::Hip),
            Vendor::Nvidia => CudaCalls::load(vendor, symbols).map(VendorCalls::Cuda),
        };
        Ok(Self {
            vendor,
            calls: Calls::load(vendor, symbols).map_err(missing)?,
            vendor_calls: vendor_calls.map_err(missing)?,
            properties: properties.map_err(missing)?,
            stream_device,
            launcher: guard::Launcher::load(vendor, symbols).map_err(missing)?,
            library,
        })
    }

    /// The runtime's full path, if the system reports it.
    pub fn file(&self) -> std::path::PathBuf {
        self.library.file(self.calls.version.name)
    }

    fn if_it_has_a_device(&'static self) -> Result<&'static Self> {
        let path = self.library.path.display();
        match self.quietly(|| self.device_count()) {
            Ok(1..) => Ok(self),
            Ok(_) => Err(absent(format_args!("{path} sees no device"))),
            Err(failure) => {
                Err(absent(format_args!("in {path}, {failure}; check the GPU's driver")))
            }
        }
    }
}
