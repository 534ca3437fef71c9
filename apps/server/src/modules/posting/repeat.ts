import { isDeepStrictEqual } from 'node:util';
import { formatPricing, POSTING_FAILURE_CODE } from '@chophien/domain';
import { brokenRule } from '../../platform/http/apiError';
import { type ListingRow, type NewListing, toColumns } from '../listing';

/** Whether saving this content would change nothing. */
export function holdsContent(row: ListingRow, listing: NewListing): boolean {
  const { user_id, services, published_at, ...content } = listing;
  return isDeepStrictEqual({ ...row, ...toColumns(content) }, row);
}

/** Answering a changed draft with the earlier listing would tell the seller that it was saved. */
export function answerRepeat(earlier: ListingRow, listing: NewListing): ListingRow {
  if (earlier.state !== 'deleted' && holdsContent(earlier, listing)) return earlier;

  const price = formatPricing({ ...earlier, salary: null });
  const fate = earlier.state === 'active' ? 'đã lên trang' : 'đã được gửi';
  throw brokenRule(
    POSTING_FAILURE_CODE.alreadyPosted,
    `Bản trước của tin này ${fate}: “${earlier.title}”, ${price}. Nếu muốn đăng thêm bản vừa sửa thành một tin riêng, bạn hãy bấm Đăng tin lần nữa.`,
  );
}
