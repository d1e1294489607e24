//! Libraries that run in this process, on the same data. `who` is a place in their list.

use super::block::Purpose;
use super::calls::Calls;
use super::data::Data;
use super::graph::{Graph, Stream};
use super::library::Library;
use super::memory::Memory;
use super::runtime::Runtime;
use crate::error::{Error, Result};
use crate::problem::case::Case;
use crate::problem::exact::Verdict;
use rsblas::Handle;
use std::time::Instant;

/// A graph runs for about this long, beside which the gap between two launches is nothing.
const GRAPH_SECONDS: f64 = 0.002;
const MOST_GRAPH_CALLS: usize = 128;
/// What NVIDIA recommends for cuBLAS on Hopper. Without a workspace, a library would put an
/// allocation in the graph for each call.
const WORKSPACE_BYTES: usize = 32 << 20;

/// Seconds from the first of some calls until the last has returned, and until its work is done.
#[derive(Clone, Copy, Default)]
pub struct Span {
    pub calls: usize,
    pub queued: f64,
    pub finished: f64,
}

impl Span {
    /// Seconds for each call, and never zero.
    pub fn each(self) -> f64 {
        self.finished.max(1e-9) / self.calls.max(1) as f64
    }
}

pub struct Local {
    gpu: Option<&'static Handle>,
    pub libraries: Vec<Library>,
    data: Data,
    /// The loaded case, and its calls in each library.
    loaded: Option<(Case, Vec<Result<Calls>>)>,
    /// Calls on the outputs since they were last reset.
    calls_made: usize,
    /// The stream to capture, and each library's workspace, once either has been asked for.
    capturing: Option<(Stream, Vec<Memory>)>,
    uses_graphs: bool,
    /// The stream, and the workspace's start and bytes, that each library has. Zeros are its own.
    places: Vec<[usize; 3]>,
    /// For cuBLASLt, which has no workspace of its own.
    spare_workspace: Option<Memory>,
    /// Each library's calls of the loaded case, once they are captured.
    graphs: Vec<Option<Graph>>,
}

/// A handle for the rest of the process's life, as the peers' are.
pub fn lasting(handle: Handle) -> &'static Handle {
    Box::leak(Box::new(handle))
}

impl Local {
    pub fn new(gpu: Option<&'static Handle>, libraries: Vec<Library>) -> Result<Self> {
        let (loaded, calls_made, capturing, uses_graphs) = Default::default();
        let (data, graphs) = (Data::new(gpu)?, libraries.iter().map(|_| None).collect());
        let (places, spare_workspace) = (vec![[0; 3]; libraries.len()], None);
        Ok(Self {
            gpu,
            libraries,
            data,
            loaded,
            calls_made,
            capturing,
            uses_graphs,
            places,
            spare_workspace,
            graphs,
        })
    }

    /// Makes later timings replay graphs on a stream, or call the libraries on the null stream. A
    /// `workspace` other than 0 is the bytes that each library is given, and is the same every time.
    pub fn prepare(&mut self, graphs: bool, workspace: usize) -> Result<()> {
        let changes = graphs != self.uses_graphs || workspace > 0 && self.capturing.is_none();
        let Some(gpu) = self.gpu.filter(|_| changes) else { return Ok(()) };
        let bytes =
            if workspace > 0 { workspace } else { WORKSPACE_BYTES.max(gpu.workspace_size()) };
        let (stream, workspaces) = match &mut self.capturing {
            Some(made) => made,
            slot => {
                let workspaces = self.libraries.iter().map(|_| Memory::new(Some(gpu), bytes));
                slot.insert((Stream::new(Runtime::of(gpu)?)?, workspaces.collect::<Result<_>>()?))
            }
        };
        let (stream, given) = (if graphs { stream.raw } else { 0 }, graphs || workspace > 0);
        for ((library, workspace), place) in
            self.libraries.iter().zip(workspaces).zip(&mut self.places)
        {
            *place = if given { [stream, workspace.address(), bytes] } else { [0; 3] };
            // SAFETY: the stream and the workspaces last as long as the libraries are called.
            unsafe { library.set_stream_and_workspace(*place) }?;
        }
        self.uses_graphs = graphs;
        Ok(())
    }

    /// Sets up the data, in as many copies as fill `rotating` bytes.
    pub fn load(&mut self, case: &Case, rotating: usize) -> Result<()> {
        self.forget_graphs();
        self.loaded = None;
        let find = |(library, &place): (&Library, &[usize; 3])| {
            let (interface, function) = library.find(case)?;
            library.set_math_mode(case.math_mode)?;
            let with_workspace = || {
                let spare = match &mut self.spare_workspace {
                    _ if place[1] != 0 => return Ok(place),
                    Some(spare) => spare,
                    slot => slot.insert(Memory::new(self.gpu, WORKSPACE_BYTES)?),
                };
                Ok([place[0], spare.address(), WORKSPACE_BYTES])
            };
            Ok((interface, function, library.lt_product(case, with_workspace)?))
        };
        let found: Vec<_> = self.libraries.iter().zip(&self.places).map(find).collect();
        if found.iter().any(Result::is_ok) {
            self.data.load(case, rotating)?;
        }
        let mut bind =
            |(interface, function, lt)| Calls::new(interface, function, lt, case, &mut self.data);
        let calls = found.into_iter().map(|found| found.map(&mut bind)).collect();
        self.loaded = Some((case.clone(), calls));
        Ok(())
    }

