//! `fairwatch token`: makes an access token.

use crate::config::Role;
use crate::web;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Who will hold it, as the log should name them
    name: String,
    /// What they may do
    #[arg(long, value_enum, default_value_t = Role::Viewer)]
    role: Role,
}

pub fn run(Args { name, role }: Args) -> anyhow::Result<()> {
    anyhow::ensure!(!name.trim().is_empty(), "a token needs a name");
    let name = toml::Value::String(name);
    let secret = web::new_secret();
    let secret = secret.expose();
    println!("\n[[web.token]]\nname = {name}\nrole = \"{role}\"\nsecret = \"{secret}\"");
    eprintln!("Add these lines to the configuration file, and restart the monitor.");
    Ok(())
}
