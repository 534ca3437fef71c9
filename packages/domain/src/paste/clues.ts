import { SUBCATEGORY } from '../catalog/ids';
import { CATEGORY } from '../category/ids';

/** For phrases that must not be taken for a word inside them, such as "mũ bảo hiểm" or "dọn nhà". */
export const NO_CATEGORY = 0;

/** Words that name what an ad offers. Vietnamese names that first, so the earliest decides. */
export const SUBJECTS: [categoryId: number, phrases: string][] = [
  [
    CATEGORY.property,
    `bán nhà, bán gấp nhà, nhà bán, thuê nhà, nhà cho thuê, nhà phố, nhà riêng, nhà nguyên căn, nhà mặt,
    nhà hẻm, nhà cấp 4, nhà c4, nhà đẹp, nhà mới, nhà đất, nhà trọ, tòa nhà, căn hộ, chung cư, chdv, ccmn,
    biệt thự, villa, shophouse, penthouse, duplex, officetel, liền kề, bán đất, lô đất, đất nền, mảnh đất,
    thổ cư, phòng trọ, thuê phòng, phòng cho thuê, ký túc xá, ktx, cho thuê lại, sleepbox, ở ghép, mặt bằng, mbkd,
    thuê văn phòng, văn phòng cho thuê, sàn văn phòng, kho xưởng, nhà xưởng, thuê kho, thuê xưởng,
    mặt tiền, mặt phố, hẻm, hxh, hxt, ngõ ô tô, ô tô đỗ, ô tô vào, ô tô ngủ, xe hơi ngủ, sổ hồng, sổ đỏ, shr`,
  ],
  [
    CATEGORY.jobDescription,
    `tuyển dụng, cần tuyển, tuyển gấp, việc làm, nhân viên, nv, nvkd, chuyên viên, kỹ sư, kế toán, trợ lý,
    trưởng phòng, trưởng nhóm, trưởng ca, trưởng bộ phận, phó phòng, tổ trưởng, cửa hàng trưởng, giám đốc,
    giám sát, chỉ huy trưởng, thực tập sinh, cộng tác viên, kỹ thuật viên, tư vấn viên, giao dịch viên,
    lập trình viên, kiến trúc sư, giáo viên, giảng viên, trợ giảng, bác sĩ, dược sĩ, điều dưỡng, thủ kho,
    thư ký, cán bộ, chuyên gia, công nhân, tài xế, phụ bếp, đầu bếp, thu ngân, tạp vụ, telesale, telesales,
    manager, engineer, developer, executive, specialist, intern, staff, officer, leader, supervisor,
    assistant, designer, analyst, consultant, accountant, director, architect, tester, senior, junior, fresher`,
  ],
  [CATEGORY.car, 'bán ô tô, bán xe hơi, bán xe ô tô, xe bán tải'],
  [
    CATEGORY.motorbike,
    'bán xe máy, xe gắn máy, xe máy điện, tay ga, xe ga, tay côn, mô tô, moto, pkl',
  ],
  [SUBCATEGORY.repair, 'sửa chữa, nhận sửa, chuyên sửa, thợ sửa, dịch vụ sửa, nhận lắp đặt'],
  [SUBCATEGORY.moving, 'dịch vụ chuyển nhà, chuyển nhà trọn gói, nhận chở hàng, taxi tải'],
  [SUBCATEGORY.cleaning, 'dịch vụ vệ sinh, vệ sinh công nghiệp, giúp việc theo giờ'],
  [SUBCATEGORY.tutoring, 'gia sư, dạy kèm, nhận dạy'],
  [SUBCATEGORY.travel, 'thuê xe, thuê ô tô, xe tự lái, tour'],
  [SUBCATEGORY.events, 'tổ chức sự kiện, chụp ảnh cưới, trang trí tiệc'],
  [SUBCATEGORY.phone, 'điện thoại, iphone, samsung galaxy, galaxy s, redmi, oppo, vivo, realme'],
  [SUBCATEGORY.tablet, 'máy tính bảng, ipad, galaxy tab, samsung galaxy tab'],
  [SUBCATEGORY.laptop, 'laptop, macbook, thinkpad, máy tính xách tay'],
  [SUBCATEGORY.desktop, 'máy tính để bàn, máy tính bàn, pc gaming, imac'],
  [SUBCATEGORY.camera, 'máy ảnh, máy quay, ống kính'],
  [SUBCATEGORY.television, 'ti vi, tivi, smart tv, loa, amply'],
  [SUBCATEGORY.accessory, 'tai nghe, airpods, ốp lưng, củ sạc, sạc, bàn phím, ổ cứng, card đồ họa'],
  [SUBCATEGORY.fridge, 'tủ lạnh, tủ đông, tủ mát'],
  [SUBCATEGORY.airConditioner, 'máy lạnh, điều hòa'],
  [SUBCATEGORY.washer, 'máy giặt'],
  [SUBCATEGORY.kitchen, 'bếp từ, bếp ga, nồi cơm, nồi chiên, lò vi sóng, lò nướng, máy xay'],
  [SUBCATEGORY.household, 'quạt, máy hút bụi, máy lọc nước, máy lọc không khí, bàn ủi'],
  [SUBCATEGORY.seating, 'sofa, bàn ghế, bàn ăn, bàn làm việc, bàn học, bàn trà, ghế'],
  [SUBCATEGORY.cabinet, 'tủ quần áo, tủ áo, tủ giày, tủ gỗ, kệ sách, kệ ti vi, kệ tivi, giá sách'],
  [SUBCATEGORY.bed, 'giường, nệm, đệm'],
  [SUBCATEGORY.decor, 'đèn trang trí, đèn chùm, tranh treo tường, rèm cửa'],
  [SUBCATEGORY.clothing, 'quần áo, áo khoác, áo dài, áo thun, sơ mi, quần jean, váy'],
  [SUBCATEGORY.shoes, 'đôi giày, giày thể thao, giày da, giày cao gót, sneaker, sandal'],
  [SUBCATEGORY.bag, 'túi xách, vali, balo, ba lô'],
  [SUBCATEGORY.watch, 'đồng hồ'],
  [SUBCATEGORY.beauty, 'nước hoa, mỹ phẩm, son môi'],
  [SUBCATEGORY.baby, 'xe đẩy em bé, xe đẩy cho bé, ghế ăn dặm, máy hút sữa, nôi em bé'],
  [SUBCATEGORY.pet, 'chó con, mèo con, bán chó, bán mèo, cún, poodle, corgi, cá cảnh'],
  [SUBCATEGORY.plant, 'cây cảnh, bonsai, sen đá, chậu cây'],
  [SUBCATEGORY.instrument, 'guitar, ghi ta, piano, đàn organ, ukulele'],
  [SUBCATEGORY.book, 'bộ sách, sách cũ, cuốn sách, truyện tranh'],
  [SUBCATEGORY.sport, 'vợt, máy chạy bộ, cần câu, lều'],
  [SUBCATEGORY.bicycle, 'xe đạp'],
  [SUBCATEGORY.collectible, 'tiền xưa, tiền cổ, lego, máy chơi game'],
  [NO_CATEGORY, 'phụ tùng, mũ bảo hiểm, nón bảo hiểm, lốp, vỏ xe, ắc quy, dầu nhớt, bạt phủ'],
];

/** Words that only tend to come with a category. They decide when no subject is named. */
export const HINTS: [categoryId: number, phrases: string][] = [
  [
    CATEGORY.property,
    `nhà, căn, phòng, trọ, đất, kho, xưởng, studio, văn phòng, tầng, lầu, pn, wc, m2, btct, dt, diện tích,
    ban công, full nội thất, full nt, cho thuê`,
  ],
  [
    CATEGORY.jobDescription,
    `tuyển, lương, thu nhập, đi làm ngay, kinh nghiệm, quản lý, lễ tân, bảo vệ, phục vụ, lái xe, thợ, sales,
    sale, marketing, part time, full time`,
  ],
  [CATEGORY.car, 'ô tô, xe hơi, số sàn, số tự động, sedan, suv, hatchback, máy dầu, chỗ'],
  [CATEGORY.motorbike, 'xe máy, xe số, cc, bstp, fi, smartkey, dàn áo'],
  [
    NO_CATEGORY,
    'nhà dư, nhà dùng, nhà mình, nhà chật, chật nhà, dọn nhà, chuyển nhà, xe nhà, tổng kho, xả kho',
  ],
];
