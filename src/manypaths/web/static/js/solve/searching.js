// What the pages that search for a line of play have in common.
import { judgeLink } from "../judge/link.js";
import { judgeTabs } from "../judge/tabs.js";
import { errorBox, get, post } from "../lib/api.js";
import { button, field, h, put } from "../lib/dom.js";
import { watchJob } from "../lib/jobs.js";
import { recall, remember } from "../lib/memory.js";
import { dataNotice, status } from "../search/status.js";

const elapsed = ({ done, total }) => `Searching: ${done} of at most ${total} s`;

/** A line that was found, to open or to read. */
export const lineOfPlay = async (scenario) => [
  await judgeLink(scenario),
  h("details", null, h("summary", null, "As a scenario file"), h("pre", { class: "code" }, scenario)),
];

/** `kind` names the route. The form and the last search outlast a reload, until the form changes. */
export class SearchPage {
  error = errorBox();
  output = h("section", { class: "output", "aria-label": "Results" });

  constructor(kind, blank, signal) {
    Object.assign(this, { kind, signal, form: recall(kind, blank) });
  }

  changed() {
    if (!this.start?.disabled) {
      delete this.form.job;
      put(this.output);
    }
    remember(this.kind, this.form);
  }

  input(label, key, attributes) {
    const oninput = (event) => ((this.form[key] = event.target.value), this.changed());
    return field(
      label,
      h("input", { type: "number", min: 1, value: this.form[key], oninput, ...attributes }),
    );
  }

  /** `request()` gives the job's body, and `describe(result)` what to show of it. */
  async show(root, { title, about, inputs, fields, action, request, describe }) {
    const { limits } = await status();
    const begin = () => post(this.kind, { ...request(), seconds: Number(this.form.seconds) });
    this.start = button(action, () => this.attend(begin(), describe), { class: "primary" });
    put(
      root,
      h(
        "div",
        { class: "column" },
        judgeTabs(this.kind),
        h("div", { class: "lead" }, h("h1", null, title), h("p", null, about)),
        dataNotice(),
        inputs,
        h(
          "div",
          { class: "fields" },
          fields,
          this.input("Seconds to search", "seconds", { max: limits.search_seconds }),
          this.start,
        ),
        this.error,
        this.output,
      ),
    );
    if (this.form.job)
      await this.attend(
        get(`jobs/${this.form.job}`).catch(() => null),
        describe,
      );
  }

  async attend(starting, describe) {
    this.start.disabled = true;
    this.error.show(null);
    try {
      const job = await starting;
      if (!job) return;
      this.form.job = job.id;
      remember(this.kind, this.form);
      const { result } = await watchJob(job, this.output, elapsed, this.signal);
      put(this.output, result ? await describe(result) : h("p", { class: "notice" }, "Cancelled."));
      if (job.status === "running") this.output.scrollIntoView({ block: "nearest" });
    } catch (problem) {
      this.error.show(problem);
    } finally {
      this.start.disabled = false;
    }
  }
}
