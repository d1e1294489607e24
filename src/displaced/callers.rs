//! Which calling convention each loaded object was built for: that of the BLAS which it links to.

use super::objects::{self, Name, Object};
use super::probe::{Convention, PROBES, RESULT_FIRST, RESULT_FIRST_64};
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
    /// For code that links to no BLAS itself: a plugin, a compiler's output, or whatever called a
    /// wrapper that ends in a jump to us.
    usual: Convention,
    exceptions: Vec<(Range<usize>, Convention)>,
}

/// Notes that an object has been loaded.
pub(crate) fn mark_stale() {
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
    /// The differences that its own symbols decide, and those of them that it has.
    decides: Convention,
    convention: Convention,
    /// Which of [`PROBES`] it can be given.
    defines: [bool; PROBES.len()],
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
            decides: if is_known { Convention::MAX } else { 0 },
            convention: 0,
            defines: PROBES.map(|probe| !is_known && object.defines(probe.symbol)),
        })
    }

    fn probe(&mut self) {
        let library = self.defines.contains(&true).then(|| self.path.open()).flatten();
        let Some(library) = library else { return };
        for (probe, _) in PROBES.iter().zip(self.defines).filter(|(_, defined)| *defined) {
            if self.decides & probe.difference != 0 {
                continue;
            }
            // A library has one way to give a result. Asking twice would be fatal in libmkl_rt,
            // which defines `zdotc_64_` even when its interface layer lacks it.
            let differs = if probe.difference == RESULT_FIRST_64 && self.decides & RESULT_FIRST != 0
            {
                self.convention & RESULT_FIRST != 0
            } else {
                // SAFETY: it is that symbol, and opening the library has initialized it.
                library.symbol(probe.symbol).is_some_and(|it| unsafe { (probe.differs)(it) })
            };
            self.decides |= probe.difference;
            self.convention |= if differs { probe.difference } else { 0 };
        }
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
    for library in scope {
        convention |= library.convention & !decided;
        decided |= library.decides;
    }
    convention | otherwise & !decided
}

fn survey() -> Result<Table> {
    // Most processes have no other BLAS, and this much allocates nothing.
    let mut has_other = false;
    objects::for_each(|object| {
        has_other |= !object.is_rsblas() && PROBES.iter().any(|it| object.defines(it.symbol));
        has_other |= !object.is_rsblas() && threads::has_count(&object);
        Ok(())
    })?;
    if !has_other {
        return Ok(Table::default());
    }
    let mut objects = Vec::new();
    objects::for_each(|object| heap::push(&mut objects, Loaded::new(object)?))?;
    objects.iter_mut().for_each(Loaded::probe);
    let graph = Graph::new(objects)?;

    // A preloaded library comes before all that the program needs, and the program does not know it.
    let ours = graph.objects.iter().position(|object| object.is_rsblas);
    let preloaded = ours.is_some_and(|ours| graph.edges[0].iter().any(|&needed| needed > ours))
        && !graph.scope(0)?.any(|object| object.is_rsblas);
    let mut first_loaded = 0;
    if preloaded {
        threads::follow_displaced_library()?;
        first_loaded = convention_in(graph.objects.iter().filter(|it| !it.is_rsblas), 0);
    }
    let usual = convention_in(graph.scope(0)?, first_loaded);
    let mut exceptions = Vec::new();
    if graph.objects.iter().any(|library| library.convention != 0) {
        for (at, object) in graph.objects.iter().enumerate() {
            let convention = convention_in(graph.scope(at)?, usual);
            if convention != usual {
                heap::push(&mut exceptions, (object.code.clone(), convention))?;
            }
        }
    }
    Ok(Table { usual, exceptions })
}
