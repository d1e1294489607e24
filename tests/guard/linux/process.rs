//! Builds the emulator and the scenarios, and runs one in an environment of its own.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::LazyLock;

const TESTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests");
const TEMPORARY: &str = env!("CARGO_TARGET_TMPDIR");

fn build(script: &str, arguments: &[&dyn AsRef<OsStr>]) {
    let built = Command::new(Path::new(TESTS).join(script)).args(arguments).status();
    assert!(built.expect(script).success(), "{script} failed");
}

pub static SCENARIOS: LazyLock<PathBuf> = LazyLock::new(|| {
    let program = Path::new(TEMPORARY).join("guard-scenarios");
    // Cargo puts the library beside the tests that depend on it.
    build("guard/build.sh", &[&std::env::current_exe().unwrap().parent().unwrap(), &program]);
    program
});

/// The root of an emulated ROCm, which is whole or lacks what its name says.
pub fn install(name: &str) -> PathBuf {
    let emulator = Path::new(TEMPORARY).join("emulator");
    static WHOLE: std::sync::Once = std::sync::Once::new();
    WHOLE.call_once(|| build("emulator/build.sh", &[&emulator]));
    if name.contains("-no-") {
        build("emulator/build.sh", &[&emulator, &name]);
    }
    emulator.join(name)
}

pub fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(TEMPORARY).join("guard").join(name);
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    folder.canonicalize().unwrap()
}

pub struct Process(pub Command);

#[derive(Debug)]
pub struct Ended {
    pub status: ExitStatus,
    pub out: String,
    pub err: String,
}

impl Process {
    /// A program that inherits no setting.
    pub fn clean(program: &Path) -> Self {
        let mut command = Command::new(program);
        let kept = std::env::vars_os().filter(|(name, _)| name == "PATH" || name == "CXX");
        command.env_clear().envs(kept).stdout(Stdio::piped()).stderr(Stdio::piped());
        Self(command)
    }

    /// With two different cards, and the kernel cache that all tests share. Neither card has matrix
    /// kernels, whose trials would make the calls depend on what that cache holds.
    pub fn with_rocm(self, rocm: &str) -> Self {
        let root = install(rocm);
        self.with("ROCM_PATH", &root)
            .with("GUARD_RUNTIME", root.join("lib/libamdhip64.so"))
            .with("RSBLAS_RUNTIME", "hip")
            .with("RSBLAS_CACHE_DIR", root.with_file_name("kernels"))
            .with("HIPEMU_CARD", "gfx906,gfx1030")
    }

    pub fn emulated(rocm: &str, scenario: &str) -> Self {
        let mut process = Self::clean(&SCENARIOS).with_rocm(rocm);
        process.0.arg(scenario);
        process
    }

    pub fn on_card(runtime: &str, scenario: &str) -> Self {
        let mut command = Command::new(&*SCENARIOS);
        command.arg(scenario).stdout(Stdio::piped()).stderr(Stdio::piped());
        Self(command)
            .with("GUARD_RUNTIME", runtime)
            .with("RSBLAS_CACHE_DIR", Path::new(TEMPORARY).join("card-kernels"))
    }

    pub fn with(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.0.env(name, value);
        self
    }

    pub fn without(mut self, name: &str) -> Self {
        self.0.env_remove(name);
        self
    }

    pub fn start(mut self) -> Child {
        self.0.spawn().expect("the program starts")
    }

    /// Runs it to an exit status of zero.
    #[track_caller]
    pub fn passes(self) -> Ended {
        let ended = Ended::of(self.start());
        assert!(ended.status.success(), "{}\n{}{}", ended.status, ended.out, ended.err);
        ended
    }

    /// Runs a probe, which must report this status.
    #[track_caller]
    pub fn gives(self, status: &str) -> Ended {
        let ended = self.passes();
        assert!(ended.out.starts_with(&format!("rsblas_status_{status} ")), "{ended:?}");
        ended
    }
}

impl Ended {
    pub fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Self { status: output.status, out, err }
    }

    /// The reported message has all these parts.
    #[track_caller]
    pub fn says(&self, parts: &[&str]) {
        for part in parts {
            assert!(self.out.contains(part), "no {part:?} in {self:?}");
        }
    }

    /// The lines of standard error that have `text`.
    pub fn logged(&self, text: &str) -> usize {
        self.err.lines().filter(|line| line.contains(text)).count()
    }
}
