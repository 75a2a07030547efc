//! All the receivers together: checked, tested or set to work.

use std::sync::Arc;

use anyhow::{Context, ensure};
use fairwatch_words::{Message, message};
use futures_util::future::join_all;
use jiff::Timestamp;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::delivery::Delivery;
use super::protocol::Verdict;
use super::receiver::{Receiver, address};
use super::{Notice, Occurrence, Outbox, ReceiverStatus};
use crate::config::ReceiverConfig;

const MOST_RECEIVERS: usize = 100;

pub struct Receivers(Vec<Receiver>);

impl Receivers {
    /// Checks the settings and reads the secret files. Nothing is sent.
    pub fn new(configs: &[ReceiverConfig]) -> anyhow::Result<Self> {
        ensure!(
            configs.len() <= MOST_RECEIVERS,
            "there are more than {MOST_RECEIVERS} receivers"
        );
        let mut receivers: Vec<Receiver> = Vec::new();
        for (index, config) in configs.iter().enumerate() {
            let place = message!(
                "notice-receiver-numbered",
                number = index + 1,
                kind = config.kind.as_str()
            );
            let receiver = Receiver::new(config).context(place.clone())?;
            ensure!(
                receivers.iter().all(|other| other.name != receiver.name),
                message!("notice-receiver-twice", receiver = place)
            );
            receivers.push(receiver);
        }
        Ok(Self(receivers))
    }

    /// Refuses at once an address that would be refused at each attempt.
    pub fn check_reach(config: &ReceiverConfig) -> anyhow::Result<()> {
        Ok(config.reach.check_address(&address(config)?)?)
    }

    #[must_use]
    pub fn only(mut self, name: &str) -> Self {
        self.0.retain(|it| it.name == name);
        self
    }

    /// Sends every receiver one test message, with no retry, and gives each one's name and outcome.
    pub async fn send_test(self, event: &str) -> Vec<(String, Result<(), Message>)> {
        let notice = &Notice::new(event, Timestamp::now(), Occurrence::Test {});
        let attempts = self.0.into_iter().map(|mut receiver| async move {
            let outcome = match receiver.send(notice).await {
                Verdict::Delivered => Ok(()),
                Verdict::Failed { why, .. } => Err(why),
            };
            (receiver.name, outcome)
        });
        join_all(attempts).await
    }

    /// Sends what each is owed now, and says whether all of it has gone.
    pub async fn deliver(self, outbox: Arc<dyn Outbox>) -> anyhow::Result<bool> {
        let each = self
            .0
            .into_iter()
            .map(async |one| Delivery::resume(one, &outbox)?.drain().await);
        (join_all(each).await.into_iter()).try_fold(true, |all, one| Ok(one? && all))
    }

    /// Starts a task for each receiver. One that is new to this outbox is told of the alerts that
    /// are open now and of all that follows, so call this before appending to the outbox.
    pub fn start(
        self,
        outbox: Arc<dyn Outbox>,
        shutdown: CancellationToken,
    ) -> anyhow::Result<Deliveries> {
        let resumed = self.0.into_iter().map(|one| Delivery::resume(one, &outbox));
        let resumed = resumed.collect::<anyhow::Result<Vec<_>>>()?;
        let mut deliveries = Deliveries {
            appended: watch::Sender::new(None),
            running: Vec::new(),
            outbox,
            shutdown,
        };
        resumed.into_iter().for_each(|it| deliveries.add(it));
        Ok(deliveries)
    }
}

/// A handle on the running delivery tasks.
pub struct Deliveries {
    /// Changes when the outbox grows, and holds the notice that cannot go into it, if there is one.
    appended: watch::Sender<Option<Notice>>,
    running: Vec<Running>,
    outbox: Arc<dyn Outbox>,
    shutdown: CancellationToken,
}

struct Running {
    status: watch::Receiver<ReceiverStatus>,
    is_added: bool,
    stop: CancellationToken,
}

