import { getPriceGuide, useCall } from '@chophien/api';
import { dataOf, readTypedNumbers } from '@chophien/domain';
import type { SnapshotFrom } from 'xstate';
import type { PostingActor } from './createPosting';

/** What listings like the draft ask. It is only advice, so a failure shows nothing. */
export function usePriceGuide({ context }: SnapshotFrom<PostingActor>) {
  const { step, config, values, saved } = context;
  const input =
    step === 'pricing' && config
      ? {
          category_id: config.subcategory_id ?? config.category_id,
          attributes: readTypedNumbers(values, config).attributes,
          currency: values.currency,
          city_id: values.city_id,
          district_id: values.district_id,
          except_id: saved?.id,
        }
      : null;
  return dataOf(useCall(getPriceGuide, input))?.guide;
}
