//! A call whose operands have any types: one block of bytes, the arguments, and what must change.

use crate::back_end::Session;
use crate::call::{Role, Word};
use crate::form::Batching;
use crate::invoke::{self, Registers};
use crate::random::Random;
use rsblas::{Complex64, DeviceBuffer};

/// An `rsblas_datatype`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Type {
    F16 = 150,
    F32 = 151,
    F64 = 152,
    C32 = 154,
    C64 = 155,
    I8 = 160,
    I32 = 162,
    Bf16 = 168,
    E4m3 = 170,
    E5m2 = 171,
}
use Type::*;

impl Type {
    pub fn is_complex(self) -> bool {
        matches!(self, C32 | C64)
    }

    /// The bytes of a real part, and the bits of its fraction.
    pub fn part(self) -> (usize, i32) {
        match self {
            I8 => (1, 0),
            I32 => (4, 0),
            E4m3 => (1, 3),
            E5m2 => (1, 2),
            F16 => (2, 10),
            Bf16 => (2, 7),
            F32 | C32 => (4, 23),
            F64 | C64 => (8, 52),
        }
    }

    pub fn bytes(self) -> usize {
        self.part().0 << usize::from(self.is_complex())
    }

    /// Only for values that the type holds exactly, and not as subnormal numbers.
    pub fn encode(self, value: f64) -> u64 {
        let single = u64::from((value as f32).to_bits());
        match self {
            I8 | I32 => value as i64 as u64,
            F16 if value == 0.0 => 0,
            F16 => (single >> 31 << 15) | (((single & 0x7fff_ffff) >> 13) - (112 << 10)),
            Bf16 => single >> 16,
            E4m3 | E5m2 => {
                // A binary search: the codes of positive numbers ascend, and end with NaNs.
                let size = (0..7).rev().fold(0, |bits, place| {
                    let more = bits | 1 << place;
                    if self.decode(more) <= value.abs() { more } else { bits }
                });
                assert_eq!(self.decode(size), value.abs(), "not an FP8 number");
                size | u64::from(value < 0.0) << 7
            }
            F32 | C32 => single,
            F64 | C64 => value.to_bits(),
        }
    }

    pub fn decode(self, bits: u64) -> f64 {
        match (self, (bits >> 10 & 31) as i32) {
            (I8, _) => (bits as i8).into(),
            (I32, _) => (bits as i32).into(),
            (F16, 31) => f64::NAN,
            (F16, exponent) => {
                let digits = (bits & 1023) + if exponent > 0 { 1024 } else { 0 };
                [1.0, -1.0][bits as usize >> 15] * digits as f64 * 2f64.powi(exponent.max(1) - 25)
            }
            (E4m3, _) if bits & 0x7f == 0x7f => f64::NAN,
            (E5m2, _) if bits & 0x7f > 0x7c => f64::NAN,
            (E5m2, _) if bits & 0x7f == 0x7c => {
                [f64::INFINITY, f64::NEG_INFINITY][bits as usize >> 7]
            }
            (E4m3 | E5m2, _) => {
                let (fraction, size) = (self.part().1, bits as i32 & 0x7f);
                let (exponent, bias) = (size >> fraction, (64 >> fraction) - 1);
                let digits = size % (1 << fraction) + (i32::from(exponent > 0) << fraction);
                [1.0, -1.0][bits as usize >> 7]
                    * f64::from(digits)
                    * 2f64.powi(exponent.max(1) - bias - fraction)
            }
            (Bf16, _) => f32::from_bits((bits as u32) << 16).into(),
            (F32 | C32, _) => f32::from_bits(bits as u32).into(),
            (F64 | C64, _) => f64::from_bits(bits),
        }
    }

    /// Whether `got` is within so many units in the last place of `wanted`. Integers wrap.
    fn accepts(self, got: f64, wanted: f64, units: f64) -> bool {
        let unit = 2f64.powf(wanted.abs().log2().floor() - f64::from(self.part().1));
        if self == I32 {
            got as i32 == wanted as i64 as i32
        } else {
            (got - wanted).abs() <= units * unit
        }
    }
}

/// An operand in each member. Positions count bytes.
#[derive(Clone)]
pub struct Array {
    element: Type,
    starts: Vec<usize>,
    steps: [isize; 2],
    rows: usize,
    /// By member, column and row.
    values: Vec<Vec<Complex64>>,
    args: Vec<Arg>,
}

impl Array {
    pub fn get(&self, member: usize, i: usize, j: usize) -> Complex64 {
        self.values[member][i + j * self.rows]
    }

