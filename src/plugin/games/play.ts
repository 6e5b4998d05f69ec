// The one way to change a game, for a click, the sidebar and a command alike.
import { type Procedure, Stopped } from "../../dice/procedure";
import { actionDie, freshSeed } from "../../dice/seeded";
import type { PartyAction } from "../../party/events";
import { fieldsInUse } from "../../party/hero";
import type { GameEvent } from "../../save/events";
import { editBody } from "../../save/fence";
import { isOwnSystem } from "../../save/header";
import { recordAction, undoAction } from "../../save/record";
import { type Playable, playable, readGame } from "../../save/replay";
import { mendLinks, trustLinks } from "../links/follow";
import { withLinkedHeroes } from "../party/hero-lines";
import type { LockedGame } from "../party/locked-game";
import { takePaymentsBack } from "../party/take-back";
import { runWithPlayer } from "../prompts/run-with-player";
import { showWarning } from "../report";
import { type GameChange, SavedGame } from "../saving/saved-game";
import { type JournalTarget, planEntry } from "./add-entry";
import type { Game } from "./game";
import { resumeWriting } from "./looking-back";
import { planRemoval } from "./remove-entry";

/** Where the player is acting from. */
export interface Origin {
  /** Finds the note that an entry goes to. */
  journal: () => Promise<JournalTarget> | JournalTarget;
  /** Asks for real dice even though the setting is off. */
  real?: boolean;
}

/** A game and its note, as they stand before one action. */
interface Turn<State, Event> {
  game: Playable<State, Event>;
  noteText: string;
}

/** Locks a saved game, reads it, and hands it to `task`. Resolves to false if the task was not run. */
export function withLock<State, Event extends GameEvent, Action>(
  definition: Game<State, Event, Action>,
  saved: SavedGame,
  origin: Origin,
  task: (locked: LockedGame<State, Event, Action>) => Promise<unknown>,
): Promise<boolean> {
  const { varto } = saved;
  const { replays } = varto.openGames;
  const { rules, journal } = definition;
  return saved.open(rules, async (seen, write, textBefore) => {
    const mends = await mendLinks(saved, rules, seen);
    if (mends.length > 0 && !(await write({ edits: mends }))) return false;
    const [written, noteText] =
      mends.length > 0 ? [editBody(seen, mends), await varto.writer.read(saved.file)] : [seen, textBefore];
    const linked = await withLinkedHeroes(definition, saved, replays.take(rules, written));
    const game = playable(linked.game);
    const { body } = game;

    /** The numbers of any `hero: [[Note]]` go in before whatever is written first. */
    async function commit(change: GameChange): Promise<boolean> {
      const edits = linked.edits.splice(0);
      if (edits.length > 0 && !(await write({ edits, rolled: change.rolled }))) return false;
      for (const warning of linked.warnings.splice(0)) showWarning(warning);
      if (!(await write(change))) return false;
      trustLinks(saved, body, change.edits);
      return true;
    }

    async function turnAt(changed: readonly string[]): Promise<Turn<State, Event>> {
      return { game: playable(replays.take(rules, changed)), noteText: await varto.writer.read(saved.file) };
    }

    /** Resolves to the new body, or to null if nothing was written. */
    async function playOne(turn: Turn<State, Event>, action: Action | PartyAction): Promise<string[] | null> {
      const [number, seed] = [turn.game.actions.length + 1, turn.game.seed || freshSeed()];
      const target = journal && (await resumeWriting(saved, await origin.journal()));
      const rolling = { die: actionDie(number, seed), real: origin.real, home: saved.file.path };
      let played = turn.game;
      const start = (again: boolean): Procedure<Event[]> => {
        if (again) played = playable(readGame(rules, turn.game.body, turn.game));
        return definition.play(played.state, action);
      };
      const events = await runWithPlayer(varto, start, rolling).catch(async (error: unknown) => {
        if (!(await definition.offerToMend?.(locked, error))) throw error;
      });
      if (!events) return null;
      const { state } = played;
      const text = journal?.entry(state, varto.settings.now.journalStyle);
      const entry = target && text ? await planEntry(saved, turn.noteText, target, text) : null;
      const edits = recordAction(rules, played, entry ? [...events, entry.event] : events, seed);
      const changed = editBody(turn.game.body, edits);
      replays.advance(rules, played, changed, seed);
      // The game goes first: an entry for an action that the log lacks would be false.
      if (!(await commit({ edits, rolled: text || definition.tell(state, events), ...entry?.withGame })))
        return null;
      await entry?.afterGame?.();
      varto.announcer.say(definition.announce(state, events));
      return changed;
    }

    async function play(action: Action | PartyAction): Promise<boolean> {
      const changed = await playOne({ game, noteText }, action);
      const next = changed && definition.follows?.(playable(replays.read(rules, changed)).state);
      // A player who stops the second action keeps the first, so "nothing was written" would be false.
      if (next)
        await playOne(await turnAt(changed), next).catch((error: unknown) => {
          if (!(error instanceof Stopped)) throw error;
        });
      return changed !== null;
    }

    async function undoOne(turn: Turn<State, Event>): Promise<string[] | null> {
      const removal = journal && planRemoval(saved, turn.noteText, journal, turn.game);
      const edits = undoAction(rules, turn.game);
      if (!(await commit({ edits, ...removal?.withGame }))) return null;
      await removal?.afterGame?.();
      return editBody(turn.game.body, edits);
    }

    async function undo(): Promise<boolean> {
      await definition.checkUndo?.(locked);
      const changed = await undoOne({ game, noteText });
      if (!changed) return false;
      await takePaymentsBack(locked);
      if (definition.hasFollowed?.(game.actions.at(-1) ?? [])) await undoOne(await turnAt(changed));
      varto.announcer.say("Undone.");
      return true;
    }

    async function edit(change: GameChange): Promise<boolean> {
      if (change.edits.length === 0 && !change.also) return false;
      const { fault } = replays.read(rules, editBody(body, change.edits));
      if (fault) throw new Error(`That change was not made, because then ${fault.cause}.`);
      return commit(change);
    }

    const locked = {
      varto,
      file: saved.file,
      game,
      party: definition.partyOf(game.state),
      grammar: rules.grammar,
      heroFields: fieldsInUse(definition.heroFields, isOwnSystem(game.parsed)),
      asWritten: (item: string) => definition.asWritten?.(game.state, item) ?? item,
      play,
      isUnchanged: () => commit({ edits: [] }),
      undo,
      edit,
    };
    await task(locked);
    return true;
  });
}
