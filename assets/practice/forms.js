// The sheets in which something is entered: a command's options, a modal, and a menu.

import { ask, el, sheet, state, toast, word } from "./common.js";

const LARGEST_FILE = 10 * 2 ** 20;
const OPTIONS_IN_SIGHT = 4;

/** Sends what the member does, and shows the modal or the error that comes back. */
export async function act(type, fields, onError = toast) {
  state.actedAt = performance.now();
  const reply = await ask(type, fields);
  if (reply.error) onError(reply.error);
  if (reply.modal) openModal(reply.modal);
  return reply;
}

export function openCommand(command, given = {}) {
  const send = (answers, onError) => act("run", { command: command.name, answers }, onError);
  return openForm(command, `/${command.title}`, send, given, OPTIONS_IN_SIGHT);
}

function openModal(modal) {
  openForm(modal, modal.title, (answers, onError) => act("submit", { answers }, onError), {}, Infinity);
}

function openForm({ name, about, fields }, title, send, given, inSight) {
  const read = async (chosen) =>
    Object.fromEntries(await Promise.all(chosen.map(async (input) => [input.field.name, await input.read()])));
  const suggest = async (field, typed) => {
    const answers = await read(inputs.filter((input) => input.field !== field && input.field.kind !== "file"));
    return (await ask("suggest", { command: name, option: field.name, typed, answers })).choices ?? [];
  };
  const inputs = fields.map((field) => ({ field, ...inputFor(field, given[field.name], suggest) }));
  const rows = inputs.map(({ field, control, extra }) =>
    el(
      "div",
      { className: "field" },
      el(
        control.matches(".list") ? "div" : "label",
        {},
        el("b", { className: field.required ? "required" : "" }, field.label),
        field.about && el("small", {}, field.about),
        control,
      ),
      extra,
    ),
  );
  const folded = rows.length > inSight + 1 ? rows.splice(inSight) : [];
  const more = folded.length && el("details", {}, el("summary", {}, word("more-options")), folded);
  const error = el("p", { className: "error", role: "alert" });
  const submit = el("button", { className: "button style-1" }, word("send"));
  const form = el(
    "form",
    {},
    el("div", { className: "fields" }, about && el("p", { className: "about" }, about), rows, more),
    el("footer", {}, error, submit),
  );
  form.addEventListener("invalid", (event) => event.target.closest("details")?.setAttribute("open", ""), true);
  form.onsubmit = async (event) => {
    event.preventDefault();
    dialog.close();
    // The form comes back as it was filled in if it could not be sent.
    await send(await read(inputs), (text) => {
      error.textContent = text;
      document.body.append(dialog);
      dialog.showModal();
    });
  };
  const dialog = sheet(title, form);
  const first = inputs.find(({ field }) => field.required) ?? (inputs.length === 1 ? inputs[0] : undefined);
  if (!Object.keys(given).length) (first?.control ?? submit).focus();
  return form;
}

/** A field's control, and a function that reads its answer. */
function inputFor(field, given, suggest) {
  const { name, required, placeholder, least, most } = field;
  if (field.kind === "file") return fileInput(field);
  if (field.choices && most > 1 && field.takes_list) return checkboxes(field);
  let control;
  if (field.choices) {
    const options = field.choices.map((choice) => el("option", { value: choice.value }, labelOf(choice)));
    const blank = el("option", { value: "" }, placeholder ?? (required ? word("choose") : ""));
    control = el("select", { name, required }, blank, options);
    control.value = given == null ? (field.values?.[0] ?? "") : (choiceNamed(field, given)?.value ?? "");
    if (given != null && !control.value) control.required = true;
  } else if (field.kind === "integer" || field.kind === "number") {
    const step = field.kind === "integer" ? 1 : "any";
    control = el("input", { type: "number", name, required, step, min: least, max: most, value: given });
  } else {
    const properties = { name, required, placeholder, minLength: least, maxLength: most, autocomplete: "off" };
    control = el(field.kind === "paragraph" ? "textarea" : "input", properties);
    control.value = given ?? field.values?.[0] ?? "";
  }
  if (field.suggests) return withSuggestions(control, (typed) => suggest(field, typed));
  return { control, read: () => (control.value ? [control.value] : []) };
}

