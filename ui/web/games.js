// What players are told about each game, on the set-up screen, at the table and on the rules page.

import { dialog, h, range } from "./dom.js";

const DECOYS = ["A vote lands on your decoy", "you get 1, up to 3 a turn"];

export const GAMES = {
  dixit: {
    title: "Classic",
    page: "dixit",
    seats: range(3, 12),
    usual: 5,
    pitch: "Give a clue that some will get, but not all. First to 30.",
    steps: [
      "The storyteller picks a card and gives a clue.",
      "Everyone else adds a decoy from their hand that fits the clue.",
      "The cards are shuffled. All but the storyteller vote for the one they think was told, never their own.",
    ],
    points: [
      ["Some find the card", "storyteller 3, each finder 3"],
      ["All or none find it", "storyteller 0, everyone else 2"],
      DECOYS,
    ],
    notes: [
      "The game ends with the turn in which someone reaches 30. The highest score wins.",
      "With 3 players: hold 7 cards and add two decoys each.",
      "From 7 players: you may cast a second vote. Finding the card with one vote earns 1 more.",
    ],
  },
  party: {
    title: "Party",
    page: "dixit",
    seats: range(6, 12),
    usual: 6,
    pitch: "Vote with the crowd, and dodge the red marker.",
    differences: [
      "The storyteller gives the clue before seeing their hand. Then everyone adds a card, and no card is the right one.",
      "Everyone votes, for their own card if they like. You score the size of your crowd, up to 5. Alone, you score 0.",
      "The storyteller hides a red marker on one card. Whoever votes for it scores 0.",
    ],
    steps: [
      "The storyteller gives a clue before seeing their hand.",
      "Everyone adds a card, the storyteller too.",
      "Everyone votes for the best fit, their own card included. The storyteller also hides a red marker on one card.",
    ],
    points: [
      ["You vote with others", "1 for each in the crowd, you included, up to 5"],
      ["You vote alone", "0"],
      ["You vote for the red card", "0"],
    ],
    notes: ["After each turn, hands of 5 pass to the left.", "The game ends when everyone has told once, or as often as agreed."],
  },
  team: {
    title: "Teams",
    page: "dixit",
    seats: [6, 8, 10, 12],
    usual: 6,
    pitch: "Play in pairs: one adds a card, the other votes.",
    differences: [
      "You share a score with the partner opposite, and hold 4 cards.",
      "Each team adds one card. Your partner tells you how well their best card fits, and you decide who plays.",
      "Whoever added no card casts the team's vote. The storyteller's partner adds a decoy, and neither of them votes.",
    ],
    steps: [
      "The storyteller picks a card and gives a clue. Their partner adds a decoy.",
      "Each other team agrees who adds a card, without showing or describing any.",
      "On those teams, the one who added no card votes.",
    ],
    points: [
      ["Some find the card", "storyteller's team 3, each finding team 3"],
      ["All or none find it", "storyteller's team 0, other teams 2"],
      ["A vote lands on your team's decoy", "1, up to 3 a turn, even if the vote was yours"],
    ],
    notes: ["Partners sit opposite and hold 4 cards each.", "The game ends when everyone has told once, or as often as agreed."],
  },
  pictomania: {
    title: "Pictomania",
    page: "pictomania",
    seats: range(3, 6),
    usual: 4,
    pitch: "Everyone draws and guesses at once. Five rounds.",
    steps: [
      "Your secret symbol and number name a prompt on the six topic cards. Draw it.",
      "Meanwhile, guess the other drawings. You have one card of each number, one guess a drawing, and no taking back.",
      "Done? Take the best bonus token left. The round ends when the last one goes, or when all agree to stop.",
    ],
    points: [
      ["You guess right", "take that drawer's best star token: be quick"],
      ["Your own stars are left over", "they count minus"],
      ["You took a bonus", "it counts if anyone guessed your drawing"],
      ["You alone made the most wrong guesses", "you are the black sheep: your bonus counts minus"],
    ],
    notes: [
      "You may draw related things, arrows, and a prompt in parts.",
      "No letters, digits, words, blanks for words, comments or animation. No hints at your symbol or number, and no drawing of another player's prompt.",
      "No two players share a symbol or a number. The highest total after five rounds wins.",
    ],
  },
};

export function rulesOf(name) {
  const { steps, points, notes } = GAMES[name];
  const row = ([when, what]) => h("tr", h("th", { scope: "row" }, when), h("td", what));
  return h(
    ".rules",
    h("ol.steps", steps.map((step) => h("li", step))),
    h("table.sheet", h("caption", "Points"), h("tbody", points.map(row))),
    h("ul.notes", notes.map((note) => h("li", note))),
  );
}

export const showRules = (name) => dialog(`${GAMES[name].title}: how it goes`, rulesOf(name));

export function showDifferences(name) {
  const { title, differences } = GAMES[name];
  dialog(`${title}: three things differ from Classic`, h("ol.steps", differences.map((text) => h("li", text))), "Let's play");
}

/** Leads on from an address that names a match of the other game. Returns whether it did. */
export function leadToOwnPage(game, match, page) {
  const elsewhere = GAMES[game.options.game].page !== page;
  if (elsewhere) location.replace(matchUrl(game.options.game, match));
  return elsewhere;
}

export const matchUrl = (game, match) => `/${GAMES[game].page}?match=${match}`;
