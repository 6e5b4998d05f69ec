// The labelled places in a small table.
import { narrowed } from "../../dice/narrow";
import { present } from "../../english/words";
import { splitCells } from "../../tables/cells";
import { type Scope, shownText } from "./entry";
import { isAttackLabel, isHitPointLabel, labelOf, squashed } from "./labels";
import { type Field, type LineFields, attackField, readLine, withName } from "./line";

const MOST_ROWS = 100;
const COLUMN_TITLE = /^(?:stats?|statistics?|attributes?|property|field|key|trait|item|label|value|score)?$/;

function isNumber(cell = ""): boolean {
  return /^[-+]?\d/.test(narrowed(cell));
}

function fieldOf(key = "", value = ""): Field {
  return { key: key.replace(/[:：]+$/, ""), label: labelOf(key), value };
}

/** Labels with their values beside them. One with two values, as for two creatures, gives nothing. */
function inPairs(row: string): LineFields[] {
  const written = splitCells(row);
  const cells = written.map(shownText);
  const pairs = cells.flatMap((cell, at) =>
    at % 2 === 0 && !isNumber(cells[at + 2]) ? [fieldOf(cell, cells[at + 1])] : [],
  );
  const { fields } = withName({ fields: pairs });
  const marked = written.filter((cell) => /[:：]|\*\*/.test(cell));
  return fields.length > 0 ? [{ fields }] : marked.flatMap((cell) => readLine(cell, false));
}

/** A row of a table of weapons, as one attack. */
function asAttack(titles: readonly string[], cells: readonly string[]): Field {
  const bonus = cells
    .map(narrowed)
    .find(
      (cell, at) =>
        /^[-+]?\d+$/.test(cell) &&
        /^(?:bonus|hit|mod)$|attack|atk|tohit|^ab$/.test(squashed(titles[at] ?? "")),
    );
  const damage = cells.find((_, at) => /^(?:damage|dmg)/.test(squashed(titles[at] ?? "")));
  const value = present(bonus?.replace(/^(?=\d)/, "+"), damage && `damage ${damage}`).join(", ");
  return attackField(value, cells[0]);
}

function ownerCalled(title?: string | false): Scope | undefined {
  return title ? { title, claim: "lead" } : undefined;
}

/** The places in each of a table's rows, the first of which is its header. */
export function readGrid(rows: readonly string[], isUnderAttacks: boolean): LineFields[][] {
  if (rows.length > MOST_ROWS) return [];
  const [titles = [], ...body] = rows.map((row) => splitCells(row).map(shownText));
  const labels = titles.map(labelOf);
  const [firstLabel] = labels;
  const isAcross =
    labels.some(Boolean) && !titles.some(isNumber) && !body.some(([cell = ""]) => labelOf(cell));
  if (!isAcross) {
    // "| Horse | |" and "| Stat | Horse |" say whose numbers they are.
    const name = firstLabel === "name" && titles[1];
    const title = firstLabel ? name : titles.find((cell) => !COLUMN_TITLE.test(squashed(cell)));
    const owner = ownerCalled(title);
    return rows.map((row) => inPairs(row).map((found) => ({ ...found, owner: found.owner ?? owner })));
  }
  const isNamed = body.every(([cell = ""]) => /^(?:\+\d )?\p{L}{2}/u.test(cell));
  const isWeapons = isUnderAttacks || isAttackLabel(firstLabel);
  if (isNamed && isWeapons && !labels.some(isHitPointLabel))
    return [[], ...body.map((cells) => [withName({ fields: [asAttack(titles, cells)] })])];
  // Several rows are several creatures or levels, and none of them is the note's subject.
  const [cells] = body;
  if (!cells || body.length > 1) return [];
  const owner = ownerCalled(isNamed && !firstLabel && cells[0]);
  return [[], [withName({ owner, fields: titles.map((title, at) => fieldOf(title, cells[at])) })]];
}
