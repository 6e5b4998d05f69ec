import type { App, Component } from "obsidian";
import type { OpenViews } from "./display/open-views";
import type { EntryWatch } from "./saving/entry-watch";
import type { NoteWriter } from "./saving/writer";
import type { SettingsStore } from "./settings";

/** What every command and game needs of the running plugin. */
export interface Varto {
  app: App;
  settings: SettingsStore;
  writer: NoteWriter;
  views: OpenViews;
  entries: EntryWatch;
  /** Unloads with the plugin, and takes its children with it. */
  lifetime: Component;
}
