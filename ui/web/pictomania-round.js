// One round of Pictomania in play: your pad, the other boards, your number cards and the bonus.

import { NO_GUESS, withDrawer, withNumber } from "./choices.js";
import { askFirst, button, face, fill, h, meter, percent, refill, tab, toast } from "./dom.js";
import { isInk } from "./link.js";
import { message } from "./messages.js";
import { board, Pad, penTime, strokePath } from "./pad.js";
import { sound } from "./sounds.js";
import { symbol, topicCards } from "./topics.js";

const PHONE = "(max-width: 700px)"; // As in round.css.
const LATE_SECONDS = 15;
const REMARK_MS = 5000;

function passing(remark) {
  setTimeout(() => remark.remove(), REMARK_MS);
  return remark;
}

export class Round {
  #serverPaused = false;
  #late = false;
  #ownInk = []; // The player's strokes and erasures that the server has saved.
  #rivalStrokes = new Set();
  #meant; // The prompt that was picked for each drawer. Only its number counts.
  #guess;

  constructor({ stage, game, chrome, match }, link) {
    Object.assign(this, { chrome, link, game, key: `guesses ${match} ${game.round}` });
    const kept = tab.get(this.key);
    [this.#guess, this.#meant] = [kept?.guess ?? NO_GUESS, kept?.meant ?? {}];
    this.pad = new Pad(message("round-your-board"), (event) => this.#send(event));
    this.parts = Object.fromEntries(["own", "remark", "numbers", "topics", "clock", "buttons"].map((name) => [name, h(`.${name}-part`)]));
    const { own, remark, numbers, topics, clock, buttons } = this.parts;
    this.rivals = new Map(game.seats.map((_, seat) => [seat, this.#rival(seat)]).filter(([seat]) => seat !== game.you));
    const prompt = game.topics[game.secret.symbol][game.secret.number - 1];
    this.pad.element.prepend(h("p.secret", h("span", message("round-draw")), h("strong", { dir: "auto" }, prompt), h("span", message("round-secret-card"), " ", symbol(game.secret.symbol), " ", message("round-secret-number", { number: game.secret.number }))));
    this.pad.element.append(remark);
    const across = this.rivals.size > 2 ? 2 : 1; // On an upright tablet.
    const rivals = h(".rivals", { style: { "--count": this.rivals.size, "--across": across, "--down": Math.ceil(this.rivals.size / across) } }, [...this.rivals.values()].map((rival) => rival.element));
    this.pad.element.append(own);
    this.felt = h("section.felt.round", this.pad.element, rivals, numbers, topics, h("p.pause-sign", message("round-paused")));
    fill(chrome.controls, clock, buttons);
    fill(stage, this.felt);
  }

  #rival(seat) {
    const { name, face: code } = this.game.seats[seat];
    const [svg, status, pile, says] = [board(message("round-drawing-of", { name })), h("span.status"), h(".pile"), h("p.says")];
    const pick = button(".sheet-of-paper", { onclick: () => this.#pick(withDrawer(this.#guess, seat)), "aria-label": message("round-guess-drawing", { name }) }, svg, status);
    return { svg, status, pile, says, pick, element: h(".rival", h("header", face(code), h("b", name)), pile, pick, says) };
  }

  #send(event) {
    if (!isInk(event)) this.pad.lift();
    if (event.do === "guess" || event.do === "bonus") sound("card");
    this.link.send(event);
    this.#show();
  }

  /** A press on Pause or Resume shows at once, before the server has heard of it. */
  get paused() {
    const last = this.link.pending.findLast((event) => event.do === "pause" || event.do === "resume");
    return last ? last.do === "pause" : this.#serverPaused;
  }

  pauseWhileOpen(box) {
    if (this.paused) return;
    this.#send({ do: "pause" });
    box.addEventListener("close", () => this.felt.isConnected && this.#send({ do: "resume" }));
  }

  get #guessed() {
    const pending = this.link.pending.filter((event) => event.do === "guess").map((event) => [event.drawer, event.number]);
    return { ...Object.fromEntries(pending), ...this.game.guessed };
  }

  get #unguessed() {
    return this.rivals.size - Object.keys(this.#guessed).length;
  }

  #did = (name, seats) => seats.includes(this.game.you) || this.link.pending.some((event) => event.do === name);

  get #finished() {
    return this.#did("bonus", this.game.takers) && message("pictomania-took-bonus");
  }

  #pick(guess) {
    const { drawer, number, place } = guess;
    if (this.#finished || drawer in this.#guessed) return toast(this.#finished || message("pictomania-guess-is-final"));
    const complete = drawer !== null && number !== null;
    if (complete && place !== null) this.#meant[drawer] = this.game.topics[place][number - 1];
    this.#guess = complete ? NO_GUESS : guess;
    tab.set(this.key, { guess: this.#guess, meant: this.#meant });
    if (complete) this.#send({ do: "guess", drawer, number });
    else this.#show();
    if (matchMedia(PHONE).matches) this.#scrollTo(this.#guess.drawer === null ? ".rivals" : ".topics-part");
  }

  /** The bar stays at the top of the screen, and its height changes with its words. */
  #scrollTo(part) {
    const [element, bar] = [this.felt.querySelector(part), this.chrome.bar];
    element.style.scrollMarginTop = `${parseFloat(getComputedStyle(bar).top) + bar.offsetHeight + 4}px`;
    element.scrollIntoView();
  }

  update(game, clock) {
    if (game) {
      this.game = game;
      this.writing = game.writing ?? this.writing;
      this.#showInk(game.ink);
    }
    const left = Math.max(0, Math.ceil((clock.lastCall - clock.now) / 1000));
    const late = Boolean(clock.lastCall) && left <= LATE_SECONDS;
    if (game || clock.paused !== this.#serverPaused || late !== this.#late) {
      [this.#serverPaused, this.#late] = [clock.paused, late];
      this.#show();
    }
    const running = clock.lastCall && !this.#finished && !this.#did("stop", this.game.stopping);
    refill(this.parts.clock, [running && left], () => running && h("span.clock", { role: "timer", class: { late }, title: message("round-clock-hint") }, left ? message("seconds-left", { seconds: left }) : message("round-any-moment"), meter(1 - clock.now / clock.lastCall)));
  }

  #showInk({ whole, events }) {
    if (whole) this.#ownInk = [];
    for (const event of events) {
      const key = `${event.seat} ${event.stroke}`;
      if (event.seat === this.game.you) this.#ownInk.push(event);
      else if (event.do === "draw" && !this.#rivalStrokes.has(key)) {
        this.#rivalStrokes.add(key);
        this.rivals.get(event.seat).svg.append(strokePath(event.points, this.opened && penTime(event.points)));
      }
    }
    this.pad.load([...this.#ownInk, ...this.link.pending.filter(isInk)]);
    this.opened = true;
  }

  #task() {
    if (this.paused) return message("task-paused");
    if (this.#finished || this.#did("stop", this.game.stopping)) return message("task-others-finishing");
    if (this.#guess.drawer !== null) return message("task-what-is-drawn", { name: this.game.seats[this.#guess.drawer].name, number: this.game.secret.number });
    if (this.#guess.number === this.game.secret.number) return message("task-own-number", { number: this.#guess.number });
    if (this.#guess.number !== null) return message("task-pick-drawing", { number: this.#guess.number });
    if (this.#late) return message("task-nearly-up");
    if (!this.pad.strokes.size) return message("task-draw");
    if (this.#unguessed) return message("task-guess");
    return message(this.game.botsWait ? "task-bonus-untimed" : "task-bonus");
  }

  #pile(drawer) {
    const { piles, seats } = this.game;
    const card = (seat, order) => h("span.laid", { title: `${order + 1}. ${seats[seat].name}` }, face(seats[seat].face, `${order + 1}: ${seats[seat].name}`));
    return piles[drawer].map(card);
  }

  #numberControl(number, place) {
    const used = Object.values(this.#guessed).includes(number) && message("pictomania-number-used", { number });
    return { why: this.#finished || used, class: { "own-number": number === this.game.secret.number }, "aria-pressed": this.#guess.number === number && this.#guess.place === place, onclick: () => this.#pick(withNumber(this.#guess, number, place)) };
  }

  #show() {
    const { game, parts } = this;
    const [guessed, finished] = [this.#guessed, this.#finished];
    const picks = [guessed, finished, this.#guess.number, this.#guess.place];
    this.chrome.say(this.#task());
    this.felt.classList.toggle("paused", (this.felt.inert = this.paused));
    this.felt.classList.toggle("choosing", this.#guess.drawer !== null);
    this.pad.lock(finished || null);
    for (const [seat, { pick, status, pile, says }] of this.rivals) {
      pick.ariaPressed = this.#guess.drawer === seat;
      refill(status, [guessed[seat], this.#guess.drawer === seat], () => (guessed[seat] ? [message("round-you-laid", { number: guessed[seat] }), this.#meant[seat] && h("span.meant", message("after-colon", { text: this.#meant[seat] }))] : this.#guess.drawer === seat && message("round-which-prompt")));
      refill(pile, game.piles[seat], () => this.#pile(seat));
      refill(says, [game.chat[seat]], () => game.chat[seat] && passing(h("span", game.chat[seat])));
    }
    refill(parts.own, game.piles[game.you], () => [h("span", message("round-guesses-on-yours")), h(".pile", game.piles[game.you].length ? this.#pile(game.you) : message("round-none-yet"))]);
    refill(parts.numbers, picks, () => [h("span", message("round-your-cards")), game.numbers.map((number) => button(".number", { ...this.#numberControl(number, null), "aria-label": message("round-number-card", { number }), "data-key": `number ${number}` }, number))]);
    refill(parts.topics, picks, () => topicCards(game, (place, number) => this.#numberControl(number, place)));
    refill(parts.remark, [this.writing, game.coach], () => [
      this.writing && h("p.warning", { role: "status" }, message("pictomania-referee")),
      game.coach && h("p.speech", h("b", message("round-coach"), " "), game.coach.map(([prompt, odds]) => `${prompt} ${percent(odds)}`).join(", ")),
    ]);
    this.#showButtons(finished);
  }

  #takeBonus(open) {
    const take = () => this.#send({ do: "bonus" });
    if (!open) return take();
    const text = message("bonus-warning", { open });
    askFirst({ title: message("bonus-question"), text, yes: message("bonus-yes"), no: message("bonus-no") }, take);
  }

  #showButtons(finished) {
    const open = this.#unguessed;
    const [best, ...rest] = this.game.bonusLeft;
    const later = rest.join(", ");
    const stopping = this.#did("stop", this.game.stopping) && message("pictomania-agreed-to-stop");
    const waiting = finished || (this.paused && message("pictomania-paused"));
    refill(this.parts.buttons, [this.game.bonusLeft, waiting, stopping, this.paused, open], () => [
      button(".small", { onclick: () => this.#send({ do: this.paused ? "resume" : "pause" }), "data-key": "pause" }, message(this.paused ? "round-resume" : "round-pause")),
      button(".small", { why: waiting || stopping, onclick: () => this.#send({ do: "stop" }), title: message("round-stop-hint"), "data-key": "stop" }, message("round-stop")),
      button(open ? "" : ".main", { why: waiting, onclick: () => this.#takeBonus(open), "data-key": "bonus" }, message("bonus-take"), " ", h("span.token", best)),
      h("span.tokens", { role: "img", title: message("bonus-later-hint"), "aria-label": rest.length ? message("bonus-later", { tokens: later }) : message("bonus-last") }, rest.map((value) => h("span.token", value))),
    ]);
  }
}
