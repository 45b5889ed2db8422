import { language } from '../../web/app/shell/language';
import { PAGE_KINDS } from '../../web/app/spaces';
import { DEFAULT_OPTIONS } from '../../web/engine';

const modules = import.meta.glob('../../web/{app/**,import/*}/messages.ts', { eager: true });

/** Every feature's words, by the path of their file. */
export function pageWordsIn(wanted) {
  language.value = wanted;
  const wordsOf = (module) => {
    if (module.worksheetText)
      return Object.keys(PAGE_KINDS).map((field) => ({
        ...module.worksheetText({ [field]: { nodes: [], edges: [] }, options: DEFAULT_OPTIONS }),
      }));
    // The readers in web/import are handed their language.
    return module.t ? { ...module.t } : (module.phrase?.((all) => all)(wanted) ?? Object.values(module)[0][wanted]);
  };
  return Object.fromEntries(Object.entries(modules).map(([path, module]) => [path, wordsOf(module)]));
}
