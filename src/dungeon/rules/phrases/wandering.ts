import { amountIn, bare } from "../../../tables/phrases";
import { ODDS, wholeText } from "../patterns";
import { type Vocabulary } from "../reading";

/** They come on so many faces of a die of so many sides, rolled once in so many rooms. */
export interface Wandering {
  faces: number;
  sides: number;
  rooms: number;
}

const PHRASE = wholeText(`(?:an? )?${ODDS}(?: chance)?(?:,? (?:every|each|per|in each) (?:(\\w+) )?rooms?)?`);

function wandering([, faces, sides, every = "1"]: readonly (string | undefined)[]): Wandering | null {
  const found = { faces: Number(faces), sides: Number(sides), rooms: Number(amountIn(every)) };
  return found.faces >= 1 && found.faces <= found.sides && found.rooms >= 1 ? found : null;
}

export const WANDERING: Vocabulary<Wandering> = {
  step: "Wandering monsters",
  phrase: (words) => wandering(PHRASE.exec(bare(words)) ?? []),
  say: ({ faces, sides, rooms }) => `${faces} in ${sides} every ${rooms > 1 ? `${rooms} rooms` : "room"}`,
  hasWord: (description) => /\b(?:every|each|per|rooms?|turns?|chance)\b/i.test(description),
  likely(row) {
    const chance = new RegExp(ODDS).exec(bare(row));
    const every = /\bevery (\w+) \w/.exec(bare(row));
    return chance ? wandering([...chance, amountIn(every?.[1] ?? "") ?? "1"]) : null;
  },
  offers: () => [1, 2, 3].map((rooms) => ({ faces: 1, sides: 6, rooms })),
  onlyWords: { faces: 0, sides: 6, rooms: 1 },
};
