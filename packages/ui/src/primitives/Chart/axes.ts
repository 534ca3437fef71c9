import { scaleLinear } from 'd3-scale';
import { type ChartUnit, formatSigned } from './chartData';

const TICK_COUNT = 4;

const MAGNITUDES = [
  { size: 1e9, name: ' tỷ' },
  { size: 1e6, name: ' triệu' },
  { size: 1e3, name: ' nghìn' },
];

/** Round ticks that hold every value, and each value's distance from the top, in percent. */
export function valueAxis(values: readonly number[], fromZero: boolean) {
  const held = fromZero ? [0, ...values] : values;
  const low = Math.min(...held);
  // A flat series still needs a height, and a count must never get a tick at 0,5.
  const leastSpan = TICK_COUNT * (values.every(Number.isInteger) ? 1 : 0.01);
  const high = Math.max(...held, low + leastSpan);

  const y = scaleLinear([low, high], [100, 0]).nice(TICK_COUNT);
  return { y, ticks: y.ticks(TICK_COUNT) };
}

export type ValueAxis = ReturnType<typeof valueAxis>;

/** Short labels that share one unit, such as "0", "0,5 tỷ" and "1 tỷ". */
export function formatTicks(ticks: readonly number[], unit: ChartUnit): string[] {
  const largest = Math.max(...ticks.map(Math.abs));
  const shortened = unit === 'money' || largest >= 1e6;
  const { size, name } = MAGNITUDES.find(({ size }) => shortened && largest >= size) ?? {
    size: 1,
    name: unit === 'money' ? ' đ' : '',
  };
  return ticks.map((tick) => (tick === 0 ? '0' : formatSigned(tick / size) + name));
}

/** The middle of a label's band, in percent of the width. */
export function bandCentre(index: number, count: number): number {
  return ((index + 0.5) / count) * 100;
}

/** Evenly spaced labels that fit in so many characters, counted back from the latest. */
export function labelsThatFit(labels: readonly string[], characters: number): number[] {
  const longest = Math.max(...labels.map(({ length }) => length));
  const room = Math.max(1, Math.floor(characters / (longest + 2)));
  const step = Math.ceil(labels.length / room);
  return labels
    .map((_, index) => index)
    .filter((index) => (labels.length - 1 - index) % step === 0);
}
