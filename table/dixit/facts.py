"""Each variant's rules as a player reads them, with their numbers taken from the engine."""

from engine.contract import seats_in_words
from engine.dixit import GOAL, MAX_LAPS, Classic, Dixit, Party, Teams
from engine.dixit_scoring import CONSOLATION, CROWD_CAP, DECOY_CAP, SINGLE_VOTE_POINTS, STORY_POINTS, TWO_VOTES_FROM
from engine.messages import Message
from table.facts import Facts, Page, SheetFacts, SheetForm, SheetTable

_PAGE = Page("dixit", Message("dixit-title"), Message("dixit-blurb"))
_SMALLEST, _CLASSIC, _PARTY, _TEAMS = Classic(Classic.seats[0]), Classic(5), Party(6), Teams(6)


def _sheet_table(game: Dixit) -> SheetTable:
    sides = [list(range(side, game.players, game.sides)) for side in range(game.sides)]
    return {"sides": sides, "cards": game.table_size, "votes": game.most_votes, "bonusTokens": 0}


def _sheet(usual: Dixit, form: SheetForm) -> SheetFacts:
    tables = {players: _sheet_table(type(usual)(players)) for players in usual.seats}
    return {"form": form, "tables": tables, "numbers": [], "mostLaps": MAX_LAPS if usual.rounds else 1}


CLASSIC = Facts(
    _PAGE,
    _CLASSIC.players,
    Message("classic-pitch", goal=GOAL),
    steps=[Message("classic-step-tell"), Message("classic-step-add"), Message("classic-step-vote")],
    pictures=["tell", "add", "vote"],
    points=[
        (Message("dixit-when-some"), Message("classic-points-some", points=STORY_POINTS)),
        (Message("dixit-when-all-or-none"), Message("classic-points-all-or-none", points=CONSOLATION)),
        (Message("classic-when-decoy"), Message("classic-points-decoy", cap=DECOY_CAP)),
    ],
    notes=[
        Message("classic-note-end", goal=GOAL),
        Message("classic-note-few", players=_SMALLEST.players, hand=_SMALLEST.hand_size),
        Message("classic-note-many", players=TWO_VOTES_FROM, points=SINGLE_VOTE_POINTS),
    ],
    unit="turn",
    has_coach=True,
    goal=GOAL,
    comparison=[
        (Message("compare-players"), seats_in_words(Classic.seats)),
        (Message("compare-hand"), Message("compare-classic-hand", hand=_CLASSIC.hand_size, larger=_SMALLEST.hand_size)),
        (Message("compare-clue"), Message("compare-clue-about-card")),
        (Message("compare-adds"), Message("compare-classic-adds")),
        (Message("compare-votes"), Message("compare-classic-votes", players=TWO_VOTES_FROM)),
        (Message("compare-own"), Message("compare-classic-own")),
        (Message("compare-aim"), Message("compare-aim-find")),
        (Message("compare-end"), Message("compare-classic-end", goal=GOAL)),
    ],
    sheet=_sheet(_CLASSIC, "story"),
)
PARTY = Facts(
    _PAGE,
    _PARTY.players,
    Message("party-pitch"),
    steps=[Message("party-step-tell"), Message("party-step-add"), Message("party-step-vote")],
    pictures=["tell-blind", "add", "crowd"],
    points=[
        (Message("party-when-crowd"), Message("party-points-crowd", cap=CROWD_CAP)),
        (Message("party-when-alone"), Message("party-points-none")),
        (Message("party-when-red"), Message("party-points-none")),
    ],
    notes=[Message("party-note-hands", hand=_PARTY.hand_size), Message("dixit-note-laps")],
    unit="turn",
    has_coach=True,
    differences=[
        Message("party-differs-tell"),
        Message("party-differs-vote", cap=CROWD_CAP),
        Message("party-differs-marker"),
    ],
    comparison=[
        (Message("compare-players"), seats_in_words(Party.seats)),
        (Message("compare-hand"), Message("compare-party-hand", hand=_PARTY.hand_size)),
        (Message("compare-clue"), Message("compare-party-clue")),
        (Message("compare-adds"), Message("compare-everyone")),
        (Message("compare-votes"), Message("compare-everyone")),
        (Message("compare-own"), Message("compare-party-own")),
        (Message("compare-aim"), Message("compare-party-aim")),
        (Message("compare-end"), Message("compare-end-told")),
    ],
    sheet=_sheet(_PARTY, "crowd"),
)
TEAMS = Facts(
    _PAGE,
    _TEAMS.players,
    Message("teams-pitch"),
    steps=[Message("teams-step-tell"), Message("teams-step-add"), Message("teams-step-vote")],
    pictures=["tell", "partners", "vote"],
    points=[
        (Message("dixit-when-some"), Message("teams-points-some", points=STORY_POINTS)),
        (Message("dixit-when-all-or-none"), Message("teams-points-all-or-none", points=CONSOLATION)),
        (Message("teams-when-decoy"), Message("teams-points-decoy", cap=DECOY_CAP)),
    ],
    notes=[Message("teams-note-seats", hand=_TEAMS.hand_size), Message("dixit-note-laps")],
    unit="turn",
    has_coach=True,
    differences=[
        Message("teams-differs-score", hand=_TEAMS.hand_size),
        Message("teams-differs-add"),
        Message("teams-differs-vote"),
    ],
    comparison=[
        (Message("compare-players"), Message("compare-teams-players", seats=seats_in_words(Teams.seats))),
        (Message("compare-hand"), Message("compare-teams-hand", hand=_TEAMS.hand_size)),
        (Message("compare-clue"), Message("compare-clue-about-card")),
        (Message("compare-adds"), Message("compare-teams-adds")),
        (Message("compare-votes"), Message("compare-teams-votes")),
        (Message("compare-own"), Message("compare-teams-own")),
        (Message("compare-aim"), Message("compare-aim-find")),
        (Message("compare-end"), Message("compare-end-told")),
    ],
    sheet=_sheet(_TEAMS, "teams"),
)
