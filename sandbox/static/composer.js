// The message box, which lists the commands after a slash.

import { commandForm, folded } from "./command-form.js";
import { act } from "./controls.js";
import { byId, el, iconButton, paint } from "./dom.js";
import { titleOf } from "./names.js";
import { showError } from "./notifications.js";
import { channel, view } from "./state.js";
import { Suggestions } from "./suggestions.js";
import { say } from "./words.js";

const box = byId("composer");
const input = el("textarea", { rows: 1, autocomplete: "off", enterkeyhint: "send", oninput: listCommands });
const list = new Suggestions(input, ({ command }) => open(command, "", !command.options.length));
const [before, after] = [el("span"), el("span")];
const bar = el("div.bar", {}, before, input, after);
/** By person and channel, so that nobody inherits another's half-typed words. */
const drafts = new Map();
let place;

box.append(list.element, bar);
input.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  send();
});
input.addEventListener("blur", () => list.show([]));
addEventListener("command-link", ({ detail }) => {
  const command = view.commands.find(({ name }) => name === detail);
  if (command) open(command, "", false);
  else beginCommand(`/${detail}`);
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || !view.here || event.target.closest("input, textarea, select, dialog")) return;
  event.preventDefault();
  beginCommand();
});

export function drawComposer() {
  if (place !== `${view.me}/${view.here}`) {
    drafts.set(place, input.value);
    place = `${view.me}/${view.here}`;
    input.value = drafts.get(place) ?? "";
    closeForm();
  }
  if (!view.here) return;
  input.placeholder = input.ariaLabel = say("Message {channel}", { channel: titleOf(channel(view.here)) });
  list.element.ariaLabel = say("Commands");
  paint(before, view.language, () => iconButton("slash", say("Commands"), () => beginCommand()));
  paint(after, view.language, () => iconButton("send", say("Send"), send));
}

function beginCommand(text = "/") {
  closeForm();
  if (typedCommand() === null || text !== "/") input.value = text;
  input.focus();
  listCommands();
}

/** What follows the slash, or null for an ordinary message. */
const typedCommand = () => input.value.match(/^\s*[/／](.*)$/s)?.[1] ?? null;

function listCommands() {
  const typed = typedCommand();
  const wanted = folded(typed ?? "");
  const rank = ({ name, label }) => {
    const names = [label, name];
    // Options are being typed, which choosing from the list would throw away.
    if (names.some((one) => wanted.startsWith(`${one} `))) return -1;
    const has = (one) => wanted.split(" ").every((word) => one.includes(word));
    return [names.includes(wanted), names.some((one) => one.startsWith(wanted)), names.some(has)].indexOf(true);
  };
  const found = typed === null ? [] : view.commands.filter((one) => rank(one) >= 0).sort((a, b) => rank(a) - rank(b));
  list.show(found.map((command) => ({ label: `/${command.label}`, description: command.description, command })));
}

async function send() {
  const [text, typed] = [input.value, typedCommand()];
  if (typed !== null) return sendCommand(typed.trim().split(/\s+/));
  if (!text.trim()) return;
  input.value = "";
  if (!(await act("say", { text }))) input.value ||= text;
}

function sendCommand(words) {
  for (let count = Math.min(words.length, 3); count > 0; count--) {
    const wanted = folded(words.slice(0, count).join(" "));
    const command = view.commands.find(({ name, label }) => [name, label].includes(wanted));
    if (command) return open(command, words.slice(count).join(" "), true);
  }
  showError(say("There is no such command here. Type / to see them all."));
}

function open(command, typed, sendNow) {
  closeForm();
  const { form, understood } = commandForm(command, typed, () => {
    if (form.isConnected && closeForm() && matchMedia("(pointer: fine)").matches) input.focus();
  });
  if (typedCommand() !== null) input.value = "";
  bar.hidden = true;
  box.append(form);
  // A phone's keyboard would cover the options, so it comes up only for a field that wants typing.
  const wanted = matchMedia("(pointer: fine)").matches ? "input, select" : "[required], [role=combobox]";
  (form.querySelector(wanted) ?? form.querySelector(".send")).focus();
  if (sendNow && understood) form.requestSubmit();
}

function closeForm() {
  const form = box.querySelector("form");
  form?.remove();
  list.show([]);
  bar.hidden = false;
  return form;
}
