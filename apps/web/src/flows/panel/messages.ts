import type { Step } from '../harness/trace';

/** What the story and the panel, which live in different frames, say over Storybook's channel. */
export const PANEL_EVENT = {
  report: 'chophien/flow/report',
  ask: 'chophien/flow/ask',
  skip: 'chophien/flow/skip',
  reload: 'chophien/flow/reload',
} as const;

export interface FlowReport {
  machine: string;
  states: { path: string; status: 'current' | 'reached' | 'unreached' }[];
  /** The latest first. */
  steps: Step[];
  facts: Record<string, string>;
}
