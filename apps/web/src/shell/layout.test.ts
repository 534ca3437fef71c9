import { expect, test } from 'vitest';
import { ROUTES } from '../routes';
import { viewportOf } from './layout';

test('the zoom lock works, and no page sets it', () => {
  expect(viewportOf({ lockMobileZoom: true })).toContain('user-scalable=no');
  for (const { layout } of ROUTES) expect(viewportOf(layout)).not.toMatch(/scalable|maximum/);
});
