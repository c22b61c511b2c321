//! A copy of the workspace. The tests take turns with it, so that the tools are compiled once.

use std::fs::File;
use std::ops::Deref;
use std::path::Path;
use std::process::Command;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use test_kit::{real, succeeds, Sandbox};

pub const OURS: [&str; 20] = [
    "poj1067", "poj1082", "poj1143", "poj1704", "poj1740", "poj2068", "poj2234", "poj2311",
    "poj2348", "poj2425", "poj2484", "poj2505", "poj2599", "poj2960", "poj2975", "poj3480",
    "poj3533", "poj3537", "poj3710", "poj3922",
];

pub struct Checkout(MutexGuard<'static, Sandbox>);

pub fn copy_of_the_workspace() -> Sandbox {
    let sandbox = Sandbox::empty();
    let entries = real().entries("").unwrap().into_iter().filter(|name| name != "target");
    let hidden = [".cargo", ".gitattributes", ".gitignore"].map(String::from);
    entries.chain(hidden).for_each(|name| sandbox.copy(&name, &name));
    sandbox
}

impl Checkout {
    pub fn new() -> Self {
        static COPY: LazyLock<Mutex<Sandbox>> = LazyLock::new(|| copy_of_the_workspace().into());
        let copy = Self(COPY.lock().unwrap_or_else(PoisonError::into_inner));
        let is_new = !copy.path(".git").exists();
        for git in if is_new { ["init -q", "add ."] } else { ["checkout -q .", "clean -qdf"] } {
            succeeds(&mut copy.command("git", git));
        }
        // With this link, the std for C files is not built again.
        #[cfg(unix)]
        if is_new {
            let std = real().root.join("target/c-std");
            [&std, &copy.path("target")].into_iter().try_for_each(std::fs::create_dir_all).unwrap();
            std::os::unix::fs::symlink(std, copy.path("target/c-std")).unwrap();
        }
        copy
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path("")).args(arguments.split_whitespace());
        command.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("workflow"));
        command
    }

    pub fn just(&self, arguments: &str) -> Command {
        self.command("just", arguments)
    }

    pub fn typing(&self, arguments: &str, input: &str) -> Command {
        self.write("input.txt", input);
        let mut just = self.just(arguments);
        just.stdin(File::open(self.path("input.txt")).unwrap());
        just
    }

    /// Leaves only these problems, so that a test of them all is short.
    pub fn keep_only(&self, kept: &[&str]) {
        for name in real().problems().unwrap().iter().filter(|it| !kept.contains(&it.as_str())) {
            std::fs::remove_file(self.path(&format!("src/bin/{name}.rs"))).unwrap();
            std::fs::remove_file(self.path(&format!("tests/rules/{name}.rs"))).unwrap();
            std::fs::remove_dir_all(self.path(&format!("cases/{name}"))).unwrap();
        }
    }
}

impl Deref for Checkout {
    type Target = Sandbox;
    fn deref(&self) -> &Sandbox {
        &self.0
    }
}
