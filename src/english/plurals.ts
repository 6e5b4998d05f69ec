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
const IRREGULAR =
  /(?:[^o]men|women|mice|^lice|geese|feet|teeth|children|oxen|^dice|fungi|culi|cubi|magi|ae|folk|people|dead)$/i;
const SINGULAR_IN_S =
  /(?:ss|us|(?:mant|ir|bas|trell|probosc)is|cyclops|ceros|chaos|^gas|^lens|atlas|canvas|specimen|abdomen)$/i;

/** Only for reading a table. It may be wrong, so nothing is written by it. */
export function looksPlural(word: string): boolean {
  return (/s$/i.test(word) || IRREGULAR.test(word)) && !SINGULAR_IN_S.test(word);
}

/** `word` is singular. This is certain only for the words of the vocabulary. */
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
