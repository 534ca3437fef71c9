import { OTP_TYPE } from '@chophien/domain';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startTestServer } from '../../testing';
import { queuedJobs, runJobs } from '../../testing/jobs';
import { deliveryJobs, sendCode, sendMail } from '.';
import { errorWith, startMailServer } from './simulators/smtp';

const server = await startTestServer();
const to = 'lan@example.com';
const mail = { to, subject: 'Chào bạn', text: 'Nội dung', link: 'https://cho.example/x?t=secret' };

/** A production server and its mail server, which a test can stop and start again. */
async function setUp() {
  const received = [];
  const receive = vi.fn(async (recipients, email) => received.push({ recipients, ...email }));
  let smtp = await startMailServer(receive);
  onTestFinished(() => smtp.close());

  const { port, auth } = smtp.server;
  const senders = { smtp: { server: { ...smtp.server }, from: 'tin@cho.example' } };
  const settings = { ...server.context.settings, mode: 'production', senders };
  const context = { ...server.context, settings };
  return {
    context,
    receive,
    received,
    smtp,
    run: () => runJobs(context, deliveryJobs),
    async restart() {
      smtp = await startMailServer(receive, port, auth);
    },
  };
}

test('what a user wrote stays text, in the headers and in both bodies', async () => {
  const { context, received, run } = await setUp();
  await sendMail(context, {
    ...mail,
    subject: 'Xe <b>đẹp</b>\r\nBcc: other@example.com',
    text: 'Giá <a href="x">rẻ</a> & tốt\n.\nDòng cuối',
    settingsLink: 'https://cho.example/settings',
  });
  await run();

  expect(received).toMatchObject([
    {
      recipients: [to],
      from: { name: 'Chợ Phiên', address: 'tin@cho.example' },
      subject: 'Xe <b>đẹp</b> Bcc: other@example.com',
    },
  ]);
  const [{ text, html, headers }] = received;
  expect(text).toContain(
    `Giá <a href="x">rẻ</a> & tốt\n.\nDòng cuối\n\nXem chi tiết: ${mail.link}`,
  );
  expect(html).toContain('Giá &lt;a href=&quot;x&quot;&gt;rẻ&lt;/a&gt; &amp; tốt<br>.<br>');
  expect(html).not.toContain('<b>');
  expect([...html.matchAll(/href="(.*?)"/g)].map(([, href]) => href)).toEqual([
    mail.link,
    'https://cho.example/settings',
  ]);
  expect(headers.map(({ key }) => key)).not.toContain('bcc');
});

test('an outage loses nothing, and leaves nothing readable meanwhile', async () => {
  const { context, received, smtp, run, restart } = await setUp();
  await smtp.close();
  await sendMail(context, mail);
  await sendCode(context, { type: OTP_TYPE.email, to, code: '482913' });
  await expect(run()).rejects.toThrow('outage');

  const queued = await queuedJobs(context);
  expect(queued).toMatchObject([{ state: 'retry' }, { state: 'retry' }]);
  const stored = JSON.stringify(queued.map(({ data, output }) => [data, output]));
  expect(stored + server.logLines).not.toMatch(/482913|t=secret|lan@example/);

  await restart();
  await run();
  expect(received.map(({ subject }) => subject).sort()).toEqual([
    'Chào bạn',
    'Mã xác thực Chợ Phiên',
  ]);
  expect(await queuedJobs(context)).toEqual([]);
});

test('"try later" is tried again, and "no such user" is not', async () => {
  const { context, received, smtp, run } = await setUp();
  await sendMail(context, mail);
  smtp.replies.set(to, '451 4.3.0 Try later');
  await expect(run()).rejects.toThrow('451');

  smtp.replies.set(to, `550 5.1.1 No such user: ${to}`);
  await run();
  expect([received, await queuedJobs(context)]).toEqual([[], []]);
  expect(server.logLines.join()).not.toContain(to);

  await expect(sendCode(context, { type: OTP_TYPE.email, to, code: '1' })).rejects.toMatchObject({
    failure: { code: 'undeliverable', fields: { email: expect.any(String) } },
  });
});

test('mail waits for a wrong password to be mended', async () => {
  const { context, received, smtp, run } = await setUp();
  const settings = context.settings.senders.smtp.server;
  settings.auth = { user: 'demo', pass: 'wrong' };
  await sendMail(context, mail);
  await expect(run()).rejects.toThrow('535 (setup)');

  settings.auth = smtp.server.auth;
  await run();
  expect(received).toHaveLength(1);
});

test('mail waits while the relay refuses the sender, however late it says so', async () => {
  const { context, receive, received, smtp, run } = await setUp();
  await sendMail(context, mail);
  for (const reply of ['554 5.7.1 Relay access denied', '553 5.1.8 Bad sender', '530 Log in']) {
    smtp.replies.set(to, reply);
    await expect(run()).rejects.toThrow('(setup)');
  }

  smtp.replies.clear();
  receive.mockRejectedValueOnce(errorWith('550 5.4.5 Daily sending limit exceeded'));
  await expect(run()).rejects.toThrow('550 (setup)');

  await run();
  expect(received).toHaveLength(1);
});

test('a password is not sent to a server that offers no TLS', async () => {
  const { context, received, run } = await setUp();
  context.settings.senders.smtp.server.requireTLS = true;
  await sendMail(context, mail);
  await expect(run()).rejects.toThrow('SMTP did not take');
  expect(received).toEqual([]);
});

test('a list in place of an address reaches nobody', async () => {
  const { context, received, run } = await setUp();
  await sendMail(context, { ...mail, to: `${to}, other@example.com` });
  await run();
  expect([received, await queuedJobs(context)]).toEqual([[], []]);
});

test('production without a mail server queues nothing', async () => {
  const { context } = server;
  await sendMail({ ...context, settings: { ...context.settings, mode: 'production' } }, mail);
  expect(await queuedJobs(context)).toEqual([]);
});
