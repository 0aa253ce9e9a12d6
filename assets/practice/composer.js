// The line in which a member writes messages and picks slash commands.

import { $, ask, el, state, toast, word } from "./common.js";
import { act, openCommand, steer } from "./forms.js";

const [input, list] = [$("text"), $("commands")];
let known = { place: null, commands: null };

/** The commands that the member has in the open channel. */
async function commands() {
  const place = [state.view.member, state.view.channel, state.view.language].join();
  if (known.place !== place) known = { place, commands: ask("commands") };
  const reply = await known.commands;
  if (reply.error) known.place = null;
  return reply.commands ?? [];
}

const namesOf = (command) => [command.title, command.name];

async function suggest() {
  const all = input.value.startsWith("/") ? await commands() : [];
  const typed = input.value.slice(1).trim().toLowerCase();
  const tests = [(name) => name === typed, (name) => name.startsWith(typed), (name) => name.includes(typed)];
  const found = new Set(tests.flatMap((test) => all.filter((command) => namesOf(command).some(test))));
  const entries = [...found].map((command, index) =>
    el(
      "button",
      { className: "entry", role: "option", ariaSelected: String(!index && !!typed), onclick: () => start(command) },
      el("span", {}, el("b", {}, `/${command.title}`), el("small", {}, command.about)),
    ),
  );
  list.replaceChildren(...entries);
  list.hidden = !entries.length || !input.value.startsWith("/");
  list.scrollTop = 0;
}

/** Runs a command, after asking for its options unless all that it needs are given. */
function start(command, given = {}) {
  [input.value, list.hidden] = ["", true];
  if (!command.fields.length) return act("run", { command: command.name });
  const form = openCommand(command, given);
  if (Object.keys(given).length) form.requestSubmit();
}

/** Reads a whole line such as `/game new game:neutronium thread:yes`. Returns whether it is a command. */
async function startTyped(line) {
  const [name, ...pairs] = line.slice(1).split(/\s+([\p{L}\d-]+):\s*/u);
  const command = (await commands()).find((entry) => namesOf(entry).includes(name.trim().toLowerCase()));
  const given = {};
  for (let at = 0; command && at < pairs.length; at += 2) {
    const field = command.fields.find((entry) => [entry.name, entry.label].includes(pairs[at]));
    if (!field) return false;
    given[field.name] = pairs[at + 1];
  }
  if (command) start(command, given);
  return Boolean(command);
}

$("composer").onsubmit = async (event) => {
  event.preventDefault();
  const text = input.value.trim();
  if (text.startsWith("/")) {
    if (!(await startTyped(text))) toast(word("no-command"));
  } else if (text) {
    input.value = "";
    if ((await act("write", { text })).error) input.value ||= text;
  }
};
$("slash").onclick = () => {
  input.value = list.hidden ? "/" : "";
  input.focus();
  suggest();
};
input.oninput = () => {
  // Enter must not take an entry that was found for earlier text.
  for (const entry of list.children) entry.ariaSelected = "false";
  suggest();
};
input.onkeydown = (event) => (event.key === "Escape" ? void (list.hidden = true) : steer(list, event));
$("scroller").addEventListener("pointerdown", () => (list.hidden = true));
