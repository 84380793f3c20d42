// A text box that completes card names.
import { get } from "./api.js";
import { debounced, h, put } from "./dom.js";

let made = 0;

/** `onPick` gets the name and the count typed before it. The text stays until it resolves true. */
export function cardInput(attributes, onPick, extraChoices = () => []) {
  const list = h("ul", { class: "choices", role: "listbox", id: `choices-${++made}` });
  const input = h("input", {
    type: "text",
    role: "combobox",
    autocomplete: "off",
    spellcheck: "false",
    autocapitalize: "off",
    enterkeyhint: "done",
    "aria-autocomplete": "list",
    "aria-expanded": "false",
    "aria-controls": list.id,
    ...attributes,
  });
  let [choices, active, listedFor] = [[], 0, ""];
  const typed = () =>
    input.value
      .trim()
      .match(/^(?:(\d{1,4})x? +(?=[^/]))?(.*)$/)
      .slice(1);

  function show(found) {
    choices = found;
    input.setAttribute("aria-expanded", String(choices.length > 0));
    input.setAttribute("aria-activedescendant", choices.length ? `${list.id}-${active}` : "");
    put(
      list,
      choices.map((choice, at) =>
        h(
          "li",
          {
            role: "option",
            id: `${list.id}-${at}`,
            "aria-selected": String(at === active),
            onmousedown: (event) => event.preventDefault(),
            onclick: () => pick(choice),
          },
          choice.name,
          choice.note && h("small", null, choice.note),
        ),
      ),
    );
    list.children[active]?.scrollIntoView({ block: "nearest" });
    if (choices.length && !active) list.scrollIntoView({ block: "nearest" });
  }

  async function complete() {
    const name = typed()[1];
    const { names } = name ? await get("names", { q: name }).catch(() => ({ names: [] })) : { names: [] };
    if (name !== typed()[1] || document.activeElement !== input) return;
    [active, listedFor] = [0, name];
    show(
      name
        ? [
            ...names.map((suggestion) => ({
              name: suggestion.name,
              note: !suggestion.supported && "not supported",
            })),
            ...extraChoices(name),
          ]
        : [],
    );
  }

  async function pick(choice) {
    const before = input.value;
    show([]);
    if ((await onPick(choice, Number(typed()[0] ?? 1))) && input.value === before) input.value = "";
  }

  input.addEventListener("input", debounced(complete, 60));
  input.addEventListener("blur", () => show([]));
  input.addEventListener("keydown", async (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && choices.length) {
      event.preventDefault();
      active = (active + step + choices.length) % choices.length;
      show(choices);
    } else if (event.key === "Escape") show([]);
    else if (event.key === "Enter" && typed()[1]) {
      event.preventDefault();
      if (listedFor !== typed()[1] || !choices.length) await complete();
      const choice = choices[active];
      pick(choice && !(choice.onlyIfChosen && active === 0) ? choice : { name: typed()[1] });
    }
  });
  return h("div", { class: "combo" }, input, list);
}
