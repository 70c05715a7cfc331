"""The coach's advice as a screen is sent it."""

from collections.abc import Collection, Sequence

from bots.thoughts import Forecast
from cards.decks import Deck
from table.dixit import coach, verdicts
from table.dixit.coach import ClueAdvice, Suggestion
from table.dixit.grading import Grader
from table.dixit.verdicts import Verdict
from table.screen_records import Advice, ShownForecast, ShownSuggestion, shown_card


def _shown_forecast(forecast: Forecast) -> ShownForecast:
    return {"none": forecast.none, "some": forecast.some, "all": forecast.all, "share": forecast.share}


def shown_suggestions(deck: Deck, suggestions: Sequence[Suggestion]) -> list[ShownSuggestion]:
    return [
        {"card": shown_card(deck, each.card), "clue": each.clue, "some": each.forecast.some} for each in suggestions
    ]


def shown_advice(
    grader: Grader, held: Collection[int], tried: ClueAdvice, clue: str, suggestions: Sequence[Suggestion]
) -> Advice:
    """Other clues are offered only in place of one that has a fault."""
    for_people = coach.forecast_for_people(grader.reader, grader.game, tried.why.card, clue, held)
    is_sound = not tried.note and tried.for_bots is verdicts.for_people(for_people, tried.voters) is Verdict.GOOD
    return {
        "forecast": _shown_forecast(tried.forecast),
        "verdict": tried.verdict,
        "people": _shown_forecast(for_people),
        "peopleVerdict": tried.verdict_for_people(for_people),
        "note": tried.note,
        "decoys": [shown_card(grader.deck, decoy) for decoy, _ in tried.decoys],
        "better": [] if is_sound else shown_suggestions(grader.deck, suggestions),
    }
