// A position in a link: its JSON, deflated, in URL-safe base 64.
import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";

const MOST_BYTES = 1_000_000;

export async function pack(state) {
  const stream = new Blob([JSON.stringify(state)]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

async function inflate(packed) {
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (char) =>
      char.charCodeAt(0),
    );
    let size = 0;
    const limit = new TransformStream({
      transform: (chunk, out) => ((size += chunk.length) > MOST_BYTES ? out.error() : out.enqueue(chunk)),
    });
    return await new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw")).pipeThrough(limit),
    ).json();
  } catch {
    throw new Error("This link's position can't be read. Was all of the link copied?");
  }
}

/** In place of a `scenario`, a link may have the `text` of a file. */
export async function unpack(packed) {
  const { scenario, text, moves, editing } = await inflate(packed);
  return {
    scenario: scenario ?? (await post("judge/read", { text })).scenarios[0],
    moves: [...(moves ?? [])],
    editing: editing === true,
  };
}

export const linkTo = async (state) => `#/judge/${await pack(state)}`;

export const judgeLink = async (text) =>
  h("a", { class: "button", href: await linkTo({ text }) }, "Open in the judge");
