//! A workspace with the real library and no solutions, for the tools to work in.

use runner::Workspace;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

pub struct Sandbox {
    folder: tempfile::TempDir,
}

/// Whether a command succeeded, and all that it printed.
pub fn outcome(command: &mut Command) -> (bool, String) {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let text =
        String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).replace("\r\n", "\n");
    (output.status.success(), text)
}

#[track_caller]
pub fn succeeds(command: &mut Command) -> String {
    let (success, text) = outcome(command);
    assert!(success, "{command:?}:\n{text}");
    text
}

#[track_caller]
pub fn fails(command: &mut Command, with: &str) -> String {
    let (success, text) = outcome(command);
    assert!(!success && text.contains(with), "{command:?} should fail with {with:?}:\n{text}");
    text
}

pub fn real() -> Workspace {
    Workspace::find().unwrap()
}

impl Sandbox {
    pub fn empty() -> Self {
        Self { folder: tempfile::tempdir().unwrap() }
    }

    /// A workspace with this manifest and an empty library.
    pub fn bare(manifest: &str) -> Self {
        let sandbox = Self::empty();
        sandbox.write("Cargo.toml", manifest);
        sandbox.write("Cargo.lock", "");
        sandbox.write("src/lib.rs", "");
        sandbox
    }

    #[allow(clippy::new_without_default)] // A sandbox is too costly to be a default value.
    pub fn new() -> Self {
        let sandbox = Self::empty();
        for path in ["Cargo.lock", "src/lib.rs", "src/judge", "src/theory"] {
            sandbox.copy(path, path);
        }
        let manifest = fs::read_to_string(real().root.join("Cargo.toml")).unwrap();
        let package = manifest.split_once("[dev-dependencies]").unwrap().0;
        sandbox.write("Cargo.toml", &format!("{package}[workspace]\n"));
        fs::create_dir(sandbox.path("src/bin")).unwrap();
        sandbox
    }

    pub fn workspace(&self) -> Workspace {
        Workspace { root: self.path("") }
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    /// Copies a file or a folder of the real workspace.
    pub fn copy(&self, from: &str, to: &str) {
        let source = real().root.join(from);
        if source.is_dir() {
            for name in real().entries(from).unwrap() {
                self.copy(&format!("{from}/{name}"), &format!("{to}/{name}"));
            }
        } else {
            fs::create_dir_all(self.path(to).parent().unwrap()).unwrap();
            fs::copy(source, self.path(to)).unwrap();
        }
    }

    pub fn case(&self, name: &str, input: &str, output: &str) {
        self.write(&format!("cases/{name}/a.in"), input);
        self.write(&format!("cases/{name}/a.out"), output);
    }

    pub fn add(&self, name: &str, source: &str, input: &str, output: &str) {
        self.write(&format!("src/bin/{name}.rs"), source);
        self.case(name, input, output);
    }

    /// Adds lines to the dependencies in Cargo.toml.
    pub fn depend_on(&self, lines: &str) {
        let added = format!("[dependencies]\n{lines}");
        self.write("Cargo.toml", &self.read("Cargo.toml").replace("[dependencies]", &added));
    }

    /// Adds a dependency on a new crate with one source file. The crate's folder has the same name
    /// as the crate.
    pub fn add_crate(&self, name: &str, source: &str) {
        let manifest = format!("package = {{ name = '{name}', edition = '2021' }}\n");
        self.write(&format!("{name}/Cargo.toml"), &manifest);
        self.write(&format!("{name}/src/lib.rs"), source);
        self.depend_on(&format!("{name}.path = '{name}'"));
    }

    /// Adds crates that no bundle could hold. Two of them share a name, none has a licence, and
    /// none compiles for WebAssembly. Solutions and the library also use the crates' names for
    /// other things.
    pub fn add_awkward_dependencies(&self) {
        let fails = "#[cfg(target_arch = \"wasm32\")] compile_error!(\"no\");";
        for (folder, name, version, needs) in
            [("a", "digits", 1, "n.path = \"../b\""), ("b", "n", 1, ""), ("c", "n", 2, "")]
        {
            let package = format!("name = \"{name}\"\nversion = \"{version}.0.0\"\n[dependencies]");
            self.write(&format!("{folder}/Cargo.toml"), &format!("[package]\n{package}\n{needs}"));
            self.write(
                &format!("{folder}/src/lib.rs"),
                &format!("{fails} pub const N: u8 = {version};"),
            );
        }
        self.write("a/src/lib.rs", &format!("{fails} pub const FAR: u8 = n::N;"));
        self.depend_on("digits.path = \"a\"\nn.path = \"c\"");
        let manifest = self.read("Cargo.toml");
        self.write("Cargo.toml", &(manifest + "exclude = [\"a\", \"b\", \"c\"]\n"));
    }
}
