export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** "A, B and C". */
export function listed(items: readonly string[]): string {
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} and ${items.slice(-1).join("")}`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The dice behind a result, to follow it in a sentence. */
export function withDice(...dice: (string | undefined)[]): string {
  const shown = dice.filter(Boolean).join("; ");
  return shown ? ` (${shown})` : "";
}

/** Ends `text` with a full stop unless it has an ending of its own. */
export function sentence(text: string): string {
  return /[.!?…][*_"”)]*$/.test(text) ? text : `${text}.`;
}

/** Round brackets that show a roll, such as `(2d6: 3 + 4)`. Splitting by it keeps them, as the odd pieces. */
export const SHOWN_DICE = /(\([^()]{0,99}\b\d*d[\d%F][^\s():]{0,99}(?::| =)[^()]{0,999}\))/;

const ALL_SHOWN_DICE = new RegExp(` ?${SHOWN_DICE.source}`, "g");

/** For a screen reader, which would spell out every die. */
export function withoutDice(text: string): string {
  return text.replace(ALL_SHOWN_DICE, "");
}

/** "3 × Goblin and Ogre". */
export function counted(names: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return listed([...counts].map(([name, count]) => (count > 1 ? `${count} × ${name}` : name)));
}

/** "5,000". Starting `Intl` for this would slow the plugin's loading. */
export function grouped(whole: number): string {
  return String(whole).replace(/\B(?=(?:\d{3})+$)/g, ",");
}
