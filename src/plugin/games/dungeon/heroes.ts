// The forms that decide who is in a party, and what their numbers are.
import { namesTaken, refuseBuried } from "../../../dungeon/campaign/campaign";
import { isFighting } from "../../../dungeon/legal";
import { talentsOf } from "../../../dungeon/rules/gear";
import { listed } from "../../../english/words";
import { mentionsOf, renameInLog } from "../../../fight/rename";
import { plainText } from "../../../markdown/plain";
import { NO_TALENT, type PartyEvent } from "../../../party/events";
import { FIELD_NAMES, type HeroNumbers, type HeroStats, numbersOf } from "../../../party/hero";
import { heroLine, readHero, rewriteHero, writeHero } from "../../../party/hero-line";
import { type Hero, type Party, fullHp, isAlive, named } from "../../../party/party";
import { readyParty } from "../../../party/ready-made";
import { between } from "../../../save/codecs";
import { readValue } from "../../../save/events";
import { changeHeaderLine, linesWithKey, setHeader } from "../../../save/header";
import { readHeroNote } from "../../../sheets/hero-note";
import { editAndSay, recordEvents } from "../../party/locked-game";
import type { Form } from "../../prompts/form";
import { buttonsOf, numberField } from "../../prompts/form-parts";
import { askAndUse } from "../../prompts/prompt";
import { showWarning } from "../../report";
import { askHero, type HeroForm, pickHeroNotes } from "../../party/hero-form";
import { heroFrom, openHeroNote, readingFrom, rereadNotes } from "../../party/linked";
import type { LockedDungeon } from "./locked";
import { rulesIfReadable } from "./rules";

/** A hero who has left is known by their name, and brings only the numbers that have changed. */
function joining({ departed }: Party, stats: HeroStats): PartyEvent {
  const { name: who, note, keep, talent } = stats;
  const known = departed.find(({ name }) => name === who);
  if (known && !isAlive(known)) throw new Error(`Another hero, who died, is called “${who}”.`);
  if (known) showWarning(`${who} has been in this party, and comes back with the same wounds and rank.`);
  const numbers = known ? changedNumbers(known.stats, stats) : numbersOf(stats);
  return { is: "join", who, note, keep: keep?.length ? keep : undefined, ...numbers, talent };
}

function changedNumbers(old: HeroStats, stats: HeroStats, fields = FIELD_NAMES): Partial<HeroNumbers> {
  const changed = fields.filter((field) => stats[field] !== old[field]);
  return Object.fromEntries(changed.map((field) => [field, stats[field] ?? 0]));
}

/** What any hero's form has. */
async function formFor(locked: LockedDungeon): Promise<HeroForm> {
  const { party, heroFields: fields } = locked;
  const rules = !party.isOwnSystem && (await rulesIfReadable(locked));
  return { fields, talents: rules ? await readingFrom(locked, talentsOf(rules)) : undefined };
}

function refuseTwin(others: readonly { name: string }[], { name }: HeroStats): void {
  if (others.some((other) => other.name === name)) throw new Error(`Another hero is called “${name}”.`);
}

