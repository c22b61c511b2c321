//! Copying a file through the system's own tool. Under X11 and Wayland the text lives in the
//! process that copied it, and those tools stay behind to hold it, as a library could not.

use anyhow::{bail, Result};
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};

const FROM_STDIN: &str =
    "[Console]::InputEncoding = [Text.Encoding]::UTF8; Set-Clipboard ([Console]::In.ReadToEnd())";

/// The last serves Windows and WSL.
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
        // A file, because a tool that stays behind would hold a pipe open.
        let log = tempfile::NamedTempFile::new()?;
        let mut command = Command::new(tool);
        command.args(arguments).env("LC_CTYPE", "UTF-8");
        command.stdin(File::open(path)?).stdout(Stdio::null()).stderr(log.reopen()?);
        match command.status() {
            Ok(status) if status.success() => return Ok(()),
            Ok(_) => {
                let message = std::fs::read(log.path())?;
                failures
                    .push(format!("{tool} failed: {}", String::from_utf8_lossy(&message).trim()));
            }
            Err(_) => {}
        }
    }
    if failures.is_empty() {
        bail!("no clipboard tool is on PATH; install wl-clipboard, xclip or xsel");
    }
    bail!(failures.join("; "))
}
