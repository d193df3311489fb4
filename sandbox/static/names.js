// How people, the bot and channels are called and pictured.

import { el } from "./dom.js";
import { person, view } from "./state.js";
import { say } from "./words.js";

export const BOT = "Parlour";
const HUES = [25, 250, 150, 320, 75, 200, 290, 110];

/** An id of null is the bot's. */
export const nameOf = (id) => (id ? (person(id)?.name ?? say("Someone")) : BOT);

export function avatar(id) {
  if (!id) return el("img.avatar", { src: "/static/icon.svg", alt: "" });
  const hue = HUES[view.people.findIndex((one) => one.id === id) % HUES.length];
  const [first] = new Intl.Segmenter().segment(nameOf(id));
  return el("span.avatar", { "--hue": hue, "aria-hidden": true }, first.segment.toUpperCase());
}

export const titleOf = (channel) => (channel.owner ? `@${BOT}` : `#${channel.name}`);

export const badge = (count) =>
  count > 0 && el("span.badge", { role: "img", "aria-label": say("Unread: {count}", { count }) }, `${count}`);

/** All that a drawing of names depends on. */
export const naming = () => [
  view.me,
  view.language,
  view.people.map((one) => one.name),
  view.channels.map((one) => one.name),
];
