//! An FP8 product as cuBLASLt takes it, since cuBLAS's own functions have no such types.
//!
//! cuBLAS depends on cuBLASLt, so its library leads to these symbols, and its handle serves as one of
//! cuBLASLt's. Whatever is not set here keeps its default: scales of one, and no fast accumulation.

use super::arguments::Interface;
use super::library::CUBLAS_NOT_SUPPORTED;
use super::loaded::Loaded;
use crate::error::{Error, Result, fail};
use crate::problem::case::Case;
use crate::problem::routine::Form;

const DESC_TRANSA: usize = 3;
const DESC_TRANSB: usize = 4;
const LAYOUT_BATCH_COUNT: usize = 5;
const LAYOUT_STRIDED_BATCH_OFFSET: usize = 6;
const PREF_MAX_WORKSPACE_BYTES: usize = 1;

/// A `cublasLtMatmulHeuristicResult_t`, which starts with the algorithm.
type Heuristic = [u64; 12];

/// One of cuBLASLt's opaque objects. Its functions' names start with `cublasLt` and its `kind`.
struct Object {
    library: Loaded,
    kind: &'static str,
    raw: usize,
}

impl Object {
    /// # Safety
    /// `words` are what its `Create` takes after the place for the object.
    unsafe fn new(library: Loaded, kind: &'static str, words: &[usize]) -> Result<Self> {
        let mut raw = 0_usize;
        let words = [&[&raw mut raw as usize], words].concat();
        // SAFETY: the caller's promise.
        unsafe { library.require(&format!("cublasLt{kind}Create"), &words) }?;
        Ok(Self { library, kind, raw })
    }

    /// cuBLASLt checks the value's size.
    fn set<T>(&self, attribute: usize, value: T) -> Result<()> {
        let words = [self.raw, attribute, &raw const value as usize, size_of::<T>()];
        // SAFETY: the function's arguments.
        unsafe { self.library.require(&format!("cublasLt{}SetAttribute", self.kind), &words) }
    }
}

impl Drop for Object {
    fn drop(&mut self) {
        // SAFETY: the function's argument.
        let _ = unsafe { self.library.call(&format!("cublasLt{}Destroy", self.kind), &[self.raw]) };
    }
}

pub struct LtProduct {
    handle: usize,
    operation: Object,
    /// Of A, B and C, which is also D.
    layouts: [Object; 3],
    first_choice: Box<Heuristic>,
    /// The stream, and the workspace's start and bytes.
    place: [usize; 3],
}

impl LtProduct {
    pub fn new(library: Loaded, handle: usize, case: &Case, place: [usize; 3]) -> Result<Self> {
        if case.form == Form::Batched {
            return Err(Error::Missing("cuBLASLt is not timed on arrays of pointers".into()));
        }
        let compute = case.compute.names();
        let types = [compute.cublas_compute as usize, compute.cuda as usize];
        // SAFETY: it takes the types of the arithmetic and of the scalars.
        let operation = unsafe { Object::new(library, "MatmulDesc", &types) }?;
        for (attribute, trans) in [(DESC_TRANSA, case.trans_a), (DESC_TRANSB, case.trans_b)] {
            operation.set(attribute, Interface::Cublas { handle }.option("trans", trans) as i32)?;
        }
        let [a, b, c] = [0, 1, 2].map(|place| {
            let matrix = &case.operands[place];
            let datatype = matrix.element.names().cuda as usize;
            let words = [datatype, matrix.rows, matrix.cols, matrix.step as usize];
            // SAFETY: it takes a type, the sizes as stored, and the leading dimension.
            let layout = unsafe { Object::new(library, "MatrixLayout", &words) }?;
            if case.form == Form::Strided {
                layout.set(LAYOUT_BATCH_COUNT, case.batch as i32)?;
                layout.set(LAYOUT_STRIDED_BATCH_OFFSET, matrix.stride as i64)?;
            }
            Result::Ok(layout)
        });
        let (layouts, first_choice) = ([a?, b?, c?], Box::default());
        let mut product = Self { handle, operation, layouts, first_choice, place };
        product.choose(library).map(|()| product)
    }

    fn choose(&mut self, library: Loaded) -> Result<()> {
        const NAME: &str = "cublasLtMatmulAlgoGetHeuristic";
        // SAFETY: it takes nothing more.
        let preference = unsafe { Object::new(library, "MatmulPreference", &[]) }?;
        preference.set(PREF_MAX_WORKSPACE_BYTES, self.place[2] as u64)?;
        let [a, b, c] = self.layouts.each_ref().map(|layout| layout.raw);
        let (wanted, mut found) = (1, 0_i32);
        let outputs = [self.first_choice.as_mut_ptr() as usize, &raw mut found as usize];
        let inputs = [self.handle, self.operation.raw, a, b, c, c, preference.raw, wanted];
        // SAFETY: the function's arguments.
        match (unsafe { library.call(NAME, &[&inputs[..], &outputs].concat()) }?, found) {
            (0, 1) => Ok(()),
            (0 | CUBLAS_NOT_SUPPORTED, _) => {
                Err(Error::Missing("cuBLASLt has no algorithm for it".into()))
            }
            (status, _) => fail!("{NAME} returned status {status}"),
        }
    }

    /// The arguments of `cublasLtMatmul`, from the addresses of the scalars and the matrices.
    pub fn arguments(&self, [alpha, beta]: [usize; 2], [a, b, c]: [usize; 3]) -> Vec<usize> {
        let [of_a, of_b, of_c] = self.layouts.each_ref().map(|layout| layout.raw);
        let [stream, workspace, bytes] = self.place;
        let product = [self.handle, self.operation.raw, alpha, a, of_a, b, of_b, beta, c, of_c];
        let rest = [c, of_c, self.first_choice.as_ptr() as usize, workspace, bytes, stream];
        [&product[..], &rest].concat()
    }
}
