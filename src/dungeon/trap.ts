import { parseDice } from "../dice/notation";
import { type Procedure, decide, roll } from "../dice/procedure";
import { rangeOf, showDice } from "../dice/roll";
import { present } from "../english/words";
import { atLeastOne, drawVictim, wound } from "../fight/combat";
import { meet, monsterOf } from "../fight/monster";
import { plainText } from "../markdown/plain";
import { type Hero, living } from "../party/party";
import { rollMonster } from "../sheets/beast-row";
import { BEAST_COLUMNS, DOOR_TRAP_COLUMNS } from "../tables/columns";
import { GameRow, rollGameRow, rollRowOf } from "../tables/game-row";
import type { Table } from "../tables/table";
import { type EventNamed, eventsNamed } from "./events";
import { meaningOf } from "./rules/ask";
import { TRAP, readTrap } from "./rules/phrases/trap";
import { type StepContext, hasParty, rollPart } from "./step-context";

type Effect = "acid" | "drain" | "venom";

interface Harm {
  by: number;
  dice: string;
  effect: Effect | undefined;
}

export const VENOM_ROOMS = 3;
const MOST_HITS = 100;

function* armTrap(context: StepContext, row: GameRow): Procedure<Omit<EventNamed<"trap">, "is">> {
  const { name, text, reading, special } = readTrap(row);
  const { meaning, words } = yield* meaningOf(context, TRAP, text, reading);
  const most = rangeOf(parseDice(meaning.hits ?? "1")).max;
  // Dice that explode have no most, and are cut short when they are rolled.
  if (Number.isFinite(most) && most > MOST_HITS) row.fail(`a trap can hit at most ${MOST_HITS} times`);
  // Dice that count its hits are rolled once, as those.
  const called =
    meaning.hits && name.startsWith(`${meaning.hits} `) ? name.slice(meaning.hits.length + 1) : name;
  const said = reading.is === "open" ? text.slice(name.length).replace(/^: /, "") : words;
  return {
    ...meaning,
    name: yield* row.rolled(called),
    ...row.grammar(),
    special: present(said, special).join("; ") || undefined,
    dice: { name: row.dice },
  };
}

/** The door's trap: as the player has been told it, or as it was stocked, or else a new one. */
export function* rollTrap(context: StepContext): Procedure<EventNamed<"trap">> {
  const known = context.door().known ?? eventsNamed(context.stocked ?? [], "trap")[0];
  return (
    known ?? {
      is: "trap",
      ...(yield* armTrap(context, yield* rollPart(context, "Door traps", DOOR_TRAP_COLUMNS))),
    }
  );
}

/** If it `isTheirs`, the player says what it does to the party. */
export function* springTrap(context: StepContext, isTheirs = false): Procedure<void> {
  const trap = yield* rollTrap(context);
  if (context.isStocking) context.record(trap);
  yield* setOff(context, trap, isTheirs);
  if (trap.effect === "cage") yield* cage(context);
}

/** What it would do, and to whom. */
export function threatOf({ hits, damage, who, effect }: EventNamed<"trap" | "hazard">): string {
  if (effect === "cage") return "a cage that holds the party with a foe";
  if (!damage) return "";
  const whom = { all: "everyone", each: "everyone, a roll each", one: "one hero" }[who];
  return `${hits ? `${hits} hits, each ` : ""}${damage} damage${effect ? ` (${effect})` : ""} to ${whom}`;
}

function isCage(row: GameRow): boolean {
  const { reading } = readTrap(row);
  return reading.is !== "open" && reading.meaning.effect === "cage";
}

/** A trap as a room's contents. A cage needs a door to shut, so the next row is taken in its place. */
export function* rollHazard(context: StepContext, from?: Table): Procedure<void> {
  const rolled = yield* from
    ? rollRowOf(from, DOOR_TRAP_COLUMNS, from.name)
    : rollPart(context, "Door traps", DOOR_TRAP_COLUMNS);
  const trap = yield* armTrap(
    context,
    rolled.cheapest((row) => Number(isCage(row))),
  );
  const hazard: EventNamed<"hazard"> = {
    is: "hazard",
    ...trap,
    effect: trap.effect === "cage" ? undefined : trap.effect,
  };
  context.record(hazard);
  if (!context.isStocking) yield* setOff(context, hazard);
}

