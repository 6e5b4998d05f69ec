import axe from "axe-core";
import type { Page } from "playwright-core";

export async function violations(page: Page, selector: string) {
  await page.evaluate(axe.source);
  return page.evaluate(async (include) => {
    const { violations: found } = await (window as never as { axe: typeof axe }).axe.run(include);
    return found.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
    );
  }, selector);
}
