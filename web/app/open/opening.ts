// Starts a map or a graph from opened files, asks where they leave a doubt, and reads them again in another way.

import { computed, effect, signal } from '@preact/signals-core';
import type { Engine } from '../../engine';
import { FileError } from '../../formats/file-error';
import { withImagesOf } from '../../import/art/images';
import { describesNodes } from '../../import/graphs/reading';
import { type BenchmarkProblem, checkFit } from '../../import/maps/moving-ai-problems';
import { openFiles } from '../../import/open';
import { loadPicture } from '../../import/pictures/load';
import { isRefusal, type Reading, type Result, type TextFile } from '../../import/reading';
import type { Scene } from '../../scene/scene';
import type { Session } from '../../session/session';
import { type GraphScene, isGraph } from '../../spaces/graph/scene';
import { textOfGraph } from '../../spaces/graph/text';
import { artOf, isGrid, type TileMap } from '../../spaces/grid/scene';
import type { Documents } from '../my-maps/documents';
import type { Library } from '../my-maps/library';
import { type Dialog, showDialog } from '../shell/dialogs';
import { sayWhatWasKept } from '../spaces/graph/streets';
import { addImages, isMissingFrom, sayWhatIsMissing } from '../spaces/grid/art/missing-images';
import {
  filesOf,
  type ImportedMap,
  importedMapOf,
  isAsRead,
  readingInForce,
  restore,
  toSourceFiles,
  withReading,
} from './imported-map';
import { kindOfReading } from './kinds';
import { t } from './messages';
import { chooseFilesDialog } from './open-dialog';
import { pictureDialog } from './picture-dialog';
import { type PreviewTask, previewDialog } from './preview/dialog';
import { offerProblems, withProblem } from './problems-notice';
import { sayHowRead } from './reading-notice';

