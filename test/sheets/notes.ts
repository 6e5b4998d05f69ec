import { readHeroNote } from "../../src/sheets/hero-note";
import { readSheet } from "../../src/sheets/sheet";
import { run } from "../run";
import { vault } from "../tables/vault";

export const props = (...lines) => ["---", ...lines, "---", ""].join("\n");
export const fence = (...lines) => ["```statblock", ...lines, "```", ""].join("\n");

export const sheet = (Oda, anchor = "") => run(readSheet(`[[Oda${anchor}]]`), vault({ Oda }));
export const hero = (Oda) => run(readHeroNote("[[Oda]]"), vault({ Oda }));

export const SAVINGS = {
  plain: (text) => text,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "a byte order mark": (text) => `\uFEFF${text}`,
  "trailing spaces": (text) => text.replaceAll("\n", "  \n"),
  "non-breaking spaces": (text) => text.replaceAll(" ", "\u00a0"),
  "decomposed accents": (text) => text.normalize("NFD"),
};
