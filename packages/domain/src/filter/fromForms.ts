import type { Category } from '../category/schemas';
import type { PostingField } from '../posting/config';
import { FILTER_IDS } from './ids';
import { CHOICE_KEYS, FILTER_LABELS, type FilterKey, MEASURE_KEYS } from './keys';
import { measurePresets } from './presets';
import type { Filter } from './schemas';

export interface CategoryForm {
  category: Category;
  fields: PostingField[];
}

const MAIN_KEYS: readonly FilterKey[] = [
  'property_type',
  'area',
  'rooms',
  'legal_status',
  'job_type',
  'contract_type',
  'experience',
  'brand_id',
  'model_id',
  'vehicle_year',
  'gearbox',
  'motorbike_type',
  'item_type',
  'condition',
  'storage',
  'material',
  'wearer',
];

/** The choices of every form that asks. Where the forms differ, they are grouped by who offers them. */
function mergeChoices(asked: { category: Category; field: PostingField }[]) {
  const offers = asked.flatMap(({ category, field }) =>
    field.type === 'choice' ? field.choices.map((choice) => ({ choice, category })) : [],
  );
  const choices = [...new Map(offers.map(({ choice }) => [choice.id, choice])).values()];
  if (offers.length === choices.length * asked.length) return { choices, groups: [] };

  const groups = new Map<number, string>();
  const grouped = choices.map((choice) => {
    const owners = offers.filter((it) => it.choice.id === choice.id).map((it) => it.category);
    const group_id = Math.min(...owners.map(({ id }) => id));
    groups.set(group_id, owners.map(({ name }) => name).join(' · '));
    return { ...choice, group_id };
  });
  return { choices: grouped, groups: [...groups].map(([id, name]) => ({ id, name })) };
}

function filterOf(name: string, forms: CategoryForm[], thisYear: number): Filter[] {
  const asked = forms.flatMap(({ category, fields }) =>
    fields.filter(({ key }) => key === name).map((field) => ({ category, field })),
  );
  const field = asked[0]?.field;
  if (!field) return [];

  const heading = (key: FilterKey & keyof typeof FILTER_IDS) => ({
    id: FILTER_IDS[key],
    label: asked.every((it) => it.field.label === field.label) ? field.label : FILTER_LABELS[key],
    main: MAIN_KEYS.includes(key) && asked.length === forms.length,
  });

  const measure = MEASURE_KEYS.find((key) => key === name);
  if (measure) {
    const { unit, decimals } = field.type === 'number' ? field : { unit: '', decimals: false };
    const presets = measurePresets(measure, thisYear);
    return [{ ...heading(measure), type: 'range', key: measure, unit, decimals, presets }];
  }

  const key = CHOICE_KEYS.find((choiceKey) => choiceKey === name);
  if (!key) return [];
  if (field.type === 'model')
    return [{ ...heading(key), type: 'dependent', key, parent: 'brand_id' }];
  return [{ ...heading(key), type: 'choice', key, ...mergeChoices(asked) }];
}

/** One filter for each question of these forms that listings can be searched by, in their order. */
export function filtersOfForms(forms: CategoryForm[], thisYear: number): Filter[] {
  const names = new Set(forms.flatMap(({ fields }) => fields.map(({ key }) => key)));
  return [...names].flatMap((name) => filterOf(name, forms, thisYear));
}
