//! Rate against size as an SVG: a panel for each routine, a line for each library.

use super::markdown::routine_label;
use super::{Row, Setting};
use crate::problem::case::Case;

/// A panel's size, and the margins around its axes: left, right, top and bottom.
const WIDTH: f64 = 720.0;
const HEIGHT: f64 = 380.0;
const MARGINS: [f64; 4] = [76.0, 28.0, 34.0, 52.0];
/// The height of the title and legend.
const HEADER: f64 = 58.0;
/// Colours that stay apart with colour blindness; rsblas has the first.
const COLOURS: [&str; 6] = ["#d55e00", "#0072b2", "#009e73", "#cc79a7", "#e69f00", "#555555"];

fn text(x: f64, y: f64, attributes: &str, words: &str) -> String {
    let words = words.replace('&', "&amp;").replace('<', "&lt;");
    format!("<text x='{x:.1}' y='{y:.1}' {attributes}>{words}</text>\n")
}

fn line([x1, y1, x2, y2]: [f64; 4], attributes: &str) -> String {
    format!("<path d='M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}' {attributes}/>\n")
}

fn colour(who: usize) -> &'static str {
    COLOURS[who % COLOURS.len()]
}

/// A linear or logarithmic axis.
struct Axis {
    ends: [f64; 2],
    logarithmic: bool,
    ticks: Vec<f64>,
}

impl Axis {
    /// From zero to the first round tick that reaches `most`.
    fn linear(most: f64, least_step: f64) -> Self {
        let rough = (most / 6.0).max(least_step);
        let decade = 10_f64.powf(rough.log10().floor());
        let step =
            [1.0, 2.0, 5.0].map(|lead| lead * decade).into_iter().find(|step| *step >= rough);
        let step = step.unwrap_or(10.0 * decade);
        let count = (most / step).ceil().max(1.0);
        let ticks = (0..=count as u32).map(|tick| f64::from(tick) * step).collect();
        Self { ends: [0.0, count * step], logarithmic: false, ticks }
    }

    /// Logarithmic, with ticks at powers of two, if the sizes would crowd one end of a linear axis.
    fn for_sizes(sizes: &[f64]) -> Self {
        let (least, most) = (sizes[0], sizes[sizes.len() - 1]);
        if least < 1.0 || sizes[(sizes.len() - 1) / 2] > most / 3.0 {
            return Self::linear(most, 1.0);
        }
        let [first, last] = [least.log2().floor() as i32, most.log2().ceil() as i32];
        let powers = (first..=last).step_by(1 + (last - first) as usize / 11);
        let ticks = powers.map(|power| 2_f64.powi(power)).collect();
        Self { ends: [first.into(), last.into()], logarithmic: true, ticks }
    }

    /// How far along the axis a value is, from 0 to 1.
    fn fraction(&self, value: f64) -> f64 {
        let value = if self.logarithmic { value.log2() } else { value };
        (value - self.ends[0]) / (self.ends[1] - self.ends[0])
    }
}

/// The size to plot each case at, and its name: the geometric mean of the sizes that vary.
fn sizes(cases: &[&Case]) -> (Vec<f64>, String) {
    let size = |case: &Case, name| case.size(name).unwrap_or(case.batch) as f64;
    let varies = |name: &_| cases.iter().any(|case| size(case, *name) != size(cases[0], *name));
    let mut names: Vec<_> = ["m", "n", "k"].into_iter().filter(varies).collect();
    if names.is_empty() {
        names.push(if varies(&"batch_count") { "batch_count" } else { "n" });
    }
    let product = |case: &Case| names.iter().map(|name| size(case, name)).product::<f64>();
    let mean = |case: &&Case| product(case).powf(1.0 / names.len() as f64).round();
    let equal = |case: &&Case| names.iter().all(|name| size(case, name) == size(case, names[0]));
    let title = match cases.iter().all(equal) {
        true => names.join(" = "),
        false => format!("geometric mean of {}", names.join(", ")),
    };
    (cases.iter().map(mean).collect(), title)
}

