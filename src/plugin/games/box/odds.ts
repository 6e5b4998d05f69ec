import type { Box } from "../../../box/state";
import { PLAY_STYLE, simulateGame } from "../../../box/strategy";
import { runAsync } from "../../../dice/procedure";
import { actionDie } from "../../../dice/seeded";
import { grouped } from "../../../english/words";
import { writeHero } from "../../../party/hero-line";
import type { BoxViewState } from "../../../views/box/controller";
import { vaultAnswerer } from "../../answerer";
import { GameView } from "../../display/game-view";
import { messageOf } from "../../report";
import { yieldToUi } from "../../yield-to-ui";

const SIMULATED_GAMES = 1000;

export async function estimateOdds(gameView: GameView, box: Box | null): Promise<void> {
  if (!box) return;
  const { varto } = gameView;
  const viewState: BoxViewState = gameView.viewState;
  const { stats } = box.hero;
  const show = (text: string): void => {
    viewState.odds = { hero: writeHero(stats), text };
    varto.views.redraw(viewState);
  };
  show(`Playing ${grouped(SIMULATED_GAMES)} games…`);
  const [answerer, pause] = [vaultAnswerer(varto), yieldToUi()];
  let wins = 0;
  try {
    for (let game = 0; game < SIMULATED_GAMES; game++) {
      if (await runAsync(simulateGame(stats, game), answerer(actionDie(game, "odds")))) wins++;
      await pause();
    }
    const percent = Math.round((100 * wins) / SIMULATED_GAMES);
    show(
      `${stats.name} wins about ${percent}% of ${grouped(SIMULATED_GAMES)} simulated games on other boards, played by one who ${PLAY_STYLE}.`,
    );
  } catch (error) {
    show(messageOf(error));
  }
  gameView.say(viewState.odds?.text ?? "");
}
