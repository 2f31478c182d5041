// Runs axe-core's WCAG 2.1 A and AA rules on a page.
import axe from "axe-core";

/** Each violation as a line of text. */
export async function violationsOn(page, within = "html") {
  await page.evaluate(axe.source);
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];
  const { violations } = await page.evaluate(
    ([scope, runOnly]) => window.axe.run(scope, { runOnly, preload: false }),
    [within, tags],
  );
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`));
}
