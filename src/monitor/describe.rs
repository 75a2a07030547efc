//! One game's or one player's part of the view.

use shakmaty::{ByColor, Color};

use super::board::{Board, Player, legs};
use super::players::competition;
use super::scoring::Standing;
use super::{
    Appearance, FullTestView, GameView, Monitor, PlayerId, PlayerView, SeatView, Whereabouts,
};
use crate::game::GameResult;
use crate::model::Performance;

impl Monitor {
    pub(super) fn whereabouts(&self, board: &Board) -> Whereabouts {
        let game = &*board.merged.game;
        let entrant = |color: Color| self.players.get(board.player(color))?.entrant.as_ref();
        let listed = || {
            Color::ALL
                .into_iter()
                .find_map(|color| entrant(color)?.section.as_ref())
        };
        let named = || competition(game).filter(|_| self.published.has_sections());
        let teams = ByColor::new_with(|color| {
            game.seats[color]
                .team
                .as_ref()
                .or_else(|| entrant(color)?.team.as_ref())
        });
        // In a team event the two sides of one match swap colours from board to board.
        let teams = teams
            .white
            .zip(teams.black)
            .filter(|(a, b)| a != b)
            .map(|(a, b)| (a.min(b), a.max(b)));
        Whereabouts {
            game_id: board.merged.ids[0].clone(),
            section: game
                .section
                .as_ref()
                .or_else(listed)
                .or_else(named)
                .cloned(),
            team_match: teams.map(|(a, b)| format!("{a} – {b}")),
            round: game.round_number(),
            board: game
                .board
                .clone()
                .or_else(|| Some(game.board_number()?.to_string())),
            source: board.merged.source.clone(),
        }
    }

    pub(super) fn game_view(&self, board: &Board) -> Option<GameView> {
        let card = board.card.as_ref()?;
        let seat = |color: Color| {
            let identity = self.identities.get(board.player(color));
            SeatView {
                player_id: board.player(color).clone(),
                name: identity
                    .map(|identity| identity.name.clone())
                    .unwrap_or_default(),
                fide_id: identity.and_then(|identity| identity.fide_id),
                rating: board.placings[color].rating,
                rating_used: board.placings[color].rating_used,
            }
        };
        Some(GameView {
            id: board.merged.ids[0].clone(),
            game: board.merged.game.clone(),
            seats: ByColor::new_with(seat),
            whereabouts: self.whereabouts(board),
            ended: card.terms().ended,
            silent: card.terms().silent,
            moved_at: board.merged.moved_at,
            excluded: card.terms().excluded.clone(),
            awaiting_analysis: card.waiting(),
            scored: card.disclosed(),
        })
    }

    /// `None` for someone who has only been paired.
    pub(super) fn player_view(&self, id: &PlayerId, player: &Player) -> Option<PlayerView> {
        let (identity, standing, model) = (
            self.identities.get(id)?,
            &player.standing,
            &*self.judging.model,
        );
        let latest = player
            .outings
            .iter()
            .rfind(|outing| self.boards[&outing.game_id].has_moves())?;
        let legs = legs(player, &self.boards, |board| board.card.as_ref());
        let (tally, allowance) = standing.tally(&legs, &self.fields, model);
        let figures = tally.figures(model, &allowance);
        let seats = || {
            legs.iter()
                .rev()
                .map(|leg| &leg.card.terms().game.seats[leg.color])
        };
        let entrant = player.entrant.as_ref();
        let alarm = standing.alarm();
        let standing_alert = (self.announcer.open_alert(id))
            .filter(|alert| standing.has_gap() && alert.level > alarm.level());
        let level = standing_alert.map_or(alarm.level(), |alert| alert.level);
        Some(PlayerView {
            id: id.clone(),
            name: identity.name.clone(),
            fide_id: identity.fide_id.or_else(|| entrant?.fide_id),
            title: seats()
                .find_map(|seat| seat.title.clone())
                .or_else(|| entrant?.title.clone()),
            team: seats()
                .find_map(|seat| seat.team.clone())
                .or_else(|| entrant?.team.clone()),
            section: self.whereabouts(&self.boards[&latest.game_id]).section,
            rating: latest.placing.rating,
            rating_used: latest.placing.rating_used,
            games: legs.len(),
            figures: figures.summary,
            level,
            peak_level: standing.peak().max(level),
            triggers: standing_alert.map_or(alarm.triggers(), |alert| alert.triggers.clone()),
            awaits_figures: standing_alert.is_some(),
            windows: Standing::windows(&legs, model, &allowance),
            watched: player.attention.watched,
            field_correction: figures.field_correction,
            unremarkable_rating: figures.unremarkable_rating,
            full_test: figures.full_test.map(|test| FullTestView {
                test,
                performance: self.performance(player, latest.placing.rating_used),
                odds: model.error_rates.odds(
                    standing.peak(),
                    figures.summary.rated_moves,
                    self.settings.base_rate,
                ),
            }),
            profile: figures.profile,
            second_opinion: self.second_opinion(player),
            birth_year: player.birth_year,
            listed_results: entrant
                .map(|entrant| entrant.results.clone())
                .unwrap_or_default(),
            spellings: identity.spellings.clone(),
            listed_as: (entrant.filter(|entrant| !identity.has_name_of(entrant)))
                .map(|entrant| entrant.name.clone()),
            appearances: self.appearances(player),
        })
    }

    fn performance(&self, player: &Player, rating: Option<u16>) -> Option<Performance> {
        let results = player.outings.iter().filter_map(|outing| {
            let board = Some(&self.boards[&outing.game_id]).filter(|board| board.has_moves())?;
            let of_white = match board.merged.game.result? {
                GameResult::WhiteWon => 1.0,
                GameResult::Draw => 0.5,
                GameResult::BlackWon => 0.0,
                GameResult::Other => return None,
            };
            let opponent = board.placings[!outing.color].rating_used?;
            Some((
                opponent.into(),
                outing.color.fold_wb(of_white, 1.0 - of_white),
            ))
        });
        Performance::of(&results.collect::<Vec<_>>(), rating.map(f64::from))
    }

    fn appearances(&self, player: &Player) -> Vec<Appearance> {
        let mut legs = 0;
        let appearances = player.outings.iter().map(|outing| {
            let board = &self.boards[&outing.game_id];
            legs += usize::from(board.has_moves());
            let after = player.standing.after(legs);
            let moves = board
                .card
                .as_ref()
                .map(|card| card.progress(outing.color).scored);
            Appearance {
                game_id: outing.game_id.clone(),
                color: outing.color,
                rating_used: outing.placing.rating_used,
                allowance: player.standing.allowance(outing.stage, &self.fields),
                moves: moves.unwrap_or(0) as u32,
                roi_after: after.roi,
                alarm_after: after.alarm,
                peak_after: after.peak,
            }
        });
        appearances.collect()
    }
}
