// The socket to the sandbox. It comes back by itself after a restart.

const RETRY_AFTER = 700;
const unanswered = new Map();
let socket;
let requests = 0;

const markBusy = () => document.body.setAttribute("aria-busy", unanswered.size > 0 || !isOpen());
const isOpen = () => socket?.readyState === WebSocket.OPEN;
/** Half an emoji, as a cut can leave, would make the whole request unreadable. */
const wellFormed = (_, value) => (typeof value === "string" ? value.toWellFormed() : value);

export function connect(handlers) {
  socket = new WebSocket(`ws://${location.host}/socket`);
  socket.onopen = () => handlers.onChange(true);
  socket.onmessage = ({ data }) => {
    const { view, number, ...answer } = JSON.parse(data);
    if (view) return handlers.onView(view);
    unanswered.get(number)?.(answer);
    unanswered.delete(number);
    markBusy();
  };
  socket.onclose = () => {
    for (const resolve of unanswered.values()) resolve({ lost: true });
    unanswered.clear();
    markBusy();
    handlers.onChange(false);
    setTimeout(connect, RETRY_AFTER, handlers);
  };
}

/** The answer has `error` if the request was refused, and `lost` if the sandbox has stopped. */
export function ask(action, details = {}) {
  if (!isOpen()) return Promise.resolve({ lost: true });
  return new Promise((resolve) => {
    unanswered.set(++requests, resolve);
    markBusy();
    socket.send(JSON.stringify({ do: action, number: requests, ...details }, wellFormed));
  });
}
