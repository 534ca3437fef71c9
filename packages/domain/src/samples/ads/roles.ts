import barChart from '@iconify-icons/noto/bar-chart.js';
import books from '@iconify-icons/noto/books.js';
import briefcase from '@iconify-icons/noto/briefcase.js';
import broom from '@iconify-icons/noto/broom.js';
import deliveryTruck from '@iconify-icons/noto/delivery-truck.js';
import hammerAndWrench from '@iconify-icons/noto/hammer-and-wrench.js';
import headphone from '@iconify-icons/noto/headphone.js';
import hotBeverage from '@iconify-icons/noto/hot-beverage.js';
import potOfFood from '@iconify-icons/noto/pot-of-food.js';
import shoppingBags from '@iconify-icons/noto/shopping-bags.js';
import tShirt from '@iconify-icons/noto/t-shirt.js';
import { PAINT } from '../pictures/colors';
import { laptop } from '../pictures/devices';
import { motorbikeDrawing } from '../pictures/motorbikes';
import { noto } from '../pictures/noto';

export interface Role {
  name: string;
  employer: string;
  type: string;
  terms: [
    contract: 'Toàn thời gian' | 'Bán thời gian' | 'Theo ca',
    skill: 'none' | 'trade' | 'degree',
    millions: number,
  ];
  duties: string;
  draw: () => string;
}

export const ROLES: Role[] = [
  {
    name: 'nhân viên bán hàng',
    employer: 'Cửa hàng thời trang',
    type: 'Bán hàng',
    terms: ['Theo ca', 'none', 7],
    duties: 'Tư vấn khách, tính tiền, sắp xếp hàng hóa.',
    draw: () => noto(shoppingBags),
  },
  {
    name: 'nhân viên pha chế',
    employer: 'Quán cà phê',
    type: 'Nhà hàng, khách sạn',
    terms: ['Bán thời gian', 'none', 4],
    duties: 'Pha đồ uống theo công thức, giữ quầy sạch sẽ.',
    draw: () => noto(hotBeverage),
  },
  {
    name: 'phụ bếp',
    employer: 'Nhà hàng món Việt',
    type: 'Nhà hàng, khách sạn',
    terms: ['Theo ca', 'none', 7],
    duties: 'Sơ chế nguyên liệu, ra món, dọn bếp cuối ca.',
    draw: () => noto(potOfFood),
  },
  {
    name: 'tài xế xe tải',
    employer: 'Công ty phân phối thực phẩm',
    type: 'Tài xế, giao hàng',
    terms: ['Toàn thời gian', 'trade', 11],
    duties: 'Lái xe 2 tấn giao hàng cho đại lý, đi về trong ngày.',
    draw: () => noto(deliveryTruck),
  },
  {
    name: 'nhân viên giao hàng',
    employer: 'Bưu cục chuyển phát',
    type: 'Tài xế, giao hàng',
    terms: ['Toàn thời gian', 'none', 9],
    duties: 'Giao và nhận hàng bằng xe máy theo tuyến cố định.',
    draw: () => motorbikeDrawing('underbone', PAINT.Cam),
  },
  {
    name: 'công nhân may',
    employer: 'Xưởng may xuất khẩu',
    type: 'Công nhân, lao động phổ thông',
    terms: ['Toàn thời gian', 'none', 8],
    duties: 'May công đoạn áo thun trên chuyền, chưa biết sẽ được dạy.',
    draw: () => noto(tShirt),
  },
  {
    name: 'nhân viên tạp vụ',
    employer: 'Tòa nhà văn phòng',
    type: 'Tạp vụ, giúp việc',
    terms: ['Theo ca', 'none', 6],
    duties: 'Lau dọn sảnh, hành lang và khu vệ sinh.',
    draw: () => noto(broom),
  },
  {
    name: 'thợ điện lạnh',
    employer: 'Trung tâm bảo hành điện máy',
    type: 'Kỹ thuật, cơ khí',
    terms: ['Toàn thời gian', 'trade', 10],
    duties: 'Lắp đặt, bảo trì máy lạnh và máy giặt tại nhà khách.',
    draw: () => noto(hammerAndWrench),
  },
  {
    name: 'nhân viên kinh doanh',
    employer: 'Công ty nội thất',
    type: 'Kinh doanh, tư vấn',
    terms: ['Toàn thời gian', 'trade', 10],
    duties: 'Tìm khách mới, báo giá và theo dõi hợp đồng.',
    draw: () => noto(briefcase),
  },
  {
    name: 'nhân viên chăm sóc khách hàng',
    employer: 'Chuỗi cửa hàng điện máy',
    type: 'Chăm sóc khách hàng',
    terms: ['Theo ca', 'none', 8],
    duties: 'Nghe máy, trả lời tin nhắn, theo dõi đơn đổi trả.',
    draw: () => noto(headphone),
  },
  {
    name: 'kế toán tổng hợp',
    employer: 'Công ty thương mại',
    type: 'Kế toán, tài chính',
    terms: ['Toàn thời gian', 'degree', 13],
    duties: 'Hạch toán, kê khai thuế, lập báo cáo tài chính.',
    draw: () => noto(barChart),
  },
  {
    name: 'lập trình viên web',
    employer: 'Công ty phần mềm',
    type: 'Công nghệ thông tin',
    terms: ['Toàn thời gian', 'degree', 22],
    duties: 'Phát triển ứng dụng React và Node.js trong nhóm 6 người.',
    draw: () => laptop(PAINT.Xám, PAINT['Xanh lá']),
  },
  {
    name: 'giáo viên tiếng Anh',
    employer: 'Trung tâm ngoại ngữ',
    type: 'Giáo dục',
    terms: ['Bán thời gian', 'degree', 8],
    duties: 'Dạy lớp thiếu nhi 12 bé theo giáo trình có sẵn.',
    draw: () => noto(books),
  },
];
