import type { HeroStats } from "./hero";
import { writeHero } from "./hero-line";

export interface ReadyHero {
  stats: HeroStats;
  calling: string;
}

/** Each faces the box alone. The first plays a board that names no hero. */
export const BOX_HEROES: readonly [ReadyHero, ...ReadyHero[]] = [
  {
    calling: "Sellsword in mail",
    stats: { name: "Brannoc", hp: 17, ac: 16, attack: 2, damage: "1d8", save: 14 },
  },
  {
    calling: "Burglar who finds traps",
    stats: { name: "Wren", hp: 14, ac: 15, attack: 2, damage: "1d6+1", save: 11, traps: 65 },
  },
  {
    calling: "Fire witch, fierce and frail",
    stats: { name: "Ysolt", hp: 12, ac: 12, attack: 5, damage: "2d6+1", save: 10 },
  },
];

export const READY_PARTY: readonly HeroStats[] = [
  {
    name: "Hild",
    hp: 22,
    ac: 17,
    attack: 3,
    damage: "1d8+1",
    save: 14,
    talent: "Cleaving Stroke (2d8 damage to a foe)",
  },
  {
    name: "Pim",
    hp: 18,
    ac: 15,
    attack: 3,
    damage: "1d6+2",
    save: 11,
    modx: 15,
    talent: "Dirty Trick (a free round)",
  },
  {
    name: "Corvane",
    hp: 16,
    ac: 13,
    attack: 5,
    damage: "2d6+2",
    save: 10,
    talent: "Witchfire (1d6 damage to all foes)",
  },
  { name: "Odo", hp: 20, ac: 16, attack: 2, damage: "1d6+1", save: 12, talent: "Mending Prayer (heal 1d4)" },
];

const RECRUITS =
  `Berit Lark Issachar Gam Sunniva Tick Maelis Dunstan Ragna Fitch Ondry Bram Sorrel Wystan Edda Crake
  Tamsin Joss Ketta Alaric Nan Perrin Gudrun Sim Orla Hob Linnet Cuthbert Yara Moss Ansel Dilys`.split(/\s+/);

/** The ready-made party, under fresh names where theirs are `taken`. */
export function readyParty(taken: readonly string[], kinds = READY_PARTY): HeroStats[] {
  const used = new Set(taken);
  return kinds.map((hero) => {
    let name = [hero.name, ...RECRUITS].find((one) => !used.has(one)) ?? hero.name;
    for (let copy = 2; used.has(name); copy++) name = `${hero.name} ${copy}`;
    used.add(name);
    return { ...hero, name };
  });
}

export function isReadyMade(hero: HeroStats): boolean {
  return BOX_HEROES.some(({ stats }) => writeHero({ ...stats, isBare: hero.isBare }) === writeHero(hero));
}
