import { formatExactPrice, SECOND_MS } from '@chophien/domain';
import { html } from 'hono/html';
import { SIMULATOR_PATH } from '../banks';
import { DELAY_MS, DELIVERIES, type Delivery, REPEATS } from './courier';

type Html = ReturnType<typeof html>;

/** A file of its own, since the site's policy allows no inline styles. */
export const STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif;
  --page: #f3f4f6; --card: #fff; --text: #1c1f24; --soft: #565d68; --line: #c9ced6;
  --note: #fff2c2; --action: #1f4fbf; --on-action: #fff; }
@media (prefers-color-scheme: dark) { :root {
  --page: #121417; --card: #1e2126; --text: #eef0f3; --soft: #aab1bc; --line: #4a505a;
  --note: #43380f; --action: #9dbaff; --on-action: #0c1a3a; } }
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); }
header { padding: .75rem 1rem; background: var(--note); text-align: center; }
main { max-width: 28rem; margin: 1.5rem auto; padding: 0 1rem; }
section, form, fieldset { display: grid; gap: .75rem; }
section { padding: 1.5rem; border-radius: 16px; background: var(--card); overflow-wrap: anywhere; }
h1, p { margin: 0; }
h1 { font-size: 1.25rem; }
a { color: var(--action); padding: .625rem 0; }
.amount { font-size: 2rem; font-weight: 700; }
.soft, summary, legend { color: var(--soft); }
label { display: grid; gap: .25rem; font-weight: 600; }
input, select, button { width: 100%; min-height: 44px; padding: 0 .75rem; font: inherit;
  border: 1px solid var(--line); border-radius: 10px; background: var(--card); color: inherit; }
input, select { font-weight: 400; }
button { font-weight: 600; cursor: pointer; }
button.primary { border-color: transparent; background: var(--action); color: var(--on-action); }
`;

const DELIVERY_LABEL: Record<Delivery, string> = {
  now: 'Gửi ngay',
  repeat: `Gửi lặp ${REPEATS} lần`,
  delay: `Gửi trễ ${DELAY_MS / SECOND_MS} giây`,
  hold: 'Giữ lại, gửi sau',
  drop: 'Làm mất',
};

const STATE_TEXT = {
  paid: 'Đơn này đã được thanh toán.',
  failed: 'Đơn này thanh toán không thành công.',
  cancelled: 'Đơn này đã bị hủy.',
  expired: 'Đơn này đã hết hạn.',
};

function page(name: string, content: Html) {
  return html`<!doctype html>
<html lang="vi">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="robots" content="noindex">
    <link rel="icon" href="data:,">
    <link rel="stylesheet" href="${SIMULATOR_PATH}/style.css">
    <title>${name} (mô phỏng)</title>
  </head>
  <body>
    <header>Đây là trang <strong>mô phỏng</strong>. Không có tiền thật nào được chuyển.</header>
    <main><section><h1>${name} (mô phỏng)</h1>${content}</section></main>
  </body>
</html>`;
}

const deliveryField = html`<label>Thông báo kết quả cho website
  <select name="delivery">
    ${DELIVERIES.map((each) => html`<option value="${each}">${DELIVERY_LABEL[each]}</option>`)}
  </select>
</label>`;

const heldLink = html`<a href="${SIMULATOR_PATH}/callbacks">Các thông báo đang giữ</a>`;

export function noticePage(name: string, text: string, backUrl = '/') {
  return page(name, html`<p role="status">${text}</p><a href="${backUrl}">Quay lại website</a>`);
}

interface Bill {
  name: string;
  merchant: string;
  amount: number;
  state: keyof typeof STATE_TEXT | 'pending';
  backUrl: string;
}

export function payPage({ name, merchant, amount, state, backUrl }: Bill) {
  if (state !== 'pending') return noticePage(name, STATE_TEXT[state], backUrl);
  return page(
    name,
    html`<p class="soft">Thanh toán cho ${merchant}</p>
<p class="amount">${formatExactPrice(amount)}</p>
<form method="post">
  ${deliveryField}
  <button class="primary" name="outcome" value="paid">Thanh toán</button>
  <button name="outcome" value="failed">Báo không đủ tiền</button>
  <button name="outcome" value="cancelled">Hủy giao dịch</button>
</form>
${heldLink}`,
  );
}

export const BANK_NAME = 'Ứng dụng ngân hàng';

export function bankPage(form: Partial<Record<string, string>>, error?: string) {
  return page(
    BANK_NAME,
    html`<p class="soft">Bạn có thể sửa số tiền hoặc nội dung để thử một khoản chuyển không khớp.</p>
${error && html`<p role="alert"><strong>${error}</strong></p>`}
<form method="post" action="${SIMULATOR_PATH}/bank">
  <label>Số tài khoản nhận <input name="account" value="${form.account}" required></label>
  <label>Số tiền <input name="amount" inputmode="numeric" value="${form.amount}" required></label>
  <label>Nội dung <input name="content" maxlength="200" value="${form.content}"></label>
  ${deliveryField}
  <button class="primary">Chuyển tiền</button>
</form>
${heldLink}`,
  );
}

export function callbacksPage(waiting: { name: string; amount: number }[]) {
  const title = 'Thông báo đang giữ';
  if (waiting.length === 0) return noticePage(title, 'Không còn thông báo nào chờ gửi.');
  return page(
    title,
    html`<ol>${waiting.map(({ name, amount }) => html`<li>${name}: ${formatExactPrice(amount)}</li>`)}</ol>
<form method="post">
  <button class="primary" name="first" value="oldest">Gửi theo thứ tự</button>
  <button name="first" value="newest">Gửi ngược thứ tự</button>
</form>`,
  );
}
