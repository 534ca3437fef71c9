import { verifyOtp } from '@chophien/api';
import { exampleHandlers, mock } from '@chophien/api/mocks';
import { OTP_FAILURE_CODE } from '@chophien/domain';
import { setupWorker } from 'msw/browser';

export async function startMocks() {
  const worker = setupWorker(...exampleHandlers);
  if (location.search === '?wrong-code') {
    worker.use(
      mock.fails(verifyOtp, 400, { code: OTP_FAILURE_CODE.wrong, message: 'Mã chưa đúng.' }),
    );
  }
  await worker.start({ quiet: true });
}
