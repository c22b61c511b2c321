//! A status line that says what a recipe is doing, while the user waits.
//!
//! The line is drawn on stderr, and only if that is a terminal. It appears only when the program has
//! printed nothing for a while, and it is erased afterwards. So results and quick runs stay clean.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::process::{Command, Output, Stdio};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// The line appears after the program has been silent for this long.
const DELAY: Duration = Duration::from_millis(700);
const TICK: Duration = Duration::from_millis(100);
/// The text of the tasks is cut to this many characters. A longer line could wrap in a narrow
/// terminal, and then it could not be erased.
const MOST_COLUMNS: usize = 60;

/// Something that the program is doing. The status line shows it until it is dropped.
#[must_use]
pub struct Task(usize);

struct Status {
    /// The text of each task, by its number. A newer task has a greater number.
    tasks: BTreeMap<usize, String>,
    silent_since: Instant,
    /// The text that is on the screen.
    drawn: String,
}

fn status() -> MutexGuard<'static, Status> {
    static STATUS: LazyLock<Mutex<Status>> = LazyLock::new(|| {
        if io::stderr().is_terminal() {
            thread::spawn(|| loop {
                thread::sleep(TICK);
                status().refresh();
            });
        }
        let silent_since = Instant::now();
        Mutex::new(Status { tasks: BTreeMap::new(), silent_since, drawn: String::new() })
    });
    STATUS.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Status {
    /// Shows the oldest task and the newest, such as `bundling poj2348: running rustc, 3 s`.
    fn refresh(&mut self) {
        let silence = self.silent_since.elapsed();
        if silence < DELAY {
            return;
        }
        let tasks: Vec<&String> = self.tasks.values().collect();
        let text = match tasks[..] {
            [] => return,
            [only] => only.clone(),
            [oldest, .., newest] => format!("{oldest}: {newest}"),
        };
        let text: String = text.chars().take(MOST_COLUMNS).collect();
        self.draw(format!("{text}, {} s", silence.as_secs()));
    }

    /// Replaces the status line with `text`. The text is padded with spaces to erase the old text,
    /// and a carriage return moves the cursor back to the start of the line. This method needs no
    /// terminal escape code.
    fn draw(&mut self, text: String) {
        if text != self.drawn {
            let line = format!("{text:0$}\r", self.drawn.chars().count());
            let _ = io::stderr().write_all(line.as_bytes());
            self.drawn = text;
        }
    }
}

impl Task {
    pub fn new(text: impl Into<String>) -> Self {
        let mut status = status();
        let number = status.tasks.keys().last().map_or(0, |newest| newest + 1);
        status.tasks.insert(number, text.into());
        Self(number)
    }

    /// Changes the text, to say how far the task has come.
    pub fn set(&self, text: String) {
        status().tasks.insert(self.0, text);
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        let mut status = status();
        status.tasks.remove(&self.0);
        if status.tasks.is_empty() {
            status.draw(String::new());
        }
    }
}

/// Erases the status line and calls `print`. While a `Task` exists, all printing must go through
/// this function.
pub fn pause(print: impl FnOnce()) {
    let mut status = status();
    status.draw(String::new());
    print();
    status.silent_since = Instant::now();
}

/// Works like [`Command::output`] for a cargo command that prints JSON messages. Meanwhile the
/// status line shows how many crates cargo has compiled.
pub fn cargo_output(cargo: &mut Command) -> io::Result<Output> {
    let task = Task::new("compiling");
    let mut child = cargo.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let messages = BufReader::new(child.stdout.take().expect("stdout is piped"));
    // Another thread reads stderr meanwhile, so that cargo never waits at a full pipe.
    let rest = thread::spawn(move || child.wait_with_output());
    let mut stdout: Vec<u8> = Vec::new();
    let mut compiled: usize = 0;
    for line in messages.split(b'\n') {
        let line = line?;
        // The count is used only in the status line, so a text search is enough and the JSON is not
        // parsed.
        if String::from_utf8_lossy(&line).contains("\"fresh\":false") {
            compiled += 1;
            task.set(format!("compiling, {compiled} done"));
        }
        stdout.extend(line.into_iter().chain([b'\n']));
    }
    Ok(Output { stdout, ..rest.join().expect("waiting does not panic")? })
}
