// Talents and items that a hero calls on, in a fight or out of one.
import { HERO, THING, kindOf, thingsIn } from "./english";
import type { Happening } from "./happenings";
import type { Reader } from "./reader";
import { TALENTS, effectOf } from "./tables";
import { type Words, insist, insistEqual, pattern } from "./words";

const TALENT = `(?:${TALENTS.map((talent) => talent.replace(/ \(.*/, "")).join("|")})`;
const CALLS = "(?:calls on|turns to|draws on|resorts to|trusts to|makes use of|relies on)";

export const CALL = pattern`(${HERO}) (?:${CALLS} (${TALENT})|(uses up|breaks out|brings out|learns from) (?!the )(${THING}))`;

export function readCall(reader: Reader, [name, talent, verb, item]: string[]): Happening {
  const call = reader.tell("call", { who: reader.actors(name)[0], talent });
  reader.notes(talent ? "a talent" : "an item");
  insistEqual(
    "the item",
    thingsIn(item)
      .map(({ kind, count }) => `${count} ${kind}`)
      .join(),
    call.item ? `1 ${kindOf(call.item)}` : "",
  );
  insist(
    talent ? TALENTS.includes(`${talent} (${call.does})`) : effectOf(call.item) === call.does,
    `its table does not say “${call.does}”`,
  );
  insistEqual("whether it teaches", verb === "learns from", Boolean(item) && call.does.endsWith(" XP"));
  return call;
}

/** What it did in a fight, all of which must be told. */
export function readResults(reader: Reader, words: Words, { results }: Happening) {
  const [hp, damage, inAll] = words.take`, (?:which restores (\d+) hp|for (\d+) damage)( in all)?` ?? [];
  const isSudden = Boolean(words.take`, to catch the enemy off guard`);
  const [heals, wounds] = ["heal", "wound"].map((kind) => results.filter(({ is }) => is === kind));
  const sum = (events) => events.reduce((total, { by }) => total + by, 0) || undefined;
  insistEqual("the hit points restored", hp, sum(heals));
  insistEqual("the damage dealt", damage, sum(wounds));
  insistEqual("whether it reached several", Boolean(inAll), heals.length + wounds.length > 1);
  insistEqual(
    "whether the enemy is surprised",
    isSudden,
    results.some(({ side }) => side === "foes"),
  );
  if (hp ?? damage ?? isSudden)
    reader.notes(hp ? "a feat that heals" : damage ? "a feat that wounds" : "a free round");
}