/** Those who set out have lines in the header. After that, joining is an action, so that the log has it in its place. */
async function join(locked: LockedDungeon, heroes: readonly HeroStats[]): Promise<void> {
  const {
    party,
    game: { parsed },
  } = locked;
  for (const hero of heroes) refuseTwin(party.heroes, hero);
  if (parsed.actions.length > 0)
    return void (await recordEvents(locked, ...heroes.map((hero) => joining(party, hero))));
  const lines = linesWithKey(parsed, "hero").map(({ value }) => value);
  const edits = setHeader(parsed, "hero", [...lines, ...heroes.map(writeHero)]);
  await editAndSay(locked, edits, `Joined: ${listed(heroes.map(({ name }) => name))}.`);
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
    await askHero(varto, { ...(await formFor(locked)), ...start, more }, async (hero, wantsMore) => {
      refuseTwin([...party.heroes, ...waiting], hero);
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

export async function addHeroes(locked: LockedDungeon, from: "ready-made" | "form" | "note"): Promise<void> {
  if (from === "note") return addFromNotes(locked);
  if (from === "form") return askHero(locked.varto, await formFor(locked), (hero) => join(locked, [hero]));
  return join(locked, readyParty(namesTaken(locked.game.state)));
}

/** A number that the log has given or changed can be changed again only there. Any other is the hero line's. */
async function editNumbers(locked: LockedDungeon, { name, stats: old }: Hero): Promise<void> {
  const { parsed, body, actions } = locked.game;
  const line = heroLine(parsed, name);
  const updates = (actions.flat() as PartyEvent[]).flatMap((event) =>
    (event.is === "update" || event.is === "join") && event.who === name ? [event] : [],
  );
  const logged = FIELD_NAMES.filter((field) => !line || updates.some((event) => event[field] !== undefined));
  const isTalentLogged = !line || updates.some(({ talent }) => talent);
  const note = old.note ? await readingFrom(locked, readHeroNote(old.note)) : undefined;
  await askHero(locked.varto, { ...(await formFor(locked)), hero: old, note }, async (stats) => {
    if (stats.name !== name) refuseBuried(locked.game.state, stats.name);
    const numbers = changedNumbers(old, stats, logged);
    const talent = isTalentLogged && stats.talent !== old.talent ? (stats.talent ?? NO_TALENT) : undefined;
    const isLogged = Object.keys(numbers).length > 0 || talent !== undefined;
    if (isLogged && stats.name !== name)
      throw new Error(
        "The name and these numbers cannot be changed at once. Change one, and then the other.",
      );
    const edits = renameInLog(name, stats.name, locked.grammar, body, parsed);
    if (line) {
      const first = readHero(line.value);
      const header = {
        ...stats,
        ...Object.fromEntries(logged.map((field) => [field, first[field]])),
        talent: (isTalentLogged ? first : stats).talent,
      };
      edits.push(...changeHeaderLine(line, rewriteHero(line, header)));
    }
    const keep = line || !old.note ? undefined : stats.keep;
    if (isLogged) await recordEvents(locked, { is: "update", who: name, keep, ...numbers, talent });
    await editAndSay(locked, edits, `${stats.name} is changed.`);
  });
}

/** `leaving` runs before the hero's note is opened. */
export function editHero(locked: LockedDungeon, who: string, leaving?: () => void): Promise<void> {
  const { parsed, body, state } = locked.game;
  const hero = named(locked.party.heroes, who);
  const { note = "" } = hero.stats;
  // Without a hero whom it names, the log would make no sense. Such a hero leaves by an action, and keeps their line.
  const canGo = mentionsOf(who, locked.grammar, body, parsed).length === 0;
  const form: Form<number | string> = {
    title: who,
    text: note && `Linked to ${plainText(note)}.`,
    fields: [
      numberField("hp", `Hit points now, of ${fullHp(hero)}`, {
        value: String(hero.hp),
        hint: (typed) => (typed === "0" ? "Here, 0 means slain." : ""),
      }),
    ],
    buttons: buttonsOf({
      correct: "Set hit points",
      edit: "Edit name and numbers",
      open: note && "Open the note",
      reread: note && "Read it again",
      remove: canGo && "Remove",
      depart: !canGo && !isFighting(state) && "Leave the party",
    }),
    read: (value, button) =>
      button === "correct" ? readValue("hit points", between(0, fullHp(hero)), value("hp")) : button,
  };
  return askAndUse(locked.varto, form, async (choice) => {
    if (typeof choice === "number" && (choice !== hero.hp || hero.isDown))
      await recordEvents(locked, { is: "correct", who, hp: choice });
    if (choice === "open") {
      leaving?.();
      await openHeroNote(locked, note);
    }
    if (choice === "reread") await rereadNotes(locked);
    if (choice === "depart") await recordEvents(locked, { is: "depart", who });
    const line = heroLine(parsed, who);
    if (line && choice === "remove") await locked.edit({ edits: [{ kind: "remove", line: line.line }] });
    if (choice === "edit") await editNumbers(locked, hero);
  });
}
