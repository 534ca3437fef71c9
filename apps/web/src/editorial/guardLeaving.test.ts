import { expect, test, vi } from 'vitest';
import { guardLeaving } from './guardLeaving';

/** An editor that was opened from its list, by someone who answers the question with `leaves`. */
function openEditor(leaves) {
  const entries = [{ href: '/list' }, { href: '/editor', state: { key: 'editor' } }];
  const page = Object.assign(new EventTarget(), {
    confirm: vi.fn(() => leaves),
    location: {
      get href() {
        return entries.at(-1).href;
      },
    },
    history: {
      get state() {
        return entries.at(-1).state;
      },
      pushState: (state, _title, href = page.location.href) => entries.push({ href, state }),
      back() {
        entries.pop();
        page.dispatchEvent(new Event('popstate'));
      },
    },
  });
  guardLeaving(page, new AbortController().signal);
  return { page, type: () => page.dispatchEvent(new Event('input')) };
}

test('Back leaves an untouched editor without a question', () => {
  const { page } = openEditor(false);
  page.history.back();
  expect([page.location.href, page.confirm.mock.calls.length]).toEqual(['/list', 0]);
});

test('after typing, Back asks each time, and a refusal keeps the editor', () => {
  const { page, type } = openEditor(false);
  type();
  page.history.back();
  page.history.back();
  expect([page.location.href, page.confirm.mock.calls.length]).toEqual(['/editor', 2]);
});

test('one Back and one answer leave, however much was typed', () => {
  const { page, type } = openEditor(true);
  type();
  type();
  page.history.back();
  expect([page.location.href, page.confirm.mock.calls.length]).toEqual(['/list', 1]);
});

test('Back from a link within the page asks nothing', () => {
  const { page, type } = openEditor(true);
  type();
  page.history.pushState(null, '', '/editor#main');
  page.history.back();
  expect([page.location.href, page.confirm.mock.calls.length]).toEqual(['/editor', 0]);
});
