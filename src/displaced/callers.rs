//! Which calling convention each loaded object was built for: that of the BLAS which it links to.

use super::libraries::{self, Library};
use super::objects::{self, Name, Object};
use super::probe::{Convention, Verdict};
use super::threads;
use crate::heap;
use crate::status::Result;
use std::cell::Cell;
use std::ops::Range;
use std::sync::atomic::Ordering::{Acquire, SeqCst};
use std::sync::atomic::{AtomicPtr, AtomicU32};

/// The low byte has each difference that some caller has, and [`STALE`]. The rest counts loads.
/// Nothing here takes a lock, which a forked child could inherit held.
pub(crate) static STATE: AtomicU32 = AtomicU32::new(STALE as u32);
/// An object has been loaded since the last survey.
pub(crate) const STALE: u8 = 0x80;
const ONE_LOAD: u32 = 0x100;

/// Null while every caller has our convention. A table that has been stored is never freed.
static TABLE: AtomicPtr<Table> = AtomicPtr::new(std::ptr::null_mut());

#[derive(Default, PartialEq)]
struct Table {
    /// The program's, which no later load changes. It is also for code that links to no BLAS itself:
    /// a plugin, a foreign function interface, or a compiler's output.
    usual: Convention,
    exceptions: Vec<(Range<usize>, Convention)>,
}

/// Notes that an object has been loaded.
///
/// # Safety
/// `address` is in that object, whose constructors this thread is about to run.
pub(crate) unsafe extern "C" fn note_load(address: usize) {
    // SAFETY: the caller's promise. With no memory, the next survey opens them.
    let _ = unsafe { libraries::open_needed_by(address) };
    mark_stale();
}

fn mark_stale() {
    let next = |state: u32| Some(state.wrapping_add(ONE_LOAD) | u32::from(STALE));
    let _ = STATE.fetch_update(SeqCst, SeqCst, next);
}

/// The convention of the code that a call returns to.
pub(super) extern "C" fn convention_at(return_address: usize) -> Convention {
    if !is_surveyed() {
        return 0;
    }
    // SAFETY: a table is never freed.
    let Some(table) = (unsafe { TABLE.load(Acquire).as_ref() }) else { return 0 };
    let known = table.exceptions.iter().find(|(code, _)| code.contains(&return_address));
    known.map_or(table.usual, |(_, convention)| *convention)
}

/// Brings the survey up to date, unless this call comes from inside it.
#[inline]
pub(super) fn is_surveyed() -> bool {
    STATE.load(Acquire) as u8 & STALE == 0 || refresh()
}

#[cold]
fn refresh() -> bool {
    thread_local!(static SURVEYING: Cell<bool> = const { Cell::new(false) });
    if SURVEYING.replace(true) {
        return false;
    }
    // A probe may load more, and so may another thread. With no memory the last table serves.
    while STATE.load(SeqCst) as u8 & STALE != 0 && survey_and_store().is_ok() {}
    SURVEYING.set(false);
    true
}

fn survey_and_store() -> Result<()> {
    let (state, old) = (STATE.load(SeqCst), TABLE.load(SeqCst));
    let table = survey()?;
    let in_use = table.exceptions.iter().fold(table.usual, |all, (_, one)| all | one);
    // SAFETY: a table is never freed.
    if *unsafe { old.as_ref() }.unwrap_or(&Table::default()) != table {
        // A thread that loses this race leaks its table.
        let new = Box::into_raw(heap::boxed(table)?);
        if TABLE.compare_exchange(old, new, SeqCst, SeqCst).is_err() {
            return Ok(());
        }
    }
    let fresh = state & !(ONE_LOAD - 1) | u32::from(in_use);
    if STATE.compare_exchange(state, fresh, SeqCst, SeqCst).is_err_and(|now| now != fresh) {
        mark_stale();
    }
    Ok(())
}

/// What a survey keeps of an object.
struct Loaded {
    path: Name,
    soname: Option<Name>,
    needed: Vec<Name>,
    code: Range<usize>,
    is_rsblas: bool,
    /// The library to probe, unless the verdict is known without.
    library: Option<&'static Library>,
    verdict: Verdict,
}

