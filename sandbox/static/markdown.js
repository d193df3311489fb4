// Makes elements of the trees that markdown.py sends.

import { el } from "./dom.js";
import { nameOf, titleOf } from "./names.js";
import { channel, go, view } from "./state.js";
import { formatTime, say } from "./words.js";

export const markdown = (nodes = []) => nodes.map((node) => (typeof node === "string" ? node : element(node)));

export const plainText = (nodes) => el("div", {}, markdown(nodes)).textContent;

function element({ tag, value, message, children }) {
  const inner = markdown(children);
  switch (tag) {
    case "person":
      return el("span.mention", {}, `@${nameOf(value)}`);
    case "role":
      return el("span.mention", {}, `@${view.roles[value] ?? "?"}`);
    case "channel":
      return channelLink(value, message, inner);
    case "command":
      return commandLink(value);
    case "time": {
      const [seconds, style = "f"] = value.split(":");
      const time = seconds * 1000;
      const details = { title: formatTime(time, "F"), "data-relative": style === "R" && time };
      return el("time.stamp", details, formatTime(time, style));
    }
    case "spoiler":
      return spoiler(inner);
    case "a":
      return el("a", { href: value, target: "_blank", rel: "noreferrer" }, inner);
    case "ol":
      return el("ol", { start: value }, inner);
    default:
      return el(tag, {}, inner);
  }
}

export function channelLink(id, message, label = []) {
  const target = channel(id);
  if (!target) return el("span.mention", {}, label.length ? label : "#?");
  const onclick = (event) => {
    event.preventDefault();
    go(view.me, id, message);
  };
  return el("a.mention", { href: `#${view.me}/${id}`, onclick }, label.length ? label : titleOf(target));
}

export const commandLabel = (name) => `/${view.commands.find((one) => one.name === name)?.label ?? name}`;

function commandLink(name) {
  const onclick = () => dispatchEvent(new CustomEvent("command-link", { detail: name }));
  return el("button.mention", { type: "button", onclick }, commandLabel(name));
}

function spoiler(inner) {
  const onclick = () => cover.replaceWith(el("span.spoiler", {}, inner));
  const cover = el("button.spoiler", { type: "button", "aria-label": say("Show the spoiler"), onclick }, inner);
  return cover;
}

export function refreshRelativeTimes() {
  for (const stamp of document.querySelectorAll("[data-relative]")) {
    const text = formatTime(Number(stamp.dataset.relative), "R");
    if (stamp.textContent !== text) stamp.textContent = text;
  }
}
