import type { DeviceLogin, OwnPhone } from '../profile/schemas';
import { DAY_MS, HOUR_MS } from '../time/format';
import { SAMPLE_NOW } from './listings';
import { SAMPLE_SELF } from './people';

export const SAMPLE_PHONES: OwnPhone[] = [
  { phone: SAMPLE_SELF.phone, is_main: true },
  { phone: '0900000011', is_main: false },
];

const ago = (ms: number) => new Date(SAMPLE_NOW - ms).toISOString();

export const SAMPLE_LOGINS: DeviceLogin[] = [
  {
    id: 3,
    device: 'Chrome trên Android',
    created_at: ago(2 * DAY_MS),
    last_used_at: ago(0),
    is_current: true,
  },
  {
    id: 2,
    device: 'Cốc Cốc trên Windows',
    created_at: ago(40 * DAY_MS),
    last_used_at: ago(5 * HOUR_MS),
    is_current: false,
  },
  {
    id: 1,
    device: 'Zalo trên iPhone',
    created_at: ago(21 * DAY_MS),
    last_used_at: ago(12 * DAY_MS),
    is_current: false,
  },
];
