// dist/embed.html: the widget alone, with the scene in the fragment and its attributes in the query.

import { viewAttributes } from '../../element/attributes/view';
import type {} from '../../element/public';
import { describeFailure, isInputError } from '../../formats/file-error';
import { readLink } from '../../formats/link';
import { chooseLanguage } from '../../messages/choose-language';

const ALLOWED = [
  'lang',
  'theme',
  'controls',
  'panels',
  'predict',
  'overlay',
  'labels',
  'code',
  'marks',
  'highlight',
  'autoplay',
  'loop',
  'readonly',
  'walker',
  'speed',
];

async function show(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const language = chooseLanguage([query.get('lang'), ...navigator.languages]);
  document.documentElement.lang = language;
  const main = document.querySelector('main');
  try {
    const { scene, view } = await readLink(location.hash.slice(1));
    const lab = Object.assign(document.createElement('astar-lab'), { scene });
    // Explain is the page's. A frame has the panels that its query names.
    const shown = viewAttributes({ ...view, explain: false }, query.has('panels') ? { panels: '' } : {});
    const chosen = [...query].filter(([name]) => ALLOWED.includes(name));
    for (const [name, value] of Object.entries({ framed: '', ...shown, ...Object.fromEntries(chosen) }))
      if (value !== undefined) lab.setAttribute(name, `${value}`);
    main?.replaceChildren(lab);
  } catch (error) {
    if (!isInputError(error)) throw error;
    const message = document.createElement('p');
    message.setAttribute('role', 'alert');
    message.textContent = describeFailure(language, error);
    main?.replaceChildren(message);
  }
}

addEventListener('hashchange', show);
void show();
