//! Compiles each kernel once for each instruction set and element type.

use super::simd::{Element, Float, Lanes};
use super::target::{ALL, Target};
use crate::scalar::Scalar;

type ByTarget<F> = [F; ALL.len()];

/// A kernel's compiled code.
pub(super) type Entries<K, Out = ()> = ByTarget<unsafe fn(&K) -> Out>;

/// Defines a function for each target, which has its features and runs `$kernel` on its vectors of `T`,
/// and the constant `$TABLE` of them. The names are in the order portable, AVX2, AVX-512, NEON.
macro_rules! entries {
    ($TABLE:ident: $Table:ty = [$any:ident, $avx2:ident, $avx512:ident, $neon:ident] $arguments:tt => $kernel:expr) => {
        const $TABLE: $Table = [
            Self::$any,
            #[cfg(target_arch = "x86_64")] Self::$avx2,
            #[cfg(target_arch = "x86_64")] Self::$avx512,
            #[cfg(target_arch = "aarch64")] Self::$neon,
        ];
        entries!(#[inline(never)] $any, Portable, $arguments, $kernel);
        #[cfg(target_arch = "x86_64")]
        entries!(#[target_feature(enable = "avx2,fma,f16c")] $avx2, Avx2, $arguments, $kernel);
        #[cfg(target_arch = "x86_64")]
        entries!(#[target_feature(enable = "avx512f,avx512dq,avx512vl,bmi2")] $avx512, Avx512, $arguments, $kernel);
        #[cfg(target_arch = "aarch64")]
        entries!(#[inline(never)] $neon, Neon, $arguments, $kernel);
    };
    (#[$attribute:meta] $name:ident, $Vector:ident, $arguments:tt, $kernel:expr) => {
        #[$attribute]
        unsafe fn $name $arguments -> Self::Out {
            $kernel.run::<<<T as Scalar>::Real as Float>::$Vector>()
        }
    };
}

/// The arguments of a loop on vectors of `T`. `A` and `B` tell its variants apart.
///
/// # Safety
/// The pointers and views in a kernel are valid for all that it is documented to read and write.
pub(super) trait Kernel<T: Element, const A: usize = 0, const B: usize = 0>: Sized {
    type Out;

    /// Must be `#[inline(always)]`, with all that it calls on vectors, to get the target's features.
    unsafe fn run<S: Lanes<T>>(&self) -> Self::Out;

    entries!(ENTRIES: Entries<Self, Self::Out> = [on_portable, on_avx2, on_avx512, on_neon] (&self) => self);

    #[inline(always)]
    unsafe fn call(&self) -> Self::Out {
        self.call_on(Target::current())
    }

    #[inline(always)]
    unsafe fn call_on(&self, target: Target) -> Self::Out {
        target.call(&Self::ENTRIES, self)
    }
}

/// Takes the length, both starts, whether each is conjugated, and two constants.
pub(super) type DirectEntries<T, Out = ()> =
    ByTarget<unsafe fn(usize, *mut T, *mut T, (bool, bool), T, T) -> Out>;

/// A kernel on two short vectors that can take its arguments in registers. Its struct takes seven stores
/// to fill, which queue behind those of the call before: 7 ns of an `axpy` in L1 on a Xeon.
pub(super) trait Direct<T: Element, const OP: usize>: Kernel<T, OP> {
    fn new(len: usize, starts: [*mut T; 2], conj: (bool, bool), constants: [T; 2]) -> Self;

    entries! {
        DIRECT: DirectEntries<T, Self::Out> = [direct_portable, direct_avx2, direct_avx512, direct_neon]
        (len: usize, x: *mut T, y: *mut T, conj: (bool, bool), c: T, s: T) => Self::new(len, [x, y], conj, [c, s])
    }
}

/// Defines a function that gives the table for a `Scalar`, built from the kernels of that type.
///
/// Callers are generic and may be in another crate. The statics keep them from compiling the kernels
/// again, and take them from a `Scalar` to a type that has kernels.
macro_rules! per_type {
    ($(#[$doc:meta])* fn $name:ident<$T:ident>() -> $Table:ty = $build:expr) => {
        $(#[$doc])*
        #[inline(always)]
        fn $name<$T: $crate::scalar::Scalar>() -> &'static $Table {
            type Table<$T> = $Table;
            const fn build<$T: $crate::cpu::simd::Element>() -> $Table {
                $build
            }
            type All = (Table<f32>, Table<f64>, Table<num_complex::Complex32>, Table<num_complex::Complex64>);
            #[cfg(not(test))]
            static ALL: All = (build(), build(), build(), build());
            // A static is compiled even if no unit test reaches it.
            #[cfg(test)]
            const ALL: &All = &(build(), build(), build(), build());
            let table: &dyn std::any::Any =
                match $T::LETTER { 's' => &ALL.0, 'd' => &ALL.1, 'c' => &ALL.2, _ => &ALL.3 };
            // SAFETY: `Scalar` is sealed, and each of its types has a letter of its own.
            unsafe { &*std::ptr::from_ref(table).cast() }
        }
    };
}
pub(super) use per_type;
