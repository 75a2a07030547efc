//! From a made-up game and made-up analysis to readings and figures.

use shakmaty::{Chess, Position};

use super::*;
use crate::analysis::{
    Evaluation, Library, Line, PositionKey, Score, SearchDepth, SearchResult, WideLine,
};
use fairwatch_chess::{Game, ReadSettings, read_game};

/// Eight moves that nobody's theory knows.
const OPENING: &str = "1. a3 a6 2. h3 h6 3. b3 b6 4. g3 g6 5. c3 c6 6. d3 d6 7. Ra2 Ra7 8. Rh2 Rh7";
const NINTH_MOVE: usize = 16;

fn game(rest: &str) -> Game {
    let pgn =
        format!("[White \"Ashgrove, Ada\"]\n[Black \"Jorvald, Bruno\"]\n\n{OPENING} {rest} *");
    read_game(&pgn, &ReadSettings::default()).unwrap()
}

fn model() -> Model {
    Model::built_in("Stockfish 15.1", SearchDepth::Fast)
}

/// Analysis in which `best` is worth `value`, and each further move 10 cp less.
fn analysis(position: &Chess, best: &str, value: i32) -> Library {
    let mut moves = position.legal_moves();
    moves.sort_by_key(|&legal| legal.to_uci(shakmaty::CastlingMode::Standard).to_string() != best);
    let lines = (0..)
        .zip(moves)
        .map(|(place, legal)| Line(legal.into(), Score::from_centipawns(value - 10 * place)));
    let lines: Vec<Line> = lines.collect();
    let mut library = Library::default();
    let result = SearchResult::Standard {
        wide: lines
            .iter()
            .map(|&Line(uci, score)| WideLine(uci, score, score, score))
            .collect(),
        deep: Some(lines[0]),
        top: lines[..6].into(),
    };
    library.insert(PositionKey(0), result);
    library
}

fn seen(library: &Library) -> Option<Evaluation> {
    library.evaluation(PositionKey(0), SearchDepth::Fast).ok()
}

/// Reads 9. e4, with the values that the engine gives before and after it, both from White's side.
fn read_e4(
    best: &str,
    (before, after): (i32, i32),
    time_left: Option<f32>,
    rating: Option<f64>,
) -> ScoreOutcome {
    let mut game = game("9. e4");
    game.plies[NINTH_MOVE].time_left = time_left;
    game.pace.white = time_left.map(|_| 7200);
    let positions: Vec<Chess> = game.positions().skip(NINTH_MOVE).collect();
    let turn = Turn {
        game: &game,
        index: NINTH_MOVE,
        position: &positions[0],
    };
    let (before, after) = (
        analysis(&positions[0], best, before),
        analysis(&positions[1], "e7e5", -after),
    );
    assert_eq!(
        model().read(&turn, None, seen(&after).as_ref(), rating),
        ScoreOutcome::Waiting
    );
    model().read(&turn, seen(&before).as_ref(), seen(&after).as_ref(), rating)
}

