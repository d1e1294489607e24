//! All the memory of the case being run. Every library in this process gets the same.

use super::arena::Arena;
use super::block::{Block, Purpose, copy_bytes};
use super::memory::{Memory, fits_on_host};
use crate::error::{Error, Result, fail};
use crate::problem::case::Case;
use crate::problem::element::{Component, Element};
use crate::problem::exact::{Exact, Verdict};
use crate::problem::reference::{self, Outcome};
use crate::problem::routine::Form;
use rsblas::{Complex64, Handle};
use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};

/// More copies would only matter to operands so small that launching takes longer than reading.
const MOST_COPIES: f64 = 1024.0;
/// An arena doubles as it grows, up to this size, so that a list of cases fills it only a few times.
const DOUBLING_BYTES: usize = 1 << 29;
/// rotmg's four numbers and its array of five.
const MOST_SCALARS: usize = 9;
/// The check downloads outputs in pieces of this many bytes, and only those that it looks at.
const PIECE: usize = 1 << 16;

pub struct Data {
    gpu: Option<&'static Handle>,
    arenas: BTreeMap<Component, Arena>,
    /// One for each operand.
    blocks: Vec<Block>,
    /// For arrays of pointers: each operand's, for each copy.
    pointers: Option<Memory>,
    /// Numbers that come back in host memory.
    results: Memory,
    /// LAPACK's `info`, then its workspaces.
    work: Memory,
    /// The sums of inputs that a check has made, which serve for the next library too.
    sums: RefCell<HashMap<[usize; 3], Exact>>,
    pub copies: usize,
    /// What the blocks were last filled for, and whether a call has changed the outputs since.
    purpose: Option<Purpose>,
    pub used: bool,
}

/// The bytes that one copy of a case's operands takes.
pub fn footprint(case: &Case) -> f64 {
    let operands = case.operands.iter().map(|operand| copy_bytes(case, operand)).sum::<f64>();
    operands + work_len(case) as f64 * 8.0
}

/// The length of LAPACK's `work`, which suffices for its blocked paths.
pub fn work_len(case: &Case) -> usize {
    let n = case.n;
    let squares = if case.routine.takes("iwork") { n.saturating_mul(2 * n) } else { 0 };
    if case.routine.takes("work") { squares.saturating_add(128 * n + 8192) } else { 0 }
}

/// The length of LAPACK's `iwork`.
pub fn iwork_len(case: &Case) -> usize {
    if case.routine.takes("iwork") { 3 + 5 * case.n } else { 0 }
}

impl Data {
    pub fn new(gpu: Option<&'static Handle>) -> Result<Self> {
        let (results, work) = (Memory::new(None, 0)?, Memory::new(None, 0)?);
        let (arenas, blocks, pointers, sums) = Default::default();
        let (copies, purpose, used) = (1, None, false);
        Ok(Self { gpu, arenas, blocks, pointers, results, work, sums, copies, purpose, used })
    }

    /// Makes room for as many copies of the case's operands as fill `rotating` bytes.
    pub fn load(&mut self, case: &Case, rotating: usize) -> Result<()> {
        for block in std::mem::take(&mut self.blocks) {
            let changed = block.written || block.is_conditioned();
            if let Some(arena) = self.arenas.get_mut(&block.element.component).filter(|_| changed) {
                arena.fill(block.range, 1.0, [])?;
            }
        }
        self.sums.get_mut().clear();
        let bytes = footprint(case);
        if bytes > (1_u64 << 48) as f64 {
            fail!("the operands need {bytes:.1e} bytes of memory");
        }
        let copies = if case.operands.is_empty() { 1.0 } else { rotating as f64 / bytes };
        self.copies = copies.ceil().clamp(1.0, MOST_COPIES) as usize;
        let mut needs = BTreeMap::new();
        let mut starts = Vec::new();
        for operand in &case.operands {
            let need = needs.entry(operand.element.component).or_insert(0);
            starts.push(*need);
            *need +=
                self.copies * copy_bytes(case, operand) as usize / operand.element.component.size();
        }
        self.grow(&needs).or_else(|_| {
            self.arenas.clear();
            self.grow(&needs)
        })?;
        let block = |(operand, start)| Block::new(case, operand, start, self.copies);
        self.blocks = case.operands.iter().zip(starts).map(block).collect();
        (self.purpose, self.used) = (None, false);
        let results = if case.routine.is_lapack() { case.n } else { MOST_SCALARS };
        let results = case.result_type().map_or(results, |_| case.batch);
        self.results = Memory::new(None, results * size_of::<Complex64>())?;
        self.work = Memory::new(None, 64 + (work_len(case) + iwork_len(case)) * 8)?;
        self.pointers = (case.form == Form::Batched).then(|| self.tabulate(case)).transpose()?;
        Ok(())
    }

    fn grow(&mut self, needs: &BTreeMap<Component, usize>) -> Result<()> {
        for (&component, &need) in needs {
            let had = self.arenas.get(&component).map_or(0, |arena| arena.len);
            if need > had {
                self.arenas.remove(&component);
                let len = need.max((2 * had).min(DOUBLING_BYTES / component.size()));
                self.arenas.insert(component, Arena::new(self.gpu, component, len)?);
            }
        }
        Ok(())
    }

