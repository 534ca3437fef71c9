import { nextPushTime } from '../pushUp/schedule';
import type { PushOutcome, PushRecord, PushStatus } from '../pushUp/schemas';
import { DAY_MS } from '../time/format';
import { SAMPLE_NOW } from './listings';

const TIMES = { days: [1, 2, 3, 4, 5], hours: [8, 20] };

const timeAfter = (time: number) => new Date(nextPushTime(TIMES, time) ?? time).toISOString();

export function samplePushStatus(changes: Partial<PushStatus> = {}): PushStatus {
  const schedule = { ...TIMES, next_at: timeAfter(SAMPLE_NOW) };
  return { push_ups_left: 12, is_live: true, schedule, ...changes };
}

export function samplePushHistory(): PushRecord[] {
  const outcomes: PushOutcome[] = ['pushed', 'pushed', 'none_left', 'not_live', 'missed'];
  return outcomes.map((outcome, index) => ({
    id: outcomes.length - index,
    created_at: timeAfter(SAMPLE_NOW - (index + 3) * DAY_MS),
    is_scheduled: index > 0,
    outcome,
  }));
}
