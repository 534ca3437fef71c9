import { describe, expect, test } from 'vitest';
import { APARTMENT_TYPE, CATEGORY, FREE_POSTING_CATEGORY_IDS } from '../category/ids';
import { postingConfigSchema } from '../posting/config';
import { slugify } from '../text/fold';
import {
  brandsOf,
  CATEGORY_TREE,
  checkModel,
  describeAttributes,
  highlightsOf,
  postingConfigFor,
  SUBCATEGORY,
} from '.';
import { BRANDS } from './brands';
import { formOf } from './forms';

const categories = CATEGORY_TREE.flatMap((root) => [root, ...root.children]);
const leaves = CATEGORY_TREE.flatMap((root) => (root.children.length ? root.children : [root]));
const repeats = (values) => values.filter((value, index) => values.indexOf(value) !== index);
const idOf = (parentId, name) => brandsOf(parentId).find((choice) => choice.name === name).id;

const HONDA = idOf(CATEGORY.motorbike, 'Honda');
const VISION = idOf(HONDA, 'Vision');

describe('the tree', () => {
  test('has the ten free posting categories as its roots, in order', () => {
    expect(CATEGORY_TREE.map(({ id }) => id)).toEqual(FREE_POSTING_CATEGORY_IDS);
  });

  test('gives each category a slug of its own that hides no other page', () => {
    const slugs = categories.map(({ slug }) => slug);
    const pages =
      'account admin api branch buy-job-service buy-service candidates contact create-jobseeker dang-tin dashboard dev doanh-nghiep goi-thanh-vien healthz jobseeker media nguoi-ban nha-dat tim-kiem tin';
    expect(repeats([...slugs, ...pages.split(' ')])).toEqual([]);
    expect(slugs.map(slugify)).toEqual(slugs);
  });
});

describe('ids', () => {
  test('are unique across categories, brands and models', () => {
    const all = [...categories, ...BRANDS, ...BRANDS.flatMap(({ models }) => models)];
    expect(repeats(all.map(({ id }) => id))).toEqual([]);
  });

  test('of choices mean one thing under a key, whatever the form', () => {
    const meanings = new Set();
    for (const { fields } of leaves.map(({ id }) => postingConfigFor(id))) {
      for (const { key, choices = [] } of fields) {
        for (const { id, name } of choices) meanings.add(`${key} ${id}: ${name}`);
      }
    }
    expect(repeats([...meanings].map((meaning) => meaning.split(':')[0]))).toEqual([]);
  });

  // Listings store these. A change to the file may add lines or reword a name, but no more.
  test('keep their meaning', async () => {
    const lines = new Set(categories.map(({ id, slug }) => `category ${id} ${slug}`));
    for (const { id, name, models } of BRANDS) {
      lines.add(
        `brand ${id} ${name}: ${models.map((model) => `${model.id} ${model.name}`).join('; ')}`.trim(),
      );
    }
    for (const { key, choices } of leaves.flatMap(({ id }) => postingConfigFor(id).fields)) {
      if (!choices || key === 'brand_id') continue;
      lines.add(`${key}: ${choices.map(({ id, name }) => `${id} ${name}`).join('; ')}`);
    }
    await expect(`${[...lines].join('\n')}\n`).toMatchFileSnapshot('./storedIds.txt');
  });
});

describe('posting forms', () => {
  test.each(leaves)('$name has a short form whose highlights are among its fields', (leaf) => {
    const config = postingConfigSchema.parse(postingConfigFor(leaf.id));
    const keys = config.fields.map(({ key }) => key);
    expect(config.subcategory_id ?? config.category_id).toBe(leaf.id);
    expect(repeats(keys)).toEqual([]);
    expect(config.fields.filter(({ required }) => required).length).toBeLessThanOrEqual(3);
    expect(keys).toEqual(expect.arrayContaining(formOf(leaf.id).highlights));
    expect(formOf(leaf.id).highlights.length).toBeLessThanOrEqual(3);
    expect(config.photo_required).toBe(
      ![CATEGORY.job, CATEGORY.service].includes(config.category_id),
    );
  });

  test('do not exist for a root with children, or an unknown id', () => {
    expect(postingConfigFor(CATEGORY.property)).toBeUndefined();
    expect(postingConfigFor(1)).toBeUndefined();
  });
});

describe('brands', () => {
  test.each([CATEGORY.car, CATEGORY.motorbike, SUBCATEGORY.phone])(
    'of %i leave a way out',
    (id) => {
      expect(brandsOf(id).at(-1).name).toBe('Hãng khác');
      for (const brand of brandsOf(id)) expect(brandsOf(brand.id).at(-1).name).toBe('Dòng khác');
    },
  );

  test('are empty for a category without any, and undefined for an unknown parent', () => {
    expect(brandsOf(CATEGORY.property)).toEqual([]);
    expect(brandsOf(1)).toBeUndefined();
    expect(brandsOf(VISION)).toBeUndefined();
  });

  test('accept only their own models', () => {
    const refusal = { 'attributes.model_id': expect.stringContaining('hãng') };
    expect(checkModel({ brand_id: HONDA, model_id: VISION })).toEqual({});
    expect(checkModel({ brand_id: HONDA })).toEqual({});
    expect(checkModel({ brand_id: idOf(CATEGORY.car, 'Honda'), model_id: VISION })).toEqual(
      refusal,
    );
    expect(checkModel({ model_id: VISION })).toEqual(refusal);
  });
});

describe('attributes in words', () => {
  test('follow the order of the form', () => {
    const attributes = { mileage: 12_500, vehicle_year: 2021, model_id: VISION, brand_id: HONDA };
    expect(
      describeAttributes(CATEGORY.motorbike, attributes).map(
        ({ label, value }) => `${label}: ${value}`,
      ),
    ).toEqual(['Hãng xe: Honda', 'Dòng xe: Vision', 'Năm đăng ký: 2021', 'Số km đã đi: 12.500 km']);
  });

  test('are shortened for a card', () => {
    const attributes = { property_type: APARTMENT_TYPE.sale, area: 52.5, rooms: 3 };
    expect(highlightsOf(CATEGORY.propertySale, attributes)).toEqual(['52,5 m²', '3 PN']);
  });

  test('leave out what the catalog does not know', () => {
    expect(describeAttributes(CATEGORY.car, { fuel: 99, rooms: 2 })).toEqual([]);
    expect(highlightsOf(CATEGORY.property, {})).toEqual([]);
    expect(highlightsOf(1, { area: 50 })).toEqual([]);
  });
});
