// What all parts of the page share: the line to the server, the newest view, and ways to make elements.

export const state = { view: null, ahead: 0, actedAt: -Infinity };
export const $ = (id) => document.getElementById(id);
export const word = (key) => state.view.words[key];
export const channelOf = (id) => state.view.channels.find((channel) => channel.id === id);
export const memberOf = (id) => state.view.members.find((member) => member.id === id);

/** Makes an element. Strings among its children are always text. */
export function el(tag, properties = {}, ...children) {
  const { dataset, ...others } = properties;
  const given = Object.entries(others).filter(([, value]) => value != null);
  const element = Object.assign(document.createElement(tag), Object.fromEntries(given));
  Object.assign(element.dataset, dataset);
  element.append(...children.flat().filter(Boolean));
  return element;
}

export function avatar(id) {
  const member = memberOf(id);
  if (!member) return el("img", { className: "avatar", src: "icon.svg", alt: "" });
  const face = el("span", { className: "avatar", ariaHidden: "true" }, member.name.slice(0, 2));
  face.style.background = `hsl(${(state.view.members.indexOf(member) * 137 + 10) % 360} 45% 36%)`;
  return face;
}

export const badge = (count) =>
  count ? el("span", { className: "badge", title: word("called") }, String(count)) : "";

// The line to the server

const waiting = new Map();
let socket;
let asked = 0;

/** Connects, and connects again whenever the line drops. */
export function connect({ look, onView, onTrouble }) {
  let refusal;
  socket = new WebSocket(`ws://${location.host}/socket`);
  socket.onopen = () =>
    socket.send(JSON.stringify({ secret: location.hash.slice(1), locale: navigator.language, look: look() }));
  socket.onmessage = ({ data }) => {
    const news = JSON.parse(data);
    if ((refusal = news.refused)) return;
    state.ahead = news.now - Date.now() / 1000;
    if (news.view) onView(news.view);
    waiting.get(news.number)?.(news.reply);
    waiting.delete(news.number);
  };
  socket.onclose = () => {
    onTrouble(refusal ?? state.view?.words.away);
    for (const resolve of waiting.values()) resolve({ error: word("away") });
    waiting.clear();
    if (!refusal) setTimeout(() => connect({ look, onView, onTrouble }), 700);
  };
}

/** Sends a request, and resolves to its reply once the bot is done with it. */
export function ask(type, fields = {}) {
  if (socket.readyState !== WebSocket.OPEN) return Promise.resolve({ error: word("away") });
  socket.send(JSON.stringify({ number: ++asked, request: { type, ...fields } }));
  document.body.ariaBusy = "true";
  return new Promise((resolve) => waiting.set(asked, resolve)).finally(() => {
    document.body.ariaBusy = String(waiting.size > 0);
  });
}

// Sheets and toasts

/** Opens a dialog, which on a phone rises from the bottom. */
export function sheet(title, ...children) {
  const close = el("button", { className: "close", ariaLabel: word("close"), onclick: () => dialog.close() }, "×");
  const body = el("div", { className: "sheet" }, el("header", {}, el("h2", {}, title), close), ...children);
  const dialog = el("dialog", { ariaLabel: title, onclose: () => dialog.remove() }, body);
  dialog.onmousedown = (event) => void (event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

let toastTimer;

export function toast(text) {
  if (!$("notice").hidden) return;
  Object.assign($("toast"), { textContent: text, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("toast").hidden = true), 5000);
}

// Times, on the server's clock

const TIME_STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  brief: { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" },
};
const UNITS = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60, second: 1 };

export const now = () => Date.now() / 1000 + state.ahead;

/** A time in one of Discord's styles, or in the page's own `brief`. */
export function timeText(time, style) {
  const { language } = state.view;
  const locale = navigator.language.startsWith(language) ? navigator.language.split("@")[0] : language;
  if (style !== "R") return new Date(time * 1000).toLocaleString(locale, TIME_STYLES[style]);
  const seconds = time - now();
  const unit = Object.keys(UNITS).find((name) => Math.abs(seconds) >= UNITS[name]) ?? "second";
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / UNITS[unit]), unit);
}