fn panel(title: &str, rows: &[&Row], libraries: usize) -> String {
    let (sizes, size_title) = sizes(&rows.iter().map(|row| &row.task.case).collect::<Vec<_>>());
    let mut points: Vec<_> = sizes.into_iter().zip(rows).collect();
    points.sort_by(|a, b| a.0.total_cmp(&b.0));
    let rate = |row: &Row, who: usize| Some(row.task.rate(row.seconds(who)?).1);
    let rates = rows.iter().flat_map(|row| (0..libraries).filter_map(|who| rate(row, who)));
    let up = Axis::linear(rates.fold(0.0, f64::max), 0.001);
    let across = Axis::for_sizes(&points.iter().map(|point| point.0).collect::<Vec<_>>());
    let [left, right, top, bottom] =
        [MARGINS[0], WIDTH - MARGINS[1], MARGINS[2], HEIGHT - MARGINS[3]];
    let x = |size| left + across.fraction(size) * (right - left);
    let y = |rate| bottom - up.fraction(rate) * (bottom - top);
    let tick_label = |tick: f64| ((tick * 1e3).round() / 1e3).to_string();

    let mut svg = text(left, top - 12.0, "font-weight='bold'", title);
    for &tick in &up.ticks {
        svg += &line([left, y(tick), right, y(tick)], "stroke='#ddd'");
        svg += &text(left - 8.0, y(tick) + 4.0, "text-anchor='end'", &tick_label(tick));
    }
    for &tick in &across.ticks {
        svg += &line([x(tick), top, x(tick), bottom], "stroke='#eee'");
        svg += &text(x(tick), bottom + 18.0, "text-anchor='middle'", &tick_label(tick));
    }
    svg += &text((left + right) / 2.0, bottom + 40.0, "text-anchor='middle'", &size_title);
    let upright = "text-anchor='middle' transform='rotate(-90)'";
    svg += &text(-(top + bottom) / 2.0, 18.0, upright, rows[0].task.rate(1.0).0);
    // rsblas is drawn last, on top.
    for who in (0..libraries).rev() {
        let spot = |(size, row): &(f64, &&Row)| Some((x(*size), y(rate(row, who)?)));
        let (colour, spots) = (colour(who), points.iter().filter_map(spot));
        let path: String = spots.clone().map(|(x, y)| format!("{x:.1},{y:.1} ")).collect();
        svg += &format!(
            "<polyline points='{path}' fill='none' stroke='{colour}' stroke-width='2'/>\n"
        );
        svg.extend(
            spots
                .map(|(x, y)| format!("<circle cx='{x:.1}' cy='{y:.1}' r='3' fill='{colour}'/>\n")),
        );
    }
    svg
}

pub fn draw(setting: &Setting, rows: &[Row]) -> String {
    let mut panels: Vec<(String, Vec<&Row>)> = Vec::new();
    for row in rows.iter().filter(|row| row.task.clock.overhead().is_none()) {
        let kind = row.task.kind.map_or(String::new(), |kind| format!("{kind}: "));
        let title = kind + &routine_label(&row.task.case);
        match panels.iter_mut().find(|(known, _)| *known == title) {
            Some((_, rows)) => rows.push(row),
            None => panels.push((title, vec![row])),
        }
    }
    let columns = panels.len().clamp(1, 2);
    let width = WIDTH * columns as f64;
    let height = HEADER + HEIGHT * panels.len().div_ceil(columns) as f64;
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         viewBox='0 0 {width} {height}' font-family='sans-serif' font-size='13' fill='#222'>\n\
         <rect width='100%' height='100%' fill='white'/>\n"
    );
    let threads = setting.threads.map_or(String::new(), |count| format!(", threads: {count}"));
    svg += &text(MARGINS[0], 24.0, "font-size='15'", &format!("{}{threads}", setting.device));
    let mut x = MARGINS[0];
    for (who, name) in setting.libraries.iter().enumerate() {
        svg +=
            &line([x, 44.0, x + 22.0, 44.0], &format!("stroke='{}' stroke-width='3'", colour(who)));
        svg += &text(x + 28.0, 48.0, "", name);
        x += 52.0 + 7.5 * name.len() as f64;
    }
    for (at, (title, rows)) in panels.iter().enumerate() {
        let (x, y) = (WIDTH * (at % columns) as f64, HEADER + HEIGHT * (at / columns) as f64);
        let panel = panel(title, rows, setting.libraries.len());
        svg += &format!("<g transform='translate({x} {y})'>\n{panel}</g>\n");
    }
    svg + "</svg>\n"
}
