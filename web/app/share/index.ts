export { ShareDialog } from './dialog';
export { lessonsShareDialog } from './lessons';
export { saveDialog } from './save-dialog';