    pub fn forget_graphs(&mut self) {
        self.graphs.fill_with(|| None);
    }

    /// The loaded case, if this library can run it.
    fn case(&self, who: usize) -> Result<&Case> {
        let (case, calls) = self.loaded.as_ref().expect("a loaded case");
        calls[who].as_ref().map(|_| case).map_err(Error::clone)
    }

    /// Resets the data, and starts every library at its first copy.
    fn reset(&mut self, purpose: Purpose) -> Result<()> {
        if let Some((case, calls)) = &mut self.loaded {
            self.data.reset(case, purpose)?;
            calls.iter_mut().flatten().for_each(Calls::rewind);
        }
        self.calls_made = 0;
        Ok(())
    }

    /// Makes calls without waiting for their work.
    pub fn call(&mut self, who: usize, count: usize) -> Result<()> {
        let (case, calls) = self.loaded.as_mut().expect("a loaded case");
        let calls = calls[who].as_mut().map_err(|error| error.clone())?;
        // SAFETY: `load` made the calls from this data and the function that the library found.
        let outcome = unsafe { calls.run(count) };
        outcome.map_err(|status| self.libraries[who].failure(calls.interface, case, status))
    }

    /// Times `queue`, which queues `calls` calls, and waits for them. The handles share a stream.
    fn run(&mut self, calls: usize, queue: impl FnOnce(&mut Self) -> Result<()>) -> Result<Span> {
        self.data.used = true;
        self.calls_made += calls;
        let Some(gpu) = self.gpu else {
            let start = Instant::now();
            let seconds = queue(self).map(|()| start.elapsed().as_secs_f64())?;
            return Ok(Span { calls, queued: seconds, finished: seconds });
        };
        gpu.synchronize(None)?;
        let start = Instant::now();
        let queued = queue(self).map(|()| start.elapsed().as_secs_f64())?;
        gpu.synchronize(None)?;
        Ok(Span { calls, queued, finished: start.elapsed().as_secs_f64() })
    }

    /// Calls once on fresh data, and compares the result with the reference.
    pub fn check(&mut self, who: usize) -> Result<Verdict> {
        self.case(who)?;
        self.reset(Purpose::Check)?;
        self.run(1, |local| local.call(who, 1))?;
        self.data.verdict(self.case(who)?)
    }

    /// Captures whole cycles through the copies of the data, and at most `most` calls.
    fn capture(&mut self, who: usize, most: usize) -> Result<()> {
        // The first call may compile or load a kernel.
        self.run(1, |local| local.call(who, 1))?;
        let seconds = self.run(1, |local| local.call(who, 1))?.each();
        let calls = ((GRAPH_SECONDS / seconds) as usize).clamp(1, MOST_GRAPH_CALLS);
        let calls = calls.next_multiple_of(self.data.copies).min(most);
        let (stream, _) = *self.capturing.as_ref().expect("a stream");
        self.graphs[who] = Some(stream.capture(calls, || self.call(who, calls))?);
        // The first launch uploads the graph.
        self.run(calls, |local| local.replay(who, calls)).map(drop)
    }

    fn replay(&self, who: usize, calls: usize) -> Result<()> {
        let graph = self.graphs[who].as_ref().expect("a captured graph");
        // SAFETY: `load` drops the graphs before it moves any data.
        (0..calls / graph.calls).try_for_each(|_| unsafe { graph.launch() })
    }

    /// Times this many calls, or with graphs the whole graphs that hold as many.
    pub fn time(&mut self, who: usize, calls: usize) -> Result<Span> {
        let safe = self.case(who)?.calls_before_drift() * self.data.copies;
        if self.uses_graphs && self.graphs[who].is_none() {
            self.capture(who, safe)?;
        }
        let unit = self.graphs[who].as_ref().map_or(1, |graph| graph.calls);
        let mut total = Span::default();
        while total.calls < calls {
            let count = (calls - total.calls).next_multiple_of(unit).min(safe - safe % unit);
            if !self.data.is_for(Purpose::Time) || self.calls_made + count > safe {
                self.reset(Purpose::Time)?;
            }
            let span = match self.uses_graphs {
                true => self.run(count, |local| local.replay(who, count))?,
                false => self.run(count, |local| local.call(who, count))?,
            };
            total.calls += count;
            total.queued += span.queued;
            total.finished += span.finished;
        }
        Ok(total)
    }
}
