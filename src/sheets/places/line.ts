// The labelled places in one line of text.
import { lazy } from "../../dice/lazy";
import { narrowed } from "../../dice/narrow";
import { present } from "../../english/words";
import { type Entry, type Scope, shownText } from "./entry";
import { isAttackLabel, labelOf, squashed } from "./labels";
import { outsideBrackets, splitOutsideBrackets, wordsIn } from "./pieces";

export interface Field extends Pick<Entry, "key" | "value" | "isBare"> {
  label?: Entry["label"];
}

export interface LineFields {
  /** The name that the line starts with, as in "Horse: AC 11, HP 19". */
  owner?: Scope;
  fields: Field[];
}

const LONGEST_NAME = 5;
/** Marks where a label starts. */
const BREAK = "¦";
const BOLD_LABEL = lazy(
  () => /(\*\*|__)[*_]?(\p{L}[\p{L} .'()/-]{0,40}?0?)[ :.]{0,3}[*_]?\1[*_]?(?: ?:{1,2}|\.)?/gu,
);
const COLON_LABEL = lazy(() => /^[^\p{L}\d[(]{0,9}(\p{L}[^:;,]{0,40}?) ?::?(.*)/u);
const NEXT_LABEL = lazy(() => /([\d)\]]\.?| [-/]) (?=(\p{L}[\p{L}0]*(?: \p{L}+){0,2}?)(?::| [-+]?\d))/gu);
const BOOK_ATTACK = lazy(
  () => /^(?:[^.:]{1,60}[.:] )?(?:melee|ranged)[\p{L} ]{0,30} attack(?: roll)?: ?[-+]/iu,
);
/** As it follows the abilities of a stat line: "mattock (d8)". */
const WEAPON = lazy(() => /\(\d?\p{L}\d/u);
/** What a stat line may begin with, besides a number of its own. */
const PLAIN_FACT =
  /^(?:race|species|ancestry|background|alignment|al|size|speed|move|movement|mv|senses|player)$/;

export function attackField(value: string, key = ""): Field {
  return { key, label: "attacks", value };
}

/** Dataview's `[key:: value]` and `(key:: value)`, each as far as its matching bracket. */
function inBrackets(line: string): { fields: Field[]; before: string; rest: string } {
  const fields: Field[] = [];
  let rest = "";
  let done = 0;
  let first = 0;
  for (const { 0: start, 1: key = "", index } of line.matchAll(/[[(]([^[\]():]{1,40})::/g)) {
    const [open, close] = start.startsWith("[") ? "[]" : "()";
    let end = index + start.length;
    let depth = 1;
    for (; index >= done && depth > 0 && end < line.length; end++)
      depth += Number(line[end] === open) - Number(line[end] === close);
    if (depth > 0) continue;
    if (fields.length === 0) first = index;
    fields.push({
      key: shownText(key),
      label: labelOf(key),
      value: shownText(line.slice(index + start.length, end - 1)),
    });
    rest += line.slice(done, index);
    done = end;
  }
  return { fields, before: shownText(line.slice(0, first)), rest: rest + line.slice(done) };
}

/** `HP 18`, or `Melee bite +5 (1d6)`. */
function bareField(piece: string): Field | undefined {
  const words = piece.replace(/^[^\p{L}\d]{1,9}(?=\p{L})/u, "").split(" ");
  for (const length of [3, 2, 1]) {
    const key = words.slice(0, length).join(" ");
    const value = words
      .slice(length)
      .join(" ")
      .replace(/^[-=] /, "");
    const label = /^\p{L}[\p{L}0 ]*$/u.test(key) ? labelOf(key) : undefined;
    if (!label || label === "name") continue;
    const isAttack = isAttackLabel(label) && /\(\d*\p{L}?\d/u.test(value);
    if (isAttack || /^[-+]?(?:\d|½|d\d)/.test(value)) return { key, label, value, isBare: true };
  }
  return undefined;
}

function fieldAt(piece: string): Field | undefined {
  const [, key, value = ""] = COLON_LABEL().exec(piece) ?? [];
  const marked = key ? { key, label: labelOf(key), value: value.trim() } : undefined;
  return marked?.label ? marked : (bareField(piece) ?? marked);
}

/** Whatever comes before the first label is a field with no key. */
function fieldsIn(text: string): Field[] {
  const fields: Field[] = [];
  const broken = text.replace(NEXT_LABEL(), (whole, end: string, key: string) =>
    labelOf(key) ? `${end.replace(/ [-/]/, "")}${BREAK}` : whole,
  );
  let isProse = false;
  for (const piece of splitOutsideBrackets(broken, /^(?:[;|·•¦]|,(?!\d{3}))/)) {
    const [last, found] = [fields.at(-1), fieldAt(piece.text)];
    // A weapon's name and its damage are parts of the attack.
    const isPart =
      last &&
      isAttackLabel(last.label) &&
      (found?.label ? found.label === "damage" && /^[^-+\d]/.test(last.value) : !/\d/.test(last.value));
    if (found && !isPart && !(isProse && found.isBare)) fields.push(found);
    else if (last?.label === "ability" && WEAPON().test(piece.text)) fields.push(attackField(piece.text));
    else if (last) last.value += last.value ? `${piece.after.replace(BREAK, "")} ${piece.text}` : piece.text;
    else fields.push({ key: "", value: piece.text });
    isProse ||= wordsIn(outsideBrackets(found?.value ?? piece.text)).length > LONGEST_NAME;
  }
  return fields;
}

/** "7 HP, 2 Armor, mattock (d8)". Like a present value, such hit points give way to any other. */
function numbersFirst(text: string): Field[] | undefined {
  const pieces = splitOutsideBrackets(text, /^,/).map((piece) => piece.text);
  const fields = pieces.map((value): Field => {
    const [, number, key] = /^(\d{1,4}) ?(\p{L}{2,}(?: \p{L}+)?)(?: \(.*\))?\.?$/u.exec(value) ?? [];
    if (!number || !key) return WEAPON().test(value) ? attackField(value) : { key: "", value };
    const label = labelOf(key);
    return { key, label: label === "hp" ? "currentHp" : label, value: number };
  });
  const isStats =
    fields[0]?.key && /\d/.test(pieces[1] ?? "") && fields.some(({ label }) => label === "currentHp");
  return isStats ? fields : undefined;
}

function isPlainFact({ key, label, value }: Field): boolean {
  return label !== undefined || PLAIN_FACT.test(squashed(key)) || (key !== "" && /^[-+]?\d+$/.test(value));
}

function inWords(line: string): LineFields {
  const plain = shownText(line);
  if (BOOK_ATTACK().test(plain)) return { fields: [attackField(plain)] };
  const counted = numbersFirst(plain);
  if (counted) return { fields: counted };
  const fields = fieldsIn(shownText(line.replace(BOLD_LABEL(), `${BREAK}$2: `)));
  const [first, ...others] = fields;
  if (!first || isPlainFact(first)) return { fields };
  const title = first.key || first.value;
  if (wordsIn(title).length > LONGEST_NAME) return { fields: [] };
  const owner = { title };
  if (!first.key) return { owner, fields: others };
  if (/^[-+]\d+ to hit\b/.test(first.value)) return { owner, fields: [{ ...first, label: "attacks" }] };
  return { owner, fields: [...(numbersFirst(first.value) ?? fieldsIn(first.value)), ...others] };
}

/** `line` has no quote marks or bullet. In an item of a list, the words before a bracketed field are its owner. */
export function readLine(line: string, isItem: boolean): LineFields[] {
  const plain = narrowed(line);
  const found = readPlainLine(plain, isItem);
  if (plain === line) return found;
  const shown = shownText(line);
  const asTyped = (words: string): string => {
    const at = narrowed(shown).indexOf(words);
    return at < 0 ? words : shown.slice(at, at + words.length);
  };
  return found.map(({ owner, fields }) => ({
    owner: owner && { ...owner, title: asTyped(owner.title) },
    fields: fields.map((field) => ({ ...field, value: asTyped(field.value) })),
  }));
}

function readPlainLine(line: string, isItem: boolean): LineFields[] {
  const { fields, before, rest } = inBrackets(line);
  const isOwned = before.endsWith(":") || (isItem && /\p{L}/u.test(before) && !before.includes(":"));
  return present(
    fields.length > 0 && { owner: isOwned ? { title: before } : undefined, fields },
    inWords(rest),
  ).map(withName);
}

/** Numbers that come with a name are those of whoever has that name. */
export function withName({ owner, fields }: LineFields): LineFields {
  const known = fields.filter(({ label, value }) => label && value);
  const name = known.length > 1 ? known.find(({ label }) => label === "name") : undefined;
  const isOnlyLabel = known.length === 1;
  return {
    owner: owner ?? (name && { title: name.value, claim: "lead" }),
    fields: known.map((field) => ({ ...field, isBare: field.isBare && isOnlyLabel })),
  };
}
