import { SYSTEMS } from "../save/header";
import { JOURNAL_STYLES, type JournalStyle } from "../save/journal";
import { isRecord } from "../sheets/places/yaml";

export interface Settings {
  version: number;
  journalStyle: JournalStyle;
  /** For new games. */
  system: (typeof SYSTEMS)[number];
  realDice: boolean;
  tablesFolder: string;
  trigger: string;
  /** The rest is remembered from play. */
  modx: number;
  recentDice: string[];
  recentTables: string[];
  recentShapes: string[];
}

const MOST_RECENT = 6;

export function triggerFlaw(trigger: string): string | undefined {
  return /[\s\p{L}\p{N}]/u.test(trigger) || trigger.length > 4
    ? "Use up to four punctuation marks."
    : undefined;
}

function texts(value: unknown): string[] {
  return Array.isArray(value) ? value.filter((item) => typeof item === "string").slice(0, MOST_RECENT) : [];
}

export function withRecent(recent: readonly string[], latest: string): string[] {
  return [latest, ...recent.filter((item) => item !== latest)];
}

/** A damaged field falls back by itself. Unknown ones are kept, since a later release may have written them. */
export function readSettings(saved: unknown): Settings {
  const data = isRecord(saved) ? saved : {};
  const { version, realDice, tablesFolder, trigger, modx } = data;
  return {
    ...data,
    version: typeof version === "number" ? version : 1,
    journalStyle: JOURNAL_STYLES.find((style) => style === data.journalStyle) ?? "story",
    system: SYSTEMS.find((system) => system === data.system) ?? "varto",
    realDice: realDice === true,
    tablesFolder: typeof tablesFolder === "string" ? tablesFolder : "Varto tables",
    trigger: typeof trigger === "string" && !triggerFlaw(trigger) ? trigger : ";;",
    modx: typeof modx === "number" && Number.isInteger(modx) && modx >= 0 && modx <= 99 ? modx : 14,
    recentDice: texts(data.recentDice),
    recentTables: texts(data.recentTables),
    recentShapes: texts(data.recentShapes),
  };
}
