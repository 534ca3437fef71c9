import { describe, expect, it } from 'vitest';
import { findCategory, leafOf } from './tree';

const rent = { id: 46, parent_id: 33, slug: 'cho-thue' };
const property = { id: 33, parent_id: null, slug: 'bat-dong-san', children: [rent] };
const car = { id: 34, parent_id: null, slug: 'o-to', children: [] };
const TREE = [property, car];

describe('findCategory', () => {
  it('finds either level by id or slug', () => {
    expect(findCategory(TREE, 'o-to')).toEqual({ root: car });
    expect(findCategory(TREE, 46)).toEqual({ root: property, child: rent });
  });

  it.each([99, 'khac', null, undefined])('finds nothing for %s', (key) => {
    expect(findCategory(TREE, key)).toBeUndefined();
  });

  it('leads to the most specific category', () => {
    expect([46, 33].map((id) => leafOf(findCategory(TREE, id)))).toEqual([rent, property]);
  });
});
