// Changing a scenario's position, so that what refers to a player or a permanent still does.

export const ZONES = ["battlefield", "hand", "graveyard", "exile", "library", "command", "sideboard"];

export const nameOf = (entry) => entry.card ?? `${entry.token} token`;

/** Set a key, or with nothing to say, leave it out. */
export function set(record, key, value) {
  if (value === undefined || value === "" || value === false) delete record[key];
  else record[key] = value;
}

const entriesOf = ({ players }) =>
  Object.values(players).flatMap((setup) => ZONES.flatMap((zone) => setup[zone] ?? []));

/** The entries of every battlefield as they are listed, each with its player. */
export const permanentsOf = ({ players }) =>
  Object.entries(players).flatMap(([player, { battlefield = [] }]) =>
    battlefield.map((entry) => ({ player, entry })),
  );

export const oldestFirst = (scenario) =>
  permanentsOf(scenario).sort((one, other) => (one.entry.timestamp ?? 0) - (other.entry.timestamp ?? 0));

/** Give `entries` that order of age, with timestamps only where the listing does not already. */
export function setOrder(scenario, entries) {
  const listed = permanentsOf(scenario).map(({ entry }) => entry);
  let timestamp = 0;
  entries.forEach((entry, place) => {
    if (listed.indexOf(entry) < listed.indexOf(entries[place - 1])) timestamp++;
    set(entry, "timestamp", timestamp || undefined);
  });
}

/** A new permanent is the newest. Another copy of the card that was added last joins its entry. */
export function addEntry(scenario, setup, zone, entry) {
  const [list, order] = [(setup[zone] ??= []), oldestFirst(scenario).map(({ entry }) => entry)];
  const last = list.at(-1);
  const isPlain = last && Object.keys(last).every((key) => ["card", "count", "timestamp"].includes(key));
  if (isPlain && last.card === entry.card && (zone !== "battlefield" || last === order.at(-1)))
    return addCopies(scenario, list, last, entry.count ?? 1);
  list.push(entry);
  if (zone === "battlefield") setOrder(scenario, [...order, entry]);
}

export function addCopies(scenario, list, entry, more) {
  const total = (entry.count ?? 1) + more;
  set(entry, "count", total > 1 && total);
  if (total > 0) return;
  list.splice(list.indexOf(entry), 1);
  forget(scenario, [entry.as]);
}

/** Each single permanent that `entry` could be attached to: its entry, and which `copy` from 0. */
export function hostsFor(scenario, entry) {
  const copies = permanentsOf(scenario)
    .filter((host) => host.entry !== entry)
    .flatMap((host) => Array.from({ length: host.entry.count ?? 1 }, (_, copy) => ({ ...host, copy })));
  return [...Map.groupBy(copies, (host) => `${host.player}'s ${nameOf(host.entry)}`)].flatMap(
    ([name, alike]) =>
      alike.map((host, place) => ({
        ...host,
        name: alike.length > 1 ? `${name} (${place + 1} of ${alike.length})` : name,
      })),
  );
}

/** A label for just that copy, which gets an entry of its own. */
export function labelOf(scenario, { player, entry, copy }) {
  if (entry.as && !copy) return entry.as;
  const taken = entriesOf(scenario).map((other) => other.as);
  let number = 1;
  while (taken.includes(`${nameOf(entry)} #${number}`)) number++;
  const { as: _, count = 1, ...single } = entry;
  const label = `${nameOf(entry)} #${number}`;
  const some = (base, copies) => (copies ? [{ ...base, count: copies }] : []);
  const parts = [...some(entry, copy), { ...single, as: label }, ...some(single, count - copy - 1)];
  const { battlefield } = scenario.players[player];
  battlefield.splice(battlefield.indexOf(entry), 1, ...parts);
  return label;
}

function forget(scenario, names) {
  for (const entry of entriesOf(scenario))
    for (const key of ["attached_to", "owner"]) if (names.includes(entry[key])) delete entry[key];
}

export function removePlayer(scenario, name) {
  const labels = (scenario.players[name].battlefield ?? []).map((entry) => entry.as);
  delete scenario.players[name];
  forget(scenario, [name, ...labels]);
}

/** A script or an answer, with a player's name changed wherever it stands. */
export function renamed(value, old, wanted) {
  const again = (part) => renamed(part, old, wanted);
  if (Array.isArray(value)) return value.map(again);
  if (value && typeof value === "object")
    return Object.fromEntries(Object.entries(value).map((pair) => pair.map(again)));
  const isTheirs = typeof value === "string" && (value === old || value.startsWith(`${old}'s `));
  return isTheirs ? wanted + value.slice(old.length) : value;
}

export function renamePlayer(scenario, old, wanted) {
  for (const entry of entriesOf(scenario))
    for (const key of ["as", "attached_to", "owner", "choices"])
      set(entry, key, renamed(entry[key], old, wanted));
  scenario.players = Object.fromEntries(
    Object.entries(scenario.players).map(([name, setup]) => [name === old ? wanted : name, setup]),
  );
}

export const countersText = (counters) =>
  Object.entries(counters ?? {})
    .map(([kind, number]) => `${Number(number)} ${kind}`)
    .join(", ");

/** "2 +1/+1, charge". The server says if a kind is none. */
export function readCounters(text) {
  const counters = new Map();
  for (const part of text.split(",").filter((part) => part.trim())) {
    const [, number = 1, kind] = part.trim().match(/^(?:(\d+)(?: ?[x×])?(?: +|(?=[+−-])))?(.+)$/);
    counters.set(kind, (counters.get(kind) ?? 0) + Number(number));
  }
  return counters.size ? Object.fromEntries(counters) : undefined;
}
