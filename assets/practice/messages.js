// Draws a channel's messages, and keeps what matters in view.

import { $, ask, avatar, channelOf, el, memberOf, sheet, state, timeText, word } from "./common.js";
import { act, labelOf, openMenu } from "./forms.js";

const DISCORD_LINK = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?/;
const FOLLOW_FOR = 4000;
const [scroller, list] = [$("scroller"), $("messages")];
const drawn = new Map();
let place;

/** The address of a channel, or of a message in it, within this page. */
export function addressOf(channel, message, member = state.view.member) {
  return `?${new URLSearchParams({ member, channel, ...(message && { message }) })}${location.hash}`;
}

export const channelName = ({ kind, name }) => ({ text: "#", forum: "#", private: "@" }[kind] ?? "") + name;

/** The server's HTML for a piece of markdown, with its mentions, times and links filled in. */
export function markdown(html) {
  const text = el("div", { className: "markdown", innerHTML: html });
  for (const link of text.querySelectorAll("a[href]")) follow(link);
  for (const mention of text.querySelectorAll("[data-member]")) {
    mention.textContent = `@${memberOf(mention.dataset.member)?.name ?? word("unknown")}`;
  }
  for (const link of text.querySelectorAll("[data-channel]")) {
    const channel = channelOf(link.dataset.channel);
    link.textContent = channel ? channelName(channel) : `#${word("unknown")}`;
    if (channel) link.href = addressOf(channel.id);
  }
  showTimes(text, "time[data-time]");
  return text;
}

export function showTimes(root, selector) {
  for (const time of root.querySelectorAll(selector)) {
    const text = timeText(Number(time.dataset.time), time.dataset.style);
    if (time.textContent !== text) time.textContent = text;
  }
}

/** Points a link to Discord at this page, and opens any other in a new tab. */
function follow(link) {
  const [, channel, message] = link.href.match(DISCORD_LINK) ?? [];
  if (!channel) return Object.assign(link, { target: "_blank", rel: "noreferrer" });
  if (link.textContent === link.href) {
    link.className = "mention";
    link.textContent = channelOf(channel) ? channelName(channelOf(channel)) : `#${word("unknown")}`;
  }
  return Object.assign(link, { href: addressOf(channel, message) });
}

function attachment({ name, href, bytes, width, height, alt }) {
  const download = (...text) => el("a", { className: "button file", href, download: name }, ...text);
  if (!width) return download(`↓ ${name}`, el("small", {}, `${Math.ceil(bytes / 1024)} KiB`));
  const image = () => el("img", { src: href, alt, width, height });
  const enlarge = () => {
    const large = Object.assign(image(), { onclick: () => large.classList.toggle("zoomed") });
    const frame = el("div", { className: "frame" }, large);
    const caption = el("p", { className: "about" }, alt);
    sheet(name, frame, el("footer", {}, caption, download(word("download")))).classList.add("wide");
  };
  const picture = el("button", { className: "picture", onclick: enlarge }, image());
  picture.style.setProperty("--ratio", width / height);
  return picture;
}

function control(message, { id, disabled, menu, style, url, ...face }) {
  if (url) return follow(el("a", { className: "button", href: url }, labelOf(face)));
  const press = async (values) => {
    if (button.ariaBusy === "true") return;
    button.ariaBusy = "true";
    await act("press", { message: message.id, control: id, values });
    button.ariaBusy = "false";
  };
  const chosen = menu?.choices.filter((choice) => menu.values?.includes(choice.value)).map(labelOf);
  const button = menu
    ? el(
        "button",
        { className: "menu", disabled, ariaHasPopup: "listbox", onclick: () => openMenu(menu, press) },
        el("span", {}, chosen.join(", ") || (menu.placeholder ?? word("choose"))),
      )
    : el("button", { className: `button style-${style}`, disabled, onclick: () => press() }, labelOf(face));
  return button;
}

function embed({ colour, html, files }) {
  const box = el("div", { className: html ? "embed" : "animation" }, html && markdown(html), files.map(attachment));
  box.style.borderColor = colour ?? "";
  return box;
}