impl Loaded {
    fn new(object: Object) -> Result<Self> {
        let mut needed = Vec::new();
        object.needed().try_for_each(|name| heap::push(&mut needed, Name::new(name)?))?;
        let is_rsblas = object.is_rsblas();
        // Julia's libblastrampoline always has our convention, and prints an error if a function is
        // called that has no library behind it.
        let is_known = is_rsblas || object.defines(c"lbt_get_config");
        Ok(Self {
            path: Name::new(object.path())?,
            soname: object.soname().map(Name::new).transpose()?,
            needed,
            code: object.addresses(),
            is_rsblas,
            library: libraries::of(&object).filter(|_| !is_known),
            verdict: Verdict { decides: if is_known { Convention::MAX } else { 0 }, convention: 0 },
        })
    }

    fn is_called(&self, name: &Name) -> bool {
        self.soname.iter().chain([&self.path]).any(|own| own.file() == name.file())
    }
}

/// The loaded objects, and the positions of those that each one needs.
struct Graph {
    objects: Vec<Loaded>,
    edges: Vec<Vec<usize>>,
}

impl Graph {
    fn new(objects: Vec<Loaded>) -> Result<Self> {
        let mut edges = heap::with_capacity(objects.len())?;
        for object in &objects {
            let mut needed = heap::with_capacity(object.needed.len())?;
            let position = |name| objects.iter().position(|other| other.is_called(name));
            needed.extend(object.needed.iter().filter_map(position));
            edges.push(needed);
        }
        Ok(Self { objects, edges })
    }

    /// An object and all that it needs, breadth first, as the linker searched them.
    fn scope(&self, root: usize) -> Result<impl Iterator<Item = &Loaded>> {
        let (mut order, mut next) = (heap::with_capacity(self.objects.len())?, 0);
        order.push(root);
        while let Some(&object) = order.get(next) {
            for needed in &self.edges[object] {
                if !order.contains(needed) {
                    order.push(*needed);
                }
            }
            next += 1;
        }
        Ok(order.into_iter().map(|at| &self.objects[at]))
    }
}

/// Takes each difference from the first library in `scope` that decides it, else from `otherwise`.
fn convention_in<'a>(scope: impl Iterator<Item = &'a Loaded>, otherwise: Convention) -> Convention {
    let (mut decided, mut convention) = (0, 0);
    for Loaded { verdict, .. } in scope {
        convention |= verdict.convention & !decided;
        decided |= verdict.decides;
    }
    convention | otherwise & !decided
}

fn survey() -> Result<Table> {
    libraries::open_unseen(|_| true)?;
    // Most processes have no other BLAS, and this much allocates nothing.
    if libraries::all().next().is_none() {
        return Ok(Table::default());
    }
    let mut objects = Vec::new();
    objects::for_each(|object| heap::push(&mut objects, Loaded::new(object)?))?;
    for object in &mut objects {
        object.verdict = object.library.map_or(object.verdict, Library::verdict);
    }
    let graph = Graph::new(objects)?;

    // A preloaded library comes before all that the program needs, and the program does not know it.
    let ours = graph.objects.iter().position(|object| object.is_rsblas);
    let preloaded = ours.is_some_and(|ours| graph.edges[0].iter().any(|&needed| needed > ours))
        && !graph.scope(0)?.any(|object| object.is_rsblas);
    if preloaded {
        threads::follow_displaced_library();
    }
    let usual = convention_in(graph.scope(0)?, 0);
    let mut exceptions = Vec::new();
    if graph.objects.iter().any(|object| object.verdict.convention != 0) {
        for (at, object) in graph.objects.iter().enumerate() {
            let convention = convention_in(graph.scope(at)?, usual);
            if convention != usual {
                heap::push(&mut exceptions, (object.code.clone(), convention))?;
            }
        }
    }
    Ok(Table { usual, exceptions })
}
