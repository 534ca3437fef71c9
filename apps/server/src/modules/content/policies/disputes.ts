import { POLICY } from '@chophien/domain';
import { CONTACTS, type Policy } from './policy';

export const DISPUTES: Policy = {
  code: POLICY.disputes,
  title: 'Giải quyết tranh chấp',
  summary: 'Các bước khiếu nại khi một giao dịch, một tin đăng hay chính {site_name} có vấn đề.',
  body: `
> Nếu có dấu hiệu lừa đảo hoặc đe dọa, bạn hãy báo ngay cho ngân hàng và công an, không cần chờ các bước dưới đây.

## Tranh chấp giữa những người dùng

1. **Trao đổi trực tiếp.** Nói rõ vấn đề và điều bạn mong muốn. Hãy nhắn tin trên {site_name} để còn lưu lại nội dung.
2. **Gửi khiếu nại.** Nếu không thỏa thuận được, bạn hãy dùng ${CONTACTS}.
3. **Chúng tôi xem xét.** Chúng tôi nghe cả hai bên, có thể hỏi thêm chứng cứ, rồi trả lời qua số điện thoại hoặc e-mail của bạn.
4. **Nhờ cơ quan có thẩm quyền.** Bạn luôn có quyền tìm đến tổ chức bảo vệ người tiêu dùng, cơ quan quản lý hoặc tòa án.

## Khiếu nại cần có gì

- Đường dẫn của tin đăng.
- Chuyện gì đã xảy ra, vào lúc nào.
- Những chứng cứ bạn có, như tin nhắn, ảnh và chứng từ chuyển tiền. Tệp đính kèm bạn hãy gửi qua e-mail.
- Cách giải quyết mà bạn đề nghị.

## Chúng tôi làm được gì

{site_name} có thể gỡ tin, ngừng phục vụ tài khoản vi phạm và cung cấp thông tin cho cơ quan có thẩm quyền theo pháp luật.

Vì không giữ tiền hay hàng của các bên, chúng tôi không thể hoàn tiền hoặc buộc ai bồi thường.

## Khiếu nại về {site_name}

Khiếu nại về dịch vụ, dữ liệu cá nhân hay một quyết định của chúng tôi cũng được nhận qua các kênh trên và không mất phí. Hai bên ưu tiên thương lượng. Nếu không thành, tranh chấp được giải quyết tại tòa án có thẩm quyền ở Việt Nam.
`,
};
