// A note's properties, as values that can be paid into.
import { propertyLines } from "../entries";
import { type ParseYaml, isRecord } from "../places/yaml";

export type Properties = Record<string, unknown>;

export interface Property {
  path: string[];
  /** Its keys, joined by full stops. */
  label: string;
  value: unknown;
}

const DEEPEST = 3;

/** Null if the note's properties are not valid YAML, or are no set of properties. */
export function readProperties(text: string, parseYaml: ParseYaml): Properties | null {
  try {
    const properties = parseYaml(propertyLines(text).join("\n")) ?? {};
    return isRecord(properties) ? properties : null;
  } catch {
    return null;
  }
}

/** The least nested come first. */
export function listProperties(properties: Properties): Property[] {
  const found = Object.entries(properties).map(([key, value]) => ({ path: [key], value }));
  for (const { path, value } of found)
    if (isRecord(value) && path.length < DEEPEST)
      found.push(...Object.entries(value).map(([key, inner]) => ({ path: [...path, key], value: inner })));
  return found.map((one) => ({ ...one, label: one.path.join(".") }));
}

export function valueAt(properties: unknown, path: readonly string[]): unknown {
  return path.reduce((value, key) => (isRecord(value) ? value[key] : undefined), properties);
}

function isEmpty(value: unknown): boolean {
  return value === undefined || value === null || value === "";
}

/** An empty value is 0. Undefined for anything but a plain number. */
export function numberIn(value: unknown): number | undefined {
  if (isEmpty(value)) return 0;
  const isPlain =
    (typeof value === "number" || typeof value === "string") &&
    /^-?\d{1,15}(?:\.\d{1,4})?$/.test(String(value));
  return isPlain ? Number(value) : undefined;
}

/** Copper pieces as hundredths of gold must not grow a tail of digits. */
export function sum(one: number, other: number): number {
  return Number((one + other).toFixed(4));
}

/** Without its quotation marks, YAML reads a link as a list within a list. */
export function bareLinkIn(value: unknown): string | undefined {
  const [inner, other]: unknown[] = Array.isArray(value) ? (value as unknown[]) : [];
  return Array.isArray(inner) && other === undefined && inner.every((part) => typeof part !== "object")
    ? `[[${inner.join(", ")}]]`
    : undefined;
}

/** An empty value is an empty list. Undefined for anything but a list. */
export function listIn(value: unknown): unknown[] | undefined {
  if (isEmpty(value)) return [];
  const link = bareLinkIn(value);
  if (link) return [link];
  return Array.isArray(value) ? value : undefined;
}
