import { articleUrl, PATH, POLICY } from '@chophien/domain';
import { CONTACTS, type Policy } from './policy';

export const SAFETY: Policy = {
  code: POLICY.safety,
  title: 'Mua bán an toàn',
  summary: 'Những dấu hiệu lừa đảo thường gặp, và cách tự bảo vệ khi mua, bán, thuê hay tìm việc.',
  body: `
> **Xem tận mắt rồi mới trả tiền.** {site_name} không giữ tiền hộ, không giao hàng và không bao giờ hỏi mật khẩu hay mã xác thực của bạn.

## Khi nào nên dừng lại

- Giá rẻ hơn hẳn các tin tương tự, kèm lời giục chốt ngay.
- Người bán đòi cọc hoặc phí vận chuyển trước khi cho xem hàng.
- Ai đó gửi đường dẫn để bạn "nhận tiền", hoặc bảo bạn cài ứng dụng lạ.
- Ai đó xin mã xác thực, dù họ tự xưng là ngân hàng, công an hay nhân viên {site_name}.

Chúng tôi có hiện cảnh báo bên những tin nhắn đáng ngờ, nhưng không thể nhận ra mọi trường hợp.

## Khi mua và bán

- Hẹn gặp ban ngày, ở nơi đông người. Với món hàng đắt tiền, hãy rủ thêm người đi cùng.
- Dùng thử trước khi trả tiền. Với điện thoại và máy tính, hãy chắc rằng chủ cũ đã thoát hết tài khoản.
- Chỉ giao hàng khi chính bạn thấy tiền đã vào tài khoản. Ảnh chụp chuyển khoản rất dễ làm giả.

## Với xe và nhà đất

- So số khung, số máy với giấy đăng ký xe, rồi làm thủ tục sang tên.
- Xem bản chính giấy chứng nhận nhà đất, và hỏi cơ quan địa phương về quy hoạch, thế chấp, tranh chấp.
- Chỉ đặt cọc bằng văn bản, với đúng chủ sở hữu hoặc người được ủy quyền.

## Khi tìm việc

- Không nộp phí hồ sơ hay tiền giữ chỗ, và không giao bản chính giấy tờ tùy thân.
- Tránh những việc bắt bạn nạp tiền làm nhiệm vụ, hoặc hứa lương cao ở nước ngoài mà không có hợp đồng.

## Nếu bạn nghi mình bị lừa

1. Ngừng chuyển tiền và gọi ngay cho ngân hàng.
2. Giữ lại tin nhắn, số điện thoại, chứng từ và đường dẫn của tin đăng.
3. [Đổi mật khẩu](${PATH.changePassword}) nếu bạn đã lỡ cho ai biết mật khẩu hoặc mã xác thực.
4. Trình báo với công an nơi gần nhất.
5. Báo cho chúng tôi qua ${CONTACTS}. Các bước tiếp theo có trong mục [Giải quyết tranh chấp](${articleUrl(POLICY.disputes)}).
`,
};
