"""A player's progress: a line for each skill, the bots that suit them, and their finished games."""

from collections.abc import Sequence
from datetime import date
from statistics import mean

from typing_extensions import TypedDict

from cards.wordings import shown_prompt
from table.pictomania import sprint
from table.player import Player
from table.practice import daily
from table.practice.puzzles import MAKERS
from table.practice.ratings import level_at, rating_history
from table.registry import game_types
from table.storage.attempts import Level, Skill

_RATINGS_SHOWN = 60
_WORST_SHOWN = 8
_SKILLS_OF_GAME: dict[str, tuple[Skill, ...]] = {"dixit": ("find", "decoy", "clue"), "pictomania": ("draw", "guess")}


class SkillLine(TypedDict):
    skill: Skill
    ratings: list[int]
    level: Level
    tried: int
    solved: int


class SuggestedBots(TypedDict):
    game: str
    level: Level


class FinishedGame(TypedDict):
    id: str
    game: str
    played: float
    score: int
    place: int
    sides: int
    told: int
    toldWell: int
    coached: bool


class Progress(TypedDict):
    streak: int
    skills: list[SkillLine]
    suggested: list[SuggestedBots]
    games: list[FinishedGame]
    sprints: list[list[float]]
    sprintLength: int
    worstPrompts: list[tuple[str, float]]


def _suggested(lines: Sequence[SkillLine]) -> list[SuggestedBots]:
    """A game's bots are suggested once one of its skills has been rated."""
    suggested: list[SuggestedBots] = []
    for game, skills in _SKILLS_OF_GAME.items():
        if ratings := [line["ratings"][-1] for line in lines if line["skill"] in skills and line["tried"]]:
            suggested.append({"game": game, "level": level_at(mean(ratings))})
    return suggested


def finished_games(player: Player) -> list[FinishedGame]:
    """The oldest comes first."""
    return [
        {
            "id": match.id,
            "game": match.game,
            "played": match.played,
            "score": match.result.score,
            "place": match.result.place,
            "sides": match.result.sides,
            "told": match.result.told,
            "toldWell": match.result.told_well,
            "coached": match.result.coached,
        }
        for match in reversed(player.saves.listed())
        if match.result and match.game in game_types()
    ]


def progress_of(player: Player, today: date) -> Progress:
    attempts, lines = player.profile.attempts.all(), list[SkillLine]()
    for skill in MAKERS:
        ratings = rating_history(attempts, skill)[-_RATINGS_SHOWN:]
        results = [each.success for each in attempts if each.skill == skill and each.source != "repeat"]
        level = level_at(ratings[-1])
        lines.append(
            {"skill": skill, "ratings": ratings, "level": level, "tried": len(results), "solved": sum(results)}
        )
    return {
        "streak": daily.streak(attempts, today),
        "skills": lines,
        "suggested": _suggested(lines),
        "games": finished_games(player),
        "sprints": sprint.sprints_of(player.profile),
        "sprintLength": sprint.PROMPTS,
        "worstPrompts": [
            (shown_prompt(prompt), success) for prompt, success in player.profile.worst_prompts()[:_WORST_SHOWN]
        ],
    }
