import inflate from "tiny-inflate";
import type { Note } from "../dice/procedure";

/** The build supplies these, from `scripts/pack-notes.mjs`. */
declare const PACKED_NOTES: string;
declare const NOTES_SIZE: number;

let texts: Record<string, string> | undefined;

function unpack(): Record<string, string> {
  const deflated = Uint8Array.from(atob(PACKED_NOTES), (byte) => byte.charCodeAt(0));
  const json = new TextDecoder().decode(inflate(deflated, new Uint8Array(NOTES_SIZE)));
  return JSON.parse(json) as Record<string, string>;
}

/** One of the Markdown notes under `src/`. None is unpacked until one is read, so that loading stays quick. */
export function shippedNote(name: string): Note {
  return {
    path: name,
    get text(): string {
      const text = (texts ??= unpack())[name];
      if (text === undefined) throw new Error(`Varto has no note called “${name}”.`);
      return text;
    },
  };
}
