//! The two 8-bit formats of the Open Compute Project.

#[derive(Clone, Copy)]
pub struct Fp8 {
    fraction_bits: i32,
    /// The exponent of the smallest normal number.
    least_exponent: i32,
    /// The bits of the largest finite number.
    largest: u8,
}

pub const E4M3: Fp8 = Fp8 { fraction_bits: 3, least_exponent: -6, largest: 0x7e };
pub const E5M2: Fp8 = Fp8 { fraction_bits: 2, least_exponent: -14, largest: 0x7b };

impl Fp8 {
    pub fn epsilon(self) -> f64 {
        0.5_f64.powi(self.fraction_bits)
    }

    /// The smallest number above zero, and the largest finite one.
    pub fn range(self) -> [f64; 2] {
        [1, self.largest].map(|bits| self.decode(bits))
    }

    /// The nearest finite number. These types are only ever inputs, which are finite.
    pub fn encode(self, value: f64) -> u8 {
        let size = value.abs().min(self.decode(self.largest));
        let exponent = ((size.to_bits() >> 52) as i32 - 1023).max(self.least_exponent);
        let units = (size * 2_f64.powi(self.fraction_bits - exponent)).round_ties_even() as i32;
        let bits = ((exponent - self.least_exponent) << self.fraction_bits) + units;
        u8::from(value.is_sign_negative()) << 7 | bits as u8
    }

    /// The value of a finite number.
    pub fn decode(self, bits: u8) -> f64 {
        let size = i32::from(bits & 0x7f);
        let doublings = ((size >> self.fraction_bits) - 1).max(0);
        let units = size - (doublings << self.fraction_bits);
        let unit = 2_f64.powi(self.least_exponent + doublings - self.fraction_bits);
        f64::from(if bits < 0x80 { units } else { -units }) * unit
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_formats_have_the_standard_s_ranges_and_every_number_reads_back() {
        assert_eq!([E4M3.range(), E5M2.range()], [[1.0 / 512.0, 448.0], [1.0 / 65536.0, 57344.0]]);
        assert_eq!([E4M3.encode(-1.0), E5M2.encode(1.0), E4M3.encode(1.99)], [0xb8, 0x3c, 0x40]);
        for format in [E4M3, E5M2] {
            for bits in (1..=format.largest).flat_map(|bits| [bits, bits | 0x80]) {
                assert_eq!(format.encode(format.decode(bits)), bits);
            }
        }
    }
}
