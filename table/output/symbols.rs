//! Adds new functions to the list of released symbols. A name that has been on the list stays, so
//! that the tests notice if it goes.

use super::headers::wrap;
use crate::table::function::Function;
use std::collections::BTreeSet;

const FILE: &str = "tests/abi/symbols.rs";
const MARK: &str = "    functions:\n";
const INDENT: &str = "        ";

pub fn file(functions: &[Function]) -> (String, String) {
    let old = crate::read(FILE);
    let (opening, listed) = old.split_once(MARK).unwrap();
    let listed = listed.split_once(';').unwrap().0.split_whitespace().map(String::from);
    let handwritten = super::handwritten::functions(|name| name.starts_with("rsblas_"));
    let new =
        functions.iter().map(Function::symbol).chain(handwritten.into_iter().map(|it| it.name));
    let names = Vec::from_iter(listed.chain(new).collect::<BTreeSet<_>>()).join(" ");
    let names = wrap(&format!("{INDENT}{names}"), " ", INDENT);
    (FILE.into(), format!("{opening}{MARK}{names}    ;\n}}\n"))
}
