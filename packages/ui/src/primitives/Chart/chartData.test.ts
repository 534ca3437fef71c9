import { expect, test } from 'vitest';
import { formatValue, summarize } from './chartData';

test.each([
  [[5, 1200, -3], 'Số dư: cao nhất 1.200 đ (T2), thấp nhất −3 đ (T3).'],
  [[0, 0, 0], 'Số dư: đều bằng 0 đ.'],
  [[null, 7, null], 'Số dư: 7 đ (T2).'],
  [[null, null, null], 'Số dư: chưa có số liệu.'],
])('summarizes %j', (values, summary) => {
  const data = { labels: ['T1', 'T2', 'T3'], series: [{ name: 'Số dư', values }] };
  expect(summarize(data, 'money')).toBe(summary);
});

test('a value shows no floating-point noise and no negative zero', () => {
  expect(formatValue(0.1 + 0.2, 'number')).toBe('0,3');
  expect(formatValue(-0.001, 'number')).toBe('0');
});
