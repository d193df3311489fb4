// What the server last showed this tab, and where the tab looks. The address holds the latter, so that
// reloading, going back and opening a second tab all work.

import { ask, connect } from "./connection.js";

const PAGE = 30;
const listeners = [];
let most = PAGE;

export const view = {};
export const onView = (listener) => listeners.push(listener);
export const person = (id) => view.people.find((one) => one.id === id);
export const channel = (id) => view.channels.find((one) => one.id === id);
export const dmOf = (id) => view.channels.find((one) => one.owner === id);
export const now = () => new Date(Date.now() + view.ahead * 1000);

function watch() {
  const [, who = null, where = null] = location.hash.match(/^#(\d{1,19})(?:\/(\d{1,19}))?$/) ?? [];
  const visible = !document.hidden;
  return ask("watch", { person: who, channel: where, most, visible, browser_locale: navigator.language });
}

/** `where` is null for the first screen. */
export async function go(who, where, message) {
  const address = `#${who}${where ? `/${where}` : ""}`;
  if (address !== location.hash) history.pushState(null, "", address);
  most = PAGE;
  document.body.classList.remove("drawer");
  await watch();
  if (message) document.querySelector(`[data-message="${message}"]`)?.scrollIntoView({ block: "end" });
}

export function showEarlier() {
  most += PAGE;
  return watch();
}

export function start(onConnected) {
  addEventListener("popstate", watch);
  document.addEventListener("visibilitychange", watch);
  connect({
    onView(changes) {
      Object.assign(view, changes);
      for (const listener of listeners) listener();
    },
    onChange(connected) {
      onConnected(connected);
      if (connected) watch();
    },
  });
}
