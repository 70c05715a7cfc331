// What the player does in a Dixit turn: tell, add, vote.

import { adviceView } from "./advice.js";
import { cardBack, cardRow, cardView } from "./cards.js";
import { toggled, withVoteOrMarker } from "./choices.js";
import { button, face, fill, h, quoted, range, refill, tab } from "./dom.js";
import { submits } from "./keys.js";
import { call } from "./link.js";
import { message } from "./messages.js";

const TYPING_PAUSE = 350;

export function clueBanner(game, storyteller, clue, ...more) {
  const teller = game.seats[storyteller];
  return h(".clue", face(teller.face), h("span", storyteller === game.you ? message("clue-yours") : message("clue-of", { name: teller.name })), quoted(clue), more);
}

const mark = (text, kind = "") => h(`span.mark${kind}`, text);
const coachMark = (game, card) => game.odds?.[card.id] !== undefined && mark(message("mark-coach", { odds: game.odds[card.id] }), ".coach");
export const warning = (text) => text && h("p.warning", { role: "status" }, text);

export function tellPhase({ stage, game, chrome, match, send }) {
  const blind = !game.hasStoryCard;
  const key = `draft ${match} ${game.round}`;
  const draft = tab.get(key) ?? { clue: "", card: null };
  const [hand, advice, go] = [h(""), h(""), h("")];
  const input = h("input", { value: draft.clue, dir: "auto", autocomplete: "off", "aria-label": message("clue-yours"), placeholder: message("clue-placeholder") });
  let timer;

  function missing() {
    if (!blind && draft.card === null) return message("dixit-pick-story-first");
    if (draft.clue.length > game.maxClue) return message("dixit-clue-too-long", { most: game.maxClue });
    return draft.clue.trim() ? null : message("dixit-type-clue-first");
  }

  async function check() {
    const asked = { match, card: draft.card ?? -1, clue: draft.clue };
    const answer = await call("advice", asked);
    if (asked.clue === draft.clue) fill(advice, answer.error && !answer.retry ? warning(answer.error) : adviceView(answer, take));
  }

  function take({ clue }) {
    input.value = draft.clue = clue;
    input.focus();
    changed();
  }

  function changed() {
    tab.set(key, draft);
    refill(go, [missing()], () => button(".main", { why: missing(), onclick: () => send({ do: "tell", ...draft }) }, message("clue-give")));
    if (blind) chrome.say(message("task-tell-blind"));
    else chrome.say(draft.card === null ? message("task-pick-story") : message("task-type-clue"));
    clearTimeout(timer);
    timer = setTimeout(() => stage.contains(input) && check(), TYPING_PAUSE);
  }

  function deal() {
    const pick = (card) => () => ((draft.card = card.id), deal(), changed(), input.focus(), go.scrollIntoView({ block: "nearest" }));
    const view = (card) => cardView(card, { chosen: card.id === draft.card, onclick: pick(card), marks: card.id === draft.card && mark(message("mark-your-story")) });
    fill(hand, blind ? cardRow("", range(1, game.handSize).map(() => h(".card", h(".picture", cardBack())))) : cardRow(".hand", game.hand.map(view)));
  }

  input.addEventListener("input", () => {
    draft.clue = input.value;
    changed();
  });
  input.addEventListener("keydown", (event) => {
    if (submits(event)) go.firstChild.click();
  });
  fill(chrome.controls);
  fill(stage, h("section.felt.telling", hand, h(".row.clue-form", input, go), !blind && h("p.caption", message("dixit-telling-scores", { points: game.storyPoints })), advice));
  deal();
  changed();
}

function addTask(game) {
  const partner = game.seats[game.partner]?.name;
  if (game.partnerSays) return message("task-who-adds", { partner });
  if (partner) return message("task-partner-tells", { partner });
  if (!game.hasStoryCard) return message("task-add-best");
  return message("task-add-decoys", { cards: game.toAdd });
}

