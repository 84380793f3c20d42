"""A player who clicks at random, knowing only what the API tells."""


def random_move(shown, rng, every_seat):
    decision = shown["decision"]
    options = decision["options"]
    if "declaration" in decision:
        pairs = [pair for pair in decision["declaration"] if rng.random() < 0.6]
        return {"declare": list(dict(pairs).items())}
    if "payment" in decision:
        plan = decision["payment"]["plan"]
        sources = [offer["subject"] for offer in options if offer["subject"] is not None]
        return {"sources": rng.sample(sources, len(plan)) if rng.random() < 0.7 else []}
    if decision["kind"] != "priority":
        keep = decision["kind"] == "mulligan"
        return {"option": (options[0] if keep else rng.choice(options))["key"]}
    plays = [offer for offer in options if offer["verb"] not in ("pass", "make mana")]
    plays += [offer for offer in options if offer["verb"] == "make mana" and rng.random() < 0.03]
    if plays and rng.random() < 0.7:
        option = rng.choice(plays)
        return {"option": option["key"], "by": option["seat"], "ask_payment": rng.random() < 0.3}
    if not every_seat:
        return {"option": options[0]["key"]}
    if shown["board"]["stack"]:
        return {"go": rng.choice(["resolve", "resolve_all"])}
    return {"go": rng.choice(["attack", "next_step", "next_turn"])}
