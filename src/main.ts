import { Plugin } from "obsidian";
import { type VartoApi, makeApi } from "./api";
import { addCommands } from "./plugin/commands/register";
import { InlineRolls } from "./plugin/commands/tables/inline";
import { Announcer } from "./plugin/display/announcer";
import { GameBlock } from "./plugin/display/block";
import { BLUR_STOCK } from "./plugin/display/blur-stock";
import { OpenViews } from "./plugin/display/open-views";
import { SIDEBAR, Sidebar } from "./plugin/display/sidebar";
import { KEEP_LETTERS_IN_ORDER } from "./plugin/display/typed-letters";
import { BOX_GAME } from "./plugin/games/box/game";
import { BOX_IN_TAVERN } from "./plugin/games/box/tavern";
import { drawerOf } from "./plugin/games/controller";
import { DUNGEON_GAME } from "./plugin/games/dungeon/game";
import type { Game } from "./plugin/games/game";
import { heroesInPlay } from "./plugin/games/in-play";
import { followRenames } from "./plugin/links/follow";
import { LinkMemory } from "./plugin/links/memory";
import { EntryWatch } from "./plugin/saving/entry-watch";
import { OpenGames } from "./plugin/saving/open-games";
import { NoteWriter } from "./plugin/saving/writer";
import { SettingsStore, SettingsTab } from "./plugin/settings";
import type { Varto } from "./plugin/varto";
import { muteJournalDice } from "./views/dice";

const GAMES: readonly Game[] = [BOX_GAME, DUNGEON_GAME];

export default class VartoPlugin extends Plugin {
  private readonly varto: Varto = {
    app: this.app,
    settings: new SettingsStore(this),
    writer: new NoteWriter(this.app),
    openGames: new OpenGames(),
    links: new LinkMemory(this.app),
    entries: new EntryWatch(this.app),
    views: new OpenViews(),
    announcer: new Announcer(),
    heroesAt: (target) => heroesInPlay(this.varto, target, GAMES),
    tavern: BOX_IN_TAVERN,
    lifetime: this,
  };

  readonly api: VartoApi = makeApi(this.varto);

  override async onload(): Promise<void> {
    const { varto } = this;
    await varto.settings.load();
    for (const part of [varto.writer, varto.links, varto.entries, varto.announcer]) this.addChild(part);
    const drawers = GAMES.map(drawerOf);
    for (const drawer of drawers) {
      this.registerMarkdownCodeBlockProcessor(drawer.rules.language, (source, element, context) => {
        context.addChild(new GameBlock(varto, drawer, source, element, context));
      });
    }
    this.registerMarkdownPostProcessor(muteJournalDice);
    this.registerEditorExtension([BLUR_STOCK, KEEP_LETTERS_IN_ORDER]);
    this.registerView(SIDEBAR, (leaf) => new Sidebar(leaf, varto, drawers));
    this.registerEvent(this.app.workspace.on("editor-change", (editor) => varto.views.noteTyping(editor)));
    this.registerEditorSuggest(new InlineRolls(varto));
    this.addSettingTab(new SettingsTab(this.app, this, varto.settings));
    followRenames(
      this,
      varto,
      GAMES.map(({ rules }) => rules),
    );
    addCommands(this, varto, GAMES);
  }

  override onExternalSettingsChange(): Promise<void> {
    return this.varto.settings.load();
  }
}
