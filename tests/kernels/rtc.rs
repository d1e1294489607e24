//! Calls hiprtc or NVRTC, whose interfaces differ only in the prefix of their names.

use libloading::Library;
use std::ffi::{CString, c_char, c_int, c_void};
use std::mem::ManuallyDrop;
use std::path::Path;
use std::ptr::{null, null_mut};

type Text = *const c_char;
type Handle = *mut c_void;

/// A program that has been through the compiler.
pub struct Program {
    library: ManuallyDrop<Library>,
    prefix: &'static str,
    handle: Handle,
    pub compiled: bool,
}

/// Calls the function of this name, with arguments of the types given.
macro_rules! call {
    ($program:expr, $name:expr, $($argument:expr => $type:ty),*) => {{
        let name = format!("{}{}", $program.prefix, $name);
        // SAFETY: each use has the function's signature, and pointers to live values.
        unsafe {
            $program.library.get::<unsafe extern "C" fn($($type),*) -> c_int>(name.as_bytes()).unwrap()($($argument),*)
        }
    }};
}

impl Program {
    pub fn compile(file: &Path, prefix: &'static str, source: &str, options: &[&str]) -> Self {
        // SAFETY: the compilers are made to be loaded at any time, and are never unloaded.
        let library = ManuallyDrop::new(unsafe { Library::new(file) }.unwrap());
        let mut this = Self { library, prefix, handle: null_mut(), compiled: false };
        let source = CString::new(source).unwrap();
        let options: Vec<_> = options.iter().map(|option| CString::new(*option).unwrap()).collect();
        let options: Vec<_> = options.iter().map(|option| option.as_ptr()).collect();
        let created = call!(this, "CreateProgram", &mut this.handle => *mut Handle,
            source.as_ptr() => Text, c"kernel".as_ptr() => Text, 0 => c_int,
            null() => *const Text, null() => *const Text);
        assert_eq!(created, 0);
        let code = call!(this, "CompileProgram", this.handle => Handle,
            options.len() as c_int => c_int, options.as_ptr() => *const Text);
        this.compiled = code == 0;
        this
    }

    /// The `ProgramLog` or the `PTX`.
    pub fn output(&self, kind: &str) -> String {
        String::from_utf8_lossy(&self.bytes(kind)).trim_end_matches('\0').into()
    }

    /// One of those or the `Code`, and a zero.
    pub fn bytes(&self, kind: &str) -> Vec<u8> {
        let mut size = 0;
        call!(self, format!("Get{kind}Size"), self.handle => Handle, &mut size => *mut usize);
        let mut bytes = vec![0; size + 1];
        call!(self, format!("Get{kind}"), self.handle => Handle, bytes.as_mut_ptr() => *mut u8);
        bytes
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        call!(self, "DestroyProgram", &mut self.handle => *mut Handle);
    }
}
