import { BOX } from "../../src/box/rulebook";
import { readGame } from "../../src/save/replay";

export const read = (text: string) => readGame(BOX, text.split("\n"));

export const CLEAN = `version: 1
seed: amber-fox-41
hero: Zoë, hp 14, ac 15, attack -2, damage 1d6-1, save 13, traps 30%

1. enter A2
2. enter B2; meet Goblin, hp 4 (1d8-1: 5), ac 14, attack +0, damage 1d6, xp 10
3. wound Zoë, by 2 (1d6: 2), hp 12; wound Goblin, by 5 (1d6+1: 4), hp 0; gain, xp 10`;
