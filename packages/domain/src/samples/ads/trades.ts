import books from '@iconify-icons/noto/books.js';
import bouquet from '@iconify-icons/noto/bouquet.js';
import broom from '@iconify-icons/noto/broom.js';
import camera from '@iconify-icons/noto/camera.js';
import deliveryTruck from '@iconify-icons/noto/delivery-truck.js';
import hammerAndWrench from '@iconify-icons/noto/hammer-and-wrench.js';
import potOfFood from '@iconify-icons/noto/pot-of-food.js';
import { SUBCATEGORY } from '../../catalog';
import { carSide } from '../pictures/cars';
import { PAINT } from '../pictures/colors';
import { sofa } from '../pictures/furniture';
import { airConditioner, organ } from '../pictures/household';
import { motorbikeDrawing } from '../pictures/motorbikes';
import { noto } from '../pictures/noto';
import { at } from '../pictures/shapes';
import type { Trade } from './services';

export const TRADES: Record<number, Trade[]> = {
  [SUBCATEGORY.repair]: [
    {
      name: 'Vệ sinh, sửa máy lạnh tại nhà',
      type: 'Điện lạnh',
      price: [180, 'Trọn gói'],
      offer: 'Rửa dàn nóng, dàn lạnh, kiểm tra gas, xử lý chảy nước. Bảo hành 3 tháng.',
      draw: airConditioner,
    },
    {
      name: 'Thợ sửa điện nước',
      type: 'Điện, nước',
      price: [150, 'Trọn gói'],
      offer: 'Sửa chập điện, rò nước, thay vòi, lắp máy bơm. Có mặt trong vòng một giờ.',
      draw: () => noto(hammerAndWrench),
    },
  ],
  [SUBCATEGORY.moving]: [
    {
      name: 'Chuyển nhà trọn gói',
      type: 'Chuyển nhà, văn phòng',
      price: [1500, 'Trọn gói'],
      offer: 'Đóng thùng, tháo lắp giường tủ, khiêng và kê lại đồ ở nhà mới.',
      draw: () => noto(deliveryTruck),
    },
    {
      name: 'Xe tải 1 tấn chở hàng',
      type: 'Chở hàng',
      price: [350, 'Theo chuyến'],
      offer: 'Xe thùng kín, chở nội thành và đi tỉnh. Tài xế phụ bốc xếp.',
      draw: () => noto(deliveryTruck),
    },
  ],
  [SUBCATEGORY.cleaning]: [
    {
      name: 'Dọn nhà theo giờ',
      type: 'Dọn nhà',
      price: [70, 'Theo giờ'],
      offer: 'Lau dọn, rửa bát, giặt ủi. Nhận từ 3 giờ một buổi, tự mang dụng cụ.',
      draw: () => noto(broom),
    },
    {
      name: 'Giặt sofa, nệm tại nhà',
      type: 'Giặt sofa, nệm',
      price: [320, 'Trọn gói'],
      offer: 'Giặt bằng hơi nước nóng, khử mùi, khoảng 3 tiếng là khô.',
      draw: () => sofa(PAINT['Xanh lá']),
    },
  ],
  [SUBCATEGORY.tutoring]: [
    {
      name: 'Gia sư toán lớp 6 đến lớp 9',
      type: 'Văn hóa phổ thông',
      price: [200, 'Theo buổi'],
      offer: 'Kèm tại nhà 90 phút một buổi, lấy lại căn bản và ôn thi vào lớp 10.',
      draw: () => noto(books),
    },
    {
      name: 'Dạy kèm tiếng Anh giao tiếp',
      type: 'Ngoại ngữ',
      price: [250, 'Theo buổi'],
      offer: 'Một kèm một cho người đi làm, học thử buổi đầu miễn phí.',
      draw: () => noto(books),
    },
    {
      name: 'Dạy đàn organ cho trẻ em',
      type: 'Năng khiếu',
      price: [220, 'Theo buổi'],
      offer: 'Nhận các bé từ 6 tuổi, học từ nốt nhạc tới đệm hát.',
      draw: organ,
    },
  ],
  [SUBCATEGORY.travel]: [
    {
      name: 'Cho thuê xe 7 chỗ có tài xế',
      type: 'Thuê ô tô',
      price: [1300, 'Theo ngày'],
      offer: 'Đưa đón sân bay, về quê, đi du lịch. Xe sạch, tài xế không hút thuốc.',
      draw: () => at(0, 0, 0.9, carSide('MPV', PAINT.Bạc)),
    },
    {
      name: 'Cho thuê xe máy, giao tận nơi',
      type: 'Thuê xe máy',
      price: [130, 'Theo ngày'],
      offer: 'Xe tay ga đời mới, kèm 2 mũ bảo hiểm và áo mưa.',
      draw: () => motorbikeDrawing('scooter', PAINT.Đỏ),
    },
  ],
  [SUBCATEGORY.events]: [
    {
      name: 'Chụp ảnh cưới hỏi, sinh nhật',
      type: 'Chụp ảnh, quay phim',
      price: [1800, 'Theo buổi'],
      offer: 'Chụp không giới hạn số ảnh, trả ảnh đã chỉnh trong 5 ngày.',
      draw: () => noto(camera),
    },
    {
      name: 'Trang trí gia tiên bằng hoa tươi',
      type: 'Trang trí',
      price: [5500, 'Trọn gói'],
      offer: 'Gồm phông, cổng hoa, bàn thờ gia tiên và bàn ghế cho hai họ.',
      draw: () => noto(bouquet),
    },
    {
      name: 'Nấu tiệc tại nhà, bàn 10 người',
      type: 'Nấu tiệc',
      price: [2000, 'Trọn gói'],
      offer: 'Thực đơn 6 món, giá tính cho một bàn, đã gồm bát đĩa và người phục vụ.',
      draw: () => noto(potOfFood),
    },
  ],
};
