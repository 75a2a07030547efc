//! What the Set-up page chooses in place of a configuration file.

pub mod backups;
pub mod engine;
pub mod receivers;

use serde::Serialize;

use crate::config::Role;
use crate::runtime::SetUp;
use crate::set_up::Trust;
use crate::web::access::Caller;
use crate::web::error::{Answer, ApiError};
use crate::web::language::Worded;
use crate::web::routes::App;
use fairwatch_io::reach::OutOfReach;
use fairwatch_words::Language;

#[derive(Serialize, ts_rs::TS)]
pub struct SetUpPage {
    #[serde(flatten)]
    set_up: SetUp,
    /// Those to which the caller is confined, if they are.
    permitted_folders: Option<Vec<String>>,
    /// The tag of the papers' language, if one is chosen.
    #[ts(as = "Option<String>")]
    language: Option<Language>,
}

pub async fn state(app: App, caller: Caller) -> Answer<Worded<SetUpPage>> {
    let permitted = trust(&app, &caller).reach(&app.config).permitted;
    let shown = |folders: Vec<std::path::PathBuf>| {
        Vec::from_iter(folders.iter().map(|it| it.display().to_string()))
    };
    Ok(Worded(SetUpPage {
        set_up: app.handle.set_up().await?,
        permitted_folders: permitted.map(shown),
        language: app.language(),
    }))
}

pub fn trust(app: &App, caller: &Caller) -> Trust {
    let access = &app.site.access;
    let is_configured = caller.event.is_none() && access.people.is_configured(&caller.name);
    if caller.role == Role::Officer {
        Trust::Officer
    } else if is_configured || access.is_open() {
        Trust::Configured
    } else {
        Trust::Invited
    }
}

/// What lies beyond the caller's reach is forbidden, and any other failure is refused.
pub fn refusal(error: anyhow::Error) -> ApiError {
    match error.downcast::<OutOfReach>() {
        Ok(cause) => ApiError::Forbidden(cause.into()),
        Err(error) => ApiError::refusal(error),
    }
}
