import { expect, test } from 'vitest';
import { describeDevice } from './device';

const WEBKIT = 'AppleWebKit/537.36 (KHTML, like Gecko)';
const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15';

test.each([
  [
    `Mozilla/5.0 (Linux; Android 10; K) ${WEBKIT} Chrome/131.0 Mobile Safari/537.36`,
    'Chrome trên Android',
  ],
  [
    `Mozilla/5.0 (Windows NT 10.0) ${WEBKIT} coc_coc_browser/130.0 Chrome/124.0`,
    'Cốc Cốc trên Windows',
  ],
  [`${IPHONE} Version/18.1 Mobile/15E148 Safari/604.1`, 'Safari trên iPhone'],
  [`${IPHONE} Mobile/15E148 Zalo iOS/600`, 'Zalo trên iPhone'],
  ['Gọi ngay 0912345678/1.0 (x)', null],
  ['', null],
  [undefined, null],
])('%s is %s', (userAgent, words) => {
  expect(describeDevice(userAgent)).toBe(words);
});
