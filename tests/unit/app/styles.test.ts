// A feature's styles cannot reach another's.
import { readdirSync, readFileSync } from 'node:fs';
import { Features, transform } from 'lightningcss';
import { expect, test } from 'vitest';

const sheetsIn = (root) =>
  readdirSync(root, { recursive: true })
    .filter((file) => file.endsWith('.css'))
    .map((file) => ({ folder: file.split(/[/\\]/).at(-2), file, code: readFileSync(`${root}/${file}`) }));

/** With the nesting written out. */
function selectorsIn(code) {
  const selectors = [];
  const flat = transform({ filename: '', code, include: Features.Nesting }).code;
  transform({ filename: '', code: flat, visitor: { Selector: (selector) => void selectors.push(selector) } });
  return selectors;
}

function staysIn(feature, selector) {
  const isRoot = ({ kind, selectors }) =>
    (kind === 'where' &&
      selectors.every(([{ name, operation }]) => name === 'data-feature' && operation.value === feature)) ||
    (kind === 'is' && selectors.every((inner) => staysIn(feature, inner)));
  const root = selector.findIndex(isRoot);
  return (
    root >= 0 &&
    !selector
      .slice(root)
      .find(({ type }) => type === 'combinator')
      ?.value.includes('sibling')
  );
}

const classesIn = (sheets) => sheets.flatMap(({ code }) => `${code}`.match(/\.[a-z][\w-]*/g) ?? []);
const sheets = sheetsIn('web/app');

// The shell's styles are for all to use, and the sandbox's are held in by its element's shadow root.
test.each(sheets.filter(({ folder }) => folder !== 'shell' && folder !== 'sandbox'))(
  'every rule of $file stays inside its feature',
  ({ folder, code }) => {
    expect(selectorsIn(code).filter((selector) => !staysIn(folder, selector))).toEqual([]);
  },
);

test.each(['.preview', ':where([data-feature|="open"]) .preview', ':where([data-feature|="share"]) + p'])(
  '%s would not pass as a rule of Share',
  (selector) => {
    expect(staysIn('share', selectorsIn(Buffer.from(`${selector} { color: red }`))[0])).toBe(false);
  },
);

test('the sandbox styles no class that belongs to a feature inside it', () => {
  const of = (...folders) => classesIn(sheets.filter(({ folder }) => folders.includes(folder)));
  const common = [...classesIn(sheetsIn('web').filter(({ file }) => !file.startsWith('app'))), '.sandbox'];
  expect(of('art', 'check').filter((name) => of('sandbox').includes(name) && !common.includes(name))).toEqual([]);
});
