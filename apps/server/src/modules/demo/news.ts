import { articleUrl, PATH, POLICY } from '@chophien/domain';

/** The latest first. */
export const DEMO_NEWS = [
  {
    code: 'kiem-tra-xe-may-cu',
    title: 'Năm điều cần kiểm tra trước khi mua xe máy cũ',
    summary: 'Giấy tờ, số khung, tiếng máy: mười lăm phút xem kỹ giúp bạn tránh nhiều rắc rối.',
    body: `
Một chiếc xe bóng loáng chưa chắc đã tốt. Bạn hãy hẹn xem vào ban ngày và đi lần lượt qua năm bước.

1. **Giấy tờ.** Số khung và số máy trên xe phải khớp với giấy đăng ký.
2. **Máy nguội.** Dặn người bán đừng nổ máy trước, vì nhiều lỗi chỉ lộ ra lúc mới đề.
3. **Ốc lốc máy.** Đầu ốc trầy cho thấy máy đã từng bị tháo.
4. **Chạy thử.** Xe không được lệch lái, và thắng không được kêu.
5. **Sang tên.** Thống nhất ai làm thủ tục, ai chịu phí rồi mới trả tiền.

Đã sẵn sàng? [Xem xe máy đang rao](/xe-may).`,
  },
  {
    code: 'chup-anh-de-ban-nhanh',
    title: 'Chụp ảnh thế nào để bán nhanh hơn',
    summary: 'Chỉ cần một chiếc điện thoại, một khung cửa sổ và vài phút dọn dẹp.',
    body: `
## Chuẩn bị

Lau sạch món đồ, đặt gần cửa sổ và dọn bớt những thứ xung quanh. Ánh sáng ban ngày cho màu thật hơn đèn flash.

## Nên có những ảnh nào

- Một ảnh toàn cảnh, cầm máy ngang, để làm ảnh bìa.
- Mặt sau, hai bên và phụ kiện đi kèm.
- Cận cảnh vết xước, nếu có. Người mua tin một người bán *nói thật*.

Chụp xong, bạn có thể [đăng tin ngay](${PATH.post}).`,
  },
  {
    code: 'thue-phong-lan-dau',
    title: 'Thuê phòng lần đầu: hỏi gì trước khi đặt cọc',
    summary: 'Tiền điện, tiền nước và điều kiện trả cọc nên được ghi rõ ngay từ đầu.',
    body: `
> Đừng chuyển cọc cho một căn phòng mà bạn chưa bước vào.

## Những câu nên hỏi

- Điện, nước, mạng và chỗ để xe tính thế nào?
- Muốn dọn đi thì báo trước bao lâu để nhận lại cọc?
- Lối thoát hiểm và bình chữa cháy ở đâu?

Hãy ghi mọi điều đã thỏa thuận vào hợp đồng, và đọc thêm bài [Mua bán an toàn](${articleUrl(POLICY.safety)}).`,
  },
  {
    code: 'dia-chi-cu-va-moi',
    title: 'Tìm tin theo địa chỉ cũ hay mới đều được',
    summary: 'Nhiều tỉnh, phường và xã đã đổi tên từ tháng 7 năm 2025. Bạn cứ dùng tên mình quen.',
    body: `
Mỗi tin trên {site_name} ghi cả địa chỉ trước và sau sáp nhập, nên bạn không cần nhớ phường của mình nay tên là gì.

Bạn cũng không cần gõ dấu. Hãy thử [nha q7 duoi 5 ty](${PATH.search}?q=nha+q7+duoi+5+ty).`,
  },
];
