export type { PastedAd, PasteOptions } from './pastedAd';
export { readPastedAd } from './readPastedAd';
