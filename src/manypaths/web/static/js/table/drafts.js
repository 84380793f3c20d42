// An answer in the making. The server says what may be picked, and judges the whole.
//
// A draft has markOf(id), pileOf(id), links(), and click(id), which gives a move to send, true if
// the draft has changed, or nothing if the click means nothing to it.

class Picking {
  constructor(decision) {
    this.decision = decision;
  }

  optionsFor(id) {
    const options = this.decision?.options.filter((option) => option.subject === id) ?? [];
    return options.sort((a, b) => isPlay(b) - isPlay(a));
  }

  markOf(id) {
    const options = this.optionsFor(id);
    if (this.decision?.kind === "priority") return options.some(isPlay) ? "playable" : null;
    if (options.length) return "open";
    return this.decision?.picked?.some((pick) => pick.key[1] === id)
      ? "picked"
      : this.decision?.source === id
        ? "source"
        : null;
  }

  pileOf() {}

  links() {
    return [];
  }

  click(id, object) {
    const options = this.optionsFor(id);
    const examineFirst =
      this.decision?.kind === "priority" &&
      (object?.zone === "battlefield" || !["play", "cast"].includes(options[0]?.verb));
    return options.length === 1 && !examineFirst ? moveFor(options[0]) : undefined;
  }
}

class Declaring extends Picking {
  pairs = [];

  allows(own, other) {
    return this.decision.declaration.some(([a, b]) => a === own && (other === undefined || b === other));
  }

  pileOf(id) {
    return this.pairs.filter((pair) => pair.includes(id)).map((pair) => (pair[0] === id ? pair[1] : pair));
  }

  links() {
    return this.pairs.map((pair) => [...pair, this.decision.kind]);
  }

  withdraw(id) {
    const had = this.pairs.length;
    this.pairs = this.pairs.filter(([own]) => own !== id);
    return this.pairs.length < had;
  }

  optionsFor() {
    return [];
  }

  move() {
    return { declare: this.pairs };
  }
}

class Attacking extends Declaring {
  defenders = [...new Set(this.decision.declaration.map(([, other]) => other))];
  defender = this.defenders[0];

  markOf(id) {
    if (this.pairs.some(([own]) => own === id)) return "picked";
    return this.allows(id) ? "open" : this.defenders.length > 1 && id === this.defender ? "source" : null;
  }

  add(id) {
    this.pairs.push([
      id,
      this.allows(id, this.defender)
        ? this.defender
        : this.defenders.find((defender) => this.allows(id, defender)),
    ]);
  }

  addAll() {
    for (const [id] of this.decision.declaration) if (this.markOf(id) === "open") this.add(id);
  }

  click(id) {
    if (this.withdraw(id)) return true;
    if (this.allows(id)) this.add(id);
    else if (this.defenders.includes(id)) this.defender = id;
    else return undefined;
    return true;
  }
}

class Blocking extends Declaring {
  blocker = null; // picked, and waiting to be told what it blocks

  markOf(id) {
    if (id === this.blocker) return "source";
    if (this.pairs.some(([own]) => own === id)) return "picked";
    return (this.blocker === null ? this.allows(id) : this.allows(this.blocker, id)) ? "open" : null;
  }

  click(id) {
    const { blocker } = this;
    if (blocker !== null && this.allows(blocker, id) && !this.pileOf(blocker).includes(id)) {
      this.pairs.push([blocker, id]);
      if (this.pileOf(blocker).length > this.decision.extra_blocks[blocker]) this.blocker = null;
    } else if (id === blocker) this.blocker = null;
    else if (this.withdraw(id)) this.blocker = null;
    else if (this.allows(id)) {
      const reach = this.decision.declaration.filter(([own]) => own === id);
      this.blocker = reach.length > 1 ? id : null;
      if (reach.length === 1) this.pairs.push(reach[0]);
    } else return undefined;
    return true;
  }
}

class Paying extends Picking {
  sources = new Set(this.decision.payment.plan);

  markOf(id) {
    return this.sources.has(id) ? "picked" : super.markOf(id);
  }

  click(id) {
    if (!super.optionsFor(id).length) return undefined;
    if (!this.sources.delete(id)) this.sources.add(id);
    return true;
  }

  move() {
    const { plan } = this.decision.payment;
    return {
      sources:
        plan.length === this.sources.size && plan.every((source) => this.sources.has(source))
          ? []
          : [...this.sources],
    };
  }
}

/** Passing is no play, and nor is simply making mana. */
export const isPlay = (option) => option.verb !== "pass" && !option.is_routine;

export const moveFor = (option) => ({ option: option.key, by: option.seat });

export function draftFor(decision) {
  if (decision?.declaration)
    return decision.kind === "attack" ? new Attacking(decision) : new Blocking(decision);
  return decision?.payment ? new Paying(decision) : new Picking(decision);
}
