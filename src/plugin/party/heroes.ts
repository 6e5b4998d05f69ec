import { type DungeonEvent, eventsNamed } from "../../dungeon/events";
import type { DungeonAction } from "../../dungeon/play";
import { DUNGEON } from "../../dungeon/rulebook";
import { type Dungeon, MOST_HEROES } from "../../dungeon/state";
import { listed } from "../../english/words";
import { plainText } from "../../markdown/plain";
import { FIELD_NAMES, type HeroStats } from "../../party/hero";
import { readHero, readHeroes, rewriteHero, writeHero } from "../../party/hero-line";
import { type Hero, fullHp, named } from "../../party/party";
import { readyParty } from "../../party/ready-made";
import { mentionsOf, renameInLog } from "../../party/rename";
import { between } from "../../save/codecs";
import { readValue } from "../../save/events";
import { changeHeaderLine, linesWithKey, setHeader } from "../../save/header";
import type { HeaderLine } from "../../save/parse";
import { readHeroNote } from "../../sheets/hero-note";
import { askForm } from "../prompts/prompt";
import { showWarning } from "../report";
import { DUNGEON_FIELDS, askHero, pickHeroNotes } from "./hero-form";
import { heroFrom, openHeroNote, readingFrom, rereadNotes } from "./linked";
import type { LockedGame } from "./locked-game";

export type LockedDungeon = LockedGame<Dungeon, DungeonEvent, DungeonAction>;

async function join(locked: LockedDungeon, joining: readonly HeroStats[]): Promise<void> {
  const { parsed } = locked.game;
  const lines = linesWithKey(parsed, "hero").map(({ value }) => value);
  if (await locked.edit({ edits: setHeader(parsed, "hero", [...lines, ...joining.map(writeHero)]) }))
    locked.varto.announcer.say(`Joined: ${listed(joining.map(({ name }) => name))}.`);
}

/** Each gets a form of their own, and they join in one write. Closing a form keeps those before it. */
async function addFromNotes(locked: LockedDungeon): Promise<void> {
  const { varto, party } = locked;
  const waiting: HeroStats[] = [];
  const files = await pickHeroNotes(varto, true);
  const isFolder = files.length > 1;
  for (let file = files.shift(); file; file = files.shift()) {
    const start = await heroFrom(locked, file);
    const isThere = party.heroes.some(({ stats }) => stats.note === start.hero.note);
    if (isFolder && (isThere || start.note.failure)) {
      if (start.note.failure) showWarning(`${start.note.failure} It is passed over.`);
      continue;
    }
    let next = "stop" as "stop" | "go on" | "pick";
    const more = files.length === 0 ? "Use, and pick another" : undefined;
    await askHero(varto, { fields: DUNGEON_FIELDS, ...start, more }, async (hero, wantsMore) => {
      if ([...party.heroes, ...waiting].some(({ name }) => name === hero.name))
        throw new Error(`Another hero is called “${hero.name}”.`);
      if (!wantsMore && files.length === 0)
        return join(locked, [...waiting, hero]).then(() => void waiting.splice(0));
      waiting.push(hero);
      next = wantsMore ? "pick" : "go on";
    });
    if (next === "stop") break;
    if (next === "pick") files.push(...(await pickHeroNotes(varto, true)));
  }
  if (waiting.length > 0) await join(locked, waiting);
}

export function addHeroes(locked: LockedDungeon, from: "ready-made" | "form" | "note"): Promise<void> {
  if (from === "note") return addFromNotes(locked);
  if (from === "form")
    return askHero(locked.varto, { fields: DUNGEON_FIELDS }, (hero) => join(locked, [hero]));
  return join(locked, readyParty(readHeroes(locked.game.parsed, MOST_HEROES).map(({ name }) => name)));
}

/** A number that the log has changed can be changed again only there. Any other is the hero line's. */
async function editNumbers(
  locked: LockedDungeon,
  { name, stats: old }: Hero,
  line: HeaderLine,
): Promise<void> {
  const { parsed, body, actions } = locked.game;
  const updates = eventsNamed(actions.flat(), "update").filter(({ who }) => who === name);
  const logged = FIELD_NAMES.filter((field) => updates.some((event) => event[field] !== undefined));
  const note = old.note ? await readingFrom(locked, readHeroNote(old.note)) : undefined;
  await askHero(locked.varto, { fields: DUNGEON_FIELDS, hero: old, note }, async (stats) => {
    const changed = logged.filter((field) => stats[field] !== old[field]);
    if (changed.length > 0 && stats.name !== name)
      throw new Error("Change the name and these numbers one after the other.");
    const first = readHero(line.value);
    const header = { ...stats, ...Object.fromEntries(logged.map((field) => [field, first[field]])) };
    const edits = [
      ...changeHeaderLine(line, rewriteHero(line, header)),
      ...renameInLog(name, stats.name, DUNGEON.grammar, body, parsed),
    ];
    const numbers = Object.fromEntries(changed.map((field) => [field, stats[field] ?? 0]));
    if (changed.length > 0)
      await locked.play({ type: "campaign", events: [{ is: "update", who: name, ...numbers }] });
    await locked.edit({ edits });
  });
}

export async function editHero(locked: LockedDungeon, who: string): Promise<void> {
  const { state, parsed, body } = locked.game;
  const hero = named(state.party.heroes, who);
  // Without a hero whom it names, the log would make no sense. Such a hero leaves by an action, and keeps their line.
  const canGo = mentionsOf(who, DUNGEON.grammar, body, parsed).length === 0;
  const choice = await askForm(locked.varto, {
    title: who,
    text: hero.stats.note && `Linked to ${plainText(hero.stats.note)}.`,
    fields: [
      { name: "hp", label: `Hit points now, of ${fullHp(hero)}`, value: String(hero.hp), numeric: true },
    ],
    buttons: [
      { id: "correct", label: "Set hit points" },
      { id: "edit", label: "Edit name and numbers" },
      ...(hero.stats.note
        ? [
            { id: "open", label: "Open the note" },
            { id: "reread", label: "Read it again" },
          ]
        : []),
      canGo ? { id: "remove", label: "Remove" } : { id: "depart", label: "Leave the party" },
    ],
    read: (value, button) =>
      button === "correct" ? readValue("hit points", between(0, fullHp(hero)), value("hp")) : button,
  });
  if (typeof choice === "number" && choice !== hero.hp)
    await locked.play({ type: "correct", who, hp: choice });
  if (choice === "open") await openHeroNote(locked, hero.stats.note ?? "");
  if (choice === "reread") await rereadNotes(locked);
  if (choice === "depart") await locked.play({ type: "manage", event: { is: "depart", who } });
  const line = linesWithKey(parsed, "hero")[
    readHeroes(parsed, MOST_HEROES).findIndex(({ name }) => name === who)
  ];
  if (line && choice === "remove") await locked.edit({ edits: [{ kind: "remove", line: line.line }] });
  if (line && choice === "edit") await editNumbers(locked, hero, line);
}
