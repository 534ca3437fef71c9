import { DAY_MS, formatDate } from '@chophien/domain';
import { SAMPLE_NOW } from '@chophien/domain/samples';
import type { Decorator } from '@storybook/react-vite';
import { Card } from '../primitives/Card/Card';
import { ready } from './fixtures';

export const MONTHS = Array.from({ length: 12 }, (_, index) => `T${index + 1}`);

export function lastDays(count: number): string[] {
  return Array.from({ length: count }, (_, index) => {
    const time = SAMPLE_NOW - (count - 1 - index) * DAY_MS;
    return formatDate(new Date(time).toISOString()).slice(0, 5);
  });
}

/** Figures that grow slowly and swing over each week. */
export function weekly(count: number, level: number, phase = 0): number[] {
  return Array.from({ length: count }, (_, day) =>
    Math.round(level * (1 + day / count / 2 + Math.sin(phase + (day * 2 * Math.PI) / 7) / 5)),
  );
}

export function chartOf(labels: string[], series: Record<string, (number | null)[]>) {
  return ready({
    labels,
    series: Object.entries(series).map(([name, values]) => ({ name, values })),
  });
}

export const inCard: Decorator = (Story) => (
  <Card>
    <Story />
  </Card>
);
