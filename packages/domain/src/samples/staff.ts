import type { WaitingWork } from '../staff/work';

export const SAMPLE_WAITING_WORK: WaitingWork = {
  reviews: 12,
  reports: 4,
  streets: 2,
  feedback: 0,
  transfers: 1,
};
