// Building elements. Strings always become text nodes; nothing here parses HTML.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === null || value === undefined || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") for (const pair of Object.entries(value)) element.style.setProperty(...pair);
    else if (name === "class") element.setAttribute("class", [value].flat().filter(Boolean).join(" "));
    else if (name === "value" || name === "checked") element[name] = value;
    else element.setAttribute(name, value === true ? "" : value);
  }
  return put(element, children);
}

export const h = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Replace an element's children. Null, undefined, false and "" are left out. */
export function put(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const button = (label, onclick, attributes) =>
  h("button", { type: "button", onclick, ...attributes }, label);

export const field = (label, control) => h("label", { class: "field" }, h("span", null, label), control);

export const check = (label, checked, onchange) =>
  h(
    "label",
    { class: "check" },
    h("input", { type: "checkbox", checked, onchange: (event) => onchange(event.target.checked) }),
    h("span", null, label),
  );

/** `choices` are pairs of a value and its label. */
export const select = (choices, chosen, onchange, attributes) =>
  h(
    "select",
    { onchange: (event) => onchange(event.target.value), ...attributes },
    choices.map(([value, label]) =>
      h("option", { value, selected: String(value) === String(chosen) }, label),
    ),
  );

export function dialog(title, ...content) {
  const box = h(
    "dialog",
    {
      "aria-label": title,
      onclose: () => box.remove(),
      onmousedown: (event) => event.target === box && box.close(),
    },
    h(
      "header",
      null,
      h("h2", null, title),
      button("✕", () => box.close(), { class: "quiet", "aria-label": "Close" }),
    ),
    h("div", { class: "body" }, content),
  );
  document.body.append(box);
  box.showModal();
  return box;
}

/** Put a fixed element next to another, under or over it, within the window. */
export function anchor(element, target) {
  const to = target.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = element;
  const left = to.left + to.width / 2 - width / 2;
  const top =
    to.bottom + height > innerHeight - 78 && to.top > height + 8 ? to.top - height - 8 : to.bottom + 8;
  element.style.left = `${Math.max(8, Math.min(left, innerWidth - width - 8))}px`;
  element.style.top = `${Math.max(8, Math.min(top, innerHeight - height - 8))}px`;
}

/** Redraw, and give the focus back to whatever has the same `data-key`. Say whether it was lost. */
export function keepingFocus(within, redraw) {
  const before = document.activeElement;
  const had = within.contains(before);
  redraw();
  if (!had || before.isConnected) return false;
  const again =
    before.dataset.key &&
    within.querySelector(`[data-key="${CSS.escape(before.dataset.key)}"]:not(:disabled)`);
  if (again) again.focus({ preventScroll: true });
  return !again;
}

export const isNarrow = () => matchMedia("(max-width: 900px)").matches;

export function debounced(action, milliseconds) {
  let timer;
  return (...values) => {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds, ...values);
  };
}
