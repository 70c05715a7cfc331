"""What a Pictomania guess may be, and what a round scores."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from engine.contract import Action, Award, Reason, Seat, require, seats_in_words
from engine.messages import Message

SEATS = range(3, 7)
NUMBERS = range(1, 8)
STARS = {
    "standard": {3: (2, 1), 4: (3, 2, 1), 5: (4, 3, 2, 1), 6: (5, 4, 3, 2, 1)},
    "gentle": {3: (2, 1), 4: (2, 1, 1), 5: (3, 2, 1, 1), 6: (3, 2, 1, 1, 1)},
}
BONUS = {3: (2, 1), 4: (2, 2, 1), 5: (3, 3, 2, 1), 6: (3, 3, 2, 2, 1)}


@dataclass(frozen=True)
class Guess(Action):
    drawer: Seat
    number: int

    verb = "guess"


@dataclass(frozen=True)
class RoundScore:
    stars: tuple[int, ...]
    """What each guess took, in the order made. A wrong guess took 0."""
    black_sheep: Seat | None
    awards: tuple[Award, ...]


def check_table(players: int, tokens: str) -> None:
    require(players in SEATS, Message("seats-rule", game=Message("pictomania-title"), seats=seats_in_words(SEATS)))
    require(tokens in STARS, Message("pictomania-no-such-tokens"))


def check_guess(guess: Guess, earlier: Sequence[Guess]) -> None:
    own = [made for made in earlier if made.seat == guess.seat]
    require(guess.drawer != guess.seat, Message("pictomania-own-drawing"))
    require(guess.number in NUMBERS, Message("pictomania-no-such-number", highest=NUMBERS[-1]))
    require(all(made.drawer != guess.drawer for made in own), Message("pictomania-guessed-already"))
    require(all(made.number != guess.number for made in own), Message("pictomania-number-used", number=guess.number))


def score_round(numbers: Sequence[int], guesses: Sequence[Guess], takers: Sequence[Seat], tokens: str) -> RoundScore:
    """`numbers` holds each seat's secret number, and `takers` the seats that took a bonus, in order."""
    players = len(numbers)
    stars_left = [list(STARS[tokens][players]) for _ in numbers]
    stars = tuple(stars_left[guess.drawer].pop(0) if guess.number == numbers[guess.drawer] else 0 for guess in guesses)
    results = list(zip(guesses, stars, strict=True))
    awards = [Award(guess.seat, taken, Reason.GUESSED) for guess, taken in results if taken]
    awards += [Award(seat, -sum(left), Reason.STARS_LEFT) for seat, left in enumerate(stars_left) if left]
    wrong = Counter(guess.seat for guess, taken in results if not taken)
    worst = [seat for seat, count in wrong.items() if count == max(wrong.values())]
    sheep = worst[0] if len(worst) == 1 else None
    guessed = {guess.drawer for guess, taken in results if taken}
    for seat, bonus in zip(takers, BONUS[players], strict=False):
        if seat == sheep:
            awards.append(Award(seat, -bonus, Reason.BLACK_SHEEP))
        elif seat in guessed:
            awards.append(Award(seat, bonus, Reason.BONUS))
        else:
            awards.append(Award(seat, 0, Reason.BONUS_VOID))
    return RoundScore(stars, sheep, tuple(awards))
