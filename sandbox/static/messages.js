// The open channel's messages, in Discord's order: words, files, panels, controls.

import { ask } from "./connection.js";
import { controls } from "./controls.js";
import { openPicture } from "./dialogs.js";
import { byId, el, icon, paint } from "./dom.js";
import { channelLink, commandLabel, markdown } from "./markdown.js";
import { avatar, nameOf, naming, titleOf } from "./names.js";
import { channel, now, showEarlier, view } from "./state.js";
import { formatTime, say, sentAt } from "./words.js";

const [scroller, list] = [byId("scroller"), byId("messages")];
const articles = new Map();
let shownPlace;
/** Whether the end stays in view as messages come and grow. */
let following = true;
/** Whether this tab's own press is being answered, when a new message is always brought into view. */
let acting = false;
let lastTop = 0;

function follow() {
  if (following) scroller.scrollTop = scroller.scrollHeight;
  lastTop = scroller.scrollTop;
}

scroller.addEventListener("scroll", () => {
  const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 40;
  following = atEnd || (following && scroller.scrollTop >= lastTop);
  lastTop = scroller.scrollTop;
});
const sizes = new ResizeObserver(follow);
sizes.observe(scroller);
sizes.observe(byId("history"));
addEventListener("acting", () => (acting = true));
addEventListener("acted", () => (acting = false));

export function drawMessages() {
  const place = `${view.me}/${view.here}`;
  if (place !== shownPlace) [shownPlace, following] = [place, true];
  const ids = new Set(view.messages.map((message) => message.id));
  for (const [id, article] of articles) {
    if (ids.has(id)) continue;
    article.remove();
    articles.delete(id);
  }
  if (!view.here) return;
  paint(byId("beginning"), [view.here, view.earlier, naming()], beginning);
  const surroundings = [naming(), now().toDateString()];
  let previous;
  for (const message of view.messages) {
    if (!articles.has(message.id)) {
      articles.set(message.id, el("article", { "data-message": message.id }));
      if (previous) previous.after(articles.get(message.id));
      else list.prepend(articles.get(message.id));
      following ||= acting;
    }
    const article = (previous = articles.get(message.id));
    article.classList.toggle("private", message.private);
    article.classList.toggle("mentioned", message.mentioned);
    const before = article.querySelector(".picture img");
    paint(article, [message, surroundings], () => (message.thread ? newThread(message) : parts(message)));
    // The last board stays behind the new one while that loads, or every move would flash.
    if (before?.complete && !before.isConnected) {
      article.querySelector(".picture img")?.style.setProperty("background-image", `url("${before.src}")`);
    }
  }
  follow();
}

function beginning() {
  if (view.earlier) {
    async function onclick() {
      const first = list.firstElementChild;
      await showEarlier();
      first.scrollIntoView();
      scroller.scrollBy(0, -scroller.clientHeight / 2);
    }
    const details = { type: "button", "data-key": "earlier", onclick };
    return el("button.button.secondary", details, say("Show earlier messages"));
  }
  const here = channel(view.here);
  const about = here.owner
    ? say("Only {name} sees these DMs. Cards and secret choices come here.", { name: nameOf(view.me) })
    : say("Everyone in the server sees this channel. Type / for the commands.");
  return [el("h2", {}, titleOf(here)), el("p", {}, about)];
}

const newThread = (message) =>
  el("p.system", {}, icon("thread"), el("span", {}, say("Parlour started a thread."), " ", channelLink(message.thread)));

function parts(message) {
  const { author, command, time } = message;
  const used = command && { name: nameOf(command.person), command: commandLabel(command.name) };
  return [
    used && el("div.used", {}, avatar(command.person), say("{name} used {command}", used)),
    avatar(author),
    el(
      "header",
      {},
      el("b", {}, nameOf(author)),
      !author && el("span.app", {}, say("APP")),
      el("time", { datetime: time, title: formatTime(time, "F") }, sentAt(time)),
      message.edited && !message.private && el("small", {}, say("(edited)")),
    ),
    message.thinking && el("div.text.thinking", {}, say("Parlour is thinking…")),
    message.text.length > 0 && el("div.text", {}, markdown(message.text)),
    message.files.map(file),
    message.panels.map(panel),
    controls(message),
    message.private && privateNote(message),
  ];
}

function file({ id, filename, description, size, width, height }) {
  const address = `/files/${id}/${encodeURIComponent(filename)}`;
  if (!width) {
    const link = el("a", { href: address, download: filename }, filename);
    return el("div.file", {}, link, el("small", {}, `${Math.ceil(size / 1024)} kB`));
  }
  const alt = description ?? filename;
  return el(
    "button.picture",
    { type: "button", "data-key": filename, "--ratio": width / height, onclick: () => openPicture(address, alt) },
    el("img", { src: address, alt, width, height, loading: "lazy" }),
  );
}

function panel({ colour, text }) {
  return el("div.panel.text", { "--edge": colour && `#${colour.toString(16).padStart(6, "0")}` }, markdown(text));
}

function privateNote({ id }) {
  const dismiss = { type: "button", "data-key": "dismiss", onclick: () => ask("dismiss", { message: id }) };
  return el("footer", {}, icon("eye"), say("Only you can see this"), " · ", el("button.link", dismiss, say("Dismiss message")));
}
