import { cruise, format } from 'dependency-cruiser';
import extractOptions from 'dependency-cruiser/config-utl/extract-depcruise-options';

const options = await extractOptions('./.dependency-cruiser.cjs');
const { output } = await cruise(['packages', 'apps'], options);
if (typeof output === 'string') throw new Error(output);

const report = await format(output, { outputType: 'err' });
console.log(report.output);
// With a compiler that it cannot use, dependency-cruiser reads nothing and reports success.
if (!output.modules.some(({ source }) => source.endsWith('.tsx'))) {
  throw new Error('dependency-cruiser read no TypeScript');
}
process.exitCode = output.summary.error > 0 ? 1 : 0;
