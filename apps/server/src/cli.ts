import { type Context, openContext } from './platform/context';
import { readPassword } from './platform/readPassword';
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
  {
    name: 'ledger check',
    parameters: [],
    summary: 'Check that the books balance and agree with invoices and deposits',
    run: async (context) => (await import('./modules/books')).ledgerCheckCommand(context),
  },
  {
    name: 'create-admin',
    parameters: ['PHONE', 'NAME'],
    summary: 'Create an administrator; the password is asked for, or read from a pipe',
    async run(context, args) {
      const { createAdministratorCommand } = await import('./modules/staff');
      return createAdministratorCommand(context, args, readPassword);
    },
  },
  {
    name: 'grant',
    parameters: ['PHONE', 'ROLE'],
    summary: 'Make an account a moderator or an administrator',
    run: async (context, args) => (await import('./modules/staff')).grantCommand(context, args),
  },
  {
    name: 'revoke',
    parameters: ['PHONE'],
    summary: "Take an account's staff role away",
    run: async (context, args) => (await import('./modules/staff')).revokeCommand(context, args),
  },
];

const HELP = [
  'Usage: pnpm cli COMMAND\n',
  ...COMMANDS.map(
    ({ name, parameters, summary }) => `  ${[name, ...parameters].join(' ').padEnd(25)}${summary}`,
  ),
  '\nDATABASE_URL or DATA_DIR chooses the database.',
].join('\n');

await runProgram(async () => {
  const words = process.argv.slice(2);
  const [first = 'help'] = words;
  if (first === 'help' || words.some((word) => word === '--help' || word === '-h')) {
    console.log(HELP);
    return 0;
  }

  const command = COMMANDS.find((each) =>
    each.name.split(' ').every((word, index) => word === words[index]),
  );
  const name = command?.name ?? first;
  const args = words.slice(name.split(' ').length);
  if (command?.parameters.length !== args.length) {
    const expected = command?.parameters.join(' ') || 'no arguments';
    console.error(command ? `${name} takes ${expected}.` : `There is no command "${name}".`);
    console.error(`\n${HELP}`);
    return USAGE_EXIT_CODE;
  }

  const context = await openContext(readSettings(process.env));
  return command.run(context, args).finally(context.close);
});
