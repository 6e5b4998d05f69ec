import { BOX } from "../../../box/state";
import { PLAY_STYLE, simulateGame } from "../../../box/strategy";
import { runAsync } from "../../../dice/procedure";
import { actionDie } from "../../../dice/seeded";
import { writeHero } from "../../../party/hero-line";
import { vaultAnswerer } from "../../answerer";
import type { GameView } from "../../display/game-view";
import { messageOf } from "../../report";
import { yieldToUi } from "../../yield-to-ui";
import { announce, readPlayable } from "../controller";

const SIMULATED_GAMES = 1000;

export async function estimateOdds(gameView: GameView): Promise<void> {
  const { varto, viewState } = gameView;
  const { stats } = readPlayable(BOX, gameView.body).state.hero;
  const show = (text: string): void => {
    viewState.odds = { hero: writeHero(stats), text };
    for (const other of varto.views.live) if (other.viewState === viewState) other.redraw();
  };
  show(`Playing ${SIMULATED_GAMES.toLocaleString("en")} games…`);
  const [answerer, pause] = [vaultAnswerer(varto), yieldToUi()];
  let wins = 0;
  try {
    for (let game = 0; game < SIMULATED_GAMES; game++) {
      if (await runAsync(simulateGame(stats, game), answerer(actionDie(game, "odds")))) wins++;
      await pause();
    }
    const percent = Math.round((100 * wins) / SIMULATED_GAMES);
    show(
      `${stats.name} wins about ${percent}% of ${SIMULATED_GAMES.toLocaleString("en")} simulated games on other boards, played by one who ${PLAY_STYLE}.`,
    );
  } catch (error) {
    show(messageOf(error));
  }
  announce(gameView, viewState.odds?.text ?? "");
}
