//! One game's or one player's part of the view.

use shakmaty::{ByColor, Color};

use super::state::Parts;
use super::{FullTestView, GameView, PlayerGameView, PlayerView, SeatView, SecondOpinion};
use crate::event::{Event, GameId, GameState, Player, PlayerId};
use crate::screening::{Screening, Standing, Windows};
use fairwatch_model::{Level, Performance};

pub(super) fn game_view(parts: Parts<'_>, id: &GameId) -> Option<GameView> {
    let (game, card) = (parts.event.game(id)?, parts.screenings[0].card(id)?);
    let seat = |color: Color| {
        let player_id = game.merged.players[color].clone();
        let identity = parts.event.identity(&player_id);
        SeatView {
            name: identity.map(|it| it.name.clone()).unwrap_or_default(),
            fide_id: identity.and_then(|it| it.fide_id),
            player_id,
            rating: game.seats[color].rating,
            rating_used: game.seats[color].rating_used,
            rating_scale: game.seats[color].rating_scale,
        }
    };
    Some(GameView {
        id: id.clone(),
        game: game.merged.game.clone(),
        seats: ByColor::new_with(seat),
        whereabouts: parts.event.whereabouts(game),
        ended: game.state == GameState::Ended,
        silent: game.state == GameState::Silent,
        moved_at: game.merged.moved_at,
        excluded: game.excluded.clone(),
        after_absence: game.after_absence.clone(),
        awaiting_analysis: card.waiting(),
        scored: card.disclosed(),
    })
}

pub(super) fn player_view(parts: Parts<'_>, id: &PlayerId) -> Option<PlayerView> {
    let (event, screening) = (parts.event, &parts.screenings[0]);
    let (model, standing) = (&*parts.judges.main().model, screening.standing(id)?);
    let (player, identity) = (event.player(id)?, event.identity(id)?);
    let latest = player.played().next_back().or(player.games.last())?;
    let sides = screening.sides(player);
    let (tally, adjustments) = screening.tally(standing, &sides, model);
    let figures = tally.figures(model, &adjustments);
    let newest_first = || sides.iter().rev();
    let seats = || newest_first().map(|side| &side.card.inputs().game.seats[side.color]);
    let (entrant, assessment) = (player.entrant.as_ref(), standing.assessment());
    let standing_alert = (parts.announcer.open_alert(id))
        .filter(|alert| standing.has_gap() && alert.level > assessment.level);
    let level = standing_alert.map_or(assessment.level, |alert| alert.level);
    let (rates, base_rate) = (parts.rates(), parts.settings.base_rate);
    let odds = |level| rates.odds(level, figures.judged_as, figures.absence_test, base_rate);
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
        section: event.whereabouts(event.game(&latest.game_id)?).section,
        rating: latest.seat.rating,
        rating_used: latest.seat.rating_used,
        rating_scale: latest.seat.rating_scale,
        games: sides.len(),
        figures: figures.summary,
        level,
        peak_level: assessment.peak_level.max(level),
        triggers: standing_alert.map_or(assessment.triggers(), |alert| alert.triggers.clone()),
        not_judged: assessment.not_judged.filter(|_| standing_alert.is_none()),
        awaits_figures: standing_alert.is_some(),
        windows: Windows::new(&sides, model, &adjustments),
        watched: parts.attention.is_watched(id),
        roi_counted: figures.roi_counted,
        judged_as: figures.judged_as,
        odds: Some(odds(level)).filter(|_| level > Level::None),
        field_correction: figures.field_correction,
        unremarkable_rating: figures.unremarkable_rating,
        plays_like: figures.plays_like,
        absence_test: figures.absence_test,
        full_test: figures.full_test.map(|test| FullTestView {
            test,
            performance: performance(event, player, latest.seat.rating_used),
            odds: odds(assessment.peak_level),
        }),
        habits: figures.habits,
        second_opinions: second_opinions(parts, (id, player), assessment.level),
        birth_year: player.birth_year,
        listed_results: entrant.map(|it| it.results.clone()).unwrap_or_default(),
        spellings: identity.spellings.clone(),
        listed_as: entrant
            .filter(|it| !identity.has_name_of(it))
            .map(|it| it.name.clone()),
        player_games: player_games(screening, player, standing),
    })
}

fn second_opinions(
    parts: Parts<'_>,
    (id, player): (&PlayerId, &Player),
    main_level: Level,
) -> Vec<SecondOpinion> {
    let judges = parts.screenings.iter().zip(parts.judges.all()).skip(1);
    let opinions = judges.filter_map(|(screening, judge)| {
        let (standing, sides) = (screening.standing(id)?, screening.sides(player));
        let (tally, adjustments) = screening.tally(standing, &sides, &judge.model);
        let assessment = standing.assessment();
        let is_whole = !standing.has_gap() && assessment.not_judged.is_none();
        let waiting = sides.iter().map(|it| it.card.progress(it.color).waiting);
        Some(SecondOpinion {
            model_id: judge.model.id.clone(),
            pending_positions: waiting.sum(),
            figures: tally.summary(&judge.model, &adjustments),
            level: assessment.level,
            agrees: is_whole
                .then(|| (assessment.level > Level::None) == (main_level > Level::None)),
        })
    });
    opinions.collect()
}

fn performance(event: &Event, player: &Player, rating: Option<u16>) -> Option<Performance> {
    let results = player.played().filter_map(|own| {
        let game = event.game(&own.game_id)?;
        let opponent = game.seats[!own.color].rating_used?;
        Some((opponent.into(), game.merged.game.points(own.color)?))
    });
    Performance::of(&results.collect::<Vec<_>>(), rating.map(f64::from))
}

fn player_games(
    screening: &Screening,
    player: &Player,
    standing: &Standing,
) -> Vec<PlayerGameView> {
    let mut played = 0;
    let games = player.games.iter().map(|game| {
        played += usize::from(game.has_moves);
        let card = screening.card(&game.game_id);
        PlayerGameView {
            game_id: game.game_id.clone(),
            color: game.color,
            rating_used: game.seat.rating_used,
            adjustments: screening.adjustments(standing, game.round_reached),
            moves: card.map_or(0, |card| card.progress(game.color).scored as u32),
            after: standing.assessment_after(played),
        }
    });
    games.collect()
}
