// The people, any of whom the tab can be.

import { ask } from "./connection.js";
import { field, openForm } from "./dialogs.js";
import { byId, el, iconButton, paint } from "./dom.js";
import { avatar } from "./names.js";
import { go, view } from "./state.js";
import { say } from "./words.js";

let shown;

export function drawPeople() {
  byId("people").ariaLabel = say("Play as");
  paint(byId("people"), [view.me, view.language, view.people], () => [
    el("h2", {}, say("Play as")),
    view.people.map(entry),
    iconButton("plus", say("Add a person"), () => edit(null)),
  ]);
  // On a phone the strip scrolls, and a notification can switch to someone who is off its end.
  if (shown !== view.me) byId("people").querySelector(".me").scrollIntoView({ block: "nearest", inline: "nearest" });
  shown = view.me;
}

function entry(person) {
  const { id, name, waited } = person;
  const notes = [
    person.language !== view.language && view.languages[person.language],
    person.moderator && say("Moderator"),
    person.dms_closed && say("DMs closed"),
  ].filter(Boolean);
  return el(
    id === view.me ? "div.person.me" : "div.person",
    {},
    el(
      "button.switch",
      { type: "button", "data-key": id, "aria-pressed": `${id === view.me}`, onclick: () => go(id, view.here) },
      avatar(id),
      el(
        "span",
        {},
        el("b", {}, name),
        waited.length > 0 && el("small.waited", {}, say("To move")),
        notes.length > 0 && el("small.notes", {}, notes.join(" · ")),
      ),
    ),
    iconButton("edit", say("Edit {name}", { name }), () => edit(person), `edit-${id}`),
  );
}

function edit(person) {
  const chosen = person?.language ?? view.language;
  const languages = Object.entries(view.languages).map(([value, name]) =>
    el("option", { value, selected: value === chosen }, name),
  );
  const tick = (name, label) => el("label.tick", {}, el("input", { type: "checkbox", name, checked: person?.[name] }), label);
  const fields = [
    field(say("Name"), el("input", { name: "name", value: person?.name, autocomplete: "off" })),
    field(say("The language of their Discord"), el("select", { name: "language" }, languages)),
    tick("moderator", say("Has a moderator’s rights")),
    tick("dms_closed", say("Has closed their DMs")),
  ];
  const title = person ? say("Edit {name}", { name: person.name }) : say("Add a person");
  openForm(title, fields, say("Save"), (values) =>
    ask("saveperson", { ...values, person: person?.id, moderator: "moderator" in values, dms_closed: "dms_closed" in values }),
  );
}
