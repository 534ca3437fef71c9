import { type AlertFrequency, HOUR_MS, MINUTE_MS, nextDailyAlert } from '@chophien/domain';
import type { SavedSearchRow } from './tables';

/** A listing's time is taken before its transaction commits, so each look goes back this far. */
const LATE_COMMIT_MS = HOUR_MS;

/** A busy search would otherwise alert every minute. */
export const PAUSE_AFTER_ALERT_MS = 10 * MINUTE_MS;

export function nextCheckAt(alert: AlertFrequency, now: number): Date | null {
  if (alert === 'off') return null;
  return new Date(alert === 'daily' ? nextDailyAlert(now) : now);
}

/** The `alerts_after` of a search whose matches were claimed at this time. */
export function lookedUpTo(search: SavedSearchRow, now: number): Date {
  return new Date(Math.max(search.alerts_after.getTime(), now - LATE_COMMIT_MS));
}

/** What is still owed stays owed. What was published while alerts were off is not. */
export function withFrequency(search: SavedSearchRow, alert: AlertFrequency, now: number) {
  if (alert === search.alert) return { alert };
  return {
    alert,
    alerts_after: search.alert === 'off' ? new Date(now) : search.alerts_after,
    next_check_at: nextCheckAt(alert, now),
  };
}
