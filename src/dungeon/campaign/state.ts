// What an expedition knows of those before it. All of it is in its own log.
import type { EventNamed } from "../events";

export interface Past {
  expedition: EventNamed<"past">;
  graves: EventNamed<"grave">[];
}

export interface Campaign extends Pick<EventNamed<"arrive">, "number" | "size"> {
  /** The rank that its beasts are a match for. */
  danger: number;
  /** Oldest first. */
  past: Past[];
  /** By `markOf`, oldest first. */
  seen: Set<string>;
  hasShopped: boolean;
  bought: string[];
  /** Whether a hero has opened Varto's box in this visit, and who is in it now. */
  hasMetVarto: boolean;
  inBox?: string;
}
