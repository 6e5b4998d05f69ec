import type { Note } from "../dice/procedure";
import { rememberingEach } from "../markdown/remember";
import { type TableLines, readBlocks } from "./blocks";
import { type Built, build } from "./build";
import { loose } from "./cells";
import { readGrid } from "./grid";
import { readList } from "./list";
import { isGeneric } from "./names";
import { type Table, atTable } from "./table";

interface Reading {
  tables: Table[];
  anchors: Map<string, Table>;
}

const MOST_ROWS = 50_000;

const readings = rememberingEach<Note, Reading>();

/** Every table and list in a note, in order. Never throws: a table that cannot be rolled has a `refusal`. */
export function readTables(note: Note): Table[] {
  return readingOf(note).tables;
}

/** `anchor` is a heading, `Heading#Subheading`, `^id` or a table's name. Empty means the note's first table. */
export function tableAt(note: Note, anchor: string): Table | undefined {
  return lookUp(readingOf(note).anchors, anchor);
}

function readingOf(note: Note): Reading {
  return readings(note, note.text, () => read(note));
}

function read(note: Note): Reading {
  const found = readBlocks(note.text).flatMap((block) => tablesIn(note, block));
  nameApart(found);
  const anchors = indexOf(found);
  for (const { table, block } of found) {
    const { headings, ids } = block;
    // Obsidian leaves these characters out of a link to a heading, too.
    const names = [...headings.slice(-1), headings.slice(-2).join("#"), table.name].map((name) =>
      name.replace(/[[\]|^]|^[#\s]+/g, " ").trim(),
    );
    const links = [...ids.map((id) => `^${id}`), ...names];
    table.link = links.find((link) => link && lookUp(anchors, link) === table) ?? null;
  }
  return { tables: found.map(({ table }) => table), anchors };
}

/** It goes by the lines, so that a huge table costs no more than finding it did. */
function isTooLong({ kind, lines }: TableLines): boolean {
  if (lines.length <= MOST_ROWS) return false;
  const indent = (lines[0]?.indent ?? 0) + 1;
  return (
    (kind === "grid" ? lines.length - 2 : lines.filter((line) => line.indent <= indent).length) > MOST_ROWS ||
    lines.length > 4 * MOST_ROWS
  );
}

function refused(note: Note, block: TableLines): Built {
  const firstLine = block.lines[0]?.line ?? 0;
  const draft = {
    keyTitle: "",
    columns: [],
    rows: [],
    keyed: false,
    captions: [],
    firstLine,
    lastLine: block.lastLine,
  };
  const built = build(note, block, draft, 0);
  built.table.kind = "plain";
  built.table.refusal = atTable(built.table, "a table is limited to 50,000 rows.");
  return built;
}

function tablesIn(note: Note, block: TableLines): Built[] {
  if (isTooLong(block)) return [refused(note, block)];
  const drafts = block.kind === "grid" ? readGrid(block) : readList(block);
  const found = drafts.map((draft, index) => build(note, block, draft, index));
  const family = found.map(({ table }) => table);
  for (const table of family) table.family = family;
  return found;
}

/** Where several tables would share a heading's name, the later ones go by their first column. */
function nameApart(found: Built[]): void {
  const taken = new Set<string>();
  for (const { table, ordinary } of found) {
    const column = taken.has(table.name) && table.columns.find(Boolean);
    if (column && isGeneric(column)) table.aliases.push(column);
    else if (column) [table.name, table.aliases] = [column, [table.name, ...table.aliases]];
    if (!ordinary) taken.add(table.name);
  }
}

function rankOf({ table, ordinary }: Built): number {
  return table.kind === "clutter" ? 2 : Number(ordinary);
}

/** The first claim to an anchor stands. Tables claim before ordinary lists, and headings before names. */
function indexOf(found: Built[]): Map<string, Table> {
  const anchors = new Map<string, Table>();
  const claim = (anchor: string, table: Table): void => {
    for (const key of keysOf(anchor)) if (!anchors.has(key)) anchors.set(key, table);
  };
  const ranked = [...found].sort((a, b) => rankOf(a) - rankOf(b));
  const claimed = new Set<TableLines>();
  for (const { table, block } of ranked) {
    if (claimed.has(block)) continue;
    claimed.add(block);
    claim("", table);
    for (const id of block.ids) claim(`^${id}`, table);
    block.headings.forEach((heading, level) => {
      claim(heading, table);
      for (const outer of block.headings.slice(0, level)) claim(`${outer}#${heading}`, table);
    });
  }
  for (const { table } of ranked) claim(table.name, table);
  for (const { table } of ranked) for (const alias of table.aliases) claim(alias, table);
  return anchors;
}

function keysOf(anchor: string): string[] {
  const exact = anchor.normalize("NFC").toLowerCase().trim();
  return exact.startsWith("^") ? [exact] : [exact, `\n${loose(exact)}`];
}

function lookUp(anchors: Map<string, Table>, anchor: string): Table | undefined {
  const keys = [anchor, anchor.split("#").slice(-2).join("#")].flatMap(keysOf);
  return keys.map((key) => anchors.get(key)).find(Boolean);
}
