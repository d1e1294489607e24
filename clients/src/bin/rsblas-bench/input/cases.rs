//! The checked cases that a call's flags describe.

use super::flags::{Dialect, Flags, one_line};
use super::sizes::{LARGEST, Sizes};
use crate::error::{Result, fail};
use crate::problem::case::Case;
use crate::problem::element::Component;
use crate::problem::operand::Operand;
use crate::problem::routine::{Family, Form, ROUTINES, Routine, Structure};
use clap::Parser;
use rsblas::Complex64;

const DEFAULT_SIZE: usize = 128;

/// The cases that a line of flags describes.
pub fn cases_of(line: &str) -> Result<Vec<Case>> {
    let words = ["rsblas-bench"].into_iter().chain(line.split_whitespace());
    Flags::try_parse_from(words).map_err(|error| one_line(&error))?.cases()
}

/// The first case that a line of flags describes.
pub fn case_of(line: &str) -> Result<Case> {
    Ok(cases_of(line)?.swap_remove(0))
}

impl Flags {
    /// One case for each step of the ranges, which advance together.
    pub fn cases(&self) -> Result<Vec<Case>> {
        self.foreign.check()?;
        let (routine, form) = self.routine()?;
        let fallback = self.size.clone().unwrap_or(Sizes(vec![DEFAULT_SIZE]));
        // rocBLAS logs the order of a triangular matrix as m.
        let by_m = matches!(routine.family, Family::TriVec { .. }) && self.n.is_none();
        let [m, n, k] =
            [("m", &self.m), ("n", if by_m { &self.m } else { &self.n }), ("k", &self.k)].map(
                |(name, given)| match given.as_ref().unwrap_or(&fallback) {
                    sizes if routine.takes(name) => &sizes.0[..],
                    _ => &[0],
                },
            );
        let lists = [m, n, k, &self.batch_count.0];
        let steps = lists.iter().map(|list| list.len()).max().unwrap_or(1);
        if let Some(odd) = lists.iter().find(|list| ![1, steps].contains(&list.len())) {
            fail!("ranges advance together, but one has {} sizes and one {steps}", odd.len());
        }
        let at = |step: usize| lists.map(|list| list[step % list.len()]);
        (0..steps).map(|step| self.case(routine, form, at(step))).collect()
    }

    fn routine(&self) -> Result<(&'static Routine, Form)> {
        let given = self.function.to_ascii_lowercase();
        let (given, form) = (given.trim_start_matches("testing_"), Form::named_in(&given));
        let name =
            given.replacen(form.suffix(), "", 1).replace("dotu", "dot").replace("gemmtr", "gemmt");
        // rocBLAS logs its 16-bit gemvs by their types, and trsm_ex is trsm with a hint.
        let input = self.a_type.unwrap_or(self.precision);
        let name = match (name.as_str(), input.component, self.c_type.unwrap_or(input).component) {
            ("gemv", Component::F16, Component::F16) => "hshgemv",
            ("gemv", Component::F16, Component::F32) => "hssgemv",
            ("gemv", Component::Bf16, Component::Bf16) => "tstgemv",
            ("gemv", Component::Bf16, Component::F32) => "tssgemv",
            ("trsm_ex", ..) => "trsm",
            (name, ..) => name,
        };
        let Some(routine) = ROUTINES.iter().find(|routine| routine.name == name) else {
            fail!("unknown routine '{}'; --list names them, and -r gives the type", self.function);
        };
        if form != Form::Plain && !routine.has_batched_forms() {
            fail!("{name} cannot be timed with {}", form.suffix());
        }
        if form == Form::Plain && routine.is_mixed_gemv() {
            fail!("{name} needs _batched or _strided_batched");
        }
        Ok((routine, routine.own_form().unwrap_or(form)))
    }