export function addPhase({ stage, game, chrome, match, send }) {
  const hand = h("");
  const partner = game.seats[game.partner];
  const key = `decoys ${match} ${game.round}`;
  let chosen = tab.get(key) ?? [];

  function deal() {
    tab.set(key, chosen);
    const pick = (card) => () => ((chosen = toggled(chosen, card.id, game.toAdd)), deal());
    const view = (card) => cardView(card, { chosen: chosen.includes(card.id), onclick: pick(card), marks: [chosen.includes(card.id) && mark(message("mark-chosen")), coachMark(game, card)] });
    const why = chosen.length < game.toAdd && message("dixit-pick-decoys-first", { cards: game.toAdd });
    fill(hand, cardRow(".hand", game.hand.map(view)));
    fill(
      chrome.controls,
      game.partnerSays && button("", { onclick: () => send({ do: "partner" }) }, message("decoy-let-partner", { partner: partner.name })),
      button(".main", { why, onclick: () => send({ do: "add", cards: chosen }) }, message("decoy-add", { cards: game.toAdd })),
    );
  }

  chrome.say(addTask(game));
  const says = game.partnerSays && h("p.speech", face(partner.face), h("b", message("partner-speaks", { partner: partner.name })), " ", message("remark-best-card", { fits: game.partnerSays }));
  fill(stage, h("section.felt", clueBanner(game, game.storyteller, game.clue), warning(game.notice), says, hand, h("p.caption", !game.hasStoryCard ? message("hand-yours") : message("hand-yours-decoy", { cap: game.decoyCap }))));
  deal();
}

function voteTask(game, slots, trapping) {
  if (trapping && slots.length) return message("task-hide-marker");
  if (trapping) return message("task-vote-then-marker");
  if (!game.hasStoryCard) return message("task-vote-crowd");
  const task = message("task-which-card", { name: game.seats[game.storyteller].name });
  return game.mostVotes === 2 ? message("dixit-vote-or-hedge", { task, points: game.singleVotePoints }) : message("task-vote-for-it", { task });
}

export function votePhase({ stage, game, chrome, match, send }) {
  const table = h("");
  const trapping = game.placesMarker;
  const key = `ballot ${match} ${game.round}`;
  let { slots, red } = tab.get(key) ?? { slots: [], red: null };

  function pick(slot) {
    if (trapping) ({ slots, red } = withVoteOrMarker({ slots, red }, slot));
    else slots = toggled(slots, slot, game.mostVotes);
    deal();
  }

  function view(card, place) {
    const slot = place + 1;
    const marks = [game.own.includes(card.id) && mark(message("card-yours"), ".own"), slots.includes(slot) && mark(message("mark-your-vote")), red === slot && mark(message("mark-red"), ".red"), coachMark(game, card)];
    const why = game.barred.includes(slot) && message("dixit-own-card");
    return cardView(card, { slot, why, marks, chosen: slots.includes(slot) || red === slot, onclick: () => pick(slot) });
  }

  function deal() {
    const why = !slots.length ? message("dixit-pick-vote-first") : trapping && !red && message("dixit-place-marker-first");
    tab.set(key, { slots, red });
    chrome.say(red && slots.length ? message("task-confirm-marker", { slot: slots[0], red }) : voteTask(game, slots, trapping));
    fill(table, cardRow(".table", game.table.map(view)));
    fill(
      chrome.controls,
      trapping && (slots.length > 0 || red !== null) && button("", { onclick: () => (([slots, red] = [[], null]), deal()) }, message("vote-start-again")),
      button(".main", { why, onclick: () => send({ do: "vote", slots, red }) }, message(slots.length > 1 ? "vote-cast-both" : "vote-cast")),
    );
  }

  fill(stage, h("section.felt", clueBanner(game, game.storyteller, game.clue), warning(game.notice), table));
  deal();
}
