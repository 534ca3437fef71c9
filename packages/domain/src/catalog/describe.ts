import type { Choice } from '../category/schemas';
import type { Attributes, Spec } from '../listing/schemas';
import type { PostingField } from '../posting/config';
import { formatNumber } from '../text/number';
import { modelsOf } from './brands';
import { formOf } from './forms';

/** A card has no labels, so a value that means nothing alone is worded for it. */
const CARD_WORDING: Record<string, (value: string) => string> = {
  rooms: (value) => `${value} PN`,
  floors: (value) => `${value} tầng`,
  memory: (value) => `RAM ${value}`,
  shoe_size: (value) => `Cỡ ${value}`,
  height: (value) => `Cao ${value}`,
};

function wordAnswer(field: PostingField, attributes: Attributes): string | undefined {
  const value = attributes[field.key];
  if (value === undefined) return undefined;

  const isChosen = ({ id }: Choice) => id === value;
  switch (field.type) {
    case 'choice':
      return field.choices.find(isChosen)?.name;
    case 'model':
      return modelsOf(attributes.brand_id)?.find(isChosen)?.name;
    case 'year':
      return String(value);
    case 'number':
      return `${formatNumber(value)} ${field.unit}`.trim();
  }
}

/** A listing's answers in words, in the form's order. What the form does not know is left out. */
export function describeAttributes(leafId: number, attributes: Attributes): Spec[] {
  return (formOf(leafId)?.fields ?? []).flatMap((field) => {
    const value = wordAnswer(field, attributes);
    return value === undefined ? [] : [{ key: field.key, label: field.label, value }];
  });
}

/** Up to three short facts for a card, such as "52 m²" and "3 PN". */
export function highlightsOf(leafId: number, attributes: Attributes): string[] {
  const specs = describeAttributes(leafId, attributes);
  return (formOf(leafId)?.highlights ?? []).flatMap((key) => {
    const spec = specs.find((candidate) => candidate.key === key);
    return spec ? [CARD_WORDING[key]?.(spec.value) ?? spec.value] : [];
  });
}
