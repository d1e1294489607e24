//! Keeps the kernel cache within its size limit, by deleting the entries that were used longest ago.
//!
//! An entry's modification time is its last use. No lock is needed between processes: a reader has
//! the whole of a file that it has opened, and an entry that is gone is compiled again.

use crate::gpu::device::lock;
use crate::{heap, settings};
use std::fs::{self, DirEntry, File, Metadata};
use std::path::Path;
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, SystemTime};

const DEFAULT_LIMIT_MIB: u64 = 1024;
/// Uses within this time count as one, so that most reads write nothing. A draft that is older
/// belongs to a process that was killed.
const RESOLUTION: Duration = Duration::from_secs(3600);
/// A file takes a whole number of these on most disks.
const BLOCK_BYTES: u64 = 4096;

fn limit() -> u64 {
    static MIB: OnceLock<Option<u64>> = OnceLock::new();
    let parse = |text: &str| text.parse().ok().filter(|mib| *mib > 0);
    let read = || settings::read("RSBLAS_CACHE_LIMIT_MB", "a positive whole number", parse);
    MIB.get_or_init(read).unwrap_or(DEFAULT_LIMIT_MIB).saturating_mul(1 << 20)
}

fn is_old(metadata: &Metadata) -> bool {
    metadata.modified().is_ok_and(|time| time.elapsed().is_ok_and(|age| age > RESOLUTION))
}

pub(super) fn note_use(path: &Path, metadata: &Metadata) {
    if is_old(metadata) {
        let file = File::options().write(true).open(path);
        let _ = file.and_then(|file| file.set_modified(SystemTime::now()));
    }
}

/// Call it after writing `bytes` to the cache in `root`.
///
/// Listing the cache takes time. So a process does it at its first write, leaves a sixteenth of the
/// limit free, and does it again when it has written that much.
pub(super) fn note_write(root: &Path, bytes: u64) {
    static ALLOWANCE: Mutex<u64> = Mutex::new(0);
    let mut allowance = lock(&ALLOWANCE);
    *allowance = allowance.checked_sub(bytes.next_multiple_of(BLOCK_BYTES)).unwrap_or_else(|| {
        let spare = limit() / 16;
        shrink(root, limit() - spare).map_or(0, |()| spare)
    });
}

/// Deletes stale drafts, and the oldest entries beyond `most` bytes. `None` if host memory ran out.
fn shrink(root: &Path, most: u64) -> Option<()> {
    heap::headroom().ok()?;
    let mut entries = Vec::new();
    for (file, metadata) in files(root, is_entry) {
        let bytes = metadata.len().next_multiple_of(BLOCK_BYTES);
        heap::push(&mut entries, (metadata.modified().ok(), file.path(), bytes)).ok()?;
        heap::headroom().ok()?;
    }
    entries.sort_unstable();
    let mut total = 0;
    for (_, path, bytes) in entries.iter().rev() {
        total += bytes;
        if total > most {
            let _ = fs::remove_file(path);
        }
    }
    for (draft, _) in files(root, is_draft).filter(|(_, metadata)| is_old(metadata)) {
        let _ = fs::remove_file(draft.path());
    }
    Some(())
}

/// The files of one kind in every target's folder. Links are not followed, and the user's own files
/// are told apart by their names.
fn files(root: &Path, kind: fn(&str) -> bool) -> impl Iterator<Item = (DirEntry, Metadata)> {
    fn named(folder: &Path, kind: fn(&str) -> bool) -> impl Iterator<Item = DirEntry> + use<> {
        let all = fs::read_dir(folder).into_iter().flatten().flatten();
        all.filter(move |file| file.file_name().to_str().is_some_and(kind))
    }
    named(root, |name| name.starts_with("gfx") || name.starts_with("sm_"))
        .filter(|folder| folder.file_type().is_ok_and(|found| found.is_dir()))
        .flat_map(move |folder| named(&folder.path(), kind))
        .filter_map(|file| file.metadata().ok().map(|metadata| (file, metadata)))
        .filter(|(_, metadata)| metadata.is_file())
}

fn is_number(text: &str, radix: u32) -> bool {
    !text.is_empty() && text.chars().all(|digit| digit.is_digit(radix))
}

/// `KEY-VERSION`.
fn is_entry(name: &str) -> bool {
    name.split_once('-').is_some_and(|(key, version)| {
        key.len() == 32 && is_number(key, 16) && is_number(version, 10)
    })
}

/// `.PROCESS-COUNT-TIME`.
fn is_draft(name: &str) -> bool {
    name.strip_prefix('.').is_some_and(|numbers| {
        numbers.split('-').count() == 3 && numbers.split('-').all(|number| is_number(number, 10))
    })
}
