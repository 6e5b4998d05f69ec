// The stat block that a link leads to, with whatever it takes from the creature that it builds on.
import { type Procedure, ask } from "../dice/procedure";
import type { Link } from "../markdown/links";
import { FIELD_NAMES } from "../party/hero";
import { type Stated, squashed, statedIn } from "./entries";
import { type StatBlock, readStatBlock } from "./stat-block";

const NUMBERS = [...FIELD_NAMES, "hitDice", "xp"] as const;
const MOST_NOTES = 5;

/** Fantasy Statblocks has three words for it. Outside its block, "monster" and "creature" may mean anything. */
const BUILDS_ON = { statblock: /^(?:monster|creature|extends)$/, properties: /^extends$/ };

function builtOn({ entries }: Stated): string | undefined {
  return entries.find(({ path, place }) => place !== "text" && BUILDS_ON[place].test(squashed(path.join(""))))
    ?.value;
}

function filledFrom(own: StatBlock, base: StatBlock, name: string): StatBlock {
  const taken = NUMBERS.flatMap((field) => {
    const found = own[field] ? undefined : base[field];
    return found ? [[field, { ...found, source: `${found.source}, from ${name}` }] as const] : [];
  });
  return { ...own, ...Object.fromEntries(taken), flaws: [...own.flaws, ...base.flaws] };
}

/** Null if there is no such note. `from` is the path of the note that the link is in. */
export function* statBlockAt(
  { path, anchor }: Pick<Link, "path" | "anchor">,
  from: string,
  passed: readonly string[] = [],
): Procedure<StatBlock | null> {
  const note = yield* ask((answerer) => answerer.note(path, from));
  if (!note || passed.includes(note.path) || passed.length === MOST_NOTES) return null;
  const heading = anchor?.startsWith("^") ? null : anchor;
  const stated = yield* ask(({ parseYaml }) => (parseYaml ? statedIn(note.text, parseYaml, heading) : null));
  const [own, name] = stated ? [readStatBlock(stated), builtOn(stated)] : [null];
  if (!own || !name) return own;
  const base = yield* statBlockAt({ path: name, anchor: null }, note.path, [...passed, note.path]);
  if (base) return filledFrom(own, base, name);
  const flaw = `its stat block builds on “${name}”, which is in no other note`;
  return own.hp && own.ac ? own : { ...own, flaws: [...own.flaws, flaw] };
}
