//! One call to time: its arguments, and the operands that they imply.

use super::element::{Component, Element};
use super::operand::Operand;
use super::routine::{Family, Form, GE, Routine, Shape, Storage, Structure, Types};
use rsblas::Complex64;
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub routine: &'static Routine,
    pub form: Form,
    /// The type of the inputs, of the output, and of the arithmetic.
    pub input: Element,
    pub output: Element,
    pub compute: Element,
    /// The type of a product's B. Only FP8 allows one other than A's.
    pub input_b: Element,
    /// An `rsblas_math_mode`, where 0 leaves each library in the mode that it starts in.
    pub math_mode: u32,
    pub alpha_type: Element,
    pub beta_type: Element,
    pub alpha: Complex64,
    pub beta: Complex64,
    pub m: usize,
    pub n: usize,
    pub k: usize,
    pub kl: usize,
    pub ku: usize,
    pub trans_a: char,
    pub trans_b: char,
    pub uplo: char,
    pub side: char,
    pub diag: char,
    pub batch: usize,
    pub operands: Vec<Operand>,
}

/// The cosine and sine of the rotation that rot and rotm apply.
pub const ROTATION: (f64, f64) = (0.6, 0.8);

/// The bit of a math mode that lets single-precision products round their factors to TF32.
pub const TF32_MATH: u32 = 1;

impl Case {
    pub fn allows_tf32(&self) -> bool {
        self.math_mode & TF32_MATH != 0 && self.input.component == Component::F32
    }

