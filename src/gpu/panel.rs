//! The steps of the factorizations and solvers: which kernel takes each, and `kernels/panel_step.hip`
//! for those that have none of their own.

use super::arguments::{Element, View};
use super::integers::Integers;
use super::kernel::{Kernel, Variant, choice, kernel, mirrored, suffix};
use super::{Gpu, factor_rows};
use crate::panel::{Factorization, Info, Panel, Reflection};
use crate::scalar::Scalar;
use crate::status::Result;
use std::fmt;

const THREADS: u32 = 256;
/// What the teams post to each other in, ahead of their matrices.
const POSTED_BYTES: u32 = 128;
/// A block's most shared memory, which every GPU has.
const SHARED_BYTES: u32 = 48 << 10;
/// A team has a thread for the first so many entries, or for as few as the second while a compute unit
/// has fewer threads than the third.
const MOST_ENTRIES: u64 = 48;
const FEWEST_ENTRIES: u64 = 8;
const FILLING: u64 = 1024;
/// A smaller team would read scraps of sectors.
const FEWEST_THREADS: u64 = 4;
/// The columns of a panel that is too tall for shared memory, and of a run that is reflected.
const TALL_COLS: u64 = 8;
/// The columns in which a team swaps rows.
const SWAPPED_COLS: u64 = 32;

choice! {
    enum Step as "STEP_" {
        Lu,
        Qr,
        Reflect,
        Swap,
        FindZero,
    }
}

mirrored! {
    struct Args {
        a: View,
        b: View,
        tau: View,
        pivots: Integers,
        info: Integers,
        blocks: u64,
        teams: u64,
        runs: u64,
        run_cols: u32,
        room: u32,
        team_log: u32,
        backward: u32,
    }
}

kernel! {
    struct PanelStep(
        "panel_step",
        ["division.hpp", "elements.hpp", "pivots.hpp", "lanes.hpp", "team.hpp", "unblocked.hpp"],
        Args
    ) {
        step: Step,
        element: Element,
        /// It works in shared memory, and not in global.
        staged: bool,
    }
}

impl fmt::Display for PanelStep {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let staged = suffix(self.staged, "_staged");
        write!(f, "panel_{}_{}{staged}", self.step, self.element.short_name())
    }
}

impl PanelStep {
    fn new(step: Step, element: Element, staged: bool) -> Self {
        let shared_bytes = if staged { SHARED_BYTES } else { POSTED_BYTES };
        Self { step, element, staged, threads: THREADS, shared_bytes }
    }
}

pub(super) fn variants() -> impl Iterator<Item = Variant> {
    let global = Step::ALL.iter().map(|step| (*step, false));
    global.chain([(Step::Lu, true), (Step::Qr, true)]).flat_map(|(step, staged)| {
        Element::SCALARS.map(|element| PanelStep::new(step, element, staged).variant())
    })
}

fn capacity(element: Element) -> u64 {
    ((SHARED_BYTES - POSTED_BYTES) / element.bytes()).into()
}

pub(super) fn panel_cols(of: Factorization, element: Element, rows: usize) -> usize {
    match of {
        Factorization::Cholesky => factor_rows::MOST_COLS,
        Factorization::Lu if rows <= factor_rows::MOST_ROWS => factor_rows::MOST_COLS,
        _ => (capacity(element) / (rows as u64 | 1)).max(TALL_COLS) as usize,
    }
}

impl Args {
    /// For a step on `a` alone.
    fn on(a: impl Into<View>, info: Option<Info>) -> Self {
        let (a, b, tau) = (a.into(), View::none(), View::none());
        let (pivots, info, runs) = (Integers::none(), Integers::info(info), 1);
        let (blocks, teams, run_cols, room, team_log, backward) = Default::default();
        Self { a, b, tau, pivots, info, blocks, teams, runs, run_cols, room, team_log, backward }
    }

    /// With a B that teams take so many columns of.
    fn with_runs(self, b: impl Into<View>, most_cols: u64) -> Self {
        let b: View = b.into();
        let run_cols = b.cols.min(most_cols).max(1);
        Self { b, runs: b.cols.div_ceil(run_cols), run_cols: run_cols as u32, ..self }
    }
}

