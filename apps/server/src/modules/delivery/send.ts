import { randomUUID } from 'node:crypto';
import { OTP, OTP_TYPE, SECOND_MS } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import { type Content, deliver, deliverLater } from './deliver';
import { isInTransaction } from './isInTransaction';
import type { Mail } from './renderMail';
import { type CodeType, canSend } from './senders';
import { isRefusal, levelOf } from './sendFailure';

interface Code {
  type: CodeType;
  /** A phone in its stored form, or an e-mail address. */
  to: string;
  code: string;
  /** Does what typing the code does. Only an e-mail carries it. */
  link?: string;
}

function refusalFor({ settings }: Context, { channel }: Content, error: unknown) {
  if (!isRefusal(error)) {
    const message = `Hiện chưa thể gửi mã xác thực. Bạn hãy thử lại sau, hoặc gọi ${settings.supportPhone} để được hỗ trợ.`;
    return brokenRule('otp_unavailable', message);
  }
  const [field, name] =
    channel === 'email' ? ['email', 'địa chỉ e-mail'] : ['phone', 'số điện thoại'];
  return brokenRule(
    'undeliverable',
    `Không gửi được tới ${name} này. Bạn hãy kiểm tra lại.`,
    field,
  );
}

/**
 * Someone is waiting, so it goes at once and a failure is theirs to see. In a transaction it is
 * queued instead: nothing leaves before the commit, and no provider holds the transaction open.
 */
async function sendUrgently(context: Context, content: Content): Promise<void> {
  const expiresAt = context.now() + OTP.lifetimeSeconds * SECOND_MS;
  const message = { ...content, id: randomUUID(), expiresAt };
  if (isInTransaction(context)) return deliverLater(context, message);

  try {
    await deliver(context, message);
  } catch (error) {
    context.log[levelOf(error)]({ error }, 'A code could not be sent');
    // Mail servers often ask for a second try.
    const canWait = content.channel === 'email' && canSend(context.settings, OTP_TYPE.email);
    if (isRefusal(error) || !canWait) throw refusalFor(context, content, error);
    await deliverLater(context, message);
  }
}

export function sendCode(context: Context, { type, to, code, link }: Code): Promise<void> {
  const { siteName } = context.settings;
  const minutes = OTP.lifetimeSeconds / 60;
  const text = `${code} là mã xác thực ${siteName} của bạn, có hiệu lực trong ${minutes} phút. Đừng chia sẻ mã này với bất kỳ ai.`;

  if (type === OTP_TYPE.app)
    return sendUrgently(context, { channel: 'app', phone: to, text, code });
  if (type === OTP_TYPE.sms) return sendUrgently(context, { channel: 'sms', phone: to, text });

  const mail = {
    to,
    subject: `Mã xác thực ${siteName}`,
    text: `${text}\n\nNếu bạn không yêu cầu mã, hãy bỏ qua e-mail này.`,
    link,
    action: 'Xác nhận ngay',
  };
  return sendUrgently(context, { channel: 'email', mail });
}

/** The link that verifies a phone for registration, by SMS. */
export function sendLink(context: Context, { phone, link }: { phone: string; link: string }) {
  const text = `Mở liên kết sau để đăng ký ${context.settings.siteName}. Đừng chia sẻ với bất kỳ ai: ${link}`;
  return sendUrgently(context, { channel: 'sms', phone, text });
}

/** Queues a mail in the caller's transaction. Without a mail server, it does nothing. */
export async function sendMail(context: Context, mail: Mail): Promise<void> {
  if (!canSend(context.settings, OTP_TYPE.email)) return;
  await deliverLater(context, { channel: 'email', mail, id: randomUUID() });
}