impl Deliveries {
    /// Checks one more receiver. Nothing is sent to it before [`Self::add`].
    pub fn prepare(&self, config: &ReceiverConfig) -> anyhow::Result<Delivery> {
        let receiver = Receiver::new(config)?;
        let (name, most) = (&receiver.name, MOST_RECEIVERS);
        ensure!(
            self.status().iter().all(|it| it.name != *name),
            message!("set-up-receiver-exists", name)
        );
        ensure!(
            self.running.len() < most,
            message!("set-up-too-many-receivers", most)
        );
        Delivery::resume(receiver, &self.outbox)
    }

    pub fn add(&mut self, delivery: Delivery) {
        let stop = self.shutdown.child_token();
        self.running.push(Running {
            status: delivery.status(),
            is_added: delivery.is_added(),
            stop: stop.clone(),
        });
        tokio::spawn(delivery.run(self.appended.subscribe(), stop));
    }

    pub fn remove_added(&mut self, name: &str) {
        let is_meant = |it: &mut Running| it.is_added && it.status.borrow().name == name;
        let removed = self.running.extract_if(.., is_meant);
        removed.for_each(|it| it.stop.cancel());
    }

    /// Says that the outbox has grown.
    pub fn wake(&self) {
        self.appended.send_modify(|_| {});
    }

    /// Has a notice sent without the outbox, or no longer.
    pub fn set_unstored(&self, notice: Option<Notice>) {
        self.appended.send_replace(notice);
    }

    pub fn status(&self) -> Vec<ReceiverStatus> {
        let running = self.running.iter();
        running.map(|it| it.status.borrow().clone()).collect()
    }

    /// Waits, after the shutdown signal, until every task has saved its place.
    pub async fn stopped(&self) {
        self.appended.closed().await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn receivers(tables: &[&str]) -> anyhow::Result<Receivers> {
        let configs = tables.iter().map(|table| toml::from_str(table).unwrap());
        Receivers::new(&configs.collect::<Vec<_>>())
    }

    const SLACK: &str = "kind = 'slack'\nurl = 'http://127.0.0.1/T0/hush-hush'";

    #[test]
    fn a_name_follows_the_destination_and_does_not_show_it() {
        let name = |table: &str| receivers(&[table]).unwrap().0.remove(0).name;
        assert_eq!(name(SLACK), name(&format!("{SLACK}\nmin_level = 'red'")));
        assert_ne!(name(SLACK), name(&SLACK.replace("T0", "T1")));
        assert_eq!(name(SLACK).len(), "slack-01234567".len());
    }

    #[test]
    fn mistakes_are_named_and_secrets_are_not() {
        let hook = "kind = 'webhook'\nurl = 'http://127.0.0.1/'";
        let cases: [(&[&str], &str); 10] = [
            (&["kind = 'slack'"], "`url` or `url_file` is missing"),
            (&["kind = 'slack'\nurl = 'hush-hush'"], "https://"),
            (&[SLACK, SLACK], "receiver 2 (slack): an earlier"),
            (&[&format!("{SLACK}\nchat_id = 4")], "takes no `chat_id`"),
            (&[&format!("{SLACK}\nurl_file = 'x'")], "not both"),
            (&[&format!("{SLACK}\ntimeout_seconds = nan")], "above 0"),
            (&[hook], "`secret` or `secret_file` is missing"),
            (&[&format!("{hook}\nsecret = 'whsec_hush-hush'")], "base64"),
            (&["kind = 'telegram'\ntoken = 'hush-hush'"], "`chat_id`"),
            (&["kind = 'ntfy'\nurl = 'http://127.0.0.1'"], "the topic"),
        ];
        for (tables, expected) in cases {
            let error = format!("{:#}", receivers(tables).err().unwrap());
            assert!(error.contains(expected), "{error}");
            assert!(!error.contains("hush"), "{error}");
        }
    }
}
