//! Running other programs.

use std::process::{Command, Stdio};

pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

pub fn run(command: &mut Command) -> Outcome {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    let line = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    eprintln!("$ {line}");
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("`{line}` failed ({status}).").into()),
        Err(error) => Err(format!("`{line}` could not be started: {error}.").into()),
    }
}

/// What a command prints, if it can be run and succeeds.
pub fn output(command: &mut Command) -> Option<String> {
    let output = command.stderr(Stdio::null()).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// A command from words that hold no spaces.
pub fn command(line: &str) -> Command {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words);
    command
}

pub fn cargo(arguments: &str) -> Command {
    command(&format!("cargo {arguments}"))
}

pub fn npm(arguments: &str) -> Command {
    command(&format!("{} {arguments}", if cfg!(windows) { "npm.cmd" } else { "npm" }))
}

pub fn node_tool(name: &str) -> Command {
    npm(&format!("exec --no -- {name}"))
}
