//! The back ends: which are present, how to get onto one, and how hard to work it.

use crate::routines::{self, Routine};
use libtest_mimic::{Failed, Trial};
use rsblas::Handle;
use std::ffi::CStr;
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

#[derive(Clone, Copy)]
pub enum BackEnd {
    /// A value of `RSBLAS_CPU`.
    Cpu(&'static str),
    Gpu,
    /// A card of the emulated HIP runtime.
    Emulated(&'static str),
}

#[derive(Clone, Copy)]
pub struct Effort {
    /// For each type of an ordinary routine.
    pub cases: u64,
    pub shrinks: u32,
    /// The most elements in an operand, and the most multiplications in a call.
    pub area: usize,
    pub volume: usize,
    /// The members of a large batch, which has kernels of its own on a GPU.
    pub many: Option<usize>,
}

/// Set in a child process whose environment selects its back end.
const CHILD: &str = "RSBLAS_TEST_CHILD";
const BUILD_EMULATOR: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/emulator/build.sh");

static HAS_GPU: LazyLock<bool> = LazyLock::new(|| match Handle::gpu() {
    Ok(_) => true,
    // Any other failure is a GPU that should work: let the tests report it.
    Err(error) => error.status() != rsblas::Status::NoDevice,
});

static EMULATOR: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("emulator");
    let built = Command::new(BUILD_EMULATOR).arg(&folder).status().expect(BUILD_EMULATOR);
    assert!(built.success(), "the emulator does not build");
    folder
});

fn is_child() -> bool {
    std::env::var_os(CHILD).is_some()
}

fn cpu_has(target: &str) -> bool {
    match target {
        #[cfg(target_arch = "x86_64")]
        "avx512" => is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512dq"),
        #[cfg(target_arch = "x86_64")]
        "avx2" => is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma"),
        _ => true,
    }
}

fn takes_every_card() -> bool {
    crate::setting("RSBLAS_TEST_EVERY_CARD") == Some(1)
}

impl BackEnd {
    pub fn all() -> Vec<Self> {
        let targets: &[_] = match std::env::consts::ARCH {
            "x86_64" => &["avx512", "avx2", "portable"],
            "aarch64" => &["neon", "portable"],
            _ => &["portable"],
        };
        let cards =
            ["gfx942", "gfx1100", "gfx1201", "gfx1030", "gfx908", "gfx90a", "gfx950", "gfx1170"]
                .map(Self::Emulated);
        targets.iter().copied().map(Self::Cpu).chain([Self::Gpu]).chain(cards).collect()
    }

    pub fn is_gpu(self) -> bool {
        !matches!(self, Self::Cpu(_))
    }

    pub fn is_present(self) -> bool {
        match self {
            Self::Cpu(target) => cpu_has(target),
            Self::Gpu => !is_child() && *HAS_GPU,
            Self::Emulated(_) => cfg!(target_os = "linux") && Path::new(BUILD_EMULATOR).exists(),
        }
    }

    pub fn takes(self, routine: &Routine) -> bool {
        // No lane of these kernels needs another, so one warp size serves.
        let is_elementwise = "copy swap scal axpy rot rotm rotg rotmg geam dgmm \
                              ger gerc syr spr her hpr syr2 spr2 her2 hpr2"
            .split(' ')
            .any(|family| family == routine.family());
        match self {
            Self::Emulated(_) if routine.behaviour == routines::THIN => false,
            Self::Emulated("gfx1100") if is_elementwise && !takes_every_card() => false,
            Self::Emulated(_) if self.takes_all() => routine.behaviour != routines::LARGE,
            Self::Emulated("gfx908" | "gfx90a" | "gfx950" | "gfx1170") => false,
            Self::Emulated(_) => matches!(routine.family(), "gemm" | "hemm" | "herk" | "trsm"),
            _ => true,
        }
    }

    /// The emulator compiles for half a second for each kernel. So by default one card of each warp
    /// size runs all routines; the others differ from those only in their matrix instructions.
    pub fn takes_all(self) -> bool {
        !matches!(self, Self::Emulated(card) if card != "gfx942" && card != "gfx1100")
            || takes_every_card()
    }

