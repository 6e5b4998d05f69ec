import { arrange } from "../../box/arrange";
import { RANKS } from "../../box/board";
import { type BoxAction, playBox } from "../../box/play";
import { rankKeys } from "../../box/ranks";
import { sight } from "../../box/sight";
import { BOX, liveTrap } from "../../box/state";
import { tellBox } from "../../box/story";
import { PLAY_STYLE, simulateGame } from "../../box/strategy";
import { writeMap } from "../../box/text-map";
import { runAsync } from "../../dice/procedure";
import { actionDie, freshDie, freshSeed } from "../../dice/seeded";
import { addFenceAfter } from "../../note/fence";
import { newGame } from "../../note/game";
import { dropLastAction, setLines } from "../../note/sheet";
import { writeHero } from "../../party/hero";
import { recordAction } from "../../party/record";
import { describeRoom } from "../../views/box/board";
import type { BoxDesk } from "../../views/desk";
import { vaultAnswerer } from "../answerer";
import { breathe } from "../breathe";
import { attended } from "../prompts/attended";
import { BOX_FIELDS, askHero, askSettlement, fightOutcomes } from "../prompts/heroes";
import { attempt, messageOf } from "../report";
import { act, announce, commitSettings, readPlayable, sharedDesk } from "./desk";
import { gameMenu } from "./extras";
import type { Seat } from "./seat";
import type { Stage } from "./stage";

const SIMULATED_GAMES = 1000;

async function play(stage: Stage, seat: Seat, body: readonly string[], action: BoxAction): Promise<void> {
  const game = readPlayable(BOX, body);
  const box = game.state;
  const seed = game.seed || freshSeed();
  const events = await attended(stage.varto, playBox(box, action), {
    die: actionDie(game.actions.length + 1, seed),
  });
  const rolled = events.map((event) => tellBox(event, box.hero.name, String)).join(" ");
  const edits = recordAction(BOX.grammar, game, events, { seed, hero: box.hero.hero });
  if (!(await seat.commit(body, { edits, rolled }))) return;
  const room =
    events.some(({ is }) => is === "enter") && sight(box, false).find(({ room }) => room === box.at);
  announce(stage, room ? `${rolled} ${describeRoom(room)}.` : rolled);
}

async function estimateOdds(stage: Stage): Promise<void> {
  const { varto, memory } = stage;
  const { hero } = readPlayable(BOX, stage.body).state.hero;
  const show = (text: string): void => {
    memory.odds = { hero: writeHero(hero), text };
    for (const other of varto.stages.live) if (other.memory === memory) other.redraw();
  };
  show(`Playing ${SIMULATED_GAMES.toLocaleString("en")} games…`);
  const [answerer, pause] = [vaultAnswerer(varto), breathe()];
  let wins = 0;
  try {
    for (let game = 0; game < SIMULATED_GAMES; game++) {
      if (await runAsync(simulateGame(hero, game), answerer(actionDie(game, "odds")))) wins++;
      await pause();
    }
    const percent = Math.round((100 * wins) / SIMULATED_GAMES);
    show(
      `${hero.name} wins about ${percent}% of ${SIMULATED_GAMES.toLocaleString("en")} simulated games on other boards, played by one who ${PLAY_STYLE}.`,
    );
  } catch (error) {
    show(messageOf(error));
  }
  announce(stage, memory.odds?.text ?? "");
}

async function nameRanks(stage: Stage): Promise<void> {
  const { memory, varto } = stage;
  memory.rankNames = [];
  const keys = await runAsync(rankKeys(), vaultAnswerer(varto)(freshDie));
  memory.rankNames = keys.map(
    ({ monster, trap }, rank) => `${RANKS[rank]}: ${monster.name}, ${trap.name.toLowerCase()}`,
  );
  if (varto.stages.live.has(stage)) stage.draw();
}

export function boxDesk(stage: Stage): BoxDesk {
  const { varto } = stage;
  const setting = (
    key: string,
    values: (body: readonly string[]) => Promise<string[] | null> | string[],
  ): void =>
    act(stage, async (seat, body) => {
      const lines = await values(body);
      if (lines) await commitSettings(seat, BOX, body, setLines(readPlayable(BOX, body).sheet, key, lines));
    });
  const odds = {
    title: "Show the chance of winning",
    icon: "percent",
    run: (): void => attempt(varto, () => estimateOdds(stage)),
  };
  return {
    ...sharedDesk(stage, BOX, () => [odds, ...gameMenu(stage)]),
    play: (action) => act(stage, (seat, body) => play(stage, seat, body, action)),
    undo: () =>
      act(stage, async (seat, body) => {
        if (await seat.commit(body, { edits: dropLastAction(readPlayable(BOX, body).sheet) }))
          announce(stage, "Undone.");
      }),
    settle: () =>
      act(stage, async (seat, body) => {
        const box = readPlayable(BOX, body).state;
        const outcomes = liveTrap(box, box.at)
          ? [{ id: "done", label: "Take the damage" }]
          : fightOutcomes(true);
        const settlement = await askSettlement(varto, [box.hero], outcomes);
        if (settlement) await play(stage, seat, body, { deed: "settle", settlement });
      }),
    chooseHero: (from) =>
      setting("hero", async () => {
        const hero = typeof from === "string" ? await askHero(varto, BOX_FIELDS, from) : from;
        return hero && [writeHero(hero)];
      }),
    playAgain: () =>
      act(stage, async (seat, body) => {
        const seed = freshSeed();
        const next = [...newGame(seed), `hero: ${writeHero(readPlayable(BOX, body).state.hero.hero)}`];
        const written = await seat.commit(body, {
          edits: [],
          successor: next,
          also: (fence) => (text) => ({ edits: [addFenceAfter(text, fence, next)] }),
        });
        if (!written) return;
        stage.venue.follow?.(seed);
        announce(stage, "A new board is ready below this one.");
      }),
    arrange: (arrangement) =>
      setting("map", (body) => writeMap(arrange(readPlayable(BOX, body).state, arrangement))),
    showGmView(shown) {
      stage.memory.gmPanes.set(stage.venue.pane(), shown);
      Object.assign(stage.memory, { held: undefined, rankNames: undefined });
      stage.redraw();
    },
    keepGmView(kept) {
      stage.memory.gmPanes.set(stage.venue.pane(), true);
      setting("view", () => (kept ? ["gm"] : []));
    },
    nameRanks: () => attempt(varto, () => nameRanks(stage)),
  };
}
