import { appendFileSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";

/** Prints Markdown as the run goes, and keeps it in `report.md`, so that a run that breaks off leaves what it found. */
export class Report {
  #passed = 0;
  #failed = 0;

  constructor(readonly folder: string) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
  }

  line(text = ""): void {
    process.stdout.write(`${text}\n`);
    appendFileSync(join(this.folder, "report.md"), `${text}\n`);
  }

  heading(text: string): void {
    this.line(`\n## ${text}\n`);
  }

  pass(name: string): void {
    this.#passed++;
    this.line(`- ok: ${name}`);
  }

  fail(name: string, error: unknown): void {
    this.#failed++;
    const cause = stripVTControlCharacters(error instanceof Error ? error.message : String(error));
    this.line(`- **FAILED: ${name}**\n\n${cause.trim().replace(/^/gm, "      ")}\n`);
  }

  /** An error in `part` is one failure, and the run goes on. */
  async attempt(name: string, part: () => Promise<void>): Promise<void> {
    await part().catch((error) => this.fail(name, error));
  }

  finish(): void {
    this.line(`\n${this.#passed} passed, ${this.#failed} failed.`);
    process.exitCode = this.#failed > 0 ? 1 : 0;
  }
}
