//! The kernel cache under abuse. Whatever happens to it, the product is right.

use super::process::{Ended, Process, empty_folder};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

trials![
    a_second_process_compiles_nothing,
    many_processes_fill_it_at_once,
    a_kill_in_mid_write_leaves_no_entry,
    a_damaged_entry_is_never_loaded_and_is_replaced,
    a_full_disk_costs_only_time_and_leaves_no_file,
    a_read_only_home_costs_only_time,
    a_folder_that_others_can_write_is_not_filled_and_gets_one_warning,
    the_entries_used_longest_ago_go_when_it_is_full,
    a_nonsense_limit_warns_once,
    another_version_compiles_anew_if_it_has_a_compiler,
];

fn product_on(rocm: &str, cache: &Path) -> Process {
    let process = Process::emulated(rocm, "compute_a_product");
    process.with("RSBLAS_CACHE_DIR", cache).with("RSBLAS_LOG", "info")
}

fn product(cache: &Path) -> Process {
    product_on("rocm7", cache)
}

fn compiles(process: Process) -> usize {
    process.gives("success").logged("rsblas: compiled ")
}

fn files(cache: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> =
        fs::read_dir(cache.join("gfx906")).unwrap().flatten().map(|file| file.path()).collect();
    files.sort();
    files
}

fn a_second_process_compiles_nothing() {
    let cache = empty_folder("warm");
    assert!(compiles(product(&cache)) >= 2);
    assert_eq!(compiles(product(&cache)), 0);
}

fn many_processes_fill_it_at_once() {
    let cache = empty_folder("crowd");
    // Each process also finds the cache over its limit.
    (1..100).for_each(|days| _ = old_file(cache.join(format!("sm_80/{days:032x}-1")), 100, days));
    let start = |_| product(&cache).with("RSBLAS_CACHE_LIMIT_MB", "1").start();
    let crowd: Vec<_> = (0..8).map(start).collect();
    for ended in crowd.into_iter().map(Ended::of) {
        assert!(ended.status.success(), "{ended:?}");
        ended.says(&["rsblas_status_success"]);
        assert_eq!(ended.logged("damaged") + ended.logged("not written"), 0, "{ended:?}");
    }
    assert!((1..10).contains(&fs::read_dir(cache.join("sm_80")).unwrap().count()));
    assert_eq!(compiles(product(&cache)), 0);
}

fn a_kill_in_mid_write_leaves_no_entry() {
    let cache = empty_folder("killed");
    let killed = Ended::of(product(&cache).with("GUARD_DISK", "killed").start());
    assert_eq!(killed.status.signal(), Some(libc::SIGKILL), "{killed:?}");
    assert_eq!(product(&cache).gives("success").logged("damaged"), 0);
    assert_eq!(compiles(product(&cache)), 0);
}

fn a_damaged_entry_is_never_loaded_and_is_replaced() {
    fn edit(file: &Path, change: fn(&mut Vec<u8>)) {
        let mut bytes = fs::read(file).unwrap();
        change(&mut bytes);
        fs::write(file, bytes).unwrap();
    }
    let damages: [fn(&[PathBuf]); 5] = [
        |files| edit(&files[0], Vec::clear),
        |files| edit(&files[0], |bytes| bytes.truncate(bytes.len() / 2)),
        |files| edit(&files[0], |bytes| *bytes.last_mut().unwrap() ^= 1),
        |files| _ = fs::copy(&files[1], &files[0]).unwrap(),
        |files| fs::set_permissions(&files[0], fs::Permissions::from_mode(0o666)).unwrap(),
    ];
    let cache = empty_folder("damaged");
    let kernels = compiles(product(&cache));
    for damage in damages {
        damage(&files(&cache));
        let ended = product(&cache).with("HIPEMU_TRACE", "1").gives("success");
        assert_eq!(ended.logged("rsblas: compiled "), 1, "{ended:?}");
        assert_eq!(ended.logged("hipModuleLoadData"), kernels, "{ended:?}");
        assert_eq!(compiles(product(&cache)), 0);
    }
}

