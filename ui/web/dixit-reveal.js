// The reveal of a Dixit turn: cards turn, votes land, points arrive, rabbits hop. Below it, what each bot saw.

import { cardImage, cardRow, cardView } from "./cards.js";
import { clueBanner, warning } from "./dixit-phases.js";
import { button, calm, face, fill, h, meter, percent, signed } from "./dom.js";
import { message } from "./messages.js";
import { pointsList, unfold, whyUrl } from "./staging.js";
import { who } from "./track.js";

const [OWNERS, VOTES, POINTS] = [0, 1, 2];

function revealedCard(game, reveal, match, card, slot) {
  const told = slot === reveal.story;
  const voters = reveal.votes.filter((vote) => vote.slots.includes(slot));
  const marks = [
    told && h("span.mark.told", { "data-step": OWNERS }, message("reveal-the-story")),
    reveal.votes.some((vote) => vote.red === slot) && h("span.mark.red", { "data-step": VOTES }, message("mark-red")),
  ];
  const voter = (seat) => {
    const thought = reveal.thoughts.find((each) => each.seat === seat && each.did === "vote");
    const label = message("reveal-ask-why", { name: game.seats[seat].name, slot });
    return thought ? h("a", { href: whyUrl(match, thought.move), "aria-label": label, title: label }, who(game, seat)) : who(game, seat);
  };
  const vote = ({ seat }, order) => h("li", { "data-step": VOTES, style: { "--order": order + slot }, title: game.seats[seat].name }, voter(seat));
  const below = [
    h("p.owner", { "data-step": OWNERS, style: { "--order": slot } }, card.owner === game.you ? message("card-yours") : message("card-of", { name: game.seats[card.owner].name })),
    voters.length > 0 && h("ul.voters", { "aria-label": message("reveal-votes-for", { slot }), class: { many: voters.length > 3 } }, voters.map(vote)),
  ];
  const view = cardView(card, { slot, marks, below });
  view.classList.toggle("told", told);
  view.style.setProperty("--order", slot);
  return view;
}

function minds(game, reveal, match) {
  const why = (thought) => h("a.why", { href: whyUrl(match, thought.move), "aria-label": message("minds-why-label", { name: game.seats[thought.seat].name, did: thought.did }) }, message("why"));
  const voting = reveal.thoughts.filter((thought) => thought.did === "vote");
  const others = reveal.thoughts.filter((thought) => !voting.some((vote) => vote.seat === thought.seat) || thought.did === "tell");
  const party = reveal.story === null;
  const story = (place) => place + 1 === reveal.story;
  const thumbnail = (place) => h("span.thumbnail", { class: { story: story(place) } }, cardImage({ ...reveal.table[place], alt: "" }), h("span", place + 1), story(place) && h("span.badge", " ", message("minds-story")));
  const row = (thought) => {
    const voted = reveal.votes.find((vote) => vote.seat === thought.seat).slots;
    const cell = (card, place) => {
      const own = reveal.table[place].owner === thought.seat && !card.odds;
      const similarity = h("b", signed(Number((card.picture + card.memory).toFixed(1))));
      return h("td", { class: { voted: voted.includes(place + 1) } }, thumbnail(place), similarity, meter(card.odds), h("small", own ? message("minds-own-card") : percent(card.odds), voted.includes(place + 1) && [" ", h("em", message("minds-its-vote"))]));
    };
    return h("tr", h("th", { scope: "row" }, who(game, thought.seat)), thought.cards.map(cell), h("td.remark", thought.remark, " ", why(thought)));
  };
  const heads = reveal.table.map((_, place) => h("th", { scope: "col" }, thumbnail(place)));
  return h(
    "section.paper.minds",
    { "data-step": POINTS },
    h("h2", message("minds-title")),
    voting.length > 0 && [
      h("p", message(party ? "minds-key-party" : "minds-key")),
      h(".scrolls", { tabindex: 0, role: "group", "aria-label": message("minds-table") }, h("table.sheet", h("thead", h("tr", h("th", { scope: "col" }, message("minds-bot")), heads, h("th", { scope: "col" }, message("minds-words")))), h("tbody", voting.map(row)))),
    ],
    reveal.thoughts[0]?.model && h("p.caption", message("minds-model", { model: reveal.thoughts[0].model })),
    others.map((thought) => h("p.speech", face(game.seats[thought.seat].face), h("b", message("speaker", { name: game.seats[thought.seat].name })), ` ${thought.remark} `, why(thought))),
  );
}

export function showReveal({ stage, game, chrome, scoreboard, match }, reveal, after, key) {
  const cards = reveal.table.map((card, place) => revealedCard(game, reveal, match, card, place + 1));
  const showMinds = () => root.querySelector(".minds").scrollIntoView({ behavior: calm() ? "auto" : "smooth", block: "start" });
  const hint = h("p.caption", { "data-step": POINTS }, message("reveal-hint"), " ", button(".small", { onclick: showMinds }, message("reveal-hint-button")));
  const root = h(".reveal", h("section.felt", clueBanner(game, reveal.storyteller, reveal.clue), warning(game.notice), cardRow(".revealed", cards), pointsList(game, reveal.awards, POINTS), hint));
  const gain = reveal.after[game.seats[game.you].side] - reveal.before[game.seats[game.you].side];
  fill(stage, root);
  scoreboard(reveal.before, reveal.storyteller);
  const steps = [
    { say: message("reveal-whose"), ms: 1500 },
    { say: message("reveal-votes"), ms: 1700 },
    { say: reveal.verdict, ms: 1100, act: () => root.append(minds(game, reveal, match)) },
    { say: message("reveal-you-score", { verdict: reveal.verdict, points: gain }), act: (skipping) => scoreboard(reveal.after, reveal.storyteller, !skipping) },
  ];
  unfold(root, { key, steps, after, say: chrome.say, controls: chrome.controls });
}
