//! CPU time and memory, as Linux counts them.

use std::process::Command;
use std::time::Duration;

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

use super::Result;

fn timed<T>(who: UsageWho, work: impl FnOnce() -> T) -> Result<(T, Duration)> {
    let spent = || getrusage(who).map(|usage| usage.user_time() + usage.system_time());
    let (before, result) = (spent()?, work());
    let micros = (spent()? - before).num_microseconds();
    Ok((result, Duration::from_micros(micros.try_into()?)))
}

/// What `work` gives, and the CPU time that it takes.
pub fn own<T>(work: impl FnOnce() -> T) -> Result<(T, Duration)> {
    timed(UsageWho::RUSAGE_SELF, work)
}

/// What `command` prints, and the CPU time that it takes.
pub fn child(command: &mut Command) -> Result<(Vec<u8>, Duration)> {
    let (output, time) = timed(UsageWho::RUSAGE_CHILDREN, || command.output())?;
    let output = output.map_err(|error| format!("{}: {error}", command.get_program().display()))?;
    if !output.status.success() {
        return Err(format!("{command:?}: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok((output.stdout, time))
}

/// The most that this process has had resident. `getrusage` would count its parent's peak too.
pub fn peak_megabytes() -> Result<f64> {
    let status = std::fs::read_to_string("/proc/self/status")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    Ok(peak.ok_or("no VmHWM")?.trim().parse::<f64>()? / 1024.0)
}

/// Times of one thing, in milliseconds.
#[derive(Default)]
pub struct Samples(Vec<Duration>);

impl Samples {
    /// Notes the time of a measurement, and hands on its result.
    pub fn keep<T>(&mut self, (result, time): (T, Duration)) -> T {
        self.0.insert(self.0.partition_point(|&less| less < time), time);
        result
    }

    pub fn median(&self) -> f64 {
        self.0[self.0.len() / 2].as_secs_f64() * 1e3
    }

    pub fn worst(&self) -> f64 {
        self.0[self.0.len() - 1].as_secs_f64() * 1e3
    }
}
