//! Launches `kernels/triangle_small.hip`: many right-hand sides or members with a small triangle.

use super::Gpu;
use super::arguments::{Coef, Element, View};
use super::integers::Integers;
use super::kernel::{Kernel, Variant, kernel, mirrored, suffix};
use super::target::Target;
use super::triangular::Problem;
use crate::panel::{Factored, Factors, Info};
use crate::scalar::Scalar;
use crate::status::Result;
use crate::view::Matrix;
use std::fmt;

const THREADS: u64 = 128;
/// What the teams post to each other in, ahead of their own rooms.
const POSTED_BYTES: u64 = 64;
/// The kernel's strips have so many rows.
const STRIP: u64 = 4;
/// A run of columns takes up to the first, and several teams together up to the second, so that several
/// blocks share a compute unit.
const COLUMNS_BYTES: u64 = 32 << 10;
const USUAL_BYTES: u64 = 36 << 10;
/// A thread copies about so many entries in and out.
const ENTRIES_EACH: u64 = 48;

mirrored! {
    enum Role { RightHandSides, Inverse, InverseBelowDiagonal }
}

mirrored! {
    struct Args {
        first: View,
        second: View,
        b: View,
        alpha: Coef,
        pivots: Integers,
        info: Integers,
        blocks: u64,
        teams: u64,
        runs: u64,
        run_cols: u32,
        room: u32,
        team_log: u32,
        cols_log: u32,
        swaps_last: u32,
        role: Role,
    }
}

kernel! {
    struct Small("triangle_small", ["elements.hpp", "division.hpp", "pivots.hpp", "lanes.hpp", "team.hpp"], Args) {
        element: Element,
        solve: bool,
        shaped: bool,
    }
}

impl fmt::Display for Small {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (routine, shaped) =
            (if self.solve { "trsm" } else { "trmm" }, suffix(self.shaped, "_shaped"));
        write!(f, "{routine}_{}_small{shaped}", self.element.short_name())
    }
}

impl Small {
    fn new(target: &Target, element: Element, solve: bool, shaped: bool) -> Self {
        Self { element, solve, shaped, threads: THREADS as u32, shared_bytes: target.shared_bytes }
    }
}

pub(super) fn variants(target: &Target) -> impl Iterator<Item = Variant> {
    Element::SCALARS.into_iter().flat_map(move |element| {
        (0..4).map(move |bits| Small::new(target, element, bits & 1 != 0, bits & 2 != 0).variant())
    })
}

/// A team's shared memory: the strips, the reciprocals and the columns. It is an odd number of 16-byte
/// pieces, so that the teams of a warp use different banks.
fn room(element: Element, order: u64, cols: u64) -> u64 {
    let strips = order.div_ceil(STRIP);
    let elements = STRIP * strips * (2 * strips + 3) + 2 * order + cols * (order | 1);
    16 * ((elements * u64::from(element.bytes())).div_ceil(16) | 1)
}

/// The highest order, at which a thread and shared memory still hold each column of an inverse.
pub(super) fn most_order(target: &Target, element: Element) -> usize {
    let fits =
        |order: &u64| POSTED_BYTES + room(element, *order, *order) <= target.shared_bytes.into();
    [THREADS, 96, 80, 64, 48].into_iter().find(fits).unwrap_or(32) as usize
}

impl Args {
    fn new(first: View, b: View, role: Role) -> Self {
        let (second, alpha, pivots, info) =
            (View::none(), Coef::ONE, Integers::none(), Integers::none());
        let (blocks, teams, runs, run_cols, room, team_log, cols_log, swaps_last) =
            Default::default();
        Self {
            first,
            second,
            b,
            alpha,
            pivots,
            info,
            blocks,
            teams,
            runs,
            run_cols,
            room,
            team_log,
            cols_log,
            swaps_last,
            role,
        }
    }

    fn with_factors<T: Scalar>(factors: Factors<T>, b: Matrix<T>, role: Role) -> Self {
        let [lower, upper] = factors.triangles().map(View::from);
        Self {
            second: upper.reversed(),
            pivots: Integers::pivots(factors.pivots, b.rows),
            swaps_last: (factors.form == Factored::TransposedLu).into(),
            ..Self::new(lower, b.into(), role)
        }
    }
}

/// Each is for an order from 1 to [`most_order`].
impl Gpu<'_> {
    /// For a lower triangle.
    pub(super) fn apply_small_triangle(&self, problem: &Problem) -> Result<()> {
        let &Problem { element, solve, alpha, t, b } = problem;
        let kernel = Small::new(&self.device.target, element, solve, problem.is_shaped());
        self.launch_small(&kernel, Args { alpha, ..Args::new(t, b, Role::RightHandSides) })
    }

    pub(super) fn invert_triangle(&self, element: Element, t: View) -> Result<()> {
        // The inverse of a transpose is the transpose of the inverse.
        let t = if t.highest == 0 { t } else { t.transpose() };
        self.solve_small(element, Args::new(t, t, Role::InverseBelowDiagonal))
    }

    pub(super) fn solve_factored<T: Scalar>(
        &self,
        factors: Factors<T>,
        b: Matrix<T>,
    ) -> Result<()> {
        self.solve_small(Element::of::<T>(), Args::with_factors(factors, b, Role::RightHandSides))
    }

    pub(super) fn invert_factored<T: Scalar>(
        &self,
        factors: Factors<T>,
        into: Matrix<T>,
        info: Option<Info>,
    ) -> Result<()> {
        let args = Args::with_factors(factors, into, Role::Inverse);
        self.solve_small(Element::of::<T>(), Args { info: Integers::info(info), ..args })
    }

    fn solve_small(&self, element: Element, args: Args) -> Result<()> {
        self.launch_small(&Small::new(&self.device.target, element, true, false), args)
    }

    fn launch_small(&self, kernel: &Small, mut args: Args) -> Result<()> {
        let (View { rows: order, cols, .. }, count) = (args.b, self.count as u64);
        let (element, units) = (kernel.element, u64::from(self.device.compute_units));
        let run_cols = match args.role {
            // An inverse may overwrite its factors, so one team takes all of it.
            Role::Inverse | Role::InverseBelowDiagonal => cols,
            Role::RightHandSides => {
                let fitting = COLUMNS_BYTES / (order * u64::from(element.bytes()));
                let filling = (cols * count / (2 * units)).max(32);
                let most = 1 << fitting.min(filling).min(THREADS).ilog2();
                cols.div_ceil(cols.div_ceil(most))
            }
        };
        let (room, columns) = (room(element, order, run_cols), run_cols.next_power_of_two());
        let copying = (order * (order + 2 * run_cols) / ENTRIES_EACH).max(order);
        let mut team = copying.max(columns).next_power_of_two().min(THREADS);
        let usual_bytes = USUAL_BYTES.min(kernel.shared_bytes.into());
        while team < THREADS && POSTED_BYTES + THREADS / team * room > usual_bytes {
            team *= 2;
        }
        (args.runs, args.run_cols, args.room) =
            (cols.div_ceil(run_cols), run_cols as u32, room as u32);
        (args.team_log, args.cols_log) = (team.ilog2(), columns.ilog2());
        args.teams = args.runs * count;
        args.blocks = args.teams.div_ceil(THREADS / team);
        self.launch_in(kernel, (POSTED_BYTES + THREADS / team * room) as u32, args.blocks, &args)
    }
}
