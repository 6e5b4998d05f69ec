import type { DungeonEvent } from "../../../dungeon/events";
import type { DungeonAction } from "../../../dungeon/play";
import { DUNGEON } from "../../../dungeon/rulebook";
import { type Dungeon, MOST_HEROES } from "../../../dungeon/state";
import { listed } from "../../../markdown/words";
import type { HeroStats } from "../../../party/hero";
import { readHeroes, rewriteHero, writeHero } from "../../../party/hero-line";
import { fullHp, named } from "../../../party/party";
import { readyParty } from "../../../party/ready-made";
import { mentionsOf, renameInLog } from "../../../party/rename";
import { between } from "../../../save/codecs";
import { readValue } from "../../../save/events";
import { changeHeaderLine, linesWithKey, setHeader } from "../../../save/header";
import { DUNGEON_FIELDS, askHero } from "../../prompts/heroes";
import { askForm } from "../../prompts/prompt";
import type { LockedGame } from "../game";

export type LockedDungeon = LockedGame<Dungeon, DungeonEvent, DungeonAction>;

export async function addHeroes(locked: LockedDungeon, from: "ready-made" | "form" | "note"): Promise<void> {
  const { varto, game } = locked;
  const lines = linesWithKey(game.parsed, "hero").map(({ value }) => value);
  const join = async (...joining: HeroStats[]): Promise<void> => {
    if (await locked.edit({ edits: setHeader(game.parsed, "hero", [...lines, ...joining.map(writeHero)]) }))
      varto.announcer.say(`Joined: ${listed(joining.map(({ name }) => name))}.`);
  };
  await (from === "ready-made"
    ? join(...readyParty(readHeroes(game.parsed, MOST_HEROES).map(({ name }) => name)))
    : askHero(varto, DUNGEON_FIELDS, from, join));
}

export async function editHero(locked: LockedDungeon, who: string): Promise<void> {
  const { state, parsed, body } = locked.game;
  const hero = named(state.party.heroes, who);
  // Without a hero whom it names, the log would make no sense. Such a hero leaves by an action, and keeps their line.
  const canGo = mentionsOf(who, DUNGEON.grammar, body, parsed).length === 0;
  const choice = await askForm(locked.varto, {
    title: who,
    fields: [
      { name: "hp", label: `Hit points now, of ${fullHp(hero)}`, value: String(hero.hp), numeric: true },
    ],
    buttons: [
      { id: "correct", label: "Set hit points" },
      { id: "edit", label: "Edit name and numbers" },
      canGo ? { id: "remove", label: "Remove" } : { id: "depart", label: "Leave the party" },
    ],
    read: (value, button) =>
      button === "correct" ? readValue("hit points", between(0, fullHp(hero)), value("hp")) : button,
  });
  if (typeof choice === "number" && choice !== hero.hp)
    await locked.play({ type: "correct", who, hp: choice });
  if (choice === "depart") await locked.play({ type: "manage", event: { is: "depart", who } });
  const line = linesWithKey(parsed, "hero")[
    readHeroes(parsed, MOST_HEROES).findIndex(({ name }) => name === who)
  ];
  if (line && choice === "remove") await locked.edit({ edits: [{ kind: "remove", line: line.line }] });
  if (!line || choice !== "edit") return;
  await askHero(locked.varto, DUNGEON_FIELDS, hero.stats, async (stats) => {
    const renamed = renameInLog(who, stats.name, DUNGEON.grammar, body, parsed);
    await locked.edit({ edits: [...changeHeaderLine(line, rewriteHero(line, stats)), ...renamed] });
  });
}
