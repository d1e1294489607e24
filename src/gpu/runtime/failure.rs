//! Turns a runtime's code into a status and a message.

use super::Runtime;
use super::table::{Code, code};
use crate::status::{Error, Status, lossy};
use std::ffi::CStr;

/// A runtime call that did not succeed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Failure {
    pub runtime: &'static Runtime,
    pub call: &'static str,
    pub code: Code,
}

impl Failure {
    /// The closest status, or `otherwise`. `faulted` is whether the GPU is in an error state.
    pub fn status(self, faulted: bool, otherwise: Status) -> Status {
        match self.code {
            _ if faulted => Status::DeviceError,
            code::OUT_OF_MEMORY | code::LAUNCH_OUT_OF_RESOURCES => Status::MemoryError,
            code::INVALID_DEVICE_POINTER => Status::InvalidPointer,
            code::INVALID_DEVICE_FUNCTION | code::INVALID_IMAGE | code::NO_BINARY_FOR_GPU => {
                Status::ArchMismatch
            }
            code::NO_DEVICE | code::INSUFFICIENT_DRIVER => Status::NoDevice,
            _ => otherwise,
        }
    }

    /// The error with this status, about `subject` (which may be empty).
    pub fn explain(self, status: Status, subject: impl std::fmt::Display) -> Error {
        let advice = match status {
            Status::DeviceError => {
                "; the GPU is in an error state from earlier work, which is most often a kernel \
                 given a bad pointer or size, and stays so until the process ends"
            }
            Status::MemoryError => "; free some GPU memory or resources and call again",
            Status::ArchMismatch => {
                "; the kernel compiler and the driver may be of different versions"
            }
            Status::WrongDevice => "; the stream belongs to another GPU, or was destroyed",
            _ => "",
        };
        Error::new(status, format_args!("{subject}{self}{advice}"))
    }
}

impl std::fmt::Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} gave error {}", self.call, self.code)?;
        // SAFETY: any code is allowed, and the answer is null or a constant C string.
        let name = unsafe {
            let name = (self.runtime.calls.error_name.call)(self.code);
            name.as_ref().map(|name| CStr::from_ptr(name))
        };
        name.map_or(Ok(()), |name| write!(f, " ({})", lossy(name.to_bytes())))
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        let faulted = code::may_be_fault(failure.code);
        failure.explain(failure.status(faulted, Status::InternalError), "")
    }
}
