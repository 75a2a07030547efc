//! A small neural network that says which moves come to a person's mind. It knows no engine.
//!
//! It only adds and multiplies, in a fixed order, so every platform gives the same result.
//! `tools/train_network.py` trains it, and writes the weights in the order in which they are read.

pub mod inputs;
pub(crate) mod threats;

use std::sync::LazyLock;

use multiversion::multiversion;
use shakmaty::Move;

use self::inputs::View;
use super::Turn;

const TRUNK: usize = 192;
const WIDTH: usize = 96;
const HIDDEN: usize = 32;
/// The tables hold whole numbers of this unit.
const TABLE_UNIT: f32 = 1.0 / 64.0;

static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    Network::read(include_bytes!("../data/network.bin")).expect("the built-in network is tested")
});

/// How much a move appeals, as a logit, at this clock.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Appeal {
    pub at_2200: f32,
    pub per_400: f32,
}

/// For each of these moves. What it calls is inlined, so as to be compiled for newer processors too.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn appeals(turn: &Turn<'_>, moves: &[Move]) -> Vec<Appeal> {
    let (network, view) = (&*NETWORK, View::of(turn));
    let trunk = rectified(network.positions.sum(&view.position().rows));
    let (gains, shifts) = (network.gains.apply(&trunk), network.shifts.apply(&trunk));
    let (haste, mut appeals) = (view.haste(), Vec::with_capacity(moves.len()));
    for &candidate in moves {
        let mut own = network.moves.sum(&view.candidate(candidate).rows);
        for at in 0..WIDTH {
            own[at] = own[at] * gains[at] + shifts[at];
        }
        let hidden = rectified(network.hidden.apply(&rectified(own)));
        let [at_2200, per_400, in_haste] = network.outputs.apply(&hidden);
        appeals.push(Appeal {
            at_2200: at_2200 + haste * in_haste,
            per_400,
        });
    }
    appeals
}

#[inline(always)]
fn rectified<const N: usize>(mut values: [f32; N]) -> [f32; N] {
    for value in &mut values {
        *value = if *value > 0.0 { *value } else { 0.0 };
    }
    values
}

struct Network {
    positions: Table<TRUNK>,
    moves: Table<WIDTH>,
    gains: Layer<TRUNK, WIDTH>,
    shifts: Layer<TRUNK, WIDTH>,
    hidden: Layer<WIDTH, HIDDEN>,
    outputs: Layer<HIDDEN, 3>,
}

impl Network {
    fn read(mut bytes: &'static [u8]) -> Option<Self> {
        let network = Self {
            positions: Table::read(&mut bytes)?,
            moves: Table::read(&mut bytes)?,
            gains: Layer::read(&mut bytes)?,
            shifts: Layer::read(&mut bytes)?,
            hidden: Layer::read(&mut bytes)?,
            outputs: Layer::read(&mut bytes)?,
        };
        bytes.is_empty().then_some(network)
    }
}

/// A row of signed bytes for each input.
struct Table<const N: usize>(&'static [[u8; N]]);

impl<const N: usize> Table<N> {
    fn read(bytes: &mut &'static [u8]) -> Option<Self> {
        let rows = u16::from_le_bytes(bytes.split_off(..2)?.try_into().ok()?);
        Some(Self(
            bytes.split_off(..N * usize::from(rows))?.as_chunks().0,
        ))
    }

    #[inline(always)]
    fn sum(&self, rows: &[u16]) -> [f32; N] {
        let mut sums = [0i16; N];
        for &row in rows {
            for (sum, weight) in sums.iter_mut().zip(&self.0[usize::from(row)]) {
                *sum = sum.wrapping_add(weight.cast_signed().into());
            }
        }
        let mut values = [0.0; N];
        for (value, sum) in values.iter_mut().zip(sums) {
            *value = f32::from(sum) * TABLE_UNIT;
        }
        values
    }
}

struct Layer<const IN: usize, const OUT: usize> {
    biases: [f32; OUT],
    weights: Vec<[f32; OUT]>,
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    fn read(bytes: &mut &[u8]) -> Option<Self> {
        let mut row = || {
            let numbers = bytes.split_off(..4 * OUT)?.as_chunks().0;
            Some(std::array::from_fn(|at| f32::from_le_bytes(numbers[at])))
        };
        Some(Self {
            biases: row()?,
            weights: (0..IN).map(|_| row()).collect::<Option<_>>()?,
        })
    }

    #[inline(always)]
    fn apply(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        // Many inputs are zero. They are left out first, since a branch on each is slower.
        let (mut active, mut count) = ([0; IN], 0);
        for (at, &input) in inputs.iter().enumerate() {
            active[count] = at;
            count += usize::from(input != 0.0);
        }
        let mut sums = self.biases;
        for &at in &active[..count] {
            for (sum, weight) in sums.iter_mut().zip(&self.weights[at]) {
                *sum += inputs[at] * weight;
            }
        }
        sums
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::Position;
    use shakmaty::san::San;

    use super::*;
    use fairwatch_chess::{ReadSettings, read_game};

    /// Calls `look` with the turn of the last move.
    fn at_last_move<T>(moves: &str, look: impl FnOnce(&Turn<'_>) -> T) -> T {
        let pgn = format!("[White \"Vance, Ada\"]\n[Black \"Quill, Bo\"]\n\n{moves} *");
        let game = read_game(&pgn, &ReadSettings::default()).unwrap();
        let index = game.plies.len() - 1;
        let position = game.positions().nth(index).unwrap();
        look(&Turn {
            game: &game,
            index,
            position: &position,
        })
    }

    fn favourite(moves: &str) -> String {
        at_last_move(moves, |turn| {
            let legal = turn.position.legal_moves();
            let all = legal.iter().zip(appeals(turn, &legal));
            let (best, _) = all
                .max_by(|a, b| a.1.at_2200.total_cmp(&b.1.at_2200))
                .unwrap();
            San::from_move(turn.position, *best).to_string()
        })
    }

    #[test]
    fn either_side_takes_back_a_queen() {
        let opening = "1. e4 e5 2. d4 d6 3. dxe5 dxe5";
        assert_eq!(favourite(&format!("{opening} 4. Qxd8+ Kxd8")), "Kxd8");
        assert_eq!(
            favourite(&format!("{opening} 4. Nf3 Qxd1+ 5. Kxd1")),
            "Kxd1"
        );
        assert_eq!(favourite("1. e4 e5 2. Qh5 Nf6 3. a3 a6"), "Nxh5");
    }

    #[test]
    fn the_weights_were_trained_on_these_inputs() {
        at_last_move("1. e4 e5", |turn| {
            let view = View::of(turn);
            assert_eq!(view.position().table_rows, NETWORK.positions.0.len());
            assert_eq!(
                view.candidate(turn.ply().played).table_rows,
                NETWORK.moves.0.len()
            );
        });
    }

    /// Stored models were fitted to this very network, so a change here needs a new format.
    #[test]
    fn every_platform_gives_the_same_bits() {
        let moves =
            "1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 4. a3 Bxc3+ 5. bxc3 c5 6. f3 d5 7. cxd5 Nxd5 8. dxc5";
        let all = at_last_move(moves, |turn| appeals(turn, &turn.position.legal_moves()));
        let bytes = all
            .iter()
            .flat_map(|it| [it.at_2200, it.per_400])
            .flat_map(f32::to_le_bytes);
        assert_eq!(crc32fast::hash(&bytes.collect::<Vec<u8>>()), 981_203_205);
    }
}
