import { type App, type Plugin, PluginSettingTab, type SettingDefinitionItem } from "obsidian";
import { type Settings, readSettings, triggerFlaw } from "./stored";

export class SettingsStore {
  now: Settings = readSettings(null);

  constructor(private readonly plugin: Plugin) {}

  async load(): Promise<void> {
    this.now = readSettings(await this.plugin.loadData().catch(() => null));
  }

  async change(changes: Partial<Settings>): Promise<void> {
    this.now = readSettings({ ...this.now, ...changes });
    await this.plugin.saveData(this.now);
  }

  /** For what is only a convenience: a failure to save it must not cost a roll. */
  remember(changes: Partial<Settings>): void {
    this.change(changes).catch(() => undefined);
  }
}

export class SettingsTab extends PluginSettingTab {
  constructor(
    app: App,
    plugin: Plugin,
    private readonly store: SettingsStore,
  ) {
    super(app, plugin);
  }

  override getSettingDefinitions(): SettingDefinitionItem[] {
    return [
      {
        name: "Journal style",
        desc: "Story tells what happened, with the dice folded away. Full lists every roll. What is already written stays as it is.",
        control: { type: "dropdown", key: "journalStyle", options: { story: "Story", full: "Full" } },
      },
      {
        name: "Rules for new games",
        desc: "Varto can run fights, locks and traps, or leave them to your own game and only keep count. An empty map or board can be changed too.",
        control: { type: "dropdown", key: "system", options: { varto: "Varto's", own: "My own" } },
      },
      {
        name: "Use real dice",
        desc: "Ask for every roll, so that you can roll it at the table and type what came up.",
        control: { type: "toggle", key: "realDice" },
      },
      {
        name: "Tables folder",
        desc: "Tables here are offered first. A note with the name of a built-in table takes its place.",
        control: { type: "folder", key: "tablesFolder" },
      },
      {
        name: "Inline roll trigger",
        desc: "Type this, then dice or a table's name, and press Enter to roll in the middle of a sentence. Leave it empty to turn this off.",
        control: { type: "text", key: "trigger", validate: triggerFlaw },
      },
    ];
  }

  override getControlValue(key: string): unknown {
    return this.store.now[key as keyof Settings];
  }

  override setControlValue(key: string, value: unknown): Promise<void> {
    return this.store.change({ [key]: value });
  }
}
