// Every path, drawn as a tree of choices with the outcomes at its leaves.
import { errorBox, follow, post } from "../lib/api.js";
import { button, check, dialog, h, put } from "../lib/dom.js";
import { cancelJob } from "../lib/jobs.js";
import { count, rich, sentence, symbols } from "../lib/text.js";

const OPEN_LEAVES = 24; // a bigger tree begins folded

const leaves = (node) => (node.children.length ? node.children.flatMap(leaves) : [node.outcome]);
const facts = (list) => list.map((fact) => h("span", { class: "fact" }, symbols(fact)));

function leaf(number, outcomes, said) {
  const { problem } = outcomes[number];
  const changes = outcomes[number].changes.filter((change) => !said.includes(change));
  return h(
    "div",
    { class: "leaf" },
    h("span", { class: "badge", style: { "--hue": (number * 137.5 + 160) % 360 } }, `Outcome ${number + 1}`),
    h(
      "div",
      null,
      facts(changes),
      problem && h("span", { class: "fact stopped" }, rich(sentence(problem))),
      !changes.length && !problem && h("span", { class: "fine" }, "No other change"),
    ),
  );
}

/** What is true of all the leaves under a fork is said once, there. `said` has been, further up. */
function branches(node, outcomes, open, said) {
  const under = leaves(node).map((number) => outcomes[number].changes);
  const shared = under[0].filter(
    (fact) => !said.includes(fact) && under.every((changes) => changes.includes(fact)),
  );
  const known = [...said, ...shared];
  const child = (branch, at) => {
    const answer = h("span", { class: "answer" }, symbols(sentence(branch.answer)));
    if (!branch.children.length)
      return h("li", { class: "end" }, answer, leaf(branch.outcome, outcomes, known));
    const ends = leaves(branch);
    return h(
      "li",
      null,
      h(
        "details",
        { open: open || at === 0 },
        h(
          "summary",
          null,
          answer,
          h("small", null, `${count(ends.length, "path")}, ${count(new Set(ends).size, "outcome")}`),
        ),
        branches(branch, outcomes, open, known),
      ),
    );
  };
  return h(
    "div",
    { class: "fork" },
    h("p", { class: "question" }, h("b", null, node.player), " · ", symbols(node.question)),
    shared.length > 0 &&
      h("div", { class: "common" }, h("small", null, "Whatever the answer "), facts(shared)),
    h("ul", null, node.children.map(child)),
  );
}

export function showPaths({ scenario, moves }) {
  const [body, error] = [h("div", { class: "paths" }), errorBox()];
  const box = dialog("Every path", error, body);
  const closing = new AbortController();
  let job = null;
  const cancel = () => job?.status === "running" && cancelJob(job);
  box.classList.add("wide");
  box.addEventListener("close", () => (closing.abort(), cancel()));

  async function run(vary) {
    put(
      body,
      h("p", { role: "status" }, "Trying every choice…"),
      h("progress"),
      h(
        "div",
        { class: "buttons" },
        button("Cancel", () => box.close()),
      ),
    );
    try {
      job = await post("judge/paths", { scenario, moves, vary });
      job = await follow(job, (latest) => (job = latest), closing.signal);
      if (closing.signal.aborted) return cancel();
      if (job.status !== "done") throw new Error(job.error ?? "It was cancelled.");
      const { tree, outcomes, paths, common, complete, varied, exact } = job.result;
      put(
        body,
        h(
          "div",
          { class: "paths-head" },
          h(
            "p",
            { role: "status" },
            h(
              "b",
              null,
              `${count(paths, "path")} ${paths === 1 ? "leads" : "lead"} to ${count(outcomes.length, "outcome")}`,
            ),
            job.result.through_combat ? ", once combat is over." : ", once the stack has resolved.",
          ),
          check("Also try other answers to the choices already made", varied, run),
        ),
        !complete &&
          h("p", { class: "notice" }, "There are more paths than these; the search stopped at its limit."),
        !exact &&
          h(
            "p",
            { class: "notice" },
            "A script can't say all of your moves exactly, so these paths begin from a position that differs.",
          ),
        common.length > 0 && h("div", { class: "common" }, h("b", null, "On every path "), facts(common)),
        tree.children.length > 0
          ? h("div", { class: "tree" }, branches(tree, outcomes, paths <= OPEN_LEAVES, []))
          : h("p", null, "Nobody has a choice to make. Cast or activate something first."),
      );
    } catch (problem) {
      put(body);
      error.show(problem);
    }
  }
  run(null);
}
