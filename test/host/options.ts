import type { App } from "./app";
import type { Controls } from "./controls";
import type { Theme } from "./shell/layout";
import type { Switches } from "./switches";

/** How the host starts. A test sets `window.hostOptions` before the page loads. */
export interface HostOptions {
  /** The starting files by path, in place of the demo vault. */
  notes?: Record<string, string>;
  switches?: Partial<Switches>;
  /** The plugin's starting `data.json`. */
  settings?: unknown;
  theme?: Theme;
}

declare global {
  interface Window {
    hostOptions?: HostOptions;
    /** Both are set once the plugin has loaded and the first note is open. */
    app: App;
    host: Controls;
  }
}