export function* setOff(
  context: StepContext,
  trap: EventNamed<"trap" | "hazard">,
  isTheirs = false,
): Procedure<void> {
  const { name, damage, who, effect, plural, language, special } = trap;
  const is = trap.is === "trap" ? "spring" : "trigger";
  if (isTheirs || (context.party.isOwnSystem && !context.isStocking)) {
    const threat = (effect !== "cage" && threatOf(trap)) || undefined;
    context.record({ is, special, name, plural, language, threat, dice: { name: trap.dice?.name } });
    if (hasParty(context) && !context.party.isTakenOver) context.record({ is: "takeover" });
    return;
  }
  const volley = trap.hits ? yield* roll(trap.hits, `${plainText(name)}: how many`) : null;
  const hits = volley ? Math.min(MOST_HITS, atLeastOne(volley.total)) : undefined;
  context.record({
    is,
    special,
    name,
    hits,
    plural,
    language,
    dice: { name: trap.dice?.name, hits: volley ? showDice(volley) : undefined },
  });
  for (let hit = 0; damage && hit < (hits ?? 1); hit++) {
    yield* share(context, who, function* (whose) {
      const rolled = yield* roll(damage, `${plainText(name)}: damage to ${whose}`);
      return {
        by: atLeastOne(rolled.total),
        dice: showDice(rolled),
        effect: effect === "cage" ? undefined : effect,
      };
    });
  }
}

/** The printed sharing rules: one roll for all, a roll each, or one victim. */
function* share(
  context: StepContext,
  who: "all" | "each" | "one",
  rollHarm: (whose: string) => Procedure<Harm>,
): Procedure<void> {
  if (!hasParty(context)) {
    const shares = who === "each" ? yield* countHeads() : [who === "all" ? "everyone" : "one member"];
    for (const whom of shares) {
      const { by, dice, effect } = yield* rollHarm(whom);
      context.record({ is: "harm", whom, by, effect, dice: { by: dice } });
    }
  } else if (who === "one") {
    const victim = yield* drawVictim(context.party.heroes, "Who is hit");
    if (victim) suffer(context, victim, yield* rollHarm(victim.name));
  } else {
    const shared = who === "all" ? yield* rollHarm("everyone") : null;
    for (const hero of living(context.party.heroes))
      suffer(context, hero, shared ?? (yield* rollHarm(hero.name)));
  }
}

function* countHeads(): Procedure<string[]> {
  const { value } = yield* decide({
    title: "The trap hits everyone",
    text: "Each hero gets a damage roll of their own.",
    options: [{ id: "roll", label: "Roll the damage" }],
    number: { label: "Heroes in the party", min: 1, max: 20, usual: 4 },
  });
  return Array.from({ length: value }, (_, index) => `member ${index + 1}`);
}

function suffer(context: StepContext, hero: Hero, { by, dice, effect }: Harm): void {
  const who = hero.name;
  if (effect === "drain") {
    context.record({
      is: "drain",
      who,
      by,
      hp: Math.max(0, hero.hp - by),
      max: Math.max(0, hero.max - by),
      dice: { by: dice },
    });
    return;
  }
  wound(context, hero, by, dice);
  if (hero.hp > 0 && effect === "acid") context.record({ is: "acid", who, ac: hero.ac - 1 });
  if (hero.hp > 0 && effect === "venom") context.record({ is: "venom", who, rooms: VENOM_ROOMS });
}

function* rollCage(context: StepContext): Procedure<EventNamed<"cage">> {
  const own = (yield* context.rules()).tables.get("Death Dealer");
  const row = yield* own
    ? rollRowOf(own, BEAST_COLUMNS, "Death Dealer", own.dice.term.max === 1 ? 1 : undefined)
    : rollGameRow("Death Dealer", BEAST_COLUMNS, 1);
  const { name, logged, link } = yield* rollMonster(row, context.party.isOwnSystem);
  return { is: "cage", name, ...logged, link, ...row.grammar() };
}

function* cage(context: StepContext): Procedure<void> {
  const event = eventsNamed(context.stocked ?? [], "cage")[0] ?? (yield* rollCage(context));
  context.record(event);
  if (living(context.party.heroes).length > 0)
    yield* meet(context, { ...monsterOf(event), plural: event.plural, link: event.link });
}
