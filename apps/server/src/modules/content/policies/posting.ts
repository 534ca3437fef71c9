import { FREE_QUOTA, LISTING_TERM_DAYS, PHOTO, POLICY } from '@chophien/domain';
import { CONTACTS, type Policy } from './policy';

export const POSTING: Policy = {
  code: POLICY.posting,
  title: 'Quy định đăng tin',
  summary: 'Thế nào là một tin hợp lệ, và những hàng hóa, dịch vụ không được rao trên {site_name}.',
  body: `
## Ai được đăng tin

Bạn cần có tài khoản với số điện thoại đã xác minh, và phải có quyền bán, cho thuê hoặc tuyển dụng cho điều mình rao.

Mỗi tài khoản được đăng miễn phí ${FREE_QUOTA} tin cùng lúc trong mỗi danh mục chính. Mỗi tin hiển thị ${LISTING_TERM_DAYS} ngày. Tin hết hạn vẫn xem được qua đường dẫn, nhưng không còn trong kết quả tìm kiếm và không nhận liên hệ nữa.

## Một tin hợp lệ

- Rao một món hàng, một bất động sản, một dịch vụ hoặc một vị trí tuyển dụng, trong đúng danh mục.
- Ghi giá thật và địa chỉ thật. Nếu chưa định giá, bạn hãy để giá thỏa thuận.
- Mô tả đúng tình trạng, kể cả lỗi và những gì đã sửa chữa.
- Dùng ảnh thật mà bạn có quyền sử dụng: tối đa ${PHOTO.maxPerListing} ảnh JPG, PNG hoặc GIF, mỗi ảnh dưới 10 MB.
- Không trùng với một tin khác của bạn đang hiển thị.
- Không chứa giấy tờ tùy thân hay thông tin riêng của người khác, không xúc phạm hay kỳ thị ai.

## Những gì không được rao

- Ma túy; hóa chất và khoáng vật bị cấm; thuốc kê đơn.
- Vũ khí, đạn, súng săn, công cụ hỗ trợ, pháo nổ; trang phục và thiết bị của quân đội, công an.
- Thuốc lá, thuốc lá điện tử, thuốc lá nung nóng và rượu.
- Động vật, thực vật hoang dã nguy cấp, quý hiếm và sản phẩm làm từ chúng.
- Mại dâm; mua bán người, mô, bộ phận cơ thể hoặc bào thai.
- Dịch vụ đòi nợ, cờ bạc; giấy tờ giả, tài khoản ngân hàng và dữ liệu cá nhân.
- Bảo vật quốc gia; di vật, cổ vật để đưa ra nước ngoài.
- Hàng giả, hàng lậu, hàng hết hạn sử dụng, tài sản do phạm pháp mà có.
- Việc làm thu tiền của người xin việc.
- Mọi hàng hóa, dịch vụ khác mà pháp luật cấm kinh doanh.

## Khi tin vi phạm

{site_name} có quyền gỡ tin vi phạm và ngừng phục vụ tài khoản tái phạm. Ai cũng có thể báo cáo một tin ngay trên trang của tin đó, không cần đăng nhập.

Nếu cho rằng tin của mình bị gỡ nhầm, bạn hãy cho chúng tôi biết qua ${CONTACTS}.
`,
};
