// Making elements. Text only ever becomes text nodes.

export const byId = (id) => document.getElementById(id);

/** `el("a.link", {href, onclick}, ...children)`. A child or attribute that is false or null is left out. */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter(Boolean);
const painted = new WeakMap();

/** Fills the box anew if `facts` have changed. Focus stays on the element with the same `data-key`. */
export function paint(box, facts, build) {
  const signature = JSON.stringify(facts);
  if (painted.get(box) === signature) return;
  painted.set(box, signature);
  const key = box.contains(document.activeElement) && document.activeElement.dataset.key;
  box.replaceChildren(...present([build()]));
  if (key) box.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

const ICONS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  hash: "M10 4 8 20M16 4l-2 16M5 9h15M4 15h15",
  thread: "M7 3v8a3 3 0 0 0 3 3h8",
  at: "M16 12a4 4 0 1 1-8 0 4 4 0 0 1 8 0v1.5a2.5 2.5 0 0 0 5 0V12a9 9 0 1 0-4 7.5",
  plus: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6 6 18",
  down: "m6 9 6 6 6-6",
  send: "M12 19V5M5 12l7-7 7 7",
  slash: "M15 5 9 19",
  play: "M7 4v16l13-8z",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  bell: "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zM10 21h4",
  eye: "M2 12q10-13 20 0-10 13-20 0M12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  theme: "M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10",
};

export function icon(name) {
  const make = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const [svg, path] = [make("svg"), make("path")];
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

export const iconButton = (name, label, onclick, key = name) =>
  el("button.icon", { type: "button", "aria-label": label, title: label, "data-key": key, onclick }, icon(name));
