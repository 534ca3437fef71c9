/** Prints a Markdown table, ready for docs/performance.md. */
export function printTable(head: string[], rows: (string | number)[][]): void {
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`\n${lines.join('\n')}\n`);
}

export interface Target {
  name: string;
  measured: string | number;
  met: boolean;
}

export function printTargets(targets: Target[]): void {
  printTable(
    ['Target', 'Measured', 'Met'],
    targets.map(({ name, measured, met }) => [name, measured, met ? 'yes' : '**no**']),
  );
}
