//! What is known of a broadcast's tournaments and rounds, and so what to listen to.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::api::{Api, Round};
use super::channel::Channel;
use super::link::{Id, Scope};
use crate::feed::http::Failure;
use crate::feed::limits;

/// A round's stream is opened this long before its start, so that no first move waits for a poll.
const EARLY_MILLISECONDS: i64 = 15 * 60 * 1000;
/// A round that has not begun this long after its start has been put off.
const LATE_MILLISECONDS: i64 = 6 * 60 * 60 * 1000;

#[derive(Debug)]
pub struct Programme {
    scope: Scope,
    id: Id,
    /// The rounds by tournament. For a single round, just that one.
    tournaments: BTreeMap<Id, Vec<Round>>,
}

impl Programme {
    pub fn new(scope: Scope, id: Id) -> Self {
        let tournaments = BTreeMap::new();
        Self {
            scope,
            id,
            tournaments,
        }
    }

    /// Asks for the state of the rounds. `seen_rounds` are those that games have come from.
    pub async fn refresh(&mut self, api: &Api, seen_rounds: &BTreeSet<Id>) -> Result<(), Failure> {
        let is_first = self.tournaments.is_empty();
        let outcome = match self.scope {
            Scope::Round => self.refresh_round(api).await,
            Scope::Group => self.refresh_group(api, seen_rounds).await,
            _ => self.refresh_tournament(api).await,
        };
        match (outcome, self.scope) {
            (Err(Failure::NotFound), Scope::TournamentOrGroup) if is_first => {
                self.scope = Scope::Group;
            }
            // A mirror may have the games and no JSON. If it has neither, its stream will say so.
            (Err(Failure::NotFound), Scope::TournamentOfRound) => self.scope = Scope::Round,
            (Err(Failure::NotFound), Scope::Tournament) if is_first => {
                self.scope = Scope::TournamentStream;
            }
            (Err(failure), _) if failure.is_final() && self.main_channel().is_some() => {}
            (outcome, _) => return outcome,
        }
        Ok(())
    }

    async fn refresh_round(&mut self, api: &Api) -> Result<(), Failure> {
        let round = api.round(&self.id).await?.round;
        self.tournaments.insert(self.id.clone(), vec![round]);
        Ok(())
    }

    async fn refresh_tournament(&mut self, api: &Api) -> Result<(), Failure> {
        if self.scope == Scope::TournamentOfRound {
            self.id = api.round(&self.id).await?.tour.id;
            self.scope = Scope::Tournament;
        }
        self.read_tournament(api, self.id.clone()).await?;
        Ok(())
    }

    /// No request lists a group's tournaments, so they are found through one of its games.
    async fn refresh_group(
        &mut self,
        api: &Api,
        seen_rounds: &BTreeSet<Id>,
    ) -> Result<(), Failure> {
        let mut due: BTreeSet<Id> = self.tournaments.keys().cloned().collect();
        let known: HashSet<&Id> = self.rounds().map(|round| &round.id).collect();
        if let Some(round) = seen_rounds.iter().find(|id| !known.contains(id)) {
            match api.round(round).await {
                Ok(page) => _ = due.insert(page.tour.id),
                Err(failure) if failure.is_final() => {}
                Err(failure) => return Err(failure),
            }
        }
        let mut done = HashSet::new();
        while let Some(id) = due.pop_first()
            && done.len() < limits::GROUP_TOURNAMENTS
        {
            done.insert(id.clone());
            match self.read_tournament(api, id).await {
                Ok(siblings) => due.extend(siblings.into_iter().filter(|id| !done.contains(id))),
                Err(failure) if failure.is_final() => {}
                Err(failure) => return Err(failure),
            }
        }
        Ok(())
    }

    /// Gives the tournaments of its group.
    async fn read_tournament(&mut self, api: &Api, id: Id) -> Result<Vec<Id>, Failure> {
        let tournament = api.tournament(&id).await?;
        if tournament.rounds.len() > limits::ROUNDS {
            let limit = limits::ROUNDS;
            return Err(Failure::Passing(format!(
                "the tournament has over {limit} rounds"
            )));
        }
        self.tournaments.insert(id, tournament.rounds);
        let siblings = tournament.group.into_iter().flat_map(|group| group.tours);
        Ok(siblings.map(|sibling| sibling.id).collect())
    }

