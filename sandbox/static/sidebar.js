// Channels, threads and each person's DMs, with the clock below them.

import { ask } from "./connection.js";
import { field, openForm } from "./dialogs.js";
import { byId, el, icon, iconButton, paint } from "./dom.js";
import { avatar, badge, BOT, naming } from "./names.js";
import { showError } from "./notifications.js";
import { dmOf, go, now, view } from "./state.js";
import { formatTime, say } from "./words.js";

const [top, places, clock] = [el("header"), el("div.places"), el("section.clock")];
const time = el("time");
byId("sidebar").append(top, places, clock);

export function drawSidebar() {
  byId("sidebar").ariaLabel = say("Channels");
  paint(top, view.language, () => [avatar(null), el("b", {}, BOT), iconButton("theme", say("Light or dark"), switchTheme)]);
  paint(places, [view.here, view.channels, naming()], () => [
    place(view.me, { id: null }, icon("play"), say("Start a game")),
    el("div.heading", {}, el("h2", {}, say("Channels")), iconButton("plus", say("Add a channel"), addChannel)),
    view.channels
      .filter((one) => !one.owner && !one.parent)
      .map((parent) => [
        place(view.me, parent, icon("hash"), parent.name),
        view.channels.filter((one) => one.parent === parent.id).map((one) => place(view.me, one, icon("thread"), one.name)),
      ]),
    el("div.heading", {}, el("h2", {}, say("Direct messages"))),
    view.people.map(({ id, name }) => place(id, dmOf(id), avatar(id), say("{name}’s DMs", { name }))),
  ]);
  paint(clock, view.language, () => [
    el("h2", {}, say("Move time on")),
    time,
    el("div.row", {}, skipButton(1, say("+1 hour")), skipButton(24, say("+1 day"))),
  ]);
  time.textContent = formatTime(now(), "w");
}

function place(who, { id, parent, unread, badge: count }, picture, name) {
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(who, id);
  };
  return el(
    `a.place${parent ? ".thread" : ""}${unread ? ".unread" : ""}`,
    { href: `#${who}${id ? `/${id}` : ""}`, "aria-current": id === view.here && "page", "data-key": id ?? "home", onclick },
    picture,
    el("span.name", {}, name),
    badge(count),
  );
}

function skipButton(hours, label) {
  async function onclick() {
    const { error } = await ask("skip", { hours });
    if (error) showError(error);
  }
  return el("button.button.secondary", { type: "button", onclick }, label);
}

function addChannel() {
  const name = field(say("Name"), el("input", { name: "name", autocomplete: "off" }));
  openForm(say("Add a channel"), name, say("Save"), async (values) => {
    const answer = await ask("addchannel", values);
    if (answer.channel) await go(view.me, answer.channel);
    return answer;
  });
}

function switchTheme() {
  const root = document.documentElement;
  const present = root.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  root.dataset.theme = localStorage.theme = present === "dark" ? "light" : "dark";
}
