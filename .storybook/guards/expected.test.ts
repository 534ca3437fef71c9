import { expect, test } from 'vitest';
import { surprises } from './expected.ts';

test('an expected fault excuses itself and no other', () => {
  expect(surprises('error', ['Error: boom', 'Missing key'], ['boom'])).toEqual([
    'Unexpected error: Missing key',
  ]);
});

test('an expected fault must happen', () => {
  expect(surprises('error', [], ['boom'])).toEqual(['The expected error did not happen: boom']);
});
