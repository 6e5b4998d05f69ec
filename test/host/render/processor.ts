import type { Text } from "@codemirror/state";
import type { MarkdownSectionInformation } from "obsidian";
import type { Component } from "../api/component";
import type { App } from "../app";
import { recordFailure } from "../probe";
import { switches } from "../switches";
import type { Fence, Section } from "./sections";

interface ProcessorContext {
  docId: string;
  sourcePath: string;
  frontmatter: unknown;
  addChild(child: Component): void;
  getSectionInfo(el: HTMLElement): MarkdownSectionInformation | null;
}

export type Processor = (source: string, el: HTMLElement, context: ProcessorContext) => unknown;

/** One rendering of a note, or of a part of one. */
export interface Surface {
  app: App;
  kind: "editor" | "reading" | "embed" | "canvas" | "export";
  docId: string;
  /** The note that links are resolved from. */
  path: () => string;
  /** The note that processors are told of, where that is another. */
  sourcePath?: () => string;
  /** How many embeds this lies within. */
  depth: number;
  /** Collects the processors' promises, for an export. */
  pending?: Promise<unknown>[];
}

export const newDocId = () => crypto.randomUUID();

/** Where a section is at this moment. `fence` is given when it may have moved within the section. */
export type Locate = () => { doc: Text; section: Section; fence?: Fence } | null;

/** What is being drawn: where, for how long, and from which lines. */
export interface Drawing {
  surface: Surface;
  owner: Component;
  locate: Locate;
}

function extentOf({ kind }: Surface, section: Section): "container" | "fence" | "null" {
  if (kind === "canvas" || kind === "export" || (kind === "embed" && switches.embedInfo === "null"))
    return "null";
  if (section.block.kind === "fence") return "fence";
  if (section.block.kind.endsWith("list")) return switches.listRange;
  return kind === "editor" ? switches.quoteRangeInEditor : switches.quoteRangeInReading;
}

function sectionInfo(
  surface: Surface,
  spot: ReturnType<Locate>,
  drawn: Fence,
): MarkdownSectionInformation | null {
  if (!spot || switches.sectionInfo === "null") return null;
  const { doc, section, fence = drawn } = spot;
  const extent = extentOf(surface, section);
  if (extent === "null") return null;
  const top = doc.lineAt(section.from).number - 1;
  const inset = switches.rangeHasFenceLines ? 0 : 1;
  const lineStart = extent === "fence" ? top + fence.firstLine + inset : top;
  const lineEnd = extent === "fence" ? top + fence.lastLine - inset : doc.lineAt(section.to).number - 1;
  let text: string | undefined;
  return {
    lineStart,
    lineEnd,
    // Joined only when asked for, so that a benchmark does not time the host.
    get text() {
      return (text ??=
        switches.sectionText === "file"
          ? doc.toString()
          : section.block.text
              .split("\n")
              .slice(lineStart - top, lineEnd - top + 1)
              .join("\n"));
    },
  };
}

/** Draws a fence into `parent` with the processor for its language. */
export function runProcessor(parent: HTMLElement, fence: Fence, { surface, owner, locate }: Drawing): void {
  const { app } = surface;
  const el = parent.createDiv(`block-language-${fence.language}`);
  const sourcePath = (surface.sourcePath ?? surface.path)();
  const whenDrawn = locate();
  const context: ProcessorContext = {
    docId: surface.docId,
    sourcePath,
    get frontmatter() {
      const file = app.vault.getFileByPath(sourcePath);
      return file && app.metadataCache.getFileCache(file).frontmatter;
    },
    addChild: (child) => void owner.addChild(child),
    getSectionInfo: (asked) =>
      parent.contains(asked)
        ? sectionInfo(surface, switches.sectionInfo === "stale" ? whenDrawn : locate(), fence)
        : null,
  };
  const run = async () => {
    try {
      await app.processors.get(fence.language)?.(fence.source, el, context);
    } catch (error) {
      const detail = error instanceof Error ? error.stack : String(error);
      recordFailure(`The processor for "${fence.language}" threw ${detail}`);
    }
  };
  const running = run();
  surface.pending?.push(running);
}
