export { default as spaces } from './grid/art/art.css';
