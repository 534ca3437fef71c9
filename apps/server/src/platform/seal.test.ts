import { expect, test } from 'vitest';
import { seal, unseal } from './seal';
import { readSettings } from './settings';

const settings = readSettings({ APP_SECRET: 'a'.repeat(32) });

test('a sealed text opens only unaltered, and under its own secret', () => {
  const sealed = seal(settings, 'Mã 123456');
  expect(unseal(settings, sealed)).toBe('Mã 123456');
  expect(seal(settings, 'Mã 123456')).not.toBe(sealed);
  expect(Buffer.from(sealed, 'base64url').includes('123456')).toBe(false);

  expect(() => unseal(settings, sealed.slice(0, -2))).toThrow();
  expect(() => unseal(readSettings({ APP_SECRET: 'b'.repeat(32) }), sealed)).toThrow();
});
