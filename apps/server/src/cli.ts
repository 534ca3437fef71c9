import { type Context, openContext } from './platform/context';
import { runProgram } from './platform/runProgram';
import { readSettings } from './platform/settings';

const USAGE_EXIT_CODE = 2;

interface Command {
  name: string;
  parameters: string[];
  summary: string;
  /** Answers the exit code. */
  run(context: Context, args: string[]): Promise<number>;
}

// Each loads its own modules, so that help and refusals come at once.
const COMMANDS: Command[] = [
  {
    name: 'import',
    parameters: ['FILE'],
    summary: 'Publish the listings in a JSON Lines file',
    async run(context, args) {
      const { getImportAccountId } = await import('./modules/account');
      const { importCommand } = await import('./modules/import');

      // Samples go only into a database without users, so this keeps them out even if no row is good.
      await getImportAccountId(context);
      return importCommand(context, args);
    },
  },
  {
    name: 'migrate',
    parameters: [],
    summary: 'Bring the database up to date, as every start also does',
    async run(context) {
      const { reindexOutdated } = await import('./modules/search');
      await reindexOutdated(context);
      console.log('The database is up to date.');
      return 0;
    },
  },
  {
    name: 'reindex',
    parameters: [],
    summary: 'Rebuild search from all listings, while searches and posts wait',
    async run(context) {
      const { reindexAll } = await import('./modules/search');
      console.log(`Listings reindexed: ${await reindexAll(context)}`);
      return 0;
    },
  },
];

const HELP = [
  'Usage: pnpm cli COMMAND\n',
  ...COMMANDS.map(
    ({ name, parameters, summary }) => `  ${[name, ...parameters].join(' ').padEnd(14)}${summary}`,
  ),
  '\nDATABASE_URL or DATA_DIR chooses the database.',
].join('\n');

await runProgram(async () => {
  const [name = 'help', ...args] = process.argv.slice(2);
  if (name === 'help' || [name, ...args].some((word) => word === '--help' || word === '-h')) {
    console.log(HELP);
    return 0;
  }

  const command = COMMANDS.find((each) => each.name === name);
  if (command?.parameters.length !== args.length) {
    const expected = command?.parameters.join(' ') || 'no arguments';
    console.error(command ? `${name} takes ${expected}.` : `There is no command "${name}".`);
    console.error(`\n${HELP}`);
    return USAGE_EXIT_CODE;
  }

  const context = await openContext(readSettings(process.env));
  return command.run(context, args).finally(context.close);
});
