import type { Codec } from "./codecs";
import { type Phrase, Unreadable, excerpt, quote, splitField, splitPhrases, unquote } from "./syntax";

type Field = Codec<unknown> & { optional?: true; subject?: true };

/** Each keyword of a game, with its fields in the order that they are written. */
export type Grammar = Record<string, Record<string, Field>>;

type ValueOf<F> = F extends Codec<infer Value> ? Value : never;
export type Values<Fields> = {
  [Name in keyof Fields as Fields[Name] extends { optional: true } ? never : Name]: ValueOf<Fields[Name]>;
} & {
  [Name in keyof Fields as Fields[Name] extends { optional: true } ? Name : never]?: ValueOf<Fields[Name]>;
};

/** `is` holds the keyword, and `dice` the text in round brackets after each field. */
export type EventOf<G extends Grammar> = {
  [Keyword in keyof G]: Readonly<
    { is: Keyword; dice?: { [Name in keyof G[Keyword]]?: string } } & Values<G[Keyword]>
  >;
}[keyof G];

/** What is known of an event of any game. */
export interface GameEvent {
  is: string;
}

type LooseEvent = Record<string, unknown> & { is: string; dice?: Record<string, string | undefined> };

/** A later release may have written it, so it is no damage to repair. */
export class UnknownKeyword extends Unreadable {}

export function optional<K extends Field>(codec: K): K & { optional: true } {
  return { ...codec, optional: true };
}

/** The value that follows the keyword, with no name of its own. */
export function subject<K extends Field>(codec: K): K & { subject: true } {
  return { ...codec, subject: true };
}

export function belongsTo<Event extends GameEvent, G extends Grammar>(
  group: G,
  event: Event,
): event is Extract<Event, { is: keyof G }> {
  return Object.hasOwn(group, event.is);
}

/** Ends a switch over events, so that a keyword with no case does not compile. */
export function unhandled(event: never): never {
  throw new Error(`No rule handles ${JSON.stringify(event)}.`);
}

export function readValue<Value>(name: string, codec: Codec<Value>, written: string): Value {
  const value = codec.read(unquote(written));
  if (value === undefined) throw new Unreadable(`${name} must be ${codec.expects}, not ${excerpt(written)}`);
  return value;
}

export function readEvents<G extends Grammar>(grammar: G, line: string): EventOf<G>[] {
  const events = splitPhrases(line).map((phrases) => readEvent(grammar, phrases));
  if (events.length === 0) throw new Unreadable("the action is empty");
  return events as EventOf<G>[];
}

/** None for a line that cannot be read. */
export function tryEvents<G extends Grammar>(grammar: G, line: string): EventOf<G>[] {
  try {
    return readEvents(grammar, line);
  } catch (error) {
    if (error instanceof Unreadable) return [];
    throw error;
  }
}

export function readsAsEvents(grammar: Grammar, line: string): boolean {
  return tryEvents(grammar, line).length > 0;
}

function readEvent(grammar: Grammar, [head, ...rest]: Phrase[]): LooseEvent {
  const [keyword, subjectText] = splitField(head?.text ?? "");
  if (!keyword) throw new Unreadable(`an event must start with a word, not ${excerpt(subjectText)}`);
  const fields = Object.hasOwn(grammar, keyword) ? grammar[keyword] : undefined;
  if (!fields) throw new UnknownKeyword(`this version of Varto does not know the event ${excerpt(keyword)}`);
  const written = new Map<string, Omit<Phrase, "raw">>();
  for (const { text, dice } of rest) {
    const [name, value] = splitField(text);
    if (name === keyword && !(name in fields))
      throw new Unreadable("put “;” between two events, and not a comma");
    written.set(name, { text: value, dice });
  }
  const dice: Record<string, string> = {};
  const event: LooseEvent = { is: keyword, dice };
  for (const [name, field] of Object.entries(fields)) {
    const phrase = field.subject ? { text: subjectText, dice: head?.dice } : written.get(name);
    if (phrase?.text) event[name] = readValue(name, field, phrase.text);
    else if (!field.optional) throw new Unreadable(`“${keyword}” lacks its ${name}`);
    if (phrase?.dice) dice[name] = phrase.dice;
  }
  return event;
}

export function writeEvents<Event extends GameEvent>(grammar: Grammar, events: readonly Event[]): string {
  return (events as readonly GameEvent[] as readonly LooseEvent[])
    .map((event) => writeEvent(grammar[event.is] ?? {}, event))
    .join("; ");
}

function writeEvent(fields: Record<string, Field>, event: LooseEvent): string {
  let line = event.is;
  for (const [name, field] of Object.entries(fields)) {
    // A blank cell of a table says nothing, and an empty text could not be read back.
    if (event[name] === undefined || (field.optional && event[name] === "")) continue;
    const dice = event.dice?.[name];
    line += `${field.subject ? "" : `, ${name}`} ${quote(field.write(event[name]))}${dice ? ` (${dice})` : ""}`;
  }
  return line;
}
