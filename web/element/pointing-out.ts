// Reads the attributes `marks` and `highlight`.
import type { Note } from '../board/view';
import type { Place } from '../engine';
import { checkCell, checkOneOf, show } from '../engine/api/arguments';
import { EngineError } from '../engine/api/errors';
import { CELL_STATES, type CellState } from '../playback/moment';
import { toCell } from '../scene/attributes';
import { hasPlace, type Scene, sizeOf } from '../scene/scene';

function placeIn(scene: Scene, attribute: string, text: string): Place {
  if (scene.rows) return checkCell(attribute, toCell(text), sizeOf(scene));
  if (hasPlace(scene, text)) return text;
  throw new EngineError((m) => m.unknownNode(attribute, show(text)));
}

/** As in "3,4:Look here; 5,1:And here". A semicolon with no colon after it is part of the text. */
export function readMarks(marks: string, scene: Scene): Note[] {
  const items = marks.split(scene.rows ? /;\s*(?=$|\d+\s*,\s*\d+\s*(?:[:;]|$))/ : /;\s*(?=$|[^;]*:)/);
  return items
    .filter((item) => item.trim())
    .map((item) => {
      const [place = '', ...text] = item.split(':');
      return { place: placeIn(scene, 'marks', place.trim()), text: text.join(':').trim() };
    });
}

/** As in "open", "3,4; 5,1" or "A, B". */
export function readHighlight(text: string, scene: Scene): { states: CellState[]; notes: Note[] } {
  const items = text.match(scene.rows ? /-?[\d.]+\s*,\s*-?[\d.]+|[^\s;,]+/g : /[^\s;,]([^;,]*[^\s;,])?/g) ?? [];
  const isState = (item: string): boolean =>
    scene.rows ? !item.includes(',') : !hasPlace(scene, item) && CELL_STATES.includes(item as CellState);
  return {
    states: items.filter(isState).map((item) => checkOneOf('highlight', item, CELL_STATES)),
    notes: items.filter((item) => !isState(item)).map((item) => ({ place: placeIn(scene, 'highlight', item) })),
  };
}
