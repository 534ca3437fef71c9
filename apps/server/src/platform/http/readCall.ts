import { type Call, hasBody, MAX_JSON_BYTES, readInput } from '@chophien/api/contract';
import { PHOTO, PHOTO_MESSAGES, validate } from '@chophien/domain';
import type { Context as HonoContext } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { ApiError, invalidInput, tooLarge } from './apiError';
import { refuseMarkRuns } from './markRuns';

/** Room for the boundaries and headers around an uploaded file. */
const FORM_OVERHEAD_BYTES = 64 * 1024;

function limitTo(maxSize: number, message: string) {
  return bodyLimit({
    maxSize,
    onError: () => {
      throw tooLarge(message);
    },
  });
}

const limitJson = limitTo(
  MAX_JSON_BYTES,
  `Dữ liệu gửi lên quá lớn, tối đa ${MAX_JSON_BYTES / 1024} KB.`,
);
const limitForm = limitTo(PHOTO.maxBytes + FORM_OVERHEAD_BYTES, PHOTO_MESSAGES.tooLarge);

async function gather(call: Call, c: HonoContext): Promise<object> {
  try {
    if (hasBody(call)) await (call.multipart ? limitForm : limitJson)(c, async () => {});
    return await readInput(call, c.req.raw, c.req.param());
  } catch (error) {
    // A body that is malformed or cut short is the client's fault, not ours.
    throw error instanceof ApiError ? error : invalidInput();
  }
}

/** A call's input: within its size limit, cleaned and valid. */
export async function readCall(call: Call, c: HonoContext): Promise<object> {
  const sent = await gather(call, c);
  refuseMarkRuns(sent);
  const input = validate(call.input, sent);
  if (!input.ok) throw invalidInput(input.fields);
  return input.value;
}