function choiceNamed(field, text) {
  const plain = (name) => name.toLowerCase().replace(/^[#@]/, "");
  return field.choices.find((choice) => [choice.value, choice.label].map(plain).includes(plain(text)));
}

export const labelOf = ({ emoji, label }) => [emoji, label].filter(Boolean).join(" ");

const describe = (choice) => el("span", {}, labelOf(choice), choice.about && el("small", {}, choice.about));

function fileInput({ name, required }) {
  const control = el("input", { type: "file", name, required });
  let answer = [];
  control.onchange = () => {
    const [file] = control.files;
    control.setCustomValidity(file?.size > LARGEST_FILE ? word("too-large") : "");
    answer = file && control.validity.valid ? upload(file) : [];
  };
  return { control, read: () => answer };
}

function upload(file) {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  return new Promise((resolve) => {
    reader.onload = () => resolve({ name: file.name, data: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => resolve([]);
  });
}

function checkboxes({ choices, values = [], least, most, required }) {
  const boxes = choices.map(({ value }) => el("input", { type: "checkbox", value, checked: values.includes(value) }));
  const read = () => boxes.filter((box) => box.checked).map((box) => box.value);
  const check = () => {
    const count = read().length;
    const fits = (count >= least && count <= most) || (!count && !required);
    boxes[0].setCustomValidity(fits ? "" : `${word("how-many")} ${least}–${most}`);
  };
  check();
  const rows = choices.map((choice, index) => el("label", { className: "entry" }, boxes[index], describe(choice)));
  return { control: el("div", { className: "list", role: "group", onchange: check }, rows), read };
}

function withSuggestions(control, suggest) {
  const list = el("div", { className: "list suggestions", role: "listbox", hidden: true });
  let picked, timer;
  const refresh = async () => {
    const typed = control.value;
    const choices = await suggest(picked ? "" : typed);
    if (control.value !== typed || document.activeElement !== control) return;
    const entries = choices.map((choice) => {
      const onclick = () => {
        [picked, control.value, list.hidden] = [choice, choice.label, true];
      };
      return el("button", { type: "button", className: "entry", role: "option", tabIndex: -1, onclick }, choice.label);
    });
    list.replaceChildren(...(entries.length ? entries : [el("p", { className: "about" }, word("no-suggestions"))]));
    for (const other of control.form.querySelectorAll(".suggestions")) other.hidden = other !== list;
    list.scrollIntoView({ block: "nearest" });
  };
  const soon = (delay) => {
    clearTimeout(timer);
    timer = setTimeout(refresh, delay);
  };
  control.onfocus = control.onclick = () => soon(0);
  control.oninput = () => {
    picked = undefined;
    soon(200);
  };
  control.onkeydown = (event) => void steer(list, event);
  list.onmousedown = (event) => event.preventDefault();
  return { control, extra: list, read: () => (control.value ? [picked?.value ?? control.value] : []) };
}

/** Lets the arrow keys move through a list, and Enter take the marked entry. */
export function steer(list, event) {
  const entries = list.hidden ? [] : [...list.querySelectorAll(".entry")];
  const at = entries.findIndex((entry) => entry.ariaSelected === "true");
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step && entries.length) {
    const next = entries.at((at < 0 && step < 0 ? -1 : at + step) % entries.length);
    for (const entry of entries) entry.ariaSelected = String(entry === next);
    next.scrollIntoView({ block: "nearest" });
  } else if (event.key === "Enter" && at >= 0) entries[at].click();
  else return;
  event.preventDefault();
}

/** Shows a message's menu, and calls `choose` with the values that are taken. */
export function openMenu(menu, choose) {
  const finish = (values) => {
    dialog.close();
    choose(values);
  };
  let body;
  if (menu.most > 1 || menu.least === 0) {
    const { control, read } = checkboxes(menu);
    const done = el("button", { className: "button style-1" }, word("done"));
    body = el("form", {}, control, el("footer", {}, done));
    body.onsubmit = (event) => {
      event.preventDefault();
      finish(read());
    };
  } else {
    const entries = menu.choices.map((choice) => {
      const ariaSelected = String(Boolean(menu.values?.includes(choice.value)));
      const onclick = () => finish([choice.value]);
      return el("button", { className: "entry", role: "option", ariaSelected, onclick }, describe(choice));
    });
    body = el("div", { className: "list", role: "listbox" }, entries);
  }
  const dialog = sheet(menu.placeholder ?? word("choose"), body);
}
