//! Reads the YAML that `ROCBLAS_LAYER=4` writes: a list of calls, each with how often it was made.

use super::cases::case_of;
use super::flags::Dialect;
use super::log::{Log, Source};
use super::options::Options;
use crate::error::{Error, Result, fail};
use crate::problem::routine::{Form, ROUTINES};
use clap::CommandFactory;
use std::collections::HashMap;
use yaml_rust2::{Yaml, YamlLoader};

const FUNCTION: &str = "rocblas_function";
const COUNT: &str = "call_count";
/// Keys that describe no argument.
const OTHER_KEYS: [&str; 6] = [FUNCTION, COUNT, "atomics_mode", "pointer_mode", "name", "category"];
/// Keys that are not a flag's name in another case or with other underscores, and their flags.
const RENAMED: [[&str; 2]; 11] = [
    ["m", "sizem"],
    ["n", "sizen"],
    ["k", "sizek"],
    ["trans", "transposeA"],
    ["transa", "transposeA"],
    ["transb", "transposeB"],
    ["extype", "compute_type"],
    ["executiontype", "compute_type"],
    ["ldinva", "ldb"],
    ["strideinva", "stride_b"],
    ["bsinva", "stride_b"],
];

fn folded(name: &str) -> String {
    name.replace('_', "").to_ascii_lowercase()
}

/// The flags that run a function such as `rocblas_zdscal_batched_64` or `gemm_ex`.
fn function_flags(function: &str) -> String {
    let name = function.trim_start_matches("rocblas_").trim_end_matches("_64");
    let form = Form::named_in(name).suffix();
    let stem = name.replacen(form, "", 1);
    for routine in ROUTINES.iter().filter(|routine| stem.contains(&routine.name[1..])) {
        for letter in routine.letters().split(' ') {
            let real = if letter == "z" { "d" } else { "s" };
            // A real alpha, and a complex sine.
            for more in [String::new(), format!("--b_type {real}"), format!("--c_type {letter}")] {
                let flags = |form| format!("-f {}{form} -r {letter} {more}", routine.name);
                let typed = stem != routine.name;
                if typed && case_of(&flags("")).is_ok_and(|case| case.blas_name() == stem) {
                    return flags(form);
                }
            }
        }
    }
    format!("-f {name}")
}

/// Turns entries into lines of flags.
struct Translator {
    /// By folded key: the flag, and whether it takes a value.
    flags: HashMap<String, (String, bool)>,
    functions: HashMap<String, String>,
}

impl Translator {
    fn new() -> Self {
        let renamed = RENAMED.map(|[key, flag]| (key.into(), (flag.into(), true)));
        let mut flags = HashMap::from(renamed);
        for argument in Options::command().get_arguments() {
            let aliases = argument.get_all_aliases().unwrap_or_default();
            for name in argument.get_long().into_iter().chain(aliases) {
                flags.insert(folded(name), (name.into(), argument.get_action().takes_values()));
            }
        }
        Self { flags, functions: HashMap::new() }
    }

    /// An entry's flags, and its count of calls.
    fn line(&mut self, entry: &Yaml) -> Result<(String, usize)> {
        let (Some(fields), Some(function)) = (entry.as_hash(), entry[FUNCTION].as_str()) else {
            fail!("it has no {FUNCTION}");
        };
        let known = self.functions.entry(function.into());
        let mut line = known.or_insert_with(|| function_flags(function)).clone();
        for (key, value) in fields {
            let key = key.as_str().unwrap_or_default();
            let value = match value {
                _ if OTHER_KEYS.contains(&key) => continue,
                // A scalar in device memory, which rocBLAS did not read.
                Yaml::Real(_) if value.as_f64().is_some_and(f64::is_nan) => continue,
                Yaml::Real(text) | Yaml::String(text) => text.clone(),
                Yaml::Integer(number) => number.to_string(),
                Yaml::Boolean(truth) => truth.to_string(),
                _ => fail!("{key} must have one value"),
            };
            match self.flags.get(&folded(key)) {
                None => fail!("the key '{key}' is not supported"),
                Some((flag, true)) => line += &format!(" --{flag}={value}"),
                Some((flag, false)) if value == "true" => line += &format!(" --{flag}"),
                Some(_) => {}
            }
        }
        match &entry[COUNT] {
            Yaml::BadValue => Ok((line, 1)),
            Yaml::Integer(count @ 0..) => Ok((line, *count as usize)),
            _ => fail!("{COUNT} must be a whole number"),
        }
    }
}

/// Each entry and where it is. A profile on standard error is mixed with the program's own lines, so
/// what is not a YAML list as a whole is read as rocBLAS writes it, an entry to a line.
fn entries(text: &str) -> Vec<(String, Result<Yaml>)> {
    let documents =
        YamlLoader::load_from_str(text).ok().filter(|all| all.iter().all(Yaml::is_array));
    if let Some(lists) = documents {
        let numbered = (1..).zip(lists.into_iter().flatten());
        return numbered.map(|(number, entry)| (format!("entry {number}"), Ok(entry))).collect();
    }
    let entry = |line: &str| {
        let braces = line.find('{').zip(line.rfind('}')).and_then(|(from, to)| line.get(from..=to));
        let Some(braces) = braces else {
            fail!("the file is not a YAML list, and this is not a whole {{ entry }}");
        };
        let mut documents = YamlLoader::load_from_str(braces)
            .map_err(|error| Error::Failed(error.info().into()))?;
        Ok(documents.pop().unwrap_or(Yaml::Null))
    };
    let is_entry = |line: &str| line.contains(FUNCTION) && !line.trim_start().starts_with('#');
    let lines = (1..).zip(text.split('\n')).filter(|(_, line)| is_entry(line));
    lines.map(|(number, line)| (format!("line {number}"), entry(line))).collect()
}

pub fn read(source: &Source) -> Result<Log> {
    let (entries, mut log, mut translator) =
        (entries(&source.text), Log::default(), Translator::new());
    if entries.is_empty() {
        fail!("{} has no {FUNCTION} entry, as ROCBLAS_LAYER=4 writes them", source.name);
    }
    for (place, entry) in entries {
        let place = format!("{}, {place}", source.name);
        match entry.and_then(|entry| translator.line(&entry)) {
            Ok((flags, count)) => log.add(&place, Dialect::Rocblas, flags, count),
            Err(error) => log.complaints.push(format!("{place}: {error}")),
        }
    }
    Ok(log)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_function_s_name_gives_its_routine_types_and_form() {
        for name in "sgemm hgemm_batched zgemm_strided_batched izamax dznrm2_batched scasum cdotu \
                     zdotc bfdot csscal zscal zdrot crot ssyr sswap ddgmm dtrtri gemm_ex \
                     hshgemv_batched tssgemv_strided_batched"
            .split_whitespace()
        {
            let case = case_of(&function_flags(&format!("rocblas_{name}_64"))).unwrap();
            assert_eq!(case.blas_name() + case.suffix(), name);
        }
    }
}
