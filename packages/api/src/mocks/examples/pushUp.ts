import { samplePushHistory, samplePushStatus } from '@chophien/domain/samples';
import { type ExampleInputs, type Examples, list } from './example';

export const pushUpExamples = {
  getPushStatus: () => samplePushStatus(),
  pushUpNow: () => samplePushStatus({ push_ups_left: 11 }),
  savePushSchedule: () => samplePushStatus(),
  switchPushSchedule: () => samplePushStatus(),
  getPushHistory: () => list(samplePushHistory()),
} satisfies Partial<Examples>;

export const pushUpInputs: ExampleInputs = {
  pushUpNow: { request_id: '6f1d0c52-83b7-4a0e-9d34-5b2e7c8a1f60' },
  savePushSchedule: { days: [1, 3, 5], hours: [8, 20] },
  switchPushSchedule: { enabled: false },
};
