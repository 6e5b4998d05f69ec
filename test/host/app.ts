import type { Extension } from "@codemirror/state";
import type { PluginManifest } from "obsidian";
import { Commands } from "./api/commands";
import type { EditorSuggest } from "./api/editor-suggest";
import type { PluginSettingTab } from "./api/settings";
import { Plugins } from "./plugins";
import type { Processor } from "./render/processor";
import { FileManager, MetadataCache } from "./vault/metadata";
import type { Store } from "./vault/store";
import { Vault } from "./vault/vault";
import { Workspace } from "./workspace/workspace";

/** Starts the keys that are one vault's own. */
const VAULT_KEY = "vault-";

export class App {
  readonly vault: Vault;
  readonly workspace: Workspace;
  readonly commands: Commands;
  readonly plugins: Plugins;
  readonly metadataCache = new MetadataCache(this);
  readonly fileManager = new FileManager(this);
  readonly processors = new Map<string, Processor>();
  readonly editorExtensions = new Set<Extension>();
  readonly postProcessors = new Set<(el: HTMLElement) => unknown>();
  readonly editorSuggests = new Set<EditorSuggest<unknown>>();
  readonly settingTabs = new Map<string, PluginSettingTab>();
  readonly ribbonEl = createDiv("side-dock-actions");

  constructor(
    readonly store: Store,
    manifest: PluginManifest,
  ) {
    this.vault = new Vault(store);
    this.workspace = new Workspace(this);
    this.commands = new Commands(this.workspace);
    this.plugins = new Plugins(this, manifest);
  }

  loadLocalStorage(key: string): unknown {
    return JSON.parse(localStorage.getItem(VAULT_KEY + key) ?? "null");
  }

  saveLocalStorage(key: string, data: unknown): void {
    if (data === null) localStorage.removeItem(VAULT_KEY + key);
    else localStorage.setItem(VAULT_KEY + key, JSON.stringify(data));
  }
}
