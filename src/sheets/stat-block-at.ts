// The stat block that a link leads to, with whatever it takes from the creatures that it builds on.
import { type Note, type Procedure, ask } from "../dice/procedure";
import type { Link } from "../markdown/links";
import { noteName } from "../tables/table";
import { statedIn } from "./entries";
import { type Found, type Reading, isGiven } from "./numbers/reading";
import { squashed } from "./places/labels";
import { type StatBlock, eachReading, readStatBlock } from "./stat-block";

const MOST_NOTES = 5;

function takenFrom(
  { found, doubt, unread }: Reading<number | string>,
  name: string,
): Reading<number | string> {
  const from = ({ value, source }: Found<number | string>): Found<number | string> => ({
    value,
    source: `${source}, in ${name}`,
  });
  return {
    found: found && from(found),
    doubt: doubt && { ...doubt, why: `In “${name}”: ${doubt.why}`, choices: doubt.choices.map(from) },
    unread: unread?.map((source) => `${source}, in ${name}`),
  };
}

function filledFrom(own: StatBlock, base: StatBlock, name: string): StatBlock {
  const readings = eachReading((field) =>
    isGiven(own.readings[field]) ? own.readings[field] : takenFrom(base.readings[field], name),
  );
  return { ...own, readings, flaws: [...own.flaws, ...base.flaws] };
}

/** Fantasy Statblocks knows a creature by its name, which need not be its note's. */
function* noteOfCreature(name: string, from: string, passed: readonly string[]): Procedure<Note | null> {
  const linked = yield* ask((answerer) => answerer.note(name, from));
  if (linked && !passed.includes(linked.path)) return linked;
  return (yield* ask((answerer) => answerer.noteCalled?.(name, passed))) ?? null;
}

/** `passed` gathers the notes that have been read. `dropped` are actions that a creature built on this one lacks. */
function* statBlockIn(
  note: Note,
  heading: string | null,
  passed: string[],
  dropped: readonly string[],
): Procedure<StatBlock | null> {
  const subject = { title: noteName(note.path), heading };
  const stated = yield* ask(({ parseYaml }) => (parseYaml ? statedIn(note.text, parseYaml, subject) : null));
  if (!stated) return null;
  passed.push(note.path);
  const entries = stated.entries.filter(
    ({ label, key }) => label !== "attacks" || !dropped.includes(squashed(key)),
  );
  let block = readStatBlock({ ...stated, entries });
  const missing: string[] = [];
  for (const name of stated.bases.slice(0, MOST_NOTES)) {
    const next = passed.length < MOST_NOTES ? yield* noteOfCreature(name, note.path, passed) : null;
    const base =
      next && (yield* statBlockIn(next, null, passed, [...dropped, ...stated.dropped.map(squashed)]));
    if (base) block = filledFrom(block, base, name);
    else missing.push(`its stat block builds on “${name}”, which is in no other note`);
  }
  const { hp, ac } = block.readings;
  return hp.found && ac.found ? block : { ...block, flaws: [...block.flaws, ...missing] };
}

/** Null if there is no such note. `from` is the path of the note that the link is in. */
export function* statBlockAt(
  { path, anchor }: Pick<Link, "path" | "anchor">,
  from: string,
): Procedure<StatBlock | null> {
  const note = yield* ask((answerer) => answerer.note(path, from));
  return note && (yield* statBlockIn(note, anchor?.startsWith("^") ? null : anchor, [], []));
}
