import english from 'react-aria-components/i18n/en-US';
import { expect, test } from 'vitest';
import { ARIA_STRINGS } from './strings';

test.each(Object.entries(ARIA_STRINGS))('%s has every string translated', (name, strings) => {
  expect(Object.keys(strings).sort()).toEqual(Object.keys(english[name]).sort());
  for (const [key, text] of Object.entries(strings)) {
    expect(typeof text).toBe(typeof english[name][key]);
    expect(text).not.toBe(english[name][key]);
  }
});

test('announcements name the option and its state', () => {
  const { countAnnouncement, focusAnnouncement } = ARIA_STRINGS['@react-aria/combobox'];
  expect(countAnnouncement({ optionCount: 3 })).toBe('Có 3 lựa chọn.');
  expect(focusAnnouncement({ optionText: 'Huế', isSelected: true })).toBe('Huế, đã chọn');
});
