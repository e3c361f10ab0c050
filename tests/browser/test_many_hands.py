"""Three seats act at once, double-tap, and leave forms half filled while the others move.

The seed picks what each does and in what order. The dice are the server's own. HIGHDIE_HANDS=40 hunts for longer.
"""

import os
from collections import Counter
from itertools import count
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.crews import seat

SEEDS = int(os.environ.get("HIGHDIE_HANDS", "1"))
TURNS = 2 if SEEDS == 1 else 8
MOST_TURNS = 20
SHARED = {
    "clocks": {f"c{n}": {"name": f"Clock {n}", "size": 12} for n in range(2)},
    "notes": {f"n{n}": {"name": f"Note {n}", "text": "So far."} for n in range(2)},
}
SCOUNDRELS = {id: {"name": id.title(), "actions": {"prowl": 1}, "load": "light"} for id in ("ash", "bry")}
PROWL = {"action": "prowl", "faces": [4]}
GAMES = {
    "blades": ({"given": SHARED | {"characters": SCOUNDRELS}}, PROWL),
    "code-black": ({"given": SHARED | {"characters": SCOUNDRELS, "variants": ["code-black"]}}, PROWL),
    "black-light": ({"game": "black-light", "given": SHARED}, {"skill": "rigging"}),
}

OPENERS = "button:is([data-open], [data-draft])"
TEXT = "form:is([data-move], [data-draft-id]):not([data-at-once]) :is(textarea, [type=text][name]:not([data-count]))"
MOVERS = "button[data-move]:not([data-repeats], [data-then*='\"go\"']), form[data-move] button:not([type=button])"
AIM = """([selector, chance]) => {
  const front = document.querySelector("dialog[open]") ?? document.body;
  const all = [...front.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility() && !each.matches(":disabled"));
  const chosen = all[Math.floor(chance * all.length)];
  chosen?.scrollIntoView({ block: "center" });
  const { x, y, width, height } = chosen?.getBoundingClientRect() ?? {};
  if (!chosen || !chosen.contains(document.elementFromPoint(x + width / 2, y + height / 2))) return null;
  const name = ["data-open", "data-draft"].find((each) => chosen.hasAttribute(each));
  return { x: x + width / 2, y: y + height / 2, again: name && `[${name}="${CSS.escape(chosen.getAttribute(name))}"]` };
}"""
TYPE = """(text) =>
  document.activeElement.matches("textarea, [type=text]") && document.execCommand("insertText", false, text)"""
SHOWN = """(text) =>
  [...document.querySelectorAll("input, textarea")]
    .some((each) => (each.checkVisibility() || each.matches(".passed ~ * *")) && each.value.includes(text))"""
"""A form whose occasion has passed holds its fields behind its one button."""


