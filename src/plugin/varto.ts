import type { App, Component } from "obsidian";
import type { Roller } from "../sheets/stat-names";
import { Announcer } from "./display/announcer";
import { OpenViews } from "./display/open-views";
import { LinkMemory } from "./links/memory";
import { EntryWatch } from "./saving/entry-watch";
import { OpenGames } from "./saving/open-games";
import { NoteWriter, type Target } from "./saving/writer";
import { SettingsStore } from "./settings";
import type { Tavern } from "./tavern";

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
  /** The heroes in play in a note, whichever game it has. */
  heroesAt(target: Target): Promise<Omit<Roller, "note">>;
  tavern: Tavern;
  /** Unloads with the plugin, and takes its children with it. */
  lifetime: Component;
}
