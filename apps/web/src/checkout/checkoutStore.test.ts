import { expect, test } from 'vitest';
import { createStorage } from '../runtime/storage';
import { checkoutStore } from './checkoutStore';

const CHOICE = {
  version: 1,
  request_id: '6f1d0c52-83b7-4a0e-9d34-5b2e7c8a1f60',
  basket: { items: [{ plan_id: 1 }] },
  consent: null,
  invoice_id: null,
  deposit_id: null,
  saved_at: 1,
};
const WAITING = { ...CHOICE, invoice_id: 4, deposit_id: 9 };

function browser() {
  const items = new Map();
  const local = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
  const tab = (userId = 1) =>
    checkoutStore(createStorage({ storage: () => local }), userId, '/mua');
  return { items, tab };
}

test('a choice in one tab leaves the payment of another, which only that one removes', () => {
  const { tab } = browser();
  const [paying, choosing] = [tab(), tab()];
  paying.write(WAITING);
  choosing.write({ ...CHOICE, basket: null });
  expect(tab().found).toEqual(WAITING);

  paying.write(null);
  expect(tab().found).toBeNull();
});

test('a reload keeps the time from which a checkout grows stale', () => {
  const { tab } = browser();
  tab().write(WAITING);
  tab().write({ ...WAITING, saved_at: 2 });
  expect(tab().found.saved_at).toBe(1);
});

test('another account, another version and damage all find nothing', () => {
  const { items, tab } = browser();
  tab().write(WAITING);
  expect(tab(2).found).toBeNull();

  for (const text of [JSON.stringify({ ...WAITING, version: 2 }), '{']) {
    items.set('checkout:1:/mua', text);
    expect(tab().found).toBeNull();
  }
});