    fn tabulate(&mut self, case: &Case) -> Result<Memory> {
        fits_on_host((self.blocks.len() * self.copies * case.batch * size_of::<usize>()) as f64)?;
        let mut table = Vec::new();
        for (place, operand) in case.operands.iter().enumerate() {
            for copy in 0..self.copies {
                let (first, stride) = (self.address(place, copy), operand.stride);
                let member = |member| first + member * stride * operand.element.size();
                table.extend((0..case.batch).map(member).flat_map(usize::to_ne_bytes));
            }
        }
        let mut memory = Memory::new(self.gpu, table.len().max(1))?;
        memory.write(0, &table)?;
        Ok(memory)
    }

    /// The address of the first member of one copy of an operand.
    pub fn address(&mut self, operand: usize, copy: usize) -> usize {
        let block = &self.blocks[operand];
        let component = block.element.component;
        let arena = self.arenas.get_mut(&component).expect("a loaded case's arena");
        arena.memory.address() + (block.range.start + copy * block.copy_len) * component.size()
    }

    /// What a batched routine takes for the operand: its address, or that of an array of pointers.
    pub fn batch_address(&mut self, case: &Case, operand: usize, copy: usize) -> usize {
        let row = (operand * self.copies + copy) * case.batch * size_of::<usize>();
        let table = self.pointers.as_mut().map(|table| table.address() + row);
        table.unwrap_or_else(|| self.address(operand, copy))
    }

    pub fn results_address(&mut self) -> usize {
        self.results.address()
    }

    /// The addresses of LAPACK's `info`, `work` and `iwork`.
    pub fn work_addresses(&mut self, case: &Case) -> [usize; 3] {
        [0, 64, 64 + work_len(case) * 8].map(|offset| self.work.address() + offset)
    }

    pub fn is_for(&self, purpose: Purpose) -> bool {
        self.purpose == Some(purpose)
    }

    /// Gives every operand its starting numbers, where it does not have them.
    pub fn reset(&mut self, case: &Case, purpose: Purpose) -> Result<()> {
        for block in &self.blocks {
            let stale = block.is_conditioned() && self.purpose != Some(purpose);
            if stale || (block.written && self.used) {
                block.fill(
                    self.arenas.get_mut(&block.element.component).expect("an arena"),
                    purpose,
                )?;
            }
        }
        if let (Purpose::Check, Some(element)) = (purpose, case.result_type()) {
            // So that one library cannot pass on another's result.
            self.results.write(0, &vec![0xff; case.batch * element.size()])?;
        }
        for (index, value) in case.inout_values().into_iter().enumerate() {
            self.results.write(index * case.input.size(), &case.input.encode(value))?;
        }
        (self.purpose, self.used) = (Some(purpose), false);
        Ok(())
    }

    /// Judges the first copy after one call on data that was reset for [`Purpose::Check`].
    pub fn verdict(&self, case: &Case) -> Result<Verdict> {
        let results =
            Results { data: self, pieces: RefCell::default(), failure: RefCell::default() };
        let verdict = reference::check(case, &results);
        results.failure.take().map_or(Ok(verdict), Err)
    }
}

/// The operands before and after a call, as the reference reads them.
struct Results<'a> {
    data: &'a Data,
    /// Downloaded pieces, by operand and number.
    pieces: RefCell<BTreeMap<(usize, usize), Vec<u8>>>,
    failure: RefCell<Option<Error>>,
}

impl Results<'_> {
    fn read(&self, memory: &Memory, at: usize, len: usize) -> Vec<u8> {
        let mut bytes = vec![0; len];
        if let Err(error) = memory.read(at, &mut bytes) {
            self.failure.replace(Some(error));
        }
        bytes
    }

    fn block(&self, operand: usize) -> (&Block, &Arena) {
        let block = &self.data.blocks[operand];
        (block, &self.data.arenas[&block.element.component])
    }
}

impl Outcome for Results<'_> {
    fn before(&self, operand: usize, index: usize) -> Complex64 {
        let (block, arena) = self.block(operand);
        block.checked_element(arena, index)
    }

    fn after(&self, operand: usize, index: usize) -> Complex64 {
        let (block, arena) = self.block(operand);
        let (at, size) = (index * block.element.size(), block.element.component.size());
        let mut pieces = self.pieces.borrow_mut();
        let piece = pieces.entry((operand, at / PIECE)).or_insert_with(|| {
            let first = at / PIECE * PIECE;
            let len = PIECE.min(block.copy_len * size - first);
            self.read(&arena.memory, block.range.start * size + first, len)
        });
        block.element.decode(&piece[at % PIECE..])
    }

    fn result(&self, element: Element, index: usize) -> Complex64 {
        element.decode(&self.read(&self.data.results, index * element.size(), element.size()))
    }

    fn remembered(&self, entry: [usize; 3], sum: impl FnOnce() -> Exact) -> Exact {
        *self.data.sums.borrow_mut().entry(entry).or_insert_with(sum)
    }

    fn info(&self) -> i32 {
        Component::I32.decode(&self.read(&self.data.work, 0, 4)) as i32
    }
}
