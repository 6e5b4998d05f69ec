// Reads a dungeon's journal in the Story style.
import { PLACE, plain } from "./english";
import { partsOf, readEntries } from "./entries";
import { CARDS } from "./read-cards";
import { DEEDS } from "./read-deeds";
import { readEnding } from "./read-ending";
import { BLOWS, WITHDRAWALS, readJoining, readSettlement } from "./read-fight";
import { readList } from "./read-record";
import { readRoom } from "./read-room";
import { TOWN } from "./read-town";
import { Reader, type Tally } from "./reader";
import { type Game, eventOf } from "./replay";
import { Words, insist } from "./words";

export const FORMS = [...TOWN, ...BLOWS, ...WITHDRAWALS, ...DEEDS, ...CARDS];

function readLine(reader: Reader, line: string) {
  const words = new Words(plain(line));
  const [place] = words.take`(?:in|at) (${PLACE}), ` ?? [];
  if (place) reader.goTo(place);
  else readJoining(reader, words);
  let xp: string | undefined;
  const takeXp = () => (xp ??= words.take`\((\d+) XP\) ?`?.[0]);
  const endSentence = () => [words.endSentence(), takeXp()];
  if (eventOf(reader.turn, "settle")) {
    // What the player entered reads like a blow, as in "Hild drinks a potion", so earlier blows are read first.
    while (reader.due.some(({ turn }) => turn < reader.turn.number) && reader.read(BLOWS, words))
      endSentence();
    readSettlement(reader, words);
    takeXp();
  }
  // "Hild is left on 3 hp" ends a fight of Varto's too.
  const forms = eventOf(reader.turn, "end") ? [...CARDS, ...DEEDS] : FORMS;
  while (reader.read(forms, words)) endSentence();
  takeXp();
  words.end();
  if (!xp) return;
  reader.meets("XP");
  reader.tellXp(xp);
}

function readEntry(reader: Reader, entry: string) {
  const { room, line, ending } = partsOf(entry);
  if (room) {
    const fold = room.lines.indexOf("> [!varto-dice]- Dice");
    const [open, folded] =
      fold < 0 ? [room.lines, []] : [room.lines.slice(0, fold), room.lines.slice(fold + 1)];
    readRoom(reader, room.title, open.map(plain));
    readList(
      reader,
      folded.map((one) => one.replace(/^> /, "")),
      true,
    );
  } else if (line) readLine(reader, line);
  insist(ending || !reader.turn.ending, "the ending is not told");
  if (ending) readEnding(reader, ending.title, ending.lines);
  reader.insistOnOrder();
  reader.finish(entry === "");
  reader.insistOnBeliefs();
}

export function readStory(game: Game, entries: string[], tally: Tally = new Map()) {
  readEntries(game, entries, tally, readEntry);
}
