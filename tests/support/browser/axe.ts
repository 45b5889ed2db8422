import { readFileSync } from 'node:fs';
import { expect } from './fixtures';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

export async function expectClean(page, view) {
  await page.evaluate(`window.axe || (() => { ${AXE} })()`);
  const { violations } = await page.evaluate(() => window.axe.run({ rules: { 'target-size': { enabled: true } } }));
  expect
    .soft(
      violations.flatMap(({ id, nodes }) =>
        nodes.slice(0, 2).map(({ html, failureSummary }) => `${id}: ${html.slice(0, 150)} ${failureSummary}`),
      ),
      view,
    )
    .toEqual([]);
}
