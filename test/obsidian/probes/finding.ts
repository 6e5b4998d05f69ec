import type { Switches } from "../../host/switches";

export type SwitchName = keyof Switches;

/** The milliseconds between which a delay lies. */
export interface Delay {
  least: number;
  most: number;
}

/** A string may be one that the switch does not have, if the app goes a third way. */
export type Finding = boolean | string | Delay | { value: boolean; but: string } | { unknown: string };

export type Findings = Partial<Record<SwitchName, Finding>>;
