import { expect, test } from 'vitest';
import { postingConfigFor } from '../catalog';
import { CATEGORY } from '../category/ids';
import { EMPTY_POSTING_VALUES, savedDraftSchema } from './draft';
import { withChanges } from './postingContext';
import { readDraft } from './readDraft';

const SITES = { street_id: 778_001, project_id: 9 };
const values = { ...EMPTY_POSTING_VALUES, city_id: 79, district_id: 778, ...SITES };

test('a draft from before streets and projects still opens', () => {
  const { street_id, project_id, ...older } = values;
  const draft = { version: 1, request_id: 'a', step: 'pricing', values: older, photos: [] };
  expect(savedDraftSchema.parse(draft).values).toEqual({
    ...older,
    street_id: null,
    project_id: null,
  });
});

test('they stay through any change but of district', () => {
  expect(withChanges(values, { title: 'Nhà' })).toMatchObject(SITES);
  expect(withChanges(values, { district_id: 778, ward_id: 27466 })).toMatchObject(SITES);
  for (const district_id of [760, null]) {
    expect(withChanges(values, { district_id })).toMatchObject({
      street_id: null,
      project_id: null,
    });
  }
});

test.each([
  [CATEGORY.propertyRent, 9],
  [CATEGORY.motorbike, null],
])('category %i sends the project %s', (categoryId, project_id) => {
  const config = { ...postingConfigFor(categoryId), fields: [], photo_required: false };
  const typed = {
    title: 'Cần bán gấp',
    body: 'Xem tại nhà.',
    negotiable: true,
    contact_name: 'Lan',
  };
  const { value } = readDraft({ values: { ...values, ...typed }, photos: [] }, config, 2026);
  expect(value).toMatchObject({ ...SITES, project_id });
});
