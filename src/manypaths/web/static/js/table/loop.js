// Taking a loop many times.
import { button, dialog, h } from "../lib/dom.js";
import { symbols } from "../lib/text.js";

function showLoop(loop, table) {
  const times = h("input", { type: "number", min: 1, value: 10, required: true, autofocus: true });
  const submit = (event) => {
    event.preventDefault();
    box.close();
    table.send({ repeat: Number(times.value) });
  };
  const box = dialog(
    "Repeat the loop",
    h(
      "ol",
      null,
      loop.actions.map((action) => h("li", null, symbols(action))),
    ),
    h("p", null, "Each round: ", symbols(loop.gain.join("; ")), "."),
    h(
      "form",
      { class: "inline", onsubmit: submit },
      h("label", { class: "inline" }, times, "more times"),
      h("button", { class: "primary" }, "Go round"),
    ),
  );
}

export const loopButton = (loop, table) =>
  loop && button("Repeat the loop…", () => showLoop(loop, table), { class: "inviting" });