    /// The one channel that the link names, if it names one. Without it the source has failed.
    pub fn main_channel(&self) -> Option<Channel> {
        let id = self.id.clone();
        match self.scope {
            Scope::Round => Some(Channel::Round(id)),
            Scope::TournamentStream => Some(Channel::Tournament(id)),
            Scope::Group => Some(Channel::Group(id)),
            Scope::Tournament | Scope::TournamentOrGroup | Scope::TournamentOfRound => None,
        }
    }

    pub fn is_unexplored_group(&self) -> bool {
        self.scope == Scope::Group && self.tournaments.is_empty()
    }

    /// Each tournament to be loaded whole, with its finished rounds.
    pub fn tournaments(&self) -> Vec<(Channel, Vec<Channel>)> {
        let channels = |(id, rounds): (&Id, &Vec<Round>)| {
            (Channel::Tournament(id.clone()), finished(rounds.iter()))
        };
        match self.scope {
            Scope::Round => Vec::new(),
            Scope::TournamentStream if self.tournaments.is_empty() => {
                vec![channels((&self.id, &Vec::new()))]
            }
            _ => self.tournaments.iter().map(channels).collect(),
        }
    }

    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.tournaments.values().flatten()
    }

    pub fn finished_rounds(&self) -> Vec<Channel> {
        finished(self.rounds())
    }

    /// The channels to listen to at `now`, in Unix milliseconds, the most urgent first.
    pub fn channels(&self, now: i64) -> Vec<Channel> {
        match self.main_channel() {
            Some(Channel::Round(_)) if self.rounds().any(Round::is_finished) => Vec::new(),
            Some(channel) => vec![channel],
            None => {
                let ongoing = self.rounds().filter(|round| round.ongoing);
                let rounds = ongoing.chain(self.next_round(now));
                rounds
                    .map(|round| Channel::Round(round.id.clone()))
                    .collect()
            }
        }
    }

    fn next_round(&self, now: i64) -> Option<&Round> {
        let soon = now - LATE_MILLISECONDS..=now + EARLY_MILLISECONDS;
        let waiting = || {
            self.rounds()
                .filter(|round| !round.ongoing && !round.is_finished())
        };
        let timed = waiting().find(|round| round.starts_at.is_some_and(|at| soon.contains(&at)));
        timed.or_else(|| waiting().next().filter(|round| round.starts_at.is_none()))
    }

    /// The longest delay of the rounds in play, or else of the latest one that declares any.
    pub fn delay_seconds(&self) -> Option<u32> {
        let in_play = self.rounds().filter(|round| round.ongoing);
        let longest = in_play.map(|round| round.delay).max();
        longest.unwrap_or_else(|| self.rounds().filter_map(|round| round.delay).last())
    }
}

fn finished<'a>(rounds: impl Iterator<Item = &'a Round>) -> Vec<Channel> {
    let rounds = rounds.filter(|round| round.is_finished());
    rounds
        .map(|round| Channel::Round(round.id.clone()))
        .collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn rounds_in_play_and_the_one_about_to_start_are_streamed() {
        let now = 1_800_000_000_000_i64;
        let rounds = json!([
            {"id": "Finished", "finishedAt": 1, "delay": 60},
            {"id": "NextWeek", "startsAt": now + 7 * 86_400_000},
            {"id": "PutOffXX", "startsAt": now - 86_400_000},
            {"id": "Starting", "startsAt": now + 60_000},
            {"id": "Reopened", "ongoing": true, "finishedAt": 1, "delay": 900},
        ]);
        let id = |text| Id::parse(text).unwrap();
        let mut programme = Programme::new(Scope::Tournament, id("Tour1234"));
        let rounds = serde_json::from_value(rounds).unwrap();
        programme.tournaments.insert(id("Tour1234"), rounds);
        let expected = ["Reopened", "Starting"].map(|round| Channel::Round(id(round)));
        assert_eq!(programme.channels(now), expected);
        assert_eq!(programme.delay_seconds(), Some(900));
    }
}
