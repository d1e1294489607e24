//! Picks few compilations that between them take every path through the source.

use crate::Job;
use crate::compilers::Compiler::*;
use std::collections::HashSet;

/// What a compilation is an example of. The sample has one example of each such trait.
fn traits(&Job { compiler, kernel }: &Job) -> Vec<String> {
    let (target, family) = (&kernel.target, &kernel.family);
    let (instruction, tile, layout) = (kernel.instruction(), kernel.tile(), kernel.layout());
    match compiler {
        // hiprtc covers this target, but does not show which instructions it chose.
        Clang if Hiprtc6.targets().contains(&target.as_str()) => {
            let wanted = kernel.matrix_instruction().1;
            return wanted.then(|| format!("clang {target} {instruction}")).into_iter().collect();
        }
        Nvrtc12 => return vec![format!("{target} {family}")],
        _ => {}
    }
    // Each target has its own instructions for each type, and its own registers for each tile.
    let mut traits = vec![format!("{compiler:?} {target} {family} {instruction} {tile}")];
    if matches!(compiler, Hiprtc6 | Hiprtc7) {
        // The layout changes how registers are allocated, which is where hiprtc has failed.
        let instruction = if kernel.is_mirrored() { "" } else { &instruction };
        traits.push(format!("{compiler:?} {family} {instruction} {tile} {layout}"));
    }
    // The size of shared memory picks no path.
    let values = kernel.parameters.iter().filter(|(name, _)| name != "SHARED_BYTES");
    let vendor = &target[..2];
    traits.extend(values.map(|(name, value)| format!("{vendor} {family} {name}={value}")));
    traits
}

pub fn of(mut jobs: Vec<Job>) -> Vec<Job> {
    // Unaligned variants are listed first, and need the most registers. hiprtc is to get a mix that
    // includes the aligned ones, which most programs run, so its jobs are shuffled in a fixed way.
    jobs.sort_by_key(|Job { compiler, kernel }| match compiler {
        Hiprtc6 | Hiprtc7 => kernel.name.bytes().map(u32::from).sum::<u32>() % 11,
        _ => 0,
    });
    let traits: Vec<_> = jobs.iter().map(traits).collect();
    let mut missing: HashSet<_> = traits.iter().flatten().collect();
    let mut sample = Vec::new();
    let most = traits.iter().map(Vec::len).max().unwrap_or(0);
    // Those that add the most go first.
    for least in (1..=most).rev() {
        for (job, traits) in jobs.iter().zip(&traits) {
            if traits.iter().filter(|one| missing.contains(one)).count() >= least {
                traits.iter().for_each(|one| _ = missing.remove(one));
                sample.push(*job);
            }
        }
    }
    assert!(missing.is_empty());
    sample
}
