import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { CATEGORY_TREE, postingConfigFor } from '../catalog';
import { sampleListing } from '../samples';
import { editConflictOf } from './editContext';
import { changedParts, valuesOfListing } from './editing';
import { draftOf } from './postingContext';
import { postingMachine } from './postingMachine';
import { listedPricing } from './pricing';
import { readTypedNumbers } from './readDraft';

const FIRST = {
  ...sampleListing(),
  version: 1,
  rejection: null,
  street: null,
  contact_name: 'Lan',
};
const SECOND = { ...FIRST, version: 2, price: 4_600_000_000 };

function answerTo(field) {
  if (field.type === 'choice') return fc.constantFrom(...field.choices.map(({ id }) => id));
  if (field.type !== 'number') return fc.integer({ min: 1950, max: 30_000 });
  return field.decimals
    ? fc.integer({ min: 500, max: Math.min(field.max * 1000, 1e9) }).map((n) => n / 1000)
    : fc.integer({ min: field.min, max: field.max });
}

function pricingIn(config) {
  const amount = fc.option(fc.integer({ min: 1000, max: 1e14 }));
  const price_unit = fc.constantFrom(...config.price_units);
  const posted =
    config.pricing === 'price'
      ? { price: amount, salary: fc.constant(null) }
      : { price: fc.constant(null), salary: fc.record({ min: amount, max: amount }) };
  return fc
    .record({ ...posted, price_unit })
    .map((pricing) => listedPricing({ ...pricing, currency: 'VND' }, config));
}

test('in every category, a listing opens as a form that reads back the same', () => {
  for (const { id } of CATEGORY_TREE.flatMap((root) =>
    root.children.length > 0 ? root.children : [root],
  )) {
    const config = postingConfigFor(id);
    const answers = fc.record(
      Object.fromEntries(config.fields.map((field) => [field.key, answerTo(field)])),
    );
    const roundTrip = fc.property(answers, pricingIn(config), (attributes, pricing) => {
      const listing = { ...FIRST, ...pricing, category_id: config.category_id, attributes };
      const read = readTypedNumbers(valuesOfListing(listing), config);
      expect([read.unreadable, read.attributes]).toEqual([{}, attributes]);
      expect(listedPricing(read.pricing, config)).toEqual(pricing);
    });
    fc.assert(roundTrip, { seed: 6, numRuns: 20 });
  }
});

function edit(saved, draft = null) {
  const input = { draft, saved, requestId: 'a', contactName: 'Hòa', year: 2026 };
  const actor = createActor(postingMachine, { input }).start();
  actor.send({ type: 'configLoaded', config: postingConfigFor(saved.subcategory_id) });
  return (type = 'none', rest = {}) => {
    actor.send({ type, ...rest });
    return actor.getSnapshot().context;
  };
}

const retitle = (send) => send('change', { patch: { title: 'Nhà mới sơn lại' } });

test('an edit opens on the details, and is a draft only while it differs', () => {
  const send = edit(FIRST);
  expect([send().step, draftOf(send())]).toEqual(['details', null]);
  expect(draftOf(retitle(send))).toMatchObject({ listing_version: 1 });
  expect(draftOf(send('change', { patch: { title: FIRST.title } }))).toBeNull();
});

test('a newer version replaces a form that has no changes', () => {
  const context = edit(FIRST)('savedLoaded', { saved: SECOND });
  expect([editConflictOf(context), context.values.price]).toEqual([null, '4.600.000.000']);
});

test('a newer version and a changed form conflict, also after a reload', () => {
  const send = edit(FIRST);
  const draft = draftOf(retitle(send));
  for (const context of [send('savedLoaded', { saved: SECOND }), edit(SECOND, draft)()]) {
    expect(editConflictOf(context)).toBe(SECOND);
    expect(changedParts(context, SECOND)).toEqual(['title', 'price']);
  }
});

test.each([
  ['keepMine', { title: 'Nhà mới sơn lại', price: '4.850.000.000' }],
  ['restart', { title: FIRST.title, price: '4.600.000.000' }],
])('%s settles a conflict', (choice, values) => {
  const context = edit(SECOND, draftOf(retitle(edit(FIRST))))(choice, { requestId: 'b' });
  expect(context).toMatchObject({ version: 2, values, config: expect.any(Object) });
  expect([editConflictOf(context), context.config === null]).toEqual([null, false]);
});

test('a cached older version neither conflicts with a draft nor drops it', () => {
  const context = edit(FIRST, draftOf(retitle(edit(SECOND))))();
  expect([editConflictOf(context), draftOf(context).listing_version]).toEqual([null, 2]);
});