fn scored(reading: ScoreOutcome) -> ScoredMove {
    match reading {
        ScoreOutcome::Scored(scored) => *scored,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_loss_that_only_depth_6_saw_gives_way_to_the_deeper_line_or_is_marked() {
    let game = game("9. e4");
    let positions: Vec<Chess> = game.positions().skip(NINTH_MOVE).collect();
    let turn = Turn::new(&game, NINTH_MOVE, &positions[0]);
    let mut before = seen(&analysis(&positions[0], "f2f4", 20)).unwrap();
    let read = |before: &Evaluation, values: [i32; 3]| {
        let mut after = seen(&analysis(&positions[1], "e7e5", 0)).unwrap();
        let [two, four, six] = values.map(Score::from_centipawns);
        after.wide[0] = WideLine(after.wide[0].0, two, four, six);
        (after.deep, after.standard, after.top) = Default::default();
        scored(model().read(&turn, Some(before), Some(&after), Some(1900.0)))
    };
    let [stray, sure] = [[-64, -70, 743], [650, 700, 743]].map(|it| read(&before, it));
    assert!(stray.facts.is_loss_unconfirmed && !sure.facts.is_loss_unconfirmed);
    assert_eq!(stray.rated, sure.rated);

    before.top[3].0 = turn.ply().played.into();
    let mended = read(&before, [-64, -70, 743]).facts;
    assert_eq!(
        (mended.centipawn_loss, mended.is_loss_unconfirmed),
        (30.0, false)
    );
}

#[test]
fn an_error_is_never_evidence_of_help_however_it_looks_at_low_depth() {
    let mut model = model();
    // Engines that play just as people do, and more readily so where a move loses much.
    model.policies.alike_engine = model.policies.human.clone();
    model.policies.alike_engine.losses.0[0][0] += 5.0;
    let mut seen = observe_equal_moves("1. e4 d5 2. exd5 *");
    (seen.table.best, seen.loss) = ((seen.played + 1) % seen.features.len(), 0.9);
    let [small, large] = [29.0, 30.0].map(|centipawns| {
        seen.centipawn_loss = centipawns;
        model.score(&seen, Some(2300.0))
    });
    let [small_ratio, large_ratio] =
        [&small, &large].map(|it| it.rated.unwrap().likelihoods.engines[0]);
    assert!(small_ratio > 1.5 && large_ratio == 1.0, "{small_ratio}");
    assert!(!small.facts.is_telling());
}

/// Four games in which hits and 25 cp misses alternate.
fn figures(time_left: Option<f32>, rating: Option<f64>) -> Figures {
    let moves = ["e2e4", "f2f4"].map(|best| scored(read_e4(best, (20, -5), time_left, rating)));
    let games = (0..4).map(|_| moves.iter().cycle().take(26));
    Tally::of_games(&model(), games).figures(&model(), &Adjustments::default())
}

fn exemptions(game: &Game, book: &Book) -> Vec<Option<Exemption>> {
    let turns = game
        .positions()
        .take(game.plies.len())
        .enumerate()
        .skip(NINTH_MOVE - 1);
    turns
        .map(|(index, position)| {
            Turn {
                game,
                index,
                position: &position,
            }
            .exemption(book)
        })
        .collect()
}

#[test]
fn the_opening_and_both_ends_of_a_repetition_do_not_count() {
    use Exemption::{Opening, Repetition};
    let found = exemptions(&game("9. Nf3 Nf6 10. Ng1 Ng8 11. e4 e5"), &Book::built_in());
    assert_eq!(
        found,
        [
            Some(Opening),
            None,
            None,
            None,
            Some(Repetition),
            Some(Repetition),
            None
        ]
    );
}

#[test]
fn a_polyglot_book_exempts_its_moves() {
    let game = game("9. e4 e5");
    // e2 is square 12 and e4 square 28.
    let entry = [
        &game.plies[NINTH_MOVE - 1].hash.to_be_bytes()[..],
        &(12 << 6 | 28u16).to_be_bytes(),
        &[0; 6],
    ]
    .concat();
    let book = Book::built_in().with_polyglot(&entry).unwrap();
    assert_eq!(exemptions(&game, &book)[1..], [Some(Exemption::Book), None]);
    assert!(Book::built_in().with_polyglot(&entry[1..]).is_err());
}

#[test]
fn loss_comes_from_the_position_left_and_is_zero_for_the_engines_move() {
    let miss = scored(read_e4("f2f4", (50, -75), None, None)).facts;
    assert!((miss.loss - 0.9651).abs() < 1e-4 && miss.centipawn_loss == 125.0 && !miss.t1);
    let hit = scored(read_e4("e2e4", (50, -75), None, None)).facts;
    assert!(hit.loss == 0.0 && hit.t1 && hit.ev && hit.t3);
    assert!(scored(read_e4("f2f4", (0, 30), None, None)).facts.loss < 0.0);
}

#[test]
fn the_chances_that_a_human_plays_each_legal_move_sum_to_one() {
    let game = game("9. e4");
    let position = game.positions().nth(NINTH_MOVE).unwrap();
    let turn = Turn {
        game: &game,
        index: NINTH_MOVE,
        position: &position,
    };
    let before = seen(&analysis(&position, "e2e4", 20)).unwrap();
    let chance = |played| {
        let seen = turn.observe(played, &before, Some(&before)).unwrap();
        let facts = model().score(&seen.unwrap(), Some(2750.0)).facts;
        facts.human_probability.unwrap()
    };
    let total: f32 = position.legal_moves().into_iter().map(chance).sum();
    assert!((total - 1.0).abs() < 1e-4, "{total}");
}

#[test]
fn the_blunder_that_crosses_the_line_counts_and_the_play_beyond_it_does_not() {
    assert!(matches!(
        read_e4("f2f4", (300, -900), None, None),
        ScoreOutcome::Scored(_)
    ));
    assert_eq!(
        read_e4("f2f4", (-301, -301), None, None),
        ScoreOutcome::Exempt(Exemption::Lopsided)
    );
}

#[test]
fn a_rating_moves_roi_and_no_ipr() {
    let [unrated, weak, strong] =
        [None, Some(1600.0), Some(2600.0)].map(|rating| figures(None, rating));
    assert_eq!(
        (unrated.summary.roi, unrated.summary.evidence_log10),
        (None, None)
    );
    assert!(weak.summary.roi > strong.summary.roi && weak.summary.z > strong.summary.z);
    assert!(unrated.summary.ipr.is_some());
    for rated in [weak, strong] {
        assert_eq!(rated.summary.ipr, unrated.summary.ipr);
        assert_eq!(rated.full_test.unwrap().fit, unrated.full_test.unwrap().fit);
    }
}

#[test]
fn the_same_moves_look_less_remarkable_at_every_higher_rating() {
    let moves = ["e2e4", "e2e4", "e2e4", "f2f4"];
    let figures_at = |rating: f64| {
        let moves = moves.map(|best| scored(read_e4(best, (20, 5), None, Some(rating))));
        let games = (0..6).map(|_| moves.iter().cycle().take(28));
        Tally::of_games(&model(), games).figures(&model(), &Adjustments::default())
    };
    let rois =
        [1700.0, 1900.0, 2000.0, 2100.0, 2300.0, 2500.0].map(|at| figures_at(at).summary.roi);
    assert!(
        rois.is_sorted_by(|lower, higher| lower > higher),
        "{rois:?}"
    );
    let enough = figures_at(1900.0).unremarkable_rating.unwrap();
    let roi = figures_at(enough.into()).summary.roi.unwrap();
    assert!((59.0..61.0).contains(&roi), "{roi} at {enough}");
}

#[test]
fn only_a_short_clock_lifts_the_adjusted_ipr() {
    let [unknown, ample, short] =
        [None, Some(3000.0), Some(30.0)].map(|left| figures(left, None).summary);
    assert_eq!(unknown.ipr_time_adjusted, unknown.ipr);
    assert_eq!(ample.ipr_time_adjusted, unknown.ipr);
    assert_eq!(short.ipr, unknown.ipr);
    assert!(short.ipr_time_adjusted.unwrap().value > short.ipr.unwrap().value + 100);
}

#[test]
fn ten_minutes_without_increment_are_blitz_as_fide_has_it() {
    let clock = super::clock::Clock {
        pace: Some(600),
        ..Default::default()
    };
    assert_eq!(clock.speed(), fairwatch_chess::Speed::Blitz);
}

/// A game's last move, in a position where the engine finds all moves equal.
pub(crate) fn observe_equal_moves(moves: &str) -> super::Observation {
    use crate::analysis::{Evaluation, Line, Score, WideLine};
    use shakmaty::Position;

    let pgn = format!("[White \"Vance, Ada\"]\n[Black \"Quill, Lio\"]\n\n{moves}");
    let game = fairwatch_chess::read_game(&pgn, &Default::default()).unwrap();
    let index = game.plies.len() - 1;
    let position = &game.positions().nth(index).unwrap();
    let (legal, level) = (position.legal_moves(), Score::from_centipawns(0));
    let line = Line(legal[0].into(), level);
    let evaluation = Evaluation {
        wide: legal
            .iter()
            .map(|&it| WideLine(it.into(), level, level, level))
            .collect(),
        top: [line].into(),
        standard: Some(line),
        deep: Some(line),
    };
    let turn = super::Turn {
        game: &game,
        index,
        position,
    };
    let seen = turn.observe(turn.ply().played, &evaluation, Some(&evaluation));
    seen.unwrap().unwrap()
}
