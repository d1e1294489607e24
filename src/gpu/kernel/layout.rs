//! The structs that cross to a kernel. Each source ends with assertions, made from the Rust side,
//! that the C++ side has the same fields at the same offsets and of the same sizes.

use std::fmt::{self, Display, Formatter};

/// A type that a kernel's `Args` may hold.
pub(crate) trait Layout {
    /// Writes the assertions on what is inside it, where it is the field `path` of `Args`.
    fn check(_path: &dyn Display, _offset: usize, _: &mut Formatter) -> fmt::Result {
        Ok(())
    }
}

impl Layout for u16 {}
impl Layout for u32 {}
impl Layout for u64 {}
impl Layout for i32 {}
impl Layout for i64 {}
impl Layout for f64 {}
impl<T> Layout for *mut T {}
impl<T> Layout for *const T {}

impl<T: Layout, const N: usize> Layout for [T; N] {
    fn check(path: &dyn Display, offset: usize, f: &mut Formatter) -> fmt::Result {
        T::check(&format_args!("{path}[0]"), offset, f)
    }
}

/// `path` has a dot before each name.
pub(crate) fn check_field<T: Layout>(
    path: &dyn Display,
    offset: usize,
    f: &mut Formatter,
) -> fmt::Result {
    writeln!(f, "CHECK_FIELD(args{path}, {offset}, {})", size_of::<T>())?;
    T::check(path, offset, f)
}

/// Declares a struct or an enum that `kernels/` has too, with the same names for its fields, or in
/// capitals for its values.
macro_rules! mirrored {
    ($(#[$meta:meta])* $vis:vis struct $name:ident {
        $($(#[$field_meta:meta])* $field_vis:vis $field:ident: $type:ty),* $(,)?
    }) => {
        $(#[$meta])*
        #[repr(C)]
        #[derive(Clone, Copy, Debug)]
        $vis struct $name { $($(#[$field_meta])* $field_vis $field: $type),* }

        impl $crate::gpu::kernel::Layout for $name {
            fn check(
                path: &dyn std::fmt::Display,
                offset: usize,
                f: &mut std::fmt::Formatter,
            ) -> std::fmt::Result {
                $($crate::gpu::kernel::check_field::<$type>(
                    &format_args!("{path}.{}", stringify!($field)),
                    offset + std::mem::offset_of!(Self, $field),
                    f,
                )?;)*
                Ok(())
            }
        }
    };
    ($(#[$meta:meta])* $vis:vis enum $name:ident { $($(#[$value_meta:meta])* $value:ident),* $(,)? }) => {
        $(#[$meta])*
        #[repr(i32)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $vis enum $name { $($(#[$value_meta])* $value),* }

        impl $crate::gpu::kernel::Layout for $name {
            fn check(_: &dyn std::fmt::Display, _: usize, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                $(let name = $crate::gpu::kernel::capitals(stringify!($value));
                writeln!(f, "static_assert(rs::{name} == {});", Self::$value as i32)?;)*
                Ok(())
            }
        }
    };
}
pub(crate) use mirrored;
