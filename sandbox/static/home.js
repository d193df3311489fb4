// The first screen: one press into each game.

import { ask } from "./connection.js";
import { byId, el, paint } from "./dom.js";
import { avatar, titleOf } from "./names.js";
import { showError } from "./notifications.js";
import { channel, go, person, view } from "./state.js";
import { say } from "./words.js";

let starting = false;

export function drawHome() {
  const waiting = person(view.me).waited.map(channel).filter(Boolean);
  if (view.here || starting) return;
  paint(byId("home"), [view.language, view.me, waiting], () => [
    el("h2", {}, avatar(null), say("Pick a game, and play.")),
    el("p", {}, say("This is the real bot, on a pretend Discord server. Computers take the other seats.")),
    waiting.length > 0 && el("div.row", {}, waiting.map(goOn)),
    el("div.games", {}, view.games.map(card)),
    el("p", {}, say("To seat people instead, open a channel and type /. Press a name to play as that person.")),
  ]);
}

function goOn(table) {
  const label = say("Your move in {channel}", { channel: titleOf(table) });
  return el("button.button.success", { type: "button", onclick: () => go(view.me, table.id) }, label);
}

function card({ key, title, pitch }) {
  async function onclick() {
    if (starting) return;
    starting = true;
    button.classList.add("pressed");
    const answer = await ask("start", { game: key });
    if (answer.error) showError(answer.error);
    if (answer.channel) await go(view.me, answer.channel);
    button.classList.remove("pressed");
    starting = false;
  }
  const button = el(
    "button.game",
    { type: "button", "data-key": key, onclick },
    el("img", { src: `/covers/${view.language}/${key}`, alt: "" }),
    el("span.about", {}, el("b", {}, title), el("small", {}, pitch), el("span.button.primary", {}, say("Play with computers"))),
  );
  return button;
}
