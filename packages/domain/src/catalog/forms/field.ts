import type { PostingField } from '../../posting/config';
import type { Brand } from '../brands/brand';
import { type ChoiceTable, toChoices } from '../choices';

export function required(field: PostingField): PostingField {
  return { ...field, required: true };
}

export function choice(key: string, label: string, table: ChoiceTable): PostingField {
  return { type: 'choice', key, label, required: false, choices: toChoices(table) };
}

export function brandField(label: string, brands: Brand[]): PostingField {
  return choice('brand_id', label, Object.fromEntries(brands.map(({ id, name }) => [name, id])));
}

export function modelField(label: string): PostingField {
  return { type: 'model', key: 'model_id', label, required: false };
}

export function year(key: string, label: string, min: number): PostingField {
  return { type: 'year', key, label, required: false, min };
}

/** A whole number. */
export function count(
  key: string,
  label: string,
  { unit = '', min = 1, max }: { unit?: string; min?: number; max: number },
): PostingField {
  return { type: 'number', key, label, required: false, unit, min, max, decimals: false };
}

/** A size, which may have decimals. */
export function measure(key: string, label: string, unit: string, max: number): PostingField {
  return { type: 'number', key, label, required: false, unit, min: 0.5, max, decimals: true };
}
