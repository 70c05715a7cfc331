// One round of Pictomania in play: your pad, the other boards, your number cards and the bonus.

import { button, dialog, face, fill, h, meter, percent, range, refill, toast } from "./dom.js";
import { board, Pad, penTime, strokePath } from "./pad.js";
import { symbol, topicCards } from "./topics.js";

export class Round {
  paused = false;
  #points = new Map(); // By "seat stroke". The server sends each stroke's points once.
  #paths = new Map();
  #meant = new Map(); // The prompt that was picked for each drawer. Only its number counts.
  #place = null;
  #drawer = null;
  #number = null;

  constructor({ stage, game, chrome }, link) {
    Object.assign(this, { chrome, link, game });
    this.pad = new Pad("Your drawing board", (event) => this.#send(event));
    this.parts = Object.fromEntries(["own", "remark", "numbers", "topics", "clock", "buttons"].map((name) => [name, h(`.${name}-part`)]));
    const { own, remark, numbers, topics, clock, buttons } = this.parts;
    this.rivals = new Map(game.seats.map((_, seat) => [seat, this.#rival(seat)]).filter(([seat]) => seat !== game.you));
    const prompt = game.topics[game.secret.symbol][game.secret.number - 1];
    this.pad.element.prepend(h("p.secret", h("span", "Draw"), h("strong", { dir: "auto" }, prompt), h("span", "card ", symbol(game.secret.symbol), ` no. ${game.secret.number}`)));
    this.pad.element.append(remark);
    const rivals = h(".rivals", { style: { "--count": this.rivals.size } }, [...this.rivals.values()].map((rival) => rival.element));
    this.felt = h("section.felt.round", this.pad.element, h(".others", rivals, h(".tray", own, numbers)), topics);
    fill(chrome.controls, clock, buttons);
    fill(stage, this.felt);
  }

  #rival(seat) {
    const { name, face: code } = this.game.seats[seat];
    const [svg, status, pile, says] = [board(`${name}'s drawing`), h("span.status"), h(".pile"), h("p.says")];
    const pick = button(".sheet-of-paper", { onclick: () => this.#pick({ drawer: seat }), "aria-label": `Guess ${name}'s drawing` }, svg, status);
    return { svg, status, pile, says, pick, element: h(".rival", h("header", face(code), h("b", name), pile), pick, says) };
  }

  #send(event) {
    if (event.do !== "draw" && event.do !== "erase") this.pad.lift();
    this.link.send(event);
    this.#show();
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
    return this.#did("bonus", this.game.takers) && "You took a bonus token, so your round is over.";
  }

  #pick({ drawer = this.#drawer, number = this.#number, place }) {
    const again = place === undefined ? drawer === this.#drawer : place === this.#place && number === this.#number;
    if (this.#finished || drawer in this.#guessed) return toast(this.#finished || "You have guessed that drawing, and a guess cannot be taken back.");
    [this.#drawer, this.#number, this.#place] = again ? [null, null, null] : [drawer, number, place === undefined ? this.#place : place];
    if (this.#drawer !== null && this.#number !== null) {
      if (this.#place !== null) this.#meant.set(drawer, this.game.topics[this.#place][number - 1]);
      this.#drawer = this.#number = null;
      this.#send({ do: "guess", drawer, number });
    } else this.#show();
    if (innerWidth <= 800) this.#scrollTo(this.#drawer === null ? ".rivals" : ".topics-part");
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
      game.boards.forEach((strokes, seat) => strokes.forEach(([id, points]) => points && this.#points.set(`${seat} ${id}`, points)));
      this.#showInk();
    }
    if (game || clock.paused !== this.paused) {
      this.paused = clock.paused;
      this.#show();
    }
    const left = Math.max(0, Math.ceil((clock.lastCall - clock.now) / 1000));
    const running = clock.lastCall && !this.#finished && !this.#did("stop", this.game.stopping);
    refill(this.parts.clock, [running && left], () => running && h("span.clock", { role: "timer", class: { late: left <= 15 }, title: "No bot takes the last bonus token before this runs out" }, left ? `${left} s` : "Any moment", meter(1 - clock.now / clock.lastCall)));
  }

  #showInk() {
    const { boards, you } = this.game;
    const own = new Map(boards[you].map(([id]) => [id, this.#points.get(`${you} ${id}`)]));
    for (const event of this.link.pending) {
      if (event.do === "draw") own.set(event.stroke, event.points);
      if (event.do === "erase") event.strokes.forEach((id) => own.delete(id));
    }
    this.pad.set(own);
    for (const [seat, { svg }] of this.rivals) {
      for (const key of boards[seat].map(([id]) => `${seat} ${id}`).filter((each) => !this.#paths.has(each))) {
        const points = this.#points.get(key);
        this.#paths.set(key, svg.appendChild(strokePath(points, this.opened && penTime(points))));
      }
    }
    this.opened = true;
  }

  #task() {
    if (this.paused) return "Paused. The clock and the bots are waiting.";
    if (this.#finished || this.#did("stop", this.game.stopping)) return "The others are finishing\u2026";
    if (this.#drawer !== null) return `What is ${this.game.seats[this.#drawer].name} drawing? Pick the prompt. A guess is final.`;
    if (this.#number !== null) return `Now pick the drawing that gets your ${this.#number}.`;
    if (!this.pad.strokes.size) return "Draw your prompt on your board. No letters or digits!";
    return this.#unguessed ? "To guess, pick a bot's drawing and then its prompt. Be quick, but be right." : "All guessed! Take the bonus before the bots do.";
  }

  #pile(drawer) {
    const { piles, seats } = this.game;
    const card = (seat, order) => h("span.laid", { title: `${order + 1}. ${seats[seat].name}` }, face(seats[seat].face, `${order + 1}: ${seats[seat].name}`));
    return piles[drawer].map(card);
  }

  #numberControl(number, place) {
    const used = Object.values(this.#guessed).includes(number) && `You have already used your ${number}.`;
    return { why: this.#finished || used, "aria-pressed": this.#number === number && this.#place === place, onclick: () => this.#pick({ number, place }) };
  }

  #show() {
    const { game, parts } = this;
    const [guessed, finished] = [this.#guessed, this.#finished];
    const picks = [guessed, finished, this.#number, this.#place];
    this.chrome.say(this.#task());
    this.felt.classList.toggle("paused", (this.felt.inert = this.paused));
    this.felt.classList.toggle("choosing", this.#drawer !== null);
    this.pad.lock(finished || null);
    for (const [seat, { pick, status, pile, says }] of this.rivals) {
      pick.ariaPressed = this.#drawer === seat;
      refill(status, [guessed[seat], this.#drawer === seat], () => (guessed[seat] ? `You laid ${guessed[seat]}${this.#meant.has(seat) ? `: ${this.#meant.get(seat)}` : ""}` : this.#drawer === seat && "Which prompt?"));
      refill(pile, game.piles[seat], () => this.#pile(seat));
      refill(says, [game.chat[seat]], () => game.chat[seat]);
    }
    refill(parts.own, game.piles[game.you], () => [h("span", "Guesses on yours:"), h(".pile", game.piles[game.you].length ? this.#pile(game.you) : "none yet")]);
    refill(parts.numbers, picks, () => [h("span", "Your number cards"), range(1, 7).map((number) => button(".number", { ...this.#numberControl(number, null), "aria-label": `Number card ${number}`, "data-key": `number ${number}` }, number))]);
    refill(parts.topics, picks, () => topicCards(game, (place, number) => this.#numberControl(number, place)));
    refill(parts.remark, [this.writing, game.coach], () => [
      this.writing && h("p.warning", { role: "status" }, "Referee: that looks like writing. No letters or digits, please!"),
      game.coach && h("p.speech", h("b", "Coach: "), game.coach.map(([prompt, odds]) => `${prompt} ${percent(odds)}`).join(", ")),
    ]);
    this.#showButtons(finished);
  }

  #takeBonus(open) {
    const take = () => this.#send({ do: "bonus" });
    if (!open) return take();
    const sure = button("", { onclick: () => (box.close(), take()) }, "Take it anyway");
    const box = dialog("Finish your round now?", [h("p", `The bonus ends your drawing and guessing, and you have not guessed ${open} of the drawings.`), h(".row", sure)], "Keep playing");
  }

  #showButtons(finished) {
    const open = this.#unguessed;
    const [best, ...rest] = this.game.bonusLeft;
    const stopping = this.#did("stop", this.game.stopping) && "You have agreed to stop.";
    const waiting = finished || (this.paused && "The game is paused.");
    refill(this.parts.buttons, [this.game.bonusLeft, waiting, stopping, this.paused, open], () => [
      button(".small", { onclick: () => this.#send({ do: this.paused ? "resume" : "pause" }), "data-key": "pause" }, this.paused ? "Resume" : "Pause"),
      button(".small", { why: waiting || stopping, onclick: () => this.#send({ do: "stop" }), title: "Tell the bots that you are done, without taking a bonus", "data-key": "stop" }, "Agree to stop"),
      button(open ? "" : ".main", { why: waiting, onclick: () => this.#takeBonus(open), "data-key": "bonus" }, "Take bonus ", h("span.token", best)),
      h("span.tokens", { role: "img", title: "The bonus tokens after that one", "aria-label": rest.length ? `Then: ${rest.join(", ")}` : "This is the last token" }, rest.map((value) => h("span.token", value))),
    ]);
  }
}
