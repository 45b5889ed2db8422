import { translated } from '../shell/language';

const en = {
  intro: 'Searches worth watching. Each plays with a click, and is then yours to change.',
};

const ko: typeof en = {
  intro: '볼 만한 탐색을 모았습니다. 누르면 바로 재생되고, 마음대로 고칠 수 있습니다.',
};

export const t = translated({ en, ko });
