// The labelled places in properties and in a stat block.
import { present } from "../../english/words";
import { type Entry, MOST_ENTRIES, type Scope, shownText } from "./entry";
import { ATTACK_LABELS, HIT_POINT_LABELS, type Label, labelOf, squashed } from "./labels";
import type { YamlNode } from "./yaml";

const DEEPEST = 5;
/** An alias can make a few lines of YAML into a great many values. */
const MOST_NODES = 10 * MOST_ENTRIES;
const SUBJECT = /^(?:monster|creature|npc|beast)$/;

/** The last of a repeated key, as in Fantasy Statblocks. */
function nodeAt(nodes: readonly YamlNode[], keys: RegExp): YamlNode | undefined {
  return nodes.filter(({ key, text }) => text && keys.test(squashed(key))).at(-1);
}

export function textAt(nodes: readonly YamlNode[], keys: RegExp): string {
  return shownText(nodeAt(nodes, keys)?.text ?? "");
}

/** An item that is a name and its words. Fantasy Statblocks once wrote it as a pair. */
function namedItem(
  item: YamlNode,
  nodes: readonly YamlNode[],
): { name: string; words: string; line?: number } {
  const [first, second] = nodes;
  if (
    item.key === "" &&
    nodes.length === 2 &&
    first?.key === "" &&
    /\p{L}/u.test(first.text ?? "") &&
    !/\d/.test(first.text ?? "")
  )
    return { name: shownText(first.text ?? ""), words: shownText(second?.text ?? "") };
  const words = nodeAt(nodes, /^(?:desc|description|value|text)$/);
  return { name: textAt(nodes, /^(?:name|label)$/), words: shownText(words?.text ?? ""), line: words?.line };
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

class KeyReader {
  readonly entries: Entry[] = [];
  private visited = 0;

  constructor(private readonly place: Entry["place"]) {}

  /** `parent` is the key above, if that is a label itself, as `health` is above `max`. */
  read(nodes: readonly YamlNode[], under: readonly Scope[], parent = "", depth = 0): void {
    for (const node of depth > DEEPEST ? [] : nodes) {
      // `actions-` lists what a creature lacks.
      if (++this.visited > MOST_NODES || node.key.endsWith("-")) continue;
      const joined = `${parent} ${node.key}`.trim();
      const key = labelOf(joined) ? joined : node.key;
      const label = labelOf(key);
      if (label && parent && key === node.key && !this.mayBeUnder(label)) continue;
      if (node.text !== undefined) this.add(label, key, shownText(node.text), node.line, under);
      else if (label && ATTACK_LABELS.includes(label)) this.readAttacks(node, under, depth);
      else if (node.key === "") this.readItem(node, under, parent, depth + 1);
      else if (label) this.read(node.inner(), under, key, depth + 1);
      else {
        const claim = SUBJECT.test(squashed(node.key)) ? "lead" : undefined;
        this.read(node.inner(), [...under, { title: node.key, claim }], "", depth + 1);
      }
    }
  }

  /** A suit of armour has an armour class, but its name is not its wearer's. */
  private mayBeUnder(label: Label): boolean {
    return ["ac", "armour", "armourPart"].includes(label) || HIT_POINT_LABELS.includes(label);
  }

  private readItem(item: YamlNode, under: readonly Scope[], parent: string, depth: number): void {
    const nodes = item.inner();
    const { name, words, line = item.line } = namedItem(item, nodes);
    if (words && labelOf(name)) this.add(labelOf(name), name, words, line, under);
    else this.read(nodes, name && !parent ? [...under, { title: name }] : under, parent, depth);
  }

  /** One attack, a list of them, or several under their names. */
  private readAttacks(node: YamlNode, under: readonly Scope[], depth: number): void {
    if (depth > DEEPEST || ++this.visited > MOST_NODES) return;
    const nodes = node.inner();
    if (nodes.some(({ key }) => HIT_POINT_LABELS.some((label) => label === labelOf(key)))) return;
    const { name, words, line = node.line } = namedItem(node, nodes);
    const fields = attackInFields(nodes, words !== "");
    const key = name || node.key;
    // 13th Age has the bonus in the attack's name.
    if (words && /[-+] ?\d+ vs\b/.test(name)) this.add("attacks", "", `${name}: ${words}`, node.line, under);
    else if (words) this.add("attacks", key, words, line, under);
    if (fields) this.add("attacks", key, fields, node.line, under);
    for (const inner of words || fields ? [] : nodes) {
      if (inner.text === undefined) this.readAttacks(inner, under, depth + 1);
      else this.add("attacks", inner.key || node.key, shownText(inner.text), inner.line, under);
    }
  }

  private add(
    label: Label | undefined,
    key: string,
    value: string,
    line: number,
    under: readonly Scope[],
  ): void {
    if (label && value && this.entries.length < MOST_ENTRIES)
      this.entries.push({ label, key, value, line, place: this.place, under });
  }
}

export function entriesInKeys(
  nodes: readonly YamlNode[],
  place: Entry["place"],
  under: readonly Scope[],
): Entry[] {
  const reader = new KeyReader(place);
  reader.read(nodes, under);
  return reader.entries;
}
