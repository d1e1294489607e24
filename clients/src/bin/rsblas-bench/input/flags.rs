//! rocblas-bench's flags for one call.

use super::foreign::Foreign;
use super::sizes::{Sizes, size};
use crate::error::Error;
use crate::problem::element::Element;
use clap::Parser;

fn letter(allowed: &'static str) -> impl Fn(&str) -> Result<char, String> + Clone {
    move |text| {
        let found = allowed.chars().find(|known| text.eq_ignore_ascii_case(&known.to_string()));
        found.ok_or_else(|| format!("expected one letter of {allowed}"))
    }
}

fn math_mode(text: &str) -> Result<u32, &'static str> {
    let known = text.parse().ok().filter(|mode| [0, 1, 100].contains(&(mode & !(256 | 512))));
    known.ok_or("expected 0, 1 or 100, with or without 256 and 512 added")
}

/// Which program a line of flags was written for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Dialect {
    #[default]
    Rsblas,
    /// rocblas-bench raises a product's leading dimensions and output stride if they are too small,
    /// and ignores the batch count of a routine that has no batch. Its scripts rely on that.
    Rocblas,
}

#[derive(Parser, Clone, Debug, PartialEq)]
#[command(args_override_self = true, allow_negative_numbers = true)]
#[command(rename_all = "verbatim", next_help_heading = "The call")]
pub struct Flags {
    /// The routine, such as gemm, trsv, gemm_strided_batched or gemm_ex; see --list
    #[arg(short, long, default_value = "gemm")]
    pub function: String,
    /// s, d, c, z, or f32_r, f64_r, f32_c, f64_c; for some routines also f16_r, bf16_r, i8_r,
    /// f8_r, bf8_r
    #[arg(short = 'r', long, default_value = "f32_r")]
    pub precision: Element,
    /// Rows: a size, a list (100,200) or a range (100:1000:100, 16:4096:x2)
    #[arg(short, long = "sizem")]
    pub m: Option<Sizes>,
    /// Columns, the order of a square matrix, or a vector's length
    #[arg(short, long = "sizen")]
    pub n: Option<Sizes>,
    /// The inner dimension of a product, or the width of a symmetric or triangular band
    #[arg(short, long = "sizek")]
    pub k: Option<Sizes>,
    /// Each of m, n and k that is not given [default: 128]
    #[arg(long)]
    pub size: Option<Sizes>,
    /// Diagonals below the main one, for gbmv
    #[arg(long, default_value = "32", value_parser = size)]
    pub kl: usize,
    /// Diagonals above the main one, for gbmv
    #[arg(long, default_value = "32", value_parser = size)]
    pub ku: usize,
    /// N, T or C
    #[arg(long = "transposeA", alias = "transposea", default_value = "N", value_parser = letter("NTC"))]
    pub trans_a: char,
    /// N, T or C
    #[arg(long = "transposeB", alias = "transposeb", default_value = "N", value_parser = letter("NTC"))]
    pub trans_b: char,
    /// U or L
    #[arg(long, default_value = "U", value_parser = letter("UL"))]
    pub uplo: char,
    /// L or R
    #[arg(long, default_value = "L", value_parser = letter("LR"))]
    pub side: char,
    /// N, or U for a unit diagonal
    #[arg(long, default_value = "N", value_parser = letter("NU"))]
    pub diag: char,
    /// With --alphai for the imaginary part [default: 1, and -1 for scal and imatcopy]
    #[arg(long, allow_hyphen_values = true)]
    pub alpha: Option<f64>,
    #[arg(long, hide = true, default_value = "0", allow_hyphen_values = true)]
    pub alphai: f64,
    /// With --betai for the imaginary part
    #[arg(long, default_value = "0", allow_hyphen_values = true)]
    pub beta: f64,
    #[arg(long, hide = true, default_value = "0", allow_hyphen_values = true)]
    pub betai: f64,
    /// A's leading dimension; likewise --ldb and --ldc [default: the least]
    #[arg(long)]
    pub lda: Option<i32>,
    #[arg(long, hide = true)]
    pub ldb: Option<i32>,
    #[arg(long, hide = true)]
    pub ldc: Option<i32>,
    /// x's increment; likewise --incy [default: 1]
    #[arg(long)]
    pub incx: Option<i32>,
    #[arg(long, hide = true)]
    pub incy: Option<i32>,
    /// Problems in a _batched or _strided_batched call
    #[arg(long, alias = "batch", default_value = "1")]
    pub batch_count: Sizes,
    /// Elements from one A to the next; likewise for b, c, x and y [default: no gap]
    #[arg(long, alias = "bsa")]
    pub stride_a: Option<usize>,
    #[arg(long, hide = true, alias = "bsb")]
    pub stride_b: Option<usize>,
    #[arg(long, hide = true, alias = "bsc")]
    pub stride_c: Option<usize>,
    #[arg(long, hide = true)]
    pub stride_x: Option<usize>,
    #[arg(long, hide = true)]
    pub stride_y: Option<usize>,
    /// The type of an _ex routine's first typed argument; --b_type is the second's [default: -r]
    #[arg(long)]
    pub a_type: Option<Element>,
    #[arg(long, hide = true)]
    pub b_type: Option<Element>,
    /// The third's, which in gemm_ex is the output's, as is --d_type [default: the input's, i32_r
    /// for i8_r, bf16_r for FP8]
    #[arg(long)]
    pub c_type: Option<Element>,
    #[arg(long, hide = true)]
    pub d_type: Option<Element>,
    /// An _ex routine's arithmetic [default: the output's type, f32_r for a 16-bit one]
    #[arg(long)]
    pub compute_type: Option<Element>,
    /// On a GPU: 1 allows TF32, 100 splits into bf16, 256 more flushes subnormals, and 512 more splits into int8
    #[arg(long, default_value = "0", value_parser = math_mode)]
    pub math_mode: u32,
    #[command(flatten)]
    pub foreign: Foreign,
    #[arg(skip)]
    pub dialect: Dialect,
}

/// A parser's complaint as one line, without the usage that follows it.
pub fn one_line(error: &clap::Error) -> Error {
    let text = error.to_string();
    let said = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let said = said.take_while(|line| !line.starts_with("Usage") && !line.starts_with("For more"));
    Error::Failed(said.collect::<Vec<_>>().join("; ").trim_start_matches("error: ").into())
}

impl Flags {
    /// Whether no flag describes a call.
    pub fn are_default(&self) -> bool {
        *self == Self { foreign: self.foreign.clone(), ..Self::parse_from(["rsblas-bench"]) }
    }
}
