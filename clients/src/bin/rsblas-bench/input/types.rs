//! The types that a call's flags give to its operands, arithmetic and scalars.
//!
//! As in rocblas-bench, `--a_type`, `--b_type` and `--c_type` count a routine's typed arguments in
//! order. So in `axpy_ex` and `scal_ex` the first is alpha's.

use super::flags::Flags;
use crate::error::{Result, fail};
use crate::problem::element::{Component, Element};
use crate::problem::routine::{Family, Routine, Structure, Types};

fn leads_with_alpha(routine: &Routine) -> bool {
    routine.types == Types::Mixed && matches!(routine.family, Family::Axpy | Family::Scal)
}

impl Flags {
    /// The types of the inputs, the output and the arithmetic.
    pub(super) fn types(&self, routine: &Routine) -> Result<[Element; 3]> {
        let given = if leads_with_alpha(routine) { self.b_type } else { self.a_type };
        let (name, letters, input) =
            (routine.name, routine.letters(), given.unwrap_or(self.precision));
        let known = letters.split(' ').any(|letter| letter == input.names().letter);
        match routine.types {
            Types::Named(input, output) => {
                let compute = if output.size() == 2 { Component::F32 } else { output };
                Ok([input, output, compute].map(Element::real))
            }
            Types::Real if input.complex => fail!("{name} takes real types: -r s or -r d"),
            Types::Complex if !input.complex => fail!("{name} takes complex types: -r c or -r z"),
            _ if !known => fail!("{name} does not take {input}; -r is one of {letters}"),
            Types::Mixed => self.mixed_types(routine, input),
            _ => Ok([input; 3]),
        }
    }

    fn mixed_types(&self, routine: &Routine, input: Element) -> Result<[Element; 3]> {
        let widened = match input.component {
            Component::I8 => Element::real(Component::I32),
            _ if input.is_fp8() => Element::real(Component::Bf16),
            _ => input,
        };
        let output = match routine.family {
            Family::Gemm => self.c_type.or(self.d_type).unwrap_or(widened),
            Family::Nrm2 => Element::real(input.component),
            _ => input,
        };
        let bound: &[_] = match routine.family {
            Family::Gemm => &[("b", self.b_type, self.input_b(input)), ("d", self.d_type, output)],
            Family::Axpy => &[("c", self.c_type, input)],
            Family::Dot { .. } => &[("b", self.b_type, input), ("c", self.c_type, output)],
            Family::Nrm2 | Family::Rot => &[("b", self.b_type, output)],
            _ => &[],
        };
        for (flag, given, needed) in bound {
            if let Some(given) = given.filter(|given| given != needed) {
                fail!("--{flag}_type is {given}, but with the other types it must be {needed}");
            }
        }
        let widened = if output.size() == 2 { Element::real(Component::F32) } else { output };
        Ok([input, output, self.compute_type.unwrap_or(widened)])
    }

    /// The type of a product's B: the two FP8 types mix, and no others.
    pub(super) fn input_b(&self, input: Element) -> Element {
        self.b_type.filter(|b_type| b_type.is_fp8() && input.is_fp8()).unwrap_or(input)
    }

    /// The types of alpha, or of a cosine and sine, and of beta.
    pub(super) fn scalar_types(
        &self,
        routine: &Routine,
        input: Element,
        compute: Element,
    ) -> [Element; 2] {
        let real = Element::real(compute.component);
        match (routine.family, routine.shape.0) {
            _ if leads_with_alpha(routine) => [self.a_type.unwrap_or(compute); 2],
            (Family::Rot, _) if self.c_type == Some(input) => [input; 2],
            (Family::Rot, _) => [Element::real(input.component); 2],
            (Family::Rank1 | Family::RankK, Structure::Hermitian) => [real; 2],
            (Family::RankKx | Family::Rank2K, Structure::Hermitian) => [compute, real],
            (Family::Scal, _) if self.b_type == Some(real) => [real; 2],
            _ => [compute; 2],
        }
    }
}
