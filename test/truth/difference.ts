/** A field that is absent, undefined or without a value of its own is the same once it has been through the log. */
function isNothing(value): boolean {
  return value === undefined || (value?.constructor === Object && Object.values(value).every(isNothing));
}

/** Where two states first differ, or null. They may have circles, as a map does. */
export function difference(one, other, paired = new Map<object, object>()): string | null {
  if (one === other || typeof one === "function") return null;
  if (typeof one !== "object" || typeof other !== "object" || !one || !other)
    return isNothing(one) && isNothing(other) ? null : ` is ${String(one)}, and not ${String(other)}`;
  if (one.kind) {
    if (paired.has(one)) return paired.get(one) === other ? null : " is another place";
    paired.set(one, other);
  }
  // The names that a dungeon has used come in another order once they are in their room's event.
  if (one instanceof Set) return difference([...one].sort(), [...other].sort(), paired);
  if (one instanceof Map) return difference([...one], [...other], paired);
  if (Array.isArray(one) && one.length !== other.length) return ` has ${one.length}, and not ${other.length}`;
  for (const key of Array.isArray(one) ? one.keys() : Object.keys({ ...one, ...other })) {
    const found = difference(one[key], other[key], paired);
    if (found) return `.${key}${found}`;
  }
  return null;
}
