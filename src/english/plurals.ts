// The plurals and articles of single English words.

/** By a word's ending, so that "werewolf" follows "wolf". The first that matches is used. */
const ENDINGS: readonly [singular: RegExp, plural: string][] = [
  [
    /(human|shaman|talisman|caiman|ottoman|roman|mongoose|blouse|monarch|[mp]atriarch|stomach|eunuch)$/i,
    "$1s",
  ],
  [/(m)an$/i, "$1en"],
  [/([ml])ouse$/i, "$1ice"],
  [/(g)oose$/i, "$1eese"],
  [/(f)oot$/i, "$1eet"],
  [/(t)ooth$/i, "$1eeth"],
  [/(child)$/i, "$1ren"],
  [/^(ox)$/i, "$1en"],
  [/^(d)ie$/i, "$1ice"],
  [/(p)erson$/i, "$1eople"],
  [/(wol|el|dwar|thie|lea|shea|al|loa|scar|hoo)f$/i, "$1ves"],
  [/(kni|wi|li)fe$/i, "$1ves"],
  [/(fung|homuncul|succub|incub|mag|cact|pegas|sarcophag)us$/i, "$1i"],
  [/(cyclop)s$/i, "$1es"],
  [/(larva|amphora)$/i, "$1e"],
  [/(hero|potato|tomato|echo|mosquito|[sxz]|[cs]h)$/i, "$1es"],
  [/([^aeiou])y$/i, "$1ies"],
];

const UNCHANGED =
  /(?:sheep|deer|fish|spawn|swine|bison|moose|drow|samurai|yuan-ti|sahuagin|duergar|kenku|^elk|^oni)$/i;
/** One of these is "one of the lizard folk". */
const PEOPLES = /(?:folk|people|dead|vermin|infantry|cavalry|cattle|^kin|^fey|^fae)$/i;
const IRREGULAR =
  /(?:[^o]men|women|mice|^lice|geese|feet|teeth|children|oxen|^dice|fungi|culi|cubi|magi|ae)$/i;
const SINGULAR_IN_S =
  /(?:ss|us|(?:mant|ir|bas|trell|probosc)is|cyclops|ceros|chaos|^gas|^lens|atlas|canvas|specimen|abdomen)$/i;
const UNCOUNTED = new Set(
  `acid ale ammunition armor armour ash blood bread cash chainmail cloth clothing darkness debris dust
  electrum equipment fire firewood fog food fur furniture gas gear gold grain honey incense ink ivory jade
  jewellery jewelry junk lava lightning linen loot mail mead meat mist mold money moss mould oil platinum
  poison powder rubbish rubble salt sand silk silver silverware smoke steam tobacco treasure venom water
  quicksand pottery weaponry wine wool copper bronze iron amber bullion ore flour cheese wealth plunder`.split(
    /\s+/,
  ),
);

export type Countability = "singular" | "plural" | "people" | "uncounted";

export function countability(word: string): Countability {
  if (PEOPLES.test(word)) return "people";
  if (UNCOUNTED.has(word.toLowerCase())) return "uncounted";
  return (/s$/i.test(word) || IRREGULAR.test(word)) && !SINGULAR_IN_S.test(word) ? "plural" : "singular";
}

/** `word` is singular. */
export function pluralOf(word: string): string {
  if (UNCHANGED.test(word)) return word;
  const [ending = /$/, plural = "s"] = ENDINGS.find(([singular]) => singular.test(word)) ?? [];
  return word.replace(ending, word.length > 1 && word === word.toUpperCase() ? plural.toUpperCase() : plural);
}

/** It goes by the sound, as in "an hour" and "a unicorn". */
export function articleFor(words: string): "a" | "an" {
  const soundsVowel = /^(?:[aeiou]|hour|heir|honest|hono)/i.test(words);
  return soundsVowel && !/^(?:eu|ewe|onc?e\b|uni(?![nmd])|u[rst][aeiou]|uku)/i.test(words) ? "an" : "a";
}
