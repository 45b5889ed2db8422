import { readdirSync, readFileSync } from 'node:fs';

export const DOCS = [
  'README.md',
  'README.ko.md',
  'CHANGELOG.md',
  ...readdirSync('docs', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name.replaceAll('\\', '/')}`),
];

/** The fenced blocks in one language, each with the place where it stands. */
export const examples = (language) =>
  DOCS.flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/^```(\w+)\n(.*?)^```$/gms)]
      .filter((block) => block[1] === language)
      .map((block, i) => ({ place: `${file}, ${language} example ${i + 1}`, code: block[2] })),
  );
