import type { App, Component } from "obsidian";
import type { EntryWatch } from "./games/entry-watch";
import type { Stages } from "./games/stages";
import type { SettingsStore } from "./settings";
import type { NoteWriter } from "./writer";

/** What every command and game needs of the running plugin. */
export interface Varto {
  app: App;
  settings: SettingsStore;
  writer: NoteWriter;
  stages: Stages;
  entries: EntryWatch;
  /** Unloads with the plugin, and takes its children with it. */
  lifetime: Component;
}
