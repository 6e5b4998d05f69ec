// The labelled places in properties and in a stat block.
import { present } from "../../english/words";
import { type Entry, MOST_ENTRIES, type Scope, shownText } from "./entry";
import { type Label, isAttackLabel, isHitPointLabel, labelOf, squashed } from "./labels";
import type { YamlNode } from "./yaml";

const DEEPEST = 5;
/** An alias can make a few lines of YAML into a great many values. */
const MOST_NODES = 10 * MOST_ENTRIES;
const SUBJECT = /^(?:monster|creature|npc|beast)$/;

/** The last of a repeated key, as in Fantasy Statblocks. */
function nodeAt(nodes: readonly YamlNode[], keys: RegExp): YamlNode | undefined {
  return nodes.filter(({ key, text }) => text && keys.test(squashed(key))).at(-1);
}

function textOf(node?: YamlNode): string {
  return shownText(node?.text ?? "");
}

export function textAt(nodes: readonly YamlNode[], keys: RegExp): string {
  return textOf(nodeAt(nodes, keys));
}

/** An item that is a name and its words. Fantasy Statblocks once wrote it as a pair. */
function namedItem(
  item: YamlNode,
  nodes: readonly YamlNode[],
): { name: string; words: string; line: number } {
  const [first, second] = nodes;
  const lead = item.key === "" && nodes.length === 2 && first?.key === "" && first.text;
  if (lead && /\p{L}/u.test(lead) && !/\d/.test(lead))
    return { name: textOf(first), words: textOf(second), line: item.line };
  const words = nodeAt(nodes, /^(?:desc|description|value|text)$/);
  return { name: textAt(nodes, /^(?:name|label)$/), words: textOf(words), line: (words ?? item).line };
}

function signed(number: string): string {
  return /^\d/.test(number) ? `+${number}` : number;
}

/** An attack that is kept as fields, as one line. Beside words, a bonus of 0 stands for none. */
function attackInFields(nodes: readonly YamlNode[], hasWords: boolean): string {
  const bonus = textAt(nodes, /^(?:(?:attack|hit)?(?:bonus|mod|modifier)|(?:to)?hit|attack|atk)$/);
  const [dice = ""] = textAt(nodes, /^damagedice$/).split(/ ?\+ ?(?=\d*d\d)/);
  const more = textAt(nodes, /^damagebonus$/);
  const damage = dice || textAt(nodes, /^(?:damage|dmg)$/);
  return present(
    !(hasWords && bonus === "0") && signed(bonus),
    damage && `damage ${damage}${Number(more) ? signed(more) : ""}`,
  ).join(", ");
}

/** A suit of armour has an armour class, but its name is not its wearer's. */
function mayBeUnderLabel(label: Label): boolean {
  return ["ac", "armour", "armourPart"].includes(label) || isHitPointLabel(label);
}

export function entriesInKeys(
  keys: readonly YamlNode[],
  place: Entry["place"],
  outer: readonly Scope[],
): Entry[] {
  const entries: Entry[] = [];
  let visited = 0;

  function add(
    label: Label | undefined,
    key: string,
    value: string,
    line: number,
    under: readonly Scope[],
  ): void {
    if (label && value && entries.length < MOST_ENTRIES)
      entries.push({ label, key, value, line, place, under });
  }

  /** `parent` is the key above, if that is a label itself, as `health` is above `max`. */
  function readKeys(
    nodes: readonly YamlNode[],
    under: readonly Scope[],
    parent: string,
    depth: number,
  ): void {
    for (const node of depth > DEEPEST ? [] : nodes) {
      // `actions-` lists what a creature lacks.
      if (++visited > MOST_NODES || node.key.endsWith("-")) continue;
      const joined = `${parent} ${node.key}`.trim();
      const key = labelOf(joined) ? joined : node.key;
      const label = labelOf(key);
      if (label && parent && key === node.key && !mayBeUnderLabel(label)) continue;
      if (node.text !== undefined) add(label, key, textOf(node), node.line, under);
      else if (isAttackLabel(label)) readAttacks(node, under, depth);
      else if (node.key === "") readItem(node, under, parent, depth + 1);
      else if (label) readKeys(node.inner(), under, key, depth + 1);
      else {
        const claim = SUBJECT.test(squashed(key)) ? "lead" : undefined;
        readKeys(node.inner(), [...under, { title: key, claim }], "", depth + 1);
      }
    }
  }

  function readItem(item: YamlNode, under: readonly Scope[], parent: string, depth: number): void {
    const nodes = item.inner();
    const { name, words, line } = namedItem(item, nodes);
    if (words && labelOf(name)) add(labelOf(name), name, words, line, under);
    else readKeys(nodes, name && !parent ? [...under, { title: name }] : under, parent, depth);
  }

  /** One attack, a list of them, or several under their names. */
  function readAttacks(node: YamlNode, under: readonly Scope[], depth: number): void {
    if (depth > DEEPEST || ++visited > MOST_NODES) return;
    const nodes = node.inner();
    if (nodes.some(({ key }) => isHitPointLabel(labelOf(key)))) return;
    const { name, words, line } = namedItem(node, nodes);
    const fields = attackInFields(nodes, words !== "");
    const key = name || node.key;
    // 13th Age has the bonus in the attack's name.
    if (words && /[-+] ?\d+ vs\b/.test(name)) add("attacks", "", `${name}: ${words}`, node.line, under);
    else add("attacks", key, words, line, under);
    add("attacks", key, fields, node.line, under);
    for (const inner of words || fields ? [] : nodes) {
      if (inner.text === undefined) readAttacks(inner, under, depth + 1);
      else add("attacks", inner.key || node.key, textOf(inner), inner.line, under);
    }
  }

  readKeys(keys, outer, "", 0);
  return entries;
}
