import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { draftOf } from './postingContext';
import { postingMachine } from './postingMachine';

const TEXT = { title: 'Bán Vision', body: 'Bán Vision, giá 27tr5', attributes: {} };
const AD = {
  ...TEXT,
  category_id: 35,
  price: { amount: 27_500_000, unit: 'total' },
  attributes: { brand_id: 20100, model_id: 20102, mileage: 12_000 },
  city_id: 79,
};

function open(draft = null) {
  const input = { draft, requestId: 'a', contactName: 'Lan', year: 2026 };
  const actor = createActor(postingMachine, { input }).start();
  return (type, rest) => {
    actor.send({ type, ...rest });
    return actor.getSnapshot().context;
  };
}

test('an ad fills the form, and a field stays marked until it is changed', () => {
  const send = open();
  const { step, values } = send('paste', { ad: AD });
  expect([step, values.price, values.city_id]).toEqual(['details', '27.500.000', 79]);

  const attributes = { ...values.attributes, mileage: '13000' };
  const context = send('change', { patch: { attributes, district_id: 778, title: AD.title } });
  const marks = ['title', 'body', 'price', 'attributes.brand_id', 'attributes.model_id'];
  expect(context.toCheck).toEqual(marks);
  expect(open(draftOf(context))('next').toCheck).toEqual(marks);
});

test('without a category the text is kept, across a reload too, until one is chosen', () => {
  const context = open()('paste', { ad: TEXT });
  expect([context.step, context.toCheck]).toEqual(['category', ['title', 'body']]);

  const send = open(draftOf(context));
  send('chooseCategory', { id: 35 });
  expect(send('paste', { ad: AD }).values.attributes.mileage).toBe('12000');
});

test('another reading replaces what the last one filled, and nothing that was typed', () => {
  const send = open();
  send('paste', { ad: AD });
  send('change', { patch: { title: 'Xe của tôi', attributes: { brand_id: '20200' } } });

  const { values, toCheck } = send('paste', { ad: { ...AD, price: undefined } });
  expect(values).toMatchObject({ title: 'Xe của tôi', price: '', price_unit: null });
  expect(values.attributes).toEqual({ brand_id: '20200', mileage: '12000' });
  expect(toCheck).toEqual(['body', 'place', 'attributes.mileage']);
});
