"""One short journey through each game, with real keys and a real pointer, in Firefox and in WebKit."""

import pytest
from selenium.common.exceptions import NoSuchElementException, StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from engine.pictomania import BOARD
from tests.drawings import DRAWINGS

LIVE = ".dixit > div:not([inert])"
FREE_CARD = f"{LIVE} button.picture:not([aria-disabled]):not([aria-pressed=true])"


class Person:
    def __init__(self, driver):
        self.driver = driver
        passing = (NoSuchElementException, StaleElementReferenceException)
        self._wait = WebDriverWait(driver, 120, poll_frequency=0.1, ignored_exceptions=passing)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def until(self, condition):
        return self._wait.until(lambda _: condition())

    def sees(self, selector, text=""):
        return self.until(lambda: next((each for each in self.all(selector) if text in each.text), None))

    def presses(self, selector, text=""):
        self.until(lambda: self.sees(selector, text).click() is None)

    def types(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def draws(self, strokes):
        pad = self.sees("svg.pad")
        scale = pad.rect["width"] / (BOARD + 30)
        for stroke in strokes:
            first, *rest = [(round(scale * (x - BOARD / 2)), round(scale * (y - BOARD / 2))) for x, y in stroke]
            hand = ActionChains(self.driver, duration=0).move_to_element_with_offset(pad, *first).click_and_hold()
            for point in rest:
                hand.move_to_element_with_offset(pad, *point)
            hand.release().perform()

    def dixit_phase(self):
        self.sees(f"{LIVE} :is(.hand, .table, .telling, .reveal)")
        return next(name for name in ("reveal", "telling", "table", "hand") if self.all(f".dixit .{name}"))

    def plays_dixit_until(self, goal):
        while (phase := self.dixit_phase()) != goal:
            if phase == "reveal":
                self.presses(".controls button")  # First "Skip", if the reveal is animated.
                continue
            while self.all(".controls .main[aria-disabled]"):
                self.presses(FREE_CARD)
            self.presses(".controls .main")


@pytest.fixture
def person(driver, server):
    yield Person(driver)
    assert "Traceback" not in server.output


@pytest.mark.parametrize("game", ["dixit", "party", "team"])
def test_dixit_is_played_up_to_the_reveal_of_a_typed_clue(person, server, game):
    person.driver.get(f"{server.url}/dixit?game={game}&start")
    if game != "dixit":
        person.presses("dialog button", "Let's play")
    person.plays_dixit_until("telling")
    person.presses(".clue-form input" if game == "party" else FREE_CARD)
    person.types("far from hime", Keys.BACKSPACE * 3, "ome")
    person.driver.refresh()
    person.presses(".clue-form input")
    person.types(Keys.END, "!", Keys.ENTER)
    person.sees(".clue q", "far from home!")
    person.plays_dixit_until("reveal")
    person.sees(".todo", "You score")
    assert person.sees(".clue q").text == "far from home!"


def test_a_round_of_pictomania_is_drawn_guessed_and_scored(person, server):
    person.driver.get(f"{server.url}/pictomania?start&pace=untimed&players=3")
    person.presses("button", "Start the round")
    person.draws(DRAWINGS["house"])
    person.presses(".tools button", "Undo")
    person.presses("[data-testid=stHeader] a", "Lab")
    person.sees(".lab-flow")
    person.driver.back()
    person.until(lambda: len(person.all("svg.pad path")) == 2)
    person.presses(".foot button", "Rules and points")
    box, last_row = person.sees("dialog").rect, person.sees("dialog .row").rect
    assert box["y"] + box["height"] - (last_row["y"] + last_row["height"]) < 40 and last_row["height"] < 60
    person.presses("dialog button", "Close")
    person.presses(".round:not(.paused) .sheet-of-paper")
    person.presses(".topic button")
    person.sees(".status", "You laid 1")
    person.presses("button", "Take bonus")
    person.presses("dialog button", "Take it anyway")
    person.sees(".todo", "is scored")
    assert len(person.all("[aria-label^='Your drawing of'] path")) == 2
