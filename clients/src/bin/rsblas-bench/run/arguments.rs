//! A case in each interface: the symbol's name, and its arguments as machine words.

use super::cublas_lt::LtProduct;
use super::data::{Data, iwork_len, work_len};
use crate::problem::case::{Case, ROTATION};
use crate::problem::element::Element;
use crate::problem::operand::Operand;
use crate::problem::routine::{Family, Form, Types};
use rsblas::Complex64;

/// A way of calling BLAS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interface {
    /// Everything by reference, and one call for each member of a batch.
    Fortran,
    /// For its batches of products. One group takes its arguments by reference, as arrays of one.
    Cblas,
    /// rocBLAS's, and rsblas's own handle API.
    Rocblas {
        prefix: &'static str,
        handle: usize,
    },
    Cublas {
        handle: usize,
    },
}

const CBLAS_COLUMN_MAJOR: usize = 102;
const CUBLAS_GEMM_DEFAULT: i64 = -1;
const CUBLAS_COMPUTE_32F_FAST_TF32: i32 = 77;

/// Fortran compilers disagree on how to return a complex number, so CBLAS is asked for it.
pub fn through_cblas(case: &Case) -> bool {
    case.result_type().is_some_and(|element| element.complex)
}

impl Interface {
    pub fn symbol(self, case: &Case) -> String {
        let name = case.blas_name();
        let (stem, ex) = name.strip_suffix("_ex").map_or((&*name, ""), |stem| (stem, "_ex"));
        let snake = format!("{stem}{}{ex}", case.suffix());
        match self {
            Self::Fortran if through_cblas(case) => format!("cblas_{name}_sub"),
            Self::Fortran => format!("{name}_"),
            Self::Cblas => format!("cblas_{name}"),
            Self::Rocblas { prefix, .. } => format!("{prefix}_{snake}"),
            Self::Cublas { .. } if case.input.is_fp8() => "cublasLtMatmul".into(),
            Self::Cublas { .. } => {
                let capital = |word: &str| word[..1].to_ascii_uppercase() + &word[1..];
                let mut camel: String = snake.split('_').map(capital).collect();
                if case.routine.is_mixed_gemv() {
                    camel[..3].make_ascii_uppercase();
                }
                let low_precision = case.input.size() == 2;
                let classic = snake == stem && !case.routine.is_extension() && !low_precision;
                format!("cublas{camel}{}", if classic { "_v2" } else { "" })
            }
        }
    }

    /// The number for an option's letter.
    pub fn option(self, name: &str, letter: char) -> i64 {
        let (rocblas, cublas) = match (name, letter) {
            ("uplo", 'U') => (121, 1),
            ("uplo", _) => (122, 0),
            ("diag", 'N') => (131, 0),
            ("diag", _) => (132, 1),
            ("side", 'L') => (141, 0),
            ("side", _) => (142, 1),
            (_, 'N') => (111, 0),
            (_, 'T') => (112, 1),
            _ => (113, 2),
        };
        if matches!(self, Self::Cublas { .. }) { cublas } else { rocblas }
    }

    fn datatype(self, element: Element) -> i64 {
        let names = element.names();
        if matches!(self, Self::Cublas { .. }) { names.cuda } else { names.rocblas }.into()
    }
}

/// Room for the longest value passed by reference, rotm's five numbers.
#[repr(align(16))]
struct Constant([u8; 48]);

/// The values that arguments point to. Each is stored once, and never moves.
#[derive(Default)]
pub struct Constants(#[expect(clippy::vec_box, reason = "stable addresses")] Vec<Box<Constant>>);

impl Constants {
    fn address(&mut self, bytes: &[u8]) -> usize {
        let mut padded = [0; 48];
        padded[..bytes.len()].copy_from_slice(bytes);
        let place = self.0.iter().position(|known| known.0 == padded).unwrap_or_else(|| {
            self.0.push(Box::new(Constant(padded)));
            self.0.len() - 1
        });
        self.0[place].0.as_ptr() as usize
    }
}

/// Appends the arguments of calls on one case's data.
pub struct ArgumentWriter<'a> {
    pub interface: Interface,
    pub case: &'a Case,
    pub data: &'a mut Data,
    pub constants: Constants,
    pub words: Vec<usize>,
    /// The real numbers that go by value, as a register holds each.
    pub floats: Vec<f64>,
}

