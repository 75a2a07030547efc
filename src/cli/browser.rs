//! Shows the dashboard in the user's own browser.

use std::process::Stdio;

use tokio::process::Command;
use url::Url;

/// The address goes to the system as one argument, and through no shell.
pub fn open(address: &Url) {
    let (program, arguments): (_, &[&str]) = match std::env::consts::OS {
        "windows" => ("rundll32", &["url.dll,FileProtocolHandler"]),
        "macos" => ("open", &[]),
        _ => ("xdg-open", &[]),
    };
    let mut command = Command::new(program);
    command.args(arguments).arg(address.as_str());
    if let Err(error) = command.stdin(Stdio::null()).stdout(Stdio::null()).spawn() {
        tracing::warn!("cannot open a browser ({error}); go to {address}");
    }
}
