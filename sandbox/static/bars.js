// The bar above the channel, and the line below it that says who is waited for.

import { byId, el, icon, iconButton, paint } from "./dom.js";
import { badge, naming } from "./names.js";
import { openNotifications } from "./notifications.js";
import { channel, dmOf, go, view } from "./state.js";
import { allOf, say } from "./words.js";

function openDrawer() {
  document.body.classList.add("drawer");
  byId("sidebar").querySelector("[aria-current]").focus();
}

function closeDrawer() {
  if (!document.body.classList.contains("drawer")) return;
  document.body.classList.remove("drawer");
  byId("header").querySelector("button").focus();
}

byId("shade").addEventListener("click", closeDrawer);
addEventListener("keydown", ({ key, target }) => key === "Escape" && !target.closest("dialog") && closeDrawer());

export function drawBars() {
  const here = channel(view.here);
  const own = view.channels.filter((one) => [null, view.me].includes(one.owner));
  const unread = own.reduce((sum, one) => sum + one.badge, 0);
  paint(byId("header"), [view.here, unread, naming()], () => [
    el("span.opener", {}, iconButton("menu", say("Channels"), openDrawer), badge(unread)),
    here && icon(here.owner ? "at" : "hash"),
    el("h1", {}, here?.name || "Parlour"),
    iconButton("bell", say("Notifications"), openNotifications),
  ]);
  if (here) drawStatus(here);
}

function drawStatus(here) {
  const waited = view.people.filter((one) => one.waited.includes(here.id));
  const dm = dmOf(view.me);
  const status = byId("status");
  status.dataset.working = view.busy;
  paint(status, [here.id, waited, dm.unread, naming()], () => {
    const names = allOf(waited.map((one) => one.name));
    const other = !waited.some((one) => one.id === view.me) && waited[0];
    const shortcut = (label, onclick) => el("button.pill", { type: "button", "data-key": "shortcut", onclick }, label);
    return [
      el("span.dots", { title: say("Parlour is thinking…") }, el("i"), el("i"), el("i")),
      el("span.waiting", {}, waited.length > 0 && say("Waiting for {names}", { names })),
      other && shortcut(say("Play as {name}", other), () => go(other.id, here.id)),
      !other && dm.unread && dm !== here && shortcut(say("Open your new DM"), () => go(view.me, dm.id)),
    ];
  });
}
