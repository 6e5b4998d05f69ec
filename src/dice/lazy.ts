/** For a pattern that knows every script's letters. Building them all at once would slow the plugin's loading. */
export function lazy(make: () => RegExp): () => RegExp {
  let pattern: RegExp | undefined;
  return () => (pattern ??= make());
}