impl ArgumentWriter<'_> {
    fn by_reference(&mut self, bytes: &[u8]) {
        self.words.push(self.constants.address(bytes));
    }

    fn scalars(&mut self, element: Element, values: &[Complex64]) {
        let bytes: Vec<_> = values.iter().flat_map(|value| element.encode(*value)).collect();
        self.by_reference(&bytes);
    }

    fn is_group(&self) -> bool {
        self.interface == Interface::Cblas && self.case.form == Form::Batched
    }

    fn coefficient(&mut self, element: Element, value: Complex64) {
        if self.interface != Interface::Cblas || self.is_group() || element.complex {
            return self.scalars(element, &[value]);
        }
        let mut register = [0; 8];
        element.component.encode(value.re, &mut register);
        self.floats.push(f64::from_ne_bytes(register));
    }

    fn integer(&mut self, value: i64) {
        if self.interface == Interface::Fortran && !through_cblas(self.case) || self.is_group() {
            // On a little-endian machine this also reads as a 32-bit integer, so it suits both ABIs.
            self.by_reference(&value.to_ne_bytes());
        } else {
            self.words.push(value as usize);
        }
    }

    fn operand(&mut self, place: usize, operand: &Operand, copy: usize, member: usize) {
        let fortran = self.interface == Interface::Fortran;
        self.words.push(match fortran {
            true => {
                self.data.address(place, copy) + member * operand.stride * operand.element.size()
            }
            false => self.data.batch_address(self.case, place, copy),
        });
        if self.case.routine.types == Types::Mixed {
            self.integer(self.interface.datatype(operand.element));
        }
        if operand.step_flag().is_some() {
            self.integer(operand.step);
        }
        if self.case.form == Form::Strided && !fortran {
            self.words.push(operand.stride);
        }
    }

    /// Appends one call. Only Fortran takes the members of a batch one by one.
    pub fn call(&mut self, copy: usize, member: usize) {
        let case = self.case;
        if let Interface::Rocblas { handle, .. } | Interface::Cublas { handle } = self.interface {
            self.words.push(handle);
        }
        for (position, name) in case.routine.arguments().enumerate() {
            if name == "layout" && self.interface == Interface::Cblas {
                self.words.push(CBLAS_COLUMN_MAJOR);
            } else if let Some(size) = case.size(name) {
                self.integer(size as i64);
            } else if let Some((place, operand)) = case.operand(name) {
                self.operand(place, operand, copy, member);
            } else if let Some(letter) = case.letter(name) {
                match self.interface {
                    Interface::Fortran => self.by_reference(&[letter as u8]),
                    other => self.integer(other.option(name, letter)),
                }
            } else if name == "inout" {
                self.words.push(self.data.results_address() + position * case.input.size());
            } else {
                self.other(name);
            }
        }
        match self.interface {
            Interface::Fortran => self.end_fortran(member),
            Interface::Cblas => {
                // The count of groups.
                self.words.extend(self.is_group().then_some(1));
                self.integer(case.batch as i64);
            }
            _ => self.end_with_handle(copy),
        }
    }

    /// Appends one call of `cublasLtMatmul`.
    pub fn call_lt(&mut self, product: &LtProduct, copy: usize) {
        let Case { alpha, beta, compute, .. } = *self.case;
        let scalars = [alpha, beta].map(|value| self.constants.address(&compute.encode(value)));
        let matrices = [0, 1, 2].map(|place| self.data.address(place, copy));
        self.words.extend(product.arguments(scalars, matrices));
    }

    fn end_fortran(&mut self, member: usize) {
        let case = self.case;
        // Fortran takes the length of each string after all the other arguments.
        self.words.extend(case.routine.arguments().filter_map(|name| case.letter(name)).map(|_| 1));
        if through_cblas(case) {
            self.words.push(self.data.results_address() + member * case.input.size());
        }
    }

    fn other(&mut self, name: &str) {
        let (case, (cos, sin)) = (self.case, ROTATION);
        let [info, work, iwork] = self.data.work_addresses(case);
        match name {
            "alpha" => self.coefficient(case.alpha_type, case.alpha),
            "beta" => self.coefficient(case.beta_type, case.beta),
            "type" => self.integer(self.interface.datatype(case.alpha_type)),
            "ldb" => self.integer(case.operands[0].afterwards().step),
            "cos" => self.scalars(case.alpha_type, &[cos.into()]),
            "sin" => self.scalars(case.alpha_type, &[sin.into()]),
            // The flag -1 says that all four entries of the matrix follow, by columns.
            "param" => self.scalars(case.input, &[-1.0, cos, -sin, sin, cos].map(Into::into)),
            "results" => self.words.push(self.data.results_address()),
            "info" => self.words.push(info),
            "work" | "iwork" => {
                let (address, len) =
                    if name == "work" { (work, work_len(case)) } else { (iwork, iwork_len(case)) };
                self.words.push(address);
                self.integer(len as i64);
            }
            _ => unreachable!("the table of routines has an unknown argument, {name}"),
        }
    }

    /// What the handle interfaces take after the classic arguments.
    fn end_with_handle(&mut self, copy: usize) {
        let case = self.case;
        let mixed = case.routine.types == Types::Mixed;
        let gemm_ex = mixed && case.routine.family == Family::Gemm;
        let cublas = matches!(self.interface, Interface::Cublas { .. });
        // trmm and rocBLAS's gemm_ex have a separate output, which may be the input again.
        if case.routine.family == (Family::TriMat { solve: false }) || (gemm_ex && !cublas) {
            let last = case.operands.len() - 1;
            self.operand(last, &case.operands[last], copy, 0);
        }
        if case.form != Form::Plain {
            self.integer(case.batch as i64);
        }
        if let Some(element) = case.result_type() {
            self.words.push(self.data.results_address());
            self.words.extend(mixed.then(|| self.interface.datatype(element) as usize));
        }
        if gemm_ex && cublas {
            let full = case.compute.names().cublas_compute;
            self.integer(
                if case.allows_tf32() { CUBLAS_COMPUTE_32F_FAST_TF32 } else { full }.into(),
            );
            self.integer(CUBLAS_GEMM_DEFAULT);
        } else if mixed {
            self.integer(self.interface.datatype(case.compute));
            // The standard algorithm, no solution index and no flags.
            self.words.extend(&[0; 3][..if gemm_ex { 3 } else { 0 }]);
        }
    }
}
