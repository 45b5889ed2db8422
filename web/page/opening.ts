// Puts opened files into the sandbox, with a notice wherever there is something to choose.
import { html, nothing } from 'lit-html';
import { select } from '../board/controls';
import { isInTextField } from '../element/shortcuts';
import { DEFAULT_OPTIONS } from '../engine';
import { FileError } from '../files/file-error';
import type { Problem } from '../files/moving-ai-problems';
import { openFiles, type Reading } from '../files/open';
import { loadPicture } from '../files/picture';
import { isSame, type Scene, sizeOf, type TileMap } from '../scene/scene';
import type { Page } from './context';
import { pictureDialog } from './picture-dialog';

const BENCHMARK_MOVES = { moves: 8, cornerCutting: 'never', diagonalCost: DEFAULT_OPTIONS.diagonalCost } as const;

const fits = (problem: Problem, map: TileMap): boolean =>
  problem.width === sizeOf(map).width && problem.height === sizeOf(map).height;

function offerReadings(page: Page, readings: Reading[], missingTilesets: string[]): void {
  let chosen = 0;
  const choose = (index: number): Promise<void> =>
    page.attempt(async () => {
      const map = await readings[index]?.read();
      page.session.workspace.edit({ ...page.scene, ...map });
      chosen = index;
    });
  page.notices.set('reading', () => {
    const t = page.t.notices;
    const name = (index: number): string => {
      const rule = readings[index]?.rule ?? { by: 'format' };
      return t.rules[rule.by]('layer' in rule ? rule.layer : '');
    };
    const isAllWall = page.scene.rows.every((row) => !/[^#]/.test(row));
    return html`<label>${t.readAs} ${select(t.readAs, chosen, [...readings.keys()], name, choose)}</label>
      ${isAllWall ? t.allWall : nothing} ${missingTilesets.length > 0 ? t.missingTilesets(missingTilesets.join(', ')) : nothing}`;
  });
}

function posed(scene: Scene, { start, goal }: Problem): Scene {
  return { ...scene, start, goal, options: { ...scene.options, ...BENCHMARK_MOVES } };
}

function offerProblems(page: Page, problems: Problem[]): void {
  let chosen = 0;
  const choose = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const problem = problems[input.valueAsNumber - 1];
    if (!problem || !fits(problem, page.scene)) return;
    chosen = input.valueAsNumber - 1;
    page.session.workspace.edit(posed(page.scene, problem));
    page.lab.seek(Infinity);
  };
  page.notices.set('problems', () => {
    const t = page.t.notices;
    const { scene, session } = page;
    const problem = problems[chosen];
    if (!problem) return nothing;
    const isPosed =
      isSame(scene.start, problem.start) &&
      isSame(scene.goal, problem.goal) &&
      Object.entries(BENCHMARK_MOVES).every(
        ([name, value]) => scene.options[name as keyof typeof BENCHMARK_MOVES] === value,
      );
    const figure = (cost: number | undefined): string => (cost === Infinity ? t.noPath : (cost?.toFixed(2) ?? '…'));
    const ours = session.workspace.runs[0]?.result;
    const figures = html`<span>${t.published}: <b>${figure(problem.length)}</b></span> <span>${t.ours}: <b>${figure(ours?.status === 'partial' ? Infinity : ours?.cost)}</b></span>`;
    return html`<label>${t.problem(problems.length)} <input type="number" min="1" max=${problems.length} .value=${`${chosen + 1}`} @input=${choose}></label>
      ${isPosed ? figures : t.otherScene}`;
  });
  page.lab.seek(Infinity);
}

/** Nothing changes until all the files have been read. */
export async function open(page: Page, files: File[]): Promise<void> {
  const { scene, readings = [], missingTilesets = [], picture, problems } = await openFiles(page.engine, files);
  if (picture) return page.show(pictureDialog(page, await loadPicture(picture)));
  const map = await readings[0]?.read();
  const next = scene ?? (map ? { ...page.scene, title: '', ...map } : page.scene);
  const misfit = problems?.find((problem) => !fits(problem, next));
  if (misfit) throw new FileError((m) => m.problemsNeedMap(misfit.width, misfit.height));

  page.replaceScene(problems?.[0] ? posed(next, problems[0]) : next);
  if (readings.length > 1) offerReadings(page, readings, missingTilesets);
  if (problems) offerProblems(page, problems);
}

export const textAsFile = (text: string): File => new File([text], 'pasted.txt');

export function acceptDropsAndPastes(page: Page): void {
  const receive = (event: Event, data: DataTransfer | null): void => {
    const files = [...(data?.files ?? [])];
    const text = data?.getData('text/plain') ?? '';
    if ((isInTextField(event) && text) || (files.length === 0 && !text.trim())) return;
    event.preventDefault();
    // A spreadsheet copies its cells as text and as a picture; the text is the exact one.
    const prefersText =
      files.length === 0 ||
      (event.type === 'paste' && /[\t\n]/.test(text.trim()) && files[0]?.type.startsWith('image/'));
    void page.attempt(() => open(page, prefersText ? [textAsFile(text)] : files));
  };
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => receive(event, event.dataTransfer));
  addEventListener('paste', (event) => receive(event, event.clipboardData));
}
