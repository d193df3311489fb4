// Each ping as its person's phone would show it, and the page's own errors.

import { openDialog } from "./dialogs.js";
import { byId, el, iconButton } from "./dom.js";
import { plainText } from "./markdown.js";
import { avatar, BOT, nameOf, titleOf } from "./names.js";
import { channel, go, view } from "./state.js";
import { say, sentAt } from "./words.js";

const SHOWN_FOR = 6000;
const MOST_SHOWN = 2;
const stack = byId("notifications");
const keyOf = ({ message, person }) => `${message}/${person}`;
let known;

export function drawNotifications() {
  for (const ping of view.pings) {
    if (known && !known.has(keyOf(ping))) pop(notification(ping), ping.person);
  }
  known = new Set(view.pings.map(keyOf));
}

export const showError = (text) => pop(el("p.error", { role: "alert" }, text), "error");

/** It replaces the last with the same `owner`. */
function pop(content, owner) {
  stack.querySelector(`[data-owner="${owner}"]`)?.remove();
  const toast = el("div.toast", { "data-owner": owner }, content, iconButton("close", say("Close"), () => toast.remove()));
  content.addEventListener("click", () => toast.remove());
  stack.append(toast);
  if (stack.children.length > MOST_SHOWN) stack.firstChild.remove();
  setTimeout(() => toast.remove(), SHOWN_FOR);
}

function notification(ping) {
  const place = channel(ping.channel);
  const phone = say("{name}’s phone", { name: nameOf(ping.person) });
  return el(
    "button.notification",
    { type: "button", onclick: () => go(ping.person, ping.channel, ping.message) },
    avatar(ping.person),
    el(
      "span",
      {},
      el("small", {}, [phone, place.owner ? BOT : titleOf(place), sentAt(ping.time)].join(" · ")),
      el("span.line", {}, plainText(ping.text)),
    ),
  );
}

export function openNotifications() {
  const items = view.pings.map(notification).reverse();
  const list = el("div.list", { onclick: () => dialog.close() }, items);
  const dialog = openDialog("pings", say("Notifications"), items.length ? list : el("p", {}, say("Nobody has been pinged yet.")));
}
