// A plugin that finds which way the app falls on the test host's switches. It uses only Obsidian's own API.
import { Plugin } from "obsidian";
import { DRAWING } from "./drawing";
import type { Finding, SwitchName } from "./finding";
import { SECTIONS } from "./sections";
import { Tools } from "./tools";
import { WINDOWS } from "./windows";
import { WRITING } from "./writing";

const PROBES = { ...SECTIONS, ...DRAWING, ...WRITING, ...WINDOWS };

export default class ProbePlugin extends Plugin {
  readonly names = Object.keys(PROBES) as SwitchName[];
  #tools!: Tools;

  override onload(): void {
    this.#tools = new Tools(this);
  }

  async probe(name: SwitchName): Promise<Finding> {
    try {
      await this.#tools.reset();
      return (await PROBES[name]?.(this.#tools)) ?? { unknown: "it has no probe" };
    } catch (error) {
      return { unknown: error instanceof Error ? error.message : String(error) };
    }
  }
}
