//! What the tests of the tools share. Only tests depend on this crate.

pub mod compilers;
pub mod crates;
pub mod faulty;
pub mod programs;
mod sandbox;

pub use sandbox::{fails, outcome, real, succeeds, Sandbox};

/// Defines the trait `Tool`, whose method runs the binary of the calling crate in a workspace. This
/// is a macro, because cargo tells the path of a binary only to the tests of its own crate.
#[macro_export]
macro_rules! define_tool {
    () => {
        trait Tool {
            fn tool(&self, arguments: &str) -> std::process::Command;
        }

        impl Tool for runner::Workspace {
            fn tool(&self, arguments: &str) -> std::process::Command {
                let path = env!(concat!("CARGO_BIN_EXE_poj-games-", env!("CARGO_PKG_NAME")));
                let mut command = std::process::Command::new(path);
                command.current_dir(&self.root).args(arguments.split(' '));
                command
            }
        }

        impl Tool for $crate::Sandbox {
            fn tool(&self, arguments: &str) -> std::process::Command {
                let mut command = self.workspace().tool(arguments);
                command.env_remove("CARGO_TARGET_DIR");
                command
            }
        }
    };
}
