import type { BasketItem, ServiceTerms } from '@chophien/domain';
import type { Context } from '../../../platform/context';
import type { InvoiceRow, LineRow } from '../../invoice';
import type { ListingRow } from '../../listing';

export type OrderedLine = Pick<
  LineRow,
  'service_id' | 'plan_id' | 'plan_contents' | 'name' | 'unit' | 'quantity' | 'unit_price'
> &
  Partial<Pick<LineRow, 'candidate_id'>>;

/** One kind of thing that a basket can hold. Each step gets only the lines of its own kind. */
export interface Product {
  /** The item's line at today's price, or undefined when it is not this product's or not on sale. */
  price(context: Context, item: BasketItem): Promise<OrderedLine | undefined>;
  /** Refuses what cannot be delivered now. It runs for the quote, and again at payment. */
  check?(
    context: Context,
    lines: OrderedLine[],
    listing: ListingRow | null,
    buyerId: number,
  ): Promise<void>;
  /** Runs in the transaction of the payment, with the buyer and the listing locked. */
  deliver(context: Context, lines: LineRow[], invoice: InvoiceRow): Promise<void>;
  /** Ends what is left, in the transaction of a refund. */
  takeBack(context: Context, lines: LineRow[], invoice: InvoiceRow): Promise<void>;
}

export function lineOf({ id, name, unit, price }: ServiceTerms, quantity: number): OrderedLine {
  return {
    service_id: id,
    plan_id: null,
    plan_contents: null,
    name,
    unit,
    quantity,
    unit_price: price,
  };
}
