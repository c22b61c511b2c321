//! Copies a file to the clipboard by running one of the system's clipboard tools. Under X11 and
//! Wayland, the text is lost when the process that copied it ends. The clipboard tools for those
//! systems keep running to hold the text, which a library inside our process could not do.

use anyhow::{bail, Result};
use fs_err::{self as fs, File};
use std::path::Path;
use std::process::{Command, Stdio};

const FROM_STDIN: &str =
    "[Console]::InputEncoding = [Text.Encoding]::UTF8; Set-Clipboard ([Console]::In.ReadToEnd())";

/// The tools to try, in order, with their arguments. PowerShell serves Windows and WSL.
const TOOLS: [(&str, &[&str]); 5] = [
    ("pbcopy", &[]),
    ("wl-copy", &[]),
    ("xclip", &["-selection", "clipboard"]),
    ("xsel", &["--clipboard", "--input"]),
    ("powershell.exe", &["-NoProfile", "-Command", FROM_STDIN]),
];

pub fn copy(path: &Path) -> Result<()> {
    let mut failures: Vec<String> = Vec::new();
    for (tool, arguments) in TOOLS {
        // The tool's stderr goes to a file. A tool that keeps running would hold a pipe open, and
        // we would wait for ever.
        let log = tempfile::NamedTempFile::new()?;
        let mut command = Command::new(tool);
        command.args(arguments).env("LC_CTYPE", "UTF-8");
        command.stdin(File::open(path)?.into_file()).stdout(Stdio::null()).stderr(log.reopen()?);
        let Ok(status) = command.status() else { continue };
        if status.success() {
            return Ok(());
        }
        let message = fs::read(log.path())?;
        failures.push(format!("{tool} failed: {}", String::from_utf8_lossy(&message).trim()));
    }
    if failures.is_empty() {
        bail!("no clipboard tool is on PATH; install wl-clipboard, xclip or xsel");
    }
    bail!(failures.join("; "))
}
