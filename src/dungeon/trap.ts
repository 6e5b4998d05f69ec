import { type Procedure, decide, roll } from "../dice/procedure";
import { showDice } from "../dice/roll";
import { bare } from "../markdown/write";
import { atLeastOne, drawVictim, wound } from "../party/combat";
import { meet, readMonster } from "../party/monster";
import { type Member, living } from "../party/party";
import { dice, oneOf } from "../save/codecs";
import { rollEntry } from "../tables/game-row";
import { type Delve, hasParty } from "./step-context";

type Effect = "acid" | "drain" | "venom";

interface Harm {
  by: number;
  dice: string;
  effect: Effect | undefined;
}

const VENOM_ROOMS = 3;
const MOST_HITS = 100;

export function* springTrap(delve: Delve): Procedure<void> {
  const entry = yield* rollEntry("Door traps");
  const name = yield* entry.rolled(entry.name(["trap", "name"]));
  const effect = entry.value(["effect"], oneOf("acid", "drain", "venom", "cage"));
  const damage = entry.value(["damage"], dice);
  const who = entry.value(["who"], oneOf("all", "each", "one")) ?? "one";
  const hitDice = entry.value(["hits"], dice);
  const volley = hitDice ? yield* roll(hitDice, `${bare(name)}: how many`) : null;
  const hits = volley ? atLeastOne(volley.total) : undefined;
  if (hits && hits > MOST_HITS) entry.fail(`a trap can hit at most ${MOST_HITS} times`);
  delve.record({
    is: "spring",
    name,
    hits,
    dice: { name: entry.dice, hits: volley ? showDice(volley) : undefined },
  });

  for (let hit = 0; damage && hit < (hits ?? 1); hit++) {
    yield* share(delve, who, function* (whose) {
      const rolled = yield* roll(damage, `${bare(name)}: damage to ${whose}`);
      return {
        by: atLeastOne(rolled.total),
        dice: showDice(rolled),
        effect: effect === "cage" ? undefined : effect,
      };
    });
  }
  if (effect === "cage") yield* cage(delve);
}

/** The printed sharing rules: one roll for all, a roll each, or one victim. */
function* share(
  delve: Delve,
  who: "all" | "each" | "one",
  rollHarm: (whose: string) => Procedure<Harm>,
): Procedure<void> {
  if (!hasParty(delve)) {
    const shares = who === "each" ? yield* countHeads() : [who === "all" ? "everyone" : "one member"];
    for (const whom of shares) {
      const { by, dice, effect } = yield* rollHarm(whom);
      delve.record({ is: "harm", whom, by, effect, dice: { by: dice } });
    }
  } else if (who === "one") {
    const victim = yield* drawVictim(delve.party.members, "Who is hit");
    if (victim) suffer(delve, victim, yield* rollHarm(victim.name));
  } else {
    const shared = who === "all" ? yield* rollHarm("everyone") : null;
    for (const member of living(delve.party.members))
      suffer(delve, member, shared ?? (yield* rollHarm(member.name)));
  }
}

function* countHeads(): Procedure<string[]> {
  const { value } = yield* decide({
    title: "The trap hits everyone",
    text: "Each member gets a damage roll of their own.",
    options: [{ id: "roll", label: "Roll the damage" }],
    number: { label: "Members in the party", min: 1, max: 20, usual: 4 },
  });
  return Array.from({ length: value }, (_, index) => `member ${index + 1}`);
}

function suffer(delve: Delve, member: Member, { by, dice, effect }: Harm): void {
  const who = member.name;
  if (effect === "drain") {
    delve.record({
      is: "drain",
      who,
      by,
      hp: Math.max(0, member.hp - by),
      max: Math.max(0, member.max - by),
      dice: { by: dice },
    });
    return;
  }
  wound(delve, member, by, dice);
  if (member.hp > 0 && effect === "acid") delve.record({ is: "acid", who, ac: member.ac - 1 });
  if (member.hp > 0 && effect === "venom") delve.record({ is: "venom", who, rooms: VENOM_ROOMS });
}

function* cage(delve: Delve): Procedure<void> {
  const entry = yield* rollEntry("Death Dealer", 1);
  const dealer = readMonster(entry, entry.name(["beast", "monster", "name"]));
  delve.record({ is: "cage", name: dealer.name, ...dealer.numbers });
  if (living(delve.party.members).length > 0) yield* meet(delve, dealer);
}
