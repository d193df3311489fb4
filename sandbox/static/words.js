// The page's sentences and times, in the language of the person that the tab is.

import { now, view } from "./state.js";

/** The catalogue finds a sentence only if it is written out in the call, in double quotes. */
export const say = (message, values = {}) =>
  (view.words?.[message] ?? message).replace(/\{(\w+)\}/g, (_, name) => values[name]);

const locale = () => navigator.languages.find((one) => one.startsWith(view.language)) ?? view.language;

export const allOf = (items) => new Intl.ListFormat(locale()).format(items);

/** By the letters of Discord's timestamps, and `w` for the sandbox's clock. */
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  w: { weekday: "short", month: "short", day: "numeric", hour: "numeric", minute: "2-digit" },
};
const UNITS = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60, second: 1 };

export function formatTime(time, style) {
  if (style !== "R") return new Date(time).toLocaleString(locale(), STYLES[style]);
  const seconds = (new Date(time) - now()) / 1000;
  const unit = Object.keys(UNITS).find((name) => Math.abs(seconds) >= UNITS[name] * 0.98) ?? "second";
  return new Intl.RelativeTimeFormat(locale()).format(Math.round(seconds / UNITS[unit]), unit);
}

export function sentAt(time) {
  const today = new Date(time).toDateString() === now().toDateString();
  return formatTime(time, today ? "t" : "w");
}
