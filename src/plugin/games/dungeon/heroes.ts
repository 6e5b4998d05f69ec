import type { DungeonEvent } from "../../../dungeon/events";
import type { DungeonAction } from "../../../dungeon/play";
import { DUNGEON } from "../../../dungeon/rulebook";
import type { Dungeon } from "../../../dungeon/state";
import { listed } from "../../../markdown/words";
import { rewriteHero, writeHero } from "../../../party/hero-line";
import { named } from "../../../party/party";
import { READY_PARTY } from "../../../party/ready-made";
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
  const typed = from === "ready-made" ? null : await askHero(varto, DUNGEON_FIELDS, from);
  const joining = from === "ready-made" ? READY_PARTY : typed ? [typed] : [];
  const lines = [...linesWithKey(game.parsed, "hero").map(({ value }) => value), ...joining.map(writeHero)];
  if (await locked.edit({ edits: setHeader(game.parsed, "hero", lines) }))
    varto.announcer.say(`Joined: ${listed(joining.map(({ name }) => name))}.`);
}

export async function editHero(locked: LockedDungeon, who: string): Promise<void> {
  const { state, parsed, body } = locked.game;
  const hero = named(state.party.heroes, who);
  // Without a hero whom it names, the log would make no sense.
  const canGo = mentionsOf(who, DUNGEON.grammar, body, parsed).length === 0;
  const choice = await askForm(locked.varto, {
    title: who,
    fields: [
      { name: "hp", label: `Hit points now, of ${hero.stats.hp}`, value: String(hero.hp), numeric: true },
    ],
    buttons: [
      { id: "correct", label: "Set hit points" },
      { id: "edit", label: "Edit name and numbers" },
      ...(canGo ? [{ id: "remove", label: "Remove" }] : []),
    ],
    read: (value, button) =>
      button === "correct" ? readValue("hit points", between(0, hero.stats.hp), value("hp")) : button,
  });
  if (typeof choice === "number" && choice !== hero.hp)
    await locked.play({ type: "correct", who, hp: choice });
  const stats = choice === "edit" ? await askHero(locked.varto, DUNGEON_FIELDS, hero.stats) : null;
  const line = linesWithKey(parsed, "hero")[state.party.heroes.indexOf(hero)];
  if (line && stats) {
    const renamed = renameInLog(who, stats.name, DUNGEON.grammar, body, parsed);
    await locked.edit({ edits: [...changeHeaderLine(line, rewriteHero(line, stats)), ...renamed] });
  } else if (line && choice === "remove") await locked.edit({ edits: [{ kind: "remove", line: line.line }] });
}