    fn position(&self, member: usize, i: usize, j: usize) -> usize {
        let elements = i as isize * self.steps[0] + j as isize * self.steps[1];
        self.starts[member].strict_add_signed(elements * self.element.bytes() as isize)
    }
}

#[derive(Clone, Copy, Debug)]
enum Arg {
    Int(i64),
    Array(usize),
    /// It is where the pointer mode says.
    Scalar(usize),
}

pub struct Block {
    pub random: Random,
    pub count: usize,
    batching: Batching,
    aligned: bool,
    /// Whether types are arguments.
    pub typed: bool,
    /// All ones, which is a NaN, wherever nothing is to be read.
    bytes: Vec<u8>,
    args: Vec<Arg>,
    /// Where a pointer goes, and where it points.
    pointers: Vec<(usize, usize)>,
    /// An output's position, type, value and tolerance, and whether it follows the pointer mode.
    outputs: Vec<(usize, Type, Complex64, f64, bool)>,
}

impl Block {
    pub fn new(
        random: Random,
        batching: Batching,
        count: usize,
        aligned: bool,
        typed: bool,
    ) -> Self {
        let (bytes, args, pointers, outputs) = Default::default();
        Self { random, count, batching, aligned, typed, bytes, args, pointers, outputs }
    }

    fn reserve(&mut self, element: Type, len: usize) -> usize {
        let start = self.bytes.len() + 64 + if self.aligned { 0 } else { element.part().0 };
        self.bytes.resize((start + len * element.bytes() + 1).next_multiple_of(64), 0xff);
        start
    }

    fn store(&mut self, at: usize, element: Type, value: Complex64) {
        let size = element.part().0;
        for (part, value) in
            self.bytes[at..][..element.bytes()].chunks_mut(size).zip([value.re, value.im])
        {
            part.copy_from_slice(&element.encode(value).to_le_bytes()[..size]);
        }
    }

    pub fn ints<const N: usize>(&mut self, values: [usize; N]) {
        self.args.extend(values.map(|value| Arg::Int(value as i64)));
    }

    pub fn kind(&mut self, element: Type) {
        self.args.extend(self.typed.then_some(Arg::Int(element as i64)));
    }

    pub fn batch_count(&mut self) {
        self.args.extend((self.batching != Batching::Plain).then_some(Arg::Int(self.count as i64)));
    }

    pub fn scalar(&mut self, element: Type, re: f64) -> Complex64 {
        let value = Complex64::new(re, if element.is_complex() { re / 2.0 } else { 0.0 });
        let at = self.reserve(element, 1);
        self.store(at, element, value);
        self.args.push(Arg::Scalar(at));
        value
    }

    /// Any `i8`, or eighths up to 2: all sums of their products are exact in `f32`, and few in 16 bits.
    fn number(&mut self, element: Type) -> Complex64 {
        let mut part = || match element {
            I8 | I32 => self.random.below(256) as f64 - 128.0,
            E4m3 | E5m2 => self.random.below(17) as f64 / 4.0 - 2.0,
            _ => self.random.below(33) as f64 / 8.0 - 2.0,
        };
        Complex64::new(part(), if element.is_complex() { part() } else { 0.0 })
    }

    pub fn vector(&mut self, element: Type, n: usize, backwards: bool, read: bool) -> Array {
        let inc = if self.aligned {
            1
        } else {
            self.random.pick(&[1, 2, if backwards { -3 } else { 3 }])
        };
        self.array(element, [n, 1], [inc, 0], inc, read)
    }

    pub fn matrix(&mut self, element: Type, (rows, cols): (usize, usize), read: bool) -> Array {
        let ld = if self.aligned { rows.next_multiple_of(16) } else { rows + self.random.below(3) }
            as isize;
        self.array(element, [rows, cols], [1, ld], ld, read)
    }

