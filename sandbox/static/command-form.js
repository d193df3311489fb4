// The options of a chosen command.

import { ask } from "./connection.js";
import { act } from "./controls.js";
import { el, icon, iconButton } from "./dom.js";
import { Suggestions } from "./suggestions.js";
import { say } from "./words.js";

export const folded = (text) => text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();

/** `typed` is what followed the command's name, such as "computers: 2". */
export function commandForm(command, typed, close) {
  const values = () =>
    Object.fromEntries(
      [...form.querySelectorAll("[name]")].map((input) => [input.name, input.dataset.suggested ?? input.value]),
    );
  const { given, rest } = readOptions(command, typed);
  const fields = command.options.map((option) => optionField(command, option, given[option.name], values));
  const send = el("button.icon.send", { "aria-label": say("Send") }, icon("send"));
  const error = el("p.error", { role: "alert" }, rest && say("This is not one of the options: {text}", { text: rest }));
  async function onsubmit(event) {
    event.preventDefault();
    send.disabled = true;
    if (await act("command", { name: command.name, options: values() }, (text) => (error.textContent = text))) close();
    send.disabled = false;
  }
  function onkeydown(event) {
    if (event.isComposing) return;
    if (event.key === "Escape") close();
    if (event.key === "Enter" && event.target.matches("select")) {
      event.preventDefault();
      form.requestSubmit();
    }
  }
  const form = el(
    "form.command",
    { "aria-label": `/${command.label}`, novalidate: true, onsubmit, onkeydown },
    fields.length > 0 && el("div.options", {}, fields),
    error,
    el(
      "div.bar",
      {},
      iconButton("close", say("Cancel"), close),
      el("span.name", {}, el("b", {}, `/${command.label}`), el("small", {}, command.description)),
      send,
    ),
  );
  return { form, understood: !rest };
}

/** Text before any option's name goes to the first option, as in Discord. */
function readOptions({ options }, typed) {
  const given = {};
  let [rest, name] = ["", null];
  for (const part of typed.split(/((?<=^|\s)[^\s:：]+[:：])/)) {
    const named = /[:：]$/.test(part) && options.find((one) => [one.name, one.label].includes(folded(part).slice(0, -1)));
    if (named) name = named.name;
    else if (name) given[name] = (given[name] ?? "") + part;
    else rest += part;
  }
  const [first] = options;
  if (rest.trim() && first && !first.choices.length && !given[first.name]) [given[first.name], rest] = [rest, ""];
  return { given, rest: rest.trim() };
}

function optionField(command, option, typed = "", values) {
  const common = { name: option.name, "aria-label": option.label, "aria-description": option.description, required: option.required };
  let input, suggestions;
  if (option.choices.length) {
    const choices = option.choices.map(({ label, value }) => el("option", { value }, label));
    input = el("select", common, el("option", { value: "" }), choices);
    const bare = (text) => folded(text).replace(/^[@#]/, "");
    const wanted = bare(typed);
    const meant = option.choices.find(({ label, value }) => [label, value].map(bare).includes(wanted));
    // What is none of the choices is kept, so that the server can say so.
    if (wanted && !meant) input.append(el("option", { value: wanted }, typed));
    input.value = meant?.value ?? wanted;
  } else {
    input = el("input", { ...common, autocomplete: "off", inputmode: option.number && "numeric", value: typed.trim() });
    suggestions = option.suggests && autocomplete(command, input, values);
  }
  const name = el("b", {}, option.label, option.required && el("span.required", {}, " *"));
  return [el("label.option", {}, el("span", {}, name, el("small", {}, option.description)), input), suggestions];
}

/** The field shows a suggestion's label, and sends its value. */
function autocomplete(command, input, values) {
  let latest = 0;
  const list = new Suggestions(input, ({ label, value }) => {
    input.value = label;
    input.dataset.suggested = value;
    hide();
  });
  function hide() {
    latest++;
    list.show([]);
  }
  async function suggest() {
    const number = ++latest;
    const { choices = [] } = await ask("suggest", { name: command.name, option: input.name, options: values() });
    if (number === latest) list.show(choices, input.value ? 0 : -1);
  }
  input.addEventListener("focus", suggest);
  input.addEventListener("input", () => {
    delete input.dataset.suggested;
    suggest();
  });
  input.addEventListener("blur", hide);
  return list.element;
}