export class Opening {
  /** How a map in My maps was imported. Files from an earlier visit are read only when they are wanted. */
  readonly #known = signal<{ id: string | undefined; imported(): Promise<ImportedMap | undefined> } | undefined>(
    undefined,
  );

  constructor(
    private readonly engine: Engine,
    private readonly session: Session,
    private readonly library: Library,
    private readonly documents: Documents,
  ) {
    const id = computed(() => documents.id);
    effect(() => void this.#recall(id.value));
  }

  /** The map on show came from a file that is still at hand. */
  get canReread(): boolean {
    const { id } = this.documents;
    return id !== undefined && id === this.#known.value?.id;
  }

  /** Nothing changes until all the files have been read, and any question has been answered. */
  async open(given: File[] | string): Promise<void> {
    const files = typeof given === 'string' ? [new File([given], t.pasted.map)] : given;
    const { engine, documents } = this;
    const shown = this.session.scene;
    if (isMissingFrom(shown, files)) return addImages(this.session, files);
    const opened = await openFiles(engine, files);
    const { name = '', scene, link, reading, texts = [], picture, problems, streets } = opened;
    if (picture) {
      const use = (map: TileMap): void => documents.create({ name, scene: documents.choices.withSettings(map) });
      showDialog(pictureDialog(engine, await loadPicture(picture), use));
    } else if (streets) {
      documents.create({ name, scene: documents.choices.withSettings(streets.map) });
      sayWhatWasKept(streets);
    } else if (reading && isGraph(shown) && (await describesNodes(texts, shown.graph))) await this.#addTo(shown, texts);
    else if (reading) {
      this.#ask({
        first: reading,
        texts,
        use: (chosen) => this.#start(name, importedMapOf(opened, chosen), problems),
        addFiles: (more) => this.open([...files, ...more]),
      });
    } else if (link) await documents.openLink(link);
    else if (scene) this.#create(name, scene, problems);
    else if (problems) this.#applyProblems(problems);
  }

  /** Only a reading with no doubt is used unasked. */
  #ask(task: Omit<PreviewTask, 'purpose'>): void {
    const { first } = task;
    if (isRefusal(first) || first.fault || first.doubts.length > 0)
      showDialog(previewDialog(this.engine, { ...task, purpose: 'asking' }));
    else task.use(first);
  }

  /** For files of h or positions, which are read together with the graph on show. */
  async #addTo(scene: GraphScene, more: readonly TextFile[]): Promise<void> {
    const own = { name: t.graphOnShow, text: textOfGraph(scene, false) };
    const known = this.canReread ? await this.#known.peek()?.imported() : undefined;
    const last = known && readingInForce(known, scene);
    const isKnown = known && last && isAsRead(scene, last);
    const opened = await openFiles(this.engine, filesOf([...(isKnown ? known.texts : [own]), ...more]));
    const { texts = [], reading } = opened;
    if (!reading) return;
    this.#ask({
      first: isKnown ? reading.with(last.choices) : reading,
      texts,
      use: (next) => this.#replaceWith(importedMapOf(opened, next), isKnown ? last : next),
      addFiles: (files) => this.open([...filesOf(more), ...files]),
    });
  }

  openDialog(): Dialog {
    return chooseFilesDialog((given) => this.open(given));
  }

  async rereadDialog(): Promise<Dialog> {
    const imported = await this.#known.peek()?.imported();
    if (!imported) throw new FileError((m) => m.sourceIsNoMap);
    return this.#dialogFor(imported, readingInForce(imported, this.session.scene));
  }

  #dialogFor(imported: ImportedMap, first: Reading): Dialog {
    const { scene } = this.session;
    const last = readingInForce(imported, scene);
    return previewDialog(this.engine, {
      first,
      texts: imported.texts,
      purpose: isAsRead(scene, last) ? 'changing' : 'forking',
      use: (next) => (next === last ? showDialog() : this.#reread(imported, next)),
      addFiles: async (more) => {
        const { texts = [], reading, look } = await openFiles(this.engine, [...filesOf(imported.texts), ...more]);
        if (reading) showDialog(this.#dialogFor({ ...imported, texts, look }, reading));
      },
    });
  }

  async #recall(id: string | undefined): Promise<void> {
    const source = id && (await this.library.sourceOf(id));
    if (!source || id !== this.documents.id || id === this.#known.peek()?.id) return;
    // A damaged source can fail in any way, and the map does not need it.
    this.#known.value = { id, imported: () => restore(this.engine, source).catch(() => undefined) };
  }

  #create(name: string, scene: Scene, problems: BenchmarkProblem[] | undefined, imported?: ImportedMap): void {
    const fit = problems && checkFit(this.engine, problems, scene, name);
    const first = problems?.[0] && isGrid(scene) ? withProblem(scene, problems[0]) : scene;
    this.documents.create({ name: scene.title || name, scene: first, source: imported && toSourceFiles(imported) });
    if (imported) this.#adopt(imported);
    if (fit) offerProblems(this.session, problems, fit);
  }

  #sceneOf({ latest, look }: ImportedMap): Scene {
    const kind = kindOfReading(latest);
    const scene = this.documents.choices.withSettings(kind.mapOf(this.engine, latest, look));
    return kind.withOwnSettings?.(scene) ?? scene;
  }

  #start(name: string, imported: ImportedMap, problems?: BenchmarkProblem[]): void {
    const { latest, look } = imported;
    const scene = this.#sceneOf(imported);
    this.#create(name === t.pasted.map ? t.pasted[latest.kind] : name, scene, problems, imported);
    sayWhatIsMissing(this.session, look?.faults ?? []);
  }

  /** Problems that come without a map are for the one on show. */
  #applyProblems(problems: BenchmarkProblem[]): void {
    const { scene } = this.session;
    const fit = checkFit(this.engine, problems, scene, this.documents.name);
    if (problems[0] && isGrid(scene)) this.#replace(withProblem(scene, problems[0]));
    offerProblems(this.session, problems, fit);
  }

  #replace(scene: Scene): void {
    this.session.history.edit(scene);
    showDialog();
    this.documents.returnToSandbox();
  }

  #adopt(imported: ImportedMap): void {
    this.#known.value = { id: this.documents.id, imported: async () => imported };
    const change = async (): Promise<void> => showDialog(await this.rereadDialog());
    sayHowRead(this.session, () => readingInForce(imported, this.session.scene), change);
  }

  /** A map as it was read gives way to the next reading. One that has been drawn on stays, as a map of its own. */
  #reread(imported: ImportedMap, next: Result): void {
    const { scene } = this.session;
    const last = readingInForce(imported, scene);
    if (isAsRead(scene, last)) this.#replaceWith(withReading(imported, next), last);
    else {
      const art = imported.look?.art && withImagesOf(imported.look.art, artOf(scene));
      this.#start(this.documents.name, { ...imported, look: { art, faults: [] }, earlier: [], latest: next });
    }
  }

  #replaceWith(imported: ImportedMap, last: Result): void {
    const { engine, session, library, documents } = this;
    const { latest, look } = imported;
    const next = kindOfReading(last).sceneAfter(engine, session.scene, last, latest, look);
    this.#replace(next ?? { ...this.#sceneOf(imported), title: session.scene.title });
    const source = toSourceFiles(imported);
    if (source && documents.id) library.amendSource(documents.id, source);
    this.#adopt(imported);
  }
}
