// A list under the keyboard's control that completes a text field.

import { el } from "./dom.js";

let lists = 0;

export class Suggestions {
  /** `choose` is given the item, each of which has a `label` and perhaps a `description`. */
  constructor(input, choose) {
    this.element = el("div.suggestions", { role: "listbox", id: `suggestions-${++lists}`, hidden: true, tabindex: -1 });
    Object.assign(this, { input, choose, items: [], at: -1 });
    input.setAttribute("role", "combobox");
    input.setAttribute("aria-controls", this.element.id);
    input.addEventListener("keydown", (event) => this.#onKey(event));
    // A press on the list must not take the focus, or a phone would put its keyboard away.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
    this.show([]);
  }

  show(items, at = 0) {
    this.items = items;
    const options = items.map((item, number) =>
      el(
        "div.choice",
        { role: "option", id: `${this.element.id}-${number}`, onclick: () => this.choose(item) },
        el("span", {}, el("b", {}, item.label), item.description && el("small", {}, item.description)),
      ),
    );
    this.element.replaceChildren(...options);
    this.element.hidden = !items.length;
    this.input.setAttribute("aria-expanded", items.length > 0);
    this.#mark(items.length ? at : -1);
  }

  #mark(at) {
    this.at = at;
    const options = [...this.element.children];
    options.forEach((option, number) => option.setAttribute("aria-selected", number === at));
    this.input.setAttribute("aria-activedescendant", options[at]?.id ?? "");
    options[at]?.scrollIntoView({ block: "nearest" });
  }

  #onKey(event) {
    const count = this.items.length;
    if (!count || event.isComposing || event.shiftKey) return;
    if (event.key === "ArrowDown") this.#mark((this.at + 1) % count);
    else if (event.key === "ArrowUp") this.#mark((Math.max(this.at, 0) + count - 1) % count);
    else if (["Enter", "Tab"].includes(event.key) && this.at >= 0) this.choose(this.items[this.at]);
    else if (event.key === "Escape") this.show([]);
    else return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}
