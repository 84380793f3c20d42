// Loading, saving and sharing scenarios.
import { errorBox, post } from "../lib/api.js";
import { button, dialog, h, put } from "../lib/dom.js";
import { linkTo } from "./link.js";

const INEXACT = "This script does not replay to quite the same position. The link does.";

/** A file's text, in UTF-8, UTF-16 or Windows-1252. */
export async function textOf(file) {
  const bytes = new Uint8Array(await file.slice(0, 1_000_001).arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export function filePicker(label, onText, attributes) {
  const input = h("input", {
    type: "file",
    hidden: true,
    "aria-label": label,
    onchange: async () => {
      const [file] = input.files;
      if (file) onText(await textOf(file), file.name);
      input.value = "";
    },
  });
  return [button(label, () => input.click(), attributes), input];
}

/** A scenario's text, to read, change, load and save. */
export function fileDialog(text = "", warning = "") {
  const area = h("textarea", {
    class: "code",
    rows: 18,
    spellcheck: "false",
    "aria-label": "Scenario file",
    value: text,
    placeholder: "Paste a scenario here, or choose a file.",
  });
  const [error, several] = [errorBox(), h("div", { class: "actions" })];
  const open = async (scenario) => {
    await post("judge/play", { scenario });
    location.hash = await linkTo({ scenario });
    box.close();
  };
  const load = async (name = "scenario") => {
    try {
      const { scenarios } = await post("judge/read", { text: area.value, name });
      error.show(null);
      if (scenarios.length === 1) return await open(scenarios[0]);
      put(
        several,
        h("h3", null, "Which one?"),
        scenarios.map((scenario, at) =>
          button(String(scenario.title ?? `Scenario ${at + 1}`), () => open(scenario).catch(error.show), {
            class: "option",
          }),
        ),
      );
      several.scrollIntoView();
    } catch (problem) {
      error.show(problem);
    }
  };
  const save = () => {
    const href = URL.createObjectURL(new Blob([area.value], { type: "application/yaml" }));
    h("a", { href, download: "scenario.yaml" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 10_000);
  };
  const box = dialog(
    "Scenario file",
    warning && h("p", { class: "notice" }, warning),
    area,
    error,
    h(
      "div",
      { class: "buttons" },
      filePicker("Choose a file", (content, name) => ((area.value = content), load(name))),
      button("Save", save),
      button("Load this text", () => load(), { class: "primary" }),
    ),
    several,
  );
  box.classList.add("wide");
}

export async function showFile({ scenario, moves }) {
  const { text, exact } = await post("judge/write", { scenario, moves });
  fileDialog(text, !exact && INEXACT);
}

/** A script outlasts a change of the rules better than moves do, so the link has that if it can. */
export async function showLink({ scenario, moves, editing }, settled = true) {
  const written = await post("judge/write", { scenario, moves });
  const url = new URL(
    await linkTo(written.exact && settled ? { scenario: written.scenario, editing } : { scenario, moves }),
    location.href,
  ).href;
  const input = h("input", {
    type: "text",
    readonly: true,
    value: url,
    "aria-label": "Link",
    onfocus: () => input.select(),
  });
  const said = h(
    "p",
    { class: "fine", role: "status" },
    "The whole position is in the link. It opens wherever manypaths is served at this address.",
  );
  dialog("Link to this position", input, said);
  input.focus();
  navigator.clipboard?.writeText(url).then(
    () => said.prepend(h("b", null, "Copied. ")),
    () => {},
  );
}
