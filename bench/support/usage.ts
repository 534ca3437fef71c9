import { readFileSync } from 'node:fs';

/** Linux counts processor time in hundredths of a second. */
const TICK_MS = 10;

/** A process's resident memory now, the most so far, or all that it has asked to write to. */
export function megabytesOf(pid: number, measure: 'VmRSS' | 'VmHWM' | 'VmData'): number {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return Math.round(Number(new RegExp(`${measure}:\\s*(\\d+)`).exec(status)?.[1]) / 1024);
}

/** The processor time that all of a process's threads have used. */
export function cpuMsOf(pid: number): number {
  const afterName = readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/^.*\) /, '');
  const [user, system] = afterName.split(' ').slice(11);
  return (Number(user) + Number(system)) * TICK_MS;
}