class Hands:
    """One seat. Each activity is a generator, and other seats act wherever it yields."""

    def __init__(self, someone, client, pages, night):
        self.someone, self.page, self.client, self.pages, self.night = someone, someone.page, client, pages, night
        self.random, self.sent = night.random, []
        self.page.on("request", lambda request: request.url.endswith("/moves") and self.sent.append(request.post_data))

    def play(self):
        for turn in range(MOST_TURNS):
            if turn >= TURNS and self.night.done["texts"] and self.night.done["double taps"]:
                return
            self.page.evaluate("document.querySelector('dialog[open] [data-close]')?.click()")
            self.someone.sit(self.client, self.random.choice(self.pages) if turn % 2 else "table")
            self.page.evaluate("document.querySelector('#rescued [data-dismiss]').click()")
            yield from self.write() if turn % 2 else self.double_tap()

    def aim(self, selector):
        return self.page.evaluate(AIM, [selector, self.random.random()])

    def tap(self, spot):
        self.page.mouse.click(spot["x"], spot["y"])

    def catch_up(self):
        """Waits until the page has its replies, and has drawn every move made so far."""
        expect(self.page.locator("[aria-busy]")).to_have_count(0)
        seq = self.night.api.attempt("say", text="Go on.").json()["seq"]
        self.page.wait_for_function("(seq) => document.querySelector('#ticker data')?.value >= seq", arg=seq)

    def double_tap(self):
        """The second half falls after the first has been answered, on whatever lies there by then."""
        for _ in range(3):
            if not (spot := self.aim(MOVERS)):
                continue
            self.sent.clear()
            self.tap(spot)
            yield
            self.catch_up()
            self.page.mouse.down(click_count=2)
            self.page.mouse.up(click_count=2)
            expect(self.page.locator("[aria-busy]")).to_have_count(0)
            assert len(self.sent) <= 1, f"A double tap made two moves: {self.sent}"
            self.night.done["double taps"] += len(self.sent)
            # The X-card covers every page, and its way out ignores a tap as quick as these.
            if any('"x_card"' in each for each in self.sent):
                self.night.api.attempt("resume")

    def find_a_field(self):
        """Puts the caret in some text field. Gives the selector of the button that opened its dialog, if one did."""
        for _ in range(5):
            if opener := self.random.random() < 0.8 and self.aim(OPENERS):
                self.tap(opener)
                expect(self.page.locator("[aria-busy]")).to_have_count(0)
            if field := self.aim(TEXT):
                self.tap(field)
                return opener and opener["again"]
            self.page.keyboard.press("Escape")
        return None

    def write(self):
        opener, text = self.find_a_field(), ""
        for _ in range(2):
            word = f"w{next(self.night.marks)}x"
            text += word if self.page.evaluate(TYPE, word) else ""
            yield
        if not text:
            return
        self.catch_up()
        self.still_has(text, "while the others moved")
        if opener and self.someone.dialog.count() and self.random.random() < 0.5:
            self.page.keyboard.press("Escape")
            if not self.page.evaluate(
                "(selector) => (document.querySelector(selector)?.click(), document.querySelector(selector))", opener
            ):
                return
            self.still_has(text, "after Escape")
        else:
            self.page.reload()
            self.someone.live()
            self.still_has(text, "after a reload")

    def still_has(self, text, when):
        expect(self.page.locator("[aria-busy]")).to_have_count(0)
        assert self.page.evaluate(SHOWN, text) or text in self.client.request("GET").text, f"{text} was lost {when}"
        self.night.done["texts"] += 1


class Night:
    def __init__(self, server, game, seed):
        body, self.roll = GAMES[game]
        self.api, self.random, self.marks, self.done = server.table(**body), Random(seed), count(), Counter()
        if game == "black-light":
            for id, ready_made in [("ash", "noor"), ("bry", "dale")]:
                self.api.move("add_character", id=id, ready_made=ready_made)
        if game == "code-black":
            self.api.move("plan_score", plan="stealth")
            self.api.move("engagement", faces=[4])

    def meddle(self):
        """The rest of the table, which rolls, and hides and deletes what others may have open."""
        while True:
            self.api.attempt("action", character=self.random.choice(["ash", "bry"]), **self.roll)
            yield
            path = self.random.choice([f"{part}.{id}" for part in SHARED for id in SHARED[part]])
            if self.random.random() < 0.2:
                self.api.attempt("remove", path=path)
            else:
                self.api.attempt("set", path=f"{path}.secret", value=self.random.random() < 0.5)
            yield


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("game", GAMES)
def test_no_text_is_lost_and_no_move_is_doubled(server, person, game, seed):
    night = Night(server, game, f"{game} {seed}")
    seats = [Hands(person("laptop"), night.api, ["table", "notes", "sheet?id=ash"], night)]
    for name, id in [("Ann", "ash"), ("Bea", "bry")]:
        seats.append(Hands(person(), seat(night.api, name, id), ["notes", "log", f"sheet?id={id}"], night))
    meddling, playing = night.meddle(), [each.play() for each in seats]
    while playing:
        if not night.done or night.random.random() < 0.3:
            next(meddling)
        turn = night.random.choice(playing)
        if next(turn, "over") == "over":
            playing.remove(turn)
    assert night.done["texts"] and night.done["double taps"], night.done
