//! The types that the self-test's arrays hold.

/// An element type, or the components of a complex one.
pub trait Number: rsblas::Plain {
    /// The error allowed, as a fraction of the largest result.
    const TOLERANCE: f64;
    fn new(value: f64) -> Self;
    fn value(self) -> f64;
}

impl Number for f32 {
    const TOLERANCE: f64 = 1e-5;
    fn new(value: f64) -> Self {
        value as f32
    }
    fn value(self) -> f64 {
        self.into()
    }
}

impl Number for f64 {
    const TOLERANCE: f64 = 1e-13;
    fn new(value: f64) -> Self {
        value
    }
    fn value(self) -> f64 {
        self
    }
}

/// Also four 8-bit factors, so a small number is spread over all its bytes.
impl Number for i32 {
    const TOLERANCE: f64 = 0.0;
    fn new(value: f64) -> Self {
        (value * 256.0) as i32 * 0x0b03_1107
    }
    fn value(self) -> f64 {
        self.into()
    }
}

macro_rules! sixteen_bits {
    ($name:ident, $inner:ty) => {
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        pub struct $name($inner);

        // SAFETY: it is any 16 bits.
        unsafe impl rsblas::Plain for $name {}

        impl Number for $name {
            /// A sum that is a hair off may round to the next number.
            const TOLERANCE: f64 = <$inner>::EPSILON.to_f64_const();
            fn new(value: f64) -> Self {
                Self(<$inner>::from_f64(value))
            }
            fn value(self) -> f64 {
                self.0.into()
            }
        }
    };
}

sixteen_bits!(Half, half::f16);
sixteen_bits!(BFloat, half::bf16);
