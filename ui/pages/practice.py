"""Practice: the sketch sprint, the clue coach and progress."""

from datetime import datetime

import streamlit as st

from engine.dixit import Classic
from table.dixit import coach
from table.pictomania import sprint
from table.player import Player
from table.screen_records import card_url
from ui import charts
from ui.lab.inputs import Bench, choose_card, type_phrase
from ui.screen import screen
from ui.visit import choose_deck, current_player, knowledge_of, patient_model
from ui.widgets import choose_part, gallery, sentence


def _clue_coach(player: Player) -> None:
    bench = Bench(player, patient_model(), choose_deck(player))
    deck, (left, right) = bench.deck, st.columns([1, 2], gap="large")
    with left:
        card = choose_card(deck, "coached card")
        gallery([(card_url(deck, deck.cards[card]), deck.cards[card].alt, "")], 270)
    with right:
        clue = type_phrase(bench, "Try a clue, and press Enter", "", "coached clue")
        game = Classic(st.slider("Players", 3, 12, 6), len(deck.cards))
        if not clue:
            sentence("The best clue is found by some of the table, but not all.")
            return
        reader = knowledge_of(deck).reader([(entry.card, entry.clue) for entry in player.profile.memory()])
        advice = coach.try_clue(reader, game, card, clue)
        forecast = advice.forecast
        sentence(advice.verdict, "good")
        charts.bars(
            ["none find it", "some find it", "all find it"],
            [forecast.none, forecast.some, forecast.all],
            "odds at a table of bots",
            "clue-odds",
            odds=True,
        )
        sentence("These are the likeliest decoys, with the odds that someone lays each.")
        gallery(
            [
                (card_url(deck, deck.cards[decoy]), deck.cards[decoy].alt, f"{odds:.0%}")
                for decoy, odds in advice.decoys
            ],
            120,
        )
        tried = st.session_state.setdefault(f"tried {deck.id} {card}", {})
        tried[clue] = forecast.some
        if len(tried) > 1:
            sentence("Your clues for this card so far:")
            charts.bars(
                list(tried)[-8:],
                list(tried.values())[-8:],
                "odds that some find it, but not all",
                "clues-tried",
                odds=True,
            )


def _games(player: Player) -> None:
    finished = [(match, match.result) for match in reversed(player.saves.listed()) if match.result]
    if not finished:
        sentence("Finish a game, and your results will show here.")
        return
    rows = [
        {
            "game": number,
            "rivals beaten or tied": (result.sides - result.place) / (result.sides - 1),
            "date": f"{datetime.fromtimestamp(match.played):%Y-%m-%d}",
            "kind": match.game,
            **vars(result),
        }
        for number, (match, result) in enumerate(finished, 1)
    ]
    wins, coached = sum(result.place == 1 for _, result in finished), sum(result.coached for _, result in finished)
    sentence(
        f"You have won {wins} of {len(finished)} game{'s' * (len(finished) > 1)}."
        + f" The coach was on in {coached}." * bool(coached)
    )
    charts.line(rows, "game", "rivals beaten or tied", "results", share=True)
    told = [(number, result) for number, (_, result) in enumerate(finished, 1) if result.told]
    if told:
        well, stories = sum(result.told_well for _, result in told), sum(result.told for _, result in told)
        sentence(f"Some but not all found your card in {well} of your {stories} stories.")
        charts.line(
            [{"game": number, "good clues": result.told_well / result.told} for number, result in told],
            "game",
            "good clues",
            "stories",
            share=True,
        )


def _drawings(player: Player) -> None:
    drawings, worst = player.profile.drawings(), player.profile.worst_prompts()[:8]
    sprints = sprint.sprints_of(player.profile)
    named = [success for each in sprints for success in each]
    if sprints:
        sentence(f"The bot has named {sum(named):.0f} of your {len(named)} sprint drawings.")
    if finished := [each for each in sprints if len(each) == sprint.PROMPTS]:
        charts.line(
            [{"sprint": number, "named": sum(each) / len(each)} for number, each in enumerate(finished, 1)],
            "sprint",
            "named",
            "sprints",
            share=True,
        )
    if worst:
        sentence("You draw these worst. The sprint brings back those from the box.")
        charts.bars(
            [prompt for prompt, _ in worst],
            [1 - success for _, success in worst],
            "how often it was missed lately",
            "worst-prompts",
            odds=True,
        )
    else:
        sentence(
            "No prompt is giving you trouble."
            if drawings
            else "Draw in a sprint or a game, and the prompts that go worst will show here."
        )


def _progress(player: Player) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        _games(player)
    with right:
        _drawings(player)


PARTS = {"Sketch sprint": lambda player: screen("sprint"), "Clue coach": _clue_coach, "Progress": _progress}


def show() -> None:
    PARTS[choose_part("Practice", list(PARTS), "part")](current_player())
