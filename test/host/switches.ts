/**
 * Obsidian is closed source. Each behaviour that is only reported or assumed has a switch here, so that the
 * plugin can be tested whichever way it falls. The defaults are what plugin authors report.
 */
export interface Switches {
  /** `getSectionInfo` is right, or as it was when the block was drawn, or always null. */
  sectionInfo: "exact" | "stale" | "null";
  /** What the section info's `text` holds. */
  sectionText: "file" | "section";
  /** Whether a fence's range includes its two fence lines. */
  rangeHasFenceLines: boolean;
  /** The range of a fence in a callout or quote, in Live Preview. */
  quoteRangeInEditor: Extent;
  /** The same in Reading view. */
  quoteRangeInReading: Extent;
  /** The range of a fence in a list. */
  listRange: Extent;
  /** Section info in an embed: none, or with lines counted from the embedded fragment or from its file. */
  embedInfo: "null" | "fragment" | "file";
  /** Which note `sourcePath` names in an embed. */
  embedSourcePath: "embedded" | "host";
  /** The `sourcePath` of a canvas text card. */
  canvasSourcePath: "empty" | "canvas";
  /** With a canvas in front, the active file is the canvas. Otherwise it is still the last note. */
  canvasIsActiveFile: boolean;
  /** A PDF export waits for each processor's promise. */
  exportWaits: boolean;
  /** A changed block is drawn before the old one unloads. */
  drawsBeforeUnload: boolean;
  /** `el` is not yet in the document when its processor runs. */
  drawsDetached: boolean;
  /** Reading view unloads the sections that are far out of sight. */
  readingDropsSections: boolean;
  /** How long Reading view takes to show a change. */
  readingRedrawMs: number;
  /** A click that bubbles out of a block moves the cursor into its source, or focuses its embed. */
  clickMovesCursor: boolean;
  /** A write through the editor scrolls the cursor into view, even when it does not move the cursor. */
  writeScrollsToCursor: boolean;
  /** Opening a note with `eState: { line }` moves the cursor there, which opens a callout's source. */
  lineMovesCursor: boolean;
  /** Opening a note with `eState: { scroll }` scrolls to that line. Otherwise it is ignored. */
  scrollStateScrolls: boolean;
  /** In Reading view, a write through the editor does nothing. */
  readingIgnoresEditor: boolean;
  /** Live Preview drops a write through the editor that touches the properties. */
  livePreviewGuardsProperties: boolean;
  /** Each edit restarts the editor's two-second save timer. */
  typingRestartsSave: boolean;
  /** Whose text is left after a disk write under an unsaved editor. The other's is dropped. */
  conflictWinner: "disk" | "editor";
  /** An editor's save keeps the file's CRLF and byte order mark. */
  saveKeepsLineEndings: boolean;
  /** `vault.read` and `cachedRead` return CRLF as it is on disk. */
  readKeepsCrlf: boolean;
  /** How long an edit takes to reach a second pane on the same note. */
  paneSyncMs: number;
  /** The `origin` of an edit becomes CodeMirror's `userEvent`, which keeps its undo step apart. */
  originIsUserEvent: boolean;
  /** The metadata cache knows nothing of unsaved edits. */
  metadataTrails: boolean;
  /** As in Apple's WebKit, a press does not focus a button that has no `tabindex`. */
  appleFocus: boolean;
  /** How long a modal takes to close. It restores the selection only then. */
  modalCloseMs: number;
  /** `activeEditor` is null while a sidebar has the focus. */
  sidebarHidesEditor: boolean;
  /** Another plugin has put an editor of its own in each pane, ahead of the note's. */
  foreignEditor: boolean;
  /** The main window's `ResizeObserver` reports nothing of an element in a pop-out. */
  popoutResizeStalls: boolean;
  /** An `aria-label` makes a tooltip, which throws for an SVG element. */
  labelsAreTooltips: boolean;
  /** A swipe that starts with `touchstart` closes the right drawer. */
  swipeClosesDrawer: boolean;
}

/** The whole list, quote or callout; the fence alone; or no section info. */
type Extent = "container" | "fence" | "null";

export const DEFAULT_SWITCHES: Readonly<Switches> = {
  sectionInfo: "exact",
  sectionText: "file",
  rangeHasFenceLines: true,
  quoteRangeInEditor: "null",
  quoteRangeInReading: "container",
  listRange: "container",
  embedInfo: "null",
  embedSourcePath: "embedded",
  canvasSourcePath: "empty",
  canvasIsActiveFile: true,
  exportWaits: true,
  drawsBeforeUnload: true,
  drawsDetached: true,
  readingDropsSections: true,
  readingRedrawMs: 0,
  clickMovesCursor: true,
  writeScrollsToCursor: false,
  lineMovesCursor: true,
  scrollStateScrolls: true,
  readingIgnoresEditor: true,
  livePreviewGuardsProperties: true,
  typingRestartsSave: false,
  conflictWinner: "disk",
  saveKeepsLineEndings: true,
  readKeepsCrlf: true,
  paneSyncMs: 50,
  originIsUserEvent: true,
  metadataTrails: true,
  appleFocus: false,
  modalCloseMs: 0,
  sidebarHidesEditor: false,
  foreignEditor: false,
  popoutResizeStalls: true,
  labelsAreTooltips: true,
  swipeClosesDrawer: true,
};

/** Between them, these flip every switch. */
export const PROFILES = {
  reported: {},
  blind: {
    sectionInfo: "null",
    embedSourcePath: "host",
    canvasSourcePath: "canvas",
    canvasIsActiveFile: false,
    drawsBeforeUnload: false,
    typingRestartsSave: true,
    originIsUserEvent: false,
  },
  stale: {
    sectionInfo: "stale",
    quoteRangeInEditor: "container",
    embedInfo: "fragment",
    drawsDetached: false,
    readingRedrawMs: 40,
    conflictWinner: "editor",
    paneSyncMs: 300,
  },
  literal: {
    sectionText: "section",
    quoteRangeInEditor: "fence",
    quoteRangeInReading: "fence",
    listRange: "fence",
    embedInfo: "file",
    drawsBeforeUnload: false,
    drawsDetached: false,
    readingDropsSections: false,
    clickMovesCursor: false,
    lineMovesCursor: false,
    scrollStateScrolls: false,
    readingIgnoresEditor: false,
    livePreviewGuardsProperties: false,
    paneSyncMs: 0,
    metadataTrails: false,
    popoutResizeStalls: false,
    labelsAreTooltips: false,
    swipeClosesDrawer: false,
  },
  careless: {
    rangeHasFenceLines: false,
    quoteRangeInReading: "null",
    listRange: "null",
    embedInfo: "fragment",
    embedSourcePath: "host",
    exportWaits: false,
    saveKeepsLineEndings: false,
    readKeepsCrlf: false,
  },
  jumpy: { writeScrollsToCursor: true },
  phone: { appleFocus: true, modalCloseMs: 150, sidebarHidesEditor: true, foreignEditor: true },
} satisfies Record<string, Partial<Switches>>;

/** The switches in force. Each is read when it matters, so a test may change one at any time. */
export const switches: Switches = { ...DEFAULT_SWITCHES };
