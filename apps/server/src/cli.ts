import { commandName } from './platform/commandName';
import { type Context, openContext } from './platform/context';
import { readPassword } from './platform/readPassword';
import { RELEASE } from './platform/release';
import { runProgram } from './platform/runProgram';
import { readSettings, type Settings } from './platform/settings';

const USAGE_EXIT_CODE = 2;

interface Command {
  name: string;
  parameters: string[];
  summary: string;
  /** Answers the exit code. */
  run(settings: Settings, args: string[]): Promise<number>;
}

/** For a command that works on the database, opened and up to date. */
function onSite(run: (context: Context, args: string[]) => Promise<number>): Command['run'] {
  return async (settings, args) => {
    const context = await openContext(settings);
    return run(context, args).finally(context.close);
  };
}

// Each loads its own modules, so that help and refusals come at once.
const COMMANDS: Command[] = [
  {
    name: 'serve',
    parameters: [],
    summary: 'Serve the marketplace',
    async run() {
      await import('./main');
      return Number(process.exitCode);
    },
  },
  {
    name: 'import',
    parameters: ['FILE'],
    summary: 'Publish the listings in a JSON Lines file',
    run: onSite(async (context, args) => {
      const { getImportAccountId } = await import('./modules/account');
      const { importCommand } = await import('./modules/import');

      // Samples go only into a database without users, so this keeps them out even if no row is good.
      await getImportAccountId(context);
      return importCommand(context, args);
    }),
  },
  {
    name: 'backup',
    parameters: ['FILE'],
    summary: 'Write the database and the photos to one .tar.gz file',
    run: async (settings, args) => (await import('./modules/backup')).backupCommand(settings, args),
  },
  {
    name: 'restore',
    parameters: ['FILE'],
    summary: 'Fill a new data folder or an empty database from a backup',
    run: async (settings, args) =>
      (await import('./modules/backup')).restoreCommand(settings, args),
  },
  {
    name: 'migrate',
    parameters: [],
    summary: 'Bring the database up to date, as every start also does',
    run: onSite(async (context) => {
      const { reindexOutdated } = await import('./modules/search');
      await reindexOutdated(context);
      console.log('The database is up to date.');
      return 0;
    }),
  },
  {
    name: 'reindex',
    parameters: [],
    summary: 'Rebuild search from all listings, while searches and posts wait',
    run: onSite(async (context) => {
      const { reindexAll } = await import('./modules/search');
      console.log(`Listings reindexed: ${await reindexAll(context)}`);
      return 0;
    }),
  },
  {
    name: 'ledger check',
    parameters: [],
    summary: 'Check that the books balance and agree with invoices and deposits',
    run: onSite(async (context) => (await import('./modules/books')).ledgerCheckCommand(context)),
  },
  {
    name: 'create-admin',
    parameters: ['PHONE', 'NAME'],
    summary: 'Create an administrator; the password is asked for, or read from a pipe',
    run: onSite(async (context, args) => {
      const { createAdministratorCommand } = await import('./modules/staff');
      return createAdministratorCommand(context, args, readPassword);
    }),
  },
  {
    name: 'grant',
    parameters: ['PHONE', 'ROLE'],
    summary: 'Make an account a moderator or an administrator',
    run: onSite(async (context, args) =>
      (await import('./modules/staff')).grantCommand(context, args),
    ),
  },
  {
    name: 'revoke',
    parameters: ['PHONE'],
    summary: "Take an account's staff role away",
    run: onSite(async (context, args) =>
      (await import('./modules/staff')).revokeCommand(context, args),
    ),
  },
];

const helpLine = (usage: string, summary: string) => `  ${usage.padEnd(25)}${summary}`;

const HELP = [
  `Usage: ${commandName()} COMMAND\n`,
  ...COMMANDS.map(({ name, parameters, summary }) =>
    helpLine([name, ...parameters].join(' '), summary),
  ),
  helpLine('--help, --version', "Print this, or the release's version"),
  '\nSettings are environment variables. PORT is 3000 unless set. The site is kept in DATA_DIR,',
  'which is .data in this folder unless set, or in the PostgreSQL database at DATABASE_URL.',
].join('\n');

await runProgram(async () => {
  const words = process.argv.slice(2);
  const [first = 'help'] = words;
  if (first === 'help' || words.some((word) => word === '--help' || word === '-h')) {
    console.log(HELP);
    return 0;
  }
  if (first === '--version' || first === '-v') {
    console.log(RELEASE);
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
  const option = args.find((word) => word.startsWith('-'));
  if (option) {
    console.error(`${name} has no option "${option}".\n\n${HELP}`);
    return USAGE_EXIT_CODE;
  }

  return command.run(readSettings(process.env), args);
});