    fn array(
        &mut self,
        element: Type,
        [rows, cols]: [usize; 2],
        steps: [isize; 2],
        step: isize,
        read: bool,
    ) -> Array {
        let span = (rows * steps[0].unsigned_abs()).max(cols * steps[1] as usize);
        let stride = if self.aligned { span.next_multiple_of(16) } else { span + 1 };
        let mut passed = self.reserve(element, stride * self.count);
        let mut starts: Vec<_> =
            (0..self.count).map(|at| passed + at * stride * element.bytes()).collect();
        if self.batching == Batching::Pointers {
            starts.reverse();
            passed = self.reserve(F64, self.count);
            self.pointers.extend((passed..).step_by(8).zip(starts.iter().copied()));
        }
        let far_end = rows.saturating_sub(1) * (-steps[0]).max(0) as usize * element.bytes();
        starts.iter_mut().for_each(|start| *start += far_end);
        let mut args = vec![Arg::Array(passed)];
        args.extend(self.typed.then_some(Arg::Int(element as i64)));
        args.push(Arg::Int(step as i64));
        args.extend((self.batching == Batching::Strided).then_some(Arg::Int(stride as i64)));
        let member = |_| (0..rows * cols).map(|_| self.number(element)).collect();
        let values = (0..starts.len()).map(member).collect();
        let array = Array { element, starts, steps, rows, values, args };
        for member in 0..if read { self.count } else { 0 } {
            for (at, &value) in array.values[member].iter().enumerate() {
                self.store(array.position(member, at % rows, at / rows), element, value);
            }
        }
        self.again(&array);
        array
    }

    /// Passes an array once more.
    pub fn again(&mut self, array: &Array) {
        self.args.extend(&array.args);
    }

    /// Each entry of each member must become this, correctly rounded.
    pub fn expect(&mut self, array: &Array, value: impl Fn(usize, usize, usize) -> Complex64) {
        for (member, values) in array.values.iter().enumerate() {
            for (i, j) in (0..values.len()).map(|at| (at % array.rows, at / array.rows)) {
                let at = array.position(member, i, j);
                self.outputs.push((at, array.element, value(member, i, j), 0.5, false));
            }
        }
    }

    pub fn results(&mut self, element: Type, units: f64, value: impl Fn(usize) -> Complex64) {
        let start = self.reserve(element, self.count);
        self.args.push(Arg::Scalar(start));
        let at = |member| start + member * element.bytes();
        self.outputs.extend((0..self.count).map(|it| (at(it), element, value(it), units, true)));
    }

    /// Makes the call, and checks all of its memory. A call that fails must have changed nothing.
    pub fn verify(
        mut self,
        session: &Session,
        symbol: &str,
        device_scalars: bool,
    ) -> Result<(), String> {
        // SAFETY: the session's handle is live.
        let handle = unsafe { &*session.handle };
        let mut device =
            session.is_gpu.then(|| DeviceBuffer::<u8>::zeroed(handle, self.bytes.len()).unwrap());
        let host = self.bytes.as_mut_ptr().addr();
        let arrays = device.as_ref().map_or(host, |device| device.as_ptr().addr());
        let scalars = if device_scalars { arrays } else { host };
        for &(slot, start) in &self.pointers {
            self.bytes[slot..][..8].copy_from_slice(&(arrays + start).to_le_bytes());
        }
        device.iter_mut().for_each(|device| device.write(0, &self.bytes).unwrap());
        let mut expected = self.bytes.clone();
        let word = |arg: &Arg| Word {
            name: String::new(),
            role: Role::Size,
            value: match *arg {
                Arg::Int(value) => value,
                Arg::Array(at) => (arrays + at) as i64,
                Arg::Scalar(at) => (scalars + at) as i64,
            },
        };
        let words: Vec<_> =
            [Arg::Int(session.handle as i64)].iter().chain(&self.args).map(word).collect();
        let (function, registers) =
            (invoke::find(symbol).expect(symbol), Registers::new(&words, false));
        // SAFETY: these are the function's arguments.
        let made = unsafe { registers.on_handle(function, session, device_scalars) };
        let mut after =
            device.map_or_else(|| self.bytes.clone(), |device| device.to_vec().unwrap());
        let blame = |why| format!("{symbol} {:?}: {why}", self.args);
        for &(at, element, wanted, units, scalar) in self.outputs.iter().filter(|_| made.is_ok()) {
            let (place, size) = (at..at + element.bytes(), element.part().0);
            if scalar && !device_scalars {
                after[place.clone()].copy_from_slice(&self.bytes[place.clone()]);
            }
            for (part, wanted) in after[place.clone()].chunks(size).zip([wanted.re, wanted.im]) {
                let got =
                    element.decode(part.iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte)));
                if !element.accepts(got, wanted, units) {
                    return Err(blame(format!("at byte {at}, {got} is not {wanted}")));
                }
            }
            expected[place.clone()].copy_from_slice(&after[place]);
        }
        if let Some(at) = after.iter().zip(&expected).position(|(now, before)| now != before) {
            return Err(blame(format!("byte {at} was written and is no output")));
        }
        made.map_err(|(status, why)| blame(format!("status {status}: {why}")))
    }
}
