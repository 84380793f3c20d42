// The builder's labelled inputs.
import { field, h } from "../lib/dom.js";

export const textField = (label, value, onchange, attributes) =>
  field(
    label,
    h("input", {
      type: "text",
      value: value ?? "",
      onchange: (event) => onchange(event.target.value.trim()),
      ...attributes,
    }),
  );
export const numberField = (label, value, onchange, attributes) =>
  textField(label, value, (text) => onchange(text === "" ? undefined : Number(text)), {
    type: "number",
    ...attributes,
  });
