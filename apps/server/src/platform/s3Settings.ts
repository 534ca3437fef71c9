import { SECOND_MS } from '@chophien/domain';
import * as z from 'zod/mini';
import { key } from './providerSettings';
import { type SettingReader, webUrl, wholeNumber } from './settingReader';

function isBucketAddress(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { username, password, search, hash, pathname } = new URL(text);
  return !username && !password && !search && !hash && pathname.lastIndexOf('/') === 0;
}

const bucketUrl = webUrl.check(
  z.refine(isBucketAddress, 'must look like https://host/bucket or https://bucket.host'),
);

/** Without these settings it is undefined, and photos stay on disk. */
export function readS3({ optional, together }: SettingReader) {
  together('S3_URL', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY');
  const url = optional('S3_URL', bucketUrl);
  const accessKeyId = optional('S3_ACCESS_KEY_ID', key);
  const secretAccessKey = optional('S3_SECRET_ACCESS_KEY', key);
  const region = optional('S3_REGION', key) ?? 'us-east-1';
  const timeoutMs = (optional('S3_TIMEOUT_SECONDS', wholeNumber(60, 1)) ?? 8) * SECOND_MS;
  if (!url || !accessKeyId || !secretAccessKey) return undefined;
  return { url, region, accessKeyId, secretAccessKey, timeoutMs };
}

export type S3Settings = NonNullable<ReturnType<typeof readS3>>;
