import * as codemirrorCommands from "@codemirror/commands";
import * as codemirrorState from "@codemirror/state";
import * as codemirrorView from "@codemirror/view";
import type { PluginManifest } from "obsidian";
import * as obsidian from "./api";
import type { App } from "./app";

const MODULE_URL = "/plugin/module.js";
const MODULES: Record<string, unknown> = {
  obsidian,
  "@codemirror/commands": codemirrorCommands,
  "@codemirror/state": codemirrorState,
  "@codemirror/view": codemirrorView,
};

type PluginClass = typeof obsidian.Plugin;
type CommonJsModule = { exports: { default?: PluginClass } };
type Factory = (require: (name: string) => unknown, module: CommonJsModule, exports: object) => void;

function requireModule(name: string): unknown {
  if (!(name in MODULES)) throw new Error(`Cannot find module '${name}'`);
  return MODULES[name];
}

/** Loads and unloads the one plugin that the server offers. */
export class Plugins {
  readonly plugins: Record<string, obsidian.Plugin> = {};

  constructor(
    private readonly app: App,
    readonly manifest: PluginManifest,
  ) {}

  /** `url` lets a benchmark load a copy that the browser has not compiled yet. */
  async enablePlugin(id: string, url = MODULE_URL): Promise<void> {
    if (id !== this.manifest.id || id in this.plugins) return;
    // The server wraps main.js in a function. Calling it anew resets the plugin's module state, as Obsidian does.
    const { default: factory } = (await import(url)) as { default: Factory };
    const module: CommonJsModule = { exports: {} };
    factory(requireModule, module, module.exports);
    const Main = module.exports.default ?? (module.exports as PluginClass);
    const plugin = (this.plugins[id] = new Main(this.app, this.manifest));
    await plugin.load();
  }

  async disablePlugin(id: string): Promise<void> {
    const plugin = this.plugins[id];
    delete this.plugins[id];
    plugin?.unload();
    await sleep(0);
  }
}
