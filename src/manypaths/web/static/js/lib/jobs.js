// Showing a job while it runs.
import { call, follow } from "./api.js";
import { button, h, put } from "./dom.js";

export const cancelJob = (job) => call("DELETE", `jobs/${job.id}`).catch(() => {});

/** Show progress in `output`, in the words of `describe(progress)`. Resolves to the job as it last was. */
export async function watchJob(job, output, describe, signal) {
  const [bar, said] = [h("progress", { "aria-label": "Progress" }), h("span", null, "Starting…")];
  const cancel = button("Cancel", () => ((cancel.disabled = true), cancelJob(job)));
  const onChange = ({ progress }) => {
    if (!progress?.done) return;
    Object.assign(bar, { max: progress.total, value: progress.done });
    put(said, describe(progress));
  };
  put(output, h("div", { class: "panel running" }, said, bar, cancel));
  if (job.status === "running") output.scrollIntoView({ block: "nearest" });
  try {
    const ended = await follow(job, onChange, signal);
    if (ended.error) throw Object.assign(new Error(ended.error), ended);
    return ended;
  } finally {
    put(output);
  }
}