impl Gpu<'_> {
    pub(super) fn run_panel<T: Scalar>(&self, step: &Panel<T>) -> Result<()> {
        let element = Element::of::<T>();
        let launch = |step, args| self.launch_step(element, step, args);
        match *step {
            Panel::Lu { a, info, .. }
            | Panel::Cholesky { a, info }
            | Panel::Invert { into: a, info: Some(info), .. }
                if a.rows == 0 || a.cols == 0 =>
            {
                launch(Step::FindZero, Args::on(View::none(), Some(info)))
            }
            Panel::Qr { a, .. }
            | Panel::Solve { b: a, .. }
            | Panel::Invert { into: a, .. }
            | Panel::Reflect(Reflection { c: a, .. })
            | Panel::Swap { a, .. }
                if a.rows == 0 || a.cols == 0 =>
            {
                Ok(())
            }
            Panel::Lu { a, pivots, info } => {
                let args =
                    Args { pivots: Integers::pivots(pivots, a.rows), ..Args::on(a, Some(info)) };
                match a.rows <= factor_rows::MOST_ROWS {
                    true => self.factor_rows(element, false, args.a, [args.pivots, args.info]),
                    false => launch(Step::Lu, args),
                }
            }
            Panel::Cholesky { a, info } => {
                let lists = [Integers::none(), Integers::info(Some(info))];
                self.factor_rows(element, true, a.into(), lists)
            }
            Panel::Qr { a, tau } => launch(Step::Qr, Args { tau: tau.into(), ..Args::on(a, None) }),
            Panel::Solve { factors, b } => self.solve_factored(factors, b),
            Panel::Invert { factors, into, info } => self.invert_factored(factors, into, info),
            Panel::Reflect(Reflection { v, tau, backward, c }) => {
                let args = Args { tau: tau.into(), backward: backward.into(), ..Args::on(v, None) };
                launch(Step::Reflect, args.with_runs(c, TALL_COLS))
            }
            Panel::Swap { a, pivots, count, backward } => {
                let pivots = Integers::pivots(Some(pivots), count);
                let args = Args { pivots, backward: backward.into(), ..Args::on(a, None) };
                let cols = if a.row_step == 1 { SWAPPED_COLS } else { THREADS.into() };
                launch(Step::Swap, args.with_runs(a, cols))
            }
            Panel::FindZero { x, info } => launch(Step::FindZero, Args::on(x, Some(info))),
        }
    }

    fn launch_step(&self, element: Element, step: Step, mut args: Args) -> Result<()> {
        let (View { rows, cols, row_step, .. }, run_cols) = (args.a, u64::from(args.run_cols));
        let room = (rows | 1).saturating_mul(cols);
        let fits = |teams: u32| room <= capacity(element) / u64::from(teams);
        let staged = matches!(step, Step::Lu | Step::Qr) && fits(1);
        let filling =
            FILLING * u64::from(self.device.compute_units) / (args.runs * self.count as u64);
        let sharing = |entries: u64| {
            filling.clamp(entries / MOST_ENTRIES, entries / FEWEST_ENTRIES).max(FEWEST_THREADS)
        };
        let wanted = match step {
            Step::Swap if row_step == 1 => rows,
            Step::Swap => run_cols,
            Step::Reflect => sharing(rows.saturating_mul(run_cols)),
            _ => sharing(room),
        };
        let mut team = (wanted.clamp(1, THREADS.into()) as u32).next_power_of_two();
        while staged && !fits(THREADS / team) {
            team *= 2;
        }
        let teams = THREADS / team;
        args.teams = args.runs * self.count as u64;
        (args.blocks, args.team_log) = (args.teams.div_ceil(teams.into()), team.ilog2());
        args.room = if staged { room as u32 } else { 0 };
        let shared_bytes = POSTED_BYTES + teams * args.room * element.bytes();
        self.launch_in(&PanelStep::new(step, element, staged), shared_bytes, args.blocks, &args)
    }
}