    /// What a batch adds to the routine's name.
    pub fn suffix(&self) -> &'static str {
        if self.routine.own_form().is_some() { "" } else { self.form.suffix() }
    }

    /// The name that `-f` takes.
    pub fn function(&self) -> String {
        let stem = self.routine.name.trim_end_matches("_ex");
        format!("{stem}{}{}", self.suffix(), &self.routine.name[stem.len()..])
    }

    /// The BLAS name, such as `dgemm`, `dznrm2` or `icamax`.
    pub fn blas_name(&self) -> String {
        let (name, complex) = (self.routine.name, self.input.complex);
        let letter = self.input.names().letter;
        let real = Element::real(self.input.component).names().letter;
        match self.routine.family {
            _ if matches!(self.routine.types, Types::Mixed | Types::Named(..)) => name.into(),
            _ if self.input.component == Component::Bf16 => format!("bf{name}"),
            Family::Iamax | Family::Iamin => format!("i{letter}{}", &name[1..]),
            Family::Nrm2 | Family::Asum if complex => format!("{real}{letter}{name}"),
            Family::Dot { conjugate: false } if complex => format!("{letter}dotu"),
            Family::Scal | Family::Rot if complex && !self.alpha_type.complex => {
                format!("{letter}{real}{name}")
            }
            _ => format!("{letter}{name}"),
        }
    }

    /// The value of the size argument with this name.
    pub fn size(&self, name: &str) -> Option<usize> {
        let all = [("m", self.m), ("n", self.n), ("k", self.k), ("kl", self.kl), ("ku", self.ku)];
        all.into_iter().find(|(known, _)| *known == name).map(|(_, size)| size)
    }

    /// The letter of the option argument with this name.
    pub fn option(&self, name: &str) -> Option<char> {
        match name {
            "transposeA" => Some(self.trans_a),
            "transposeB" => Some(self.trans_b),
            "uplo" => Some(self.uplo),
            "side" => Some(self.side),
            "diag" => Some(self.diag),
            _ => None,
        }
    }

    /// As [`Self::option`], and also for the options that no flag sets.
    pub fn letter(&self, name: &str) -> Option<char> {
        match name {
            "jobz" => Some('V'),
            "layout" => Some('C'),
            _ => self.option(name),
        }
    }

    /// The operand that an argument names, and its place in `operands`.
    pub fn operand(&self, name: &str) -> Option<(usize, &Operand)> {
        self.operands.iter().enumerate().find(|(_, operand)| name.chars().eq([operand.name]))
    }

    /// The type of the number that a reduction returns.
    pub fn result_type(&self) -> Option<Element> {
        match self.routine.family {
            Family::Dot { .. } => Some(self.output),
            Family::Nrm2 | Family::Asum => Some(Element::real(self.input.component)),
            Family::Iamax | Family::Iamin => Some(Element::real(Component::I32)),
            _ => None,
        }
    }

    /// The inputs of a routine that has only scalars. They and its outputs lie end to end.
    pub fn inout_values(&self) -> Vec<Complex64> {
        let all = [(0.7, 0.2), (1.9, -0.6), (0.8, 0.0), (-1.3, 0.0)];
        let count = self.routine.arguments().filter(|name| *name == "inout").count().min(all.len());
        all[..count].iter().map(|&(re, im)| self.input.round(Complex64::new(re, im))).collect()
    }

    /// The order of the special matrix of a routine that has a side.
    pub fn order(&self) -> usize {
        if self.side == 'L' { self.m } else { self.n }
    }

    /// The operands that the sizes and options call for, with no step or stride yet.
    pub fn bare_operands(&self) -> Vec<Operand> {
        let &Self { m, n, k, .. } = self;
        let shape = self.routine.shape;
        let transposed = |trans, rows, cols| if trans == 'N' { (rows, cols) } else { (cols, rows) };
        let matrix = |name, size| self.bare(name, size, GE);
        let special = |name, order| self.bare(name, (order, order), shape);
        let vector = |name, len| matrix(name, (len, 1));
        let updated = |operand| Operand { written: true, ..operand };
        let overwritten = |operand| Operand { read: false, ..updated(operand) };
        let scaled = |operand| Operand {
            read: self.beta != Complex64::ZERO,
            element: self.output,
            ..updated(operand)
        };
        let (x, y) = (vector('x', n), vector('y', n));
        let factor = |name| matrix(name, transposed(self.trans_a, n, k));
        match self.routine.family {
            Family::Scal => vec![updated(x)],
            Family::Copy => vec![x, overwritten(y)],
            Family::Axpy => vec![x, updated(y)],
            Family::Axpby => vec![x, scaled(y)],
            Family::Swap | Family::Rot | Family::Rotm => vec![updated(x), updated(y)],
            Family::Rotg | Family::Rotmg => Vec::new(),
            Family::Dot { .. } => vec![x, y],
            Family::Nrm2 | Family::Asum | Family::Iamax | Family::Iamin => vec![x],
            Family::MatVec if shape.0 == Structure::General => {
                let (rows, cols) = transposed(self.trans_a, m, n);
                vec![self.bare('A', (m, n), shape), vector('x', cols), scaled(vector('y', rows))]
            }
            Family::MatVec => vec![special('A', n), x, scaled(y)],
            Family::TriVec { .. } => vec![special('A', n), updated(x)],
            Family::Outer { .. } => vec![vector('x', m), y, updated(matrix('A', (m, n)))],
            Family::Rank1 => vec![x, updated(special('A', n))],
            Family::Rank2 => vec![x, y, updated(special('A', n))],
            Family::Gemm => vec![
                matrix('A', transposed(self.trans_a, m, k)),
                Operand { element: self.input_b, ..matrix('B', transposed(self.trans_b, k, n)) },
                scaled(matrix('C', (m, n))),
            ],
            Family::Gemmt => {
                vec![
                    factor('A'),
                    matrix('B', transposed(self.trans_b, k, n)),
                    scaled(special('C', n)),
                ]
            }
            Family::Geam => vec![
                matrix('A', transposed(self.trans_a, m, n)),
                matrix('B', transposed(self.trans_b, m, n)),
                overwritten(matrix('C', (m, n))),
            ],
            Family::Dgmm => vec![
                matrix('A', (m, n)),
                vector('x', self.order()),
                overwritten(matrix('C', (m, n))),
            ],
            Family::Matcopy { in_place } => {
                let (a, b) = (matrix('A', (m, n)), matrix('B', transposed(self.trans_a, m, n)));
                match in_place {
                    true => vec![Operand { becomes: Some(b.into()), ..updated(a) }],
                    false => vec![a, overwritten(b)],
                }
            }
            Family::Trtri => vec![special('A', n), overwritten(special('B', n))],
            Family::Symm => {
                vec![special('A', self.order()), matrix('B', (m, n)), scaled(matrix('C', (m, n)))]
            }
            Family::RankK => vec![factor('A'), scaled(special('C', n))],
            Family::RankKx | Family::Rank2K => {
                vec![factor('A'), factor('B'), scaled(special('C', n))]
            }
            Family::TriMat { .. } => vec![special('A', self.order()), updated(matrix('B', (m, n)))],
            Family::Lapack(_) => vec![updated(special('A', n))],
        }
    }

    fn bare(&self, name: char, (rows, cols): (usize, usize), shape: Shape) -> Operand {
        let width = if shape.1 == Storage::Band { self.k } else { rows };
        let (below, above) = match shape {
            (Structure::General, Storage::Band) => (self.kl, self.ku),
            (Structure::General, _) => (rows, cols),
            _ if self.uplo == 'L' => (width, 0),
            _ => (0, width),
        };
        let (element, unit) = (self.input, self.diag == 'U');
        let (step, stride, read, written) = (0, 0, true, false);
        Operand {
            name,
            element,
            rows,
            cols,
            shape,
            below,
            above,
            unit,
            step,
            stride,
            read,
            written,
            becomes: None,
        }
    }

    /// Each flag that this routine reads, with its value.
    pub fn flags(&self) -> Vec<(String, String)> {
        let mut flags = Vec::new();
        let mut add = |name: &str, value: &dyn fmt::Display| {
            if !flags.iter().any(|(known, _)| known == name) {
                flags.push((name.to_owned(), value.to_string()));
            }
        };
        add("function", &self.function());
        add("precision", &self.input);
        if self.input_b != self.input {
            add("b_type", &self.input_b);
        }
        let mixed = self.routine.types == Types::Mixed;
        match self.routine.family {
            Family::Gemm if mixed => add("c_type", &self.output),
            Family::Axpy | Family::Scal if mixed => add("a_type", &self.alpha_type),
            Family::Scal if self.alpha_type != self.input => add("b_type", &self.alpha_type),
            Family::Rot if self.alpha_type.complex => add("c_type", &self.alpha_type),
            _ => {}
        }
        if mixed {
            add("compute_type", &self.compute);
        }
        for name in self.routine.arguments() {
            if let Some(size) = self.size(name) {
                add(name, &size);
            } else if let Some(letter) = self.option(name) {
                add(name, &letter);
            } else if let Some((_, operand)) = self.operand(name) {
                operand.step_flag().inspect(|flag| add(flag, &operand.step));
                operand.becomes.as_ref().inspect(|result| add("ldb", &result.step));
                if self.form == Form::Strided {
                    add(&format!("stride_{}", name.to_ascii_lowercase()), &operand.stride);
                }
            } else if name == "alpha" || name == "beta" {
                let value = if name == "alpha" { self.alpha } else { self.beta };
                add(name, &value.re);
                if value.im != 0.0 {
                    add(&format!("{name}i"), &value.im);
                }
            }
        }
        if self.form != Form::Plain {
            add("batch_count", &self.batch);
        }
        if self.math_mode != 0 {
            add("math_mode", &self.math_mode);
        }
        flags
    }
}

/// The command-line arguments that run this case.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = self.flags().into_iter().map(|(name, value)| match name.as_str() {
            "function" => format!("-f {value}"),
            "precision" => format!("-r {value}"),
            "m" | "n" | "k" => format!("-{name} {value}"),
            _ => format!("--{name} {value}"),
        });
        f.write_str(&words.collect::<Vec<_>>().join(" "))
    }
}
