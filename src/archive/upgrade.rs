//! Brings what an earlier release derived from the parts up to date, with no engine.

use jiff::Timestamp;

use super::{Archive, Decision, LogEntry, Part};
use crate::store::schema::LOG;
use fairwatch_core::event::Signature;
use fairwatch_core::season::outline::Outline;

/// Of the outlines, and of what is kept of each event.
const DERIVED: u32 = 3;

impl Archive {
    pub(super) fn is_upgraded(&self) -> anyhow::Result<bool> {
        Ok(self.get("derived")? == Some(DERIVED))
    }

    /// It can be cut off anywhere, and is then carried on.
    pub(super) fn upgrade(&self) -> anyhow::Result<()> {
        if self.is_upgraded()? {
            return Ok(());
        }
        let sql = "SELECT id, is_folder, digest, outline ->> 'file' FROM parts WHERE outline -> 'marks' IS NULL";
        let old: Vec<(i64, bool, String, String)> =
            self.db.collect(sql, [], |row| Ok(row.try_into()?))?;
        if !old.is_empty() {
            tracing::info!(
                "the archive is from an earlier release, so its figures are worked out anew by today's method, once and with no engine"
            );
        }
        self.atomically(|| {
            let mut log = self.log()?;
            for entry in log.iter_mut().filter(|it| it.anchors.is_empty()) {
                // One about somebody who is gone keeps its ids alone.
                self.anchor(entry).ok();
            }
            if !old.is_empty() {
                let by = Signature {
                    who: "fairwatch",
                    reason: "",
                    at: Timestamp::now(),
                };
                let model = self.model()?.id.clone();
                log.push(LogEntry::new(by.into(), Decision::ChangeMethod { model }));
            }
            LOG.rewrite(&self.db, &log)?;
            for (id, is_folder, digest, file) in old {
                let mut part = Part {
                    id,
                    is_folder,
                    digest,
                    outline: Outline::of(&file, [].iter()),
                };
                part.outline = self.content(&part)?.outline(&file);
                self.describe_part(&part)?;
            }
            Ok(())
        })?;
        // In today's form, or the next `season add` would take the same rules for new ones.
        if let Some(settings) = self.get("settings")? {
            self.keep_rules(&settings, &self.get::<Vec<u8>>("book")?.unwrap_or_default())?;
        }
        self.judge_again()?;
        self.judge()?
            .iter()
            .try_for_each(|it| self.keep_judge(it))?;
        self.set("derived", &DERIVED)
    }
}
