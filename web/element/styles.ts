import board from '../board/board.css';
import { PALETTE_CSS } from '../board/palette';
import panels from '../panels/panels.css';
import controls from './controls.css';
import layout from './layout.css';

/** Adopted rather than put in a <style>, which a Content Security Policy may forbid. */
export const styles = new CSSStyleSheet();
styles.replaceSync(`${layout}.lab{${PALETTE_CSS}}${controls}${board}${panels}`);