fn a_full_disk_costs_only_time_and_leaves_no_file() {
    let cache = empty_folder("full");
    let ended = product(&cache).with("GUARD_DISK", "full").gives("success");
    assert!(ended.logged("No space left") > 0, "{ended:?}");
    assert_eq!(files(&cache), [""; 0].map(PathBuf::from));
}

fn a_read_only_home_costs_only_time() {
    let home = empty_folder("read-only");
    let homeless = || product(&home).without("RSBLAS_CACHE_DIR");
    let ended = homeless().with("HOME", &home).with("GUARD_DISK", "read-only").gives("success");
    assert!(ended.logged("Read-only") > 0, "{ended:?}");
    assert_eq!(homeless().without("RSBLAS_LOG").gives("success").err, "");
}

fn a_folder_that_others_can_write_is_not_filled_and_gets_one_warning() {
    let cache = empty_folder("open");
    let open = |path: &Path| fs::set_permissions(path, fs::Permissions::from_mode(0o777)).unwrap();
    let check_warning = || {
        let ended = product(&cache).without("RSBLAS_LOG").gives("success");
        let warnings = ended.logged("other users can write to the kernel cache");
        assert_eq!((warnings, ended.err.lines().count()), (1, 1), "{ended:?}");
    };
    compiles(product(&cache));
    open(&cache.join("gfx906"));
    files(&cache).iter().for_each(|file| open(file));
    check_warning();
    files(&cache).iter().for_each(|file| fs::remove_file(file).unwrap());
    check_warning();
    assert!(files(&cache).is_empty());
}

fn last_used(file: &Path, days_ago: u64) {
    let time = SystemTime::now() - Duration::from_secs(days_ago * 24 * 3600);
    fs::File::open(file).unwrap().set_modified(time).unwrap();
}

fn old_file(path: PathBuf, kib: u64, days_ago: u64) -> PathBuf {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::File::create(&path).unwrap().set_len(kib << 10).unwrap();
    last_used(&path, days_ago);
    path
}

fn the_entries_used_longest_ago_go_when_it_is_full() {
    let cache = empty_folder("limit");
    compiles(product(&cache));
    // Ours are the oldest until they are read. Another version then writes its own.
    files(&cache).iter().for_each(|file| last_used(file, 100));
    let entry = |folder: &str, days: u64| {
        old_file(cache.join(format!("{folder}/{days:032x}-1")), 1024, days)
    };
    let kept = [
        entry("sm_90a", 1),
        entry("gfx942", 2),
        entry("notes", 50),
        old_file(cache.join("gfx942/notes.txt"), 9999, 50),
        old_file(cache.join("gfx942/.1-2-3"), 1, 0),
    ];
    let evicted =
        [entry("sm_90a", 3), entry("gfx942", 4), old_file(cache.join("gfx942/.4-5-6"), 1, 1)];
    let limited = || product(&cache).with("RSBLAS_CACHE_LIMIT_MB", " 3 ");
    assert_eq!(compiles(limited()), 0);
    let ours = files(&cache);
    assert!(compiles(product_on("rocm6", &cache).with("RSBLAS_CACHE_LIMIT_MB", "3")) > 0);
    for file in kept.iter().chain(&ours) {
        assert!(file.exists(), "{file:?}");
    }
    assert!(!evicted.iter().any(|file| file.exists()));
    assert_eq!(compiles(limited()), 0);
}

fn a_nonsense_limit_warns_once() {
    for limit in ["0", "-1", "1 GB"] {
        let process = product(&empty_folder("nonsense")).without("RSBLAS_LOG");
        let ended = process.with("RSBLAS_CACHE_LIMIT_MB", limit).gives("success");
        assert_eq!((ended.logged("LIMIT_MB="), ended.err.lines().count()), (1, 1), "{ended:?}");
    }
}

fn another_version_compiles_anew_if_it_has_a_compiler() {
    let cache = empty_folder("versions");
    let kernels = compiles(product_on("rocm6", &cache));
    assert_eq!(compiles(product_on("rocm7-no-hiprtc", &cache)), 0);
    assert_eq!(compiles(product(&cache)), kernels);
}
