// What opens over the page: forms, lists of choices and pictures.

import { el, iconButton } from "./dom.js";
import { say } from "./words.js";

export function openDialog(kind, title, ...content) {
  const dialog = el(`dialog.${kind}`, { "aria-label": title, onclose: () => dialog.remove() });
  const close = iconButton("close", say("Close"), () => dialog.close());
  dialog.append(el("div.sheet", {}, el("header", {}, el("h2", {}, title), close), content));
  // Not for a form, where a slip of the finger would lose what was typed.
  if (kind !== "form") dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** `submit` is given the fields by name, and returns the server's answer. A refused form stays open. */
export function openForm(title, fields, action, submit) {
  const error = el("p.error", { role: "alert" });
  const send = el("button.button.primary", {}, action);
  const cancel = el("button.button", { type: "button", onclick: () => dialog.close() }, say("Cancel"));
  async function onsubmit(event) {
    event.preventDefault();
    send.disabled = true;
    const answer = await submit(Object.fromEntries(new FormData(event.target)));
    send.disabled = false;
    if (answer.lost) error.textContent = say("The sandbox has stopped. Start it again, and this page goes on.");
    else if (answer.error) error.textContent = answer.error;
    else dialog.close();
  }
  const dialog = openDialog("form", title, el("form", { onsubmit }, fields, error, el("footer", {}, cancel, send)));
  dialog.querySelector("input, textarea")?.focus();
}

export const field = (label, input) => el("label.field", {}, el("span", {}, label), input);

/** Under the anchor on a desktop, and from the bottom of a phone. */
export function openChoices(anchor, title, options, choose) {
  const items = options.map((option) => {
    const onclick = () => {
      dialog.close();
      choose(option);
    };
    return el(
      "button.choice",
      { type: "button", role: "option", "data-key": option.value, onclick },
      option.emoji && el("span.emoji", {}, option.emoji.name),
      el("span", {}, el("b", {}, option.label), option.description && el("small", {}, option.description)),
    );
  });
  function onkeydown(event) {
    const at = items.indexOf(document.activeElement);
    const next = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    items.at(next % items.length).focus();
  }
  const list = el("div.list", { role: "listbox", "aria-label": title, onkeydown }, items);
  const dialog = openDialog("choices", title, list);
  const box = anchor.getBoundingClientRect();
  dialog.style.setProperty("--left", `${box.left}px`);
  dialog.style.setProperty("--width", `${box.width}px`);
  const fits = box.bottom + dialog.offsetHeight + 8 < innerHeight;
  dialog.style.setProperty("--top", `${fits ? box.bottom + 4 : Math.max(8, box.top - dialog.offsetHeight - 4)}px`);
  items[0].focus();
}

/** It first fits the screen. A press shows it at its full size, around the point that was pressed. */
export function openPicture(address, description) {
  const image = el("img", { src: address, alt: description });
  function onclick(event) {
    const box = image.getBoundingClientRect();
    const across = event.detail ? (event.clientX - box.left) / box.width : 0.5;
    const down = event.detail ? (event.clientY - box.top) / box.height : 0.5;
    zoom.setAttribute("aria-pressed", frame.classList.toggle("full"));
    frame.scrollTo(across * image.width - frame.clientWidth / 2, down * image.height - frame.clientHeight / 2);
  }
  const zoom = el("button", { type: "button", "aria-label": say("Full size"), "aria-pressed": "false", onclick }, image);
  const frame = el("div.frame", { onclick: ({ target }) => target === frame && dialog.close() }, zoom);
  const dialog = openDialog("viewer", say("Press the picture to zoom."), frame);
  zoom.focus();
}
