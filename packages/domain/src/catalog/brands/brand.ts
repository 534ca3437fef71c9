import type { Choice } from '../../category/schemas';
import { type ChoiceTable, toChoices } from '../choices';

export interface Brand extends Choice {
  models: Choice[];
}

export function brand(id: number, name: string, models: ChoiceTable = {}): Brand {
  return { id, name, models: toChoices(models) };
}
