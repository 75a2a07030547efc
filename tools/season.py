"""Reads `season list --format json` of real players, and prints a Markdown table of their z."""

import json
import statistics
import sys
from collections.abc import Sequence
from typing import Any

Standing = dict[str, Any]

FEWEST_EVENTS = 3
FEWEST_MOVES = 50


def judged(player: Standing) -> list[Standing]:
    return [it for it in player["events"] if it["rated_moves"] >= FEWEST_MOVES]


def row(who: str, standings: Sequence[Standing]) -> str:
    z = [it["z"] for it in standings]
    deviation = statistics.stdev(z)
    cells = [
        who,
        str(len(z)),
        f"{statistics.mean(it['rated_moves'] for it in standings):.0f}",
        f"{statistics.mean(z):.2f}",
        f"{deviation:.2f} ± {1.96 * deviation / (2 * len(z) - 2) ** 0.5:.2f}",
        str(sum(it["peak_level"] != "none" for it in standings)),
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    players = json.load(sys.stdin)["players"]
    regulars = [it for it in players if len(judged(it)) >= FEWEST_EVENTS]
    regulars.sort(key=lambda it: int(it["rated_moves"]))
    third = len(regulars) // 3
    print("| who | count | mean moves | z mean | z deviation | ever amber |")
    print("|---|---|---|---|---|---|")
    print(
        row("each player in each event", [it for own in players for it in judged(own)])
    )
    print(row(f"seasons of {FEWEST_EVENTS} events or more", regulars))
    print(row("the third with the fewest moves", regulars[:third]))
    print(row("the middle third", regulars[third:-third]))
    print(row("the third with the most moves", regulars[-third:]))


if __name__ == "__main__":
    main()
