"""Asks an engine what it would play in positions of real games, for the benchmark of cheats.

The answers are appended to a file as they come, so the same command carries on after a break.
"""

import argparse
import hashlib
import json
import shlex
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

import chess
import chess.engine
import chess.pgn
import zstandard

SCORED_PLIES = range(16, 120)
LOPSIDED_CP = 300
NEAR_BEST_LINES = 3
NEAR_BEST_CP = 25


def read(path: Path) -> TextIO:
    text: TextIO = zstandard.open(path, "rt", encoding="utf-8", errors="replace")
    return text


def position_hash(board: chess.Board) -> str:
    """The name that a position has in fairwatch's records."""
    return hash_of_fen(board.fen().rsplit(" ", 1)[0] + " 1")


def hash_of_fen(fen: str) -> str:
    return hashlib.sha256(fen.encode()).hexdigest()[:16]


def undecided(analysis: list[Path]) -> set[str]:
    """The positions in which the judge would score a move."""
    records = (json.loads(line) for path in analysis for line in read(path))
    return {
        record.get("hash") or hash_of_fen(record["fen"])
        for record in records
        if isinstance(value := record.get("deep", [None, None])[1], int)
        and abs(value) <= LOPSIDED_CP
    }


def positions(games: Path) -> Iterator[chess.Board]:
    text = read(games)
    while game := chess.pgn.read_game(text):
        board = game.board()
        for move in game.mainline_moves():
            if board.ply() in SCORED_PLIES and board.legal_moves.count() > 1:
                yield board.copy(stack=False)
            board.push(move)


def advise(
    engine: chess.engine.SimpleEngine,
    board: chess.Board,
    limit: chess.engine.Limit,
    near_best: bool,
) -> chess.Move | None:
    """A new `game` for each search empties the engine's hash table."""
    if not near_best:
        return engine.play(board, limit, game=object()).move
    lines = engine.analyse(board, limit, multipv=NEAR_BEST_LINES, game=object())
    values = [line["score"].relative.score(mate_score=10_000) for line in lines]
    close = [
        line["pv"][0]
        for line, value in zip(lines, values, strict=True)
        if max(values) - value <= NEAR_BEST_CP
    ]
    return close[int(position_hash(board)[8:], 16) % len(close)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, help="an event, as .pgn.zst")
    parser.add_argument("--analysis", type=Path, nargs="+", required=True)
    parser.add_argument("--command", required=True, help="starts the engine")
    parser.add_argument("--name", required=True, help="the helper's name in reports")
    parser.add_argument("--nodes", type=int)
    parser.add_argument("--depth", type=int)
    parser.add_argument("--share", type=float, default=1.0, help="of the positions")
    parser.add_argument("--near-best", action="store_true")
    parser.add_argument("--out", type=Path, required=True)
    args = parser.parse_args()

    args.out.touch()
    done = {json.loads(line)["hash"] for line in args.out.read_text().splitlines()}
    wanted = undecided(args.analysis) - done
    limit = chess.engine.Limit(nodes=args.nodes, depth=args.depth)
    engine = chess.engine.SimpleEngine.popen_uci(
        shlex.split(args.command), timeout=None, stderr=subprocess.DEVNULL
    )
    with engine, args.out.open("a", buffering=1) as out:
        for board in positions(args.games):
            name = position_hash(board)
            if name in wanted and int(name[:8], 16) < args.share * 16**8:
                wanted.remove(name)
                if move := advise(engine, board, limit, args.near_best):
                    line = {"engine": args.name, "hash": name, "move": move.uci()}
                    print(json.dumps(line, separators=(",", ":")), file=out)


if __name__ == "__main__":
    main()
