import { articleUrl, PATH, POLICY } from '@chophien/domain';
import { CONTACTS, type Policy } from './policy';

export const RULES: Policy = {
  code: POLICY.rules,
  title: 'Quy chế hoạt động',
  summary: '{site_name} vận hành ra sao, và mỗi bên có quyền, trách nhiệm gì.',
  body: `
## Nguyên tắc chung

{site_name} là nơi đăng và tìm tin rao về nhà đất, việc làm, xe cộ, đồ dùng và dịch vụ. Chúng tôi giúp hai bên tìm thấy nhau. Chúng tôi không phải là bên mua, bên bán hay nhà tuyển dụng, không nhận tiền hàng và không giao hàng.

Quy chế này áp dụng cho mọi người dùng, dù có tài khoản hay không.

## Một giao dịch diễn ra thế nào

1. Người đăng tạo tài khoản, xác minh số điện thoại và đăng tin theo [Quy định đăng tin](${articleUrl(POLICY.posting)}).
2. Người xem tìm tin rồi nhắn tin cho người đăng, hoặc đăng nhập để hiện số điện thoại.
3. Hai bên tự kiểm tra, thỏa thuận giá, thanh toán và giao nhận với nhau.

Giá tham khảo trên {site_name} được tính từ giá rao của các tin đăng. Đó không phải là giá đã giao dịch hay kết quả thẩm định.

## Trách nhiệm của người đăng

- Cung cấp thông tin đúng về mình và về điều mình rao.
- Chịu trách nhiệm về nguồn gốc, chất lượng và tính hợp pháp của hàng hóa, dịch vụ.
- Thực hiện nghĩa vụ thuế và các nghĩa vụ với người tiêu dùng theo pháp luật.

## Trách nhiệm của người xem

- Tự kiểm tra trước khi trả tiền. Bài [Mua bán an toàn](${articleUrl(POLICY.safety)}) có hướng dẫn cụ thể.
- Chỉ dùng thông tin liên hệ của người đăng để trao đổi về tin đó.

## Trách nhiệm của {site_name}

- Công bố các quy định và giữ cho dịch vụ hoạt động ổn định.
- Tiếp nhận báo cáo, và gỡ tin trái pháp luật trong 24 giờ kể từ khi cơ quan có thẩm quyền yêu cầu.
- Bảo vệ dữ liệu cá nhân theo [Chính sách bảo mật](${articleUrl(POLICY.privacy)}).
- Hỗ trợ các bên theo mục [Giải quyết tranh chấp](${articleUrl(POLICY.disputes)}), và hợp tác với cơ quan nhà nước.

Một số điện thoại "đã xác minh" chỉ có nghĩa là chủ tài khoản đã nhận được mã gửi tới số đó. Điều này không bảo đảm danh tính hay uy tín của họ.

## Sửa đổi và liên hệ

Khi quy chế thay đổi, bản mới được đăng tại đây cùng ngày cập nhật. Bạn có thể hỏi thêm qua ${CONTACTS}, hoặc xem [danh sách văn phòng](${PATH.offices}).
`,
};
