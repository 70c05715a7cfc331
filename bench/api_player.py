"""Plays legal moves through the server's calls, as a browser would. The tests use it too."""

import random
from typing import Any

from bench.harness import Client

Json = dict[str, Any]

WORDS = (
    "lonely",
    "voyage",
    "dream",
    "music",
    "winter",
    "escape",
    "home",
    "clock",
    "brave",
    "secret",
    "storm",
    "garden",
)


def scribble(rng: random.Random) -> list[list[int]]:
    x, y = rng.randrange(200, 800), rng.randrange(200, 800)
    return [
        [x := min(1000, max(0, x + rng.randint(-35, 35))), y := min(1000, max(0, y + rng.randint(-35, 35)))]
        for _ in range(40)
    ]


class ApiPlayer:
    def __init__(self, client: Client, rng: random.Random, strokes_a_round: int = 12, **options: Any) -> None:
        self.client, self.rng, self.strokes_a_round = client, rng, strokes_a_round
        self.match: str = client.call("start", **options)["match"]
        self.game: Json = {"moves": -1}
        self.sync()

    def sync(self, *events: Json) -> None:
        """Send events for the stage last seen. Raise if the server refuses one."""
        tagged = [{"stage": self.game["stage"], **event} for event in events]
        answer = self.client.call("sync", match=self.match, events=tagged, seen=self.game["moves"])
        if answer.get("error") or answer["refusals"]:
            raise RuntimeError(answer.get("error") or answer["refusals"])
        self.game = answer["snapshot"] or self.game

    def next_event(self) -> Json | None:
        """Return a legal move, or None where there is only waiting to do."""
        game, rng = self.game, self.rng
        match game["phase"]:
            case "tell":
                card = game["hand"][0]["id"] if game["hand"] else None
                return {"do": "tell", "clue": f"{' '.join(rng.sample(WORDS, 3))} {rng.randrange(10**4)}", "card": card}
            case "add":
                return {"do": "add", "cards": [card["id"] for card in game["hand"][: game["toAdd"]]]}
            case "vote":
                slot = rng.choice([slot for slot in range(1, len(game["table"]) + 1) if slot not in game["barred"]])
                return {"do": "vote", "slots": [slot], "red": 1 if game["storyteller"] == game["you"] else None}
            case "read":
                return {"do": "start"}
            case "reveal":
                return {"do": "next"}
            case "play" if game["you"] not in game["takers"]:
                if len(game["boards"][game["you"]]) < self.strokes_a_round:
                    return {"do": "draw", "stroke": rng.randrange(2**40), "points": scribble(rng)}
                return {"do": "bonus"} if game["guessed"] else {"do": "guess", "drawer": 0, "number": rng.randint(1, 7)}
        return None

    def play_until(self, phase: str = "over") -> None:
        while self.game["phase"] not in (phase, "over"):
            self.sync(*filter(None, [self.next_event()]))
