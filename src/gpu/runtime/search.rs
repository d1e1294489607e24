//! Finds and opens a vendor's shared libraries.
//!
//! Paths and symbols are looked up through calls that allocate, so [`heap::headroom`] goes first.

use super::Vendor;
use crate::status::{Error, Result, Status};
use crate::{heap, settings};
use libloading::Library;
use std::ffi::c_void;
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};

/// An open library. It is never closed: GPU runtimes do not survive that.
pub(crate) struct Opened {
    library: ManuallyDrop<Library>,
    pub path: PathBuf,
    /// The symbols that the linker has bound already.
    bound: fn(&str) -> Option<*mut c_void>,
}

/// Which of a vendor's libraries.
#[derive(Clone, Copy)]
pub(crate) enum Part {
    Runtime,
    /// The compiler that goes with this major and minor version of the runtime.
    Compiler(u32, u32),
}

/// How many minor versions the Windows SDK may be ahead of the display driver's runtime.
const NEWER_MINORS: u32 = 30;
/// The most file names that a message lists.
const NAMES_SHOWN: usize = 4;

/// File names, best first.
fn names(vendor: Vendor, part: Part, windows: bool) -> Vec<String> {
    let list = |names: &[&str]| names.iter().map(|name| name.to_string()).collect();
    match (vendor, part, windows) {
        (Vendor::Amd, Part::Runtime, false) => {
            list(&["libamdhip64.so.7", "libamdhip64.so.6", "libamdhip64.so.5", "libamdhip64.so"])
        }
        (Vendor::Amd, Part::Runtime, true) => {
            list(&["amdhip64_7.dll", "amdhip64_6.dll", "amdhip64.dll"])
        }
        (Vendor::Amd, Part::Compiler(major, _), false) => vec![format!("libhiprtc.so.{major}")],
        // The runtime comes with the display driver, so the SDK's minor version may be another.
        (Vendor::Amd, Part::Compiler(major, minor), true) => std::iter::once(minor)
            .chain((0..minor + NEWER_MINORS).rev().filter(|other| *other != minor))
            .map(|minor| match (major, minor) {
                // These releases have a zero too many.
                (7, 10..=13) => format!("hiprtc070{minor}.dll"),
                _ => format!("hiprtc{major:02}{minor:02}.dll"),
            })
            .collect(),
        (Vendor::Nvidia, Part::Runtime, false) => list(&["libcudart.so.13", "libcudart.so.12"]),
        (Vendor::Nvidia, Part::Runtime, true) => list(&["cudart64_13.dll", "cudart64_12.dll"]),
        (Vendor::Nvidia, Part::Compiler(major, _), false) => vec![format!("libnvrtc.so.{major}")],
        (Vendor::Nvidia, Part::Compiler(major, _), true) => vec![format!("nvrtc64_{major}0_0.dll")],
    }
}

/// The library folders of an installation. From ROCm 7.14 on they may be only in `core` or in
/// `core-VERSION`, of which the newest is best.
fn folders_under(root: &Path) -> Vec<PathBuf> {
    let version = |name: &str| match name.strip_prefix("core")? {
        "" => Some(vec![u32::MAX]),
        suffix => suffix.strip_prefix('-')?.split('.').map(|number| number.parse().ok()).collect(),
    };
    let children = std::fs::read_dir(root).into_iter().flatten().flatten();
    let mut cores: Vec<_> = children
        .filter_map(|child| Some((version(child.file_name().to_str()?)?, child.path())))
        .collect();
    cores.sort();
    let roots = std::iter::once(root).chain(cores.iter().rev().map(|(_, core)| core.as_path()));
    let inside = if cfg!(windows) { ["bin", "bin/x64"] } else { ["lib", "lib64"] };
    roots.flat_map(|root| inside.map(|folder| root.join(folder))).collect()
}

/// Where to look, best first. The empty path stands for the system's own search.
fn folders(vendor: Vendor, beside: Option<&Path>) -> Vec<PathBuf> {
    let (variables, usual) = match vendor {
        Vendor::Amd => (["ROCM_PATH", "HIP_PATH"], "/opt/rocm"),
        Vendor::Nvidia => (["CUDA_PATH", "CUDA_HOME"], "/usr/local/cuda"),
    };
    let roots = variables.into_iter().filter_map(settings::folder);
    let roots = roots.filter_map(|root| std::path::absolute(root).ok());
    let mut folders: Vec<_> = beside.map(Path::to_owned).into_iter().collect();
    folders.extend(roots.flat_map(|root| folders_under(&root)));
    folders.dedup();
    folders.push(PathBuf::new());
    if cfg!(unix) {
        folders.extend(folders_under(Path::new(usual)));
    }
    folders
}

/// A library, a function or a device is not there.
pub(super) fn absent(why: impl std::fmt::Display) -> Error {
    Error::new(Status::NoDevice, why)
}

pub(super) fn open_runtime(vendor: Vendor) -> Result<Opened> {
    #[cfg(feature = "hip-sys")]
    if vendor == Vendor::Amd {
        heap::headroom()?;
        let bound = super::linked::symbol;
        let opened = match bound("hipRuntimeGetVersion").and_then(os::file_of) {
            Some(file) => Opened::at(&file).map_err(absent),
            None => open(vendor, Part::Runtime, None),
        };
        return opened.map(|opened| Opened { bound, ..opened });
    }
    open(vendor, Part::Runtime, None)
}

