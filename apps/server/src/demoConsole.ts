import { phoneHasAccount } from './modules/account';
import { DEMO_ROLES, fillDemo } from './modules/demo';
import type { Context } from './platform/context';

const PROGRESS_STEPS = 10;

export async function fillWithProgress(context: Context): Promise<void> {
  let shownStep = -1;
  await fillDemo(context, (done, total) => {
    const step = Math.floor((done / total) * PROGRESS_STEPS);
    if (step === shownStep) return;

    if (shownStep < 0) console.log('Adding sample listings. Only the first start does this.');
    shownStep = step;
    console.log(`  ${done} of ${total} pictures`);
    if (done === total) console.log('  Publishing…');
  });
}

/** The address, and those demo logins that this database has. */
export async function demoWelcome(context: Context, port: number): Promise<string> {
  const origin = `http://localhost:${port}`;
  const logins: string[] = [];
  for (const [role, { phone, password }] of Object.entries(DEMO_ROLES)) {
    if (await phoneHasAccount(context, phone)) logins.push(`  ${phone}  ${password}  (${role})`);
  }

  return [
    `\n${context.settings.siteName} is running at ${origin}`,
    `Codes, links and mail appear at ${origin}/dev/outbox`,
    ...(logins.length > 0 ? ['\nDemo logins (phone and password):', ...logins] : []),
    '\nPress Ctrl+C to stop.',
  ].join('\n');
}
