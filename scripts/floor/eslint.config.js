// Refuses features that are too new for the floor. Biome does all other linting.
import css from '@eslint/css';
import parser from '@typescript-eslint/parser';
import { defineConfig } from 'eslint/config';
import baseline from 'eslint-plugin-baseline-js';

/** The last Baseline year that the floor has in full. Later features are allowed by name. */
const available = 2022;

const SCRIPTS = {
  available,
  includeWebApis: { preset: 'type-aware' },
  includeJsBuiltins: { preset: 'type-aware' },
  ignoreFeatures: [
    // The floor has the parts of these that are used.
    'abortsignal-timeout',
    'array-by-copy',
    'canvas-2d',
    'compression-streams',
    'constructed-stylesheets',
    'inert',
    'keyboard-events',
    'offscreen-canvas',
    'print',
    'slot-assign',
    // A hint.
    'canvas-2d-willreadfrequently',
    // An iPhone lacks it, so call it with `?.()`.
    'fullscreen',
  ],
};

const STYLES = {
  available,
  allowProperties: [
    // The floor has these.
    'accent-color',
    'container-type',
    'outline',
    'page',
    'paint-order',
    // The build adds prefixes.
    'mask-image',
    'print-color-adjust',
    'user-select',
    // A browser without these loses nothing.
    'forced-color-adjust',
    'resize',
    'scrollbar-width',
  ],
  allowAtRules: ['page'],
  // The floor has color-mix(), and the build lowers light-dark() and nesting.
  allowFunctions: ['color-mix', 'light-dark'],
  allowSelectors: ['nesting'],
};

export default defineConfig(
  {
    files: ['**/*.ts'],
    // Types tell whose member a name is.
    languageOptions: { parser, parserOptions: { projectService: true } },
    plugins: { baseline: { rules: baseline.rules } },
    rules: { 'baseline/use-baseline': ['error', SCRIPTS] },
  },
  {
    files: ['**/*.css'],
    language: 'css/css',
    plugins: { css },
    rules: { 'css/use-baseline': ['error', STYLES] },
  },
);
