import { type Showing, showingStateOf } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';

const BAD_SCHEDULE = 'schedule_invalid';

interface StoredShowing {
  starts_at: Date | null;
  ends_at: Date | null;
}

function startOf(now: Date, wanted: string | null, before: Date | null): Date | null {
  if (wanted === null) return null;
  if (wanted === 'now') return before && before <= now ? before : now;

  const start = new Date(wanted);
  if (start < now && start.getTime() !== before?.getTime()) {
    throw brokenRule(
      BAD_SCHEDULE,
      'Thời điểm này đã qua. Bạn hãy chọn lúc khác, hoặc đăng ngay.',
      'starts_at',
    );
  }
  return start;
}

/** What to store for a schedule. Editing something that has started keeps its start. */
export function toStoredShowing(
  { now }: Context,
  wanted: Showing,
  startBefore: Date | null = null,
): StoredShowing {
  const starts_at = startOf(new Date(now()), wanted.starts_at, startBefore);
  const ends_at = wanted.ends_at === null ? null : new Date(wanted.ends_at);
  if (starts_at && ends_at && ends_at <= starts_at) {
    throw brokenRule(BAD_SCHEDULE, 'Ngày cuối không thể trước lúc bắt đầu hiển thị.', 'ends_at');
  }
  return { starts_at, ends_at };
}

export function presentShowing({ now }: Context, stored: StoredShowing) {
  const showing = {
    starts_at: stored.starts_at?.toISOString() ?? null,
    ends_at: stored.ends_at?.toISOString() ?? null,
  };
  return { ...showing, state: showingStateOf(showing, now()) };
}