function article(message) {
  const author = memberOf(message.author);
  const dismiss = el("button", { onclick: () => ask("dismiss", { message: message.id }) }, word("dismiss"));
  const thread = message.thread && `<p>${word("opened-thread")} <a class="mention" data-channel="${message.thread}"></a></p>`;
  return el(
    "article",
    { id: `message-${message.id}`, className: message.private ? "private" : message.calls ? "calls" : "" },
    el(
      "header",
      {},
      avatar(message.author),
      el("b", {}, author?.name ?? "Starwarden"),
      !author && el("span", { className: "tag" }, word("bot")),
      el("small", {}, timeText(message.time, "brief")),
    ),
    message.thinking ? el("p", { className: "about" }, word("thinking")) : markdown(thread || message.html),
    message.files.map(attachment),
    message.embeds.map(embed),
    message.rows.map((row) => el("div", { className: "row" }, row.map((part) => control(message, part)))),
    message.private && el("footer", {}, `${word("private")} · `, dismiss),
  );
}

const distanceToEnd = () => scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;
const toEnd = () => (scroller.scrollTop = scroller.scrollHeight);
const topOf = (element) => element.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
const isAbove = (element) => topOf(element) + element.offsetHeight < 80;

/** Shows as much of a message as fits, from its beginning. */
function bringIntoView(element) {
  element.scrollIntoView({ block: "nearest" });
  if (topOf(element) < 0 || element.offsetHeight > scroller.clientHeight) element.scrollIntoView();
}

/** Brings the list up to date. Messages that have not changed keep their elements. */
export function showMessages() {
  const { member, channel, language, messages } = state.view;
  const moved = place !== (place = [member, channel, language].join());
  if (moved) {
    drawn.clear();
    list.replaceChildren();
  }
  const wasAtEnd = distanceToEnd() < 40;
  const anchor = [...list.children].find((element) => topOf(element) + element.offsetHeight > 0);
  const anchorTop = anchor && topOf(anchor);
  const newest = BigInt([...drawn.keys()].reduce((a, b) => (BigInt(a) > BigInt(b) ? a : b), 0));
  const begunInView = new Set([...list.children].filter((element) => topOf(element) >= 0));
  let reply, edited, arrived;
  for (const [id, { element }] of drawn) {
    if (messages.some((message) => message.id === id)) continue;
    element.remove();
    drawn.delete(id);
  }
  messages.forEach((message, index) => {
    const [old, json] = [drawn.get(message.id), JSON.stringify(message)];
    if (old?.json === json) return;
    const element = article(message);
    if (old) old.element.replaceWith(element);
    else list.insertBefore(element, list.children[index] ?? null);
    drawn.set(message.id, { json, element, thinking: message.thinking });
    const isNew = old ? old.thinking : BigInt(message.id) > newest;
    if (isNew && message.private) reply ??= element;
    else if (isNew) arrived = element;
    else if (old && message.private) edited = { element, begunInView: begunInView.has(old.element) };
  });

  const justActed = performance.now() - state.actedAt < FOLLOW_FOR || document.body.ariaBusy === "true";
  const sameAnchor = anchor && $(anchor.id);
  if (moved || wasAtEnd || reply || (arrived && justActed)) toEnd();
  else if (sameAnchor) scroller.scrollTop += topOf(sameAnchor) - anchorTop;
  if (!moved && reply) bringIntoView(reply);
  // A tall panel stays where it is while the member works its buttons, which are at its end.
  else if (edited && !arrived && (edited.begunInView || isAbove(edited.element))) bringIntoView(edited.element);
  offerNewer();
}

/** Goes to a message that a link names, or else to the channel's end. */
export function goToMessage(id) {
  const element = drawn.get(id)?.element;
  toEnd();
  if (!element) return;
  bringIntoView(element);
  element.animate([{ background: "#5865f255" }, {}], 2000);
}

function offerNewer() {
  $("newer").hidden = distanceToEnd() < 60;
}

scroller.onscroll = offerNewer;
$("newer").onclick = toEnd;

// The end stays in view when a keyboard or a notice takes room away.
let height = 0;
new ResizeObserver(() => {
  if (distanceToEnd() < 40 + height - scroller.clientHeight) toEnd();
  height = scroller.clientHeight;
}).observe(scroller);
