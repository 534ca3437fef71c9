import type { Context } from './context';
import { isRefusal } from './s3Storage';
import { PLACEHOLDER, type Settings } from './settings';
import { StartupError } from './startupError';

/** Wrong keys stop the start. An outage does not, since all but the photos works without it. */
export async function checkBucket({ settings, storage, log }: Context): Promise<void> {
  if (!settings.s3) return;
  try {
    await storage.keys()[Symbol.asyncIterator]().next();
  } catch (error) {
    if (isRefusal(error)) {
      const names = 'S3_URL, S3_REGION, S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY';
      throw new StartupError(`${error.message}. Check ${names}.`);
    }
    log.error({ error }, 'The photo storage does not answer');
  }
}

/** Settings that are valid, but not what a site with real users wants. */
export function productionWarnings(settings: Settings): string[] {
  const { senders, payments, siteUrl, supportPhone, helpEmail } = settings;
  return [
    !senders.esms && !senders.zalo && 'Nobody can register: neither eSMS nor Zalo has settings',
    !senders.smtp && 'No mail is sent: SMTP_URL is not set',
    !Object.values(payments).some(Boolean) && 'Nobody can top up: no way to pay has settings',
    !settings.s3 && 'Photos are kept in DATA_DIR, which every server must share: S3_URL is not set',
    !siteUrl?.startsWith('https:') &&
      'Logins cross the network in the clear: SITE_URL is not https',
    settings.trustedProxies === 0 &&
      'Behind a proxy, all visitors share the limits of one address: TRUSTED_PROXIES is 0',
    supportPhone === PLACEHOLDER.supportPhone && 'Pages show a placeholder: set SUPPORT_PHONE',
    helpEmail === PLACEHOLDER.helpEmail && 'Pages show a placeholder: set HELP_EMAIL',
  ].filter((warning) => warning !== false);
}
