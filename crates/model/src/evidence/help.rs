//! Where a game's moves may come from, and the kinds of help that are looked for. No game of a known
//! cheat is at hand, so the chances are assumed. They decide the power, and not the bound on false alarms.

/// The shares of their moves that honest players may, for life, choose as an engine does.
pub const STYLES: [f64; 4] = [0.0, 0.06, 0.12, 0.25];

#[derive(Debug, Clone, Copy)]
pub(super) enum Source {
    EitherEngine,
    /// An engine of the judge's family.
    Alike,
    Unlike,
    /// Help may look wholly human. It is then that of a far stronger player.
    Person,
}

/// So large a share of one game's moves comes from a source, and the rest from the player.
#[derive(Debug, Clone, Copy)]
pub(super) struct Mix {
    pub source: Source,
    pub ordinary: f64,
    pub critical: f64,
}

/// Help in a share of the games, once it has begun.
#[derive(Debug, Clone, Copy)]
pub(super) struct Help {
    /// An index into [`MIXES`].
    pub mix: usize,
    pub games: f64,
    pub chance: f64,
}

const fn even(source: Source, share: f64) -> Mix {
    Mix {
        source,
        ordinary: share,
        critical: share,
    }
}

const fn when_critical(source: Source) -> Mix {
    Mix {
        ordinary: 0.0,
        ..even(source, 1.0)
    }
}

/// The honest ones come first: each style, and then an engine-like game.
pub(super) const MIXES: [Mix; 13] = [
    even(Source::EitherEngine, STYLES[0]),
    even(Source::EitherEngine, STYLES[1]),
    even(Source::EitherEngine, STYLES[2]),
    even(Source::EitherEngine, STYLES[3]),
    even(Source::EitherEngine, 0.5),
    even(Source::Alike, 1.0),
    even(Source::Alike, 0.5),
    even(Source::Alike, 0.25),
    when_critical(Source::Alike),
    even(Source::Unlike, 1.0),
    even(Source::Unlike, 0.5),
    when_critical(Source::Unlike),
    even(Source::Person, 1.0),
];
pub(super) const ENGINE_LIKE_GAME: usize = STYLES.len();

const fn help(mix: usize, games: f64, chance: f64) -> Help {
    Help { mix, games, chance }
}

/// Help on every move of every game shows under any prior, so it gets little.
pub(super) const HELP: [Help; 11] = [
    help(5, 1.0, 0.03),
    help(5, 0.4, 0.12),
    help(6, 1.0, 0.15),
    help(6, 0.5, 0.06),
    help(7, 1.0, 0.25),
    help(8, 1.0, 0.04),
    help(9, 1.0, 0.07),
    help(9, 0.4, 0.06),
    help(10, 1.0, 0.12),
    help(11, 1.0, 0.02),
    help(12, 1.0, 0.08),
];

pub(super) type ByHelp<T = f64> = [T; HELP.len()];

pub(super) fn over_all_help(ratios: &ByHelp) -> f64 {
    let terms = HELP.iter().zip(ratios);
    terms.map(|(help, ratio)| help.chance * ratio).sum()
}
