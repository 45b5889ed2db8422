// Renders the first screen into index.html, in each language and for both shapes of screen.
import { readFileSync } from 'node:fs';
import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
import { PALETTE_CSS } from '../../web/board/palette';
import { lowerCss } from './styles';

const SHEETS = [
  'element/layout',
  'element/controls',
  'board/board',
  'panels/panels',
  'diagram/diagram',
  'spaces/grid/grid',
  'app/shell/page',
  'app/sandbox/sandbox',
  'app/first-screen/first-screen',
];

/** What only the live page has a use for, and the size that the board had in its make-believe room. */
const UNUSED =
  /<!--.*?-->|<select.*?<\/select>| (?:id|part|aria-(?!disabled|current)\w+|data-[xy])="[^"]*"| style="width:[^"]*"/gs;

export async function firstScreenHtml(): Promise<string> {
  // These need the engine, which is not built yet when this file is loaded.
  const { loadEngine } = await import('../../web/engine');
  const { MESSAGES } = await import('../../web/messages/languages');
  const { firstScreen } = await import('../../web/app/first-screen/markup');
  const engine = await loadEngine();
  const templates = (Object.keys(MESSAGES) as (keyof typeof MESSAGES)[]).flatMap((language) =>
    [false, true].map((isUpright) => {
      const markup = collectResultSync(render(firstScreen(engine, language, isUpright)));
      return `<template lang="${language}" data-upright="${isUpright}">${markup.replace(UNUSED, '').replace(/\s+/g, ' ')}</template>`;
    }),
  );
  const sheets = SHEETS.map((name) => readFileSync(`web/${name}.css`, 'utf8')).join('');
  const css = lowerCss(`:root,.lab{${PALETTE_CSS}}${sheets}`, 'first-screen.css');
  return `<div id="first-screen" data-feature="first-screen" hidden><style>${css}</style>${templates.join('')}</div>`;
}
