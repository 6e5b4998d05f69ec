import type { SettingControl, SettingDefinition, SettingDefinitionItem } from "obsidian";
import type { App } from "../app";
import type { Plugin } from "./plugin";

const holds = (flag: boolean | (() => boolean)) => (typeof flag === "function" ? flag() : flag);

type Input = HTMLInputElement | HTMLSelectElement;

function createInput(parent: HTMLElement, control: SettingControl, value: unknown): [Input, () => unknown] {
  const text = typeof value === "string" || typeof value === "number" ? String(value) : "";
  switch (control.type) {
    case "toggle": {
      const input = parent.createEl("input", { cls: "checkbox-container", type: "checkbox" });
      input.checked = value === true;
      return [input, () => input.checked];
    }
    case "dropdown": {
      const select = parent.createEl("select", "dropdown");
      for (const [key, label] of Object.entries(control.options)) {
        select.createEl("option", { value: key, text: label });
      }
      select.value = text;
      return [select, () => select.value];
    }
    case "number": {
      const { placeholder, min = null, max = null, step = null } = control;
      const input = parent.createEl("input", {
        type: "number",
        value: text,
        placeholder,
        attr: { min, max, step },
      });
      return [input, () => (input.value === "" ? (control.defaultValue ?? 0) : input.valueAsNumber)];
    }
    case "text":
    case "file":
    case "folder": {
      const input = parent.createEl("input", { type: "text", value: text, placeholder: control.placeholder });
      return [input, () => input.value];
    }
    default:
      throw new Error(`The test host has no "${control.type}" control.`);
  }
}

export class PluginSettingTab {
  containerEl = createDiv("vertical-tab-content");
  settingItems: SettingDefinitionItem[] = [];
  readonly #plugin: Plugin;
  #refreshers: (() => void)[] = [];

  constructor(
    public app: App,
    plugin: Plugin,
  ) {
    this.#plugin = plugin;
  }

  getSettingDefinitions(): SettingDefinitionItem[] {
    return [];
  }

  getControlValue(key: string): unknown {
    return this.#plugin.settings?.[key];
  }

  setControlValue(key: string, value: unknown): void | Promise<void> {
    const settings = (this.#plugin.settings ??= {});
    settings[key] = value;
    return this.#plugin.saveData(settings);
  }

  update(): void {
    this.settingItems = this.getSettingDefinitions();
    if (!this.containerEl.isConnected) return;
    this.containerEl.empty();
    this.#refreshers = [];
    this.#drawItems(this.containerEl, this.settingItems);
    this.refreshDomState();
  }

  refreshDomState(): void {
    for (const refresh of this.#refreshers) refresh();
  }

  hide(): void {
    this.containerEl.empty();
  }

  #drawItems(parent: HTMLElement, items: SettingDefinitionItem[]): void {
    for (const item of items) {
      const el = parent.createDiv("type" in item ? "setting-group" : "setting-item");
      this.#refreshers.push(() => el.toggle(holds(item.visible ?? true)));
      if ("type" in item) {
        const heading = item.type === "page" ? item.name : item.heading;
        if (heading) el.createDiv({ cls: "setting-item setting-item-heading", text: heading });
        this.#drawItems(el, item.items ?? []);
      } else {
        this.#drawRow(el, item);
      }
    }
  }

  #drawRow(row: HTMLElement, { name, desc, control, action, render }: SettingDefinition): void {
    if (render) throw new Error("The test host draws only declarative settings.");
    const info = row.createDiv("setting-item-info");
    info.createDiv({ cls: "setting-item-name", text: name });
    info.createDiv({ cls: "setting-item-description", text: desc });
    if (action) {
      row.setAttrs({ role: "button", tabindex: 0 });
      row.addEventListener("click", () => action(row, [...(row.parentElement?.children ?? [])].indexOf(row)));
    }
    if (!control) return;

    const stored = this.getControlValue(control.key) ?? control.defaultValue;
    const [input, read] = createInput(row.createDiv("setting-item-control"), control, stored);
    const errorEl = info.createDiv("setting-item-error");
    const accepts = async (value: unknown) => {
      const error = input.validationMessage || (await control.validate?.(value as never));
      errorEl.setText(error || "");
      return !error;
    };
    const commit = async (value: unknown) => {
      if (await accepts(value)) await this.setControlValue(control.key, value);
      this.refreshDomState();
    };
    input.setAttr("aria-label", name);
    input.addEventListener("input", () => void commit(read()));
    this.#refreshers.push(() => (input.disabled = holds(control.disabled ?? false)));
    void accepts(stored ?? read());
  }
}