    fn case(&self, routine: &'static Routine, form: Form, sizes: [usize; 4]) -> Result<Case> {
        let [m, n, k, batch] = sizes;
        let batch = if form == Form::Plain && self.dialect == Dialect::Rocblas { 1 } else { batch };
        if form == Form::Plain && batch != 1 {
            fail!("--batch_count needs a _batched or _strided_batched routine");
        }
        let [input, output, compute] = self.types(routine)?;
        let [alpha_type, beta_type] = self.scalar_types(routine, input, compute);
        // Scaling by one is a quick return, which is not worth timing.
        let scales = matches!(routine.family, Family::Scal | Family::Matcopy { in_place: true });
        let alpha = self.alpha.unwrap_or(if scales { -1.0 } else { 1.0 });
        let alpha =
            if routine.takes("alpha") { Complex64::new(alpha, self.alphai) } else { 1.0.into() };
        let beta =
            if routine.takes("beta") { Complex64::new(self.beta, self.betai) } else { 0.0.into() };
        let (alpha, beta) = (alpha_type.round(alpha), beta_type.round(beta));
        if !(alpha.l1_norm() + beta.l1_norm()).is_finite() {
            fail!("--alpha and --beta must be finite in {compute}");
        }
        let option = |name, given, unused| if routine.takes(name) { given } else { unused };
        let mut case = Case {
            routine,
            form,
            input,
            output,
            compute,
            input_b: self.input_b(input),
            math_mode: if routine.is_level3() { self.math_mode } else { 0 },
            alpha_type,
            beta_type,
            alpha,
            beta,
            m,
            n,
            k,
            kl: self.kl,
            ku: self.ku,
            trans_a: option("transposeA", self.trans_a, 'N'),
            trans_b: option("transposeB", self.trans_b, 'N'),
            uplo: option("uplo", self.uplo, 'U'),
            side: option("side", self.side, 'L'),
            diag: option("diag", self.diag, 'N'),
            batch,
            operands: Vec::new(),
        };
        let barred = if routine.shape.0 == Structure::Hermitian { 'T' } else { 'C' };
        if routine.is_rank_k() && input.complex && case.trans_a == barred {
            fail!("{} does not take --transposeA {barred}", case.blas_name());
        }
        let placed = case.bare_operands().into_iter().map(|operand| self.place(&case, operand));
        case.operands = placed.collect::<Result<_>>()?;
        Ok(case)
    }

    /// Gives an operand its step and stride. A peer may end the process over a bad one.
    fn place(&self, case: &Case, mut operand: Operand) -> Result<Operand> {
        let (step, stride) = match operand.name {
            'A' => (self.lda, self.stride_a),
            'B' => (self.ldb, self.stride_b),
            'C' => (self.ldc, self.stride_c),
            'x' => (self.incx, self.stride_x),
            _ => (self.incy, self.stride_y),
        };
        let least = operand.least_step() as i64;
        let raises = self.dialect == Dialect::Rocblas && case.routine.family == Family::Gemm;
        if let Some(flag) = operand.step_flag() {
            operand.step =
                step.map(i64::from).filter(|step| !raises || *step > least).unwrap_or(least);
            // A routine of one vector does nothing with a negative increment.
            let may_reverse =
                operand.is_vector() && ["y", "A"].iter().any(|o| case.routine.takes(o));
            let size = if may_reverse { operand.step.abs() } else { operand.step };
            if !(least..=LARGEST as i64).contains(&size) {
                fail!("--{flag} is {}, but must be from {least} to {LARGEST}", operand.step);
            }
        }
        if let Some(result) = operand.becomes.take() {
            operand.becomes = Some(self.place(case, *result)?.into());
        }
        operand.stride = stride.filter(|_| case.form == Form::Strided).unwrap_or(operand.span());
        if raises && operand.written {
            operand.stride = operand.stride.max(operand.span());
        }
        if operand.written && case.batch > 1 && operand.stride == 0 && operand.span() > 0 {
            fail!("the stride of the output {} cannot be 0", operand.name);
        }
        if case.routine.own_form() == Some(Form::Strided) && operand.stride > LARGEST {
            fail!(
                "the stride of {} is {}, but must be at most {LARGEST}",
                operand.name,
                operand.stride
            );
        }
        Ok(operand)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_printed_case_reads_back_the_same() {
        for line in [
            "-f gemm_strided_batched_ex -r bf16_r --c_type f32_r --batch_count 3 --stride_a 0",
            "-f her2k -r z --transposeA C --alpha -1e-3 --alphai 2 --ldb 200",
            "-f scal --a_type f32_c --b_type f32_r --incx 3",
            "-f axpy_ex --a_type f16_r --b_type f16_r --c_type f16_r --compute_type f32_r",
            "-f rot -r z --c_type z",
            "-f imatcopy -m 3 -n 5 --transposeA T --ldb 9",
            "-f gemm_batch_strided --batch_count 2 --stride_b 0",
            "-f sbgemm",
            "-f gemm_ex -r bf8 --b_type f8",
            "-f gemm --math_mode 1",
            "-f tpsv -m 9 --uplo l --diag U --incx -2",
        ] {
            let case = case_of(line).unwrap();
            assert_eq!(case_of(&case.to_string()).unwrap(), case);
        }
    }

    #[test]
    fn work_and_traffic_count_only_stored_entries() {
        let counts = |line| case_of(line).map(|case| (case.flops(), case.bytes())).unwrap();
        assert_eq!(counts("-f gemm -r z -m 2 -n 3 -k 5"), (240.0, 16.0 * (10.0 + 15.0 + 6.0)));
        assert_eq!(counts("-f symv -r d -n 4 --beta 1"), (32.0, 8.0 * (10.0 + 4.0 + 8.0)));
        assert_eq!(counts("-f gbmv -m 6 -n 3 --kl 1 --ku 0"), (12.0, 4.0 * (6.0 + 3.0 + 6.0)));
    }
}
