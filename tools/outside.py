"""Screens real games of engines against people, with each engine entered as a rated adult.

An engine's games are dealt, in order, to entrants of nine games each. Prints a Markdown table.
"""

import argparse
import json
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import chess.pgn
import zstandard

RATINGS = (1800, 2200, 2600)
GAMES_EACH = 9
BORN = 1970


def entered(path: Path, engines: list[str], rating: int) -> tuple[str, list[str]]:
    """The games with the engines renamed and rated, and the engines' new names."""
    text = zstandard.open(path, "rt", encoding="utf-8", errors="replace")
    counts: Counter[str] = Counter()
    games: list[str] = []
    names: dict[str, None] = {}
    while game := chess.pgn.read_game(text):
        for side in ("White", "Black"):
            for engine in engines:
                if engine.lower() in game.headers[side].lower():
                    series, index = divmod(counts[engine], GAMES_EACH)
                    counts[engine] += 1
                    name = f"{engine}, {chr(ord('A') + series) * 4}".title()
                    names[name] = None
                    game.headers[side], game.headers[f"{side}Elo"] = name, str(rating)
                    game.headers["Round"] = str(index + 1)
        game.headers["Event"], game.headers["Date"] = "Exhibition", "????.??.??"
        games.append(f"{game}\n\n")
    return "".join(games), list(names)


def screened(command: list[str], pgn: str, names: list[str]) -> list[dict[str, Any]]:
    with tempfile.TemporaryDirectory() as folder:
        files = {
            "games.pgn": pgn,
            "players.csv": "Name,Born\n" + "".join(f'"{it}",{BORN}\n' for it in names),
            "settings.toml": "[scoring]\nfield_correction = false\n",
        }
        for name, text in files.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        games, players, settings = (str(Path(folder, name)) for name in files)
        flags = [games, "--players", players, "--config", settings, "--format", "json"]
        output = subprocess.run(command + flags, stdout=subprocess.PIPE, check=True)
    players_found: list[dict[str, Any]] = json.loads(output.stdout)["players"]
    return players_found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path)
    parser.add_argument("--engines", type=Path, required=True, help="a name a line")
    parser.add_argument("screen", nargs="+", help="the `fairwatch screen` command")
    args = parser.parse_args()

    print("| entered at | entrants with 100 scored moves | amber | orange | red |")
    print("|---|---|---|---|---|")
    for rating in RATINGS:
        pgn, names = entered(args.games, args.engines.read_text().split(), rating)
        players = screened(args.screen, pgn, names)
        levels = ["none", "amber", "orange", "red"]
        peaks = [
            levels.index(player["peak_level"])
            for player in players
            if player["name"] in names and player["moves"] >= 100
        ]
        reached = [sum(peak >= level for peak in peaks) for level in (1, 2, 3)]
        print("|", " | ".join(map(str, [rating, len(peaks), *reached])), "|")


if __name__ == "__main__":
    main()
