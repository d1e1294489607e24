//! What was found of the GPU runtime and its devices, in words.

use super::device::Device;
use super::runtime::Runtime;
use super::target::Target;
use crate::status::Result;

/// A line for the runtime, and one for each device.
pub(crate) fn describe_gpus() -> Result<String> {
    Runtime::still_running()?;
    let runtime = Runtime::with_a_device()?;
    let ((major, minor, whole), count) = (runtime.version()?, runtime.device_count()?);
    let (name, file) = (runtime.vendor.runtime_name(), runtime.file());
    let mut lines = vec![format!("{name} {major}.{minor} ({whole}) from {}", file.display())];
    for ordinal in 0..count {
        let found = runtime.on_device(ordinal, Device::current).map(describe);
        lines.push(format!("device {ordinal}: {}", found.unwrap_or_else(|why| why.to_string())));
    }
    Ok(lines.join("\n"))
}

fn describe(Device { name, target, compute_units, .. }: &Device) -> String {
    let Target { warp, shared_bytes, .. } = target;
    let as_assumed = Target::named(&target.name).is_ok_and(|assumed| assumed == *target);
    let note = if as_assumed { "" } else { " (precompiled kernels assume other figures)" };
    format!(
        "{name}, {}, {compute_units} compute units, warps of {warp}, {} KiB of shared memory{note}",
        target.name,
        shared_bytes >> 10
    )
}
