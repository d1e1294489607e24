//! Rows as CSV or JSON, with the same fields in both.

use super::{Row, Setting, Table, figure};
use crate::input::task::{Clock, Task};
use serde_json::Value;

pub struct Records<'a> {
    setting: &'a Setting,
    json: bool,
    columns: Vec<String>,
}

/// The fields that are known before a task runs.
fn described(task: &Task) -> Vec<(String, String)> {
    let extras = [
        ("kind", task.kind.map(String::from)),
        ("overhead", task.clock.overhead().map(String::from)),
        ("graph", (task.clock == Clock::Graph).then(|| "1".into())),
        ("count", task.count.map(|count| count.to_string())),
    ];
    let extras = extras.into_iter().filter_map(|(name, value)| Some((name.into(), value?)));
    task.case.flags().into_iter().chain(extras).collect()
}

pub fn csv_line(fields: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(fields).expect("a vector takes any bytes");
    String::from_utf8_lossy(&writer.into_inner().expect("as above")).into_owned()
}

fn json_value(text: String) -> Value {
    match text.parse() {
        _ if text.is_empty() => Value::Null,
        Ok(number) => Value::Number(number),
        Err(_) => Value::String(text),
    }
}

impl<'a> Records<'a> {
    pub fn new(setting: &'a Setting, tasks: &[Task], json: bool) -> Self {
        let mut columns = vec!["device".to_owned()];
        columns.extend(setting.threads.map(|_| "threads".into()));
        for (name, _) in tasks.iter().flat_map(described) {
            if !columns.contains(&name) {
                columns.push(name);
            }
        }
        let measures =
            ["Gflops", "GB/s", "us"].into_iter().chain(setting.verified.then_some("error"));
        for library in &setting.libraries {
            columns.extend(measures.clone().map(|measure| format!("{library}-{measure}")));
        }
        columns.extend((setting.libraries.len() > 1).then(|| "ratio".into()));
        if setting.libraries.len() > 2 {
            columns.extend(setting.libraries[1..].iter().map(|peer| format!("{peer}-ratio")));
        }
        columns.push("status".into());
        Self { setting, json, columns }
    }

    /// The row's value for each column; empty where it has none.
    fn values(&self, row: &Row) -> Vec<String> {
        let (setting, case) = (self.setting, &row.task.case);
        let mut fields = described(&row.task);
        fields.push(("device".into(), setting.device.clone()));
        fields.extend(setting.threads.map(|threads| ("threads".into(), threads.to_string())));
        for (library, score) in setting.libraries.iter().zip(&row.scores) {
            let Ok(score) = score else { continue };
            let mut add = |measure, value| fields.push((format!("{library}-{measure}"), value));
            add("us", figure(score.seconds * 1e6));
            if row.task.clock.overhead().is_none() {
                add("Gflops", figure(case.flops() / score.seconds / 1e9));
                add("GB/s", figure(case.bytes() / score.seconds / 1e9));
            }
            score.verdict.inspect(|verdict| add("error", format!("{:.1e}", verdict.error)));
        }
        let mut ratio = |name, peers: &[usize]| {
            fields.extend(row.ratio(peers).map(|ratio| (name, format!("{ratio:.3}"))));
        };
        ratio("ratio".into(), &setting.rivals);
        (0..)
            .zip(&setting.libraries)
            .for_each(|(who, name)| ratio(format!("{name}-ratio"), &[who]));
        let notes = row.notes(setting).join("; ");
        fields.push((
            "status".into(),
            if notes.is_empty() { setting.success().into() } else { notes },
        ));
        let value = |column| fields.iter().find(|(name, _)| name == column).map(|(_, v)| v.clone());
        self.columns.iter().map(|column| value(column).unwrap_or_default()).collect()
    }
}

impl Table for Records<'_> {
    fn head(&self) -> String {
        if self.json { "[\n".into() } else { csv_line(&self.columns) }
    }

    fn row(&self, rows: &[Row]) -> String {
        let values = self.values(&rows[rows.len() - 1]);
        if !self.json {
            return csv_line(&values);
        }
        let record: Value = self.columns.iter().zip(values.into_iter().map(json_value)).collect();
        // A leading comma lets each line be complete before the next row is known.
        format!("{} {record}\n", if rows.len() == 1 { ' ' } else { ',' })
    }

    fn foot(&self, _: &[Row]) -> String {
        if self.json { "]\n" } else { "" }.into()
    }
}
