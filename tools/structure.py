"""Measures how honest players differ, from the `[%eval]` comments of broadcast games.

Each move's capped loss is standardised given rating, value, move number and clock. The covariance
of two such moves then shows what a game, a player and an event have in common.
"""

import argparse
import csv
import json
import math
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import zstandard
from numpy.typing import NDArray

Column = NDArray[np.float64]
Moves = dict[str, Column]

TAG = re.compile(r'^\[(\w+) "(.*)"\]', re.MULTILINE)
COMMENTED = re.compile(r"(\d+)(\.+) \S+(?: \$\d+)* ((?:\{[^}]*\}\s*)+)")
EVAL = re.compile(r"%eval (#?)(-?[\d.]+)")
CLOCK = re.compile(r"%clk (\d+):(\d+):(\d+)")
COLUMNS = [
    "event",
    "game",
    "player",
    "side",
    "rating",
    "age",
    "quick",
    "number",
    "value",
    "left",
    "loss",
]
BANDS = [(1400, 2000), (2000, 2300), (2300, 2600), (2600, 3000)]
OLDEST_JUNIOR = 20


def scaled(pawns: float) -> float:
    return math.copysign(math.log1p(min(abs(pawns), 10)), pawns)


def losses(text: str) -> Iterator[tuple[bool, int, float, float, float]]:
    """For each move that counts: its colour, number, value before, time left and loss."""
    last, before, clocks = -2, 0.0, {True: math.nan, False: math.nan}
    for digits, dots, comment in COMMENTED.findall(text):
        number, is_white = int(digits), dots == "."
        ply, sign, left = 2 * number - is_white, 2 * is_white - 1, clocks[is_white]
        if clock := CLOCK.search(comment):
            clocks[is_white] = 3600 * int(clock[1]) + 60 * int(clock[2]) + int(clock[3])
        if found := EVAL.search(comment):
            after = float(found[2]) * (100 if found[1] else 1)
            if ply == last + 1 and 9 <= number <= 60 and abs(before) <= 3:
                loss = min(max(sign * (scaled(before) - scaled(after)), -0.3), 0.6)
                yield is_white, number, sign * before, left, loss
            last, before = ply, after


def read(files: list[Path], born: dict[str, int]) -> Moves:
    rows = []
    seen: set[object] = set()
    ids: dict[object, int] = {}
    for event, file in enumerate(files):
        with zstandard.open(file, "rt", errors="replace") as stream:
            games = str(stream.read()).split("\n[Event ")
        for text in games:
            tags, game = dict(TAG.findall(text)), len(seen)
            # Relays repeat games.
            key = (event, tags.get("White"), tags.get("Black"), tags.get("Result"))
            if key in seen:
                continue
            seen.add(key)
            year = int(file.name[:4])
            for is_white, number, value, left, loss in losses(text):
                color = "White" if is_white else "Black"
                name, elo = tags.get(color, ""), tags.get(f"{color}Elo", "")
                if not elo.isdigit() or not 1000 <= int(elo) < 3000:
                    continue
                rating = int(elo) + 0.4 * max(2000 - int(elo), 0) * (year < 2024)
                player, side = ids.setdefault(name, len(ids)), 2 * game + is_white
                age = year - born[name] if name in born else math.nan
                is_quick = file.parent.name != "classical"
                who = (event, game, player, side, rating, age, is_quick)
                rows.append((*who, number, value, left, loss))
    return dict(zip(COLUMNS, np.array(rows).T, strict=True))


def tents(values: Column, knots: list[float]) -> list[Column]:
    return [np.interp(values, knots, peak) for peak in np.eye(len(knots))[1:]]


def standardise(moves: Moves) -> Column:
    ln_left = np.log1p(np.nan_to_num(moves["left"], nan=3600))
    columns = [
        np.ones_like(ln_left),
        moves["quick"],
        *tents(moves["rating"], [1400, 1800, 2200, 2500, 2850]),
        *tents(moves["value"], [-3, -2, -1, -0.4, -0.1, 0, 0.1, 0.4, 1, 2, 3]),
        *tents(moves["number"], [9, 15, 25, 40, 60]),
        *tents(ln_left, [2, 4, 5.5, 7, 8.5]),
    ]
    design = np.stack(columns, axis=1)
    gram = design.T @ design

    def fitted(target: Column) -> Column:
        return np.asarray(design @ np.linalg.solve(gram, design.T @ target))

    excess = moves["loss"] - fitted(moves["loss"])
    size = np.maximum(fitted(np.abs(excess)), 0.02)
    return np.asarray(excess / size / np.std(excess / size))


def covariances(moves: Moves, terms: Column, among: NDArray[np.bool_]) -> list[float]:
    """Of one side, two sides of a game, two games of a player, two players, and two events."""
    terms = terms[among] - terms[among].mean()

    def pairs(keys: Column) -> Column:
        groups = np.unique(keys[among], return_inverse=True)[1]
        sums = [np.bincount(groups, terms), np.bincount(groups)]
        return np.array([np.sum(it.astype(float) ** 2) for it in sums])

    side, game, player, event = (
        pairs(moves[it]) for it in ["side", "game", "player", "event"]
    )
    entry = pairs(moves["player"] * (moves["event"].max() + 1) + moves["event"])
    same_move = np.array([np.sum(terms**2), len(terms)])
    parts = [side - same_move, game - side, entry - side]
    parts += [event - entry - game + side, player - entry]
    return [float(products / count) for products, count in parts]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="SPEED/YEAR-EVENT.pgn.zst")
    parser.add_argument(
        "--players", required=True, type=Path, help="names and birth years"
    )
    parser.add_argument("--out", required=True, type=Path)
    args = parser.parse_args()
    with args.players.open(encoding="utf-8") as table:
        lines = list(csv.reader(table, delimiter="\t"))
    moves = read(args.files, {it[0]: int(it[1]) for it in lines if it[1].isdigit()})
    terms, rating, classical = standardise(moves), moves["rating"], moves["quick"] == 0
    groups = {
        "classical": classical,
        **{
            f"{a} to {b - 1}": classical & (a <= rating) & (rating < b)
            for a, b in BANDS
        },
        "juniors": classical & (moves["age"] <= OLDEST_JUNIOR),
        "adults": classical & (moves["age"] > OLDEST_JUNIOR),
        "rapid and blitz": ~classical,
    }
    found = {name: covariances(moves, terms, among) for name, among in groups.items()}
    print(
        "| who | moves | one side | both sides | one player | one event | two events |"
    )
    print("|---|---|---|---|---|---|---|")
    for name, values in found.items():
        cells = [name, str(groups[name].sum()), *(f"{it:.4f}" for it in values)]
        print(f"| {' | '.join(cells)} |")
    own = {name: values[2] - values[3] for name, values in found.items()}

    def relative(name: str) -> float:
        return round(math.sqrt(own[name] / own["classical"]), 2)

    bands = [f"{a} to {b - 1}" for a, b in BANDS]
    structure = {
        "players": [[round(rating[groups[it]].mean()), relative(it)] for it in bands],
        "quick_play": relative("rapid and blitz"),
        "lasting_share": round(found["classical"][4] / own["classical"], 2),
    }
    args.out.write_text(json.dumps(structure) + "\n")


if __name__ == "__main__":
    main()
