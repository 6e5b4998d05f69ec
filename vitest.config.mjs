import { defineConfig } from "vitest/config";
import { packedNotes } from "./scripts/pack-notes.mjs";

/** Tests import their fixtures as text. */
const markdownAsText = {
  name: "markdown-as-text",
  transform: (text, id) => (id.endsWith(".md") ? `export default ${JSON.stringify(text)};` : null),
};

export default defineConfig({
  define: packedNotes(),
  plugins: [markdownAsText],
  test: {
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["test/e2e/**"],
          // These tests change no module, so each worker loads the source once.
          isolate: false,
          testTimeout: 120_000,
        },
      },
      {
        extends: true,
        test: {
          name: "browser",
          include: ["test/e2e/**/*.test.ts"],
          exclude: process.env.VARTO_FULL ? [] : ["test/e2e/install.test.ts"],
          globalSetup: ["test/e2e/setup.ts"],
          expect: { poll: { timeout: 10_000, interval: 20 } },
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
