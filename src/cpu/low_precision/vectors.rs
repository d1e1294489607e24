//! Plain loops on vectors of 16-bit elements.

use crate::backend::LowPrecision;
use crate::cpu::host::{Host, value};
use crate::cpu::level1::wide_dot;
use crate::element::{Bfloat, Element, Half, Short};
use crate::view::{Place, Vector};

pub(in crate::cpu) unsafe fn on_vectors(host: Host, element: Element, work: &LowPrecision) {
    match (element, *work) {
        (Element::F16, _) => on_vectors_of::<Half>(host, work),
        (Element::Bf16, _) => on_vectors_of::<Bfloat>(host, work),
        (Element::F32, LowPrecision::Dot { x, y, into }) => {
            let [x, y] = [x, y].map(|it| host.vector(it.as_column().cast().column(0)));
            *host.address(into.cast()) = wide_dot(x, y);
        }
        _ => unreachable!("no other type has this work"),
    }
}

unsafe fn on_vectors_of<S: Short>(host: Host, work: &LowPrecision) {
    let elements = |x: Vector<()>| {
        let start = host.address(x.place.cast::<S>());
        (0..x.len).map(move |i| start.offset(i as isize * x.step))
    };
    let wide = |x: *mut S| f64::from((*x).widen());
    let dot = |x, y| elements(x).zip(elements(y)).fold(0.0, |sum, (x, y)| sum + wide(x) * wide(y));
    let give = |into: Place<()>, sum: f64| *host.address(into.cast()) = S::round(sum as f32);
    match *work {
        LowPrecision::Scale { alpha, x } => {
            let alpha = value(alpha) as f32;
            elements(x).for_each(|x| *x = S::round(alpha * (*x).widen()));
        }
        LowPrecision::Axpy { alpha, x, y } => {
            let alpha = value(alpha) as f32;
            for (x, y) in elements(x).zip(elements(y)) {
                *y = S::round(alpha * (*x).widen() + (*y).widen());
            }
        }
        LowPrecision::Rotate { x, y, c, s } => {
            let (c, s) = (value(c) as f32, value(s) as f32);
            for (x, y) in elements(x).zip(elements(y)) {
                let (u, v) = ((*x).widen(), (*y).widen());
                (*x, *y) = (S::round(c * u + s * v), S::round(c * v - s * u));
            }
        }
        LowPrecision::Dot { x, y, into } => give(into, dot(x, y)),
        LowPrecision::Norm { x, into } => give(into, dot(x, x).sqrt()),
    }
}
