import {
  challengeSchema,
  newPasswordSchema,
  otpCodeSchema,
  phoneSchema,
  proofSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

const resetProofSchema = z.object({ proof: z.string(), phone: z.string() });

export const checkResetCode = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/users/forgot-password-valid',
  summary: 'Check a reset code; answers a proof, or the challenge of a second factor',
  access: 'anyone',
  input: z.object({ phone: phoneSchema, code: otpCodeSchema }),
  output: z.union([resetProofSchema, challengeSchema]),
});

export const answerResetChallenge = defineCall({
  service: 'identity',
  method: 'POST',
  path: '/v1/users/forgot-password-2fa',
  summary: 'Check the code of the second factor, and answer the proof for a reset',
  access: 'anyone',
  input: z.object({ challenge: proofSchema, code: otpCodeSchema }),
  output: resetProofSchema,
});

export const resetPassword = defineCall({
  service: 'identity',
  method: 'PUT',
  path: '/v1/users/reset-password',
  summary: 'Set a new password; ends all logins, and answers the main phone',
  access: 'anyone',
  input: z.object({ phone: phoneSchema, proof: proofSchema, password: newPasswordSchema }),
  output: z.object({ phone: z.string() }),
});
