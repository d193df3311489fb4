// A message's buttons and lists, and the modals that they open.

import { ask } from "./connection.js";
import { field, openChoices, openForm } from "./dialogs.js";
import { el, icon } from "./dom.js";
import { channelLink, markdown } from "./markdown.js";
import { showError } from "./notifications.js";
import { say } from "./words.js";

/** By Discord's numbers. */
const STYLES = { 1: "primary", 2: "secondary", 3: "success", 4: "danger" };
const PARAGRAPH = 2;

export function controls(message) {
  const rows = message.rows.map((row) => el("div.row", {}, row.map((one) => control(message.id, one))));
  return rows.length > 0 && el("div.controls", { tabindex: -1 }, rows);
}

function control(message, { custom_id: id, label, emoji, style, options, placeholder, disabled, link }) {
  if (link) {
    const [made] = link.tag === "channel" ? [channelLink(link.value, link.message)] : markdown([link]);
    made.className = "button secondary";
    made.textContent = label;
    return made;
  }
  const common = { type: "button", disabled, "data-key": id };
  if (options) {
    const onclick = () => openChoices(list, placeholder, options, ({ value }) => press(list, message, id, [value]));
    const list = el("button.select", { ...common, "aria-haspopup": "listbox", onclick }, el("span", {}, placeholder), icon("down"));
    return list;
  }
  const onclick = () => press(button, message, id);
  const button = el(`button.button.${STYLES[style]}`, { ...common, onclick }, emoji && el("span.emoji", {}, emoji.name), label);
  return button;
}

async function press(element, message, id, values = null) {
  if (element.classList.contains("pressed")) return;
  element.classList.add("pressed");
  await act("press", { message, control: id, values });
  element.classList.remove("pressed");
  // The control has usually been replaced, and the keyboard must not be sent back to the top of the page.
  if (document.activeElement === document.body) {
    [...document.querySelectorAll("#messages .controls")].at(-1)?.focus({ preventScroll: true });
  }
}

/** Asks the bot something, and shows what comes of it. Returns whether it was taken. */
export async function act(action, details, onError = showError) {
  dispatchEvent(new Event("acting"));
  const { error, lost, modal } = await ask(action, details);
  dispatchEvent(new Event("acted"));
  if (error) onError(error);
  if (modal) openModal(modal);
  return !error && !lost;
}

function openModal({ title, components }) {
  const fields = components.map(({ label, component }) => {
    const input = el(component.style === PARAGRAPH ? "textarea" : "input", {
      name: component.custom_id,
      required: component.required,
      maxlength: component.max_length,
      placeholder: component.placeholder,
    });
    input.value = component.value ?? "";
    return field(label, input);
  });
  openForm(title, fields, say("Submit"), (values) => ask("submit", { values }));
}
