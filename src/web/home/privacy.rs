//! An erasure or an expiry in a home's season reaches its events' folders too. All of this blocks.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
use serde::{Deserialize, Serialize};
use tokio::runtime::Handle;

use super::Home;
use super::intake::Fate;
use crate::archive::{Archive, Expired, Signed};
use crate::home::HomeFolder;
use crate::personal::{OpenCases, PrivacyRequest, in_folder};
use crate::store::Reader;
use crate::store::folder::{self, DATABASE};
use crate::web::Site;
use fairwatch_core::season::erasure::Erasure;
use fairwatch_io::private::write_private_file;
use fairwatch_words::{Message, as_facts, message};

/// It exists from just before the archive's erasure until the last event's, so that a start can finish the work.
const UNFINISHED: &str = "erasing.json";

#[derive(Serialize, Deserialize)]
struct Unfinished {
    /// The name that the person gets.
    name: String,
    events: Vec<String>,
    request: PrivacyRequest,
    by: Signed,
}

impl Home {
    fn unfinished(&self) -> PathBuf {
        self.folder.path().join(UNFINISHED)
    }

    pub(super) fn is_erasing(&self) -> bool {
        self.unfinished().exists()
    }

    /// Refuses if any event must keep the name, and otherwise notes the events that have it.
    pub fn begin_erasure(
        &self,
        erasure: &Erasure,
        (request, open): (PrivacyRequest, &OpenCases),
        by: &Signed,
    ) -> anyhow::Result<()> {
        anyhow::ensure!(!self.is_erasing(), message!("home-still-erasing"));
        let mut events = Vec::new();
        for event in self.all() {
            let config = &event.hosted.config;
            let is_used = config.event.data.join(DATABASE).exists() && !event.listing().is_demo;
            let checked =
                is_used.then(|| in_folder::check_erasure(config, erasure, (request, open)));
            let checked = checked
                .transpose()
                .map_err(|it| anyhow::anyhow!(event.error_in(it)))?;
            events.extend((checked == Some(true)).then(|| event.id.to_string()));
        }
        let unfinished = Unfinished {
            name: erasure.name.clone(),
            events,
            request,
            by: by.clone(),
        };
        let text = as_facts(|| serde_json::to_vec(&unfinished))?;
        Ok(write_private_file(&self.unfinished(), &*text)?)
    }

    /// Says what remains. If an event fails, the next call carries on.
    pub fn finish_erasure(
        &self,
        site: &Arc<Site>,
        archive: &Archive,
    ) -> anyhow::Result<Vec<Message>> {
        let (path, mut remains) = (self.unfinished(), Vec::new());
        if !path.exists() {
            return Ok(remains);
        }
        let read = || anyhow::Ok(serde_json::from_slice(&fs::read(&path)?)?);
        let Unfinished {
            name,
            events,
            request,
            by,
        } = read().with_context(|| format!("cannot read {}", path.display()))?;
        // Without it, the archive's own erasure failed.
        if let Some(erasure) = archive.erasures()?.iter().find(|it| it.name == name) {
            for event in events.iter().filter_map(|id| self.get(id)) {
                let stopped = Handle::current().block_on(event.stop());
                event.change_listing(|it| it.is_resting = false);
                let erased =
                    in_folder::repeat_erasure(&event.hosted.config, erasure, request, by.clone());
                drop(stopped);
                // A closed event then writes its closing again, without the name.
                event.wake(site);
                let erased = erased.map_err(|it| anyhow::anyhow!(event.error_in(it)))?;
                let left = erased.into_iter().flat_map(|it| it.left);
                remains.extend(
                    left.map(|it| message!("privacy-file-left", file = it.display().to_string())),
                );
            }
        }
        folder::remove(&path)?;
        let damaged = self.folder.damaged();
        let folder = damaged.display().to_string();
        remains.extend((damaged.exists()).then(|| message!("home-damaged-left", folder)));
        Ok(remains)
    }

    /// Deletes the folders of these events of the season, and says why any stays.
    pub fn expire(&self, site: &Arc<Site>, expired: &Expired, open: &OpenCases) -> Vec<Message> {
        let files: Vec<&String> = expired
            .events
            .iter()
            .flat_map(|it| &it.summary.files)
            .collect();
        let mut events = self.all();
        events.retain(|it| files.contains(&&HomeFolder::name_in_archive(&it.id)));
        let kept = events.iter().filter_map(|event| {
            let open = open.clone();
            let check = move |data: &Path| {
                let view = Reader::open(data)?.unjudged()?;
                in_folder::require_no_open_case(data, &view, &open).map(|()| Fate::Deleted)
            };
            let removed = self.remove(site, event, check);
            Some(event.error_in(Handle::current().block_on(removed).err()?))
        });
        kept.collect()
    }
}
