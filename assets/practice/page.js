// The frame of the page: channels, members, the clock, and where in the server this tab is.

import { $, ask, avatar, badge, channelOf, connect, el, memberOf, now, sheet, state, timeText, word } from "./common.js";
import "./composer.js";
import { act } from "./forms.js";
import { addressOf, channelName, goToMessage, markdown, showMessages, showTimes } from "./messages.js";

const LANGUAGES = { en: "English", de: "Deutsch" };
const MESSAGES_AT_ONCE = 40;
let count = MESSAGES_AT_ONCE;
let away = false;

/** Where the tab looks. It is kept in the address, so it outlasts a reload and a restart. */
function look() {
  const query = new URLSearchParams(location.search);
  const id = (key) => query.get(key)?.match(/^\d{1,19}$/)?.[0];
  const [member, channel, message] = ["member", "channel", "message"].map(id);
  return { type: "look", member, channel, message, count, visible: !document.hidden };
}

async function go(address) {
  if (address) history.pushState(null, "", address);
  count = MESSAGES_AT_ONCE;
  $("app").classList.remove("drawer");
  await ask("look", look());
  goToMessage(look().message);
}

const drawnFrom = new Map();

/** Fills an element anew only if its data has changed, so that no tap lands on a replaced link. */
function fill(id, data, children) {
  const json = JSON.stringify([data, state.view.member, state.view.language]);
  if (drawnFrom.get(id) !== json) $(id).replaceChildren(...children().filter(Boolean));
  drawnFrom.set(id, json);
}

function channelLink(channel) {
  const ariaCurrent = channel.id === state.view.channel ? "page" : null;
  const className = `entry ${channel.kind} ${channel.unread ? "unread" : ""}`;
  const name = el("span", {}, channelName(channel));
  return el("a", { className, href: addressOf(channel.id), ariaCurrent }, name, badge(channel.calls));
}

function intro(channel) {
  if (channel.kind !== "forum") return [state.view.welcome && markdown(state.view.welcome)];
  const posts = channel.threads.map(channelOf).map(channelLink);
  return posts.length ? posts : [el("p", { className: "about" }, word("no-posts"))];
}

function show(view) {
  const isFirst = !state.view;
  state.view = view;
  const [channel, member] = [channelOf(view.channel), memberOf(view.member)];
  const othersCalled = view.members.some((other) => other !== member && other.calls);
  away = false;
  Object.assign($("app"), { hidden: false, inert: false });
  $("notice").hidden = true;
  document.documentElement.lang = view.language;
  document.title = `${member.calls ? `(${member.calls}) ` : ""}${channelName(channel)} · ${member.name} · Starwarden`;
  for (const element of document.querySelectorAll("[data-word]")) element.textContent = word(element.dataset.word);
  for (const element of document.querySelectorAll("[data-label]")) element.ariaLabel = word(element.dataset.label);
  $("server").textContent = view.server;
  $("title").textContent = channelName(channel);
  $("text").placeholder = $("text").ariaLabel = word(channel.kind === "private" ? "write-direct" : "write");
  $("composer").hidden = channel.kind === "forum";
  $("slash").hidden = channel.kind === "private";
  $("older").hidden = !view.older;
  $("passing").hidden = view.passing === null;
  $("passing").querySelector("progress").value = view.passing ?? 0;
  fill("calls-elsewhere", member.calls, () => [badge(member.calls)]);
  fill("open-members", othersCalled, () => [
    avatar(member.id),
    el("span", {}, member.name),
    othersCalled && el("span", { className: "badge dot", title: word("called") }),
  ]);
  fill("channels", [view.channels, view.channel], () => [
    el("h2", {}, word("direct")),
    ...view.channels.filter(({ kind }) => kind === "private").map(channelLink),
    el("h2", {}, word("channels")),
    ...view.channels.filter(({ kind }) => kind !== "private").map(channelLink),
  ]);
  fill("intro", [view.welcome, view.channel, channel.kind === "forum" && view.channels], () => intro(channel));
  showMessages();
  if (isFirst) goToMessage(look().message);
  tick();
}

function tick() {
  if (!state.view || away) return;
  $("clock").textContent = $("passing-time").textContent = timeText(now(), "brief");
  showTimes($("messages"), "time[data-style=R]");
}

function showTrouble(text) {
  if (!text) return;
  away = $("app").inert = $("passing").hidden = true;
  Object.assign($("notice"), { textContent: text, hidden: false });
}

/** A button that closes its sheet and then does something. */
function closing(className, action, ...children) {
  const button = el("button", { className }, ...children);
  button.onclick = () => {
    button.closest("dialog").close();
    action();
  };
  return button;
}

$("open-members").onclick = () => {
  const { members, member, channel, language } = state.view;
  const entries = members.map(({ id, name, owner, calls }) => {
    const label = el("span", {}, name, owner && el("small", {}, word("owner")));
    const entry = closing("entry", () => go(addressOf(channel, null, id)), avatar(id), label, badge(calls));
    return Object.assign(entry, { ariaCurrent: String(id === member) });
  });
  const languages = Object.entries(LANGUAGES).map(([code, name]) =>
    closing(`button ${code === language ? "style-1" : ""}`, () => ask("speak", { language: code }), name),
  );
  const footer = el("footer", {}, el("p", { className: "about" }, word("language")), languages);
  sheet(word("playing-as"), el("div", { className: "list members" }, entries), footer);
};
$("open-time").onclick = () => {
  const buttons = ["hour", "day", "week"].map((span) => {
    const button = closing("button style-1", () => act("wait", { span }), word(span));
    return Object.assign(button, { disabled: state.view.passing !== null });
  });
  const today = el("p", { className: "about" }, timeText(now(), "F"));
  sheet(word("time"), el("div", { className: "fields" }, today, el("div", { className: "row spans" }, buttons)));
};
$("open-channels").onclick = $("shade").onclick = () => $("app").classList.toggle("drawer");
$("older").onclick = () => {
  count = state.view.messages.length + MESSAGES_AT_ONCE;
  ask("look", look());
};
document.addEventListener("click", (event) => {
  const address = event.target.closest("a[href^='?']")?.getAttribute("href");
  if (!address || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(address);
});
document.onvisibilitychange = () => state.view && ask("look", look());
window.onpopstate = () => state.view && go();
window.onhashchange = () => location.reload();

setInterval(tick, 1000);
connect({ look, onView: show, onTrouble: showTrouble });
