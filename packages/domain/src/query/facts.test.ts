import { expect, test } from 'vitest';
import { brandsOf, CATEGORY_TREE, describeAttributes } from '../catalog';
import { CATEGORY } from '../category/ids';
import { createLexicon, readFacts } from '.';

const lexicon = createLexicon({ categories: CATEGORY_TREE, brandsOf });
const { property, propertySale, car, motorbike, job } = CATEGORY;

test.each([
  [property, 'Bán CHDV 2PN, DT60,5m2', { terms: ['#type:flat'], bedrooms: 2, area: 60.5 }],
  [property, 'Nhà 3 phòng ngủ trên đất 4x15m', { terms: [], bedrooms: 3, area: 60 }],
  [property, 'Cho thuê văn phòng', { terms: [] }],
  [property, 'Phòng đẹp có gác', { terms: ['#type:room'] }],
  [car, 'Peugeot 2008 2021', { year: 2021 }],
  [car, 'Kia 2000 km', { year: undefined }],
  [motorbike, 'bán ex2010', { year: 2010, terms: ['#brand:yamaha', '#model:yamaha:exciter'] }],
  [motorbike, 'Air Blade', { terms: ['#brand:honda', '#model:honda:airblade'] }],
  [job, 'Bán Vios 2019', { terms: [] }],
])('in category %i, the title "%s" says %o', (category_id, title, facts) => {
  expect(readFacts({ category_id, title, attributes: {}, specs: [] }, lexicon)).toMatchObject(
    facts,
  );
});

test('attributes win over the title', () => {
  const attributes = { property_type: 2539, area: 120 };
  const specs = describeAttributes(propertySale, attributes);
  const listing = { category_id: property, title: 'Gần chung cư, 50m2', attributes, specs };
  expect(readFacts(listing, lexicon)).toEqual({ terms: ['#type:land'], area: 120 });
});
