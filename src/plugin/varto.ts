import type { App, Component } from "obsidian";
import { Announcer } from "./display/announcer";
import { OpenViews } from "./display/open-views";
import { LinkMemory } from "./links/memory";
import { EntryWatch } from "./saving/entry-watch";
import { OpenGames } from "./saving/open-games";
import { NoteWriter } from "./saving/writer";
import { SettingsStore } from "./settings";

/** What every command and game needs of the running plugin. */
export interface Varto {
  app: App;
  settings: SettingsStore;
  writer: NoteWriter;
  openGames: OpenGames;
  links: LinkMemory;
  entries: EntryWatch;
  views: OpenViews;
  announcer: Announcer;
  /** Unloads with the plugin, and takes its children with it. */
  lifetime: Component;
}
