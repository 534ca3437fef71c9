export type OptionId = string | number;

/** One answer to pick. The domain's choices, cities and wards all fit. */
export interface Option<Id extends OptionId = number> {
  id: Id;
  name: string;
}