/// Opens a library, or says what was looked for.
///
/// One that the program has loaded already wins, since its streams and its last error live there.
pub(crate) fn open(vendor: Vendor, part: Part, beside: Option<&Path>) -> Result<Opened> {
    heap::headroom()?;
    let (names, folders) = (names(vendor, part, cfg!(windows)), folders(vendor, beside));
    let loaded = names.iter().find_map(|name| Some(Opened::new(os::loaded(name)?, name.into())));
    if let Some(opened) = loaded {
        return Ok(opened);
    }
    let mut complaint = String::new();
    for path in folders.iter().flat_map(|folder| names.iter().map(|name| folder.join(name))) {
        match Opened::at(&path) {
            Ok(opened) => return Ok(opened),
            Err(error) if path.is_absolute() && path.exists() => complaint = format!(" ({error})"),
            Err(_) => {}
        }
    }
    let shown = |folder: &PathBuf| match folder.as_os_str().is_empty() {
        true => "the library search path".into(),
        false => folder.display().to_string(),
    };
    let folders: Vec<_> = folders.iter().map(shown).collect();
    let others = if names.len() > NAMES_SHOWN { " or another minor version" } else { "" };
    Err(absent(format_args!(
        "could not load {}{others} from {}{complaint}",
        if others.is_empty() { names.join(" or ") } else { names[0].clone() },
        folders.join(", ")
    )))
}

impl Opened {
    fn new(library: Library, path: PathBuf) -> Self {
        Self { library: ManuallyDrop::new(library), path, bound: |_| None }
    }

    pub fn at(path: &Path) -> Result<Self, libloading::Error> {
        // The path is copied first, since loading may use up the memory.
        let kept = path.to_owned();
        Ok(Self::new(os::load(path)?, kept))
    }

    pub fn lacks(&self, symbol: &str) -> Error {
        absent(format_args!("{} has no {symbol}", self.path.display()))
    }

    pub fn symbol(&self, name: &str) -> Option<*mut c_void> {
        // SAFETY: the symbol is taken as a bare address.
        let by_name = || unsafe { self.library.get::<*mut c_void>(name.as_bytes()) }.ok();
        (self.bound)(name).or_else(|| by_name().map(|symbol| *symbol))
    }

    /// The full path of the library that defines `symbol`.
    pub fn file(&self, symbol: &str) -> PathBuf {
        self.symbol(symbol).and_then(os::file_of).unwrap_or_else(|| self.path.clone())
    }

    pub fn folder(&self, symbol: &str) -> Option<PathBuf> {
        self.file(symbol).parent().filter(|folder| folder.is_absolute()).map(Path::to_owned)
    }
}

#[cfg(unix)]
mod os {
    use super::*;
    use libloading::os::unix::{self, RTLD_LAZY};
    use std::ffi::{CStr, OsStr};
    use std::os::unix::ffi::OsStrExt;

    pub fn loaded(name: &str) -> Option<Library> {
        // SAFETY: nothing new is loaded, so no initializer runs.
        unsafe { unix::Library::open(Some(name), RTLD_LAZY | libc::RTLD_NOLOAD) }
            .ok()
            .map(From::from)
    }

    pub fn load(path: &Path) -> Result<Library, libloading::Error> {
        // SAFETY: the vendors' libraries are made to be loaded at any time.
        unsafe { Library::new(path) }
    }

    pub fn file_of(address: *mut c_void) -> Option<PathBuf> {
        // SAFETY: zeros are a valid `Dl_info`, and on success its name is a C string.
        unsafe {
            let mut info: libc::Dl_info = std::mem::zeroed();
            let found = libc::dladdr(address, &mut info) != 0 && !info.dli_fname.is_null();
            found.then(|| OsStr::from_bytes(CStr::from_ptr(info.dli_fname).to_bytes()).into())
        }
    }
}

#[cfg(windows)]
mod os {
    use super::*;
    use libloading::os::windows;
    use windows::{LOAD_LIBRARY_SEARCH_DEFAULT_DIRS, LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR};

    pub fn loaded(name: &str) -> Option<Library> {
        windows::Library::open_already_loaded(name).ok().map(From::from)
    }

    /// Searches the program's folder and the system's, never the current folder or `PATH`.
    pub fn load(path: &Path) -> Result<Library, libloading::Error> {
        let beside = if path.is_absolute() { LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR } else { 0 };
        let flags = LOAD_LIBRARY_SEARCH_DEFAULT_DIRS | beside;
        // SAFETY: the vendors' libraries are made to be loaded at any time.
        unsafe { windows::Library::load_with_flags(path, flags) }.map(From::from)
    }

    pub fn file_of(_: *mut c_void) -> Option<PathBuf> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_names_cover_rocm_5_to_7() {
        let runtimes = names(Vendor::Amd, Part::Runtime, true);
        assert_eq!(runtimes, ["amdhip64_7.dll", "amdhip64_6.dll", "amdhip64.dll"]);
        assert_eq!(names(Vendor::Amd, Part::Compiler(5, 7), true)[0], "hiprtc0507.dll");
        let compilers = names(Vendor::Amd, Part::Compiler(6, 4), true);
        assert_eq!(compilers[0], "hiprtc0604.dll");
        assert!(compilers.contains(&"hiprtc0602.dll".into()));
    }

    #[test]
    fn windows_names_cover_minor_versions_of_two_digits() {
        let known = [(2, "hiprtc0702.dll"), (13, "hiprtc07013.dll"), (14, "hiprtc0714.dll")];
        for (minor, name) in known {
            let compilers = names(Vendor::Amd, Part::Compiler(7, minor), true);
            assert_eq!(compilers[0], name);
            assert!(known.iter().all(|(_, other)| compilers.contains(&other.to_string())));
        }
    }
}
