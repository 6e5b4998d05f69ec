import { parseDice } from "../dice/notation";
import { type Procedure, decide, roll } from "../dice/procedure";
import { type Roll, rangeOf, showDice } from "../dice/roll";
import { present } from "../english/words";
import { atLeastOne, drawVictim, wound } from "../fight/combat";
import { meet, monsterOf } from "../fight/monster";
import { plainText } from "../markdown/plain";
import type { Hero } from "../party/party";
import { rollMonster } from "../sheets/beast-row";
import { BEAST_COLUMNS, DOOR_TRAP_COLUMNS } from "../tables/columns";
import { GameRow, rollGameRow, rollRowOf } from "../tables/game-row";
import type { Table } from "../tables/table";
import { type EventNamed, eventsNamed } from "./events";
import { meaningOf } from "./rules/ask";
import { TRAP, readTrap } from "./rules/phrases/trap";
import { type StepContext, hasParty, isPlayersToRun, rollPart, survivors } from "./step-context";

type Trap = EventNamed<"trap" | "hazard">;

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
  if (known) return known;
  return {
    is: "trap",
    ...(yield* armTrap(context, yield* rollPart(context, "Door traps", DOOR_TRAP_COLUMNS))),
  };
}

/** If it `isTheirs`, the player says what it does to the party. */
export function* springTrap(context: StepContext, isTheirs = false): Procedure<void> {
  const trap = yield* rollTrap(context);
  if (context.isStocking) context.record(trap);
  yield* setOff(context, trap, isTheirs);
  if (trap.effect === "cage") yield* cage(context);
}

/** What it would do, and to whom. */
export function threatOf({ hits, damage, who, effect }: Trap): string {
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
  const rolled = yield* rollPart(context, "Door traps", DOOR_TRAP_COLUMNS, from);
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

export function* setOff(context: StepContext, trap: Trap, isTheirs = false): Procedure<void> {
  const { name, damage, effect, plural, language, special } = trap;
  const isRolled = !isTheirs && !isPlayersToRun(context);
  const volley = isRolled && trap.hits ? yield* roll(trap.hits, `${plainText(name)}: how many`) : undefined;
  const hits = volley && Math.min(MOST_HITS, atLeastOne(volley.total));
  context.record({
    is: trap.is === "trap" ? "spring" : "trigger",
    special,
    name,
    hits,
    plural,
    language,
    threat: (!isRolled && effect !== "cage" && threatOf(trap)) || undefined,
    dice: { name: trap.dice?.name, hits: volley && showDice(volley) },
  });
  if (isRolled) for (let hit = 0; damage && hit < (hits ?? 1); hit++) yield* share(context, trap, damage);
  else if (hasParty(context) && !context.party.isTakenOver) context.record({ is: "takeover" });
}

/** The printed sharing rules: one roll for all, a roll each, or one victim. */
function* share(context: StepContext, { name, who, effect }: Trap, damage: string): Procedure<void> {
  const rollDamage = (whom: string): Procedure<Roll> => roll(damage, `${plainText(name)}: damage to ${whom}`);
  if (hasParty(context)) {
    const heroes = survivors(context);
    const victims = who === "one" ? present(yield* drawVictim(heroes, "Who is hit")) : heroes;
    const shared = who === "all" ? yield* rollDamage("everyone") : null;
    for (const hero of victims) suffer(context, hero, shared ?? (yield* rollDamage(hero.name)), effect);
    return;
  }
  for (const whom of who === "each" ? yield* countHeads() : [who === "all" ? "everyone" : "one member"]) {
    const rolled = yield* rollDamage(whom);
    context.record({
      is: "harm",
      whom,
      by: atLeastOne(rolled.total),
      effect: effect === "cage" ? undefined : effect,
      dice: { by: showDice(rolled) },
    });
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

function suffer(context: StepContext, hero: Hero, rolled: Roll, effect: Trap["effect"]): void {
  const [who, by, dice] = [hero.name, atLeastOne(rolled.total), showDice(rolled)];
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
  if (survivors(context).length > 0)
    yield* meet(context, { ...monsterOf(event), plural: event.plural, link: event.link });
}
