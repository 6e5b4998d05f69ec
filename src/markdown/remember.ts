/** One action asks about the same text several times. */
export function rememberingLast<Result>(read: (text: string) => Result): (text: string) => Result {
  let last: { text: string; result: Result } | null = null;
  return (text) => {
    if (last?.text !== text) last = { text, result: read(text) };
    return last.result;
  };
}

/** Keeps a result for each object while it lives, until it is asked for with another `version`. */
export function rememberingEach<Owner extends object, Result>(): (
  owner: Owner,
  version: unknown,
  make: () => Result,
) => Result {
  const kept = new WeakMap<Owner, { version: unknown; result: Result }>();
  return (owner, version, make) => {
    const known = kept.get(owner);
    if (known && known.version === version) return known.result;
    const result = make();
    kept.set(owner, { version, result });
    return result;
  };
}
