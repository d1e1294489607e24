//! Counts calls and adds up their time, and prints that when the process exits.

use crate::heap;
use crate::log::{self, Topic};
use crate::status::Result;
use std::cmp::Reverse;
use std::fmt::{self, Display};
use std::sync::atomic::{AtomicBool, AtomicPtr, Ordering::SeqCst};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

/// The most shapes listed for a routine. A factorization makes more, which add only to the total.
const MOST_SHAPES: usize = 10_000;

#[derive(Clone, Copy, Default)]
struct Total {
    time: Duration,
    calls: u64,
}

impl Total {
    fn add(&mut self, time: Duration) {
        *self = Self { time: self.time + time, calls: self.calls + 1 };
    }
}

/// A map in the order of its keys. The standard ones would abort if they could not grow.
type Sorted<Key, Value> = Vec<(Key, Value)>;

fn entry<Key: Ord, Value: Default>(map: &mut Sorted<Key, Value>, key: Key) -> Result<&mut Value> {
    let at = match map.binary_search_by(|(known, _)| known.cmp(&key)) {
        Ok(at) => at,
        Err(at) => heap::insert(map, at, (key, Value::default())).map(|()| at)?,
    };
    Ok(&mut map[at].1)
}

/// A routine's total, and that of each list of its options and sizes.
type Routine = (Total, Sorted<String, Total>);

struct Table {
    process: u32,
    routines: Mutex<Sorted<&'static str, Routine>>,
}

/// A forked child makes a new one: its parent's holds other calls, and may stay locked for ever.
static TABLE: AtomicPtr<Table> = AtomicPtr::new(std::ptr::null_mut());

fn own(table: *mut Table) -> Option<&'static Table> {
    // SAFETY: a table that has been stored is never freed.
    unsafe { table.as_ref() }.filter(|table| table.process == std::process::id())
}

fn table() -> Result<&'static Table> {
    loop {
        let old = TABLE.load(SeqCst);
        if let Some(table) = own(old) {
            return Ok(table);
        }
        let new = heap::boxed(Table { process: std::process::id(), routines: Mutex::default() })?;
        // A thread that loses this race leaks a few bytes.
        if TABLE.compare_exchange(old, Box::into_raw(new), SeqCst, SeqCst).is_ok() && old.is_null()
        {
            // SAFETY: the library is never unloaded, so the handler stays valid.
            unsafe { libc::atexit(print) };
        }
    }
}

pub(super) fn add(name: &'static str, shape: impl Display, time: Duration) {
    static WARNED: AtomicBool = AtomicBool::new(false);
    if try_add(name, heap::text(shape), time).is_err() && !WARNED.swap(true, SeqCst) {
        log::record(Topic::Profile, "rsblas: the profile leaves out what it has no memory for\n");
    }
}

fn try_add(name: &'static str, shape: Result<String>, time: Duration) -> Result<()> {
    let mut routines = table()?.routines.lock().unwrap_or_else(PoisonError::into_inner);
    let (whole, shapes) = entry(&mut routines, name)?;
    whole.add(time);
    let shape = shape?;
    if shapes.len() < MOST_SHAPES || shapes.binary_search_by(|it| it.0.cmp(&shape)).is_ok() {
        entry(shapes, shape)?.add(time);
    }
    Ok(())
}

extern "C" fn print() {
    let Some(table) = own(TABLE.load(SeqCst)) else { return };
    let mut routines =
        std::mem::take(&mut *table.routines.lock().unwrap_or_else(PoisonError::into_inner));
    // A stable sort would allocate.
    routines.sort_unstable_by_key(|(_, (total, _))| Reverse(total.time));
    for (_, (_, shapes)) in &mut routines {
        shapes.sort_unstable_by_key(|(_, total)| Reverse(total.time));
    }
    let row = |f: &mut fmt::Formatter, Total { time, calls }, indent: &str, what: &str| {
        writeln!(f, "rsblas: {calls:10} {:12.6}  {indent}{what}", time.as_secs_f64())
    };
    let rows = fmt::from_fn(|f| {
        routines.iter().try_for_each(|(name, (total, shapes))| {
            row(f, *total, "", name)?;
            shapes.iter().try_for_each(|(shape, total)| row(f, *total, "  ", shape))
        })
    });
    log::record(Topic::Profile, format_args!("rsblas:      calls      seconds\n{rows}"));
}
