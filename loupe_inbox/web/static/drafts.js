// What has been typed and not sent. It lives in this tab's memory, so it outlasts any form that shows it.
//
// A draft holds its text, its picks by label (an index may mean another option after a revision), and its basis:
// the revision, response and review target that it was begun on. It is sent on that basis, so the server refuses
// it if the item has changed and the person has not taken the change in.
//
// It also holds each control marked data-kept, by name, if the person has changed it. The rest follow the server.

const drafts = new Map();

// A workflow question has no text field.
const textOf = (form) => form.querySelector(`textarea[name=${form.dataset.field ?? "text"}]`) ?? { value: "", defaultValue: "" };
const choicesOf = (form) => [...form.querySelectorAll("[data-choice]")];
const basisOf = (form) => Object.fromEntries([...form.querySelectorAll("[data-basis]")].map((field) => [field.name, field.value]));
const isSendable = (form) => form.localName === "form";

const keptOf = (form) => [...form.querySelectorAll("[data-kept]")].filter((control) => control.closest("[data-draft]") === form);
const isBox = (control) => /checkbox|radio/.test(control.type);
const defaultOf = (control) => control.defaultValue ?? (control.querySelector("[selected]") ?? control[0]).value;

function changesOf(form) {
  const controls = keptOf(form);
  const changed = controls.filter((control) => "typed" in form.dataset || (isBox(control) ? control.checked !== control.defaultChecked : control.value !== defaultOf(control)));
  const valuesOf = (name) => controls.filter((control) => control.name === name && (control.checked || !isBox(control))).map((control) => control.value);
  return new Map(changed.map(({ name }) => [name, valuesOf(name)]));
}

function isTouched(form) {
  const text = textOf(form);
  return text.value !== text.defaultValue || choicesOf(form).some((choice) => choice.checked !== choice.defaultChecked);
}

export const of = (form) => drafts.get(form.dataset.draft);
export const anyText = () => [...drafts.values()].some((draft) => draft.text.trim() || draft.kept.size);

export function save(form) {
  const kept = changesOf(form);
  if (kept.size || isTouched(form) || "typed" in form.dataset) {
    const picks = choicesOf(form).filter((choice) => choice.checked).map((choice) => choice.dataset.choice);
    drafts.set(form.dataset.draft, { text: textOf(form).value, picks, kept, basis: of(form)?.basis ?? basisOf(form) });
  } else {
    drafts.delete(form.dataset.draft);
  }
  mark(form);
}

/** Take in what the forms already hold: typed before the script ran, or sent back by the server. */
export function capture(root) {
  for (const form of root.querySelectorAll("[data-draft]")) if (!of(form)) save(form);
}

export function restore(root) {
  for (const form of root.querySelectorAll("[data-draft]")) {
    const draft = of(form);
    const text = textOf(form);
    // What was typed into a field that a revision has removed moves into the note.
    for (const [name, values] of draft?.kept ?? []) {
      if (name.startsWith("field:") && !keptOf(form).some((control) => control.name === name)) {
        draft.kept.delete(name);
        draft.text = `${draft.text}\n${name.slice(6)}: ${values}`.trim();
      }
    }
    const wanted = draft?.text ?? text.defaultValue;
    if (text.value !== wanted) text.value = wanted;
    for (const choice of choicesOf(form)) {
      choice.checked = draft ? draft.picks.includes(choice.dataset.choice) : choice.defaultChecked;
    }
    for (const control of keptOf(form)) {
      const values = draft?.kept.get(control.name);
      const value = values?.[0] ?? defaultOf(control);
      if (isBox(control)) control.checked = values?.includes(control.value) ?? control.defaultChecked;
      else if (control.value !== value) control.value = value;
      if (values && control.name === "edited") control.parentNode.open = true;
    }
    if (draft) form.closest(".loupe-composer")?.setAttribute("open", "");
    mark(form);
  }
}

/** Drop the form's draft. Given the draft that was sent, it keeps anything typed since. */
export function forget(form, sent = of(form)) {
  const draft = of(form);
  if (draft && (draft.text !== sent?.text || String([draft.picks, ...draft.kept]) !== String([sent.picks, ...sent.kept]))) return;
  drafts.delete(form.dataset.draft);
  if ("typed" in form.dataset) {
    delete form.dataset.typed;
    textOf(form).defaultValue = "";
    for (const choice of choicesOf(form)) choice.defaultChecked = false;
  }
}

/** The person has seen the item as it is now. A review can't be carried over to another version this way. */
export function adopt(form) {
  const draft = of(form);
  if (draft && form.querySelector("[data-adopt]")) draft.basis = basisOf(form);
  mark(form);
}

function mark(form) {
  const draft = of(form);
  if (form.dataset.state === "unsent") form.hidden = !draft;
  for (const element of form.querySelectorAll("[data-with-draft]")) element.hidden = !draft;
  const warning = isSendable(form) && form.querySelector("[data-outdated]");
  if (warning) warning.hidden = !draft || Object.entries(basisOf(form)).every(([name, value]) => draft.basis[name] === value);
}
