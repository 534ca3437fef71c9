import { cleanLine } from '@chophien/domain';
import { html } from 'hono/html';

export interface Mail {
  to: string;
  subject: string;
  /** Plain text. A blank line starts a paragraph. */
  text: string;
  /** The absolute address that the mail's button opens. */
  link?: string;
  /** The button's words. */
  action?: string;
  /** Where the reader can turn such mail off. */
  settingsLink?: string;
}

const MAX_SUBJECT_LENGTH = 150;
const DEFAULT_ACTION = 'Xem chi tiết';
const SETTINGS_LABEL = 'Chọn những e-mail bạn muốn nhận';

// Mail programs read neither style sheets nor the design system's variables.
const STYLE = {
  page: 'margin:0;padding:24px 16px;background:#F6F5F1;color:#17211F;font:16px/1.5 Arial,sans-serif',
  card: 'max-width:520px;margin:auto;padding:24px;background:#FFFFFF;border-radius:12px',
  brand: 'margin:0;color:#0A6B5A;font-weight:bold',
  button:
    'display:inline-block;padding:12px 20px;background:#0A6B5A;color:#FFFFFF;border-radius:12px;text-decoration:none',
  small: 'color:#56635F;font-size:13px',
};

function paragraph(text: string) {
  const lines = text.split('\n').map((line, index) => html`${index > 0 && html`<br>`}${line}`);
  return html`<p>${lines}</p>`;
}

/** The subject and both bodies. Whatever a user wrote stays text in each. */
export async function renderMail(siteName: string, mail: Mail) {
  const { text, link, action = DEFAULT_ACTION, settingsLink } = mail;
  const subject = [...cleanLine(mail.subject)].slice(0, MAX_SUBJECT_LENGTH).join('');

  const plain = [
    text,
    link && `${action}: ${link}`,
    siteName,
    settingsLink && `${SETTINGS_LABEL}: ${settingsLink}`,
  ];
  const page = await html`<!doctype html>
<html lang="vi">
  <body style="${STYLE.page}">
    <div style="${STYLE.card}">
      <p style="${STYLE.brand}">${siteName}</p>
      <h1 style="font-size:20px">${subject}</h1>
      ${text.split(/\n{2,}/).map(paragraph)}
      ${link && html`<p><a href="${link}" style="${STYLE.button}">${action}</a></p>`}
      ${settingsLink && html`<a href="${settingsLink}" style="${STYLE.small}">${SETTINGS_LABEL}</a>`}
    </div>
  </body>
</html>`;

  return { subject, text: plain.filter(Boolean).join('\n\n'), html: page.toString() };
}
