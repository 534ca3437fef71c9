import { isDeepStrictEqual } from 'node:util';
import { formatPricing, POSTING_FAILURE_CODE } from '@chophien/domain';
import { brokenRule } from '../../platform/http/apiError';
import type { ListingRow, NewListing } from '../listing';

/** Answering with the earlier listing would tell the seller that changes were saved. */
export function assertSameContent(earlier: ListingRow, listing: NewListing): void {
  const { salary, published_at, ...columns } = listing;
  const again = {
    ...earlier,
    ...columns,
    salary_min: salary?.min ?? null,
    salary_max: salary?.max ?? null,
  };
  if (isDeepStrictEqual(again, earlier)) return;

  const price = formatPricing({ ...earlier, salary: null });
  throw brokenRule(
    POSTING_FAILURE_CODE.alreadyPosted,
    `Bản trước của tin này đã lên trang: “${earlier.title}”, ${price}. Nếu muốn đăng thêm bản vừa sửa thành một tin riêng, bạn hãy bấm Đăng tin lần nữa.`,
  );
}
