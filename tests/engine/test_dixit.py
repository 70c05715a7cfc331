from dataclasses import replace

import pytest

from engine.contract import IllegalAction, Next
from engine.dixit import MAX_CLUE, Classic, Party, Teams
from engine.dixit_state import Add, Tell, Vote
from engine.match import Match
from tests.engine.random_play import random_match, reach


def refused(match, action, words):
    before = match.state
    with pytest.raises(IllegalAction, match=words):
        match.play(action)
    assert match.state == before


@pytest.mark.parametrize(("variant", "players"), [(Classic, 2), (Classic, 13), (Party, 5), (Teams, 7), (Teams, 4)])
def test_a_table_of_the_wrong_size_is_refused(variant, players):
    with pytest.raises(IllegalAction, match="is for"):
        variant(players)


def test_a_small_deck_says_how_many_cards_it_needs():
    with pytest.raises(IllegalAction, match="needs 42 cards, and this deck has 41"):
        Classic(6, deck=41)


def test_only_the_storyteller_tells_and_only_of_a_card_in_hand():
    match = Match(Classic(4), 0)
    own, other = match.view(0).hand[0], match.view(1).hand[0]
    refused(match, Tell(1, "hush", other), "Only the storyteller")
    refused(match, Tell(0, "hush", other), "not in your hand")
    refused(match, Tell(0, "  ", own), "Give a clue")
    refused(match, Tell(0, "x" * (MAX_CLUE + 1), own), "2,000 characters")
    match.play(Tell(0, "x" * MAX_CLUE, own))
    assert match.waiting_on == {1, 2, 3}


def test_three_players_hold_seven_and_add_two():
    match = reach(Classic(3), "add")
    hand = match.view(1).hand
    assert len(hand) == 7
    refused(match, Add(1, hand[:1]), "two different cards")
    refused(match, Add(1, hand[:1] * 2), "two different cards")
    view = reach(Classic(3), "vote").view(1)
    assert (len(view.table), len(view.barred_slots)) == (5, 2)


def test_nobody_votes_for_their_own_card_or_twice():
    match = reach(Classic(5), "vote")
    (own,) = match.view(1).barred_slots
    other = own % 5 + 1
    refused(match, Vote(1, (own,)), "your own card")
    refused(match, Vote(0, (other,)), "storyteller does not vote")
    refused(match, Vote(1, (6,)), "no card 6")
    match.play(Vote(1, (other,)))
    refused(match, Vote(1, (other,)), "already voted")


@pytest.mark.parametrize(("players", "most"), [(6, 1), (7, 2)])
def test_the_second_vote_comes_with_the_seventh_player(players, most):
    assert reach(Classic(players), "vote").view(1).most_votes == most


def test_classic_ends_after_the_turn_in_which_someone_reaches_30():
    match = reach(Classic(4), "reveal")
    assert Classic(4).apply(replace(match.state, scores=(29, 0, 0, 0)), Next(0)).phase == "tell"
    assert Classic(4).outcome(Classic(4).apply(replace(match.state, scores=(31, 0, 31, 30)), Next(0))).winners == (0, 2)


def test_the_party_storyteller_tells_before_seeing_the_hand():
    match = Match(Party(6), 0)
    assert match.view(0).hand == () and len(match.view(1).hand) == 5
    match.play(Tell(0, "hush"))
    assert len(match.view(0).hand) == 5 and match.waiting_on == set(range(6))


def test_only_the_party_storyteller_places_the_red_marker_and_must():
    match = reach(Party(6), "vote")
    refused(match, Vote(0, (1,)), "Put the red marker")
    refused(match, Vote(1, (1,), red=2), "Only the storyteller")
    assert match.view(1).barred_slots == ()


def test_party_hands_pass_to_the_left():
    match = reach(Party(6), "reveal")
    kept = match.state.hands
    match.play(Next(0))
    assert [hand[:4] for hand in match.state.hands] == [kept[5], *kept[:5]]


@pytest.mark.parametrize("game", [Party(7, laps=2), Teams(8, laps=2)])
def test_everyone_tells_as_often_as_agreed(game):
    *_, match = random_match(game, 0)
    assert [turn.storyteller for turn in match.state.history] == list(range(game.players)) * 2


def test_in_teams_one_partner_adds_and_the_other_votes():
    match = reach(Teams(6), "add")
    assert match.waiting_on == {1, 2, 3, 4, 5}
    for seat in (1, 5):
        match.play(Add(seat, match.view(seat).hand[:1]))
    refused(match, Add(4, match.view(4).hand[:1]), "partner has already")
    match.play(Add(3, match.view(3).hand[:1]))
    assert match.waiting_on == {2, 4}
    refused(match, Vote(3, (1,)), "does not vote")
