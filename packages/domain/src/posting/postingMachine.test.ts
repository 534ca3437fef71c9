import { expect, test, vi } from 'vitest';
import { createActor, fromCallback, fromPromise, waitFor } from 'xstate';
import { FailureError } from '../failure/failure';
import { draftOf } from './postingContext';
import { postingMachine } from './postingMachine';

const config = {
  category_id: 35,
  subcategory_id: null,
  fields: [
    { key: 'km', label: 'Số km', type: 'number', unit: 'km', min: 0, max: 1e6, required: false },
  ],
  pricing: 'price',
  price_units: ['total'],
  photo_required: true,
};
const DETAILS = {
  title: 'Honda Vision 2021',
  body: 'Xe chính chủ, máy êm.',
  attributes: { km: '12.000 KM' },
};
const PRICING = { price: '27tr5', city_id: 79, district_id: 778 };
const REQUEST_ID = '7c0f6f0e-5a53-4d0b-9d0a-0c1f6f1d2e3a';
const file = (key, name = `${key}.jpg`, size = 1000) => ({ key, name, size });
const photo = (id) => ({ id, url: `/${id}`, srcset: '', width: 4, height: 3 });

function open(draft = null) {
  const running = new Set();
  const submit = vi.fn(async () => ({ id: 1 }));
  const actors = {
    uploadPhoto: fromCallback(({ input }) => {
      running.add(input.key);
      return () => running.delete(input.key);
    }),
    submitListing: fromPromise(({ input }) => submit(input)),
  };
  const input = { draft, requestId: REQUEST_ID, contactName: 'Lan', year: 2026 };
  const actor = createActor(postingMachine.provide({ actors }), { input }).start();
  const send = (type, rest) => {
    actor.send({ type, ...rest });
    return actor.getSnapshot();
  };
  if (!draft) send('chooseCategory', { id: 35 });
  send('configLoaded', { config });
  return {
    actor,
    send,
    running,
    submit,
    finish: (key) => send('upload.done', { key, photo: photo(key) }),
  };
}

function atReview() {
  const wizard = open();
  wizard.send('change', { patch: { ...DETAILS, ...PRICING } });
  wizard.send('photo.add', { files: [file('a')] });
  wizard.send('next');
  expect(wizard.send('next').value).toEqual({ editing: 'review' });
  return wizard;
}

test('submitting waits for the photos, then sends what was typed once, as numbers', async () => {
  const { actor, send, finish, submit } = atReview();
  expect(send('submit').value).toBe('awaitingPhotos');
  finish('a');
  send('submit');
  const { context } = await waitFor(actor, (snapshot) => snapshot.matches('posted'));
  expect(submit).toHaveBeenCalledExactlyOnceWith(
    expect.objectContaining({
      price: 27_500_000,
      attributes: { km: 12_000 },
      images: ['a'],
      request_id: REQUEST_ID,
    }),
  );
  expect(draftOf(context)).toBeNull();
});

test('a step names only its own faults', () => {
  const { context } = open().send('next');
  expect(Object.keys(context.failure.fields).sort()).toEqual(['body', 'images', 'title']);
});

test.each([
  ['hai chục', /phải là một số tiền/],
  ['850.00', /phải là một số tiền/],
  ['2tr/tháng', /Đơn vị/],
  ['', /hãy nhập giá/],
  ['999999 tỷ', /tối đa/],
])('the price "%s" is refused and kept as typed', (price, message) => {
  const { send } = atReview();
  send('back');
  send('change', { patch: { price } });
  const { value, context } = send('next');
  expect([value, context.values.price]).toEqual([{ editing: 'pricing' }, price]);
  expect(context.failure.fields.price).toMatch(message);
});

test('three photos upload at a time, and unusable files say why', () => {
  const { send, running, finish } = open();
  const files = [...'abcd'].map((key) => file(key));
  const { context } = send('photo.add', {
    files: [...files, file('e', 'a.pdf'), file('f', 'b.PNG', 10 * 2 ** 20)],
  });
  expect(context.photos.map(({ status }) => status)).toEqual([1, 1, 1, 0, 3, 3]);
  expect(context.photos.slice(4).map(({ error }) => error)).toEqual([
    expect.stringMatching(/JPG/),
    expect.stringMatching(/10 MB/),
  ]);
  finish('a');
  send('photo.remove', { key: 'b' });
  expect([...running]).toEqual(['c', 'd']);
});

test('the twenty-first photo is refused', () => {
  const files = Array.from({ length: 21 }, (_, index) => file(`p${index}`));
  const { photos } = open().send('photo.add', { files }).context;
  expect(photos.filter(({ error }) => error)).toMatchObject([{ key: 'p20', error: /20 ảnh/ }]);
});

test('a dropped upload leads back to the photos, where it can be retried', () => {
  const { send, running } = atReview();
  send('submit');
  const { value } = send('upload.failed', {
    key: 'a',
    failure: { code: 'offline', message: 'Mất mạng.' },
  });
  expect(value).toEqual({ editing: 'details' });
  send('photo.retry', { key: 'a' });
  expect([...running]).toEqual(['a']);
});

test.each([
  [{ code: 'offline', message: 'Mất mạng.' }, 'review'],
  [{ code: 'invalid_input', message: 'Sai.', fields: { ward_id: 'Sai.' } }, 'pricing'],
])('a refusal (%o) opens %s with everything kept', async (failure, step) => {
  const { actor, send, finish, submit } = atReview();
  finish('a');
  submit.mockRejectedValueOnce(new FailureError(failure));
  send('submit');
  const { context } = await waitFor(actor, (snapshot) => snapshot.matches({ editing: step }));
  expect(context).toMatchObject({ failure, values: { ...DETAILS, ...PRICING } });
});

test('a stored draft reopens on its step with its photos, until it is thrown away', () => {
  const stored = JSON.stringify(draftOf(atReview().finish('a').context));
  const { actor, send } = open(JSON.parse(stored));
  expect(actor.getSnapshot()).toMatchObject({
    value: { editing: 'review' },
    context: { restored: true, values: DETAILS, photos: [{ photo: photo('a') }] },
  });
  expect(send('restart', { requestId: 'next' })).toMatchObject({
    value: { editing: 'category' },
    context: { requestId: 'next', photos: [], values: { title: '', contact_name: 'Lan' } },
  });
});

test('another category keeps the text and drops the old answers; steps cannot be skipped', () => {
  const { send } = atReview();
  send('goTo', { step: 'category' });
  expect(send('goTo', { step: 'review' }).value).toEqual({ editing: 'category' });
  const { values } = send('chooseCategory', { id: 34 }).context;
  expect([values.title, values.attributes]).toEqual([DETAILS.title, {}]);
});

test('a photo that was on its way at a reload is named, and holds the listing back', () => {
  const { send } = open(draftOf(atReview().actor.getSnapshot().context));
  expect(send('submit')).toMatchObject({
    value: { editing: 'details' },
    context: { photos: [{ name: 'a.jpg', status: 3, retryable: false }] },
  });
});

test('a cleaned-up photo can be sent again only while its file is at hand', () => {
  const { send, running } = open(draftOf(atReview().finish('a').context));
  send('photo.add', { files: [file('b'), file('c')] });
  for (const key of 'bc') send('upload.done', { key, photo: photo(`stored-${key}`) });

  const { photos } = send('photo.gone', { ids: ['a', 'stored-b'] }).context;
  expect(photos.map(({ status }) => status)).toEqual([3, 3, 2]);
  for (const key of 'abc') send('photo.retry', { key });
  expect([...running]).toEqual(['b']);
});
