import { CATEGORY } from '../category/ids';
import type { RootCategory } from '../category/schemas';
import { SUBCATEGORY } from './ids';

type Row = [id: number, name: string, slug: string];

function root([id, name, slug]: Row, shortName: string, rows: Row[]): RootCategory {
  const children = rows.map((row) => ({ id: row[0], parent_id: id, name: row[1], slug: row[2] }));
  return { id, parent_id: null, name, slug, short_name: shortName, children };
}

/** Slugs are written out, so that renaming a category does not move its page. */
export const CATEGORY_TREE: RootCategory[] = [
  root([CATEGORY.property, 'Bất động sản', 'bat-dong-san'], 'Nhà đất', [
    [CATEGORY.propertySale, 'Mua bán nhà đất', 'mua-ban-nha-dat'],
    [CATEGORY.propertyRent, 'Cho thuê nhà đất', 'cho-thue-nha-dat'],
  ]),
  root([CATEGORY.job, 'Việc làm', 'viec-lam'], 'Việc làm', [
    [CATEGORY.jobDescription, 'Việc tìm người', 'viec-tim-nguoi'],
  ]),
  root([CATEGORY.car, 'Ô tô', 'o-to'], 'Ô tô', []),
  root([CATEGORY.motorbike, 'Xe máy', 'xe-may'], 'Xe máy', []),
  root([CATEGORY.service, 'Dịch vụ', 'dich-vu'], 'Dịch vụ', [
    [SUBCATEGORY.repair, 'Sửa chữa, lắp đặt', 'sua-chua-lap-dat'],
    [SUBCATEGORY.moving, 'Vận tải, chuyển nhà', 'van-tai-chuyen-nha'],
    [SUBCATEGORY.cleaning, 'Vệ sinh, giúp việc', 've-sinh-giup-viec'],
    [SUBCATEGORY.tutoring, 'Gia sư, dạy học', 'gia-su-day-hoc'],
    [SUBCATEGORY.travel, 'Du lịch, thuê xe', 'du-lich-thue-xe'],
    [SUBCATEGORY.events, 'Cưới hỏi, sự kiện', 'cuoi-hoi-su-kien'],
  ]),
  root([CATEGORY.electronics, 'Đồ điện tử', 'do-dien-tu'], 'Điện tử', [
    [SUBCATEGORY.phone, 'Điện thoại', 'dien-thoai'],
    [SUBCATEGORY.tablet, 'Máy tính bảng', 'may-tinh-bang'],
    [SUBCATEGORY.laptop, 'Laptop', 'laptop'],
    [SUBCATEGORY.desktop, 'Máy tính để bàn', 'may-tinh-de-ban'],
    [SUBCATEGORY.camera, 'Máy ảnh, máy quay', 'may-anh-may-quay'],
    [SUBCATEGORY.television, 'Tivi, âm thanh', 'tivi-am-thanh'],
    [SUBCATEGORY.accessory, 'Phụ kiện, linh kiện', 'phu-kien-linh-kien'],
  ]),
  root([CATEGORY.appliance, 'Điện máy, gia dụng', 'dien-may-gia-dung'], 'Điện máy', [
    [SUBCATEGORY.fridge, 'Tủ lạnh', 'tu-lanh'],
    [SUBCATEGORY.airConditioner, 'Máy lạnh, điều hòa', 'may-lanh-dieu-hoa'],
    [SUBCATEGORY.washer, 'Máy giặt', 'may-giat'],
    [SUBCATEGORY.kitchen, 'Đồ dùng nhà bếp', 'do-dung-nha-bep'],
    [SUBCATEGORY.household, 'Quạt, đồ gia dụng', 'quat-do-gia-dung'],
  ]),
  root([CATEGORY.furniture, 'Nội thất', 'noi-that'], 'Nội thất', [
    [SUBCATEGORY.seating, 'Bàn ghế, sofa', 'ban-ghe-sofa'],
    [SUBCATEGORY.cabinet, 'Tủ, kệ', 'tu-ke'],
    [SUBCATEGORY.bed, 'Giường, nệm', 'giuong-nem'],
    [SUBCATEGORY.decor, 'Đèn, đồ trang trí', 'den-do-trang-tri'],
  ]),
  root([CATEGORY.fashion, 'Thời trang, mẹ và bé', 'thoi-trang-me-va-be'], 'Thời trang', [
    [SUBCATEGORY.clothing, 'Quần áo', 'quan-ao'],
    [SUBCATEGORY.shoes, 'Giày dép', 'giay-dep'],
    [SUBCATEGORY.bag, 'Túi xách, vali', 'tui-xach-vali'],
    [SUBCATEGORY.watch, 'Đồng hồ', 'dong-ho'],
    [SUBCATEGORY.beauty, 'Nước hoa, mỹ phẩm', 'nuoc-hoa-my-pham'],
    [SUBCATEGORY.baby, 'Mẹ và bé', 'me-va-be'],
  ]),
  root([CATEGORY.hobby, 'Sở thích, thú cưng', 'so-thich-thu-cung'], 'Sở thích', [
    [SUBCATEGORY.pet, 'Thú cưng', 'thu-cung'],
    [SUBCATEGORY.plant, 'Cây cảnh', 'cay-canh'],
    [SUBCATEGORY.instrument, 'Nhạc cụ', 'nhac-cu'],
    [SUBCATEGORY.book, 'Sách, truyện', 'sach-truyen'],
    [SUBCATEGORY.sport, 'Đồ thể thao, dã ngoại', 'do-the-thao-da-ngoai'],
    [SUBCATEGORY.bicycle, 'Xe đạp', 'xe-dap'],
    [SUBCATEGORY.collectible, 'Đồ sưu tầm, trò chơi', 'do-suu-tam-tro-choi'],
  ]),
];
