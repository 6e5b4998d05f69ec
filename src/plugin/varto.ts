import type { App, Component } from "obsidian";
import type { Announcer } from "./display/announcer";
import type { OpenViews } from "./display/open-views";
import type { EntryWatch } from "./saving/entry-watch";
import type { OpenGames } from "./saving/open-games";
import type { NoteWriter } from "./saving/writer";
import type { SettingsStore } from "./settings";

/** What every command and game needs of the running plugin. */
export interface Varto {
  app: App;
  settings: SettingsStore;
  writer: NoteWriter;
  openGames: OpenGames;
  entries: EntryWatch;
  views: OpenViews;
  announcer: Announcer;
  /** Unloads with the plugin, and takes its children with it. */
  lifetime: Component;
}
