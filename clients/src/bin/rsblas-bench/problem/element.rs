//! Element types, chosen at run time, and their bytes.

use super::fp8::{E4M3, E5M2};
use half::{bf16, f16};
use rsblas::Complex64;
use std::fmt;
use std::str::FromStr;

/// The type of a real number, or of the real and imaginary components of a complex one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Component {
    F16,
    Bf16,
    F32,
    F64,
    I8,
    I32,
    E4m3,
    E5m2,
}

impl Component {
    pub fn size(self) -> usize {
        match self {
            Self::I8 | Self::E4m3 | Self::E5m2 => 1,
            Self::F16 | Self::Bf16 => 2,
            Self::F32 | Self::I32 => 4,
            Self::F64 => 8,
        }
    }

    /// The gap between 1 and the next number; zero where arithmetic is exact.
    pub fn epsilon(self) -> f64 {
        match self {
            Self::F16 => f16::EPSILON.into(),
            Self::Bf16 => bf16::EPSILON.into(),
            Self::F32 => f32::EPSILON.into(),
            Self::F64 => f64::EPSILON,
            Self::I8 | Self::I32 => 0.0,
            Self::E4m3 => E4M3.epsilon(),
            Self::E5m2 => E5M2.epsilon(),
        }
    }

    /// The smallest number above zero, a subnormal one, and the largest finite number.
    pub fn range(self) -> [f64; 2] {
        match self {
            Self::F16 => [f16::from_bits(1), f16::MAX].map(f64::from),
            Self::Bf16 => [bf16::from_bits(1), bf16::MAX].map(f64::from),
            Self::F32 => [f32::from_bits(1), f32::MAX].map(f64::from),
            Self::F64 => [f64::from_bits(1), f64::MAX],
            Self::I8 => [1.0, i8::MAX.into()],
            Self::I32 => [1.0, i32::MAX.into()],
            Self::E4m3 => E4M3.range(),
            Self::E5m2 => E5M2.range(),
        }
    }

    /// Writes `value`, rounded, to the start of `bytes`.
    pub fn encode(self, value: f64, bytes: &mut [u8]) {
        let bytes = &mut bytes[..self.size()];
        match self {
            Self::F16 => bytes.copy_from_slice(&f16::from_f64(value).to_ne_bytes()),
            Self::Bf16 => bytes.copy_from_slice(&bf16::from_f64(value).to_ne_bytes()),
            Self::F32 => bytes.copy_from_slice(&(value as f32).to_ne_bytes()),
            Self::F64 => bytes.copy_from_slice(&value.to_ne_bytes()),
            Self::I8 => bytes.copy_from_slice(&(value as i8).to_ne_bytes()),
            Self::I32 => bytes.copy_from_slice(&(value as i32).to_ne_bytes()),
            Self::E4m3 => bytes[0] = E4M3.encode(value),
            Self::E5m2 => bytes[0] = E5M2.encode(value),
        }
    }

    /// Reads the number at the start of `bytes`.
    pub fn decode(self, bytes: &[u8]) -> f64 {
        fn first<const N: usize>(bytes: &[u8]) -> [u8; N] {
            *bytes.first_chunk().expect("a whole number's bytes")
        }
        match self {
            Self::F16 => f16::from_ne_bytes(first(bytes)).into(),
            Self::Bf16 => bf16::from_ne_bytes(first(bytes)).into(),
            Self::F32 => f32::from_ne_bytes(first(bytes)).into(),
            Self::F64 => f64::from_ne_bytes(first(bytes)),
            Self::I8 => i8::from_ne_bytes(first(bytes)).into(),
            Self::I32 => i32::from_ne_bytes(first(bytes)).into(),
            Self::E4m3 => E4M3.decode(bytes[0]),
            Self::E5m2 => E5M2.decode(bytes[0]),
        }
    }
}

/// The type of an operand's entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Element {
    pub component: Component,
    pub complex: bool,
}

/// What each interface calls an element type.
pub struct Names {
    element: Element,
    long: &'static str,
    pub letter: &'static str,
    pub rocblas: i32,
    pub cuda: i32,
    /// The `cublasComputeType_t` that computes in this type and no lower.
    pub cublas_compute: i32,
}

const fn names(element: Element, text: [&'static str; 2], numbers: [i32; 3]) -> Names {
    let ([long, letter], [rocblas, cuda, cublas_compute]) = (text, numbers);
    Names { element, long, letter, rocblas, cuda, cublas_compute }
}

static NAMES: [Names; 10] = [
    names(Element::real(Component::F32), ["f32_r", "s"], [151, 0, 68]),
    names(Element::real(Component::F64), ["f64_r", "d"], [152, 1, 70]),
    names(Element { component: Component::F32, complex: true }, ["f32_c", "c"], [154, 4, 68]),
    names(Element { component: Component::F64, complex: true }, ["f64_c", "z"], [155, 5, 70]),
    names(Element::real(Component::F16), ["f16_r", "h"], [150, 2, 64]),
    names(Element::real(Component::Bf16), ["bf16_r", "bf16"], [168, 14, 68]),
    names(Element::real(Component::I8), ["i8_r", "i8"], [160, 3, 72]),
    names(Element::real(Component::I32), ["i32_r", "i32"], [162, 10, 72]),
    names(Element::real(Component::E4m3), ["f8_r", "f8"], [170, 28, 68]),
    names(Element::real(Component::E5m2), ["bf8_r", "bf8"], [171, 29, 68]),
];

impl Element {
    pub const fn real(component: Component) -> Self {
        Self { component, complex: false }
    }

    pub fn is_fp8(self) -> bool {
        matches!(self.component, Component::E4m3 | Component::E5m2)
    }

    /// How many real numbers make one element.
    pub fn components(self) -> usize {
        1 + usize::from(self.complex)
    }

    pub fn size(self) -> usize {
        self.components() * self.component.size()
    }

    pub fn names(self) -> &'static Names {
        NAMES.iter().find(|names| names.element == self).expect("a type from the table")
    }

    /// The bytes of `value`, rounded. A real type drops the imaginary part.
    pub fn encode(self, value: Complex64) -> Vec<u8> {
        let mut bytes = vec![0; self.size()];
        for (slot, number) in bytes.chunks_mut(self.component.size()).zip([value.re, value.im]) {
            self.component.encode(number, slot);
        }
        bytes
    }

    /// Reads the element at the start of `bytes`.
    pub fn decode(self, bytes: &[u8]) -> Complex64 {
        let im =
            if self.complex { self.component.decode(&bytes[self.component.size()..]) } else { 0.0 };
        Complex64::new(self.component.decode(bytes), im)
    }

    /// The nearest value of this type.
    pub fn round(self, value: Complex64) -> Complex64 {
        self.decode(&self.encode(value))
    }
}

impl FromStr for Element {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.to_ascii_lowercase();
        let found = NAMES.iter().find(|names| {
            [names.long, names.letter, names.long.trim_end_matches("_r")].contains(&text.as_str())
        });
        found.map(|names| names.element).ok_or_else(|| {
            let long: Vec<_> = NAMES.iter().map(|names| names.long).collect();
            format!("expected s, d, c, z or one of {}", long.join(", "))
        })
    }
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.names().long)
    }
}
