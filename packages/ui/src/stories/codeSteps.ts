import { OTP_TYPE } from '@chophien/domain';
import { fn } from 'storybook/test';

export const codeStepArgs = () => ({
  busy: false,
  failure: null,
  resendSeconds: 42,
  onSubmitCode: fn(),
  onResend: fn(),
  onChangePhone: fn(),
});

export const phoneStepArgs = () => ({
  phone: '0912345678',
  otpTypes: Object.values(OTP_TYPE),
  onSubmitPhone: fn(),
});

export const refusal = (code: string, field: string, message: string) => ({
  code,
  message,
  fields: { [field]: message },
});
