//! The people who can sign in, and their links.

use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};

use crate::config::Role;
use crate::web::Site;
use crate::web::access::{self, Caller, Token};
use crate::web::error::{Answer, ApiError, Sent};
use crate::web::qr::qr_image;
use crate::web::routes::{App, Shared};
use fairwatch_core::event::{Action, Done};
use fairwatch_io::private::is_loopback;
use fairwatch_words::message;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewPerson {
    name: String,
    role: Role,
}

#[derive(Serialize, ts_rs::TS)]
pub struct People {
    people: Vec<TokenHolder>,
    links: Vec<SignInLink>,
    /// Those that the caller can give here.
    roles: Vec<Role>,
}

#[derive(Serialize, ts_rs::TS)]
struct TokenHolder {
    name: String,
    role: Role,
    /// On the dashboard, and not in the configuration.
    added: bool,
}

#[derive(Serialize, ts_rs::TS)]
pub struct SignInLink {
    name: String,
    role: Role,
    url: String,
    qr: Option<String>,
}

/// The people of an event, or those of a home itself.
struct Circle<'a> {
    site: &'a Site,
    event: Option<&'a str>,
    people: std::sync::Arc<access::People>,
}

pub async fn links(app: App, caller: Caller) -> Answer<Json<People>> {
    Ok(Circle::of(&app.site, app.id.as_deref())?.list(&caller))
}

pub async fn home_links(Shared(site): Shared, caller: Caller) -> Answer<Json<People>> {
    Ok(Circle::of(&site, None)?.list(&caller))
}

/// Answers with the new link. For an arbiter, this is the only time that anyone else sees it.
pub async fn add(
    app: App,
    caller: Caller,
    person: Sent<NewPerson>,
) -> Answer<Json<Option<SignInLink>>> {
    let Json(NewPerson { name, role }) = person?;
    let link = Circle::of(&app.site, app.id.as_deref())?.add(&caller, name.trim(), role)?;
    let summary = Some(Done::GaveAccess {
        name: name.trim().to_owned(),
        role: role.to_string(),
    });
    app.handle
        .record(&caller.name, summary, Action::ChangePeople {})
        .await?;
    Ok(link)
}

pub async fn add_to_home(
    Shared(site): Shared,
    caller: Caller,
    person: Sent<NewPerson>,
) -> Answer<Json<Option<SignInLink>>> {
    let Json(NewPerson { name, role }) = person?;
    let link = Circle::of(&site, None)?.add(&caller, name.trim(), role)?;
    tracing::info!("{} gave {} the role {role}", caller.name, name.trim());
    Ok(link)
}

pub async fn remove(app: App, caller: Caller, Path(name): Path<String>) -> Answer<StatusCode> {
    Circle::of(&app.site, app.id.as_deref())?.remove(&caller, &name)?;
    app.handle.remove_receivers_of(&caller.name, &name).await?;
    let summary = Some(Done::EndedAccess { name });
    app.handle
        .record(&caller.name, summary, Action::ChangePeople {})
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn remove_from_home(
    Shared(site): Shared,
    caller: Caller,
    Path(name): Path<String>,
) -> Answer<StatusCode> {
    Circle::of(&site, None)?.remove(&caller, &name)?;
    tracing::info!("{} ended the access of {name}", caller.name);
    let home = site.require_home()?;
    home.remove_receivers_of(&site, &caller.name, &name).await?;
    Ok(StatusCode::NO_CONTENT)
}

impl<'a> Circle<'a> {
    fn of(site: &'a Site, event: Option<&'a str>) -> Answer<Self> {
        let people = site.access.people_of(event);
        let people = people.ok_or_else(|| ApiError::missing("page"))?;
        Ok(Self {
            site,
            event,
            people,
        })
    }

    /// In a home, an officer has all events, and everybody else but Prometheus has one.
    fn roles(&self) -> Vec<Role> {
        use Role::{Arbiter, Metrics, Officer, Steward, Viewer};
        match (self.site.home(), self.event) {
            (None, _) => vec![Steward, Viewer, Arbiter, Officer, Metrics],
            (Some(_), Some(_)) => vec![Steward, Viewer, Arbiter, Metrics],
            (Some(_), None) => vec![Officer, Metrics],
        }
    }

    /// No link of another arbiter is given, as it would let the caller act in that name.
    fn list(&self, caller: &Caller) -> Json<People> {
        let (tokens, of_site) = (self.people.tokens(), self.site.access.people.tokens());
        let is_guest = caller.event.as_deref() != self.event;
        let own = of_site.by_name(&caller.name).filter(|_| is_guest);
        let is_shown = |it: &&Token| {
            it.name == caller.name && !is_guest || matches!(it.role, Role::Viewer | Role::Steward)
        };
        let shown = own.into_iter().chain(tokens.iter().filter(is_shown));
        let holder = |it: &Token, added| TokenHolder {
            name: it.name.clone(),
            role: it.role,
            added,
        };
        let people = tokens
            .iter()
            .map(|it| holder(it, !self.people.is_configured(&it.name)));
        let roles = self.roles().into_iter();
        Json(People {
            people: own
                .map(|it| holder(it, false))
                .into_iter()
                .chain(people)
                .collect(),
            links: shown.map(|it| self.link(it)).collect(),
            roles: roles.filter(|&it| may_manage(caller, it).is_ok()).collect(),
        })
    }

    fn add(&self, caller: &Caller, name: &str, role: Role) -> Answer<Json<Option<SignInLink>>> {
        may_manage(caller, role)?;
        if !self.roles().contains(&role) {
            return Err(ApiError::Refused(message!("web-role-elsewhere", role)));
        }
        // The log could not tell the two apart.
        let of_site = self.site.access.people.tokens();
        if let Some(same) = of_site
            .iter()
            .find(|it| it.name.to_lowercase() == name.to_lowercase())
        {
            return Err(ApiError::Refused(message!(
                "web-person-exists",
                name = same.name
            )));
        }
        self.people.add(name, role).map_err(ApiError::refusal)?;
        Ok(Json(
            self.people.tokens().by_name(name).map(|it| self.link(it)),
        ))
    }

    fn remove(&self, caller: &Caller, name: &str) -> Answer<()> {
        let role = self.people.tokens().by_name(name).map(|it| it.role);
        role.map(|it| may_manage(caller, it)).transpose()?;
        self.people.remove(name).map_err(ApiError::refusal)
    }

    /// A phone cannot open an address on loopback, so there is no code for one.
    fn link(&self, token: &Token) -> SignInLink {
        let mut address = self.site.address();
        if let Some(id) = self.event {
            address.set_path(&format!("/events/{id}/"));
        }
        let link = token.link(&address);
        SignInLink {
            name: token.name.clone(),
            role: token.role,
            url: link.expose().to_owned(),
            qr: qr_image(link.expose()).filter(|_| !is_loopback(&address)),
        }
    }
}

fn may_manage(caller: &Caller, role: Role) -> Answer<()> {
    match role == Role::Officer && caller.role != role {
        true => Err(ApiError::needs(role, caller.role)),
        false => Ok(()),
    }
}
