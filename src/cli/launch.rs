//! Opening the window from the command line, or by a double click.
//!
//! On Windows this is a console program, since a shell waits for no other kind, and gives no other
//! its keys. A double click therefore opens a console, and closing that would end the window. So the
//! window gets a process of its own with no console, and the first process ends at once.

use std::env;
use std::io::{self, IsTerminal};
use std::process::{Command, Stdio};

use super::complain;
use crate::lesson::course::Origin;
use crate::text::Language;
use crate::ui;

/// Set in the window's own process.
const DETACHED: &str = "SNAKESTEP_DETACHED";

/// Whether the window opened. If not, the user has been told why.
pub fn open(origin: Option<Origin>, language: Language) -> bool {
    // A script that takes the output also waits for the window to close.
    if cfg!(windows) && io::stderr().is_terminal() && detach().is_ok() {
        return true;
    }
    let Err(message) = ui::open_window(origin) else { return true };
    let text = message.say(language);
    complain(&text);
    if env::var_os(DETACHED).is_some() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title(ui::NAME).set_description(text).show();
    }
    false
}

fn detach() -> io::Result<()> {
    let mut command = Command::new(env::current_exe()?);
    command.args(wild::args_os().skip(1)).env(DETACHED, "1");
    #[cfg(windows)]
    {
        const DETACHED_PROCESS: u32 = 8;
        std::os::windows::process::CommandExt::creation_flags(&mut command, DETACHED_PROCESS);
    }
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().map(drop)
}
