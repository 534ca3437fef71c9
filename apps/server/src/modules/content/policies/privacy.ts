import { PATH, POLICY, REJECTED_APPLICATION_DAYS } from '@chophien/domain';
import { CONTACTS, type Policy } from './policy';

export const PRIVACY: Policy = {
  code: POLICY.privacy,
  title: 'Chính sách bảo mật',
  summary: '{site_name} giữ dữ liệu gì về bạn, dùng để làm gì, và bạn có những quyền nào.',
  body: `
## Dữ liệu chúng tôi giữ và mục đích

- **Tài khoản:** họ tên, số điện thoại, thời điểm bạn đồng ý với chính sách này, cùng e-mail, ảnh đại diện và lời giới thiệu nếu bạn thêm. Dùng để đăng nhập và liên lạc với bạn.
- **Nội dung bạn tạo:** tin đăng, ảnh, tin nhắn, báo cáo và góp ý. Dùng để hiển thị tin, chuyển lời nhắn và hỗ trợ bạn.
- **Tin và tìm kiếm đã lưu:** dùng để báo cho bạn khi có tin mới hoặc tin giảm giá.
- **Hồ sơ tìm việc và ứng tuyển:** năm sinh, học vấn, kinh nghiệm, mong muốn và lời nhắn của bạn. Dùng để gửi tới nhà tuyển dụng.
- **Hồ sơ doanh nghiệp:** tên, địa chỉ và mã số thuế, hoặc số định danh nếu bạn tuyển dụng với tư cách cá nhân. Dùng để xác minh. Số định danh chỉ bạn và người xét duyệt thấy.
- **Ví và hóa đơn:** các lần nạp tiền, nội dung chuyển khoản và dịch vụ đã mua. Dùng để đối soát và làm kế toán.
- **Các lần đăng nhập:** thiết bị và thời gian, để bạn nhận ra truy cập lạ. Địa chỉ IP được dùng để chặn việc dò mật khẩu và gửi tin rác.
- **Lượt xem và lượt liên hệ tin đăng:** dùng để thống kê cho từng tin. Một mã ngẫu nhiên trong trình duyệt giúp chúng tôi không đếm trùng. Nếu bạn đã đăng nhập, chúng tôi ghi lại những tin mà bạn đã liên hệ.

Mật khẩu chỉ được lưu ở dạng đã băm, không đọc lại được. Thông tin vị trí trong ảnh bị xóa ngay khi bạn tải lên.

## Người khác thấy gì

Tin đăng, tên, ảnh đại diện và lời giới thiệu của bạn là công khai. Số điện thoại trong tin chỉ hiện đầy đủ với người đã đăng nhập. Với tin ẩn danh, tên và số điện thoại đều được giấu.

Nếu bạn nhắn tin khi chưa đăng nhập, người đăng sẽ thấy thông tin liên hệ mà bạn để lại.

Khi bạn ứng tuyển, người đăng tin và đồng nghiệp cùng công ty nhận cả hồ sơ, gồm tên và số điện thoại của bạn.

Chỉ khi bạn bật “Cho phép nhà tuyển dụng tìm thấy tôi”, nhà tuyển dụng mới xem được hồ sơ đã ẩn danh, và có thể **trả phí cho chúng tôi để xem tên và số điện thoại của bạn**. Bạn tắt được bất cứ lúc nào, và từ đó họ không xem được nữa.

Nếu bạn nhận lời làm thành viên của một đại lý, đại lý đó thấy số điện thoại, số dư, mức chi tiêu, mọi tin đăng của bạn và những ai đã liên hệ các tin ấy, cho tới khi bạn rời đại lý.

## Những bên nhận dữ liệu

Ngoài việc mở liên hệ ứng viên có thu phí nói trên, chúng tôi không bán dữ liệu cá nhân. Dữ liệu chỉ được chuyển cho:

- Nhà cung cấp dịch vụ SMS, Zalo và e-mail, để gửi mã xác thực và thông báo.
- Ví điện tử, cổng thanh toán hoặc ngân hàng mà bạn chọn, để thực hiện lệnh nạp tiền.
- Nhà cung cấp dịch vụ trí tuệ nhân tạo, chỉ khi bạn yêu cầu gợi ý lời giới thiệu.
- Trang phát video, khi bạn bấm xem video trong một tin.
- Cơ quan nhà nước có thẩm quyền, khi pháp luật yêu cầu.

## Dữ liệu trong trình duyệt

Trình duyệt của bạn giữ trạng thái đăng nhập, bản nháp, tin đã lưu, tin đã xem, các tìm kiếm gần đây và lựa chọn giao diện. Bạn xóa chúng bằng cách xóa dữ liệu trang web. Chúng tôi không dùng cookie quảng cáo.

## Thời gian lưu giữ

Dữ liệu tài khoản được giữ cho tới khi bạn xóa tài khoản. Sau đó chúng tôi chỉ giữ chứng từ kế toán, không kèm tên và thông tin liên hệ của bạn, cùng các báo cáo vi phạm và chứng cứ đi kèm. Người từng trò chuyện với bạn vẫn giữ tin nhắn do chính họ viết.

Hồ sơ ứng tuyển bị xóa sau ${REJECTED_APPLICATION_DAYS} ngày nếu chưa phù hợp, hoặc khi tin tuyển dụng bị xóa hẳn.

## Quyền của bạn

Trong [hồ sơ](${PATH.profile}), bạn có thể tự xem, sửa, tải về dữ liệu của mình và xóa tài khoản. Bạn chọn loại thông báo muốn nhận trong [cài đặt thông báo](${PATH.notificationSettings}).

Để rút lại sự đồng ý, yêu cầu hạn chế xử lý hoặc khiếu nại, bạn hãy dùng ${CONTACTS}. Chúng tôi xác nhận trong 2 ngày làm việc, và:

- cung cấp hoặc sửa dữ liệu trong 10 ngày;
- ngừng xử lý trong 15 ngày;
- xóa dữ liệu trong 20 ngày.

Dữ liệu của trẻ em chỉ được xử lý khi có sự đồng ý của người đại diện theo pháp luật. Nếu xảy ra sự cố lộ dữ liệu, chúng tôi báo cho cơ quan có thẩm quyền trong 72 giờ.
`,
};
