import { BOX } from "../../../box/state";
import { PLAY_STYLE, simulateGame } from "../../../box/strategy";
import { runAsync } from "../../../dice/procedure";
import { actionDie } from "../../../dice/seeded";
import { writeHero } from "../../../party/hero-line";
import { vaultAnswerer } from "../../answerer";
import type { Stage } from "../../display/game-view";
import { messageOf } from "../../report";
import { breathe } from "../../yield-to-ui";
import { announce, readPlayable } from "../controller";

const SIMULATED_GAMES = 1000;

export async function estimateOdds(stage: Stage): Promise<void> {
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
