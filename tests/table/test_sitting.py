import pytest

from cards.clue_lists import plain
from cards.own_topics import read_topics
from cards.text_files import BadFile
from engine.contract import IllegalAction
from engine.dixit_state import Add
from table.setup import HUMAN
from tests.toys import picture_folder


def test_the_same_deal_word_gives_everyone_the_same_cards(seat, parlour):
    one, other, third = (
        seat(player=parlour.player(name), deal=word) for name, word in (("a", "Owl"), ("b", " owl"), ("c", "fox"))
    )
    assert one.sitting.view == other.sitting.view != third.sitting.view


def test_a_double_click_or_a_resent_event_does_nothing_twice(seat):
    game = seat()
    event = {"do": "add", "cards": [game.sitting.view.hand[0]]}
    assert game.send(event, event) == []
    assert len(game.sitting.view.own_cards) == 1
    drawing = seat(game="pictomania").play_until("play")
    stroke = {"do": "draw", "stroke": 5, "points": [[1, 2]]}
    assert drawing.send(stroke) + drawing.send(stroke) == []
    assert len(drawing.sitting.view.boards[HUMAN]) == 1


@pytest.mark.parametrize(
    "event",
    [
        {"do": "add", "cards": [999]},
        {"do": "add", "cards": "x"},
        {"do": "fly"},
        {"do": []},
        {"do": "partner"},
        {"stage": 3},
    ],
)
def test_a_bad_event_gets_a_sentence_and_changes_nothing(seat, event):
    game = seat()
    before = game.sitting.view
    (refusal,) = game.send(event)
    assert refusal.endswith(".") and game.sitting.view == before


def test_an_event_cannot_move_for_another_seat(seat):
    game = seat(game="pictomania").play_until("play")
    game.send({"do": "bonus", "seat": 0})
    assert game.sitting.view.takers == (HUMAN,)


def test_a_partner_says_how_well_its_card_fits_and_waits_to_be_asked(seat):
    game = seat(game="team", players=6)
    assert game.sitting.table.partner_says() in ("hardly at all", "a little", "well", "very well")
    assert game.sitting.view.waiting_on == {HUMAN, HUMAN + 3}
    game.send({"do": "partner"})
    assert game.sitting.view.phase == "vote" and game.sitting.view.waiting_on == {HUMAN}
    assert not any(
        isinstance(move.timed.action, Add) and move.timed.action.seat == HUMAN for move in game.sitting.table.moves
    )


def test_bots_remember_the_players_clues_and_never_their_own(seat, owner, parlour):
    history = seat(players=3).play_until().sitting.view.history
    told = [turn.clue for turn in history if turn.storyteller == HUMAN]
    assert [entry.clue for entry in owner.profile.memory()] == told
    assert parlour.player("another").profile.memory() == []
    parlour.player("another").profile.forget()
    owner.profile.forget(owner.profile.memory()[0].id)
    assert len(owner.profile.memory()) == len(told) - 1
    owner.profile.forget()
    assert owner.profile.memory() == []


def test_no_clue_repeats_within_five_games_even_on_the_same_deal(seat):
    games = [seat(players=3, deal="same").play_until().sitting.view.history for _ in range(6)]
    clues = [plain(turn.clue) for history in games for turn in history if turn.storyteller != HUMAN]
    assert len(clues) == len(set(clues)) > 30


def test_a_coached_game_is_marked_for_good(seat, owner):
    game = seat(game="party", players=6)
    game.send({"do": "coach"})
    game.play_until()
    assert owner.saves.listed()[0].result.coached


@pytest.mark.parametrize("game", ["dixit", "party", "team"])
def test_an_own_deck_plays_every_variant(seat, owner, tmp_path, game):
    deck = owner.shelf.add([picture_folder(tmp_path / "mine", 42)], "Mine", print).deck
    assert seat(game=game, players=6, deck=deck.id).play_until().sitting.table.match.outcome
    with pytest.raises(IllegalAction, match="this deck has 42"):
        seat(game=game, players=12, deck=deck.id)


def test_a_deleted_deck_says_so_and_comes_back_with_its_pictures(seat, owner, tmp_path):
    deck = owner.shelf.add([picture_folder(tmp_path / "mine", 26)], "Mine", print).deck
    game = seat(players=3, deck=deck.id)
    owner.shelf.delete(deck.id)
    with pytest.raises(BadFile, match="has been deleted"):
        game.sitting.deck  # noqa: B018
    owner.shelf.add([tmp_path / "mine"], "Again", print)
    assert game.play_until().sitting.table.match.outcome


def test_bots_are_dealt_only_the_own_prompts_that_they_can_draw(seat, owner):
    words = "\n".join(f"{thing},{','.join(f'zq{thing}{number}' for number in range(6))}" for thing in ("cat", "dog"))
    words += "\nzq1,owl,zq2,zq3,zq4,zq5,zq6"
    set_id = owner.profile.keep_topics("Week 3", read_topics(words.encode(), "list"))
    history = seat(game="pictomania", players=6, topics=set_id, pace="quick").play_until().sitting.view.history
    assert any("zqcat0" in card for card in history[0].topics)
    assert all(any(prompt.startswith("zq") for card in played.topics for prompt in card) for played in history)
    assert not any(
        secret.prompt(played.topics).startswith("zq")
        for played in history
        for seat, secret in enumerate(played.secrets)
        if seat != HUMAN
    )


def test_only_the_teacher_shares_or_changes_the_model(parlour, owner, tmp_path):
    student = parlour.player("student")
    deck = owner.shelf.add([picture_folder(tmp_path / "mine", 2)], "Mine", print).deck
    with pytest.raises(BadFile):
        student.shelf.deck(deck.id)
    owner.share_deck(deck.id, True)
    assert student.shelf.deck(deck.id).digests == deck.digests
    student.shelf.delete(deck.id)
    assert student.shelf.is_shared(deck.id)
    for act in (
        lambda: student.share_deck(deck.id, False),
        lambda: parlour.load_second(student, "pocket"),
        lambda: parlour.swap_models(student),
    ):
        with pytest.raises(IllegalAction, match="Only the teacher"):
            act()


def test_the_sprint_brings_back_the_prompts_that_went_worst(owner):
    from table.pictomania.sprint import choose_prompts

    for prompt, success in (("owl", 0), ("harp", 0), ("harp", 1), ("sun", 1), ("not in the box", 0)):
        owner.profile.note_drawing("sprint", prompt, success)
    prompts = choose_prompts(owner.profile)
    assert len(dict(prompts)) == 6 and [prompt for prompt, back in prompts if back] == ["owl"]
