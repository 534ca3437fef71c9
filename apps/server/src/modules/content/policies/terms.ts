import { articleUrl, PATH, POLICY } from '@chophien/domain';
import { CONTACTS, type Policy } from './policy';

export const TERMS: Policy = {
  code: POLICY.terms,
  title: 'Điều khoản sử dụng',
  summary: 'Những điều bạn đồng ý khi tạo tài khoản và sử dụng {site_name}.',
  body: `
Khi tạo tài khoản, bạn đồng ý với các điều khoản dưới đây, cùng [Quy chế hoạt động](${articleUrl(POLICY.rules)}) và [Quy định đăng tin](${articleUrl(POLICY.posting)}).

## Tài khoản của bạn

- Bạn đăng ký bằng số điện thoại của chính mình và dùng thông tin đúng sự thật.
- Người dưới 16 tuổi cần có cha, mẹ hoặc người giám hộ đồng ý và đứng ra đăng ký.
- Bạn giữ kín mật khẩu và mã xác thực. Nếu nghi có người khác dùng tài khoản, bạn hãy đổi mật khẩu và báo cho chúng tôi.

## Nội dung bạn đăng

Chữ và ảnh bạn đăng vẫn thuộc về bạn. Bạn cho phép {site_name} lưu, đổi kích thước và hiển thị chúng để cung cấp dịch vụ, kể cả trên công cụ tìm kiếm và trong bản xem trước khi tin được chia sẻ.

Phần giới thiệu do hệ thống gợi ý chỉ là bản nháp. Bạn hãy đọc lại trước khi dùng, vì bạn là người chịu trách nhiệm về nội dung đó.

## Những việc không được làm

- Lừa đảo, mạo danh, quấy rối hoặc gửi tin nhắn rác.
- Thu thập hàng loạt số điện thoại hay dữ liệu của người khác.
- Phát tán mã độc, truy cập trái phép hoặc cản trở dịch vụ.
- Lập nhiều tài khoản để lách giới hạn đăng tin.

## Chi phí

Tìm kiếm, nhắn tin và đăng tin trong hạn mức đều miễn phí. Dịch vụ nào có thu phí sẽ ghi rõ giá trước khi bạn xác nhận.

## Giới hạn trách nhiệm

Tin đăng do người dùng cung cấp, và giao dịch là việc giữa các bên với nhau. Trong phạm vi pháp luật cho phép, {site_name} không bảo đảm cho hàng hóa, dịch vụ hay lời hứa của người dùng. Điều này không làm mất các quyền của bạn theo pháp luật bảo vệ người tiêu dùng.

## Ngừng sử dụng

Bạn có thể xóa tài khoản bất cứ lúc nào trong [hồ sơ](${PATH.profile}). Chúng tôi có quyền gỡ nội dung hoặc ngừng phục vụ tài khoản vi phạm các điều khoản này.

## Thay đổi và luật áp dụng

Bản mới nhất luôn được đăng tại đây cùng ngày cập nhật. Các điều khoản này tuân theo pháp luật Việt Nam. Nếu có điều gì chưa rõ, bạn hãy hỏi qua ${CONTACTS}.
`,
};
