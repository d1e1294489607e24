//! The flags of rocblas-bench, past and present, that set nothing here.

use crate::error::{Result, fail};
use clap::Args;
use clap::builder::BoolishValueParser;

/// These choose among rocBLAS's own kernels, interfaces and test data, shape its output, serve
/// routines that rsblas lacks, or place a D that here is C.
const WITH_A_VALUE: [&str; 16] = [
    "solution_index",
    "flags",
    "use_hipblaslt",
    "lib",
    "workspace_size",
    "api",
    "initialization",
    "init",
    "arithmetic_check",
    "any_stride",
    "z",
    "geam_ex_op",
    "composite_compute_type",
    "incb",
    "ldd",
    "stride_d",
];
const SWITCHES: [&str; 6] = [
    "atomics_not_allowed",
    "fortran",
    "log_function_name",
    "log_datatype",
    "outofplace",
    "c_noalias_d",
];

#[derive(Args, Clone, Debug, PartialEq)]
#[command(rename_all = "verbatim")]
pub struct Foreign {
    #[arg(long, hide = true, aliases = WITH_A_VALUE)]
    algo: Option<String>,
    #[arg(long, hide = true, aliases = SWITCHES)]
    atomics_allowed: bool,
    // The rest would change the work, unless they have their defaults.
    #[arg(long = "HMM", hide = true, value_parser = BoolishValueParser::new())]
    managed_memory: Option<bool>,
    #[arg(long, hide = true, default_value = "0")]
    parallel_devices: u32,
    #[arg(long, hide = true)]
    data: Option<String>,
    #[arg(long, hide = true)]
    name_filter: Option<String>,
}

impl Foreign {
    /// Names a flag that asks for other work than can be done.
    pub fn check(&self) -> Result<()> {
        let refusals = [
            (self.managed_memory == Some(true), "--HMM", "operands are never in managed memory"),
            (self.parallel_devices > 1, "--parallel_devices", "start a process for each --device"),
            (self.data.is_some(), "--data", "give --yaml the profile that it was made from"),
            (self.name_filter.is_some(), "--name_filter", "--function_filter picks by routine"),
        ];
        match refusals.into_iter().find(|(asked, ..)| *asked) {
            Some((_, flag, why)) => fail!("{flag} is not supported: {why}"),
            None => Ok(()),
        }
    }
}
