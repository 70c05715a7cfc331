// The score track, along which the rabbits hop, and the players around the table.

import { calm, face, h, range, sleep } from "./dom.js";
import { GAMES } from "./from-server.js";
import { message } from "./messages.js";

const SPACES = 30; // In a game without a goal.
const SIDE_BY_SIDE = 2;

export const hue = (side) => ({ "--hue": (side * 137 + 200) % 360 });

export class Track {
  #hops = 0;

  /** Scores past the end stop there in a game with a goal, and go round again in any other. */
  constructor({ seats, sides, scores, you, options }) {
    Object.assign(this, { sides, scores: [...scores], wraps: !GAMES[options.game].goal, length: GAMES[options.game].goal ?? SPACES });
    const token = (side) => (side === seats[you].side ? you : side);
    this.rabbits = sides.map((_, side) => h(".rabbit", { style: hue(side), class: { yours: token(side) === you } }, face(seats[token(side)].face), h("small.herd")));
    const space = (number) => h("span", { class: { fifth: number % 5 === 0 } }, number);
    this.element = h(".track", { role: "img", style: { "--spaces": this.length + 1 } }, range(0, this.length).map(space), this.rabbits);
    this.#place();
  }

  #place() {
    const spaces = this.scores.map((score) => (this.wraps && score ? ((score - 1) % this.length) + 1 : Math.min(score, this.length)));
    this.rabbits.forEach((rabbit, side) => {
      const sharing = this.rabbits.filter((_, other) => spaces[other] === spaces[side]);
      const herded = sharing.length > SIDE_BY_SIDE; // Then one stands for all: yours, if it is among them.
      const leader = sharing.find((each) => each.matches(".yours")) ?? sharing[0];
      rabbit.style.setProperty("--space", spaces[side]);
      rabbit.style.setProperty("--aside", herded ? 0 : (1.2 * (sharing.indexOf(rabbit) + 0.5)) / sharing.length - 0.6);
      rabbit.classList.toggle("in-herd", herded && rabbit !== leader);
      rabbit.querySelector(".herd").textContent = herded ? `\u00d7${sharing.length}` : "";
    });
    const scores = this.sides.map((name, side) => `${name} ${this.scores[side]}`).join(", ");
    this.element.ariaLabel = message("track-scores", { scores });
  }

  async moveTo(scores, hop = false) {
    const mine = ++this.#hops;
    while (hop && !calm() && scores.some((score, side) => score > this.scores[side])) {
      scores.forEach((score, side) => {
        if (score <= this.scores[side]) return;
        this.scores[side] += 1;
        this.rabbits[side].animate({ translate: ["0 0", "0 -14px", "0 0"] }, 240);
      });
      this.#place();
      await sleep(260);
      if (mine !== this.#hops) return;
    }
    this.scores = [...scores];
    this.#place();
  }
}

export const who = ({ seats }, seat) => h("span.who", { style: hue(seats[seat].side) }, face(seats[seat].face), seats[seat].name);

/** `roles` holds a few words under some seats' names. */
export function seatRow(game, scores, roles = {}) {
  const member = (seat) => h("span.member", { title: game.seats[seat].character || null }, face(game.seats[seat].face), h("span", h("b", game.seats[seat].name), h("small", roles[seat] ? message("seat-storyteller") : game.seats[seat].character)));
  const side = (_, number) => {
    const members = game.seats.map((_, seat) => seat).filter((seat) => game.seats[seat].side === number);
    const telling = members.some((seat) => roles[seat] === "storyteller");
    return h("li", { style: hue(number), class: { yours: members.includes(game.you), storyteller: telling } }, members.map(member), h("span.score", scores[number]));
  };
  return h("ul.seats", { "aria-label": message("seats-label"), class: { crowded: game.seats.length > 8 } }, game.sides.map(side));
}
