/** ESLint holds imports to their layers. This finds circles, those through types included. */
export default {
  forbidden: [{ name: "no-import-cycle", severity: "error", from: {}, to: { circular: true } }],
  options: { tsPreCompilationDeps: true, includeOnly: "^src/.*\\.ts$" },
};
