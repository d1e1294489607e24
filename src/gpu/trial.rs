//! Decides from trials whether a kernel is trusted on a device. A trial is a small problem with a
//! known answer.
//!
//! Only a pass is kept in the kernel cache. A failure may come from the driver or from the memory,
//! so the kernel is set aside for a while and then tried again.

use super::device::{Device, lock};
use super::kernel::{ByVariant, CacheEntry, Variant};
use super::memory::Memory;
use super::runtime::on_another_thread;
use crate::status::Result;
use crate::{heap, log};
use std::sync::{Mutex, MutexGuard, Once};
use std::time::{Duration, Instant};

/// The trials in a row that a kernel must pass once it has failed one.
const CONFIRMATIONS: usize = 4;
/// How long a kernel is first set aside. The time doubles with each further failure.
const FIRST_PAUSE: Duration = Duration::from_secs(1);
/// Trials ask for memory in steps of this size, so that one allocation serves nearly all of them.
const MEMORY_STEP: usize = 1 << 20;

/// A device's verdicts, and the memory that its trials share.
#[derive(Debug, Default)]
pub(super) struct Trials {
    verdicts: Mutex<ByVariant<Verdict>>,
    /// It is kept because freeing it would wait for the whole device. Memory from `hipMallocAsync`
    /// would not, but that is reported to lose stores.
    memory: Mutex<Option<(Memory, usize)>>,
}

#[derive(Clone, Copy, Debug)]
enum Verdict {
    Trusted,
    SetAside { since: Instant, pause: Duration },
}

impl Device {
    /// Whether `variant` may be used now. `trial` runs it and tells whether its answer was right.
    /// It is called on a thread of its own, outside the caller's stream and capture.
    pub(super) fn trusts(
        &self,
        variant: &Variant,
        trial: impl Fn() -> Result<bool> + Sync,
    ) -> Result<bool> {
        let last_pause = match lock(&self.trials.verdicts).get(variant) {
            Some(Verdict::Trusted) => return Ok(true),
            Some(Verdict::SetAside { since, pause }) if since.elapsed() < *pause => {
                return Ok(false);
            }
            Some(Verdict::SetAside { pause, .. }) => Some(*pause),
            None => None,
        };
        let (_, _, version) = self.runtime.quietly(|| self.runtime.version())?;
        let subject = format_args!("passed on {}", self.name);
        let pass = CacheEntry::new(&self.target, variant, version, subject);
        let judge = || {
            if last_pause.is_none() && trial()? {
                return Ok(true);
            }
            (0..CONFIRMATIONS).map(|_| trial()).find(|right| *right != Ok(true)).unwrap_or(Ok(true))
        };
        let passed_before = last_pause.is_none() && pass.read().is_some();
        let verdict = if passed_before {
            Verdict::Trusted
        } else if on_another_thread(|| self.runtime.aside(self.ordinal, judge))? {
            pass.write(&[]);
            Verdict::Trusted
        } else {
            self.warn_of(variant);
            let pause = last_pause.map_or(FIRST_PAUSE, |pause| pause.saturating_mul(2));
            Verdict::SetAside { since: Instant::now(), pause }
        };
        let mut verdicts = lock(&self.trials.verdicts);
        verdicts.try_reserve(1).map_err(heap::refused)?;
        verdicts.insert(*variant, verdict);
        Ok(matches!(verdict, Verdict::Trusted))
    }

    fn warn_of(&self, variant: &Variant) {
        static WARNING: Once = Once::new();
        WARNING.call_once(|| {
            log::warn(format_args!(
                "{variant} gave a wrong answer on this {}, so a slower kernel takes its place; \
                 please report this",
                self.target.name
            ));
        });
    }

    /// Lends a trial `bytes` of device memory, which may still hold an earlier trial's answer.
    pub(super) fn trial_memory(&'static self, bytes: usize) -> Result<TrialMemory> {
        let mut kept = lock(&self.trials.memory);
        if kept.as_ref().is_none_or(|(_, size)| *size < bytes) {
            let size = bytes.next_multiple_of(MEMORY_STEP);
            *kept = Some((Memory::new(self, size)?, size));
        }
        Ok(TrialMemory(kept))
    }
}

/// Other trials wait until this is dropped.
pub(super) struct TrialMemory(MutexGuard<'static, Option<(Memory, usize)>>);

impl TrialMemory {
    pub fn start(&self) -> *mut u8 {
        self.0.as_ref().map_or(std::ptr::null_mut(), |(memory, _)| memory.start())
    }
}
