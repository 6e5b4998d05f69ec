import { Plugin } from "obsidian";
import { type VartoApi, makeApi } from "./plugin/api";
import { InlineRolls } from "./plugin/commands/inline";
import { addCommands } from "./plugin/commands/register";
import { GameBlock } from "./plugin/display/block";
import { OpenViews } from "./plugin/display/open-views";
import { SIDEBAR, Sidebar } from "./plugin/display/sidebar";
import { LANGUAGES } from "./plugin/games/find-game";
import { EntryWatch } from "./plugin/saving/entry-watch";
import { NoteWriter } from "./plugin/saving/writer";
import { SettingsStore, SettingsTab } from "./plugin/settings";
import type { Varto } from "./plugin/varto";
import { muteJournalDice } from "./views/dice";

export default class VartoPlugin extends Plugin {
  private readonly varto: Varto = {
    app: this.app,
    settings: new SettingsStore(this),
    writer: new NoteWriter(this.app),
    views: new OpenViews(),
    entries: new EntryWatch(this.app),
    lifetime: this,
  };

  readonly api: VartoApi = makeApi(this.varto);

  override async onload(): Promise<void> {
    const { varto } = this;
    await varto.settings.load();
    for (const part of [varto.writer, varto.views, varto.entries]) this.addChild(part);
    for (const language of LANGUAGES) {
      this.registerMarkdownCodeBlockProcessor(language, (source, element, context) => {
        context.addChild(new GameBlock(varto, language, source, element, context));
      });
    }
    this.registerMarkdownPostProcessor(muteJournalDice);
    this.registerView(SIDEBAR, (leaf) => new Sidebar(leaf, varto));
    this.registerEditorSuggest(new InlineRolls(varto));
    this.addSettingTab(new SettingsTab(this.app, this, varto.settings));
    addCommands(this, varto);
  }

  override onExternalSettingsChange(): Promise<void> {
    return this.varto.settings.load();
  }
}
