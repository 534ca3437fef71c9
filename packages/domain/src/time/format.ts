export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** Asia/Ho_Chi_Minh has no daylight saving. */
const VIETNAM_OFFSET_MS = 7 * HOUR_MS;

/** The calendar day in Vietnam, as "2026-12-25". */
export function vietnamDay(time: number): string {
  return new Date(time + VIETNAM_OFFSET_MS).toISOString().slice(0, 10);
}

export function vietnamYear(time: number): number {
  return Number(vietnamDay(time).slice(0, 4));
}

/** "25/12/2026", in Vietnam's time. */
export function formatDate(iso: string): string {
  return vietnamDay(Date.parse(iso)).split('-').reverse().join('/');
}

/** "12 phút trước", "Hôm qua", or the date once it is more than 30 days ago. */
export function formatTimeAgo(iso: string, now: number): string {
  const time = Date.parse(iso);
  const age = now - time;
  if (age < MINUTE_MS) return 'Vừa xong';
  if (age < HOUR_MS) return `${Math.floor(age / MINUTE_MS)} phút trước`;
  if (age < DAY_MS) return `${Math.floor(age / HOUR_MS)} giờ trước`;

  const days = (Date.parse(vietnamDay(now)) - Date.parse(vietnamDay(time))) / DAY_MS;
  if (days === 1) return 'Hôm qua';
  return days <= 30 ? `${days} ngày trước` : formatDate(iso);
}

/** A wait, rounded up: "45 giây", "12 phút" or "3 giờ". */
export function formatWait(ms: number): string {
  if (ms <= MINUTE_MS) return `${Math.max(1, Math.ceil(ms / SECOND_MS))} giây`;
  return ms <= HOUR_MS ? `${Math.ceil(ms / MINUTE_MS)} phút` : `${Math.ceil(ms / HOUR_MS)} giờ`;
}

/** How long to wait after this many failures in a row: 2, 4, 8, 16 and then 30 seconds. */
export function retryDelay(failures: number): number {
  return Math.min(2 ** failures, 30) * SECOND_MS;
}
