//! A process group holds a process and all that it starts, so that they can be killed together.
//! Only Unix has such groups.

#[cfg(not(unix))]
pub use elsewhere::Group;
#[cfg(unix)]
pub use unix::Group;

#[cfg(unix)]
mod unix {
    use rustix::process::{kill_process_group, Pid, Signal};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::{iterator::Signals, low_level::emulate_default_handler};
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::sync::{Mutex, MutexGuard, Once, PoisonError};
    use std::{io, thread};

    /// The group's id, until the group is killed. Dropping this value kills the group too.
    pub struct Group(Option<Pid>);

    impl Group {
        pub fn start(command: &mut Command) -> io::Result<(Child, Self)> {
            pass_on_signals();
            let mut running = running();
            let child = command.process_group(0).spawn()?;
            running.push(Pid::from_child(&child));
            let group = Self(Some(Pid::from_child(&child)));
            Ok((child, group))
        }

        /// Kills every process of the group, and returns whether any was still running.
        pub fn kill(&mut self) -> bool {
            let Some(id) = self.0.take() else { return false };
            running().retain(|&group| group != id);
            kill_process_group(id, Signal::KILL).is_ok()
        }
    }

    impl Drop for Group {
        fn drop(&mut self) {
            self.kill();
        }
    }

    fn running() -> MutexGuard<'static, Vec<Pid>> {
        static RUNNING: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
        RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A terminal sends Ctrl-C and Ctrl-\ only to the process group of this program. The programs
    /// that we started are in other groups, so we must kill them before this program ends.
    fn pass_on_signals() {
        static ONCE: Once = Once::new();
        ONCE.call_once(|| {
            let mut signals =
                Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM]).expect("they can be caught");
            thread::spawn(move || {
                for signal in &mut signals {
                    let running = running();
                    for &group in running.iter() {
                        let _ = kill_process_group(group, Signal::KILL);
                    }
                    progress::pause(|| drop(emulate_default_handler(signal)));
                }
            });
        });
    }
}

#[cfg(not(unix))]
mod elsewhere {
    use std::process::{Child, Command};

    pub struct Group;

    impl Group {
        pub fn start(command: &mut Command) -> std::io::Result<(Child, Self)> {
            Ok((command.spawn()?, Self))
        }

        pub fn kill(&mut self) -> bool {
            false
        }
    }
}