    /// The counts of a long batch. With none, it leaves all extreme sizes to another of its kind.
    pub fn long_batches(self) -> &'static [usize] {
        match self {
            Self::Gpu => &[65536, 65535, 500_000],
            Self::Cpu("portable") | Self::Emulated("gfx942") => &[65536],
            _ => &[],
        }
    }

    pub fn trial(
        self,
        name: &str,
        test: impl Fn() -> Result<(), Failed> + Send + 'static,
    ) -> Trial {
        let name = format!("{self}::{name}");
        Trial::test(name.clone(), move || self.within(&name, test))
            .with_ignored_flag(!self.is_present())
    }

    pub fn effort(self) -> Effort {
        let bound = |usual| crate::setting("RSBLAS_TEST_VOLUME").unwrap_or(usual) as usize;
        match self {
            Self::Cpu(_) => {
                let volume = bound(1 << 22);
                Effort { cases: 42, shrinks: 100, area: volume / 16, volume, many: None }
            }
            Self::Gpu => {
                let volume = bound(1 << 27);
                Effort {
                    cases: 24,
                    shrinks: 20,
                    area: (volume / 8).min(1 << 22),
                    volume,
                    many: Some(333),
                }
            }
            Self::Emulated(_) => {
                Effort { cases: 1, shrinks: 4, area: 1 << 16, volume: 1 << 19, many: Some(17) }
            }
        }
    }

    /// Runs the test `name` here, or in a child if settings that are read once must select this.
    fn within(self, name: &str, test: impl Fn() -> Result<(), Failed>) -> Result<(), Failed> {
        let mut child = Command::new(std::env::current_exe()?);
        match self {
            _ if is_child() => return test(),
            Self::Gpu => return test(),
            // More threads than most test machines have cores, and an odd number of them.
            Self::Cpu(target) => child.env("RSBLAS_CPU", target).env("RSBLAS_NUM_THREADS", "3"),
            Self::Emulated(card) => child
                .env("HIPEMU_CARD", card)
                .env("RSBLAS_RUNTIME", "hip")
                .env("ROCM_PATH", EMULATOR.join("rocm7"))
                .env("LD_LIBRARY_PATH", EMULATOR.join("rocm7/lib"))
                .env("RSBLAS_CACHE_DIR", EMULATOR.join("kernels")),
        };
        // Without these glibc returns each large operand to the system, a third of the time.
        child.env("MALLOC_MMAP_THRESHOLD_", "33554432").env("MALLOC_TRIM_THRESHOLD_", "268435456");
        let ran = child.env(CHILD, "1").args(["--include-ignored", "--exact", name]).output()?;
        let [out, err] = [&ran.stdout, &ran.stderr].map(|text| String::from_utf8_lossy(text));
        if ran.status.success() && out.contains(" 1 passed") {
            Ok(())
        } else {
            Err(format!("{}\n{out}{err}", ran.status).into())
        }
    }

    pub fn open(self) -> Result<Session, Failed> {
        let handle = if self.is_gpu() { Handle::gpu()? } else { Handle::host() };
        if let Self::Cpu(target) = self {
            // SAFETY: the name is a static string.
            let chosen = unsafe { CStr::from_ptr(rsblas::ffi::openblas_get_corename()) };
            assert_eq!(chosen.to_str(), Ok(target));
        }
        Ok(Session { handle: Box::into_raw(Box::new(handle)), is_gpu: self.is_gpu() })
    }
}

impl fmt::Display for BackEnd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cpu(target) => write!(f, "cpu_{target}"),
            Self::Gpu => write!(f, "gpu"),
            Self::Emulated(card) => write!(f, "emulated_{card}"),
        }
    }
}

/// A handle as C sees it.
pub struct Session {
    pub handle: *mut Handle,
    pub is_gpu: bool,
}

impl Drop for Session {
    fn drop(&mut self) {
        // SAFETY: `open` made it from a box.
        drop(unsafe { Box::from_raw(self.handle) });
    }
}
