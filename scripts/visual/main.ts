import { resolve } from 'node:path';
import { buildCommit, buildWorkingTree, resolveCommit } from './builds.ts';
import { readOptions, USAGE } from './options.ts';
import { startReport } from './report.ts';
import { review } from './review.ts';

async function main() {
  const options = readOptions(process.argv.slice(2));
  if (options.help) return console.log(USAGE);

  const commit = await resolveCommit(options.ref);
  const label = `${options.ref} (${commit.slice(0, 7)})`;

  console.log(`Building Storybook for the working tree and for ${label}…`);
  const [before, after] = await Promise.all([buildCommit(commit), buildWorkingTree()]);

  console.log('Comparing stories…');
  const report = await startReport(resolve('visual-report'), label);
  await review({ before, after }, options, report);

  const { page, summary, failed } = await report.finish();
  console.log(`${summary}\nReport: ${page}`);
  if (failed) process.exitCode = 1;
}

try {
  await main();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
